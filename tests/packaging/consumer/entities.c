/* Uses each layer of Hangar that needs no SDL. It is both C and C++. */
#include <hangar/hangar.h>

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv)
{
    hg_mod *mod = NULL;
    hg_diagnostics diagnostics;
    memset(&diagnostics, 0, sizeof diagnostics);
    if (argc == 2) {
        mod = hg_mod_read(NULL, argv[1], &diagnostics);
    }
    hg_diagnostics_free(&diagnostics);
    if (!mod) {
        return 1;
    }

    static hg_group_desc group;
    static hg_type_desc type;
    hg_world *world = hg_world_create(NULL);
    group.name = "ships";
    type.name = mod->id;
    type.group = hg_group_add(world, &group);
    hg_entity ship = hg_show(world, hg_type_add(world, &type), NULL);
    if (hg_emit(world, HG_FIRST_EVENT, ship, HG_DATA(argc)) != HG_OK) {
        return 1;
    }
    printf("%s is %s\n", mod->id,
           hg_entity_state(world, ship) == HG_STATE_SHOWN ? "shown" : "not shown");
    hg_world_destroy(world);
    hg_mod_free(mod);
    return 0;
}

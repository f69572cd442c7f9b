/* Makes the mistake that its argument names, for test_mistakes.py to read standard error. */
#include <hangar/hangar.h>
#include <hangar/sdl/assets.h>

#include <string.h>

typedef struct gun {
    hg_row row;
    int shots;
} gun;

typedef struct rowless {
    int shots;
} rowless;

static void load(size_t size, const hg_field *fields)
{
    const hg_table guns = {.name = "guns", .size = size, .fields = fields};
    hg_diagnostics problems = {0};
    hg_tables_destroy(
        hg_tables_load(&(hg_tables_desc){.tables = (const hg_table *[]){&guns, NULL}}, &problems));
    hg_diagnostics_free(&problems);
}

/* Each of these asks twice, and is to be told once. */

static void show_ships(hg_assets *assets)
{
    hg_world *world = hg_world_create(
        &(hg_world_desc){.loader = assets ? hg_assets_loader(assets) : (hg_loader){0}});
    hg_group all = hg_group_add(world, &(hg_group_desc){.name = "all"});
    hg_type ship =
        hg_type_add(world, &(hg_type_desc){.name = "ship", .group = all, .asset = "bad.png"});
    for (int i = 0; i < 2; i++) {
        hg_show(world, ship, NULL);
        if (assets) {
            hg_assets_wait(assets);
        }
        hg_world_step(world);
    }
    hg_world_destroy(world);
}

static void request_pictures(hg_assets *assets)
{
    for (int i = 0; i < 2; i++) {
        hg_ticket ticket = hg_assets_request(assets, "bad.png", HG_ASSET_IMAGE, 0);
        hg_assets_wait(assets);
        hg_assets_release(assets, ticket);
    }
}

int main(int argc, char **argv)
{
    const char *mistake = argv[argc - 1];
    hg_assets *assets =
        hg_assets_create(&(hg_assets_desc){.no_threads = true,
                                           .placeholders = strcmp(mistake, "placeholder") == 0,
                                           .quiet = strcmp(mistake, "quiet_request") == 0},
                         NULL);
    if (strcmp(mistake, "int_as_float") == 0) {
        load(sizeof(gun), HG_FIELDS({HG_FIELD(gun, shots, HG_FIELD_FLOAT)}));
    } else if (strcmp(mistake, "no_row") == 0) {
        load(sizeof(rowless), HG_FIELDS({HG_MEMBER(rowless, shots)}));
    } else if (strstr(mistake, "request")) {
        request_pictures(assets);
    } else {
        show_ships(strcmp(mistake, "no_loader") == 0 ? NULL : assets);
    }
    hg_assets_destroy(assets);
    return 0;
}

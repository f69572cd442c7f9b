/* Lesson 16: your own allocator, and calls that fail.
 *
 * A world takes all its memory through one function, which you may supply: to count it, to limit
 * it, or to take it from a heap of your own. When that function says no, the call that needed the
 * memory says so, and the world carries on as if the call had not been made.
 */
#include <hangar/entity.h>
#include <hangar/system.h>

#include <stdio.h>
#include <stdlib.h>

typedef struct heap {
    int blocks; /* in use now */
    int requests;
    bool is_full;
} heap;

/* As realloc, except that size 0 frees. */
static void *resize(void *context, void *memory, size_t size)
{
    heap *own = context;
    if (size == 0) {
        own->blocks--;
        free(memory);
        return NULL;
    }
    own->requests++;
    bool is_new = memory == NULL;
    void *resized = own->is_full ? NULL : realloc(memory, size);
    if (resized && is_new) {
        own->blocks++;
    }
    return resized;
}

static void fire_a_volley(hg_world *world, hg_type bolt)
{
    hg_entity bolts[500];
    for (size_t i = 0; i < 500; i++) {
        bolts[i] = hg_show(world, bolt, NULL);
    }
    for (size_t i = 0; i < 500; i++) {
        hg_hide(world, bolts[i]);
    }
    hg_world_step(world);
}

/* A call that makes something returns zero if it cannot, and hg_world_error says why. */
static void try_to_show(hg_world *world, hg_type type)
{
    const char *name = hg_type_describe(world, type)->name;
    if (hg_entity_is_none(hg_show(world, type, NULL))) {
        printf("  no %s: %s\n", name, hg_result_text(hg_world_error(world)));
    } else {
        printf("  a %s is shown\n", name);
    }
}

int main(void)
{
    heap own = {0};
    hg_world *world = hg_world_create(&(hg_world_desc){.allocator = {resize, &own}});
    if (!world) {
        return 1;
    }
    hg_group group = hg_group_add(world, &(hg_group_desc){.name = "things"});
    hg_type bolt = hg_type_add(world, &(hg_type_desc){.name = "bolt", .group = group});
    hg_type boss = hg_type_add(world, &(hg_type_desc){.name = "boss", .group = group});

    puts("The first volley fills the pool. Later ones need no memory at all");
    for (int volley = 1; volley <= 3; volley++) {
        own.requests = 0;
        fire_a_volley(world, bolt);
        printf("  volley %d: %s\n", volley, own.requests ? "allocated" : "allocated nothing");
    }

    puts("With the heap full, a new instance is refused, but a pooled one still works");
    own.is_full = true;
    try_to_show(world, boss);
    try_to_show(world, bolt);

    puts("Other calls return a result");
    hg_result result = hg_system_add(world, &(hg_system_desc){.name = "move"});
    printf("  adding a system: %s\n", hg_result_text(result));
    printf("  running a frame: %s\n", hg_result_text(hg_world_step(world)));

    puts("With room again, the refused show works");
    own.is_full = false;
    try_to_show(world, boss);

    puts("Destroying the world gives everything back");
    hg_world_destroy(world);
    printf("  %d blocks in use\n", own.blocks);
    return 0;
}

/* The benchmark's entities have no logic and no subscribers, so they take the entity layer's short
 * cuts. This plays the same random steps in two worlds, one of which is kept off them. */
#include "support/test.h"

#include <hangar/component.h>
#include <hangar/event.h>
#include <hangar/random.h>
#include <hangar/system.h>

enum {
    WORD = HG_FIRST_COMPONENT,
    STRUCT,
    ODD,
    TAG,
    EXTRA,
    END
};

enum {
    TYPES = 3,
    HANDLES = 400,
    LARGEST = 20
};

static const size_t sizes[END] = {
    [HG_POSITION] = 8, [WORD] = 4, [STRUCT] = LARGEST, [ODD] = 3, [EXTRA] = 8};
static const hg_component kinds[] = {HG_POSITION, WORD, STRUCT, ODD, TAG, EXTRA};
static const char pattern[] = "the starting values of the types";

typedef struct twin {
    hg_world *world;
    bool takes_long_way;
    hg_random random;
    hg_entity handles[HANDLES];
    uint64_t processed; /* a checksum of the rows that the system was given */
} twin;

static void ignore(hg_world *world, const hg_event *event, void *user)
{
    (void)world;
    (void)event;
    (void)user;
}

static bool always(const hg_world *world, hg_entity entity, void *user)
{
    (void)world;
    (void)entity;
    (void)user;
    return true;
}

static void add_serials(const hg_run *run)
{
    for (size_t i = 0; i < run->count; i++) {
        ((twin *)run->user)->processed += 1 + hg_entity_serial(run->world, hg_run_entity(run, i));
    }
}

/* So that blocks also change after the frame has begun. */
static void hide_any(hg_world *world, void *user)
{
    twin *one = user;
    hg_hide(world, one->handles[hg_random_below(&one->random, HANDLES)]);
}

static void set_up(twin *one, bool takes_long_way, uint64_t seed)
{
    static const char *const names[] = {"a", "b", "c", "d", "e"};
    hg_world *world = hg_world_create(&(hg_world_desc){.entity_limit = HANDLES});
    *one = (twin){.world = world, .takes_long_way = takes_long_way, .random = hg_random_seed(seed)};
    for (hg_component kind = WORD; kind < END; kind++) {
        hg_component_register(
            world, &(hg_component_desc){.name = names[kind - WORD], .size = sizes[kind]});
    }
    hg_group group = hg_group_add(world, &(hg_group_desc){.name = "all", .expire_time = 0.5f});
    const hg_value values[] = {{HG_POSITION, pattern},
                               {WORD, pattern + 1},
                               {TAG, NULL},
                               {STRUCT, pattern + 2},
                               {ODD, pattern + 3}};
    for (size_t i = 0; i < TYPES; i++) {
        assert_true(hg_type_add(
            world,
            &(hg_type_desc){.name = names[i], .group = group, .components = {values, 3 + i}}));
    }
    hg_system_add(world, &(hg_system_desc){.name = "sum",
                                           .required = {WORD},
                                           .user = one,
                                           .before = hide_any,
                                           .process = add_serials,
                                           .predicate = takes_long_way ? always : NULL});
    if (takes_long_way) {
        hg_subscribe(world, &(hg_subscriber){.event = HG_EVENT_HIDDEN, .hear = ignore});
    }
}

/* The first type is only ever given what it has, so that its blocks stay uniform and fill up. */
static hg_entity show(twin *one)
{
    hg_type type = hg_random_below(&one->random, 2) ? 1 : 2 + hg_random_below(&one->random, 2);
    unsigned char bytes[LARGEST];
    for (size_t i = 0; i < LARGEST; i++) {
        bytes[i] = (unsigned char)hg_random_next(&one->random);
    }
    hg_value values[3] = {{0}};
    size_t count = hg_random_below(&one->random, 3);
    for (size_t i = 0; i < count; i++) {
        values[i].component = kinds[hg_random_below(&one->random, type == 1 ? 2 : 6)];
        values[i].bytes = hg_random_below(&one->random, 8) ? bytes : NULL;
    }
    hg_show_desc desc = {.values = {values, count}};
    if (one->takes_long_way && type != 1) {
        values[desc.values.count++] = (hg_value){TAG, NULL}; /* no change, but not plain */
    }
    desc.name = one->takes_long_way ? "named" : NULL;
    return hg_show(one->world, type, &desc);
}

static hg_result act(twin *one)
{
    hg_entity *handle = &one->handles[hg_random_below(&one->random, HANDLES)];
    uint32_t choice = hg_random_below(&one->random, 20);
    if (choice == 0) {
        return hg_world_step(one->world);
    }
    if (choice == 1 && hg_entity_type(one->world, *handle) > 1) {
        return hg_remove(one->world, *handle, WORD);
    }
    if (choice == 2) {
        return hg_hide(one->world, *handle);
    }
    if (!hg_is_shown(one->world, *handle)) {
        *handle = show(one);
    }
    return hg_world_error(one->world);
}

static void assert_same_entity(const twin *quick, const twin *slow, size_t handle)
{
    hg_entity entity = quick->handles[handle];
    assert_true(hg_entity_equal(entity, slow->handles[handle]));
    assert_int_equal(hg_entity_state(quick->world, entity), hg_entity_state(slow->world, entity));
    assert_int_equal(hg_entity_serial(quick->world, entity), hg_entity_serial(slow->world, entity));
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        const void *found = hg_get(quick->world, entity, kinds[i]);
        const void *expected = hg_get(slow->world, entity, kinds[i]);
        assert_int_equal(found != NULL, expected != NULL);
        if (found && expected) {
            assert_memory_equal(found, expected, sizes[kinds[i]]);
        }
    }
}

static void assert_same(const twin *quick, const twin *slow)
{
    hg_group_stats found = hg_group_get_stats(quick->world, 1);
    hg_group_stats expected = hg_group_get_stats(slow->world, 1);
    assert_int_equal(found.shown, expected.shown);
    assert_int_equal(found.hidden, expected.hidden);
    assert_int_equal(found.pool.idle, expected.pool.idle);
    assert_int_equal(found.pool.reused, expected.pool.reused);
    assert_int_equal(quick->processed, slow->processed);
    for (size_t handle = 0; handle < HANDLES; handle++) {
        assert_same_entity(quick, slow, handle);
    }
}

static void short_cuts_give_the_same_world_as_the_long_way(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 4; seed++) {
        twin quick;
        twin slow;
        set_up(&quick, false, seed);
        set_up(&slow, true, seed);
        for (int step = 0; step < 20000; step++) {
            assert_int_equal(act(&quick), act(&slow));
            if (step % 200 == 0) {
                assert_same(&quick, &slow);
            }
        }
        assert_true(hg_group_get_stats(quick.world, 1).pool.reused > 500);
        hg_world_destroy(quick.world);
        hg_world_destroy(slow.world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(short_cuts_give_the_same_world_as_the_long_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The same random steps in two worlds. One's system crosses holes. The other's does not, and
 * has a predicate, so that its members are settled one by one. */
#include "support/recorder.h"

#include <hangar/random.h>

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
    hg_random random;
    hg_entity handles[HANDLES];
    uint64_t processed; /* a checksum of the rows that the system was given */
    size_t holes;
} twin;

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

static void add_live_serials(const hg_run *run)
{
    for (size_t i = 0; i < run->count; i++) {
        hg_entity entity = hg_run_entity(run, i);
        if (hg_is_shown(run->world, entity)) {
            assert_ptr_equal(hg_get(run->world, entity, WORD), (int32_t *)run->columns[0] + i);
            ((twin *)run->user)->processed += 1 + hg_entity_serial(run->world, entity);
        } else {
            ((twin *)run->user)->holes++;
        }
    }
}

/* So that blocks also change after the frame has begun. */
static void hide_any(hg_world *world, void *user)
{
    twin *one = user;
    hg_hide(world, one->handles[hg_random_below(&one->random, HANDLES)]);
}

static void set_up(twin *one, bool takes_runs, uint64_t seed)
{
    static const char *const names[] = {"a", "b", "c", "d", "e"};
    hg_world *world = hg_world_create(&(hg_world_desc){.entity_limit = HANDLES});
    *one = (twin){.world = world, .random = hg_random_seed(seed)};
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
                                           .process = takes_runs ? add_serials : add_live_serials,
                                           .predicate = takes_runs ? always : NULL,
                                           .crosses_holes = !takes_runs});
}

/* The first type is only ever given what it has, so that its blocks stay uniform and fill up. */
static hg_entity show_any(twin *one)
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
        *handle = show_any(one);
    }
    return hg_world_error(one->world);
}

static void runs_across_holes_have_the_same_entities_and_otherwise_only_holes(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 4; seed++) {
        twin blocks;
        twin runs;
        set_up(&blocks, false, seed);
        set_up(&runs, true, seed);
        for (int turn = 0; turn < 20000; turn++) {
            assert_int_equal(act(&blocks), act(&runs));
            assert_int_equal(blocks.processed, runs.processed);
        }
        assert_true(hg_group_get_stats(blocks.world, 1).pool.reused > 500 && blocks.processed > 0);
        assert_true(blocks.holes > 0);
        hg_world_destroy(blocks.world);
        hg_world_destroy(runs.world);
    }
}

static void turn_by_one(const hg_run *run)
{
    for (size_t i = 0; i < run->count; i++) {
        ((float *)run->columns[0])[i]++;
    }
}

static void a_loading_entity_is_not_taken_for_a_hole(void **state)
{
    recorder *r = *state;
    hg_entity before = show(r, "gun");
    hg_entity waiting = show_under(r, "gun", show_cold(r, "ship"));
    hg_entity after = show(r, "gun");
    assert_ok(hg_system_add(r->world, &(hg_system_desc){.name = "turn",
                                                        .required = {HG_ROTATION},
                                                        .process = turn_by_one,
                                                        .crosses_holes = true}));
    step(r, 1);
    assert_state(r, waiting, HG_STATE_LOADING);
    assert_true(*(float *)hg_get(r->world, waiting, HG_ROTATION) == 0);
    assert_true(*(float *)hg_get(r->world, before, HG_ROTATION) == 1);
    assert_true(*(float *)hg_get(r->world, after, HG_ROTATION) == 1);
    clear_log(r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_across_holes_have_the_same_entities_and_otherwise_only_holes),
        recorded_test(a_loading_entity_is_not_taken_for_a_hole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* A set of worlds that are stepped together. */
#include "support/recorder.h"

#include <hangar/worlds.h>

/* What a world's one system does in each tick. */
typedef struct script {
    recorder *log;
    hg_worlds *worlds;
    const char *remove, *add;
} script;

static hg_world *add_world(script *play, const char *name);

static void tick(hg_world *world, void *user)
{
    script *play = user;
    note(play->log, (hg_entity){0}, "%s", hg_world_name(world));
    assert_int_equal(hg_worlds_step(play->worlds), HG_BUSY);
    if (play->remove) {
        assert_ok(hg_worlds_remove(play->worlds, play->remove));
        play->remove = NULL;
    }
    if (play->add) {
        add_world(play, play->add);
        play->add = NULL;
    }
}

static void leave(hg_world *world, void *user)
{
    note(((script *)user)->log, (hg_entity){0}, "end:%s", hg_world_name(world));
}

static hg_world *add_world(script *play, const char *name)
{
    hg_world *world = hg_worlds_add(
        play->worlds,
        &(hg_world_desc){.name = name, .allocator = test_allocator(&play->log->heap)});
    assert_non_null(world);
    assert_ok(hg_system_add(
        world,
        &(hg_system_desc){.name = "script", .user = play, .before = tick, .on_leave = leave}));
    return world;
}

static void add_a_and_b(recorder *r, script *play)
{
    hg_allocator allocator = test_allocator(&r->heap);
    *play = (script){.log = r, .worlds = hg_worlds_create(&allocator)};
    add_world(play, "a");
    add_world(play, "b");
}

static void worlds_have_unique_names_and_step_in_order_of_adding(void **state)
{
    recorder *r = *state;
    script play;
    add_a_and_b(r, &play);
    assert_null(hg_worlds_add(play.worlds, &(hg_world_desc){.name = "a"}));
    assert_null(hg_worlds_add(play.worlds, &(hg_world_desc){0}));
    assert_ptr_equal(hg_worlds_find(play.worlds, "b"), hg_worlds_at(play.worlds, 1));
    assert_null(hg_worlds_find(play.worlds, "c"));
    assert_null(hg_worlds_at(play.worlds, 2));
    assert_ok(hg_worlds_step(play.worlds));
    assert_ok(hg_worlds_remove(play.worlds, "a"));
    assert_int_equal(hg_worlds_remove(play.worlds, "a"), HG_NOT_FOUND);
    hg_worlds_destroy(play.worlds);
    assert_log(r, "a b end:a end:b");
}

static void each_world_has_its_own_pause(void **state)
{
    recorder *r = *state;
    script play;
    add_a_and_b(r, &play);
    assert_ok(hg_worlds_pause(play.worlds, "a", true));
    assert_ok(hg_worlds_step(play.worlds));
    assert_ok(hg_worlds_pause(play.worlds, "a", false));
    assert_ok(hg_worlds_step(play.worlds));
    assert_log(r, "b a b");
    hg_worlds_destroy(play.worlds);
}

static void a_time_scale_gives_more_or_fewer_ticks_and_never_longer_ones(void **state)
{
    recorder *r = *state;
    script play;
    add_a_and_b(r, &play);
    assert_ok(hg_worlds_set_time_scale(play.worlds, "a", 1 / 3.0f));
    assert_ok(hg_worlds_set_time_scale(play.worlds, "b", 2));
    assert_int_equal(hg_worlds_set_time_scale(play.worlds, "b", -1), HG_INVALID_ARGUMENT);
    assert_int_equal(hg_worlds_set_time_scale(play.worlds, "b", NAN), HG_INVALID_ARGUMENT);
    for (int i = 0; i < 3; i++) {
        assert_ok(hg_worlds_step(play.worlds));
    }
    assert_log(r, "b b b b a b b");
    assert_float_equal(hg_world_tick_seconds(hg_worlds_find(play.worlds, "a")), 1 / 60.0f, 1e-9f);
    hg_worlds_destroy(play.worlds);
}

static void a_world_removed_during_a_step_gets_no_further_tick(void **state)
{
    recorder *r = *state;
    script play;
    add_a_and_b(r, &play);
    play.remove = "b";
    assert_ok(hg_worlds_step(play.worlds));
    assert_log(r, "a end:b");
    hg_worlds_destroy(play.worlds);
}

static void a_world_can_replace_itself_and_the_new_one_starts_with_the_next_step(void **state)
{
    recorder *r = *state;
    script play;
    add_a_and_b(r, &play);
    assert_ok(hg_worlds_set_time_scale(play.worlds, "a", 3));
    play.remove = play.add = "a";
    assert_ok(hg_worlds_step(play.worlds));
    assert_log(r, "a b end:a");
    assert_ok(hg_worlds_step(play.worlds));
    assert_log(r, "b a");
    hg_worlds_destroy(play.worlds);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        recorded_test(worlds_have_unique_names_and_step_in_order_of_adding),
        recorded_test(each_world_has_its_own_pause),
        recorded_test(a_time_scale_gives_more_or_fewer_ticks_and_never_longer_ones),
        recorded_test(a_world_removed_during_a_step_gets_no_further_tick),
        recorded_test(a_world_can_replace_itself_and_the_new_one_starts_with_the_next_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

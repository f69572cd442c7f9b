/* Each allocation of a busy scenario fails in turn. The call must say so and change nothing; made
 * again, it must succeed, and the scenario must end as if nothing had happened. */
#include "support/recorder.h"

#include <hangar/hash.h>
#include <hangar/worlds.h>

enum {
    CROWD = 140 /* more than two blocks of rows */
};

typedef struct trial {
    recorder *r;
    uint64_t history; /* a hash of the log so far */
    uint64_t look;    /* a hash of the world after the last call */
    bool was_reported;
    hg_component shield;
    hg_type ship, boss;
    hg_entity ships[CROWD];
} trial;

static uint64_t look_at(const hg_world *world)
{
    uint64_t sum = 0;
    for (hg_query query = {.filter.states = HG_STATE_LOADING | HG_STATE_SHOWN | HG_STATE_HIDDEN};
         hg_query_next(world, &query);) {
        hg_entity entity = query.entity;
        const char *name = hg_name(world, entity);
        const uint64_t facts[] = {hg_entity_serial(world, entity),
                                  hg_entity_state(world, entity),
                                  hg_entity_serial(world, hg_parent(world, entity)),
                                  hg_count(world, entity, HG_FIRST_COMPONENT),
                                  hg_has(world, entity, HG_OWNER),
                                  hg_is_enabled(world, entity, HG_SCALE),
                                  name != NULL};
        uint64_t hash = 0;
        for (size_t i = 0; i < sizeof facts / sizeof *facts; i++) {
            hash = hash * 1000003 + facts[i];
        }
        sum += hash;
    }
    return sum;
}

static bool has_failed(const test_heap *heap)
{
    return heap->fail_at != 0 && heap->calls >= heap->fail_at;
}

static bool must_retry(trial *t, hg_result result)
{
    uint64_t look = look_at(t->r->world);
    if (result != HG_OK) {
        assert_int_equal(result, HG_OUT_OF_MEMORY);
        assert_false(t->was_reported);
        assert_int_equal(look, t->look);
        assert_log(t->r, "");
        t->was_reported = true;
    }
    assert_int_equal(t->was_reported, has_failed(&t->r->heap));
    t->look = look;
    t->history = result == HG_OK ? hg_hash_text(t->history, t->r->log) : t->history;
    clear_log(t->r);
    return result != HG_OK;
}

static bool must_remake(trial *t, uint64_t made)
{
    return must_retry(t, made ? HG_OK : hg_world_error(t->r->world));
}

static hg_entity show_surely(trial *t, hg_type type, hg_show_desc desc)
{
    hg_entity entity;
    do {
        entity = hg_show(t->r->world, type, &desc);
    } while (must_remake(t, entity.generation));
    return entity;
}

static void note_update(hg_world *world, hg_entity entity, void *value, void *user)
{
    (void)value;
    (void)user;
    if (hg_name(world, entity)) {
        note(hg_world_user(world), entity, "%s.shield", hg_name(world, entity));
    }
}

static void note_call(const hg_call *call)
{
    note(hg_world_user(call->world), call->self, "%u",
         (unsigned)hg_entity_serial(call->world, call->self));
}

static bool note_message(const hg_call *call, const hg_message *message)
{
    (void)message;
    note_call(call);
    return true;
}

static void describe_the_game(trial *t, hg_world *world)
{
    static const hg_logic logic = {.state_size = 8,
                                   .on_show = note_call,
                                   .on_update = note_call,
                                   .on_attach_to = note_call,
                                   .on_hide = note_call,
                                   .on_message = note_message};
    while (must_remake(t, hg_group_add(world, &(hg_group_desc){.name = "ships"}))) {
    }
    const hg_component_desc shield = {
        .name = "shield", .size = 4, .most = 2, .on_update = note_update};
    while (must_remake(t, t->shield = hg_component_register(world, &shield))) {
    }
    hg_type_desc type = {.name = "ship",
                         .group = hg_group_find(world, "ships"),
                         .logic = &logic,
                         .components = HG_VALUES({HG_POSITION, NULL}, {HG_SCALE, NULL})};
    while (must_remake(t, t->ship = hg_type_add(world, &type))) {
    }
    type.name = type.asset = "boss";
    while (must_remake(t, t->boss = hg_type_add(world, &type))) {
    }
    while (must_remake(t, listen_to(t->r, HG_FIRST_EVENT))) {
    }
}

static void build_a_fleet(trial *t, hg_world *world)
{
    for (size_t i = 0; i < CROWD; i++) {
        t->ships[i] = show_surely(t, t->ship, (hg_show_desc){0});
        while (i > 0 && must_retry(t, hg_attach(world, t->ships[i], t->ships[(i - 1) / 4], NULL))) {
        }
    }
    while (must_retry(t, hg_enable(world, t->ships[1], HG_SCALE, false))) {
    }
    while (must_retry(t, hg_add(world, t->ships[2], t->shield, NULL))) {
    }
    while (must_retry(t, hg_set_name(world, t->ships[2], "escort"))) {
    }
    while (must_retry(
        t, hg_system_add(world, &(hg_system_desc){.name = "late", .phase = HG_PHASE_LATE}))) {
    }
    show_surely(t, t->ship,
                (hg_show_desc){.like = t->ships[2], .values = HG_VALUES({HG_OWNER, NULL})});
}

static void call_in_a_boss(trial *t, hg_world *world)
{
    hg_entity boss = show_surely(t, t->boss,
                                 (hg_show_desc){.name = "boss",
                                                .data = text_data("x"),
                                                .values = HG_VALUES({t->shield, NULL})});
    show_surely(t, t->ship, (hg_show_desc){.parent = boss});
    while (must_retry(
        t, hg_attach(world, t->ships[3], boss, &(hg_attach_desc){.data = text_data("x")}))) {
    }
}

static void talk_and_go(trial *t, hg_world *world)
{
    const hg_message message = {.type = 1, .data = text_data("x")};
    for (size_t i = 0; i < 10; i++) {
        while (must_retry(t, hg_post(world, t->ships[i], &message))) {
        }
        while (must_retry(t, hg_post_event(world, HG_FIRST_EVENT, t->ships[i], message.data))) {
        }
    }
    while (must_retry(t, hg_broadcast_tree(world, t->ships[1], &message))) {
    }
    while (must_retry(t, hg_broadcast_group(world, 0, &message))) {
    }
    assert_false(must_retry(t, hg_world_step(world)));
    while (must_retry(t, hg_hide_all(world, 0))) {
    }
    assert_false(must_retry(t, hg_world_step(world)));
}

/* Returns a hash of all that happened. */
static uint64_t play(recorder *r, size_t failing_call)
{
    r->heap.fail_at = 0;
    reopen_world(r, (hg_world_desc){0});
    r->loader = (test_loader){0};
    r->heap.calls = 0;
    r->heap.fail_at = failing_call;
    trial t = {.r = r, .history = HG_HASH_START};
    describe_the_game(&t, r->world);
    build_a_fleet(&t, r->world);
    call_in_a_boss(&t, r->world);
    talk_and_go(&t, r->world);
    assert_int_equal(t.was_reported, failing_call != 0);
    return t.history;
}

static void every_call_reports_a_failed_allocation_and_can_be_made_again(void **state)
{
    recorder *r = *state;
    uint64_t expected = play(r, 0);
    size_t calls = r->heap.calls;
    assert_true(calls > CROWD);
    for (size_t failing_call = 1; failing_call <= calls; failing_call++) {
        assert_int_equal(play(r, failing_call), expected);
    }
}

static void a_show_that_arrives_to_no_memory_fails_with_an_event(void **state)
{
    recorder *r = *state;
    listen_to(r, HG_EVENT_SHOW_FAILED);
    for (int attempt = 0; attempt < 2; attempt++) {
        hg_entity boss = show_cold(r, "boss");
        hg_entity gun = show_under(r, "gun", boss);
        test_loader_finish(&r->loader, "boss");
        r->heap.fail_at = r->heap.calls + 1;
        step(r, 1);
        assert_same(r->last_event.entity, boss);
        assert_state(r, boss, HG_STATE_STALE);
        assert_state(r, gun, HG_STATE_STALE);
    }
    assert_state(r, show(r, "gun"), HG_STATE_SHOWN);
}

static void prewarming_with_no_memory_loses_only_the_head_start(void **state)
{
    recorder *r = *state;
    add_type(r, (hg_type_desc){.name = "bolt", .asset = "bolt", .prewarm = 3});
    hg_entity bolt = show(r, "bolt");
    test_loader_finish(&r->loader, "bolt");
    r->heap.fail_at = r->heap.calls + 2;
    step(r, 1);
    assert_state(r, bolt, HG_STATE_SHOWN);
    assert_int_equal(pool_stats(r).created, 1);
}

static void hide_target_with_no_memory(recorder *r, hg_entity self)
{
    (void)self;
    r->heap.fail_at = r->heap.calls + 1;
    assert_int_equal(hg_hide_with(r->world, r->target, text_data("x")), HG_OUT_OF_MEMORY);
    assert_state(r, r->target, HG_STATE_SHOWN);
    r->heap.fail_at = r->heap.calls + 1;
    assert_ok(hg_hide(r->world, r->target));
}

static void from_a_callback_only_a_hide_with_data_needs_memory(void **state)
{
    recorder *r = *state;
    r->target = show(r, "rock");
    when(r, "ship.show", hide_target_with_no_memory);
    show(r, "ship");
    assert_state(r, r->target, HG_STATE_HIDDEN);
}

static void destroying_a_world_needs_no_memory(void **state)
{
    recorder *r = *state;
    show(r, "ship");
    show_cold(r, "boss");
    clear_log(r);
    r->heap.fail_at = r->heap.calls + 1;
    close_world(r);
    assert_false(has_failed(&r->heap));
    assert_log(r, "ship.hide! ship.release!");
}

static void a_world_or_a_set_that_cannot_be_made_leaves_nothing_behind(void **state)
{
    recorder *r = *state;
    close_world(r);
    const hg_allocator allocator = test_allocator(&r->heap);
    hg_world *world = NULL;
    for (size_t failing_call = 1; !world; failing_call++) {
        r->heap = (test_heap){.fail_at = failing_call};
        hg_worlds *worlds = hg_worlds_create(&allocator);
        world =
            worlds ? hg_worlds_add(worlds, &(hg_world_desc){.name = "game", .allocator = allocator})
                   : NULL;
        assert_int_equal(world == NULL, has_failed(&r->heap));
        hg_worlds_destroy(worlds);
        assert_int_equal(r->heap.live, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        recorded_test(every_call_reports_a_failed_allocation_and_can_be_made_again),
        recorded_test(a_show_that_arrives_to_no_memory_fails_with_an_event),
        recorded_test(prewarming_with_no_memory_loses_only_the_head_start),
        recorded_test(from_a_callback_only_a_hide_with_data_needs_memory),
        recorded_test(destroying_a_world_needs_no_memory),
        recorded_test(a_world_or_a_set_that_cannot_be_made_leaves_nothing_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

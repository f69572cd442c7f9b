/* Finding entities by type, group, components, state or a predicate. */
#include "support/recorder.h"

static void note_visit(hg_world *world, hg_entity entity, void *user)
{
    note(user, entity, "%s", label(world, entity));
}

static bool is_target(const hg_world *world, hg_entity entity, void *user)
{
    (void)world;
    return hg_entity_equal(entity, ((recorder *)user)->target);
}

static void entities_are_found_by_type_or_group(void **state)
{
    recorder *r = *state;
    hg_group rocks = hg_group_add(r->world, &(hg_group_desc){.name = "rocks"});
    add_type(r, (hg_type_desc){.name = "rock", .group = rocks});
    r->is_muted = true;
    for (int i = 0; i < 200; i++) {
        show(r, "rock");
        show(r, i % 4 ? "bolt" : "ship");
    }
    assert_int_equal(hg_query_count(r->world, &(hg_filter){0}), 400);
    assert_int_equal(hg_query_count(r->world, &(hg_filter){.group = rocks}), 200);
    assert_int_equal(hg_query_count(r->world, &(hg_filter){.type = type_named(r, "ship")}), 50);
    assert_int_equal(
        hg_query_count(r->world, &(hg_filter){.type = type_named(r, "ship"), .group = rocks}), 0);
}

static void entities_are_found_by_their_enabled_components(void **state)
{
    recorder *r = *state;
    hg_entity owned = show(r, "bolt");
    show(r, "bolt");
    hg_add(r->world, owned, HG_OWNER, NULL);
    assert_int_equal(hg_query_count(r->world, &(hg_filter){.required = {HG_POSITION, HG_OWNER}}),
                     1);
    assert_int_equal(hg_query_count(r->world, &(hg_filter){.excluded = {HG_OWNER}}), 1);
    hg_enable(r->world, owned, HG_OWNER, false);
    assert_int_equal(hg_query_count(r->world, &(hg_filter){.required = {HG_OWNER}}), 0);
    assert_int_equal(hg_query_count(r->world, &(hg_filter){.excluded = {HG_OWNER}}), 2);
}

static void entities_are_found_by_a_predicate(void **state)
{
    recorder *r = *state;
    show(r, "rock");
    r->target = show(r, "rock");
    hg_query query = {.filter = {.predicate = is_target, .user = r}};
    assert_true(hg_query_next(r->world, &query));
    assert_same(query.entity, r->target);
    assert_false(hg_query_next(r->world, &query));
}

static void a_query_tells_the_four_states_apart(void **state)
{
    recorder *r = *state;
    hg_hide(r->world, show(r, "stale"));
    step(r, 1);
    show_cold(r, "loading");
    show(r, "shown");
    hg_hide(r->world, show(r, "hidden"));
    clear_log(r);
    const unsigned states[] = {0, HG_STATE_LOADING, HG_STATE_HIDDEN,
                               HG_STATE_LOADING | HG_STATE_SHOWN | HG_STATE_HIDDEN};
    for (size_t i = 0; i < 4; i++) {
        assert_ok(hg_query_each(r->world, &(hg_filter){.states = states[i]}, note_visit, r));
    }
    assert_log(r, "shown loading hidden loading shown hidden");
}

static void hide_target_and_show_another(recorder *r, hg_entity self)
{
    (void)self;
    hg_hide(r->world, r->target);
    show(r, "a");
    assert_int_equal(hg_world_step(r->world), HG_BUSY);
}

static void a_visit_goes_in_show_order_and_may_change_the_world(void **state)
{
    recorder *r = *state;
    type_named(r, "c");
    show(r, "a");
    r->target = show(r, "b");
    show(r, "c");
    show(r, "a");
    when(r, "a", hide_target_and_show_another);
    clear_log(r);
    assert_ok(hg_query_each(r->world, &(hg_filter){0}, note_visit, r));
    assert_log(r, "a b.hide a.init a.show c a");
}

static void a_filter_that_names_something_unknown_is_refused(void **state)
{
    recorder *r = *state;
    show(r, "ship");
    assert_int_equal(hg_query_each(r->world, &(hg_filter){.type = 99}, note_visit, r),
                     HG_UNKNOWN_TYPE);
    assert_int_equal(hg_query_each(r->world, &(hg_filter){.group = 99}, note_visit, r),
                     HG_UNKNOWN_GROUP);
    assert_int_equal(hg_query_each(r->world, &(hg_filter){.excluded = {999}}, note_visit, r),
                     HG_UNKNOWN_COMPONENT);
    assert_int_equal(hg_query_count(r->world, &(hg_filter){.required = {999}}), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        recorded_test(entities_are_found_by_type_or_group),
        recorded_test(entities_are_found_by_their_enabled_components),
        recorded_test(entities_are_found_by_a_predicate),
        recorded_test(a_query_tells_the_four_states_apart),
        recorded_test(a_visit_goes_in_show_order_and_may_change_the_world),
        recorded_test(a_filter_that_names_something_unknown_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

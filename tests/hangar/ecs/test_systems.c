/* Which entities a system gets, when it runs, and how it joins and leaves. */
#include "support/recorder.h"

#include <hangar/probe.h>

static void note_rows(const hg_run *run)
{
    for (size_t row = 0; row < run->count; row++) {
        hg_entity entity = hg_run_entity(run, row);
        note(hg_world_user(run->world), entity, "%s(%s)", (const char *)run->user,
             label(run->world, entity));
    }
}

static void note_before(hg_world *world, void *user)
{
    note(hg_world_user(world), (hg_entity){0}, "%s.before", (const char *)user);
}

static void note_after(hg_world *world, void *user)
{
    note(hg_world_user(world), (hg_entity){0}, "%s.after", (const char *)user);
}

static void note_join(hg_world *world, void *user)
{
    note(hg_world_user(world), (hg_entity){0}, "%s.join", (const char *)user);
}

static void note_leave(hg_world *world, void *user)
{
    note(hg_world_user(world), (hg_entity){0}, "%s.leave", (const char *)user);
}

static void note_match(hg_world *world, hg_entity entity, void *user)
{
    note(hg_world_user(world), entity, "%s+%s", (const char *)user, label(world, entity));
}

static void note_unmatch(hg_world *world, hg_entity entity, void *user)
{
    note(hg_world_user(world), entity, "%s-%s", (const char *)user, label(world, entity));
}

static void add_system(recorder *r, char *name, hg_system_desc desc)
{
    desc.name = name;
    desc.user = name;
    desc.process = desc.process ? desc.process : note_rows;
    assert_ok(hg_system_add(r->world, &desc));
}

static void add_watcher(recorder *r, char *name, hg_component required)
{
    add_system(r, name,
               (hg_system_desc){.required = {required},
                                .on_join = note_join,
                                .on_leave = note_leave,
                                .on_match = note_match,
                                .on_unmatch = note_unmatch});
}

/* An entity with no logic, so that the log holds only systems. */
static hg_entity show_plain(recorder *r, const char *type)
{
    if (!hg_type_find(r->world, type)) {
        add_type(r, (hg_type_desc){.name = type, .logic = &(hg_logic){0}});
    }
    return show(r, type);
}

static void advance(const hg_run *run)
{
    hg_vec2 *position = run->columns[1];
    const float *speed = run->columns[0];
    for (size_t row = 0; row < run->count; row++) {
        position[row].x += speed[row] * run->seconds;
    }
}

static void a_system_gets_the_columns_of_every_shown_row_once(void **state)
{
    recorder *r = *state;
    reopen_world(r, (hg_world_desc){.tick_rate = 2});
    add_system(r, "move",
               (hg_system_desc){.required = {HG_SCALE, HG_POSITION}, .process = advance});
    hg_entity bolts[1000];
    for (int i = 0; i < 1000; i++) {
        bolts[i] = show_plain(r, "bolt");
        *(float *)hg_get(r->world, bolts[i], HG_SCALE) = (float)i;
    }
    for (int i = 0; i < 500; i += 7) {
        hg_hide(r->world, bolts[i]);
    }
    step(r, 1);
    for (int i = 0; i < 1000; i++) {
        float expected = i < 500 && i % 7 == 0 ? 0 : (float)i / 2;
        assert_true(hg_world_transform(r->world, bolts[i]).position.x == expected);
    }
}

static void a_system_needs_its_required_components_enabled_and_no_excluded_one(void **state)
{
    recorder *r = *state;
    add_system(r, "s", (hg_system_desc){.required = {HG_SCALE}, .excluded = {HG_OWNER}});
    show_plain(r, "plain");
    hg_remove(r->world, show_plain(r, "lacking"), HG_SCALE);
    hg_enable(r->world, show_plain(r, "disabled"), HG_SCALE, false);
    hg_add(r->world, show_plain(r, "excluded"), HG_OWNER, NULL);
    step(r, 1);
    assert_log(r, "s(plain)");
}

static bool is_large(const hg_world *world, hg_entity entity, void *user)
{
    (void)user;
    return hg_world_transform(world, entity).scale > 1;
}

static void a_predicate_is_asked_again_in_every_frame(void **state)
{
    recorder *r = *state;
    add_system(r, "s", (hg_system_desc){.predicate = is_large, .on_unmatch = note_unmatch});
    float *scale = hg_get(r->world, show_plain(r, "rock"), HG_SCALE);
    step(r, 1);
    *scale = 2;
    step(r, 1);
    *scale = 1;
    step(r, 1);
    assert_log(r, "s(rock) s-rock");
}

static void systems_run_by_phase_then_priority_then_order_of_adding(void **state)
{
    recorder *r = *state;
    add_system(r, "draw", (hg_system_desc){.phase = HG_PHASE_DRAW});
    add_system(r, "late", (hg_system_desc){.phase = HG_PHASE_LATE, .priority = 9});
    add_system(r, "b", (hg_system_desc){0});
    add_system(r, "c", (hg_system_desc){0});
    add_system(r, "a", (hg_system_desc){.priority = 1});
    show_plain(r, "x");
    assert_ok(hg_world_draw(r->world, 0));
    assert_log(r, "draw(x)");
    step(r, 1);
    assert_log(r, "a(x) b(x) c(x) late(x)");
}

static void before_and_after_run_even_when_nothing_matches(void **state)
{
    recorder *r = *state;
    add_system(r, "s", (hg_system_desc){.before = note_before, .after = note_after});
    step(r, 1);
    show_plain(r, "x");
    step(r, 1);
    assert_log(r, "s.before s.after s.before s(x) s.after");
}

static void a_system_can_run_every_nth_tick(void **state)
{
    recorder *r = *state;
    add_system(
        r, "move",
        (hg_system_desc){.required = {HG_SCALE, HG_POSITION}, .every = 30, .process = advance});
    const hg_vec2 *position = hg_get(r->world, show_plain(r, "x"), HG_POSITION);
    step(r, 29);
    assert_true(position->x == 0);
    step(r, 30);
    assert_float_equal(position->x, 0.5f, 1e-6f);
}

static void a_world_has_one_system_of_each_name(void **state)
{
    recorder *r = *state;
    add_system(r, "s", (hg_system_desc){.priority = 3});
    assert_int_equal(hg_system_add(r->world, &(hg_system_desc){.name = "s"}), HG_DUPLICATE);
    assert_int_equal(hg_system_add(r->world, &(hg_system_desc){.name = "t", .required = {99}}),
                     HG_UNKNOWN_COMPONENT);
    assert_int_equal(hg_system_describe(r->world, "s")->priority, 3);
    assert_null(hg_system_describe(r->world, "t"));
    assert_int_equal(hg_system_remove(r->world, "t"), HG_NOT_FOUND);
    assert_int_equal(hg_system_enable(r->world, "t", true), HG_NOT_FOUND);
}

static void a_joining_or_leaving_system_is_told_of_each_entity(void **state)
{
    recorder *r = *state;
    show_plain(r, "x");
    add_watcher(r, "s", HG_POSITION);
    assert_log(r, "s.join s+x");
    assert_ok(hg_system_remove(r->world, "s"));
    assert_log(r, "s-x s.leave");
    add_watcher(r, "s", HG_POSITION);
    close_world(r);
    assert_log(r, "s.join s+x s-x s.leave");
}

static void an_entity_joins_in_the_next_frame_and_leaves_at_once(void **state)
{
    recorder *r = *state;
    add_watcher(r, "s", HG_OWNER);
    hg_entity x = show_plain(r, "x");
    hg_add(r->world, x, HG_OWNER, NULL);
    assert_log(r, "s.join");
    step(r, 1);
    assert_log(r, "s+x s(x)");
    hg_enable(r->world, x, HG_OWNER, false);
    assert_log(r, "s-x");
}

static void a_disabled_system_does_not_run_but_is_told_what_matches(void **state)
{
    recorder *r = *state;
    add_watcher(r, "s", HG_POSITION);
    assert_ok(hg_system_enable(r->world, "s", false));
    show_plain(r, "x");
    step(r, 1);
    assert_log(r, "s.join s+x");
    assert_ok(hg_system_enable(r->world, "s", true));
    step(r, 1);
    assert_log(r, "s(x)");
}

static void swap_systems(recorder *r, hg_entity self)
{
    (void)self;
    assert_ok(hg_system_remove(r->world, "old"));
    add_system(r, "new", (hg_system_desc){.priority = -1});
}

static void changes_to_systems_in_a_frame_wait_for_the_next(void **state)
{
    recorder *r = *state;
    add_system(r, "first", (hg_system_desc){0});
    add_system(r, "old", (hg_system_desc){0});
    show_plain(r, "x");
    when(r, "first(x)", swap_systems);
    step(r, 1);
    assert_log(r, "first(x) old(x)");
    step(r, 1);
    assert_log(r, "first(x) new(x)");
}

static void add_s(recorder *r, hg_entity self)
{
    (void)self;
    add_system(r, "s", (hg_system_desc){.before = note_before});
}

static void disable_s(recorder *r, hg_entity self)
{
    (void)self;
    assert_ok(hg_system_enable(r->world, "s", false));
}

static void a_later_change_does_not_put_off_an_earlier_one(void **state)
{
    recorder *r = *state;
    when(r, "rock.hide", add_s);
    when(r, "rock.recycle", disable_s);
    hg_hide(r->world, show(r, "rock"));
    clear_log(r);
    step(r, 2);
    assert_log(r, "rock.recycle s.before");
}

static void show_y(recorder *r, hg_entity self)
{
    (void)self;
    show_plain(r, "y");
}

static void what_a_system_shows_or_hides_is_in_no_later_run_of_that_frame(void **state)
{
    recorder *r = *state;
    add_system(r, "a", (hg_system_desc){.required = {HG_OWNER}});
    add_system(r, "b", (hg_system_desc){.phase = HG_PHASE_LATE});
    hg_add(r->world, show_plain(r, "x"), HG_OWNER, NULL);
    when(r, "a(x)", show_y);
    when(r, "a(x)", hide_self);
    step(r, 1);
    assert_log(r, "a(x)");
    step(r, 1);
    assert_log(r, "b(y)");
}

static void an_entity_does_not_inherit_the_systems_of_its_instances_last_life(void **state)
{
    recorder *r = *state;
    add_system(
        r, "s",
        (hg_system_desc){.required = {HG_OWNER}, .phase = HG_PHASE_DRAW, .before = note_before});
    hg_entity y = show_plain(r, "y");
    hg_add(r->world, y, HG_OWNER, NULL);
    assert_ok(hg_world_draw(r->world, 0));
    hg_hide(r->world, y);
    step(r, 1);
    when(r, "s.before", show_y);
    assert_ok(hg_world_draw(r->world, 0));
    assert_log(r, "s.before s(y) s.before");
}

static void a_leaving_system_loses_its_subscriptions(void **state)
{
    recorder *r = *state;
    add_system(r, "s", (hg_system_desc){0});
    hg_subscriber subscriber = {.event = HG_EVENT_SHOWN, .hear = record_event, .system = "s"};
    hg_subscription subscription = hg_subscribe(r->world, &subscriber);
    show_plain(r, "x");
    assert_ok(hg_system_remove(r->world, "s"));
    show_plain(r, "y");
    assert_log(r, "shown:x");
    assert_int_equal(hg_unsubscribe(r->world, subscription), HG_NOT_FOUND);
    assert_int_equal(hg_subscribe(r->world, &subscriber), 0);
}

static void note_part(hg_world *world, const char *part, bool is_system, void *user)
{
    (void)world;
    note(user, (hg_entity){0}, is_system ? "<%s>" : "%s,", part ? part : "end");
}

static void note_destroy(hg_world *world, void *user)
{
    note(user, (hg_entity){0}, "destroy(%zu)", hg_query_count(world, &(hg_filter){0}));
}

static void a_probe_hears_each_part_of_a_frame_and_sees_the_world_whole_at_its_end(void **state)
{
    recorder *r = *state;
    hg_world *world = hg_world_create(NULL);
    hg_group group = hg_group_add(world, &(hg_group_desc){.name = "things"});
    hg_show(world, hg_type_add(world, &(hg_type_desc){.name = "thing", .group = group}), NULL);
    assert_ok(hg_system_add(world, &(hg_system_desc){.name = "late", .phase = HG_PHASE_LATE}));
    hg_world_set_probe(world, &(hg_probe){.on_part = note_part, .user = r});
    assert_ok(hg_world_step(world));
    assert_log(r, "recycle, sweep pools, complete loads, settle systems, on_update, "
                  "place children, <late> deliver messages, end,");
    hg_world_set_probe(world, &(hg_probe){.on_destroy = note_destroy, .user = r});
    assert_ok(hg_world_step(world));
    hg_world_destroy(world);
    assert_log(r, "destroy(1)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        recorded_test(a_system_gets_the_columns_of_every_shown_row_once),
        recorded_test(a_system_needs_its_required_components_enabled_and_no_excluded_one),
        recorded_test(a_predicate_is_asked_again_in_every_frame),
        recorded_test(systems_run_by_phase_then_priority_then_order_of_adding),
        recorded_test(before_and_after_run_even_when_nothing_matches),
        recorded_test(a_system_can_run_every_nth_tick),
        recorded_test(a_world_has_one_system_of_each_name),
        recorded_test(a_joining_or_leaving_system_is_told_of_each_entity),
        recorded_test(an_entity_joins_in_the_next_frame_and_leaves_at_once),
        recorded_test(a_disabled_system_does_not_run_but_is_told_what_matches),
        recorded_test(changes_to_systems_in_a_frame_wait_for_the_next),
        recorded_test(a_later_change_does_not_put_off_an_earlier_one),
        recorded_test(what_a_system_shows_or_hides_is_in_no_later_run_of_that_frame),
        recorded_test(an_entity_does_not_inherit_the_systems_of_its_instances_last_life),
        recorded_test(a_leaving_system_loses_its_subscriptions),
        recorded_test(a_probe_hears_each_part_of_a_frame_and_sees_the_world_whole_at_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

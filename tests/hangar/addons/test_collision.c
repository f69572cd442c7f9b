/* Colliders in a world. */
#include "support/recorder.h"

#include <hangar/collision.h>
#include <hangar/random.h>
#include <hangar/sort.h>

#include <string.h>

enum {
    COLLIDER = HG_FIRST_COMPONENT
};

enum {
    SHOT,
    ROCK,
    GEM
};

static void note_contact(hg_world *world, const hg_contact *contact, void *user)
{
    recorder *r = user;
    r->is_muted = false;
    note(r, contact->striker, "%s>%s", label(world, contact->striker),
         label(world, contact->target));
    r->is_muted = true;
}

static recorder *begin(void **state, uint8_t most)
{
    recorder *r = *state;
    assert_int_equal(
        hg_collision_add(r->world,
                         &(hg_collision_desc){.layers = {"shot", "rock", "gem"}, .most = most}),
        COLLIDER);
    assert_ok(hg_collision_watch(r->world, SHOT, ROCK, note_contact, r));
    r->is_muted = true; /* but for contacts */
    return r;
}

static void move(const recorder *r, hg_entity entity, float x, float y)
{
    *(hg_vec2 *)hg_get(r->world, entity, HG_POSITION) = (hg_vec2){x, y};
}

static hg_entity place(recorder *r, const char *name, int layer, float x, float y)
{
    hg_entity entity = show(r, name);
    move(r, entity, x, y);
    assert_ok(hg_add(r->world, entity, COLLIDER, &(hg_collider){.layer = layer, .radius = 5}));
    return entity;
}

static void assert_tick(recorder *r, const char *expected)
{
    clear_log(r);
    step(r, 1);
    assert_string_equal(r->log, expected);
}

static void fly(const hg_run *run)
{
    const recorder *r = run->user;
    if (hg_entity_equal(hg_run_entity(run, 0), r->target)) {
        ((hg_vec2 *)run->columns[0])->x += 1000;
    }
}

static void a_shot_meets_all_on_its_way_in_order_even_in_its_first_tick(void **state)
{
    recorder *r = begin(state, 1);
    hg_system_add(r->world, &(hg_system_desc){"fly", {HG_POSITION}, .user = r, .process = fly});
    place(r, "far", ROCK, 900, 0);
    place(r, "near", ROCK, 300, 0);
    place(r, "gem", GEM, 200, 0);
    r->target = place(r, "shot", SHOT, 0, 0);
    assert_tick(r, "shot>near shot>far");
    assert_tick(r, "");
}

static void disable_other(recorder *r, hg_entity self)
{
    (void)self;
    assert_ok(hg_enable(r->world, r->other, COLLIDER, false));
}

static void a_handler_cancels_the_contacts_of_what_it_disables_or_hides(void **state)
{
    recorder *r = begin(state, 1);
    place(r, "a", SHOT, 0, 0);
    place(r, "b", SHOT, 0, 0);
    place(r, "first", ROCK, 0, 0);
    r->other = place(r, "second", ROCK, 0, 0);
    place(r, "third", ROCK, 0, 0);
    when(r, "a>first", disable_other);
    when(r, "b>first", hide_self);
    assert_tick(r, "a>first a>third b>first b.hide");
}

static void one_layer_meets_itself_once_for_each_pair_until_its_watch_ends(void **state)
{
    recorder *r = begin(state, 2);
    assert_ok(hg_collision_watch(r->world, ROCK, ROCK, note_contact, r));
    hg_entity old = place(r, "old", ROCK, 0, 0);
    assert_ok(hg_add(r->world, old, COLLIDER, &(hg_collider){.layer = ROCK, .radius = 9}));
    place(r, "young", ROCK, 3, 0);
    assert_tick(r, "old>young");
    assert_ok(hg_collision_watch(r->world, ROCK, ROCK, NULL, NULL));
    assert_tick(r, "");
}

static void a_capsule_turns_and_scales_with_its_entity(void **state)
{
    recorder *r = begin(state, 1);
    hg_entity beam = place(r, "beam", SHOT, 0, 0);
    *(hg_collider *)hg_get(r->world, beam, COLLIDER) =
        (hg_collider){.radius = 2, .offset = {0, -20}, .span = {0, -40}};
    place(r, "above", ROCK, 0, -50);
    place(r, "right", ROCK, 50, 0);
    place(r, "beyond", ROCK, 110, 8);
    place(r, "inside", ROCK, 0, 0);
    assert_tick(r, "beam>above");
    *(float *)hg_get(r->world, beam, HG_ROTATION) = 90;
    assert_tick(r, "beam>right");
    *(float *)hg_get(r->world, beam, HG_SCALE) = 2;
    assert_tick(r, "beam>right beam>beyond");
    hg_shape shape;
    assert_false(hg_collision_get_shape(r->world, beam, 1, &shape));
    assert_true(hg_collision_get_shape(r->world, beam, 0, &shape));
    assert_true(shape.from.x == 40 && shape.to.x == 40 && shape.span.x == 80 && shape.radius == 4);
}

static void nothing_is_swept_over_a_teleport_or_a_pause(void **state)
{
    recorder *r = begin(state, 1);
    place(r, "rock", ROCK, 50, 0);
    hg_entity ship = place(r, "ship", SHOT, 0, 0);
    hg_entity gun = place(r, "gun", SHOT, 0, 0);
    assert_ok(hg_attach(r->world, gun, ship, NULL));
    assert_tick(r, "");
    assert_ok(hg_collision_teleport(r->world, ship, (hg_vec2){100, 0}));
    assert_int_equal(hg_collision_teleport(r->world, gun, (hg_vec2){0, 0}), HG_INVALID_ARGUMENT);
    assert_tick(r, "");
    move(r, ship, 0, 0);
    assert_tick(r, "ship>rock gun>rock");

    assert_ok(hg_system_enable(r->world, "collision", false));
    move(r, ship, 100, 0);
    assert_tick(r, "");
    assert_ok(hg_system_enable(r->world, "collision", true));
    assert_tick(r, "");
    move(r, ship, 0, 0);
    assert_tick(r, "ship>rock gun>rock");
}

static void a_search_finds_an_area_in_show_order_and_a_ray_nearest_first(void **state)
{
    recorder *r = begin(state, 2);
    hg_entity far = place(r, "far", GEM, 80, 0);
    hg_entity near = place(r, "near", GEM, 30, 0);
    assert_ok(hg_add(r->world, near, COLLIDER, &(hg_collider){.layer = GEM, .radius = 1}));
    place(r, "rock", ROCK, 10, 0);
    hg_contact found[4];
    hg_shape area = hg_circle((hg_vec2){0, 0}, 100);
    assert_int_equal(hg_collision_find(r->world, area, GEM, found, 4), 2);
    assert_same(found[0].target, far);
    assert_int_equal(hg_collision_find(r->world, area, ROCK, found, 4), 1);
    assert_int_equal(hg_collision_find(r->world, (hg_shape){.to = {100, 0}}, GEM, found, 1), 1);
    assert_same(found[0].target, near);
    assert_float_equal(found[0].position.x, 25, 1e-4f);

    move(r, far, 500, 0);
    step(r, 1);
    assert_int_equal(hg_collision_find(r->world, area, GEM, found, 4), 1);
    assert_ok(hg_hide(r->world, near));
    assert_int_equal(hg_collision_find(r->world, area, GEM, found, 4), 0);
}

static void mistakes_are_refused_and_named(void **state)
{
    recorder *r = *state;
    assert_int_equal(hg_collision_watch(r->world, 0, 0, note_contact, r), HG_NOT_FOUND);
    assert_int_equal(hg_collision_add(r->world, &(hg_collision_desc){.most = 1}), 0);
    assert_int_equal(hg_collision_add(r->world, &(hg_collision_desc){.layers = {"a", "a"}}), 0);
    begin(state, 1);
    assert_int_equal(hg_collision_add(r->world, &(hg_collision_desc){.layers = {"again"}}), 0);
    assert_int_equal(hg_collision_watch(r->world, SHOT, 3, note_contact, r), HG_INVALID_ARGUMENT);
    assert_int_equal(hg_collision_teleport(r->world, (hg_entity){0}, (hg_vec2){0, 0}), HG_STALE);
    place(r, "rock", ROCK, 0, 0);
    place(r, "lost", 32, 0, 0);
    assert_tick(r, "");
    const char *slips[] = {"hg_collision_add first", "at least one layer", "same name",
                           "hg_collision_watch: there is no layer 3",
                           "a collider: there is no layer 32"};
    for (size_t i = 0; i < sizeof slips / sizeof *slips; i++) {
        assert_non_null(strstr(r->slips, slips[i]));
    }
    assert_ok(hg_system_remove(r->world, "collision"));
    assert_tick(r, "");
}

static void a_collider_with_no_position_is_named_and_touches_nothing(void **state)
{
    recorder *r = begin(state, 1);
    place(r, "shot", SHOT, 0, 0);
    hg_entity rock = place(r, "rock", ROCK, 0, 0);
    assert_tick(r, "shot>rock");
    assert_string_equal(r->slips, "");
    assert_ok(hg_remove(r->world, rock, HG_POSITION));
    assert_tick(r, "");
    assert_non_null(strstr(r->slips, "touches nothing: give it an HG_POSITION"));
}

static void a_tick_past_a_limit_has_no_contacts_and_names_the_limit(void **state)
{
    recorder *r = *state;
    r->is_muted = true;
    hg_collision_add(r->world,
                     &(hg_collision_desc){.layers = {"shot", "rock"}, .grid.target_limit = 1});
    hg_collision_watch(r->world, SHOT, ROCK, note_contact, r);
    place(r, "shot", SHOT, 0, 0);
    place(r, "rock", ROCK, 0, 0);
    hg_entity extra = place(r, "extra", ROCK, 0, 0);
    assert_tick(r, "");
    assert_int_equal(hg_collision_error(r->world), HG_COLLISION_LIMIT);
    assert_non_null(strstr(r->slips, "target_limit"));
    hg_hide(r->world, extra);
    assert_tick(r, "shot>rock");
    assert_ok(hg_collision_error(r->world));
}

static void adding_with_too_little_memory_leaves_a_world_that_works(void **state)
{
    recorder *r = *state;
    hg_component kind = 0;
    for (size_t call = 1; !kind; call++) {
        reopen_world(r, (hg_world_desc){0});
        r->heap.fail_at = r->heap.calls + call;
        kind = hg_collision_add(r->world, &(hg_collision_desc){.layers = {"shot", "rock"}});
        r->heap.fail_at = 0;
        assert_int_equal(hg_collision_error(r->world), kind ? HG_OK : HG_NOT_FOUND);
        assert_ok(hg_world_step(r->world));
    }
}

static void running_out_of_memory_costs_one_tick_and_a_warm_one_needs_none(void **state)
{
    recorder *r = *state;
    for (size_t call = 1, failures = 1; failures > 0; call++) {
        reopen_world(r, (hg_world_desc){0});
        begin(state, 1);
        clear_log(r);
        place(r, "shot", SHOT, 0, 0);
        place(r, "rock", ROCK, 0, 0);
        r->heap.fail_at = r->heap.calls + call;
        step(r, 1);
        failures = r->heap.calls >= r->heap.fail_at;
        r->heap.fail_at = 0;
        assert_true(hg_collision_error(r->world) == HG_OUT_OF_MEMORY || r->log_length > 0);
        assert_tick(r, "shot>rock");
        size_t calls = r->heap.calls;
        assert_tick(r, "shot>rock");
        assert_int_equal(r->heap.calls, calls);
    }
}

/* ---- A model that tests every pair ---- */

enum {
    CROWD = 90
};

typedef struct meeting {
    uint64_t striker, target; /* serials */
    float time;
} meeting;

typedef struct model {
    hg_entity entities[CROWD];
    hg_shape shapes[CROWD];
    meeting expected[CROWD * CROWD];
    size_t count, told;
} model;

static int in_promised_order(const void *left, const void *right)
{
    const meeting *a = left;
    const meeting *b = right;
    if (a->striker != b->striker) {
        return a->striker < b->striker ? -1 : 1;
    }
    return a->time < b->time || (a->time == b->time && a->target < b->target) ? -1 : 1;
}

static void predict(const hg_world *world, model *own)
{
    own->count = own->told = 0;
    for (size_t a = 0; a < CROWD; a++) {
        for (size_t b = 0; b < CROWD; b++) {
            meeting pair = {hg_entity_serial(world, own->entities[a]),
                            hg_entity_serial(world, own->entities[b]),
                            hg_shape_touch_time(&own->shapes[a], &own->shapes[b])};
            bool is_watched = b % 3 == ROCK
                                  ? a % 3 == SHOT || (a % 3 == ROCK && pair.striker < pair.target)
                                  : b % 3 == SHOT && a % 3 == ROCK;
            if (is_watched && pair.time >= 0) {
                own->expected[own->count++] = pair;
            }
        }
    }
    hg_sort(own->expected, own->count, sizeof *own->expected, in_promised_order);
}

static void check_contact(hg_world *world, const hg_contact *contact, void *user)
{
    model *own = user;
    assert_true(own->told < own->count);
    const meeting *next = &own->expected[own->told++];
    assert_int_equal(hg_entity_serial(world, contact->striker), next->striker);
    assert_int_equal(hg_entity_serial(world, contact->target), next->target);
    assert_true(contact->time == next->time);
}

static void a_changing_crowd_is_told_what_the_model_finds_in_the_same_order(void **state)
{
    static model own;
    recorder *r = begin(state, 1);
    hg_collision_watch(r->world, SHOT, ROCK, check_contact, &own);
    hg_collision_watch(r->world, ROCK, SHOT, check_contact, &own);
    hg_collision_watch(r->world, ROCK, ROCK, check_contact, &own);
    hg_random random = hg_random_seed(3);
    size_t total = 0;
    for (int tick = 0; tick < 100; tick++) {
        for (size_t i = 0; i < CROWD; i++) {
            hg_shape *shape = &own.shapes[i];
            bool is_new = tick == 0 || hg_random_below(&random, 8) == 0;
            shape->from = shape->to;
            shape->to.x += hg_random_between(&random, -30, 30);
            shape->to.y += hg_random_between(&random, -30, 30);
            if (is_new) { /* in whatever row the pool has, so rows are not in show order */
                *shape = (hg_shape){shape->to, shape->to, 5, {i % 2 ? 40.0f : 0, 0}};
                hg_hide(r->world, own.entities[i]);
                own.entities[i] = place(r, "thing", (int)(i % 3), 0, 0);
                ((hg_collider *)hg_get(r->world, own.entities[i], COLLIDER))->span = shape->span;
            }
            move(r, own.entities[i], shape->to.x, shape->to.y);
        }
        predict(r->world, &own);
        step(r, 1);
        assert_int_equal(own.told, own.count);
        total += own.told;
    }
    assert_true(total > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        recorded_test(a_shot_meets_all_on_its_way_in_order_even_in_its_first_tick),
        recorded_test(a_handler_cancels_the_contacts_of_what_it_disables_or_hides),
        recorded_test(one_layer_meets_itself_once_for_each_pair_until_its_watch_ends),
        recorded_test(a_capsule_turns_and_scales_with_its_entity),
        recorded_test(nothing_is_swept_over_a_teleport_or_a_pause),
        recorded_test(a_search_finds_an_area_in_show_order_and_a_ray_nearest_first),
        recorded_test(mistakes_are_refused_and_named),
        recorded_test(a_collider_with_no_position_is_named_and_touches_nothing),
        recorded_test(a_tick_past_a_limit_has_no_contacts_and_names_the_limit),
        recorded_test(adding_with_too_little_memory_leaves_a_world_that_works),
        recorded_test(running_out_of_memory_costs_one_tick_and_a_warm_one_needs_none),
        recorded_test(a_changing_crowd_is_told_what_the_model_finds_in_the_same_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

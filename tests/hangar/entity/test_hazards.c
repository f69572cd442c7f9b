/* Sixteen ways in which entity frameworks are known to go wrong. */
#include "support/recorder.h"

#include "hangar/entity/world.h"

static void hazard_01_a_root_cannot_attach_under_its_own_grandchild(void **state)
{
    recorder *r = *state;
    hg_entity root = show(r, "root");
    hg_entity grandchild = show_under(r, "grandchild", show_under(r, "child", root));
    assert_int_equal(hg_attach(r->world, root, grandchild, NULL), HG_CYCLE);
    assert_ok(hg_hide(r->world, root));
    assert_state(r, grandchild, HG_STATE_HIDDEN);
}

static void hazard_02_an_entity_that_hides_in_on_show_is_not_announced_as_shown(void **state)
{
    recorder *r = *state;
    listen_to(r, HG_EVENT_SHOWN);
    when(r, "ship.show", hide_self);
    assert_state(r, show(r, "ship"), HG_STATE_HIDDEN);
    assert_log(r, "ship.init ship.show ship.hide");
}

static void hazard_03_an_entity_that_hides_in_on_init_is_recycled(void **state)
{
    recorder *r = *state;
    when(r, "ship.init", hide_self);
    hg_entity ship = show(r, "ship");
    assert_ok(hg_hide_all(r->world, 0));
    step(r, 1);
    assert_log(r, "ship.init ship.recycle");
    assert_state(r, ship, HG_STATE_STALE);
}

static void hide_self_again(recorder *r, hg_entity self)
{
    assert_int_equal(hg_hide(r->world, self), HG_ALREADY_HIDDEN);
}

static void hazard_04_hiding_in_on_hide_or_on_detach_from_hides_once(void **state)
{
    recorder *r = *state;
    hg_entity gun = show_under(r, "gun", show(r, "ship"));
    when(r, "gun.detach_from(ship)", hide_self_again);
    when(r, "gun.hide", hide_self_again);
    clear_log(r);
    assert_ok(hg_hide(r->world, gun));
    step(r, 1);
    assert_log(r, "ship.detached(gun) gun.detach_from(ship) gun.hide gun.recycle ship.update");
}

static void hazard_05_a_child_hidden_in_on_attached_gets_no_on_attach_to(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    r->target = show(r, "gun");
    listen_to(r, HG_EVENT_ATTACHED);
    when(r, "ship.attached(gun)", hide_target);
    clear_log(r);
    assert_ok(hg_attach(r->world, r->target, ship, NULL));
    assert_log(r, "ship.attached(gun) ship.detached(gun) gun.detach_from(ship) gun.hide");
}

static void hazard_06_a_loading_weapon_goes_with_its_ship(void **state)
{
    recorder *r = *state;
    add_type(r, (hg_type_desc){.name = "gun", .asset = "gun"});
    hg_entity ship = show(r, "ship");
    hg_entity gun = show_under(r, "gun", ship);
    clear_log(r);
    assert_ok(hg_hide(r->world, ship));
    test_loader_finish(&r->loader, "gun");
    step(r, 1);
    assert_log(r, "ship.hide ship.recycle");
    assert_state(r, gun, HG_STATE_STALE);
}

static void hazard_07_an_old_handle_cannot_reach_the_new_occupant(void **state)
{
    recorder *r = *state;
    hg_entity old = show(r, "ship");
    hg_hide(r->world, old);
    step(r, 1);
    hg_entity occupant = show(r, "ship");
    assert_int_equal(occupant.index, old.index);
    assert_int_equal(hg_hide(r->world, old), HG_STALE);
    assert_state(r, occupant, HG_STATE_SHOWN);
}

static void hazard_08_an_object_returned_twice_has_one_owner(void **state)
{
    recorder *r = *state;
    hg_pool *pool = hg_pool_create(&(hg_pool_desc){.allocator = test_allocator(&r->heap)});
    uint32_t kind = hg_pool_add_kind(pool, 0, false);
    hg_pooled object;
    hg_pool_add(pool, kind, &object);
    assert_ok(hg_pool_return(pool, &object, 0));
    assert_int_equal(hg_pool_return(pool, &object, 0), HG_DUPLICATE);
    assert_ptr_equal(hg_pool_take(pool, kind), &object);
    assert_null(hg_pool_take(pool, kind));
    hg_pool_destroy(pool);
}

static void add_groups(recorder *r, hg_entity self)
{
    (void)self;
    for (char name[] = "a"; name[0] <= 'z'; name[0]++) {
        assert_true(
            hg_group_add(r->world, &(hg_group_desc){.name = name, .order = name[0] - 'm'}) != 0);
    }
}

static void hazard_09_a_group_can_be_added_during_an_update(void **state)
{
    recorder *r = *state;
    show(r, "a");
    show(r, "b");
    when(r, "a.update", add_groups);
    clear_log(r);
    step(r, 1);
    assert_log(r, "a.update b.update");
}

static void sweep_harder(recorder *r, hg_entity self)
{
    (void)self;
    assert_ok(hg_group_set_pool(r->world, r->group, 1, 0, 1));
    assert_ok(hg_group_sweep(r->world, r->group));
}

static void hazard_09_a_sweep_can_start_from_on_release(void **state)
{
    recorder *r = *state;
    show(r, "a");
    show(r, "b");
    show(r, "c");
    show(r, "d");
    hg_hide_all(r->world, 0);
    step(r, 1);
    hg_group_set_pool(r->world, r->group, 2, 0, 1);
    when(r, "a.release", sweep_harder);
    clear_log(r);
    assert_ok(hg_group_sweep(r->world, r->group));
    assert_log(r, "a.release c.release b.release");
    assert_int_equal(pool_stats(r).idle, 1);
}

static void hazard_10_a_load_that_outlives_the_world_shows_nothing(void **state)
{
    recorder *r = *state;
    show_cold(r, "boss");
    close_world(r);
    assert_true(r->loader.loads[0].is_released);
    test_loader_finish(&r->loader, "boss");
    assert_log(r, "");
}

static void hazard_11_a_child_that_hides_its_parent_is_recycled_first(void **state)
{
    recorder *r = *state;
    r->target = show(r, "ship");
    hg_entity gun = show_under(r, "gun", r->target);
    when(r, "gun.hide", hide_target);
    clear_log(r);
    assert_ok(hg_hide(r->world, gun));
    step(r, 1);
    assert_log(
        r, "ship.detached(gun) gun.detach_from(ship) gun.hide ship.hide gun.recycle ship.recycle");
}

static void hide_everything(recorder *r, hg_entity self)
{
    (void)self;
    assert_ok(hg_hide_all(r->world, 0));
}

static void hazard_12_hide_all_from_on_hide_hides_and_recycles_each_once(void **state)
{
    recorder *r = *state;
    show(r, "a");
    hg_entity b = show(r, "b");
    show(r, "c");
    when(r, "b.hide", hide_everything);
    when(r, "a.hide", hide_everything);
    clear_log(r);
    assert_ok(hg_hide(r->world, b));
    step(r, 1);
    assert_log(r, "b.hide a.hide c.hide b.recycle a.recycle c.recycle");
}

static void show_a_crowd(const hg_run *run)
{
    recorder *r = run->user;
    hg_vec2 *position = run->columns[0];
    for (int i = 0; i < 10000; i++) {
        assert_ok(hg_add(r->world, show(r, "ship"), HG_OWNER, NULL));
    }
    position->x += 1;
}

static void hazard_13_a_running_system_keeps_its_columns_whatever_it_shows(void **state)
{
    recorder *r = *state;
    r->is_muted = true;
    hg_entity ship = show(r, "ship");
    assert_ok(hg_system_add(r->world, &(hg_system_desc){.name = "breed",
                                                        .required = {HG_POSITION},
                                                        .process = show_a_crowd,
                                                        .user = r}));
    step(r, 1);
    assert_true(hg_world_transform(r->world, ship).position.x == 1);
    assert_int_equal(hg_query_count(r->world, &(hg_filter){0}), 10001);
}

/* Every target overlaps the bullet, and asks it for its damage. */
static void collide(const hg_run *run)
{
    recorder *r = run->user;
    for (size_t row = 0; row < run->count; row++) {
        hg_send(r->world, r->target, &(hg_message){.type = 1, .from = hg_run_entity(run, row)});
    }
}

static void hazard_14_a_bullet_that_overlaps_two_targets_hits_one(void **state)
{
    recorder *r = *state;
    r->target = show(r, "bullet");
    hg_add(r->world, show(r, "rock"), HG_OWNER, NULL);
    hg_add(r->world, show(r, "rock"), HG_OWNER, NULL);
    assert_ok(hg_system_add(r->world, &(hg_system_desc){.name = "collide",
                                                        .required = {HG_OWNER},
                                                        .phase = HG_PHASE_LATE,
                                                        .process = collide,
                                                        .user = r}));
    when(r, "bullet.message1(rock)", hide_self);
    clear_log(r);
    step(r, 1);
    assert_log(r, "bullet.update rock.update rock.update bullet.message1(rock) bullet.hide");
}

static bool ignore(const hg_call *call, const hg_message *message)
{
    (void)call;
    (void)message;
    return false;
}

static void hazard_15_a_reused_entity_keeps_nothing_from_its_last_life(void **state)
{
    recorder *r = *state;
    hg_component timer = hg_component_register(
        r->world, &(hg_component_desc){.name = "timer", .size = sizeof(int), .most = 2});
    add_type(r, (hg_type_desc){.name = "gun",
                               .components = HG_VALUES({timer, &(int){30}}, {HG_POSITION, NULL},
                                                       {HG_SCALE, NULL})});
    hg_entity old =
        hg_show(r->world, type_named(r, "gun"),
                &(hg_show_desc){.parent = show(r, "ship"), .point = "nose", .name = "old"});
    *(int *)hg_get(r->world, old, timer) = 1;
    assert_ok(hg_add(r->world, old, timer, NULL));
    assert_ok(hg_enable(r->world, old, timer, false));
    assert_ok(hg_remove(r->world, old, HG_SCALE));
    assert_ok(hg_set_owner(r->world, old, old));
    assert_ok(hg_set_handler(r->world, old, ignore));
    hg_hide(r->world, old);
    step(r, 1);

    hg_entity gun = show(r, "gun");
    assert_int_equal(pool_stats(r).reused, 1);
    assert_int_equal(*(int *)hg_get(r->world, gun, timer), 30);
    assert_int_equal(hg_count(r->world, gun, timer), 1);
    assert_true(hg_is_enabled(r->world, gun, timer) && hg_has(r->world, gun, HG_SCALE));
    assert_true(hg_world_transform(r->world, gun).position.y == 0);
    assert_none(hg_owner(r->world, gun));
    assert_none(hg_parent(r->world, gun));
    assert_null(hg_name(r->world, gun));
    assert_ok(hg_send(r->world, gun, &(hg_message){.type = 1}));
}

static void hazard_16_a_slot_retires_before_its_generation_wraps_round(void **state)
{
    recorder *r = *state;
    hg_entity first = show(r, "bolt");
    hg_hide(r->world, first);
    step(r, 1);
    hg_instance_at(&r->world->storage, first.index)->entity.generation = UINT32_MAX - 1;
    hg_entity last = show(r, "bolt");
    assert_int_equal(last.generation, UINT32_MAX);
    hg_hide(r->world, last);
    clear_log(r);
    step(r, 1);
    assert_log(r, "bolt.recycle bolt.release");
    assert_int_not_equal(show(r, "bolt").index, first.index);
    assert_state(r, first, HG_STATE_STALE);
    assert_state(r, last, HG_STATE_STALE);
}

static void hazard_16_a_slot_retires_when_its_last_entity_is_cancelled(void **state)
{
    recorder *r = *state;
    hg_entity first = show_cold(r, "boss");
    show_cold(r, "boss"); /* keeps the block */
    hg_hide(r->world, first);
    hg_instance_at(&r->world->storage, first.index)->entity.generation = UINT32_MAX - 1;
    hg_entity last = show_cold(r, "boss");
    assert_int_equal(last.generation, UINT32_MAX);
    hg_hide(r->world, last);
    assert_int_not_equal(show_cold(r, "boss").index, first.index);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        recorded_test(hazard_01_a_root_cannot_attach_under_its_own_grandchild),
        recorded_test(hazard_02_an_entity_that_hides_in_on_show_is_not_announced_as_shown),
        recorded_test(hazard_03_an_entity_that_hides_in_on_init_is_recycled),
        recorded_test(hazard_04_hiding_in_on_hide_or_on_detach_from_hides_once),
        recorded_test(hazard_05_a_child_hidden_in_on_attached_gets_no_on_attach_to),
        recorded_test(hazard_06_a_loading_weapon_goes_with_its_ship),
        recorded_test(hazard_07_an_old_handle_cannot_reach_the_new_occupant),
        recorded_test(hazard_08_an_object_returned_twice_has_one_owner),
        recorded_test(hazard_09_a_group_can_be_added_during_an_update),
        recorded_test(hazard_09_a_sweep_can_start_from_on_release),
        recorded_test(hazard_10_a_load_that_outlives_the_world_shows_nothing),
        recorded_test(hazard_11_a_child_that_hides_its_parent_is_recycled_first),
        recorded_test(hazard_12_hide_all_from_on_hide_hides_and_recycles_each_once),
        recorded_test(hazard_13_a_running_system_keeps_its_columns_whatever_it_shows),
        recorded_test(hazard_14_a_bullet_that_overlaps_two_targets_hits_one),
        recorded_test(hazard_15_a_reused_entity_keeps_nothing_from_its_last_life),
        recorded_test(hazard_16_a_slot_retires_before_its_generation_wraps_round),
        recorded_test(hazard_16_a_slot_retires_when_its_last_entity_is_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

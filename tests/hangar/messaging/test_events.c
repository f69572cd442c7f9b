/* Subscribing, and announcing a game's own events. */
#include "support/recorder.h"

enum {
    SCORED = HG_FIRST_EVENT
};

static void note_name(hg_world *world, const hg_event *event, void *user)
{
    note(hg_world_user(world), event->entity, "%s", (const char *)user);
}

static hg_subscription subscribe(recorder *r, char *name)
{
    return hg_subscribe(r->world,
                        &(hg_subscriber){.event = SCORED, .hear = note_name, .user = name});
}

static void emit(recorder *r)
{
    assert_ok(hg_emit(r->world, SCORED, (hg_entity){0}, (hg_data){0}));
}

static void subscribers_hear_in_order_until_they_unsubscribe(void **state)
{
    recorder *r = *state;
    hg_subscription first = subscribe(r, "a");
    subscribe(r, "b");
    emit(r);
    assert_ok(hg_unsubscribe(r->world, first));
    assert_int_equal(hg_unsubscribe(r->world, first), HG_NOT_FOUND);
    emit(r);
    assert_log(r, "a b b");
}

static void an_event_carries_its_entity_and_data_to_its_own_subscribers(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    listen_to(r, SCORED);
    listen_to(r, SCORED + 64);
    clear_log(r);
    assert_ok(hg_emit(r->world, SCORED, ship, text_data("100")));
    assert_log(r, "event32[100]");
    assert_same(r->last_event.entity, ship);
}

static void subscribe_many(recorder *r, hg_entity self)
{
    (void)self;
    for (int i = 0; i < 9; i++) {
        subscribe(r, "n");
    }
}

static void a_subscriber_added_during_a_delivery_hears_the_next(void **state)
{
    recorder *r = *state;
    subscribe(r, "a");
    subscribe(r, "b");
    when(r, "a", subscribe_many);
    emit(r);
    assert_log(r, "a b");
    emit(r);
    assert_log(r, "a b n n n n n n n n n");
}

static void unsubscribe_two(hg_world *world, const hg_event *event, void *user)
{
    (void)event;
    const hg_subscription *subscriptions = user;
    assert_ok(hg_unsubscribe(world, subscriptions[0]));
    assert_ok(hg_unsubscribe(world, subscriptions[1]));
}

static void a_subscriber_removed_during_a_delivery_hears_no_more(void **state)
{
    recorder *r = *state;
    hg_subscription ending[2];
    ending[0] = hg_subscribe(
        r->world, &(hg_subscriber){.event = SCORED, .hear = unsubscribe_two, .user = ending});
    subscribe(r, "a");
    ending[1] = subscribe(r, "b");
    subscribe(r, "c");
    emit(r);
    emit(r);
    assert_log(r, "a c a c");
}

static void posted_events_wait_in_line_with_messages(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    listen_to(r, SCORED);
    clear_log(r);
    assert_ok(hg_post(r->world, ship, &(hg_message){.type = 1}));
    assert_ok(hg_post_event(r->world, SCORED, ship, text_data("x")));
    assert_ok(hg_post(r->world, ship, &(hg_message){.type = 2}));
    step(r, 1);
    assert_log(r, "ship.update ship.message1 event32[x] ship.message2");
}

static void an_event_with_no_subscriber_is_not_even_queued(void **state)
{
    recorder *r = *state;
    size_t calls = r->heap.calls;
    assert_ok(hg_post_event(r->world, SCORED, (hg_entity){0}, text_data("x")));
    assert_int_equal(r->heap.calls, calls);
    listen_to(r, SCORED);
    step(r, 1);
    assert_log(r, "");
}

static void a_game_cannot_forge_the_worlds_events(void **state)
{
    recorder *r = *state;
    assert_int_equal(hg_emit(r->world, HG_EVENT_SHOWN, (hg_entity){0}, (hg_data){0}),
                     HG_INVALID_ARGUMENT);
    assert_int_equal(hg_post_event(r->world, HG_EVENT_SHOWN, (hg_entity){0}, (hg_data){0}),
                     HG_INVALID_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        recorded_test(subscribers_hear_in_order_until_they_unsubscribe),
        recorded_test(an_event_carries_its_entity_and_data_to_its_own_subscribers),
        recorded_test(a_subscriber_added_during_a_delivery_hears_the_next),
        recorded_test(a_subscriber_removed_during_a_delivery_hears_no_more),
        recorded_test(posted_events_wait_in_line_with_messages),
        recorded_test(an_event_with_no_subscriber_is_not_even_queued),
        recorded_test(a_game_cannot_forge_the_worlds_events),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Messages: sent, posted, delayed and broadcast. */
#include "support/recorder.h"

static bool double_it(const hg_call *call, const hg_message *message)
{
    (void)call;
    int answer = 2 * *(const int *)message->data.bytes;
    return hg_reply(message, HG_DATA(answer));
}

static bool post_again(const hg_call *call, const hg_message *message)
{
    ++*(int *)call->state;
    return hg_post(call->world, call->self, message) == HG_OK;
}

static bool send_again(const hg_call *call, const hg_message *message)
{
    ++*(int *)call->state;
    return hg_send(call->world, call->self, message) == HG_MESSAGE_LIMIT;
}

static hg_entity show_silently(recorder *r, const char *type)
{
    hg_entity entity = show(r, type);
    clear_log(r);
    return entity;
}

static void a_message_is_sent_now_with_its_sender_and_payload(void **state)
{
    recorder *r = *state;
    hg_entity bolt = show(r, "bolt");
    hg_entity ship = show_silently(r, "ship");
    assert_ok(
        hg_send(r->world, ship, &(hg_message){.type = 1, .from = bolt, .data = text_data("hit")}));
    assert_log(r, "ship.message1(bolt)[hit]");
}

static void a_message_that_is_not_understood_is_dropped(void **state)
{
    recorder *r = *state;
    add_type(r, (hg_type_desc){.name = "deaf", .logic = &(hg_logic){0}});
    assert_int_equal(hg_send(r->world, show(r, "ship"), &(hg_message){.type = 0}), HG_UNHANDLED);
    assert_int_equal(hg_send(r->world, show(r, "deaf"), &(hg_message){.type = 1}), HG_UNHANDLED);
}

static void only_a_shown_entity_gets_messages(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    assert_ok(hg_post(r->world, ship, &(hg_message){.type = 1}));
    assert_ok(hg_post_after(r->world, ship, &(hg_message){.type = 2}, 2));
    hg_hide(r->world, ship);
    clear_log(r);
    assert_int_equal(hg_send(r->world, ship, &(hg_message){.type = 1}), HG_ALREADY_HIDDEN);
    assert_int_equal(hg_send(r->world, show_cold(r, "boss"), &(hg_message){.type = 1}),
                     HG_STILL_LOADING);
    step(r, 1);
    show(r, "ship");
    step(r, 1);
    assert_log(r, "ship.recycle ship.show ship.update");
}

static void a_handler_can_be_replaced_and_can_reply(void **state)
{
    recorder *r = *state;
    hg_entity ship = show_silently(r, "ship");
    int question = 21;
    int answer = 0;
    hg_message message = {
        .type = 1, .data = HG_DATA(question), .reply = &answer, .reply_size = sizeof answer};
    assert_ok(hg_set_handler(r->world, ship, double_it));
    assert_ok(hg_send(r->world, ship, &message));
    assert_int_equal(answer, 42);
    message.reply_size = 1;
    assert_int_equal(hg_send(r->world, ship, &message), HG_UNHANDLED);
    assert_ok(hg_set_handler(r->world, ship, NULL));
    assert_ok(hg_send(r->world, ship, &(hg_message){.type = 1}));
    assert_log(r, "ship.message1");
}

static void post_a_third(recorder *r, hg_entity self)
{
    assert_ok(hg_post(r->world, self, &(hg_message){.type = 3}));
}

static void posted_messages_are_copied_and_arrive_in_order_with_those_posted_meanwhile(void **state)
{
    recorder *r = *state;
    hg_entity ship = show_silently(r, "ship");
    char text[] = "a";
    assert_ok(hg_post(r->world, ship, &(hg_message){.type = 1, .data = text_data(text)}));
    text[0] = 'b';
    assert_ok(hg_post(r->world, ship, &(hg_message){.type = 2, .data = text_data(text)}));
    when(r, "ship.message1[a]", post_a_third);
    step(r, 1);
    assert_log(r, "ship.update ship.message1[a] ship.message2[b] ship.message3");
}

static void a_delayed_message_waits_its_ticks(void **state)
{
    recorder *r = *state;
    hg_entity ship = show_silently(r, "ship");
    assert_ok(hg_post_after(r->world, ship, &(hg_message){.type = 1}, 3));
    assert_ok(hg_post_after(r->world, ship, &(hg_message){.type = 2}, 2));
    assert_ok(hg_post_after(r->world, ship, &(hg_message){.type = 3}, 2));
    step(r, 3);
    assert_log(r, "ship.update ship.update ship.message2 ship.message3 ship.update ship.message1");
}

static void a_broadcast_covers_a_subtree_parents_first(void **state)
{
    recorder *r = *state;
    hg_entity ship = show_under(r, "ship", show(r, "fleet"));
    show_under(r, "gun", show_under(r, "wing", ship));
    show_under(r, "tail", ship);
    clear_log(r);
    assert_ok(hg_broadcast_tree(r->world, ship, &(hg_message){.type = 1}));
    assert_log(r, "ship.message1 wing.message1 gun.message1 tail.message1");
}

static void a_broadcast_covers_a_group_in_show_order_and_skips_what_it_hides(void **state)
{
    recorder *r = *state;
    add_type(r,
             (hg_type_desc){.name = "outsider",
                            .group = hg_group_add(r->world, &(hg_group_desc){.name = "others"})});
    show(r, "a");
    show(r, "outsider");
    r->target = show(r, "b");
    show(r, "c");
    show_silently(r, "a");
    when(r, "a.message1", hide_target);
    assert_ok(hg_broadcast_group(r->world, r->group, &(hg_message){.type = 1}));
    assert_log(r, "a.message1 b.hide c.message1 a.message1");
}

static void the_delivery_budget_ends_a_frame_and_loses_nothing(void **state)
{
    recorder *r = *state;
    reopen_world(r, (hg_world_desc){.delivery_budget = 10});
    hg_entity ship = show(r, "ship");
    assert_ok(hg_set_handler(r->world, ship, post_again));
    assert_ok(hg_post(r->world, ship, &(hg_message){0}));
    assert_int_equal(hg_world_step(r->world), HG_MESSAGE_LIMIT);
    assert_int_equal(hg_world_step(r->world), HG_MESSAGE_LIMIT);
    assert_int_equal(*(int *)hg_entity_logic_state(r->world, ship), 20);
}

static void handlers_nest_only_to_the_send_depth(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    assert_ok(hg_set_handler(r->world, ship, send_again));
    hg_send(r->world, ship, &(hg_message){0});
    assert_int_equal(*(int *)hg_entity_logic_state(r->world, ship), 64);
}

static void a_large_payload_is_refused(void **state)
{
    recorder *r = *state;
    hg_entity ship = show(r, "ship");
    char big[HG_DATA_MOST + 1] = "";
    const hg_message message = {.data = HG_DATA(big)};
    assert_int_equal(hg_send(r->world, ship, &message), HG_DATA_LIMIT);
    assert_int_equal(hg_post(r->world, ship, &message), HG_DATA_LIMIT);
    assert_int_equal(hg_broadcast_tree(r->world, ship, &message), HG_DATA_LIMIT);
    assert_int_equal(hg_broadcast_group(r->world, 0, &message), HG_DATA_LIMIT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        recorded_test(a_message_is_sent_now_with_its_sender_and_payload),
        recorded_test(a_message_that_is_not_understood_is_dropped),
        recorded_test(only_a_shown_entity_gets_messages),
        recorded_test(a_handler_can_be_replaced_and_can_reply),
        recorded_test(posted_messages_are_copied_and_arrive_in_order_with_those_posted_meanwhile),
        recorded_test(a_delayed_message_waits_its_ticks),
        recorded_test(a_broadcast_covers_a_subtree_parents_first),
        recorded_test(a_broadcast_covers_a_group_in_show_order_and_skips_what_it_hides),
        recorded_test(the_delivery_budget_ends_a_frame_and_loses_nothing),
        recorded_test(handlers_nest_only_to_the_send_depth),
        recorded_test(a_large_payload_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

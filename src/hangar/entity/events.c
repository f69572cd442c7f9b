/* Subscriptions, and delivering events to them. */
#include "callbacks.h"

#include "systems.h"

/* One that has ended keeps its place, with id zero, until no delivery is walking the list. */
typedef struct hg_listener {
    hg_subscription id;
    hg_subscriber subscriber;
    const hg_system_record *system;
} hg_listener;

static uint64_t bit_of_event(uint32_t event)
{
    return UINT64_C(1) << (event % 64);
}

static void tidy(hg_world *world)
{
    if (world->deliveries != 0 || !world->has_ended_listeners) {
        return;
    }
    size_t kept = 0;
    world->heard = 0;
    for (size_t i = 0; i < world->listener_count; i++) {
        if (world->listeners[i].id) {
            world->heard |= bit_of_event(world->listeners[i].subscriber.event);
            world->listeners[kept++] = world->listeners[i];
        }
    }
    world->listener_count = kept;
    world->has_ended_listeners = false;
}

hg_subscription hg_subscribe(hg_world *world, const hg_subscriber *subscriber)
{
    if (!subscriber->event || !subscriber->hear) {
        return hg_refuse(world, HG_INVALID_ARGUMENT);
    }
    const hg_system_record *system =
        subscriber->system ? hg_system_record_find(world, subscriber->system) : NULL;
    if (subscriber->system && !system) {
        return hg_refuse(world, HG_NOT_FOUND);
    }
    hg_listener *listeners =
        hg_grow(&world->desc.allocator, world->listeners, &world->listener_capacity,
                world->listener_count + 1, sizeof *listeners);
    if (!listeners) {
        return hg_refuse(world, HG_OUT_OF_MEMORY);
    }
    world->listeners = listeners;
    listeners[world->listener_count++] =
        (hg_listener){++world->last_subscription, *subscriber, system};
    world->heard |= bit_of_event(subscriber->event);
    return world->last_subscription;
}

static void end_listener(hg_world *world, hg_listener *listener)
{
    listener->id = 0;
    world->has_ended_listeners = true;
}

hg_result hg_unsubscribe(hg_world *world, hg_subscription subscription)
{
    for (size_t i = 0; subscription && i < world->listener_count; i++) {
        if (world->listeners[i].id == subscription) {
            end_listener(world, &world->listeners[i]);
            tidy(world);
            return HG_OK;
        }
    }
    return HG_NOT_FOUND;
}

void hg_events_forget_system(hg_world *world, const hg_system_record *system)
{
    for (size_t i = 0; i < world->listener_count; i++) {
        if (world->listeners[i].system == system) {
            end_listener(world, &world->listeners[i]);
        }
    }
    tidy(world);
}

static bool listens_to(const hg_listener *listener, uint32_t event)
{
    return listener->id && listener->subscriber.event == event;
}

bool hg_has_listener(const hg_world *world, uint32_t event)
{
    for (size_t i = 0; hg_may_be_heard(world, event) && i < world->listener_count; i++) {
        if (listens_to(&world->listeners[i], event)) {
            return true;
        }
    }
    return false;
}

static void deliver(hg_world *world, const hg_event *event)
{
    world->deliveries++;
    for (size_t i = 0, count = world->listener_count; i < count; i++) {
        const hg_listener *listener = &world->listeners[i];
        if (listens_to(listener, event->event)) {
            listener->subscriber.hear(world, event, listener->subscriber.user);
        }
    }
    world->deliveries--;
    tidy(world);
}

void hg_announce_event(hg_world *world, const hg_slot *slot, hg_event event)
{
    const hg_type_record *type = hg_type_of(world, slot);
    event.entity = slot->handle;
    event.type = type->id;
    event.group = type->desc.group;
    deliver(world, &event);
}

hg_result hg_emit(hg_world *world, uint32_t event, hg_entity entity, hg_data data)
{
    if (event < HG_FIRST_EVENT) {
        return HG_INVALID_ARGUMENT;
    }
    if (data.size > HG_DATA_MOST) {
        return HG_DATA_LIMIT;
    }
    if (world->sends >= world->desc.send_depth) {
        return HG_MESSAGE_LIMIT;
    }
    if (hg_may_be_heard(world, event)) {
        world->sends++;
        deliver(world, &(hg_event){.event = event, .entity = entity, .data = data});
        world->sends--;
    }
    return HG_OK;
}

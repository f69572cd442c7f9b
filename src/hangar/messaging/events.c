/* Subscriptions, and delivering events to them. */
#include "messaging.h"

/* One that has ended keeps its place, for event zero, until no delivery is walking the list. */
typedef struct hg_listener {
    hg_subscription id;
    hg_subscriber subscriber;
    const hg_system_desc *system;
} hg_listener;

static void tidy(hg_messaging *own)
{
    if (own->deliveries != 0 || !own->has_ended_listeners) {
        return;
    }
    size_t kept = 0;
    for (size_t i = 0; i < own->listener_count; i++) {
        if (own->listeners[i].id) {
            own->listeners[kept++] = own->listeners[i];
        }
    }
    own->listener_count = kept;
    own->has_ended_listeners = false;
}

hg_subscription hg_subscribe(hg_world *world, const hg_subscriber *subscriber)
{
    if (!subscriber->event || !subscriber->hear) {
        return hg_refuse_call(world, HG_INVALID_ARGUMENT, __func__, subscriber->system);
    }
    const hg_system_desc *system =
        subscriber->system ? hg_system_describe(world, subscriber->system) : NULL;
    if (subscriber->system && !system) {
        return hg_refuse_call(world, HG_NOT_FOUND, __func__, subscriber->system);
    }
    hg_messaging *own = world->upper.messaging;
    hg_listener *listeners =
        hg_grow(&world->desc.allocator, own->listeners, &own->listener_capacity,
                own->listener_count + 1, sizeof *listeners);
    if (!listeners) {
        return hg_refuse_call(world, HG_OUT_OF_MEMORY, __func__, subscriber->system);
    }
    own->listeners = listeners;
    listeners[own->listener_count++] = (hg_listener){++own->last_subscription, *subscriber, system};
    if (subscriber->event < HG_FIRST_EVENT) {
        world->upper.subscribers[subscriber->event]++;
    }
    return own->last_subscription;
}

static void end_listener(hg_world *world, hg_listener *listener)
{
    if (listener->subscriber.event < HG_FIRST_EVENT) {
        world->upper.subscribers[listener->subscriber.event]--;
    }
    *listener = (hg_listener){0};
    world->upper.messaging->has_ended_listeners = true;
}

hg_result hg_unsubscribe(hg_world *world, hg_subscription subscription)
{
    hg_messaging *own = world->upper.messaging;
    for (size_t i = 0; subscription && i < own->listener_count; i++) {
        if (own->listeners[i].id == subscription) {
            end_listener(world, &own->listeners[i]);
            tidy(own);
            return HG_OK;
        }
    }
    return HG_NOT_FOUND;
}

void hg_events_forget_system(hg_world *world, const hg_system_desc *system)
{
    hg_messaging *own = world->upper.messaging;
    for (size_t i = 0; i < own->listener_count; i++) {
        if (own->listeners[i].system == system) {
            end_listener(world, &own->listeners[i]);
        }
    }
    tidy(own);
}

bool hg_has_listener(const hg_world *world, uint32_t event)
{
    const hg_messaging *own = world->upper.messaging;
    for (size_t i = 0; i < own->listener_count; i++) {
        if (own->listeners[i].subscriber.event == event) {
            return true;
        }
    }
    return false;
}

static inline void deliver(hg_world *world, const hg_event *event)
{
    hg_messaging *own = world->upper.messaging;
    own->deliveries++;
    for (size_t i = 0, count = own->listener_count; i < count; i++) {
        const hg_subscriber *subscriber = &own->listeners[i].subscriber;
        if (subscriber->event == event->event) {
            subscriber->hear(world, event, subscriber->user);
        }
    }
    own->deliveries--;
    tidy(own);
}

void hg_events_announce(hg_world *world, const hg_instance *instance, hg_event *event)
{
    event->entity = instance->entity;
    event->type = instance->type;
    event->group = hg_type_of(world, instance)->desc.group;
    deliver(world, event);
}

hg_result hg_emit(hg_world *world, uint32_t event, hg_entity entity, hg_data data)
{
    hg_messaging *own = world->upper.messaging;
    if (event < HG_FIRST_EVENT) {
        return hg_log_refusal(world, HG_INVALID_ARGUMENT, __func__, NULL);
    }
    if (data.size > HG_DATA_MOST) {
        return hg_log_refusal(world, HG_DATA_LIMIT, __func__, NULL);
    }
    if (own->sends >= world->desc.send_depth) {
        return hg_log_refusal(world, HG_MESSAGE_LIMIT, __func__, NULL);
    }
    own->sends++;
    deliver(world, &(hg_event){.event = event, .entity = entity, .data = data});
    own->sends--;
    return HG_OK;
}

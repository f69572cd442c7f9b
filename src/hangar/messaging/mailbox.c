/* Posted messages and events. They wait in one heap, by the tick when each is due and then by the
 * order of posting. */
#include "messaging.h"

#include "hangar/storage/extras.h"

#include <hangar/message.h>

typedef struct posted {
    uint64_t due, number;
    bool is_event;
    uint32_t type;
    hg_entity to, from;
    hg_data_copy data;
} posted;

static int by_urgency(const void *left, const void *right)
{
    const posted *a = left;
    const posted *b = right;
    return (a->due != b->due ? a->due > b->due : a->number > b->number) ? -1 : 1;
}

static hg_result post(hg_world *world, posted item, hg_data data)
{
    if (data.size > HG_DATA_MOST) {
        return hg_log_refusal(world, HG_DATA_LIMIT, "hg_post", NULL);
    }
    hg_messaging *own = world->upper.messaging;
    posted *items = hg_grow(&world->desc.allocator, own->mailbox.items, &own->mailbox_capacity,
                            own->mailbox.count + 1, sizeof *items);
    if (!items) {
        return hg_log_refusal(world, HG_OUT_OF_MEMORY, "hg_post", NULL);
    }
    own->mailbox = (hg_heap){items, own->mailbox.count, sizeof *items, by_urgency};
    item.number = own->posts++;
    hg_data_keep(&item.data, data);
    hg_heap_push(&own->mailbox, &item);
    return HG_OK;
}

hg_result hg_post_after(hg_world *world, hg_entity to, const hg_message *message, uint32_t ticks)
{
    hg_result result = hg_check_alive(hg_instance_of(world, to));
    posted item = {
        .due = world->tick + ticks, .type = message->type, .to = to, .from = message->from};
    return result == HG_OK ? post(world, item, message->data) : result;
}

hg_result hg_post(hg_world *world, hg_entity to, const hg_message *message)
{
    return hg_post_after(world, to, message, 0);
}

hg_result hg_post_event(hg_world *world, uint32_t event, hg_entity entity, hg_data data)
{
    if (event < HG_FIRST_EVENT) {
        return hg_log_refusal(world, HG_INVALID_ARGUMENT, __func__, NULL);
    }
    if (!hg_has_listener(world, event)) {
        return data.size > HG_DATA_MOST ? hg_log_refusal(world, HG_DATA_LIMIT, __func__, NULL)
                                        : HG_OK;
    }
    return post(
        world, (posted){.due = world->tick, .is_event = true, .type = event, .from = entity}, data);
}

hg_result hg_mailbox_deliver(hg_world *world)
{
    hg_heap *mailbox = &world->upper.messaging->mailbox;
    for (uint32_t delivered = 0;
         mailbox->count != 0 && ((const posted *)mailbox->items)->due <= world->tick; delivered++) {
        if (delivered == world->desc.delivery_budget) {
            return hg_log_refusal(world, HG_MESSAGE_LIMIT, "hg_world_step", NULL);
        }
        posted item = *(const posted *)hg_heap_pop(mailbox);
        hg_data data = hg_data_of(&item.data);
        if (item.is_event) {
            hg_emit(world, item.type, item.from, data);
        } else if (hg_check_shown(hg_instance_of(world, item.to)) == HG_OK) {
            hg_send(world, item.to,
                    &(hg_message){.type = item.type, .from = item.from, .data = data});
        }
    }
    return HG_OK;
}

/* Sending messages now. Those that wait are in mailbox.c. */
#include "messaging.h"

#include "hangar/entity/callbacks.h"
#include "hangar/storage/extras.h"
#include "hangar/storage/handle_list.h"
#include "hangar/storage/nodes.h"

#include <hangar/message.h>

#include <string.h>

/* `receiver` is what checking the receiver gave. */
static hg_result check_message(const hg_world *world, const hg_message *message, hg_result receiver)
{
    if (receiver != HG_OK) {
        return receiver;
    }
    if (message->data.size > HG_DATA_MOST) {
        return HG_DATA_LIMIT;
    }
    /* Two entities that answer each other for ever would otherwise overflow the stack. */
    return world->upper.messaging->sends >= world->desc.send_depth ? HG_MESSAGE_LIMIT : HG_OK;
}

hg_result hg_send(hg_world *world, hg_entity to, const hg_message *message)
{
    const hg_instance *instance = hg_instance_of(world, to);
    hg_result result = check_message(world, message, hg_check_shown(instance));
    if (result != HG_OK) {
        return hg_log_refusal(world, result, __func__,
                              instance ? hg_type_of(world, instance)->desc.name : NULL);
    }
    const hg_extras *extras = hg_extras_of(instance);
    hg_handler handler =
        extras && extras->handler ? extras->handler : hg_type_of(world, instance)->logic.on_message;
    if (!handler) {
        return HG_UNHANDLED;
    }
    hg_call call = hg_call_for(world, instance, message->from, message->data);
    world->upper.messaging->sends++;
    bool understood = handler(&call, message);
    world->upper.messaging->sends--;
    return understood ? HG_OK : HG_UNHANDLED;
}

bool hg_reply(const hg_message *message, hg_data answer)
{
    if (!message->reply || message->reply_size != answer.size) {
        return false;
    }
    memcpy(message->reply, answer.bytes, answer.size);
    return true;
}

hg_result hg_broadcast_tree(hg_world *world, hg_entity top, const hg_message *message)
{
    const hg_instance *instance = hg_instance_of(world, top);
    hg_result result = check_message(world, message, hg_check_alive(instance));
    if (result != HG_OK) {
        return hg_log_refusal(world, result, __func__, NULL);
    }
    /* Listed first, since handlers may rearrange the tree. */
    hg_storage *storage = &world->storage;
    size_t first = storage->list_count;
    bool has_all = hg_handle_list_push(storage, top);
    const hg_node *root = hg_node_of(instance);
    for (const hg_node *node = root; has_all && node && (node = hg_node_follow(root, node));) {
        has_all = hg_handle_list_push(storage, node->instance->entity);
    }
    for (size_t i = first, end = storage->list_count; has_all && i < end; i++) {
        if (hg_check_shown(hg_instance_of(world, storage->list[i])) == HG_OK) {
            hg_send(world, storage->list[i], message);
        }
    }
    storage->list_count = first;
    return has_all ? HG_OK : hg_log_refusal(world, HG_OUT_OF_MEMORY, __func__, NULL);
}

static void send_to(hg_world *world, hg_entity entity, void *message)
{
    hg_send(world, entity, message);
}

hg_result hg_broadcast_group(hg_world *world, hg_group group, const hg_message *message)
{
    hg_message copy = *message;
    hg_result result = check_message(world, message, HG_OK);
    return result == HG_OK ? hg_query_each(world, &(hg_filter){.group = group}, send_to, &copy)
                           : hg_log_refusal(world, result, __func__, NULL);
}

hg_result hg_set_handler(hg_world *world, hg_entity entity, hg_handler handler)
{
    hg_instance *instance = hg_instance_of(world, entity);
    hg_result result = hg_check_alive(instance);
    if (result != HG_OK) {
        return result;
    }
    hg_extras *extras = hg_extras_reserve(&world->storage, instance);
    if (!extras) {
        return hg_log_refusal(world, HG_OUT_OF_MEMORY, __func__, NULL);
    }
    extras->handler = handler;
    return HG_OK;
}

/* Posted messages and events. They wait in one binary heap, ordered by the tick when each is due
 * and then by the order of posting. */
#include "mailbox.h"

#include "callbacks.h"
#include "nodes.h"

#include <hangar/message.h>

#include <string.h>

typedef struct hg_letter {
    uint64_t due, number;
    bool is_event;
    uint32_t type;
    hg_entity to, from;
    hg_parcel parcel;
} hg_letter;

static bool is_before(const hg_letter *a, const hg_letter *b)
{
    return a->due != b->due ? a->due < b->due : a->number < b->number;
}

static hg_result push(hg_world *world, hg_letter letter, hg_data data)
{
    if (data.size > HG_DATA_MOST) {
        return HG_DATA_LIMIT;
    }
    hg_letter *heap = hg_grow(&world->desc.allocator, world->letters, &world->letter_capacity,
                              world->letter_count + 1, sizeof *heap);
    if (!heap) {
        return HG_OUT_OF_MEMORY;
    }
    world->letters = heap;
    letter.number = world->letters_posted++;
    letter.parcel.size = data.size;
    if (data.size != 0) {
        memcpy(letter.parcel.bytes, data.bytes, data.size);
    }
    size_t place = world->letter_count++;
    for (; place > 0 && is_before(&letter, &heap[(place - 1) / 2]); place = (place - 1) / 2) {
        heap[place] = heap[(place - 1) / 2];
    }
    heap[place] = letter;
    return HG_OK;
}

static hg_letter pop(hg_world *world)
{
    hg_letter *heap = world->letters;
    hg_letter first = heap[0];
    const hg_letter *last = &heap[--world->letter_count];
    size_t place = 0;
    for (size_t child = 1; child < world->letter_count; child = 2 * place + 1) {
        if (child + 1 < world->letter_count && is_before(&heap[child + 1], &heap[child])) {
            child++;
        }
        if (!is_before(&heap[child], last)) {
            break;
        }
        heap[place] = heap[child];
        place = child;
    }
    memmove(&heap[place], last, sizeof *last);
    return first;
}

hg_result hg_post_after(hg_world *world, hg_entity to, const hg_message *message, uint32_t ticks)
{
    hg_result result = hg_check_alive(hg_slot_find(world, to));
    hg_letter letter = {
        .due = world->tick + ticks, .type = message->type, .to = to, .from = message->from};
    return result == HG_OK ? push(world, letter, message->data) : result;
}

hg_result hg_post(hg_world *world, hg_entity to, const hg_message *message)
{
    return hg_post_after(world, to, message, 0);
}

hg_result hg_post_event(hg_world *world, uint32_t event, hg_entity entity, hg_data data)
{
    if (event < HG_FIRST_EVENT) {
        return HG_INVALID_ARGUMENT;
    }
    if (!hg_has_listener(world, event)) {
        return data.size > HG_DATA_MOST ? HG_DATA_LIMIT : HG_OK;
    }
    return push(world,
                (hg_letter){.due = world->tick, .is_event = true, .type = event, .from = entity},
                data);
}

hg_result hg_mailbox_deliver(hg_world *world)
{
    for (uint32_t delivered = 0; world->letter_count != 0 && world->letters[0].due <= world->tick;
         delivered++) {
        if (delivered == world->desc.delivery_budget) {
            return HG_MESSAGE_LIMIT;
        }
        hg_letter letter = pop(world);
        hg_data data = letter.parcel.size ? hg_parcel_data(&letter.parcel) : HG_NO_DATA;
        if (letter.is_event) {
            hg_emit(world, letter.type, letter.from, data);
        } else {
            hg_send(world, letter.to,
                    &(hg_message){.type = letter.type, .from = letter.from, .data = data});
        }
    }
    return HG_OK;
}

#include "nodes.h"

#include <string.h>

hg_extras *hg_extras_reserve(hg_world *world, hg_slot *slot)
{
    hg_node *node = hg_node_reserve(world, slot);
    if (node && !node->extras) {
        node->extras = hg_stock_take(&world->extras, &world->desc.allocator);
        if (node->extras) {
            *node->extras = (hg_extras){0};
        }
    }
    return node ? node->extras : NULL;
}

const hg_extras *hg_extras_of(const hg_slot *slot)
{
    static const hg_extras none;
    return slot->node && slot->node->extras ? slot->node->extras : &none;
}

void hg_node_free(hg_world *world, hg_slot *slot)
{
    if (!slot->node) {
        return;
    }
    hg_extras *extras = slot->node->extras;
    if (extras) {
        hg_stock_give_back(&world->parcels, extras->name);
        hg_stock_give_back(&world->parcels, extras->show_data);
        hg_stock_give_back(&world->parcels, extras->attach_data);
        hg_stock_give_back(&world->parcels, extras->hide_data);
        hg_stock_give_back(&world->extras, extras);
    }
    hg_stock_give_back(&world->nodes, slot->node);
    slot->node = NULL;
}

hg_result hg_parcel_set(hg_world *world, hg_parcel **parcel, hg_data data)
{
    if (data.size > HG_DATA_MOST) {
        return HG_DATA_LIMIT;
    }
    hg_parcel *copy = NULL;
    if (data.size != 0) {
        copy = hg_stock_take(&world->parcels, &world->desc.allocator);
        if (!copy) {
            return HG_OUT_OF_MEMORY;
        }
        memcpy(copy->bytes, data.bytes, data.size);
        copy->size = data.size;
    }
    hg_stock_give_back(&world->parcels, *parcel);
    *parcel = copy;
    return HG_OK;
}

hg_result hg_slot_set_name(hg_world *world, hg_slot *slot, const char *name)
{
    hg_extras *extras = hg_extras_reserve(world, slot);
    hg_data text = {name, name ? strlen(name) + 1 : 0};
    return extras ? hg_parcel_set(world, &extras->name, text) : HG_OUT_OF_MEMORY;
}

#include "nodes.h"

#include "columns.h"

#include <string.h>

void hg_node_find_components(const hg_world *world, hg_node *node)
{
    const hg_block *block = hg_block_of(world, node->slot);
    size_t row = hg_row_of(block, node->slot);
    node->position = hg_row_get(world, block, row, HG_POSITION);
    node->rotation = hg_row_get(world, block, row, HG_ROTATION);
    node->scale = hg_row_get(world, block, row, HG_SCALE);
}

hg_node *hg_node_reserve(hg_world *world, hg_slot *slot)
{
    if (!slot->node) {
        slot->node = hg_stock_take(&world->nodes, &world->desc.allocator);
        if (slot->node) {
            *slot->node = (hg_node){.slot = slot};
            hg_node_find_components(world, slot->node);
        }
    }
    return slot->node;
}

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

static void insert(hg_node *list, hg_node *node, hg_node *before)
{
    node->next = before;
    node->previous = before ? before->previous : list->last_child;
    *(node->previous ? &node->previous->next : &list->first_child) = node;
    *(before ? &before->previous : &list->last_child) = node;
    list->child_count++;
}

static void take_out(hg_node *list, hg_node *node)
{
    *(node->previous ? &node->previous->next : &list->first_child) = node->next;
    *(node->next ? &node->next->previous : &list->last_child) = node->previous;
    node->previous = node->next = NULL;
    list->child_count--;
}

void hg_node_link(hg_world *world, hg_node *child, hg_node *parent, hg_node *before)
{
    if (child->first_child) {
        take_out(&world->forest, child);
    }
    if (!parent->parent && !parent->first_child) {
        insert(&world->forest, parent, NULL);
    }
    insert(parent, child, before);
    child->parent = parent;
    child->link = HG_LINK_PENDING;
}

void hg_node_unlink(hg_world *world, hg_node *child)
{
    hg_node *parent = child->parent;
    take_out(parent, child);
    parent->cancelled_children -= child->slot->state == HG_STATE_STALE;
    if (!parent->parent && !parent->first_child) {
        take_out(&world->forest, parent);
    }
    if (child->first_child) {
        insert(&world->forest, child, NULL);
    }
    child->parent = NULL;
    child->link = HG_LINK_NONE;
    child->waits_for_parent = false;
    child->detaches++;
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

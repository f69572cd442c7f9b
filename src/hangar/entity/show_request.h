/* What a show asks for: checking it, and filling a free slot from it. Nothing here runs a callback.
 * It is inline because only entity_manager.c uses it, once for every show. */
#ifndef HANGAR_ENTITY_SHOW_REQUEST_H
#define HANGAR_ENTITY_SHOW_REQUEST_H

#include "attachment.h"
#include "columns.h"
#include "nodes.h"

/* `parent` is the slot of desc->parent, as found. */
static inline hg_result hg_check_show(const hg_world *world, const hg_type_record *type,
                                      const hg_show_desc *desc, const hg_slot *parent)
{
    if (world->is_shutting_down) {
        return HG_BUSY;
    }
    if (world->entity_count >= world->desc.entity_limit) {
        return HG_ENTITY_LIMIT;
    }
    if (desc->data.size > HG_DATA_MOST) {
        return HG_DATA_LIMIT;
    }
    if (!hg_entity_is_none(desc->like)) {
        const hg_slot *like = hg_slot_find(world, desc->like);
        if (!like) {
            return HG_STALE;
        }
        if (hg_type_of(world, like) != type) {
            return HG_INVALID_ARGUMENT;
        }
    }
    if (hg_entity_is_none(desc->parent)) {
        return desc->point ? HG_UNKNOWN_POINT : HG_OK;
    }
    return hg_check_parent(world, NULL, parent, desc->point);
}

/* Whether a show gives nothing but values, and would pass that check. */
static inline bool hg_is_simple_show(const hg_world *world, const hg_show_desc *desc)
{
    uintptr_t more = (desc->parent.generation | desc->like.generation) | (uintptr_t)desc->point |
                     (uintptr_t)desc->name | desc->data.size;
    return HG_OFTEN(more == 0 && !world->is_shutting_down &&
                    world->entity_count < world->desc.entity_limit);
}

/* Gives the slot its components, its name, and what it needs to be a child of `parent`. */
static inline hg_result hg_prepare_show(hg_world *world, hg_slot *slot, const hg_show_desc *desc,
                                        hg_slot *parent)
{
    hg_result result = hg_row_fill(world, slot, desc->like, desc->values);
    if (result == HG_OK && desc->name) {
        result = hg_slot_set_name(world, slot, desc->name);
    }
    if (result == HG_OK && parent && !hg_link_reserve(world, slot, parent)) {
        result = HG_OUT_OF_MEMORY;
    }
    return result;
}

#endif

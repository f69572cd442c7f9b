/* From handles to slots, and from slots to their rows. */
#ifndef HANGAR_ENTITY_STORAGE_H
#define HANGAR_ENTITY_STORAGE_H

#include "records.h"

#define HG_NO_ENTITY ((hg_entity){0, 0})
#define HG_NO_DATA ((hg_data){NULL, 0})

static inline hg_page *hg_page_of(const hg_world *world, const hg_slot *slot)
{
    return &world->pages[slot->handle.index / HG_PAGE_ROWS];
}

static inline uint64_t hg_bit_of(const hg_slot *slot)
{
    return UINT64_C(1) << (slot->handle.index % HG_PAGE_ROWS);
}

static inline hg_block *hg_block_of(const hg_world *world, const hg_slot *slot)
{
    return hg_page_of(world, slot)->block;
}

static inline hg_type_record *hg_type_of(const hg_world *world, const hg_slot *slot)
{
    return hg_block_of(world, slot)->type;
}

static inline size_t hg_row_of(const hg_block *block, const hg_slot *slot)
{
    return slot->handle.index - block->first_index;
}

static inline hg_slot *hg_slot_at(const hg_world *world, uint32_t index)
{
    return &world->pages[index / HG_PAGE_ROWS].slots[index % HG_PAGE_ROWS];
}

/* NULL if the handle is stale. */
static inline hg_slot *hg_slot_find(const hg_world *world, hg_entity entity)
{
    if (entity.index / HG_PAGE_ROWS >= world->page_count) {
        return NULL;
    }
    hg_slot *slot = hg_slot_at(world, entity.index);
    bool is_current = slot->handle.generation == entity.generation;
    return is_current && slot->state != HG_STATE_STALE ? slot : NULL;
}

/* HG_OK for a slot, as found, whose entity is loading or shown; otherwise why not. */
static inline hg_result hg_check_alive(const hg_slot *slot)
{
    if (!slot) {
        return HG_STALE;
    }
    return slot->state == HG_STATE_HIDDEN ? HG_ALREADY_HIDDEN : HG_OK;
}

static inline hg_result hg_check_shown(const hg_slot *slot)
{
    return slot && slot->state == HG_STATE_LOADING ? HG_STILL_LOADING : hg_check_alive(slot);
}

static inline hg_type_record *hg_type_record_find(const hg_world *world, hg_type type)
{
    return type >= 1 && type <= world->type_count ? world->types[type] : NULL;
}

static inline hg_group_record *hg_group_record_find(const hg_world *world, hg_group group)
{
    return group >= 1 && group <= world->group_count ? world->groups[group] : NULL;
}

static inline bool hg_kind_exists(const hg_world *world, hg_component kind)
{
    return kind < HG_COMPONENT_KINDS && world->kinds[kind].desc.name;
}

/* Records why a call is about to return zero. */
static inline uint32_t hg_refuse(hg_world *world, hg_result why)
{
    world->error = why;
    return 0;
}

/* The type's next vacant slot, left in its list. NULL when out of memory. */
hg_slot *hg_slot_peek_vacant(hg_world *world, hg_type_record *type);

/* Puts a slot that has no instance back in its type's list. */
void hg_slot_vacate(hg_type_record *type, hg_slot *slot);

/* One more life would wrap the generation round, and revive the slot's oldest handles. */
static inline bool hg_slot_is_worn_out(const hg_slot *slot)
{
    return slot->handle.generation == UINT32_MAX;
}

void hg_storage_destroy(hg_world *world);

#endif

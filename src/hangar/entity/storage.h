/* From handles to slots, and from slots to their rows. */
#ifndef HANGAR_ENTITY_STORAGE_H
#define HANGAR_ENTITY_STORAGE_H

#include "hints.h"
#include "records.h"

#define HG_NO_ENTITY ((hg_entity){0, 0})
#define HG_NO_DATA ((hg_data){NULL, 0})

static inline hg_page *hg_page_at(const hg_world *world, uint32_t index)
{
    return &world->pages[index / HG_PAGE_ROWS];
}

static inline hg_page *hg_page_of(const hg_world *world, const hg_slot *slot)
{
    return hg_page_at(world, slot->handle.index);
}

/* A slot's bit in each of its page's words. */
static inline uint64_t hg_bit_at(uint32_t index)
{
    return UINT64_C(1) << (index % HG_PAGE_ROWS);
}

static inline uint64_t hg_bit_of(const hg_slot *slot)
{
    return hg_bit_at(slot->handle.index);
}

/* The page's entities that take part in this frame. */
static inline uint64_t hg_active_rows(const hg_page *page)
{
    return page->admitted & page->shown;
}

static inline hg_block *hg_block_of(const hg_world *world, const hg_slot *slot)
{
    return hg_page_of(world, slot)->block;
}

/* These two walk all of a world's blocks, and end with NULL. One added meanwhile is reached too. */
static inline hg_block *hg_first_block(const hg_world *world)
{
    return world->page_count != 0 ? world->pages[0].block : NULL;
}

static inline hg_block *hg_next_block(const hg_world *world, const hg_block *block)
{
    size_t page = (block->first_index + block->rows) / HG_PAGE_ROWS;
    return page < world->page_count ? world->pages[page].block : NULL;
}

static inline hg_type_record *hg_type_of(const hg_world *world, const hg_slot *slot)
{
    return hg_page_of(world, slot)->type;
}

static inline hg_slot *hg_slot_at(const hg_world *world, uint32_t index)
{
    return &hg_page_at(world, index)->slots[index % HG_PAGE_ROWS];
}

/* Whether the handle is not stale. */
static inline bool hg_is_current(const hg_world *world, hg_entity entity)
{
    return entity.index / HG_PAGE_ROWS < world->page_count && !hg_entity_is_none(entity) &&
           world->generations[entity.index] == entity.generation;
}

/* NULL if the handle is stale. */
static inline hg_slot *hg_slot_find(const hg_world *world, hg_entity entity)
{
    return HG_OFTEN(hg_is_current(world, entity)) ? hg_slot_at(world, entity.index) : NULL;
}

/* Gives the slot a new handle, which none of its earlier ones can be mistaken for. */
static inline hg_entity hg_slot_begin_life(hg_world *world, hg_slot *slot)
{
    hg_entity entity = {slot->handle.index, slot->handle.generation + 1};
    slot->handle = entity;
    world->generations[entity.index] = entity.generation;
    world->entity_count++;
    return entity;
}

/* Makes the slot's handle stale. */
static inline void hg_slot_end_life(hg_world *world, hg_slot *slot)
{
    slot->state = HG_STATE_STALE;
    world->generations[slot->handle.index] = 0;
    world->entity_count--;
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
    return (size_t)type - 1 < world->type_count ? world->types[type] : NULL;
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

/* A slot that has no instance, or NULL when out of memory. */
hg_slot *hg_slot_take_vacant(hg_world *world, hg_type_record *type);

/* Puts a slot that has no instance back in its type's list. */
void hg_slot_vacate(hg_type_record *type, hg_slot *slot);

/* One more life would wrap the generation round, and revive the slot's oldest handles. */
static inline bool hg_slot_is_worn_out(const hg_slot *slot)
{
    return slot->handle.generation == UINT32_MAX;
}

void hg_storage_destroy(hg_world *world);

#endif

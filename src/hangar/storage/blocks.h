/* Getting memory for instances, and giving it back. All that return bool or a pointer return false
 * or NULL when out of memory. */
#ifndef HANGAR_STORAGE_BLOCKS_H
#define HANGAR_STORAGE_BLOCKS_H

#include "storage.h"

bool hg_storage_init(hg_storage *storage, hg_allocator allocator);
void hg_storage_destroy(hg_storage *storage);

/* Room for an instance of the layout's type. */
hg_instance *hg_storage_take(hg_storage *storage, hg_type_layout *layout);

/* Gives that room back. If its block is left empty, the block's memory goes to the allocator. */
void hg_storage_give_back(hg_storage *storage, hg_instance *instance);

/* Gives a column to all of a type's blocks, present and future: a warm tick must not allocate just
 * because the pool handed out a row from another block. */
bool hg_column_add(hg_storage *storage, hg_type_layout *layout, uint32_t column);

static inline bool hg_column_reserve(hg_storage *storage, const hg_instance *instance,
                                     uint32_t column)
{
    hg_type_layout *layout = instance->block->layout;
    return layout->has_column[column] || hg_column_add(storage, layout, column);
}

/* The set must stay where it is until it is removed. */
bool hg_row_set_add(hg_storage *storage, hg_row_set *set);
void hg_row_set_remove(hg_storage *storage, hg_row_set *set);

#endif

/* hg_storage.list: handles, noted down before a walk whose callbacks may change the world. A walk
 * inside another adds to the end, and puts list_count back when it is done. */
#ifndef HANGAR_STORAGE_HANDLE_LIST_H
#define HANGAR_STORAGE_HANDLE_LIST_H

#include "storage.h"

/* Keeps room for that many more handles, and not much more. The storage asks for one for each row,
 * so that the outermost walk never allocates. False when out of memory. */
bool hg_handle_list_fit(hg_storage *storage, size_t more);

/* False when out of memory. */
static inline bool hg_handle_list_push(hg_storage *storage, hg_entity entity)
{
    if (storage->list_count == storage->list_capacity &&
        !hg_handle_list_fit(storage, storage->rows)) {
        return false;
    }
    storage->list[storage->list_count++] = entity;
    return true;
}

/* Puts the handles from `first` on, none of them stale, in show order. */
void hg_handle_list_sort(hg_storage *storage, size_t first);

#endif

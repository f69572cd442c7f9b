#ifndef HANGAR_CORE_RESIZE_H
#define HANGAR_CORE_RESIZE_H

#include <hangar/allocator.h>

/* As realloc, for exactly `count` items, and new ones are not zeroed. It never frees. */
void *hg_resize(const hg_allocator *allocator, void *memory, size_t count, size_t item_size);

#endif

/* A binary heap in an array of the caller's, with the greatest item first. */
#ifndef HANGAR_CORE_HEAP_H
#define HANGAR_CORE_HEAP_H

#include <stddef.h>

typedef struct hg_heap {
    void *items;
    size_t count, item_size;
    int (*compare)(const void *a, const void *b); /* as for qsort */
} hg_heap;

/* Copies an item in. The array must have room for it. */
void hg_heap_push(hg_heap *heap, const void *item);

/* Takes the greatest item out. It lies just past the heap's end, until the next push. */
void *hg_heap_pop(hg_heap *heap);

#endif

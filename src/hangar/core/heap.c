/* The heap, and the sort that is made of it. */
#include "heap.h"

#include <hangar/sort.h>

#include <stdbool.h>
#include <string.h>

static unsigned char *item_at(const hg_heap *heap, size_t place)
{
    return (unsigned char *)heap->items + place * heap->item_size;
}

static bool is_less(const hg_heap *heap, size_t a, size_t b)
{
    return heap->compare(item_at(heap, a), item_at(heap, b)) < 0;
}

static void swap(const hg_heap *heap, size_t a, size_t b)
{
    unsigned char *left = item_at(heap, a);
    unsigned char *right = item_at(heap, b);
    unsigned char word[8];
    size_t done = 0;
    for (; done + sizeof word <= heap->item_size; done += sizeof word) {
        memcpy(word, left + done, sizeof word);
        memmove(left + done, right + done, sizeof word);
        memcpy(right + done, word, sizeof word);
    }
    for (; done < heap->item_size; done++) {
        word[0] = left[done];
        left[done] = right[done];
        right[done] = word[0];
    }
}

static void sink(const hg_heap *heap, size_t parent)
{
    for (size_t child = 2 * parent + 1; child < heap->count; child = 2 * parent + 1) {
        if (child + 1 < heap->count && is_less(heap, child, child + 1)) {
            child++;
        }
        if (!is_less(heap, parent, child)) {
            return;
        }
        swap(heap, parent, child);
        parent = child;
    }
}

void hg_heap_push(hg_heap *heap, const void *item)
{
    size_t child = heap->count++;
    memcpy(item_at(heap, child), item, heap->item_size);
    for (; child > 0 && is_less(heap, (child - 1) / 2, child); child = (child - 1) / 2) {
        swap(heap, (child - 1) / 2, child);
    }
}

void *hg_heap_pop(hg_heap *heap)
{
    swap(heap, 0, --heap->count);
    sink(heap, 0);
    return item_at(heap, heap->count);
}

void hg_sort(void *items, size_t count, size_t item_size,
             int (*compare)(const void *a, const void *b))
{
    hg_heap heap = {items, count, item_size, compare};
    size_t ordered = 1;
    while (ordered < count && !is_less(&heap, ordered, ordered - 1)) {
        ordered++;
    }
    if (ordered >= count) {
        return;
    }
    for (size_t parent = count / 2; parent-- > 0;) {
        sink(&heap, parent);
    }
    while (heap.count > 1) {
        hg_heap_pop(&heap);
    }
}

#include "resize.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void *hg_resize(const hg_allocator *allocator, void *memory, size_t count, size_t item_size)
{
    if (item_size != 0 && count > SIZE_MAX / item_size) {
        return NULL;
    }
    size_t size = count * item_size;
    if (size == 0) {
        size = 1; /* zero would mean "free" */
    }
    if (allocator && allocator->resize) {
        return allocator->resize(allocator->context, memory, size);
    }
    return realloc(memory, size);
}

void *hg_allocate(const hg_allocator *allocator, size_t count, size_t item_size)
{
    void *memory = hg_resize(allocator, NULL, count, item_size);
    return memory ? memset(memory, 0, count * item_size) : NULL;
}

void hg_free(const hg_allocator *allocator, void *memory)
{
    if (!allocator || !allocator->resize) {
        free(memory);
    } else if (memory) {
        allocator->resize(allocator->context, memory, 0);
    }
}

void *hg_grow(const hg_allocator *allocator, void *items, size_t *capacity, size_t needed,
              size_t item_size)
{
    if (items && needed <= *capacity) {
        return items;
    }
    size_t larger = *capacity < 4 ? 8 : *capacity * 2;
    if (larger < needed) {
        larger = needed;
    }
    unsigned char *grown = hg_resize(allocator, items, larger, item_size);
    if (grown) {
        memset(grown + *capacity * item_size, 0, (larger - *capacity) * item_size);
        *capacity = larger;
    }
    return grown;
}

char *hg_copy_text(const hg_allocator *allocator, const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = hg_allocate(allocator, size, 1);
    return copy ? memcpy(copy, text, size) : NULL;
}

/* Where memory comes from. Whatever takes an allocator copies the struct and makes every
 * allocation through it; a zeroed one means the C library's. (The JSON parser, while tables load,
 * and the C library use malloc for themselves.) `context` must outlive all that was allocated.
 *
 *     static void *resize(void *context, void *memory, size_t size) { ... }
 *     hg_world *world = hg_world_create(&(hg_world_desc){.allocator = {resize, &my_heap}});
 */
#ifndef HANGAR_ALLOCATOR_H
#define HANGAR_ALLOCATOR_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct hg_allocator {
    /* As realloc, with malloc's alignment; size 0 frees. On failure it returns NULL and leaves
     * `memory` alone. */
    void *(*resize)(void *context, void *memory, size_t size);
    void *context;
} hg_allocator;

/* In all of these, a NULL allocator is the C library's, and NULL is returned on failure. */

/* Zeroed room for `count` items. Room for none is still a pointer to free. */
void *hg_allocate(const hg_allocator *allocator, size_t count, size_t item_size);

/* Takes the allocator that gave the memory. Accepts NULL memory. */
void hg_free(const hg_allocator *allocator, void *memory);

/* Makes an array hold at least `needed` items, at least doubling it, and zeroes the new ones.
 * Begin with NULL and a capacity of zero. Returns where it now is. On failure the array and
 * `*capacity` are as they were. */
void *hg_grow(const hg_allocator *allocator, void *items, size_t *capacity, size_t needed,
              size_t item_size);

/* A copy of a string, to give to hg_free. */
char *hg_copy_text(const hg_allocator *allocator, const char *text);

#ifdef __cplusplus
}
#endif

#endif

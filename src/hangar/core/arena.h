/* Many small allocations that are all freed at once. Failure is sticky, so a long job may carry on
 * past a NULL and test `failed` between its steps. */
#ifndef HANGAR_CORE_ARENA_H
#define HANGAR_CORE_ARENA_H

#include <hangar/buffer.h>

#include <stdbool.h>

typedef struct hg_arena {
    hg_allocator allocator;
    size_t limit; /* in bytes; 0 for none */
    size_t used;
    bool failed, over_limit;
    union hg_arena_chunk *chunks;
    char *next; /* the newest chunk's free part */
    size_t room;
} hg_arena;

/* Zeroed, and aligned for pointers, doubles and 64-bit integers. */
void *hg_arena_allocate(hg_arena *arena, size_t count, size_t item_size);

/* A copy of a string, or of its first `size` bytes with a terminator. */
char *hg_arena_copy(hg_arena *arena, const char *text);
char *hg_arena_copy_bytes(hg_arena *arena, const char *text, size_t size);

/* Moves a buffer's text into the arena, and frees the buffer. If that has failed, so does this. */
char *hg_arena_take_text(hg_arena *arena, hg_buffer *text);

/* Returns an array with room for one item after the first `count`: `items` itself, or a larger
 * copy. The array must have been built by this function alone, from a count of zero. */
void *hg_arena_extend(hg_arena *arena, void *items, size_t count, size_t item_size);

void hg_arena_free(hg_arena *arena);

#endif

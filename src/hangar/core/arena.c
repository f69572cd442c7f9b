#include "arena.h"

#include <stdint.h>
#include <string.h>

enum {
    ALIGNMENT = 8,
    CHUNK_SIZE = 64 * 1024
};

typedef union hg_arena_chunk {
    union hg_arena_chunk *older;
    max_align_t alignment;
} chunk;

static char *add_chunk(hg_arena *arena, size_t size)
{
    chunk *added = hg_allocate(&arena->allocator, sizeof *added + size, 1);
    if (!added) {
        arena->failed = true;
        return NULL;
    }
    added->older = arena->chunks;
    arena->chunks = added;
    return (char *)(added + 1);
}

void *hg_arena_allocate(hg_arena *arena, size_t count, size_t item_size)
{
    if (arena->failed || (item_size && count > SIZE_MAX / 2 / item_size)) {
        arena->failed = true;
        return NULL;
    }
    size_t size = (count * item_size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (arena->limit && size > arena->limit - arena->used) {
        arena->failed = arena->over_limit = true;
        return NULL;
    }
    arena->used += size;
    if (size > CHUNK_SIZE / 8) {
        return add_chunk(arena, size);
    }
    if (!arena->next || size > arena->room) {
        size_t room = arena->used < CHUNK_SIZE ? CHUNK_SIZE / 8 : CHUNK_SIZE; /* many stay small */
        arena->next = add_chunk(arena, room);
        if (!arena->next) {
            return NULL;
        }
        arena->room = room;
    }
    arena->next += size;
    arena->room -= size;
    return arena->next - size;
}

char *hg_arena_copy_bytes(hg_arena *arena, const char *text, size_t size)
{
    char *copy = hg_arena_allocate(arena, size + 1, 1);
    return copy ? memcpy(copy, text, size) : NULL;
}

char *hg_arena_copy(hg_arena *arena, const char *text)
{
    return hg_arena_copy_bytes(arena, text, strlen(text));
}

char *hg_arena_take_text(hg_arena *arena, hg_buffer *text)
{
    arena->failed |= text->failed;
    char *copy = hg_arena_copy(arena, hg_buffer_text(text));
    hg_buffer_free(text);
    return copy;
}

void *hg_arena_extend(hg_arena *arena, void *items, size_t count, size_t item_size)
{
    /* The capacity is the next power of two, so it need not be stored. */
    if (count & (count - 1)) {
        return items;
    }
    void *larger = hg_arena_allocate(arena, count ? count * 2 : 1, item_size);
    return larger && count ? memcpy(larger, items, count * item_size) : larger;
}

void hg_arena_free(hg_arena *arena)
{
    while (arena->chunks) {
        chunk *older = arena->chunks->older;
        hg_free(&arena->allocator, arena->chunks);
        arena->chunks = older;
    }
    *arena = (hg_arena){.allocator = arena->allocator, .limit = arena->limit};
}

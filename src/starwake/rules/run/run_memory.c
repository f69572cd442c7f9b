/* Blocks are cut from regions, in a fixed set of sizes, and a freed block waits in a list for the
 * next request of its size. Those lists are kept in the first region, so they are copied too. */
#include "run_memory.h"

#include "page_copy.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if defined(__SANITIZE_ADDRESS__)
#define HAS_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define HAS_SANITIZER
#endif
#endif

#ifdef HAS_SANITIZER
#include <sanitizer/asan_interface.h>
#endif

enum {
    REGION_BYTES = 1 << 20,
    SIZE_CLASSES = 96 /* four for each doubling, from 64 bytes to nearly a gigabyte */
};

/* The label before each block's bytes. */
typedef struct block {
    _Alignas(max_align_t) struct block *next_free;
    uint32_t size; /* as asked for; 0 while it is free */
    uint32_t size_class;
} block;

typedef struct free_lists {
    _Alignas(max_align_t) block *first[SIZE_CLASSES];
} free_lists;

typedef struct region {
    unsigned char *bytes;
    size_t size, used;
} region;

struct run_memory {
    hg_allocator source;
    region *regions;
    size_t region_count, region_capacity;
    size_t copied_bytes;
};

typedef struct region_copy {
    size_t used;
    page_copy **pages;
} region_copy;

struct memory_copy {
    size_t region_count;
    region_copy regions[];
};

/* With its label. */
static size_t bytes_in_class(uint32_t size_class)
{
    return (size_t)(4 + size_class % 4) << (4 + size_class / 4);
}

static size_t pages_for(size_t bytes)
{
    return (bytes + PAGE_BYTES - 1) / PAGE_BYTES;
}

/* ---- AddressSanitizer sees only the regions, unless it is told of the blocks ---- */

static void fence(const void *bytes, size_t size, bool is_closed)
{
#ifdef HAS_SANITIZER
    (is_closed ? __asan_poison_memory_region : __asan_unpoison_memory_region)(bytes, size);
#else
    (void)bytes, (void)size, (void)is_closed;
#endif
}

static void fence_block(const block *label)
{
    fence(label + 1, bytes_in_class(label->size_class) - sizeof *label, true);
    fence(label + 1, label->size, false);
}

static void fence_all(const run_memory *memory, bool is_closed)
{
#ifdef HAS_SANITIZER
    for (size_t i = 0; i < memory->region_count; i++) {
        const region *each = &memory->regions[i];
        fence(each->bytes, each->size, false);
        for (size_t at = i == 0 ? sizeof(free_lists) : 0; is_closed && at < each->used;) {
            const block *label = (const void *)(each->bytes + at);
            fence_block(label);
            at += bytes_in_class(label->size_class);
        }
    }
#else
    (void)memory, (void)is_closed;
#endif
}

/* ---- Allocating ---- */

/* From the first region with room, or else a new one. */
static void *cut(run_memory *memory, size_t size)
{
    size_t i = 0;
    while (i < memory->region_count && memory->regions[i].size - memory->regions[i].used < size) {
        i++;
    }
    if (i == memory->region_count) {
        region *regions = hg_grow(&memory->source, memory->regions, &memory->region_capacity, i + 1,
                                  sizeof *regions);
        if (!regions) {
            return NULL;
        }
        memory->regions = regions;
        size_t pages = pages_for(size > REGION_BYTES ? size : REGION_BYTES);
        regions[i] =
            (region){hg_allocate(&memory->source, pages, PAGE_BYTES), pages * PAGE_BYTES, 0};
        if (!regions[i].bytes) {
            return NULL;
        }
        memory->region_count++;
    }
    region *found = &memory->regions[i];
    found->used += size;
    return found->bytes + found->used - size;
}

static block **free_list(const run_memory *memory, uint32_t size_class)
{
    return &((free_lists *)(void *)memory->regions[0].bytes)->first[size_class];
}

static block *take_block(run_memory *memory, size_t size)
{
    uint32_t size_class = 0;
    while (size_class < SIZE_CLASSES && bytes_in_class(size_class) - sizeof(block) < size) {
        size_class++;
    }
    if (size_class == SIZE_CLASSES) {
        return NULL;
    }
    block *label = *free_list(memory, size_class);
    if (label) {
        *free_list(memory, size_class) = label->next_free;
    } else {
        label = cut(memory, bytes_in_class(size_class));
    }
    if (label) {
        *label = (block){.size = (uint32_t)size, .size_class = size_class};
        fence_block(label);
    }
    return label;
}

static void *resize(void *context, void *bytes, size_t size)
{
    run_memory *memory = context;
    block *old = bytes ? (block *)bytes - 1 : NULL;
    block *fresh = size > 0 ? take_block(memory, size) : NULL;
    if (old && fresh) {
        memcpy(fresh + 1, bytes, size < old->size ? size : old->size);
    }
    if (old && (fresh || size == 0)) {
        memset(bytes, 0, old->size); /* so that it costs a copy nothing */
        old->size = 0;
        old->next_free = *free_list(memory, old->size_class);
        *free_list(memory, old->size_class) = old;
        fence_block(old);
    }
    return fresh ? fresh + 1 : NULL;
}

run_memory *run_memory_create(const hg_allocator *source)
{
    run_memory *memory = hg_allocate(source, 1, sizeof *memory);
    if (!memory) {
        return NULL;
    }
    memory->source = *source;
    if (!cut(memory, sizeof(free_lists))) {
        run_memory_destroy(memory);
        return NULL;
    }
    return memory;
}

void run_memory_destroy(run_memory *memory)
{
    if (memory) {
        hg_allocator source = memory->source;
        fence_all(memory, false);
        for (size_t i = 0; i < memory->region_count; i++) {
            hg_free(&source, memory->regions[i].bytes);
        }
        hg_free(&source, memory->regions);
        hg_free(&source, memory);
    }
}

hg_allocator run_memory_allocator(run_memory *memory)
{
    return (hg_allocator){resize, memory};
}

/* ---- Copying ---- */

static bool copy_region(run_memory *memory, const region *from, region_copy similar,
                        region_copy *to)
{
    size_t count = pages_for(from->used);
    to->pages = hg_allocate(NULL, count, sizeof(page_copy *));
    if (!to->pages) {
        return false;
    }
    to->used = from->used;
    memory->copied_bytes += count * sizeof(page_copy *);
    for (size_t i = 0; i < count; i++) {
        page_copy *earlier = i < pages_for(similar.used) ? similar.pages[i] : NULL;
        if (!page_copy_make(&to->pages[i], from->bytes + i * PAGE_BYTES, earlier,
                            &memory->copied_bytes)) {
            return false;
        }
    }
    return true;
}

/* A region that was added after the copy was made counts as empty. */
static region_copy region_in(const memory_copy *copy, size_t index)
{
    return copy && index < copy->region_count ? copy->regions[index] : (region_copy){0};
}

memory_copy *run_memory_copy(run_memory *memory, const memory_copy *similar)
{
    size_t count = memory->region_count;
    memory_copy *copy = hg_allocate(NULL, 1, sizeof *copy + count * sizeof(region_copy));
    if (!copy) {
        return NULL;
    }
    copy->region_count = count;
    bool is_whole = true;
    fence_all(memory, false);
    for (size_t i = 0; is_whole && i < count; i++) {
        is_whole =
            copy_region(memory, &memory->regions[i], region_in(similar, i), &copy->regions[i]);
    }
    fence_all(memory, true);
    if (!is_whole) {
        run_memory_free_copy(memory, copy);
        return NULL;
    }
    return copy;
}

void run_memory_put_back(run_memory *memory, const memory_copy *copy)
{
    fence_all(memory, false);
    for (size_t i = 0; i < memory->region_count; i++) {
        region_copy from = region_in(copy, i);
        memory->regions[i].used = from.used;
        for (size_t number = 0; number < pages_for(from.used); number++) {
            page_copy_put_back(from.pages[number], memory->regions[i].bytes + number * PAGE_BYTES);
        }
    }
    fence_all(memory, true);
}

void run_memory_free_copy(run_memory *memory, memory_copy *copy)
{
    for (size_t i = 0; copy && i < copy->region_count; i++) {
        region_copy *each = &copy->regions[i];
        for (size_t number = 0; number < pages_for(each->used); number++) {
            page_copy_release(each->pages[number], &memory->copied_bytes);
        }
        hg_free(NULL, (void *)each->pages);
        memory->copied_bytes -= pages_for(each->used) * sizeof(page_copy *);
    }
    hg_free(NULL, copy);
}

size_t run_memory_copied_bytes(const run_memory *memory)
{
    return memory->copied_bytes;
}

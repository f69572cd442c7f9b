#include "page_copy.h"

#include <hangar/allocator.h>

#include <stdint.h>
#include <string.h>

enum {
    PAGE_WORDS = PAGE_BYTES / sizeof(uint32_t),
    MAX_CHANGES = PAGE_WORDS / 2, /* with more, a whole copy is the better start for the next */
    HEAP_OVERHEAD = 16            /* about what malloc adds to each */
};

struct page_copy {
    page_copy *base; /* the whole copy that this one changes; NULL for zeros */
    uint32_t users;
    uint32_t count;   /* PAGE_WORDS if it is whole */
    uint32_t words[]; /* unless it is whole, they are followed by a byte for each: its place */
};

static size_t size_for(size_t count)
{
    return sizeof(page_copy) + (count == PAGE_WORDS ? PAGE_BYTES : count * (sizeof(uint32_t) + 1));
}

static page_copy *share(page_copy *copy)
{
    if (copy) {
        copy->users++;
    }
    return copy;
}

void page_copy_put_back(const page_copy *copy, void *page)
{
    bool is_whole = copy && copy->count == PAGE_WORDS;
    const page_copy *whole = is_whole || !copy ? copy : copy->base;
    if (whole) {
        memcpy(page, whole->words, PAGE_BYTES);
    } else {
        memset(page, 0, PAGE_BYTES);
    }
    for (size_t i = 0; copy && !is_whole && i < copy->count; i++) {
        size_t place = ((const uint8_t *)(copy->words + copy->count))[i];
        memcpy((uint32_t *)page + place, &copy->words[i], sizeof(uint32_t));
    }
}

/* Returns how many places it wrote. */
static size_t find_changes(const uint32_t *words, const page_copy *base, uint8_t *places)
{
    size_t count = 0;
    for (size_t i = 0; i < PAGE_WORDS; i++) {
        places[count] = (uint8_t)i;
        count += words[i] != (base ? base->words[i] : 0);
    }
    return count;
}

bool page_copy_make(page_copy **copy, const void *page, page_copy *similar, size_t *total)
{
    uint32_t words[PAGE_WORDS];
    page_copy_put_back(similar, words);
    if (memcmp(words, page, PAGE_BYTES) == 0) {
        *copy = share(similar);
        return true;
    }
    memcpy(words, page, PAGE_BYTES);
    page_copy *base = similar && similar->count < PAGE_WORDS ? similar->base : similar;
    uint8_t places[PAGE_WORDS];
    size_t filled = find_changes(words, NULL, places);
    if (base && find_changes(words, base, (uint8_t[PAGE_WORDS]){0}) >= filled) {
        base = NULL;
    }
    size_t count = base ? find_changes(words, base, places) : filled;
    count = count > (base ? MAX_CHANGES : MAX_CHANGES / 4) ? PAGE_WORDS : count;
    page_copy *fresh = *copy = hg_allocate(NULL, 1, size_for(count));
    if (!fresh) {
        return false;
    }
    *total += size_for(count) + HEAP_OVERHEAD;
    fresh->users = 1;
    fresh->count = (uint32_t)count;
    if (count == PAGE_WORDS) {
        memcpy(fresh->words, words, PAGE_BYTES);
        return true;
    }
    fresh->base = share(base);
    for (size_t i = 0; i < count; i++) {
        fresh->words[i] = words[places[i]];
    }
    memcpy(fresh->words + count, places, count);
    return true;
}

void page_copy_release(page_copy *copy, size_t *total)
{
    while (copy && --copy->users == 0) {
        page_copy *base = copy->base;
        *total -= size_for(copy->count) + HEAP_OVERHEAD;
        hg_free(NULL, copy);
        copy = base;
    }
}

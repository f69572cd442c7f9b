#include "parsed.h"

#include <stdlib.h>
#include <string.h>

hg_parsed *hg_parsed_create(hg_arena *arena, hg_parsed_kind kind, hg_spot spot, size_t count)
{
    size_t item_size = kind == HG_PARSED_ENTRIES ? sizeof(hg_keyed) : sizeof(hg_parsed *);
    hg_parsed *value = hg_arena_allocate(arena, sizeof *value + count * item_size, 1);
    if (!value) {
        return NULL;
    }
    *value = (hg_parsed){.kind = (uint8_t)kind, .count = (uint32_t)count, .spot = spot};
    if (kind == HG_PARSED_ENTRIES) {
        value->entries = (hg_keyed *)(value + 1);
    } else if (count > 0) {
        value->items = (hg_parsed **)(value + 1);
    }
    return value;
}

hg_parsed *hg_parsed_keep(hg_arena *arena, hg_parsed value)
{
    hg_parsed *kept = hg_arena_allocate(arena, 1, sizeof *kept);
    return kept ? memcpy(kept, &value, sizeof value) : NULL;
}

bool hg_parsed_is_set(const hg_parsed *value)
{
    return value && value->spot.source && value->spot.source->mod;
}

static int compare_to_entry(const void *id, const void *entry)
{
    return strcmp(id, *(const char *const *)entry);
}

const void *hg_entry_find(const void *entries, size_t count, size_t entry_size, const char *id)
{
    return count ? bsearch(id, entries, count, entry_size, compare_to_entry) : NULL;
}

hg_parsed *hg_parsed_entry(const hg_parsed *entries, const char *id)
{
    if (!hg_parsed_is(entries, HG_PARSED_ENTRIES)) {
        return NULL;
    }
    const hg_keyed *entry = hg_entry_find(entries->entries, entries->count, sizeof *entry, id);
    return entry ? entry->value : NULL;
}

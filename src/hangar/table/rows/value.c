#include "value.h"

#include <stdlib.h>
#include <string.h>

hg_value *hg_value_create(hg_arena *arena, hg_value_kind kind, hg_spot spot, size_t count)
{
    size_t item_size = kind == HG_VALUE_ENTRIES ? sizeof(hg_keyed) : sizeof(hg_value *);
    hg_value *value = hg_arena_allocate(arena, sizeof *value + count * item_size, 1);
    if (!value) {
        return NULL;
    }
    *value = (hg_value){.kind = (uint8_t)kind, .count = (uint32_t)count, .spot = spot};
    if (kind == HG_VALUE_ENTRIES) {
        value->entries = (hg_keyed *)(value + 1);
    } else if (count > 0) {
        value->items = (hg_value **)(value + 1);
    }
    return value;
}

bool hg_value_is_set(const hg_value *value)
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

hg_value *hg_value_entry(const hg_value *entries, const char *id)
{
    if (!hg_value_is(entries, HG_VALUE_ENTRIES)) {
        return NULL;
    }
    const hg_keyed *entry = hg_entry_find(entries->entries, entries->count, sizeof *entry, id);
    return entry ? entry->value : NULL;
}

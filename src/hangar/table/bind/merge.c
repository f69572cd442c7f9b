/* Laying a patch over a value: objects field by field, entries key by key, and $ operations. */
#include "bind.h"
#include "write.h"

#include <float.h>
#include <math.h>
#include <string.h>

/* Many rows that each search one long inherited list would take quadratic time. */
enum {
    SEARCH_LIMIT = 16 * 1024 * 1024,
    SEARCH_COST_OF_ITEM = 8
};

static hg_parsed *merge_object(hg_merger *merger, const hg_layout *layout, hg_parsed *base,
                               hg_parsed *patch, hg_parsed *defaults, const hg_site *site)
{
    base = base && base->kind == HG_PARSED_OBJECT ? base : defaults;
    hg_parsed *merged =
        hg_parsed_create(merger->arena, HG_PARSED_OBJECT, patch->spot, layout->count);
    for (size_t i = 0; merged && i < layout->count; i++) {
        const hg_slot *slot = &layout->slots[i];
        merged->items[i] = base->items[i];
        if (patch->items[i]) {
            hg_site member = hg_site_member(site, slot->field->name, patch->items[i]->spot);
            merged->items[i] = hg_merge(merger, slot, base->items[i], patch->items[i],
                                        defaults->items[i], &member);
        }
    }
    return merged;
}

static void warn_of_missing_entry(const hg_site *site, const hg_parsed *base, const char *id)
{
    hg_suggestion guess = {.word = id};
    /* In a huge object, searching for every such id would take quadratic time. */
    for (size_t i = 0; base->count <= 1000 && site->diagnostics &&
                       site->diagnostics->warnings < HG_DIAGNOSTIC_MOST && i < base->count;
         i++) {
        hg_suggestion_offer(&guess, base->entries[i].id);
    }
    hg_site_warning(site, "there is no such entry to delete%s", guess.text);
}

static hg_parsed *merge_entries(hg_merger *merger, const hg_slot *slot, const hg_parsed *base,
                                hg_parsed *patch, hg_parsed *initial, const hg_site *site)
{
    static const hg_parsed none = {.kind = HG_PARSED_ENTRIES};
    base = base && base->kind == HG_PARSED_ENTRIES ? base : &none;
    hg_parsed *merged =
        hg_parsed_create(merger->arena, HG_PARSED_ENTRIES, patch->spot, base->count + patch->count);
    if (!merged) {
        return NULL;
    }
    merged->count = 0;
    size_t next = 0;
    for (size_t i = 0; i < patch->count; i++) {
        hg_keyed entry = patch->entries[i];
        while (next < base->count && strcmp(base->entries[next].id, entry.id) < 0) {
            merged->entries[merged->count++] = base->entries[next++];
        }
        bool exists = next < base->count && strcmp(base->entries[next].id, entry.id) == 0;
        hg_parsed *old = exists ? base->entries[next++].value : NULL;
        hg_site inside = hg_site_member(site, entry.id, entry.value->spot);
        if (entry.value->kind != HG_PARSED_NULL) {
            entry.value = hg_merge(merger, slot, old, entry.value,
                                   hg_parsed_entry(initial, entry.id), &inside);
            merged->entries[merged->count++] = entry;
        } else if (!exists) {
            warn_of_missing_entry(&inside, base, entry.id);
        }
    }
    while (next < base->count) {
        merged->entries[merged->count++] = base->entries[next++];
    }
    return merged;
}

/* Gives each object in a list its defaults. */
static hg_parsed *complete_list(hg_merger *merger, const hg_slot *slot, hg_parsed *patch,
                                const hg_site *site)
{
    if (!patch || !slot->layout) {
        return patch;
    }
    hg_parsed *list = hg_parsed_create(merger->arena, HG_PARSED_LIST, patch->spot, patch->count);
    for (size_t i = 0; list && i < patch->count; i++) {
        hg_site item = hg_site_item(site, i, patch->items[i]->spot);
        list->items[i] = hg_merge(merger, slot, NULL, patch->items[i], NULL, &item);
    }
    return list;
}

/* Two items are equal when their JSON is. NULL when out of memory. */
static const char *json_of(hg_merger *merger, const hg_slot *slot, hg_parsed *item)
{
    hg_buffer text = {.allocator = merger->arena->allocator};
    if (!merger->arena->failed) {
        hg_write(&(hg_writer){merger->tables, &text, HG_WRITE_LINE, 0}, slot, item, NULL);
    }
    merger->searched += text.length + SEARCH_COST_OF_ITEM;
    return hg_arena_take_text(merger->arena, &text);
}

/* Takes every item that equals one of `unwanted` out of `list`. */
static void remove_items(hg_merger *merger, const hg_slot *slot, hg_parsed *list,
                         const hg_parsed *unwanted, const hg_site *site)
{
    hg_map removed = {0};
    hg_map present = {0};
    const char **texts = hg_arena_allocate(merger->arena, unwanted->count, sizeof *texts);
    for (size_t i = 0; i < unwanted->count && !merger->arena->failed; i++) {
        texts[i] = json_of(merger, slot, unwanted->items[i]);
        if (texts[i]) {
            hg_map_set(&removed, merger->arena, texts[i], list);
        }
    }
    uint32_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        const char *text = json_of(merger, slot, list->items[i]);
        if (text && hg_map_get(&removed, text)) {
            hg_map_set(&present, merger->arena, text, list);
        } else {
            list->items[kept++] = list->items[i];
        }
    }
    list->count = kept;
    for (size_t i = 0; i < unwanted->count && !merger->arena->failed; i++) {
        if (!hg_map_get(&present, texts[i]) && unwanted->items[i]->kind != HG_PARSED_BAD) {
            hg_site item = hg_site_moved(site, unwanted->items[i]->spot);
            hg_site_warning(&item, "$remove does nothing: the list does not hold %.100s", texts[i]);
        }
    }
}

static void append_items(hg_parsed *list, const hg_parsed *more)
{
    for (size_t i = 0; more && i < more->count; i++) {
        list->items[list->count++] = more->items[i];
    }
}

static hg_parsed *edit_list(hg_merger *merger, const hg_slot *slot, hg_parsed *base,
                            hg_parsed *patch, const hg_site *site)
{
    const hg_parsed *unwanted = complete_list(merger, slot, patch->items[HG_EDIT_REMOVE], site);
    const hg_parsed *added = complete_list(merger, slot, patch->items[HG_EDIT_APPEND], site);
    size_t room = (base ? base->count : 0) + (added ? added->count : 0);
    hg_parsed *list = hg_parsed_create(merger->arena, HG_PARSED_LIST, patch->spot, room);
    if (!list) {
        return NULL;
    }
    list->count = 0;
    list->before = base;
    append_items(list, base);
    if (unwanted && merger->searched > SEARCH_LIMIT) {
        hg_site_error(site,
                      "$remove has searched more than the limit of %d MB of lists in this table; "
                      "give this list in full",
                      SEARCH_LIMIT >> 20);
        list->kind = HG_PARSED_BAD;
    } else if (unwanted) {
        remove_items(merger, slot, list, unwanted, site);
    }
    append_items(list, added);
    return list;
}

static hg_parsed *calculate(hg_merger *merger, const hg_slot *slot, hg_parsed *base,
                            const hg_parsed *patch, const hg_site *site)
{
    bool adds = patch->kind == HG_PARSED_ADD;
    if (!base) {
        hg_site_error(site, "%s has no value to change; expected a plain number",
                      adds ? "$add" : "$multiply");
        return hg_parsed_create(merger->arena, HG_PARSED_BAD, patch->spot, 0);
    }
    hg_parsed result = {HG_PARSED_NUMBER, .spot = patch->spot, .before = base};
    result.number = adds ? base->number + patch->number : base->number * patch->number;
    if (slot->field->type == HG_FIELD_INT) {
        /* 50 * 1.15 is 57.5 on paper and a hair less in binary. */
        result.number = round(result.number * (1 + 4 * DBL_EPSILON));
    }
    return hg_parsed_keep(merger->arena, result);
}

hg_parsed *hg_merge(hg_merger *merger, const hg_slot *slot, hg_parsed *base, hg_parsed *patch,
                    hg_parsed *initial, const hg_site *site)
{
    if (!patch || merger->arena->failed) {
        return base;
    }
    bool is_bad = hg_parsed_is(base, HG_PARSED_BAD);
    switch (patch->kind) {
    case HG_PARSED_NULL:
        return initial;
    case HG_PARSED_OBJECT:
        return is_bad ? base
                      : merge_object(merger, slot->layout, base, patch,
                                     hg_slot_defaults(slot, initial), site);
    case HG_PARSED_ENTRIES:
        return is_bad ? base : merge_entries(merger, slot, base, patch, initial, site);
    case HG_PARSED_LIST:
        return complete_list(merger, slot, patch, site);
    case HG_PARSED_EDIT:
        return is_bad ? base : edit_list(merger, slot, base, patch, site);
    case HG_PARSED_ADD:
    case HG_PARSED_MULTIPLY:
        return is_bad ? base : calculate(merger, slot, base, patch, site);
    default:
        return patch;
    }
}

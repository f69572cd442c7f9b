/* The order of loading: as given, except where "requires" and "after" say otherwise. */
#include "mods.h"

#include <string.h>

/* Layers are known here by the index that they were given at. */
typedef struct ordering {
    hg_tables *tables;
    size_t count;
    hg_map by_id;
    const hg_parsed **waits; /* [a * count + b]: the id in a's manifest that puts it after b */
    bool placed[HG_MOD_LIMIT];
} ordering;

static bool index_ids(ordering *o)
{
    bool are_distinct = true;
    for (size_t i = 0; i < o->count; i++) {
        hg_layer *layer = o->tables->layers[i];
        const hg_layer *other = hg_map_get(&o->by_id, layer->mod.id);
        if (other) {
            hg_site site =
                hg_load_site(o->tables, "id", layer->manifest->items[HG_MANIFEST_ID]->spot);
            hg_site_error(&site, "the mod in %s also has the id \"%s\"; each mod needs its own",
                          other->mod.folder, layer->mod.id);
            are_distinct = false;
        }
        layer->rank = i;
        hg_map_set(&o->by_id, &o->tables->arena, layer->mod.id, layer);
    }
    return are_distinct && !o->tables->arena.failed;
}

static void report_missing(ordering *o, const hg_layer *layer, const hg_parsed *id)
{
    hg_suggestion guess = {.word = id->text};
    for (size_t i = 0; i < o->count && hg_may_guess(&o->tables->guesses, 1); i++) {
        if (i != layer->rank) {
            hg_suggestion_offer(&guess, o->tables->layers[i]->mod.id);
        }
    }
    hg_site site = hg_load_site(o->tables, "requires", id->spot);
    hg_site_error(&site, "the mod \"%s\" requires the mod \"%s\", which is not loaded%s",
                  layer->mod.id, id->text, guess.text);
}

/* Goes through one of a manifest's three lists. False if a required mod is missing. */
static bool read_relations(ordering *o, const hg_layer *layer, size_t field)
{
    const hg_parsed *list = layer->manifest->items[field];
    bool is_satisfied = true;
    for (size_t i = 0; hg_parsed_is(list, HG_PARSED_LIST) && i < list->count; i++) {
        const hg_parsed *id = list->items[i];
        if (id->kind != HG_PARSED_TEXT) {
            continue;
        }
        const hg_layer *other = hg_map_get(&o->by_id, id->text);
        if (other && field == HG_MANIFEST_CONFLICTS) {
            hg_site site = hg_load_site(o->tables, "conflicts", id->spot);
            hg_site_error(&site,
                          "the mod \"%s\" conflicts with the mod \"%s\"; load only one of them",
                          layer->mod.id, id->text);
        } else if (other) {
            o->waits[layer->rank * o->count + other->rank] = id;
        } else if (field == HG_MANIFEST_REQUIRES) {
            report_missing(o, layer, id);
            is_satisfied = false;
        }
    }
    return is_satisfied;
}

/* The first unplaced layer that this one must follow, or `count`. */
static size_t blocker(const ordering *o, size_t layer)
{
    size_t other = 0;
    while (other < o->count && (o->placed[other] || !o->waits[layer * o->count + other])) {
        other++;
    }
    return other;
}

static void report_cycle(const ordering *o)
{
    size_t start = 0;
    while (o->placed[start]) {
        start++;
    }
    /* Every unplaced layer has a blocker, so this many steps end on a cycle. */
    for (size_t i = 0; i < o->count; i++) {
        start = blocker(o, start);
    }
    hg_site site =
        hg_load_site(o->tables, NULL, o->waits[start * o->count + blocker(o, start)]->spot);
    hg_buffer chain = hg_site_buffer(&site);
    size_t at = start;
    do {
        hg_buffer_format(&chain, "%s -> ", o->tables->layers[at]->mod.id);
        at = blocker(o, at);
    } while (at != start);
    hg_site_error(&site, "these mods form a cycle, each loading after the next: %s%s",
                  hg_buffer_text(&chain), o->tables->layers[start]->mod.id);
    hg_buffer_free(&chain);
}

static void place(ordering *o, size_t index, size_t rank)
{
    hg_layer *layer = o->tables->layers[index];
    o->placed[index] = true;
    layer->rank = rank;
    for (size_t i = 0; i < o->count; i++) {
        const hg_layer *earlier = o->tables->layers[i];
        if (o->waits[index * o->count + i]) {
            layer->follows[earlier->rank] = true;
            for (size_t further = 0; further < earlier->rank; further++) {
                layer->follows[further] |= earlier->follows[further];
            }
        }
    }
}

/* Takes, each time, the first layer as given that waits for no other. */
static bool place_all(ordering *o)
{
    hg_layer *sorted[HG_MOD_LIMIT];
    for (size_t rank = 0; rank < o->count; rank++) {
        size_t next = 0;
        while (next < o->count && (o->placed[next] || blocker(o, next) < o->count)) {
            next++;
        }
        if (next == o->count) {
            report_cycle(o);
            return false;
        }
        place(o, next, rank);
        sorted[rank] = o->tables->layers[next];
    }
    memcpy(o->tables->layers, sorted, o->count * sizeof *sorted);
    return true;
}

bool hg_order_layers(hg_tables *tables)
{
    ordering o = {.tables = tables, .count = tables->layer_count};
    o.waits = hg_arena_allocate(&tables->arena, o.count * o.count, sizeof *o.waits);
    if (!o.waits || !index_ids(&o)) {
        return false;
    }
    bool is_satisfied = true;
    for (size_t i = 0; i < o.count; i++) {
        const hg_layer *layer = tables->layers[i];
        if (i > 0) {
            o.waits[i * o.count] = layer->manifest; /* every mod comes after the base game */
        }
        for (size_t field = HG_MANIFEST_REQUIRES; field <= HG_MANIFEST_CONFLICTS; field++) {
            is_satisfied &= read_relations(&o, layer, field);
        }
    }
    return place_all(&o) && is_satisfied;
}

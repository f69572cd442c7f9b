/* A row's value is that of the row which it extends, with each mod's patch laid over it. */
#include "bind.h"

static void report_at_extends(hg_tables *tables, const hg_draft *draft, const char *cycle)
{
    hg_site row = hg_site_member(&draft->sheet->site, draft->id, draft->extends->spot);
    hg_site site = hg_site_member(&row, "extends", row.spot);
    if (cycle) {
        hg_site_error(&site, "these rows extend each other in a cycle: %s", cycle);
    } else {
        hg_report_missing_row(&tables->guesses, draft->sheet, draft->extends->text, &site);
    }
}

static void find_parent(hg_tables *tables, hg_draft *draft)
{
    hg_draft *parent = hg_map_get(&draft->sheet->by_id, draft->extends->text);
    if (parent && parent->first) {
        draft->parent = parent;
    } else {
        report_at_extends(tables, draft, NULL);
        draft->incomplete = true;
    }
}

static void break_cycle(hg_tables *tables, hg_draft *draft)
{
    hg_buffer chain = {.allocator = tables->arena.allocator};
    hg_buffer_add(&chain, draft->id);
    const hg_draft *at = draft;
    do {
        at = at->parent;
        hg_buffer_format(&chain, " -> %s", at->id);
    } while (at != draft);
    report_at_extends(tables, draft, hg_buffer_text(&chain));
    hg_buffer_free(&chain);
    draft->parent = NULL;
    draft->incomplete = true;
}

/* Puts the row's parent before the ancestors that it has inherited. Rows share merged values, so
 * the row gets an object of its own. */
static void add_ancestor(hg_arena *arena, hg_draft *draft, size_t index)
{
    const hg_layout *layout = draft->sheet->layout;
    const hg_parsed *older = draft->value->items[index];
    size_t count = 1 + (hg_parsed_is(older, HG_PARSED_LIST) ? older->count : 0);
    size_t limit = layout->slots[index].field->max_count;
    hg_parsed *list = hg_parsed_create(arena, HG_PARSED_LIST, draft->extends->spot,
                                       limit != 0 && count > limit ? limit : count);
    hg_parsed *own = hg_parsed_create(arena, HG_PARSED_OBJECT, draft->value->spot, layout->count);
    if (!list || !own) {
        return;
    }
    for (size_t i = 0; i < list->count; i++) {
        list->items[i] = i == 0 ? hg_parsed_keep(arena, *draft->extends) : older->items[i - 1];
    }
    for (size_t i = 0; i < layout->count; i++) {
        own->items[i] = i == index ? list : draft->value->items[i];
    }
    draft->value = own;
}

static void merge_definitions(hg_tables *tables, hg_merger *merger, hg_draft *draft)
{
    const hg_layout *layout = draft->sheet->layout;
    draft->incomplete |= draft->parent && draft->parent->incomplete;
    hg_site site = hg_site_member(&draft->sheet->site, draft->id, draft->last->key);
    site.diagnostics = draft->incomplete ? NULL : site.diagnostics;
    draft->value = draft->parent ? draft->parent->value : layout->initial;
    for (hg_definition *next = draft->first; next && !tables->arena.failed; next = next->later) {
        if (next->patch->kind == HG_PARSED_OBJECT) {
            draft->value = hg_merge(merger, &layout->whole, draft->value, next->patch, NULL, &site);
        }
    }
    for (size_t i = 0;
         draft->extends && draft->parent && i < layout->count && !tables->arena.failed; i++) {
        if (layout->slots[i].field->lists_ancestors) {
            add_ancestor(&tables->arena, draft, i);
        }
    }
}

/* Climbs to the first ancestor that is done and merges on the way down. It does not recurse, since
 * a chain may be as long as the table. */
static void resolve(hg_tables *tables, hg_merger *merger, hg_draft *draft)
{
    hg_draft *stack = NULL;
    for (; draft && !draft->value; draft = draft->parent) {
        draft->waiting = true;
        draft->next_waiting = stack;
        stack = draft;
        if (draft->extends) {
            find_parent(tables, draft);
            if (draft->parent && draft->parent->waiting) {
                break_cycle(tables, draft);
            }
        }
    }
    for (; stack; stack = stack->next_waiting) {
        merge_definitions(tables, merger, stack);
        stack->waiting = false;
    }
}

void hg_inherit_sheet(hg_tables *tables, hg_sheet *sheet)
{
    hg_merger merger = {.arena = &tables->arena, .tables = tables};
    for (size_t i = 0; i < sheet->draft_count && !tables->arena.failed; i++) {
        if (sheet->drafts[i]->first) {
            resolve(tables, &merger, sheet->drafts[i]);
        }
    }
}

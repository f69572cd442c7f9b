/* A mod that removes a row must mend whatever names it, but cannot mend what a later release of the
 * base game adds. So the base game may list what its first release named; and whatever else of its
 * own names a removed row gives way. docs/table-format.md has the rules. */
#include "mods.h"

#include <stdio.h>
#include <string.h>

enum {
    PATH_SIZE = 1024,
    MAX_VISITS = 20000000 /* past so many values nothing more gives way, so that a load ends */
};

typedef struct pruner {
    hg_tables *tables;
    hg_draft *draft;
    bool is_addition;     /* the row is the base game's alone, and not among the originals */
    const hg_mod *cause;  /* of the latest loss */
    char path[PATH_SIZE]; /* within the row, without the indices of lists */
    size_t visits;
} pruner;

static const hg_mod *base_of(const hg_tables *tables)
{
    return &tables->layers[0]->mod;
}

/* The mod that has taken the row away, or NULL. */
static const hg_mod *remover_of(const hg_tables *tables, const hg_draft *draft)
{
    if (!draft || hg_draft_is_row(draft) || !draft->last) {
        return NULL;
    }
    const hg_mod *mod = draft->replaced_by ? draft->replaced_by : draft->last->key.source->mod;
    return mod == base_of(tables) ? NULL : mod;
}

/* ---- The list: a line for each row, such as "weapons.gun bullet=bolt" ---- */

static bool ends_word(char next)
{
    return next == ' ' || next == '\r' || next == '\n' || next == '\0';
}

/* What follows the row's name on its line; NULL if it has none. */
static const char *original_line(const hg_tables *tables, const hg_draft *draft)
{
    char name[PATH_SIZE];
    size_t length =
        (size_t)snprintf(name, sizeof name, "\n%s.%s", draft->sheet->table->name, draft->id);
    const char *found = strstr(tables->originals, name);
    while (found && !ends_word(found[length])) {
        found = strstr(found + 1, name);
    }
    return found ? found + length : NULL;
}

static bool is_addition(const hg_tables *tables, const hg_draft *draft)
{
    const hg_mod *base = base_of(tables);
    return draft->last->key.source->mod == base && !original_line(tables, draft);
}

static bool was_always_named(const pruner *p, const char *target)
{
    char word[2 * PATH_SIZE];
    size_t length = (size_t)snprintf(word, sizeof word, " %s=%.200s", p->path + 1, target);
    for (const hg_draft *draft = p->draft; draft; draft = draft->parent) {
        bool is_base = draft->first->key.source->mod == base_of(p->tables);
        const char *at = is_base ? original_line(p->tables, draft) : NULL;
        for (; at && *at == ' '; at += 1 + strcspn(at + 1, " \r\n")) {
            if (strncmp(at, word, length) == 0 && ends_word(at[length])) {
                return true;
            }
        }
    }
    return false;
}

/* ---- Pruning. Rows share their values, so one that changes is a copy. NULL: it must go. ---- */

static bool gives_way(pruner *p, const hg_slot *slot, const hg_parsed *name)
{
    if (hg_reference_find(p->tables, slot, name->text)) {
        return false;
    }
    const char *id = strchr(name->text, '.') ? strchr(name->text, '.') + 1 : name->text;
    const hg_mod *cause = NULL;
    const hg_draft *target = NULL;
    for (size_t i = 0; i < slot->target_count && !cause; i++) {
        target = hg_map_get(&p->tables->sheets[slot->targets[i]].by_id, id);
        cause = remover_of(p->tables, target);
    }
    p->cause = cause ? cause : p->cause;
    bool is_bases = hg_parsed_is_set(name) && name->spot.source->mod == base_of(p->tables);
    return cause &&
           (p->is_addition || target->gave_way || (is_bases && !was_always_named(p, name->text)));
}

static hg_parsed *prune(pruner *p, const hg_slot *slot, hg_form form, hg_parsed *value,
                        bool is_inner);

static hg_parsed *prune_member(pruner *p, const char *key, const hg_slot *slot, hg_form form,
                               hg_parsed *value, bool is_inner)
{
    size_t length = strlen(p->path);
    snprintf(p->path + length, sizeof p->path - length, ".%s", key);
    hg_parsed *kept = prune(p, slot, form, value, is_inner);
    p->path[length] = '\0';
    return kept;
}

/* `value` itself if it is no longer `original`, or if memory has run out. */
static hg_parsed *own_copy(pruner *p, hg_parsed *value, const hg_parsed *original)
{
    hg_parsed *copy = value == original ? hg_parsed_create(&p->tables->arena, value->kind,
                                                           value->spot, value->count)
                                        : NULL;
    if (copy && value->kind == HG_PARSED_ENTRIES) {
        memcpy(copy->entries, value->entries, value->count * sizeof *value->entries);
    } else if (copy) {
        memcpy(copy->items, value->items, value->count * sizeof *value->items);
    }
    return copy ? copy : value;
}

/* An entry or an item goes whole, as does an added row, unless it loses only a cosmetic field. */
static hg_parsed *prune_object(pruner *p, const hg_layout *layout, hg_parsed *object, bool is_inner)
{
    hg_parsed *result = object;
    for (size_t i = 0; i < layout->count; i++) {
        const hg_slot *slot = &layout->slots[i];
        hg_parsed *value = object->items[i];
        hg_parsed *kept = value ? prune_member(p, slot->field->name, slot,
                                               hg_field_form(slot->field), value, is_inner)
                                : NULL;
        if (kept == value) {
            continue;
        }
        bool can_do_without = slot->field->cosmetic ||
                              (!is_inner && (!p->is_addition || p->draft->sheet->table->cosmetic));
        if (!kept && (slot->field->required || !can_do_without)) {
            return NULL;
        }
        result = own_copy(p, result, object);
        result->items[i] = kept ? kept : layout->initial->items[i];
    }
    return result;
}

static hg_parsed *prune_each(pruner *p, const hg_slot *slot, hg_form form, hg_parsed *all)
{
    hg_form inside = hg_field_form_inside(slot->field, form);
    bool is_keyed = all->kind == HG_PARSED_ENTRIES;
    hg_parsed *result = all;
    uint32_t count = 0;
    for (size_t i = 0; i < all->count; i++) {
        hg_parsed *value = is_keyed ? all->entries[i].value : all->items[i];
        hg_parsed *kept = is_keyed ? prune_member(p, all->entries[i].id, slot, inside, value, true)
                                   : prune(p, slot, inside, value, true);
        if (!kept && !is_keyed && value->kind == HG_PARSED_OBJECT) {
            return NULL; /* such as steps, whose rest would mean something else */
        }
        result = kept == value ? result : own_copy(p, result, all);
        if (kept && result != all && is_keyed) {
            result->entries[count] = (hg_keyed){all->entries[i].id, kept, all->entries[i].key};
        } else if (kept && result != all) {
            result->items[count] = kept;
        }
        count += kept != NULL;
    }
    if (result != all) {
        result->count = count;
    }
    return result != all && count < slot->field->min_count ? NULL : result;
}

static hg_parsed *prune(pruner *p, const hg_slot *slot, hg_form form, hg_parsed *value,
                        bool is_inner)
{
    if (++p->visits > MAX_VISITS) {
        return value;
    }
    if (value->kind == HG_PARSED_TEXT && slot->field->type == HG_FIELD_REFERENCE) {
        return gives_way(p, slot, value) ? NULL : value;
    }
    if (value->kind == HG_PARSED_OBJECT) {
        return prune_object(p, slot->layout, value, is_inner);
    }
    bool is_several = value->kind == HG_PARSED_LIST || value->kind == HG_PARSED_ENTRIES;
    return is_several ? prune_each(p, slot, form, value) : value;
}

/* ---- Rows. Each of these returns whether the row has gone. ---- */

static bool prune_row(pruner *p)
{
    hg_draft *draft = p->draft;
    if (!hg_draft_is_row(draft)) {
        return false;
    }
    p->is_addition = is_addition(p->tables, draft);
    hg_parsed *kept = prune_object(p, draft->sheet->layout, draft->value, false);
    draft->value = kept ? kept : draft->value;
    if (!kept) {
        draft->gave_way = !p->is_addition;
        draft->abstract = true;
        draft->replaced_by = p->cause;
    }
    return draft->abstract;
}

static bool delete_if_orphan(pruner *p)
{
    hg_draft *draft = p->draft;
    const hg_draft *parent = draft->first && draft->extends
                                 ? hg_map_get(&draft->sheet->by_id, draft->extends->text)
                                 : NULL;
    const hg_mod *cause = parent && !parent->first ? remover_of(p->tables, parent) : NULL;
    if (!cause || !is_addition(p->tables, draft)) {
        return false;
    }
    *draft = (hg_draft){
        .id = draft->id, .sheet = draft->sheet, .last = draft->last, .replaced_by = cause};
    return true;
}

static bool is_removed(pruner *p)
{
    return remover_of(p->tables, p->draft) != NULL;
}

/* Does it to every row, and returns whether it was true of any. */
static bool for_each_row(pruner *p, bool (*act)(pruner *p))
{
    bool is_any = false;
    for (const hg_sheet *sheet = p->tables->sheets;
         sheet < p->tables->sheets + p->tables->sheet_count; sheet++) {
        for (size_t i = 0; i < sheet->draft_count && !p->tables->arena.failed; i++) {
            p->draft = sheet->drafts[i];
            is_any |= act(p);
        }
    }
    return is_any;
}

/* One loss may bring another. */
static void settle(hg_tables *tables, bool (*act)(pruner *p))
{
    pruner p = {.tables = tables};
    bool is_due = tables->originals && for_each_row(&p, is_removed);
    while (is_due) {
        is_due = for_each_row(&p, act);
    }
}

void hg_additions_drop_orphans(hg_tables *tables)
{
    settle(tables, delete_if_orphan);
}

void hg_additions_give_way(hg_tables *tables)
{
    settle(tables, prune_row);
}

void hg_additions_note_file(hg_tables *tables, const hg_layer *layer, const hg_mod_file *found)
{
    if (layer->rank != 0 || tables->layer_count == 1 || tables->desc->dump ||
        strcmp(found->relative, "original_references.txt") != 0) {
        return;
    }
    const hg_source *source = hg_mod_file_read(tables, found);
    tables->originals = source ? source->text : NULL;
}

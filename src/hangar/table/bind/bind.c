#include "bind.h"

#include "hangar/table/rows/describe.h"

#include <assert.h>
#include <limits.h>
#include <math.h>
#include <string.h>

typedef struct binder {
    hg_tables *tables;
    hg_draft *draft; /* NULL for a manifest */
    bool is_absent;  /* inside an optional object that nobody set, where nothing is required */
    bool is_stray;   /* inside an entry that has been reported as a patch with a misspelt id */
    bool failed;
} binder;

static void bind_value(binder *b, const hg_slot *slot, hg_form form, hg_parsed *value, char *memory,
                       const hg_site *site);

/* A default has no place of its own, so it takes that of what holds it. */
static hg_spot spot_of(const hg_parsed *value, const hg_site *around)
{
    return hg_parsed_is_set(value) ? value->spot : around->spot;
}

/* The site for faults in the value itself: silent if another row has told of them. */
static hg_site claim(const binder *b, hg_parsed *value, const hg_site *site)
{
    hg_site own = *site;
    own.diagnostics = value->reported || b->is_absent ? NULL : site->diagnostics;
    value->reported |= !b->is_absent;
    return own;
}

static bool check_range(binder *b, const hg_field *field, double number, const hg_site *site)
{
    hg_range range = hg_field_range(field);
    bool is_whole = field->type == HG_FIELD_INT;
    bool fits = is_whole ? fabs(number) <= INT_MAX : isfinite((float)number);
    bool is_inside = is_whole
                         ? number >= range.min && number <= range.max
                         : (float)number >= (float)range.min && (float)number <= (float)range.max;
    if (fits && is_inside) {
        return true;
    }
    hg_buffer found = hg_site_buffer(site);
    hg_describe_number(number, &found);
    hg_buffer_add(&found, is_inside && is_whole ? ", which is too large to hold" : "");
    hg_report_mismatch(site, field, HG_FORM_SINGLE, hg_buffer_text(&found));
    hg_buffer_free(&found);
    b->failed = true;
    return false;
}

static void bind_number(binder *b, const hg_field *field, double number, char *memory,
                        const hg_site *site)
{
    if (field->type == HG_FIELD_BOOL) {
        memcpy(memory, &(bool){number != 0}, sizeof(bool));
    } else if (field->type == HG_FIELD_COLOUR) {
        for (int i = 0; i < 4; i++) {
            memory[i] = (char)((uint32_t)number >> (24 - 8 * i) & 0xff);
        }
    } else if (field->type == HG_FIELD_KEYWORD || check_range(b, field, number, site)) {
        if (field->type == HG_FIELD_FLOAT) {
            memcpy(memory, &(float){(float)number + 0.0F}, sizeof(float)); /* -0 becomes 0 */
        } else {
            memcpy(memory, &(int){(int)number}, sizeof(int));
        }
    }
}

static const hg_row *bind_reference(binder *b, const hg_slot *slot, const char *text,
                                    const hg_site *site)
{
    hg_draft *target = hg_reference_find(b->tables, slot, text);
    if (!target) {
        hg_reference_report(b->tables, slot, text, site);
        return NULL;
    }
    hg_row_link *links = hg_arena_allocate(&b->tables->arena, 2, sizeof *links);
    if (links && b->draft) {
        links[0] = (hg_row_link){target, b->draft->uses};
        links[1] = (hg_row_link){b->draft, target->used_by};
        b->draft->uses = &links[0];
        target->used_by = &links[1];
    }
    return target->row;
}

static void bind_text(binder *b, const hg_slot *slot, const char *text, char *memory,
                      const hg_site *site)
{
    const void *pointer = NULL;
    if (slot->field->type == HG_FIELD_REFERENCE) {
        pointer = bind_reference(b, slot, text, site);
    } else if (slot->field->type == HG_FIELD_ASSET) {
        pointer =
            hg_asset_bind(b->tables, slot->field, text, (hg_place){memory, sizeof pointer}, site);
    } else {
        /* Each row gets a copy, so that the memory limit also bounds the dump and the hash. */
        pointer = hg_arena_copy(&b->tables->arena, text);
    }
    b->failed |= !pointer && !b->is_absent;
    memcpy(memory, &pointer, sizeof pointer);
}

/* A mod's new row that lacks a field is often a patch with a misspelt id. */
static bool may_be_stray_patch(const hg_draft *draft)
{
    const hg_layer *author = (const hg_layer *)draft->first->key.source->mod;
    return author->rank > 0 && !draft->parent && draft->first == draft->last;
}

static void report_required(binder *b, const hg_layout *layout, const hg_field *field,
                            const hg_site *site)
{
    const hg_draft *draft = b->draft;
    b->failed = true;
    if (b->is_stray || (draft && draft->incomplete)) {
        return;
    }
    hg_suggestion guess = {.word = draft ? draft->id : ""};
    if (draft && layout->is_row && may_be_stray_patch(draft)) {
        hg_suggest_row(&b->tables->guesses, draft->sheet, &guess);
    }
    hg_buffer expected = hg_site_buffer(site);
    hg_describe(field, hg_field_form(field), &expected);
    hg_site_error(site, "this required field is missing; expected %s%s%s",
                  hg_buffer_text(&expected),
                  guess.text[0] ? ". No earlier mod has this row to patch" : "", guess.text);
    hg_buffer_free(&expected);
}

static void bind_object(binder *b, const hg_layout *layout, const hg_parsed *object, char *memory,
                        const hg_site *site)
{
    bool was_absent = b->is_absent;
    for (size_t i = 0; i < layout->count; i++) {
        const hg_slot *slot = &layout->slots[i];
        hg_parsed *value = object->items[i];
        hg_site member = hg_site_member(site, slot->field->name, spot_of(value, site));
        if (!value && slot->field->required && !was_absent) {
            report_required(b, layout, slot->field, &member);
        }
        b->is_absent = was_absent || (slot->layout && slot->optional && !hg_parsed_is_set(value));
        bind_value(b, slot, hg_field_form(slot->field), value, memory + slot->offset, &member);
    }
    b->is_absent = was_absent;
}

static void check_count(binder *b, const hg_field *field, hg_form form, size_t count,
                        const hg_site *site)
{
    if (form == hg_field_form(field) &&
        (count < field->min_count || (field->max_count && count > field->max_count))) {
        char found[32];
        snprintf(found, sizeof found, "%zu", count);
        hg_report_mismatch(site, field, form, found);
        b->failed = true;
    }
}

/* Makes the array for a list or keyed entries, and points the member at it. */
static char *add_array(binder *b, const hg_slot *slot, hg_form form, hg_parsed *const *values,
                       size_t count, char *member)
{
    size_t stride = form == HG_FORM_KEYED ? slot->field->entry_size
                                          : hg_field_size(slot->field, HG_FORM_SINGLE);
    char *items = count ? hg_arena_allocate(&b->tables->arena, count, stride) : NULL;
    if (items) {
        hg_places_add(b->tables,
                      (hg_bound_array){items, count, stride, values, NULL, slot, form, member});
        memcpy(member, &(hg_any_list){items, count}, sizeof(hg_any_list));
    }
    return items;
}

static void bind_list(binder *b, const hg_slot *slot, const hg_parsed *list, char *memory,
                      const hg_site *site)
{
    size_t stride = hg_field_size(slot->field, HG_FORM_SINGLE);
    char *items = add_array(b, slot, HG_FORM_LIST, list->items, list->count, memory);
    for (size_t i = 0; items && i < list->count; i++) {
        hg_site item = hg_site_item(site, i, spot_of(list->items[i], site));
        bind_value(b, slot, HG_FORM_SINGLE, list->items[i], items + i * stride, &item);
    }
}

/* The same slip among keyed entries: an entry that lacks a required field, among those that
 * another mod gave. Returns whether it has said so. */
static bool report_stray_entry(binder *b, const hg_slot *slot, const hg_parsed *keyed,
                               const hg_ranked *entry, const hg_site *site)
{
    const hg_parsed *value = entry->item;
    const hg_field *missing = NULL;
    for (size_t i = 0; hg_parsed_is(value, HG_PARSED_OBJECT) && i < slot->layout->count; i++) {
        const hg_field *field = slot->layout->slots[i].field;
        missing = !missing && field->required && !value->items[i] ? field : missing;
    }
    if (!missing || !hg_parsed_is_set(value) || !hg_may_guess(&b->tables->guesses, keyed->count)) {
        return false;
    }
    hg_suggestion guess = {.word = entry->id};
    bool has_others = false;
    for (size_t i = 0; i < keyed->count; i++) {
        const hg_keyed *other = &keyed->entries[i];
        if (hg_parsed_is_set(other->value) &&
            other->value->spot.source->mod != value->spot.source->mod) {
            hg_suggestion_offer(&guess, other->id);
            has_others = true;
        }
    }
    if (has_others) {
        hg_site_error(site,
                      "no earlier mod has a \"%s\" here to patch, and a new one needs \"%s\"%s",
                      entry->id, missing->name, guess.text);
    }
    return has_others;
}

static void bind_entries(binder *b, const hg_slot *slot, const hg_parsed *keyed, char *memory,
                         const hg_site *site)
{
    const hg_field *field = slot->field;
    hg_ranked *ranking = hg_arena_allocate(&b->tables->arena, keyed->count, sizeof *ranking);
    hg_parsed **values = hg_arena_allocate(&b->tables->arena, keyed->count, sizeof *values);
    char *entries = add_array(b, slot, HG_FORM_KEYED, values, keyed->count, memory);
    if (!entries) {
        return;
    }
    for (size_t i = 0; i < keyed->count; i++) {
        const hg_keyed *entry = &keyed->entries[i];
        ranking[i] = hg_rank(slot->layout, field->order_by, entry->value, entry->id, entry->value);
    }
    hg_ranking_sort(&b->tables->arena, ranking, keyed->count);
    for (size_t i = 0; i < keyed->count; i++) {
        char *entry = entries + i * field->entry_size;
        values[i] = ranking[i].item;
        memcpy(entry, &ranking[i].id, sizeof ranking[i].id);
        hg_site member = hg_site_member(site, ranking[i].id, spot_of(values[i], site));
        bool was_stray = b->is_stray;
        b->is_stray = was_stray || report_stray_entry(b, slot, keyed, &ranking[i], &member);
        bind_value(b, slot, hg_field_form_inside(field, HG_FORM_KEYED), values[i],
                   entry + hg_field_entry_offset(field), &member);
        b->is_stray = was_stray;
    }
}

static void bind_value(binder *b, const hg_slot *slot, hg_form form, hg_parsed *value, char *memory,
                       const hg_site *site)
{
    const hg_field *field = slot->field;
    if (!value || value->kind == HG_PARSED_BAD) {
        if (form == HG_FORM_SINGLE &&
            (field->type == HG_FIELD_TEXT || field->type == HG_FIELD_ID)) {
            const char *empty = "";
            memcpy(memory, &empty, sizeof empty);
        }
        b->failed |= value != NULL;
        return;
    }
    hg_site own = claim(b, value, site);
    if (value->kind == HG_PARSED_NUMBER) {
        bind_number(b, field, value->number, memory, &own);
    } else if (value->kind == HG_PARSED_TEXT) {
        bind_text(b, slot, value->text, memory, &own);
    } else if (value->kind == HG_PARSED_VEC2) {
        if (check_range(b, field, value->vec2.x, &own) &&
            check_range(b, field, value->vec2.y, &own)) {
            memcpy(memory, &value->vec2, sizeof value->vec2);
        }
    } else if (value->kind == HG_PARSED_OBJECT) {
        assert(slot->layout);
        bind_object(b, slot->layout, value, memory, site);
    } else {
        check_count(b, field, form, value->count, &own);
        (form == HG_FORM_LIST ? bind_list : bind_entries)(b, slot, value, memory, site);
    }
}

void hg_bind_record(hg_tables *tables, const hg_layout *layout, hg_parsed *value, void *record,
                    const hg_site *site)
{
    bind_object(&(binder){.tables = tables}, layout, value, record, site);
}

/* Sorts a sheet's rows and gives each its struct and its header. */
static void place_rows(hg_tables *tables, hg_sheet *sheet)
{
    const hg_table *table = sheet->table;
    hg_ranked *ranking = hg_arena_allocate(&tables->arena, sheet->draft_count, sizeof *ranking);
    size_t count = 0;
    for (size_t i = 0; ranking && i < sheet->draft_count; i++) {
        hg_draft *draft = sheet->drafts[i];
        if (hg_draft_is_row(draft)) {
            ranking[count++] =
                hg_rank(sheet->layout, table->order_by, draft->value, draft->id, draft);
        }
    }
    hg_ranking_sort(&tables->arena, ranking, count);
    hg_parsed **values = hg_arena_allocate(&tables->arena, count, sizeof *values);
    sheet->rows = count ? hg_arena_allocate(&tables->arena, count, table->size) : NULL;
    sheet->first_number = tables->row_count;
    if (!sheet->rows) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        hg_draft *draft = ranking[i].item;
        draft->row = (hg_row *)(sheet->rows + i * table->size);
        *draft->row = (hg_row){draft->id, table, (uint32_t)i, (uint32_t)tables->row_count};
        tables->rows[tables->row_count++] = draft;
        values[i] = draft->value;
    }
    sheet->row_count = count;
    hg_places_add(tables,
                  (hg_bound_array){sheet->rows, count, table->size, values, .sheet = sheet});
}

static void bind_row(hg_tables *tables, hg_draft *draft)
{
    binder b = {.tables = tables, .draft = draft};
    hg_site site = hg_site_member(&draft->sheet->site, draft->id, draft->last->key);
    bind_object(&b, draft->sheet->layout, draft->value, (char *)draft->row, &site);
    draft->unsound = b.failed || draft->incomplete;
}

void hg_bind_rows(hg_tables *tables)
{
    size_t room = 0;
    for (size_t i = 0; i < tables->sheet_count; i++) {
        room += tables->sheets[i].draft_count;
    }
    tables->rows = hg_arena_allocate(&tables->arena, room, sizeof *tables->rows);
    /* Every row has its address before any reference needs one. */
    for (size_t i = 0; i < tables->sheet_count; i++) {
        place_rows(tables, &tables->sheets[i]);
    }
    /* In the order of the files, which is also that of the values in memory. */
    for (size_t i = 0; i < tables->sheet_count; i++) {
        const hg_sheet *sheet = &tables->sheets[i];
        for (size_t k = 0; k < sheet->draft_count && !tables->arena.failed; k++) {
            if (sheet->drafts[k]->row) {
                bind_row(tables, sheet->drafts[k]);
            }
        }
    }
    hg_ranking_sort(&tables->arena, tables->arrays, tables->array_count);
}

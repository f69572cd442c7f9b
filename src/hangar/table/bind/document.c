/* A document is read and merged as a row is, but with no mod and no parent. */
#include "bind.h"
#include "read.h"

_Static_assert(HG_DOCUMENT_VALUE_MOST == HG_VALUE_LIMIT, "a document is read as one tree");

/* As a mod's row is entered, so that every call that takes tables finds it. NULL when out of
 * memory. */
static hg_draft *add_row(hg_tables *tables, hg_sheet *sheet, hg_parsed *patch, hg_spot spot)
{
    hg_arena *arena = &tables->arena;
    hg_row *row = hg_arena_allocate(arena, 1, sheet->table->size);
    hg_definition *only = hg_arena_allocate(arena, 1, sizeof *only);
    hg_draft *draft = hg_arena_allocate(arena, 1, sizeof *draft);
    tables->rows = hg_arena_allocate(arena, 1, sizeof *tables->rows);
    hg_map_set(&sheet->by_id, arena, "", draft);
    if (arena->failed) {
        return NULL;
    }
    *row = (hg_row){.id = "", .table = sheet->table};
    *only = (hg_definition){.patch = patch, .key = spot};
    *draft = (hg_draft){
        .row = row, .first = only, .reached = true, .id = "", .sheet = sheet, .last = only};
    sheet->rows = (char *)row;
    sheet->row_count = tables->row_count = 1;
    tables->rows[0] = draft;
    return draft;
}

static void bind_tree(hg_tables *tables, const hg_json *json)
{
    hg_arena *arena = &tables->arena;
    hg_sheet *sheet = tables->sheets;
    sheet->layout = hg_layout_get(&tables->layouts, sheet->table->fields, false);
    if (!sheet->layout) {
        return;
    }
    const hg_slot *whole = &sheet->layout->whole;
    hg_site site = hg_site_moved(&sheet->site, hg_json_spot(json, json->tree));
    hg_parsed *patch = hg_read(json, json->tree, whole, HG_FORM_SINGLE, &site);
    hg_parsed *value = hg_merge(&(hg_merger){.arena = arena}, whole, NULL, patch, NULL, &site);
    hg_draft *draft = add_row(tables, sheet, patch, site.spot);
    if (draft && hg_parsed_is(value, HG_PARSED_OBJECT)) {
        draft->value = value;
        hg_places_add(tables, (hg_bound_array){sheet->rows, 1, sheet->table->size, &draft->value,
                                               .sheet = sheet});
        hg_bind_record(tables, sheet->layout, value, sheet->rows, &site);
        hg_ranking_sort(arena, tables->arrays, tables->array_count);
    } else if (cJSON_IsNull(json->tree)) {
        hg_site_error(&site, "expected an object, found null");
    }
}

void hg_bind_document(hg_tables *tables, const hg_document_desc *desc)
{
    static const hg_mod no_mod = {.folder = "", .id = ""};
    const char *name = desc->name ? desc->name : "document";
    if (desc->size > HG_DOCUMENT_MOST) {
        hg_site site = hg_load_site(tables, name, (hg_spot){0});
        hg_site_error(&site, "it is larger than the limit of %zu MB", HG_DOCUMENT_MOST >> 20);
        return;
    }
    hg_arena *arena = &tables->arena;
    const hg_source *source =
        hg_source_create(arena, &no_mod, name, desc->text ? desc->text : "", desc->size);
    hg_json json;
    if (hg_json_parse(&json, arena, source, HG_NESTING_LIMIT, tables->diagnostics) &&
        hg_json_build(&json, 0)) {
        json.may_be_outdated = true;
        bind_tree(tables, &json);
    }
    hg_json_free(&json);
}

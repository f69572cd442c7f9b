/* A load from start to end. build_rows has the steps in order. */
#include "mods.h"

#include "hangar/table/bind/bind.h"

#include <assert.h>

enum {
    MEGABYTE = 1024 * 1024,
    DEFAULT_MEMORY_LIMIT = 512 * MEGABYTE
};

static hg_tables *begin_load(const hg_tables_desc *desc, hg_diagnostics *diagnostics)
{
    hg_tables *tables = hg_allocate(&desc->allocator, 1, sizeof *tables);
    if (!tables) {
        hg_diagnostics_note_out_of_memory(diagnostics);
        return NULL;
    }
    tables->arena.allocator = desc->allocator;
    tables->arena.limit = desc->memory_limit ? desc->memory_limit : DEFAULT_MEMORY_LIMIT;
    tables->layouts = (hg_layouts){.arena = &tables->arena, .tables = desc->tables};
    tables->desc = desc;
    tables->diagnostics = diagnostics;
    return tables;
}

/* Reports a failed arena. If there have been errors since `before` was copied, it destroys the
 * tables and returns NULL. */
static hg_tables *finish_load(hg_tables *tables, const hg_diagnostics *before)
{
    hg_diagnostics *diagnostics = tables->diagnostics;
    if (tables->arena.over_limit) {
        hg_site site = {.diagnostics = diagnostics};
        hg_site_error(&site,
                      "the tables need more than the limit of %zu MB of memory; look for a "
                      "very large row, or one that many others extend",
                      tables->arena.limit / MEGABYTE);
    } else if (tables->arena.failed) {
        hg_diagnostics_note_out_of_memory(diagnostics);
    }
    hg_diagnostics_sort(diagnostics, before->count);
    if (diagnostics->errors > before->errors) {
        hg_tables_destroy(tables);
        return NULL;
    }
    tables->desc = NULL;
    tables->diagnostics = NULL;
    return tables;
}

void hg_tables_destroy(hg_tables *tables)
{
    if (tables) {
        hg_allocator allocator = tables->arena.allocator;
        hg_arena_free(&tables->arena);
        hg_free(&allocator, tables);
    }
}

static bool prepare_sheets(hg_tables *tables)
{
    const hg_table *const *given = tables->desc->tables;
    size_t count = hg_table_index(given, "");
    const hg_table **all = hg_arena_allocate(&tables->arena, count + 1, sizeof *all);
    tables->sheets = hg_arena_allocate(&tables->arena, count, sizeof *tables->sheets);
    for (size_t i = 0; i < count && !tables->arena.failed; i++) {
        const hg_table *table = given[i];
        assert(hg_is_id(table->name) && hg_table_index(given, table->name) == i);
        const hg_layout *layout = hg_layout_get(&tables->layouts, table->fields, true);
        assert(table->size >= sizeof(hg_row));
        assert(!layout || !table->order_by || hg_layout_find(layout, table->order_by));
        tables->sheets[tables->sheet_count++] =
            (hg_sheet){.table = table,
                       .layout = layout,
                       .site = hg_load_site(tables, table->name, (hg_spot){0})};
        all[i] = table;
    }
    tables->layouts.tables = all; /* the caller's array may be gone after the load */
    return !tables->arena.failed;
}

static bool prepare_layers(hg_tables *tables)
{
    if (tables->desc->folder_count > HG_MOD_LIMIT) {
        hg_site site = {.diagnostics = tables->diagnostics};
        hg_site_error(&site, "too many mods: the limit is %d, with the base game", HG_MOD_LIMIT);
        return false;
    }
    bool can_go_on = true;
    for (size_t i = 0; i < tables->desc->folder_count; i++) {
        can_go_on &= hg_manifest_read(tables, tables->desc->folders[i]);
    }
    return can_go_on && !tables->arena.failed && hg_order_layers(tables);
}

static void build_rows(hg_tables *tables, size_t errors_before)
{
    const hg_arena *arena = &tables->arena;
    bool is_dump_last = tables->desc->prefer_cosmetics_of_folders;
    if (tables->desc->dump && !is_dump_last) {
        hg_definitions_read_dump(tables);
    }
    for (size_t i = 0; i < tables->layer_count && !arena->failed; i++) {
        hg_layer_gather_assets(tables, tables->layers[i]);
        hg_definitions_read_layer(tables, tables->layers[i]);
    }
    if (tables->desc->dump && is_dump_last && !arena->failed) {
        hg_definitions_read_dump(tables);
    }
    /* A dump may name any row, whatever mods are loaded beside it. */
    if (!tables->desc->dump && !arena->failed) {
        hg_replace_tables(tables);
        hg_additions_drop_orphans(tables);
    }
    for (size_t i = 0; i < tables->sheet_count && !arena->failed; i++) {
        hg_inherit_sheet(tables, &tables->sheets[i]);
    }
    if (!arena->failed) {
        hg_additions_give_way(tables);
        hg_bind_rows(tables);
    }
    if (!arena->failed) {
        hg_verify(tables, errors_before);
    }
}

hg_tables *hg_tables_load(const hg_tables_desc *desc, hg_diagnostics *diagnostics)
{
    assert(desc->tables && diagnostics);
    hg_diagnostics before = *diagnostics;
    hg_tables *tables = begin_load(desc, diagnostics);
    if (!tables) {
        return NULL;
    }
    if (prepare_sheets(tables) && prepare_layers(tables)) {
        build_rows(tables, before.errors);
    }
    return finish_load(tables, &before);
}

hg_tables *hg_tables_load_document(const hg_document_desc *desc, hg_diagnostics *diagnostics)
{
    hg_tables_desc plain = {.tables = (const hg_table *[]){desc->table, NULL},
                            .allocator = desc->allocator};
    hg_diagnostics before = *diagnostics;
    hg_tables *tables = begin_load(&plain, diagnostics);
    if (tables && prepare_sheets(tables)) {
        hg_bind_document(tables, desc);
    }
    return tables ? finish_load(tables, &before) : NULL;
}

hg_mod *hg_mod_read(const hg_allocator *allocator, const char *folder, hg_diagnostics *diagnostics)
{
    hg_tables_desc desc = {.allocator = allocator ? *allocator : (hg_allocator){0}};
    hg_diagnostics before = *diagnostics;
    hg_tables *tables = begin_load(&desc, diagnostics);
    if (tables) {
        hg_manifest_read(tables, folder);
        tables = finish_load(tables, &before);
    }
    return tables ? &tables->layers[0]->mod : NULL;
}

void hg_mod_free(hg_mod *mod)
{
    if (mod) {
        hg_tables_destroy(((hg_layer *)mod)->owner);
    }
}

/* Reading the mods' table files, or a dump, into a list of patches for each row. */
#include "mods.h"

#include "hangar/table/bind/read.h"

#include <string.h>

static hg_draft *add_draft(hg_tables *tables, hg_sheet *sheet, const char *id, const hg_mod *mod)
{
    hg_arena *arena = &tables->arena;
    hg_draft **drafts = hg_arena_extend(arena, sheet->drafts, sheet->draft_count, sizeof *drafts);
    const char *kept_id = hg_arena_copy(arena, id);
    hg_draft *draft = hg_arena_allocate(arena, 1, sizeof *draft);
    if (draft) {
        /* It may be meant as a patch to a row in the file that could not be read. */
        bool is_orphan = sheet->damaged_by && sheet->damaged_by != mod;
        *draft = (hg_draft){.id = kept_id, .sheet = sheet, .incomplete = is_orphan};
        drafts[sheet->draft_count++] = draft;
        sheet->drafts = drafts;
        hg_map_set(&sheet->by_id, arena, kept_id, draft);
    }
    return draft;
}

/* "extends" and "abstract" are not merged like fields: the last word on each counts. */
static void read_heading(hg_draft *draft, const hg_parsed *patch)
{
    const hg_parsed *extends = patch->items[draft->sheet->layout->count + HG_SLOT_EXTENDS];
    const hg_parsed *abstract = patch->items[draft->sheet->layout->count + HG_SLOT_ABSTRACT];
    if (extends) {
        draft->extends = extends->kind == HG_PARSED_TEXT ? extends : NULL;
    }
    if (abstract) {
        draft->abstract = abstract->kind == HG_PARSED_NUMBER && abstract->number != 0;
    }
    draft->incomplete |=
        hg_parsed_is(extends, HG_PARSED_BAD) || hg_parsed_is(abstract, HG_PARSED_BAD);
}

static void add_definition(hg_tables *tables, hg_draft *draft, hg_parsed *patch, hg_spot key)
{
    hg_definition *added = hg_arena_allocate(&tables->arena, 1, sizeof *added);
    if (!added) {
        return;
    }
    *added = (hg_definition){.patch = patch, .key = key, .earlier = draft->last};
    if (draft->last) {
        draft->last->later = added;
    }
    draft->last = added;
    draft->first = draft->first ? draft->first : added;
    if (patch->kind == HG_PARSED_NULL) {
        *draft = (hg_draft){.id = draft->id, .sheet = draft->sheet, .last = added};
    } else if (patch->kind == HG_PARSED_OBJECT) {
        read_heading(draft, patch);
    } else {
        draft->incomplete = true;
    }
    hg_conflicts_report(draft);
}

static bool report_shared_entry(const hg_parsed *earlier, const hg_parsed *later,
                                const hg_site *site)
{
    /* Entries are sorted by id. */
    for (size_t i = 0, k = 0; i < earlier->count && k < later->count;) {
        const hg_keyed *own = &later->entries[k];
        int order = strcmp(earlier->entries[i].id, own->id);
        if (order == 0) {
            hg_site entry = hg_site_member(site, own->id, own->key);
            hg_site_duplicate(&entry, earlier->entries[i].key);
            return true;
        }
        i += order < 0;
        k += order > 0;
    }
    return false;
}

/* For two definitions of a row in one mod, where no order of files may decide between them. */
static bool report_overlap(const hg_sheet *sheet, const hg_definition *other,
                           const hg_parsed *patch, const hg_site *site)
{
    if (!sheet->table->spreads_rows || other->key.source == site->spot.source ||
        other->patch->kind != HG_PARSED_OBJECT || patch->kind != HG_PARSED_OBJECT) {
        hg_site_duplicate(site, other->key);
        return true;
    }
    for (size_t i = 0; i < patch->count; i++) {
        const hg_parsed *earlier = other->patch->items[i];
        const hg_parsed *later = patch->items[i];
        if (!earlier || !later) {
            continue;
        }
        if (earlier->kind != HG_PARSED_ENTRIES || later->kind != HG_PARSED_ENTRIES) {
            hg_site_duplicate(site, other->key);
            return true;
        }
        hg_site member = hg_site_member(site, sheet->layout->slots[i].field->name, later->spot);
        if (report_shared_entry(earlier, later, &member)) {
            return true;
        }
    }
    return false;
}

static void read_row(hg_tables *tables, hg_sheet *sheet, const hg_json *json, const cJSON *node)
{
    hg_site table = hg_site_moved(&sheet->site, hg_json_key_spot(json, node));
    hg_name id;
    if (!hg_id_read(&table, node->string, &id)) {
        return;
    }
    hg_site site = hg_site_member(&table, id.text, table.spot);
    hg_draft *draft = hg_map_get(&sheet->by_id, id.text);
    if (sheet->in_dump && draft && draft->first &&
        draft->first->key.source->mod != json->source->mod) {
        return; /* the folders were read first, and their row is preferred */
    }
    hg_parsed *patch = hg_read(json, node, &sheet->layout->whole, HG_FORM_SINGLE, &site);
    if (!patch) {
        return;
    }
    for (const hg_definition *other = draft ? draft->last : NULL;
         other && other->key.source->mod == json->source->mod; other = other->earlier) {
        if (report_overlap(sheet, other, patch, &site)) {
            return;
        }
    }
    if (!draft && patch->kind == HG_PARSED_NULL && !sheet->damaged_by) {
        hg_suggestion guess = {.word = id.text};
        hg_suggest_row(&tables->guesses, sheet, &guess);
        hg_site_warning(&site, "there is no such row to delete%s", guess.text);
    }
    draft = draft ? draft : add_draft(tables, sheet, id.text, json->source->mod);
    if (draft) {
        add_definition(tables, draft, patch, site.spot);
    }
}

static bool expect_object(hg_json *json, size_t mark, const char *expected, hg_site site)
{
    if (hg_json_is_object(json, mark)) {
        return true;
    }
    const cJSON *node = hg_json_build(json, mark);
    if (node) {
        site.spot = hg_json_spot(json, node);
        hg_buffer found = hg_site_buffer(&site);
        hg_json_describe(json, node, &found);
        hg_site_error(&site, "expected an object from %s, found %s", expected,
                      hg_buffer_text(&found));
        hg_buffer_free(&found);
    }
    return false;
}

static bool read_rows(hg_tables *tables, hg_sheet *sheet, hg_json *json, size_t mark)
{
    if (!expect_object(json, mark, "row id to row, such as {\"my_row\": {}}", sheet->site)) {
        return false;
    }
    const hg_mark *marks = json->marks;
    bool is_whole = true;
    for (size_t i = mark + 1; i < marks[mark].next && !tables->arena.failed; i = marks[i].next) {
        const cJSON *node = hg_json_build(json, i);
        is_whole &= node != NULL;
        if (node && !hg_is_comment_key(node->string)) {
            read_row(tables, sheet, json, node);
        }
    }
    return is_whole;
}

/* Whether the file's name ends in ".json". Warns of a near miss, and of nothing else: a README or
 * a spreadsheet may lie beside the tables. */
static bool is_table_file(const hg_site *site, const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    if (dot && strcmp(hg_name_fold(dot + 1).text, "json") == 0) {
        hg_name_compare_spelling(site, dot, ".json");
        return true;
    }
    if (strstr(hg_name_fold(name).text, ".js")) {
        hg_site_warning(site, "this file is not read, since its name does not end in \".json\"");
    }
    return false;
}

/* The sheet that data/TABLE.json or data/TABLE/ANY.json belongs to, or NULL. */
static hg_sheet *sheet_of_file(hg_tables *tables, const hg_mod_file *found)
{
    hg_site site = hg_load_site(tables, NULL, (hg_spot){&found->file, 0});
    const char *path = found->relative;
    if (!is_table_file(&site, path)) {
        return NULL;
    }
    const char *end = strchr(path, '/') ? strchr(path, '/') : strrchr(path, '.');
    const char *name = hg_arena_copy_bytes(&tables->arena, path, (size_t)(end - path));
    size_t index =
        name ? hg_table_index_or_report(tables->layouts.tables, name, &site) : tables->sheet_count;
    return index < tables->sheet_count ? &tables->sheets[index] : NULL;
}

/* A table beside mod.json is a common slip, which would otherwise do nothing in silence. */
static void warn_of_stray_tables(hg_tables *tables, const hg_layer *layer)
{
    hg_folder folder;
    hg_file_error error =
        hg_layer_names(&tables->arena.allocator, layer, layer->real_folder, &folder);
    tables->arena.failed |= error == HG_FILE_OUT_OF_MEMORY;
    hg_site site = hg_load_site(tables, NULL, layer->manifest->spot);
    for (size_t i = 0; i < folder.count; i++) {
        hg_name name = hg_name_fold(folder.names[i]);
        char *dot = strchr(name.text, '.');
        if (dot && strcmp(dot, ".json") == 0) {
            *dot = '\0';
            if (hg_table_index(tables->layouts.tables, name.text) < tables->sheet_count) {
                hg_site_warning(&site, "\"%s\" is not read; move it into the folder data",
                                folder.names[i]);
            }
        }
    }
    hg_folder_free(&tables->arena.allocator, &folder);
}

static hg_file_list list_table_files(hg_tables *tables, const hg_layer *layer)
{
    const hg_tables_desc *desc = tables->desc;
    hg_arena *arena = &tables->arena;
    if (!desc->texts || strcmp(layer->mod.folder, desc->folders[desc->folder_count - 1]) != 0) {
        return hg_layer_list(arena, layer, "data", tables->diagnostics);
    }
    const char *folder = hg_arena_join(arena, layer->shown_folder, "data");
    hg_mod_file *files = hg_arena_allocate(arena, desc->text_count + 1, sizeof *files);
    for (size_t i = 0; i < desc->text_count && !arena->failed; i++) {
        const hg_table_text *given = &desc->texts[i];
        files[i] = (hg_mod_file){
            .file = {.mod = &layer->mod, .name = hg_arena_join(arena, folder, given->path)},
            .relative = given->path,
            .given = given};
    }
    return (hg_file_list){files, arena->failed ? 0 : desc->text_count};
}

void hg_definitions_read_layer(hg_tables *tables, const hg_layer *layer)
{
    warn_of_stray_tables(tables, layer);
    hg_file_list listed = list_table_files(tables, layer);
    for (size_t i = 0; i < listed.count && !tables->arena.failed; i++) {
        hg_additions_note_file(tables, layer, &listed.files[i]);
        hg_sheet *sheet = sheet_of_file(tables, &listed.files[i]);
        if (!sheet || (tables->desc->dump && (sheet->in_dump || !sheet->table->cosmetic))) {
            continue;
        }
        hg_json json;
        bool is_read = hg_mod_file_parse(tables, &listed.files[i], &json) &&
                       read_rows(tables, sheet, &json, 0);
        if (!is_read && !sheet->damaged_by) {
            sheet->damaged_by = &layer->mod;
        }
        hg_json_free(&json);
    }
}

static bool read_tables(hg_tables *tables, hg_json *json)
{
    hg_site site = hg_load_site(tables, NULL, (hg_spot){0});
    if (!expect_object(json, 0, "table name to rows", site)) {
        return false;
    }
    for (size_t i = 1; i < json->mark_count; i = json->marks[i].next) {
        const cJSON *key = hg_json_build_key(json, i);
        if (!key || hg_is_comment_key(key->valuestring)) {
            continue;
        }
        site.spot = hg_json_key_spot(json, key);
        size_t index = hg_table_index_or_report(tables->layouts.tables, key->valuestring, &site);
        if (index < tables->sheet_count) {
            tables->sheets[index].in_dump = true;
            read_rows(tables, &tables->sheets[index], json, i);
        }
    }
    return true;
}

void hg_definitions_read_dump(hg_tables *tables)
{
    static const hg_layer dump = {.mod = {.folder = "",
                                          .id = "dump",
                                          .name = "dump",
                                          .version = "",
                                          .author = "",
                                          .description = ""}};
    const hg_tables_desc *desc = tables->desc;
    const char *name = desc->dump_name ? desc->dump_name : "dump";
    bool is_read = false;
    if (desc->dump_size > HG_FILE_LIMIT) {
        hg_site site = hg_load_site(tables, NULL, (hg_spot){&(hg_source){.name = name}, 0});
        hg_site_error(&site, "the tables are larger than the limit of %d MB", HG_FILE_LIMIT >> 20);
    } else {
        const hg_source *source =
            hg_source_create(&tables->arena, &dump.mod, name, desc->dump, desc->dump_size);
        hg_json json;
        /* The table names add one level to what a file may have. */
        is_read = hg_json_parse(&json, &tables->arena, source, HG_NESTING_LIMIT + 1,
                                tables->diagnostics) &&
                  read_tables(tables, &json);
        hg_json_free(&json);
    }
    for (size_t i = 0; i < tables->sheet_count && !is_read; i++) {
        tables->sheets[i].damaged_by = &dump.mod;
    }
}

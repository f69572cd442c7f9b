/* Reading a mod.json, with the reader of the tables. */
#include "mods.h"

#include "hangar/table/bind/bind.h"
#include "hangar/table/bind/read.h"

#include <string.h>

enum {
    FORMAT = 1
};

static const hg_field manifest_fields[] = {
    [HG_MANIFEST_ID] = {HG_FIELD(hg_mod, id, HG_FIELD_ID), .required = true},
    /* C++ has taken the word "requires", so the member has another name. */
    [HG_MANIFEST_REQUIRES] = {.name = "requires",
                              .offset = offsetof(hg_mod, required),
                              .size = sizeof(char *),
                              .type = HG_FIELD_ID,
                              .list = true},
    [HG_MANIFEST_AFTER] = {HG_LIST_FIELD(hg_mod, after, HG_FIELD_ID)},
    [HG_MANIFEST_CONFLICTS] = {HG_LIST_FIELD(hg_mod, conflicts, HG_FIELD_ID)},
    [HG_MANIFEST_REPLACES_TABLES] = {HG_LIST_FIELD(hg_mod, replaces_tables, HG_FIELD_ID)},
    {HG_FIELD(hg_mod, name, HG_FIELD_TEXT)},
    {HG_FIELD(hg_mod, version, HG_FIELD_TEXT)},
    {HG_FIELD(hg_mod, author, HG_FIELD_TEXT)},
    {HG_FIELD(hg_mod, description, HG_FIELD_TEXT)},
    {HG_FIELD(hg_mod, format, HG_FIELD_INT), .min = 1, .max = FORMAT, .initial = "1"},
    {0}};

/* Asked before anything else, since a newer manifest may have fields that are unknown here. */
static bool is_too_new(const hg_tables *tables, const hg_json *json)
{
    const cJSON *format = cJSON_GetObjectItem(json->tree, "format");
    const char *id = cJSON_GetStringValue(cJSON_GetObjectItem(json->tree, "id"));
    if (!cJSON_IsNumber(format) || format->valuedouble < FORMAT + 1) {
        return false;
    }
    hg_site site = hg_load_site(tables, "format", hg_json_spot(json, format));
    hg_site_error(&site,
                  "the mod \"%.100s\" is in format %.0f, but this version reads only format "
                  "%d; it needs a newer version of the game",
                  id ? id : json->source->mod->folder, format->valuedouble, FORMAT);
    return true;
}

static bool read_fields(hg_tables *tables, hg_layer *layer, const hg_json *json)
{
    hg_site site = hg_load_site(tables, NULL, hg_json_spot(json, json->tree));
    if (!cJSON_IsObject(json->tree)) {
        hg_site_error(&site, "expected an object such as {\"id\": \"my_mod\"}");
        return false;
    }
    const hg_layout *layout = hg_layout_get(&tables->layouts, manifest_fields, false);
    if (!layout) {
        return false;
    }
    hg_parsed *patch = hg_read(json, json->tree, &layout->whole, HG_FORM_SINGLE, &site);
    hg_parsed *manifest =
        hg_merge(&(hg_merger){.arena = &tables->arena}, &layout->whole, NULL, patch, NULL, &site);
    if (!tables->arena.failed) {
        hg_bind_record(tables, layout, manifest, &layer->mod, &site);
        layer->manifest = manifest;
    }
    if (tables->arena.failed) {
        return false;
    }
    layer->mod.name = layer->mod.name[0] ? layer->mod.name : layer->mod.id;
    return layer->mod.id[0] != '\0';
}

static void report_missing_manifest(const hg_tables *tables, const hg_layer *layer,
                                    const hg_site *site)
{
    hg_folder folder;
    hg_suggestion guess = {.word = "mod.json"};
    const char *whole = layer->zip ? "zip" : "folder";
    hg_layer_names(&tables->arena.allocator, layer, layer->real_folder, &folder);
    const char *near = NULL;
    for (size_t i = 0; i < folder.count && !near; i++) {
        hg_suggestion_offer(&guess, folder.names[i]);
        near = guess.text[0] ? folder.names[i] : NULL;
    }
    if (near) {
        hg_site_error(site, "this %s has no file mod.json; should \"%s\" be it?", whole, near);
    } else {
        hg_site_error(site,
                      "this %s has no file mod.json; a mod needs one, holding at least "
                      "{\"id\": \"my_mod\"}",
                      whole);
    }
    hg_folder_free(&tables->arena.allocator, &folder);
}

static bool read_file(hg_tables *tables, hg_layer *layer, const hg_site *site)
{
    size_t errors = tables->diagnostics->errors;
    hg_file_list listed = hg_layer_list(&tables->arena, layer, "mod.json", tables->diagnostics);
    if (tables->arena.failed || tables->diagnostics->errors > errors) {
        return false;
    }
    if (listed.count == 0 || listed.files[0].relative[0]) {
        report_missing_manifest(tables, layer, site);
        return false;
    }
    if (listed.count > 1) {
        hg_site_error(site, "this folder has more than one mod.json; keep one");
        return false;
    }
    hg_json json;
    bool is_good = hg_mod_file_parse(tables, &listed.files[0], &json) && hg_json_build(&json, 0) &&
                   !is_too_new(tables, &json) && read_fields(tables, layer, &json);
    hg_json_free(&json);
    return is_good;
}

bool hg_manifest_read(hg_tables *tables, const char *folder)
{
    hg_layer *layer = hg_arena_allocate(&tables->arena, 1, sizeof *layer);
    if (!layer) {
        return false;
    }
    layer->owner = tables;
    hg_source whole_folder = {.mod = &layer->mod, .name = folder};
    hg_site site = hg_load_site(tables, NULL, (hg_spot){&whole_folder, 0});
    if (!hg_layer_open(&tables->arena, layer, folder, &site)) {
        return false;
    }
    /* The settings and the command line may well both name one mod. */
    for (size_t i = 0; i < tables->layer_count; i++) {
        if (strcmp(tables->layers[i]->real_folder, layer->real_folder) == 0) {
            return true;
        }
    }
    tables->layers[tables->layer_count++] = layer;
    return read_file(tables, layer, &site);
}

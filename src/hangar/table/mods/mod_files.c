/* Listing and reading a mod's files, without leaving its folder. */
#include "mods.h"

#include <hangar/hash.h>

#include <string.h>

enum {
    DEPTH_LIMIT = 16,
    ENTRY_LIMIT = 100000
};

typedef struct walk {
    hg_arena *arena;
    const hg_layer *layer;
    hg_diagnostics *diagnostics;
    hg_file_list listed;
    size_t entries;
} walk;

/* A file or folder on the way down. */
typedef struct path_step {
    hg_mod_file found;
    const struct path_step *above;
    int depth;
} path_step;

static void visit(walk *w, path_step *here);

static hg_site site_of(const walk *w, const path_step *here)
{
    return (hg_site){.diagnostics = w->diagnostics, .spot = {&here->found.file, 0}};
}

static void report_failure(hg_arena *arena, const hg_site *site, hg_file_error error)
{
    if (error == HG_FILE_OUT_OF_MEMORY) {
        arena->failed = true;
    } else if (error == HG_FILE_TOO_LARGE) {
        hg_site_error(site, "the file is larger than the limit of %d MB; split it into several",
                      HG_FILE_LIMIT >> 20);
    } else {
        hg_site_error(site, "cannot read this: %s", hg_file_error_text(error));
    }
}

static bool follow_link(walk *w, path_step *here)
{
    hg_site site = site_of(w, here);
    if (w->layer->zip) {
        hg_site_error(&site, "this is a link, which a zip may not hold; zip the file itself");
        return false;
    }
    char *target = NULL;
    hg_file_error error = hg_path_real(&w->arena->allocator, here->found.real, &target);
    here->found.real = error ? NULL : hg_arena_path(w->arena, target);
    if (!here->found.real) {
        report_failure(w->arena, &site, error ? error : HG_FILE_OUT_OF_MEMORY);
        return false;
    }
    const char *root = w->layer->real_folder;
    const char *real = here->found.real;
    size_t size = strlen(root);
    if (strncmp(real, root, size) != 0 ||
        (real[size] != '/' && real[size] && root[size - 1] != '/')) {
        hg_site_error(&site, "this link leads outside the mod's folder; copy the file in instead");
        return false;
    }
    for (const path_step *above = here->above; above; above = above->above) {
        if (strcmp(above->found.real, real) == 0) {
            hg_site_error(&site, "this link leads back to a folder that holds it");
            return false;
        }
    }
    return true;
}

static path_step step_into(walk *w, const path_step *above, const char *name)
{
    path_step next = {.found.file.mod = &w->layer->mod, .above = above, .depth = above->depth + 1};
    next.found.file.name = hg_arena_join(w->arena, above->found.file.name, name);
    next.found.real = hg_arena_join(w->arena, above->found.real, name);
    next.found.relative =
        above->found.relative ? hg_arena_join(w->arena, above->found.relative, name) : "";
    return next;
}

static hg_folder list_folder(walk *w, const path_step *here)
{
    hg_folder folder;
    hg_file_error error = hg_layer_names(&w->arena->allocator, w->layer, here->found.real, &folder);
    if (error) {
        hg_site site = site_of(w, here);
        report_failure(w->arena, &site, error);
    }
    return folder;
}

static void visit_folder(walk *w, const path_step *here)
{
    hg_site site = site_of(w, here);
    if (here->depth > DEPTH_LIMIT) {
        hg_site_error(&site, "folders are nested too deeply: the limit is %d", DEPTH_LIMIT);
        return;
    }
    hg_folder folder = list_folder(w, here);
    for (size_t i = 0; i < folder.count && w->entries <= ENTRY_LIMIT; i++) {
        if (++w->entries > ENTRY_LIMIT) {
            hg_site_error(&site, "too many files and folders: the limit is %d", ENTRY_LIMIT);
        } else if (!hg_is_leftover(folder.names[i])) {
            path_step next = step_into(w, here, folder.names[i]);
            visit(w, &next);
        }
    }
    hg_folder_free(&w->arena->allocator, &folder);
}

static uint64_t stamp_of(const char *path, hg_file_info info)
{
    uint64_t stamp = hg_hash_integer(hg_hash_text(HG_HASH_START, path), info.size);
    return hg_hash_integer(stamp, (uint64_t)info.modified);
}

static void add_file(walk *w, hg_mod_file found, hg_file_info info)
{
    hg_mod_file *files = hg_arena_extend(w->arena, w->listed.files, w->listed.count, sizeof *files);
    if (files) {
        found.stamp = stamp_of(found.real, info);
        files[w->listed.count++] = found;
        w->listed.files = files;
    }
}

/* Windows writes names in the code page of its own language, and does not say which that is. */
static void warn_of_guessed_name(const walk *w, const path_step *here)
{
    const hg_zip_entry *entry = hg_layer_entry(w->layer, here->found.real);
    for (const char *byte = here->found.relative; entry && entry->is_name_guessed && *byte;
         byte++) {
        if ((unsigned char)*byte >= 0x80) {
            hg_site site = site_of(w, here);
            hg_site_warning(&site,
                            "the zip does not give this name's encoding, so it is read as code "
                            "page 437; if it looks wrong, make the zip again with names in UTF-8");
            return;
        }
    }
}

static void visit(walk *w, path_step *here)
{
    if (w->arena->failed) {
        return;
    }
    hg_file_info info = hg_layer_inspect(w->layer, here->found.real);
    if (info.is_link && !follow_link(w, here)) {
        return;
    }
    if (info.kind == HG_FILE_FOLDER) {
        visit_folder(w, here);
    } else if (info.kind == HG_FILE_REGULAR) {
        warn_of_guessed_name(w, here);
        add_file(w, here->found, info);
    } else {
        hg_site site = site_of(w, here);
        report_failure(w->arena, &site, HG_FILE_NOT_A_FILE);
    }
}

hg_file_list hg_layer_list(hg_arena *arena, const hg_layer *layer, const char *name,
                           hg_diagnostics *diagnostics)
{
    walk w = {.arena = arena, .layer = layer, .diagnostics = diagnostics};
    path_step root = {.found = {.file = {.mod = &layer->mod, .name = layer->shown_folder},
                                .real = layer->real_folder}};
    if (!name) {
        root.found.relative = "";
        visit_folder(&w, &root);
        return arena->failed ? (hg_file_list){0} : w.listed;
    }
    hg_folder folder = list_folder(&w, &root);
    for (size_t i = 0; i < folder.count && !arena->failed; i++) {
        if (strcmp(hg_name_fold(folder.names[i]).text, name) == 0) {
            path_step top = step_into(&w, &root, folder.names[i]);
            hg_site site = site_of(&w, &top);
            if (!arena->failed) {
                hg_name_compare_spelling(&site, folder.names[i], name);
                visit(&w, &top);
            }
        }
    }
    hg_folder_free(&arena->allocator, &folder);
    return arena->failed ? (hg_file_list){0} : w.listed;
}

const hg_source *hg_mod_file_read(hg_tables *tables, const hg_mod_file *found)
{
    hg_arena *arena = &tables->arena;
    const hg_table_text *given = found->given;
    if (given && given->size <= HG_FILE_LIMIT) {
        return hg_source_create(arena, found->file.mod, found->file.name, given->text, given->size);
    }
    hg_file file;
    hg_file_error error = given
                              ? HG_FILE_TOO_LARGE
                              : hg_file_read(&arena->allocator, found->real, HG_FILE_LIMIT, &file);
    if (error) {
        hg_site site = hg_load_site(tables, NULL, (hg_spot){&found->file, 0});
        report_failure(arena, &site, error);
        return NULL;
    }
    const hg_source *source =
        hg_source_create(arena, found->file.mod, found->file.name, file.bytes, file.size);
    hg_free(&arena->allocator, file.bytes);
    return source;
}

bool hg_mod_file_parse(hg_tables *tables, const hg_mod_file *found, hg_json *json)
{
    const hg_source *source = hg_mod_file_read(tables, found);
    *json = (hg_json){.arena = &tables->arena};
    return source &&
           hg_json_parse(json, &tables->arena, source, HG_NESTING_LIMIT, tables->diagnostics);
}

static void hash_files(uint64_t *hash, hg_file_list listed)
{
    for (size_t i = 0; i < listed.count; i++) {
        *hash = hg_hash_text(*hash, listed.files[i].file.name);
        *hash = hg_hash_integer(*hash, listed.files[i].stamp);
    }
}

bool hg_mods_fingerprint(const hg_allocator *allocator, const char *const *folders,
                         size_t folder_count, hg_fingerprint *fingerprint)
{
    hg_arena arena = {.allocator = allocator ? *allocator : (hg_allocator){0}};
    *fingerprint = (hg_fingerprint){HG_HASH_START, HG_HASH_START};
    for (size_t i = 0; i < folder_count; i++) {
        hg_layer layer = {0};
        hg_file_info info = hg_file_inspect(folders[i]);
        if (info.kind == HG_FILE_REGULAR) { /* a zip, which changes as a whole */
            uint64_t stamp = stamp_of(folders[i], info);
            fingerprint->tables = hg_hash_integer(fingerprint->tables, stamp);
            fingerprint->assets = hg_hash_integer(fingerprint->assets, stamp);
        } else if (hg_layer_open(&arena, &layer, folders[i], &(hg_site){0})) {
            hash_files(&fingerprint->tables, hg_layer_list(&arena, &layer, "mod.json", NULL));
            hash_files(&fingerprint->tables, hg_layer_list(&arena, &layer, "data", NULL));
            hash_files(&fingerprint->assets, hg_layer_list(&arena, &layer, "assets", NULL));
        }
    }
    bool succeeded = !arena.failed;
    hg_arena_free(&arena);
    return succeeded;
}

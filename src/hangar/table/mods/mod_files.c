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

/* Moves a path from the allocator to the arena. */
static const char *keep_path(hg_arena *arena, char *path)
{
    arena->failed |= !path;
    const char *kept = path ? hg_arena_copy(arena, path) : NULL;
    hg_free(&arena->allocator, path);
    return kept;
}

static const char *join(hg_arena *arena, const char *folder, const char *name)
{
    return keep_path(arena, hg_path_join(&arena->allocator, folder, name));
}

static hg_file_error find_real_path(hg_arena *arena, const char *path, const char **real)
{
    char *found = NULL;
    hg_file_error error = hg_path_real(&arena->allocator, path, &found);
    if (!error || error == HG_FILE_OUT_OF_MEMORY) {
        *real = keep_path(arena, found);
    }
    return arena->failed ? HG_FILE_OUT_OF_MEMORY : error;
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

/* What editors and file managers leave beside the files that people mean. */
static bool is_leftover(const char *name)
{
    static const char *const endings[] = {"~",    ".bak", ".orig",     ".swp",        ".tmp",
                                          ".old", ".rej", "thumbs.db", "desktop.ini", "__macosx"};
    hg_name folded = hg_name_fold(name);
    size_t length = strlen(folded.text);
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        size_t size = strlen(endings[i]);
        if (length >= size && strcmp(folded.text + length - size, endings[i]) == 0) {
            return true;
        }
    }
    return name[0] == '.' || name[0] == '~' ||
           (length > 0 && name[0] == '#' && folded.text[length - 1] == '#');
}

static bool follow_link(walk *w, path_step *here)
{
    hg_site site = site_of(w, here);
    hg_file_error error = find_real_path(w->arena, here->found.real, &here->found.real);
    if (error) {
        report_failure(w->arena, &site, error);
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
    next.found.file.name = join(w->arena, above->found.file.name, name);
    next.found.real = join(w->arena, above->found.real, name);
    next.found.relative = above->above ? join(w->arena, above->found.relative, name) : "";
    return next;
}

static hg_folder list_folder(walk *w, const path_step *here)
{
    hg_folder folder;
    hg_file_error error = hg_folder_list(&w->arena->allocator, here->found.real, &folder);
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
        } else if (!is_leftover(folder.names[i])) {
            path_step next = step_into(w, here, folder.names[i]);
            visit(w, &next);
        }
    }
    hg_folder_free(&w->arena->allocator, &folder);
}

static void add_file(walk *w, hg_mod_file found, hg_file_info info)
{
    hg_mod_file *files = hg_arena_extend(w->arena, w->listed.files, w->listed.count, sizeof *files);
    if (files) {
        found.stamp = hg_hash_integer(hg_hash_text(HG_HASH_START, found.real), info.size);
        found.stamp = hg_hash_integer(found.stamp, (uint64_t)info.modified);
        files[w->listed.count++] = found;
        w->listed.files = files;
    }
}

static void visit(walk *w, path_step *here)
{
    if (w->arena->failed) {
        return;
    }
    hg_file_info info = hg_file_inspect(here->found.real);
    if (info.is_link && !follow_link(w, here)) {
        return;
    }
    if (info.kind == HG_FILE_FOLDER) {
        visit_folder(w, here);
    } else if (info.kind == HG_FILE_REGULAR) {
        add_file(w, here->found, info);
    } else {
        hg_site site = site_of(w, here);
        report_failure(w->arena, &site, HG_FILE_NOT_A_FILE);
    }
}

hg_file_error hg_layer_open(hg_arena *arena, hg_layer *layer, const char *folder)
{
    layer->mod.folder = hg_arena_copy(arena, folder);
    hg_file_error error = find_real_path(arena, folder, &layer->real_folder);
    if (!error && hg_file_inspect(folder).kind != HG_FILE_FOLDER) {
        return HG_FILE_NOT_A_FOLDER;
    }
    return error;
}

hg_file_list hg_layer_list(hg_arena *arena, const hg_layer *layer, const char *name,
                           hg_diagnostics *diagnostics)
{
    walk w = {.arena = arena, .layer = layer, .diagnostics = diagnostics};
    path_step root = {.found = {.file = {.mod = &layer->mod, .name = layer->mod.folder},
                                .real = layer->real_folder}};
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

bool hg_mod_file_parse(hg_tables *tables, const hg_mod_file *found, hg_json *json)
{
    hg_arena *arena = &tables->arena;
    hg_file file;
    hg_file_error error = hg_file_read(&arena->allocator, found->real, HG_FILE_LIMIT, &file);
    if (error) {
        hg_site site = hg_load_site(tables, NULL, (hg_spot){&found->file, 0});
        report_failure(arena, &site, error);
        *json = (hg_json){.arena = arena};
        return false;
    }
    const hg_source *source =
        hg_source_create(arena, found->file.mod, found->file.name, file.bytes, file.size);
    hg_free(&arena->allocator, file.bytes);
    return hg_json_parse(json, arena, source, HG_NESTING_LIMIT, tables->diagnostics);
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
        if (hg_layer_open(&arena, &layer, folders[i]) == HG_FILE_OK) {
            hash_files(&fingerprint->tables, hg_layer_list(&arena, &layer, "mod.json", NULL));
            hash_files(&fingerprint->tables, hg_layer_list(&arena, &layer, "data", NULL));
            hash_files(&fingerprint->assets, hg_layer_list(&arena, &layer, "assets", NULL));
        }
    }
    bool succeeded = !arena.failed;
    hg_arena_free(&arena);
    return succeeded;
}

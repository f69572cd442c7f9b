/* A mod's folders, seen alike on the disk and in a zip, and where among them the mod starts. */
#include "mods.h"

#include "hangar/core/files/listing.h"

#include <string.h>

enum {
    SEARCH_LIMIT = 200 /* folders to look into for a mod.json: a slip may name a whole disk */
};

const char *hg_arena_path(hg_arena *arena, char *path)
{
    arena->failed |= !path;
    const char *kept = path ? hg_arena_copy(arena, path) : NULL;
    hg_free(&arena->allocator, path);
    return kept;
}

const char *hg_arena_join(hg_arena *arena, const char *folder, const char *name)
{
    return arena->failed ? NULL
                         : hg_arena_path(arena, hg_path_join(&arena->allocator, folder, name));
}

bool hg_is_leftover(const char *name)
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

static const char *name_in_zip(const hg_layer *layer, const char *real)
{
    const char *name = real + layer->zip_path_length;
    return name + (*name == '/');
}

const hg_zip_entry *hg_layer_entry(const hg_layer *layer, const char *real)
{
    const hg_zip *zip = layer->zip;
    if (!zip) {
        return NULL;
    }
    size_t index = hg_zip_seek(zip, name_in_zip(layer, real));
    bool is_found =
        index < zip->count && strcmp(zip->entries[index].name, name_in_zip(layer, real)) == 0;
    return is_found ? &zip->entries[index] : NULL;
}

hg_file_info hg_layer_inspect(const hg_layer *layer, const char *real)
{
    if (!layer->zip) {
        return hg_file_inspect(real);
    }
    const hg_zip_entry *entry = hg_layer_entry(layer, real);
    /* The checksum stands for the time, which `pack` makes the same for every file. */
    return entry ? (hg_file_info){HG_FILE_REGULAR, entry->size, entry->checksum, entry->is_link}
                 : (hg_file_info){.kind = HG_FILE_FOLDER};
}

hg_file_error hg_layer_names(const hg_allocator *allocator, const hg_layer *layer, const char *real,
                             hg_folder *folder)
{
    const hg_zip *zip = layer->zip;
    if (!zip) {
        return hg_folder_list(allocator, real, folder);
    }
    *folder = (hg_folder){0};
    char *start = hg_path_join(allocator, name_in_zip(layer, real), "");
    bool has_room = start != NULL;
    size_t length = start ? strlen(start) : 0;
    size_t capacity = 0;
    for (size_t i = start ? hg_zip_seek(zip, start) : 0;
         has_room && i < zip->count && strncmp(zip->entries[i].name, start, length) == 0; i++) {
        const char *path = zip->entries[i].name;
        size_t size = strcspn(path + length, "/");
        /* The files of one folder follow each other, and the first stands for it. */
        if (i == 0 || strncmp(zip->entries[i - 1].name, path, length + size + 1) != 0) {
            char *name = hg_allocate(allocator, size + 1, 1);
            has_room = hg_listing_add(allocator, folder, &capacity,
                                      name ? memcpy(name, path + length, size) : NULL);
        }
    }
    hg_free(allocator, start);
    return hg_listing_end(allocator, folder, has_room ? HG_FILE_OK : HG_FILE_OUT_OF_MEMORY);
}

/* ---- Where the mod starts ---- */

typedef struct search {
    hg_arena *arena;
    const hg_layer *layer;
    const char *found[2]; /* the first folders with a mod.json, from the top */
    size_t found_count;
    int folders_seen;
} search;

static bool has_name(const hg_folder *folder, const char *name)
{
    for (size_t i = 0; i < folder->count; i++) {
        if (strcmp(hg_name_fold(folder->names[i]).text, name) == 0) {
            return true;
        }
    }
    return false;
}

static void find_manifests(search *s, const char *relative, int depth_left)
{
    hg_arena *arena = s->arena;
    const char *real = hg_arena_join(arena, s->layer->real_folder, relative);
    hg_folder folder = {0};
    if (real) {
        arena->failed |=
            hg_layer_names(&arena->allocator, s->layer, real, &folder) == HG_FILE_OUT_OF_MEMORY;
    }
    if (has_name(&folder, "mod.json")) {
        s->found[s->found_count++] = relative;
    } else if (depth_left > 0 && !has_name(&folder, "data") && !has_name(&folder, "assets")) {
        /* With either of those it is the mod itself, and has lost its manifest. */
        for (size_t i = 0; i < folder.count && s->found_count < 2 && s->folders_seen < SEARCH_LIMIT;
             i++) {
            const char *inner = hg_arena_join(arena, real, folder.names[i]);
            hg_file_info info = inner ? hg_layer_inspect(s->layer, inner) : (hg_file_info){0};
            if (info.kind == HG_FILE_FOLDER && !info.is_link && !hg_is_leftover(folder.names[i])) {
                s->folders_seen++;
                find_manifests(s, hg_arena_join(arena, relative, folder.names[i]), depth_left - 1);
            }
        }
    }
    hg_folder_free(&arena->allocator, &folder);
}

/* Zipping a folder, or unpacking a zip, usually wraps the mod in one more folder. */
static bool unwrap(hg_arena *arena, hg_layer *layer, const hg_site *site)
{
    search near = {.arena = arena, .layer = layer};
    search far = near;
    find_manifests(&near, "", 1);
    if (near.found_count == 0) {
        find_manifests(&far, "", 3);
    }
    if (near.found_count > 1) {
        hg_site_error(site,
                      "this holds several mods, such as \"%.100s\" and \"%.100s\"; each needs a "
                      "folder or a zip of its own",
                      near.found[0], near.found[1]);
    } else if (far.found_count > 0) {
        hg_site_error(
            site,
            "mod.json is in \"%.200s\", but may be only one folder down; use that folder instead",
            far.found[0]);
    } else if (near.found_count == 1 && near.found[0][0]) {
        layer->real_folder = hg_arena_join(arena, layer->real_folder, near.found[0]);
        layer->shown_folder = hg_arena_join(arena, layer->shown_folder, near.found[0]);
    }
    return near.found_count < 2 && far.found_count == 0 && !arena->failed;
}

static bool open_zip(hg_arena *arena, hg_layer *layer, const hg_site *site)
{
    hg_zip *zip = hg_arena_allocate(arena, 1, sizeof *zip);
    if (zip && hg_zip_list(arena, layer->real_folder, zip)) {
        layer->zip = zip;
        layer->zip_path_length = strlen(layer->real_folder);
    } else if (!arena->failed) {
        hg_site_error(site, "%s", zip->fault);
    }
    return layer->zip != NULL;
}

bool hg_layer_open(hg_arena *arena, hg_layer *layer, const char *folder, const hg_site *site)
{
    layer->mod.folder = layer->shown_folder = hg_arena_copy(arena, folder);
    char *real = NULL;
    hg_file_error error = hg_path_real(&arena->allocator, folder, &real);
    if (!error || error == HG_FILE_OUT_OF_MEMORY) {
        layer->real_folder = hg_arena_path(arena, real);
    }
    if (arena->failed) {
        return false;
    }
    hg_file_kind kind = hg_file_inspect(folder).kind;
    if (error || (kind != HG_FILE_FOLDER && kind != HG_FILE_REGULAR)) {
        hg_site_error(site, "expected a mod's folder or a zip, but %s",
                      hg_file_error_text(error ? error : HG_FILE_NOT_A_FILE));
        return false;
    }
    return (kind == HG_FILE_FOLDER || open_zip(arena, layer, site)) && unwrap(arena, layer, site);
}

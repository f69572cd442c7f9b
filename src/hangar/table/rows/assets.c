/* The index of asset files, in which every spelling of a path leads to the same one. */
#include "tables.h"

#include "hangar/core/utf8.h"

#include <string.h>

/* What the program's check said of a file as one kind of asset. */
typedef struct hg_verdict {
    const char *kind;
    const char *fault;
    struct hg_verdict *next;
} verdict;

const char *hg_asset_compose(const char *path, char room[HG_PATH_LIMIT + 1])
{
    const char *rest = path;
    while (*rest && (unsigned char)*rest < 0x80) {
        rest++;
    }
    return *rest && hg_utf8_compose(path, room, HG_PATH_LIMIT + 1) ? room : path;
}

void hg_asset_key(const char *path, char *key)
{
    char composed[HG_PATH_LIMIT + 1];
    path = hg_asset_compose(path, composed);
    size_t length = 0;
    for (; *path; path += *path == '/' || *path == '\\') {
        size_t size = strcspn(path, "/\\");
        size_t kept = size;
        const char *part = hg_trim(path, &kept);
        path += size;
        if (kept == 0 || (kept == 1 && *part == '.')) {
            continue;
        }
        if (length + (length > 0) + kept > HG_PATH_LIMIT) {
            length = 0;
            break;
        }
        if (length > 0) {
            key[length++] = '/';
        }
        memcpy(key + length, part, kept);
        length += kept;
    }
    key[length] = '\0';
    hg_lower(key);
}

static hg_asset_record *find(const hg_tables *tables, const char *path)
{
    char key[HG_PATH_LIMIT + 1];
    hg_asset_key(path, key);
    return hg_map_get(&tables->assets_by_path, key);
}

hg_asset_record *hg_asset_add(hg_tables *tables, const char *path)
{
    hg_arena *arena = &tables->arena;
    char key[HG_PATH_LIMIT + 1];
    hg_asset_key(path, key);
    hg_asset_record *record = hg_map_get(&tables->assets_by_path, key);
    if (record || !key[0]) {
        return record;
    }
    const char *kept_path = hg_arena_copy(arena, path);
    const char *kept_key = hg_arena_copy(arena, key);
    hg_asset_record **all =
        hg_arena_extend(arena, tables->assets, tables->asset_count, sizeof *all);
    record = hg_arena_allocate(arena, 1, sizeof *record);
    if (record) {
        record->asset.path = kept_path;
        all[tables->asset_count++] = record;
        tables->assets = all;
        hg_map_set(&tables->assets_by_path, arena, kept_key, record);
    }
    return record;
}

static void report_missing(hg_tables *tables, const char *path, const hg_site *site)
{
    hg_suggestion guess = {.word = path};
    if (site->diagnostics && hg_may_guess(&tables->guesses, tables->asset_count)) {
        for (size_t i = 0; i < tables->asset_count; i++) {
            hg_suggestion_offer(&guess, tables->assets[i]->asset.path);
        }
    }
    hg_site_error(site, "no mod has the file \"%s\" in its assets folder%s", path, guess.text);
}

/* Why the file is no good as that kind of asset, or NULL. */
static const char *find_fault(hg_tables *tables, hg_asset_record *record, const char *kind)
{
    for (const verdict *known = record->verdicts; known; known = known->next) {
        if (strcmp(known->kind, kind) == 0) {
            return known->fault;
        }
    }
    const hg_tables_desc *desc = tables->desc;
    verdict *added = desc->check_asset ? hg_arena_allocate(&tables->arena, 1, sizeof *added) : NULL;
    if (!added) {
        return NULL;
    }
    const char *fault = desc->check_asset(desc->context, kind, record->asset.file);
    *added = (verdict){kind, fault ? hg_arena_copy(&tables->arena, fault) : NULL, record->verdicts};
    record->verdicts = added;
    return added->fault;
}

const char *hg_asset_bind(hg_tables *tables, const hg_field *field, const char *path,
                          hg_place place, const hg_site *site)
{
    hg_asset_record *record = find(tables, path);
    if (!record) {
        if (field->may_be_missing) {
            return path;
        }
        if (tables->desc->dump) {
            hg_site_warning(site, "the asset \"%s\" is missing", path);
            return path;
        }
        report_missing(tables, path, site);
        return NULL;
    }
    char composed[HG_PATH_LIMIT + 1];
    hg_name_compare_spelling(site, hg_asset_compose(path, composed), record->asset.path);
    if (!record->asset.kind) {
        record->asset.kind = field->asset_kind;
        record->asset.place = place;
    }
    const char *fault = find_fault(tables, record, field->asset_kind);
    if (fault) {
        hg_site_error(site, "%s is not a usable %s: %s", record->asset.file, field->asset_kind,
                      fault);
        return NULL;
    }
    return record->asset.path;
}

const hg_mod_asset *hg_tables_asset(const hg_tables *tables, size_t index)
{
    return index < tables->asset_count ? &tables->assets[index]->asset : NULL;
}

const hg_mod_asset *hg_tables_find_asset(const hg_tables *tables, const char *path)
{
    const hg_asset_record *record = path ? find(tables, path) : NULL;
    return record ? &record->asset : NULL;
}

/* A mod is a folder with mod.json, data/ and assets/; the base game is the first. Wherever a folder
 * is asked for, a zip will do, and either may wrap the mod in one more folder. Here are their
 * manifests, their asset files, and a cheap way to notice that someone has saved a change.
 *
 *     hg_mod *mod = hg_mod_read(NULL, "mods/rebalance", &diagnostics);
 *     if (mod) { puts(mod->name); }
 *     hg_mod_free(mod);
 *
 *     const hg_mod_asset *asset = hg_tables_find_asset(tables, sprite->image);
 *     if (asset) { hg_file_read(NULL, asset->file, limit, &file); }
 */
#ifndef HANGAR_MODS_H
#define HANGAR_MODS_H

#include <hangar/tables.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct hg_mod_ids {
    const char *const *items;
    size_t count;
} hg_mod_ids;

/* No string is NULL. */
typedef struct hg_mod {
    const char *folder; /* as it was given */
    const char *id;
    const char *name; /* the id, if the manifest has none */
    const char *version, *author, *description;
    int format;
    hg_mod_ids required; /* "requires" in the file */
    hg_mod_ids after, conflicts;
    hg_mod_ids replaces_tables; /* names of tables whose rows in the base game it sets aside */
} hg_mod;

/* Reads one manifest and nothing else, to give to hg_mod_free. NULL if it has an error. As with
 * hg_tables_load, one thread at a time. */
hg_mod *hg_mod_read(const hg_allocator *allocator, const char *folder, hg_diagnostics *diagnostics);

/* Accepts NULL. Only for what hg_mod_read returned. */
void hg_mod_free(hg_mod *mod);

/* Writes the mod as a zip, whole or not at all, in place of any file at `path`. It leaves out
 * hidden files, backups, and zips beside mod.json. The same names and contents give the same bytes.
 * Only the manifest is checked, so load the mod first. False after adding an error to
 * `diagnostics`. */
bool hg_mod_pack(const hg_allocator *allocator, const char *folder, const char *path,
                 hg_diagnostics *diagnostics);

/* The mods in load order, the base game first; NULL past the last. The tables own them. */
const hg_mod *hg_tables_mod(const hg_tables *tables, size_t index);

typedef struct hg_mod_asset {
    const char *path;  /* under assets/, spelt as asset fields hold it */
    const char *file;  /* in the last mod with that path; only hg_file_read opens one in a zip */
    const hg_mod *mod; /* that mod */
    uint64_t stamp;    /* of the file's name, size and time, as they were at loading */
    const char *kind;  /* the `asset_kind` of the first field that names it; NULL if none does */
    hg_place place;    /* that field, for hg_check_error */
} hg_mod_asset;

/* Every file under the mods' assets/, named by a row or not; NULL past the last. */
const hg_mod_asset *hg_tables_asset(const hg_tables *tables, size_t index);

/* The asset at that path, in any letter case or Unicode form; or NULL. O(1); it opens no file. */
const hg_mod_asset *hg_tables_find_asset(const hg_tables *tables, const char *path);

typedef struct hg_fingerprint {
    uint64_t tables; /* of the manifests and data/ */
    uint64_t assets;
} hg_fingerprint;

/* Hashes the name, size and time of each file that loading would see, and opens none. Returns
 * false only when out of memory. */
bool hg_mods_fingerprint(const hg_allocator *allocator, const char *const *folders,
                         size_t folder_count, hg_fingerprint *fingerprint);

#ifdef __cplusplus
}
#endif

#endif

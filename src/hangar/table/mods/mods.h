/* The steps from the mods' folders to the patches of each row. load.c runs them, and then those of
 * bind.h. Each may stop early once the arena has failed. */
#ifndef HANGAR_TABLE_MODS_H
#define HANGAR_TABLE_MODS_H

#include "hangar/table/rows/tables.h"

#include <hangar/files.h>

/* mod_folders.c. Opening finds the layer's folder; it is false after reporting why not. The next
 * three take a real path that listing has led to, and answer alike for the disk and for a zip. */
bool hg_layer_open(hg_arena *arena, hg_layer *layer, const char *folder, const hg_site *site);
hg_file_error hg_layer_names(const hg_allocator *allocator, const hg_layer *layer, const char *real,
                             hg_folder *folder);
hg_file_info hg_layer_inspect(const hg_layer *layer, const char *real);
const hg_zip_entry *hg_layer_entry(const hg_layer *layer, const char *real); /* may be NULL */

/* What editors and file managers leave beside the files that people mean. */
bool hg_is_leftover(const char *name);

/* The first moves a path from the arena's allocator into the arena. NULL when out of memory. */
const char *hg_arena_path(hg_arena *arena, char *path);
const char *hg_arena_join(hg_arena *arena, const char *folder, const char *name);

/* mod_files.c. What this finds is always inside the mod's folder. */
typedef struct hg_mod_file {
    hg_source file;       /* with no text: for a diagnostic about the whole file */
    const char *relative; /* to the folder that was listed; "" if that was this file */
    const char *real;
    uint64_t stamp;             /* of its real path, size and time */
    const hg_table_text *given; /* in place of a file at `real`; or NULL */
} hg_mod_file;

typedef struct hg_file_list {
    hg_mod_file *files; /* in order of name, without hidden files and backups */
    size_t count;
} hg_file_list;

/* The file `name` at the top of the mod, or all the files under the folder of that name.
 * With no name, every file of the mod. */
hg_file_list hg_layer_list(hg_arena *arena, const hg_layer *layer, const char *name,
                           hg_diagnostics *diagnostics);

/* NULL after reporting why not. */
const hg_source *hg_mod_file_read(hg_tables *tables, const hg_mod_file *found);

/* Reads and parses. False after reporting why not. Call hg_json_free either way. */
bool hg_mod_file_parse(hg_tables *tables, const hg_mod_file *found, hg_json *json);

/* Each is false if loading cannot go on. The first adds a layer, unless its folder is one already;
 * the second puts the layers in load order. */
bool hg_manifest_read(hg_tables *tables, const char *folder);
bool hg_order_layers(hg_tables *tables);

/* mod_assets.c */
void hg_layer_gather_assets(hg_tables *tables, const hg_layer *layer);

/* definitions.c: what a mod's files, or a dump, say of each row. */
void hg_definitions_read_layer(hg_tables *tables, const hg_layer *layer);
void hg_definitions_read_dump(hg_tables *tables);

/* conflicts.c */
bool hg_mods_are_unrelated(const hg_mod *earlier, const hg_mod *later);
void hg_conflicts_report(const hg_draft *draft);

/* additions.c: what a later base game has added gives way to a mod that has removed what it names.
 * The first is for each file in data/, the second runs before inheritance, and the third after. */
void hg_additions_note_file(hg_tables *tables, const hg_layer *layer, const hg_mod_file *found);
void hg_additions_drop_orphans(hg_tables *tables);
void hg_additions_give_way(hg_tables *tables);

/* replacements.c */
void hg_replace_tables(hg_tables *tables);

#endif

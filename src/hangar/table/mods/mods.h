/* The steps from the mods' folders to the patches of each row. load.c runs them, and then those of
 * bind.h. Each may stop early once the arena has failed. */
#ifndef HANGAR_TABLE_MODS_H
#define HANGAR_TABLE_MODS_H

#include "hangar/table/rows/tables.h"

#include <hangar/files.h>

/* mod_files.c. Nothing else in the layer opens a path, and what this finds is always inside the
 * mod's folder. */
typedef struct hg_mod_file {
    hg_source file;       /* with no text: for a diagnostic about the whole file */
    const char *relative; /* to the folder that was listed; "" if that was this file */
    const char *real;
    uint64_t stamp; /* of its real path, size and time */
} hg_mod_file;

typedef struct hg_file_list {
    hg_mod_file *files; /* in order of name, without hidden files and backups */
    size_t count;
} hg_file_list;

/* Sets the layer's two folders. */
hg_file_error hg_layer_open(hg_arena *arena, hg_layer *layer, const char *folder);

/* The file `name` at the top of the mod, or all the files under the folder of that name. */
hg_file_list hg_layer_list(hg_arena *arena, const hg_layer *layer, const char *name,
                           hg_diagnostics *diagnostics);

/* Reads and parses. False after reporting why not. Call hg_json_free either way. */
bool hg_mod_file_parse(hg_tables *tables, const hg_mod_file *found, hg_json *json);

/* Each is false if loading cannot go on. The first adds a layer, unless its folder is one already;
 * the second puts the layers in load order. */
bool hg_manifest_read(hg_tables *tables, const char *folder);
bool hg_order_layers(hg_tables *tables);

/* definitions.c: what a mod's files, or a dump, say of each asset and each row. */
void hg_definitions_read_layer(hg_tables *tables, const hg_layer *layer);
void hg_definitions_read_dump(hg_tables *tables);

/* conflicts.c */
bool hg_mods_are_unrelated(const hg_mod *earlier, const hg_mod *later);
void hg_conflicts_report(const hg_draft *draft);

/* replacements.c */
void hg_replace_tables(hg_tables *tables);

#endif

/* Finding and reading a mod's files. Nothing else in the layer opens a path, and what this finds
 * is always inside the mod's folder. */
#ifndef HANGAR_TABLE_SURVEY_H
#define HANGAR_TABLE_SURVEY_H

#include "hangar/table/rows/tables.h"

typedef struct hg_found {
    hg_source file;       /* with no text: for a diagnostic about the whole file */
    const char *relative; /* to the folder that was surveyed; "" if that was this file */
    const char *real;
    uint64_t stamp; /* of its real path, size and time */
} hg_found;

typedef struct hg_survey {
    hg_found *files; /* in order of name, without hidden files and backups */
    size_t count;
} hg_survey;

/* Sets the layer's two folders. */
hg_file_error hg_survey_open(hg_arena *arena, hg_layer *layer, const char *folder);

/* The file `name` at the top of the mod, or all the files under the folder of that name. */
hg_survey hg_survey_take(hg_arena *arena, const hg_layer *layer, const char *name,
                         hg_diagnostics *diagnostics);

/* Reads and parses. False after reporting why not. Call hg_json_free either way. */
bool hg_survey_parse(hg_tables *tables, const hg_found *found, hg_json *json);

#endif

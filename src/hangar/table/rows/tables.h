/* What a load builds: each table's rows, the mods and the assets, with all that leads from them
 * back to the files. Everything lives in one arena. */
#ifndef HANGAR_TABLE_TABLES_H
#define HANGAR_TABLE_TABLES_H

#include "ranking.h"

#include "hangar/core/files/zip.h"
#include "hangar/core/map.h"

enum {
    HG_MOD_LIMIT = 256
};

/* The first items of a layer's `manifest`. */
enum {
    HG_MANIFEST_ID,
    HG_MANIFEST_REQUIRES,
    HG_MANIFEST_AFTER,
    HG_MANIFEST_CONFLICTS,
    HG_MANIFEST_REPLACES_TABLES
};

/* A mod, as one layer of the tables. */
typedef struct hg_layer {
    hg_mod mod; /* first, so that a pointer to one is a pointer to the other */
    hg_tables *owner;
    const char *real_folder;  /* the one with mod.json: it may be in the folder or zip given */
    const char *shown_folder; /* the same by way of the path that was given, for messages */
    const hg_zip *zip;        /* NULL for a folder */
    size_t zip_path_length;   /* how much of a real path leads to the zip */
    const hg_parsed *manifest;
    size_t rank;                /* in load order; the base game's is 0 */
    bool follows[HG_MOD_LIMIT]; /* by rank: those that it requires or is after, even indirectly */
} hg_layer;

/* What one mod says about one row. */
typedef struct hg_definition {
    hg_parsed *patch;
    hg_spot key;
    struct hg_definition *earlier, *later;
} hg_definition;

typedef struct hg_row_link {
    struct hg_draft *row;
    struct hg_row_link *next;
} hg_row_link;

/* All that is known about one id of one table. */
typedef struct hg_draft {
    /* What a reference needs comes first, to share a cache line with the id. */
    hg_row *row;          /* NULL if it is deleted or abstract */
    hg_definition *first; /* since it was last deleted; NULL if it stays deleted */
    bool abstract, waiting, reached, unsound;
    bool incomplete; /* an error took part of it, so a missing field is no news */
    bool gave_way;   /* a row that mods knew, and that went for what was added to it since */
    hg_row_link *used_by, *uses;
    const char *id;
    struct hg_sheet *sheet;
    hg_definition *last;
    const hg_mod *replaced_by; /* the mod that made it abstract by replacing its table */
    const hg_parsed *extends;
    struct hg_draft *parent;
    hg_parsed *value;              /* merged */
    struct hg_draft *next_waiting; /* in whichever stack a step keeps */
} hg_draft;

/* One table's rows. */
typedef struct hg_sheet {
    const hg_table *table;
    const hg_layout *layout;
    hg_site site; /* only while loading */
    hg_map by_id;
    hg_draft **drafts; /* as they were met */
    size_t draft_count;
    char *rows;
    size_t first_number, row_count;
    const hg_mod *damaged_by; /* the first mod with a file for it that could not be read */
    bool in_dump;
} hg_sheet;

/* An array that binding made: a table's rows, a list or keyed entries. It leads from an address
 * back to the value, and so to the file. */
typedef struct hg_bound_array {
    const char *start;
    size_t count, stride;
    hg_parsed *const *values;
    const hg_sheet *sheet; /* for rows */
    const hg_slot *slot;   /* otherwise */
    hg_form form;
    const void *owner; /* the member that points to it */
} hg_bound_array;

typedef struct hg_asset_record {
    hg_mod_asset asset;
    struct hg_verdict *verdicts;
} hg_asset_record;

struct hg_tables {
    hg_arena arena;
    hg_layouts layouts;
    hg_layer *layers[HG_MOD_LIMIT];
    size_t layer_count;
    hg_sheet *sheets; /* as in the description */
    size_t sheet_count;
    hg_draft **rows; /* by number */
    size_t row_count;
    hg_ranked *arrays; /* of hg_bound_array, sorted by address once all are bound */
    size_t array_count;
    hg_asset_record **assets;
    size_t asset_count;
    hg_map assets_by_path;
    /* Only while loading: */
    const hg_tables_desc *desc;
    hg_diagnostics *diagnostics;
    const char *originals; /* the base game's list for additions.c, or NULL */
    size_t guesses;        /* names offered as suggestions so far */
};

/* tables.c */
hg_site hg_load_site(const hg_tables *tables, const char *name, hg_spot spot);
/* Whether to search `count` more names for a suggestion. The total is bounded, or many errors in a
 * large table would take quadratic time. */
bool hg_may_guess(size_t *guesses, size_t count);
/* The index of the table that a person meant; or, after an error, that of the NULL. */
size_t hg_table_index_or_report(const hg_table *const *all, const char *name, const hg_site *site);

/* assets.c. The first gives the record of that path, new if it has no mod yet; NULL if no row could
 * name it, or when out of memory. The second gives the path to store, or NULL after an error. */
hg_asset_record *hg_asset_add(hg_tables *tables, const char *path);
const char *hg_asset_bind(hg_tables *tables, const hg_field *field, const char *path,
                          hg_place place, const hg_site *site);
/* The path in Unicode's composed form, written to `room`; or itself, if it is plain ASCII or no
 * asset's path. */
const char *hg_asset_compose(const char *path, char room[HG_PATH_LIMIT + 1]);
/* What all spellings of a path have in common. `key` has room for HG_PATH_LIMIT and a zero. */
void hg_asset_key(const char *path, char *key);

/* references.c. Finding gives NULL if the text means no row, or several; reporting says which. */
hg_draft *hg_reference_find(const hg_tables *tables, const hg_slot *slot, const char *text);
void hg_reference_report(hg_tables *tables, const hg_slot *slot, const char *text,
                         const hg_site *site);
/* Reports that the sheet has no such row, saying why if it once had. */
void hg_report_missing_row(size_t *guesses, const hg_sheet *sheet, const char *id,
                           const hg_site *site);
void hg_suggest_row(size_t *guesses, const hg_sheet *sheet, hg_suggestion *guess);
bool hg_draft_is_row(const hg_draft *draft);

/* places.c */
void hg_places_add(hg_tables *tables, hg_bound_array array);

#endif

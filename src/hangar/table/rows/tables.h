/* What a load builds, and its steps. load.c runs them in order:
 *
 *   manifests.c, order.c   which mods, in which order
 *   assets.c               which file each asset path means
 *   definitions.c          each mod's files, read into patches (conflicts.c compares them)
 *   replacements.c         the base game's rows that a mod sets aside
 *   inherit.c              the patches of each row, merged
 *   bind.c, references.c   the merged values, checked and stored in the rows' structs
 *   verify.c               the program's own checks, and rows that nothing reaches
 *
 * Everything lives in one arena. A step may stop early once that has failed. */
#ifndef HANGAR_TABLE_LOAD_H
#define HANGAR_TABLE_LOAD_H

#include "hangar/core/map.h"
#include "ranking.h"

#include <hangar/files.h>

enum {
    HG_MOD_LIMIT = 256
};

/* A mod, as one layer of the tables. */
typedef struct hg_layer {
    hg_mod mod; /* first, so that a pointer to one is a pointer to the other */
    hg_tables *owner;
    const char *real_folder;
    const hg_value *manifest;
    size_t rank;                /* in load order; the base game's is 0 */
    bool follows[HG_MOD_LIMIT]; /* by rank: those that it requires or is after, even indirectly */
} hg_layer;

/* What one mod says about one row. */
typedef struct hg_definition {
    hg_value *patch;
    hg_spot key;
    struct hg_definition *earlier, *later;
} hg_definition;

typedef struct hg_link {
    struct hg_draft *row;
    struct hg_link *next;
} hg_link;

/* All that is known about one id of one table. */
typedef struct hg_draft {
    /* What a reference needs comes first, to share a cache line with the id. */
    hg_row *row;          /* NULL if it is deleted or abstract */
    hg_definition *first; /* since it was last deleted; NULL if it stays deleted */
    bool abstract, waiting, reached, unsound;
    bool incomplete; /* an error took part of it, so a missing field is no news */
    hg_link *used_by, *uses;
    const char *id;
    struct hg_sheet *sheet;
    hg_definition *last;
    const hg_mod *replaced_by; /* the mod that made it abstract by replacing its table */
    const hg_value *extends;
    struct hg_draft *parent;
    hg_value *value;               /* merged */
    struct hg_draft *next_waiting; /* in whichever stack a step keeps */
} hg_draft;

/* One table's rows. */
typedef struct hg_sheet {
    const hg_table *table;
    const hg_layout *layout;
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
typedef struct hg_block {
    const char *start;
    size_t count, stride;
    hg_value *const *values;
    const hg_sheet *sheet; /* for rows */
    const hg_slot *slot;   /* otherwise */
    hg_shape shape;
    const void *owner; /* the member that points to it */
} hg_block;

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
    hg_ranked *blocks; /* of hg_block, with the address as the prefix; sorted once all are bound */
    size_t block_count;
    hg_asset_record **assets;
    size_t asset_count;
    hg_map assets_by_path;
    /* Only while loading: */
    const hg_tables_desc *desc;
    hg_diagnostics *diagnostics;
    size_t guesses; /* names offered as suggestions so far */
};

/* load.c. Finishing reports a failed arena; if there have been errors since `before` was copied, it
 * destroys the tables and returns NULL. */
hg_tables *hg_load_begin(const hg_tables_desc *desc, hg_diagnostics *diagnostics);
hg_tables *hg_load_finish(hg_tables *tables, const hg_diagnostics *before);
hg_site hg_load_site(const hg_tables *tables, const char *name, hg_spot spot);
/* Whether to search `count` more names for a suggestion. The total is bounded, or many errors in a
 * large table would take quadratic time. */
bool hg_may_guess(size_t *guesses, size_t count);

/* manifests.c: adds a layer, unless its folder is one already. False if loading cannot go on. */
bool hg_manifest_read(hg_tables *tables, const char *folder);

enum {
    HG_MANIFEST_ID,
    HG_MANIFEST_REQUIRES,
    HG_MANIFEST_AFTER,
    HG_MANIFEST_CONFLICTS,
    HG_MANIFEST_REPLACES_TABLES
};

/* order.c: sorts the layers. False if loading cannot go on. */
bool hg_order_layers(hg_tables *tables);

/* assets.c. Binding returns the path to store, or NULL after an error. */
void hg_assets_gather(hg_tables *tables, const hg_layer *layer);
const char *hg_asset_bind(hg_tables *tables, const hg_field *field, const char *path,
                          hg_place place, const hg_site *site);
/* What all spellings of a path have in common. `key` has room for HG_PATH_LIMIT and a zero. */
void hg_asset_key(const char *path, char *key);

/* definitions.c */
void hg_definitions_read_dump(hg_tables *tables);
void hg_definitions_read_layer(hg_tables *tables, const hg_layer *layer);

/* conflicts.c */
bool hg_mods_are_unrelated(const hg_mod *earlier, const hg_mod *later);
void hg_conflicts_report(const hg_tables *tables, const hg_draft *draft);

/* replacements.c */
void hg_replace_tables(hg_tables *tables);

/* inherit.c */
void hg_inherit_sheet(hg_tables *tables, hg_sheet *sheet);

/* bind.c */
void hg_bind_rows(hg_tables *tables);
void hg_bind_record(hg_tables *tables, const hg_layout *layout, hg_value *value, void *record,
                    const hg_site *site);

/* references.c */
typedef struct hg_match {
    hg_draft *row;   /* NULL if there is none, or more than one */
    hg_draft *rival; /* one of several */
} hg_match;

hg_match hg_reference_find(const hg_tables *tables, const hg_slot *slot, const char *text);
void hg_reference_report(hg_tables *tables, const hg_slot *slot, const char *text,
                         const hg_site *site);
/* Reports that the sheet has no such row, saying why if it once had. */
void hg_report_missing_row(size_t *guesses, const hg_sheet *sheet, const char *id,
                           const hg_site *site);
void hg_suggest_row(size_t *guesses, const hg_sheet *sheet, hg_suggestion *guess);
bool hg_draft_is_row(const hg_draft *draft);

/* verify.c */
void hg_verify(hg_tables *tables, size_t errors_before);

/* places.c */
void hg_blocks_add(hg_tables *tables, hg_block block);
void hg_blocks_sort(hg_tables *tables);

/* tables.c: the index of the table that a person meant; or, after an error, that of the NULL. */
size_t hg_table_index_or_report(const hg_table *const *all, const char *name, const hg_site *site);

#endif

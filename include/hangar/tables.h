/* Typed rows, loaded from the JSON of a base folder and the mods laid over it. Loaded tables never
 * change, any thread may read them, and they own every row, list and string until destroyed.
 * docs/table-format.md describes the files; <hangar/fields.h>, how to describe a table.
 *
 *     const hg_table *const all[] = {&weapons, &bullets, NULL};
 *     const char *folders[] = {"game", "mods/rebalance"};
 *     hg_tables *tables = hg_tables_load(
 *         &(hg_tables_desc){.tables = all, .folders = folders, .folder_count = 2}, &diagnostics);
 *     const weapon *gun = hg_tables_find(tables, &weapons, "bolt_gun");
 *     hg_tables_destroy(tables);
 */
#ifndef HANGAR_TABLES_H
#define HANGAR_TABLES_H

#include <hangar/buffer.h>
#include <hangar/diagnostics.h>
#include <hangar/fields.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct hg_tables hg_tables;

/* A table file that is in memory. */
typedef struct hg_table_text {
    const char *path; /* under data/ */
    const char *text;
    size_t size;
} hg_table_text;

typedef struct hg_tables_desc {
    const hg_table *const *tables; /* ends with NULL */
    const char *const *folders;    /* the base game, then the mods */
    size_t folder_count;

    /* Rows to use in place of the folders': the text of hg_export_pack or of a whole dump. They
     * pass the same checks, but a missing asset is only a warning. The folders still give the
     * assets, and any cosmetic table that the text leaves out. */
    const char *dump;
    size_t dump_size;
    const char *dump_name; /* stands for the file in diagnostics */
    /* The folders give every cosmetic table, and the dump adds only the rows that they lack. */
    bool prefer_cosmetics_of_folders;

    /* Called once for each file that rows name as that kind of asset. Returns NULL, or why the
     * file is bad, which becomes an error at the field that names it. */
    const char *(*check_asset)(void *context, const char *kind, const char *file);
    void *context; /* for `check_asset` and for hg_check */

    size_t memory_limit; /* for the rows and their sources, in bytes; 0 means 512 MB */
    hg_allocator allocator;

    /* A row that the program will use, such as one named on its command line, though no other may
     * lead to it. It need not exist. */
    const hg_table *used_table;
    const char *used_id;

    /* Unless NULL, these stand for all of the last folder's data/: an editor's unsaved work. */
    const hg_table_text *texts;
    size_t text_count;
} hg_tables_desc;

/* Adds every problem to `diagnostics`, and returns NULL if any is an error. Load on one thread at
 * a time: the JSON parser writes a global. Some builds of it also need LC_NUMERIC to be "C". */
hg_tables *hg_tables_load(const hg_tables_desc *desc, hg_diagnostics *diagnostics);

/* One JSON object that is no part of a mod, such as a saved world. */
typedef struct hg_document_desc {
    const hg_table *table; /* describes it; with no reference, asset or check */
    const char *text;
    size_t size;      /* at most HG_DOCUMENT_MOST */
    const char *name; /* stands for the file in diagnostics; "document" */
    hg_allocator allocator;
} hg_document_desc;

#define HG_DOCUMENT_MOST ((size_t)64 * 1024 * 1024)
#define HG_DOCUMENT_VALUE_MOST 1000000 /* numbers, strings, lists and objects in it */

/* As hg_tables_load, with the document as the only row of its table; its id is "". An unknown field
 * is only a warning, since an earlier version of the program may have written it. */
hg_tables *hg_tables_load_document(const hg_document_desc *desc, hg_diagnostics *diagnostics);

/* Accepts NULL. */
void hg_tables_destroy(hg_tables *tables);

/* The tables that were loaded, ending with NULL. */
const hg_table *const *hg_tables_describe(const hg_tables *tables);

/* The row with exactly that id, or NULL. O(1). Here and below, `table` must be one of those that
 * were loaded: the same description, not a copy. */
const void *hg_tables_find(const hg_tables *tables, const hg_table *table, const char *id);

/* A table's rows, in order, as an array of its struct; and how many there are. */
const void *hg_tables_rows(const hg_tables *tables, const hg_table *table);
size_t hg_tables_count(const hg_tables *tables, const hg_table *table);

/* How many rows all tables hold; and the row with that hg_row.number, which must be fewer. */
size_t hg_tables_total(const hg_tables *tables);
const hg_row *hg_tables_row(const hg_tables *tables, size_t number);

/* The data hash: of the ids, and the fields that differ from their defaults, leaving out all that
 * is cosmetic. The order of keys, files, fields and tables does not count, nor does a new field
 * at its default. Takes time in proportion to the data. */
uint64_t hg_tables_hash(const hg_tables *tables);

/* A part of a loaded row, however nested: HG_AT(*gun), HG_AT(gun->attack),
 * HG_AT(gun->muzzles.items[2]). It must be the row's own memory, not a copy. */
typedef struct hg_place {
    const void *address;
    size_t size; /* tells a struct from its first member */
} hg_place;

/* What HG_AT calls. */
hg_place hg_place_at(const void *address, size_t size);
#define HG_AT(part) hg_place_at(&(part), sizeof(part))

/* Whether a file gave the value, in this row or one that it extends. O(log n). Let it change a
 * run only for an `optional` field: for others, the dump and the data hash do not record it. */
bool hg_tables_is_set(const hg_tables *tables, hg_place place);

typedef struct hg_origin {
    const char *mod; /* its id */
    const char *file;
    int line, column; /* from 1 */
} hg_origin;

/* Where the value was last set; for a default, where the nearest thing around it was. */
hg_origin hg_tables_origin(const hg_tables *tables, hg_place place);

/* What a table's `check` is given. To report on tables after loading, fill one in. */
typedef struct hg_check {
    const hg_tables *tables;
    hg_diagnostics *diagnostics;
    void *context;
} hg_check;

/* Each reports at the place's origin, with the row and field put before the message.
 *
 *     hg_check_error(check, HG_AT(gun->point), "there is no point \"%s\"%s", name, guess.text);
 */
void hg_check_error(const hg_check *check, hg_place place, const char *format, ...) HG_PRINTF(3);
void hg_check_warning(const hg_check *check, hg_place place, const char *format, ...) HG_PRINTF(3);

/* For a row that a check looked up rather than reached by a reference: whether it and all that it
 * leads to are sound. In a row that is not, any field may be zero. */
bool hg_check_can_follow(const hg_check *check, const void *row);

/* Whether references lead to the row from a root table or a needed row. A mod may have left the
 * others unused, so a check should not hold them against the rows that are in use. */
bool hg_check_is_reached(const hg_check *check, const void *row);

#ifdef __cplusplus
}
#endif

#endif

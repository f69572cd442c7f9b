/* How a program describes its tables. One description of each field drives loading, checking, the
 * dump, the schema, the reference and the data hash. Descriptions are constant data that must
 * outlive whatever is loaded with them; a mistake in one fails an assertion.
 *
 *     typedef struct weapon {
 *         hg_row row;
 *         int attack;
 *         const bullet *bullet;
 *         HG_LIST(hg_vec2) muzzles;
 *     } weapon;
 *
 *     static const hg_field weapon_fields[] = {
 *         {HG_FIELD(weapon, attack, HG_FIELD_INT), .max = 9999, .initial = "100", .help = "..."},
 *         {HG_FIELD(weapon, bullet, HG_FIELD_REFERENCE), .target = "bullets", .required = true},
 *         {HG_LIST_FIELD(weapon, muzzles, HG_FIELD_VEC2), .initial = "[[0, 0]]"},
 *         {0}};
 *     const hg_table weapons = {
 *         .name = "weapons", .size = sizeof(weapon), .fields = weapon_fields, .root = true};
 */
#ifndef HANGAR_FIELDS_H
#define HANGAR_FIELDS_H

#include <hangar/vector.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Each comment gives the member's C type, then the JSON. */
typedef enum hg_field_type {
    HG_FIELD_BOOL,      /* bool */
    HG_FIELD_INT,       /* int */
    HG_FIELD_FLOAT,     /* float */
    HG_FIELD_TEXT,      /* const char *, never NULL: any UTF-8, with newlines and tabs */
    HG_FIELD_ID,        /* const char *, never NULL: a name of a-z, 0-9 and _ */
    HG_FIELD_KEYWORD,   /* an enum or int, the index in `keywords`: the word */
    HG_FIELD_VEC2,      /* hg_vec2: [x, y] */
    HG_FIELD_COLOUR,    /* hg_colour, or any four bytes, red to alpha: "#rrggbb" or "#rrggbbaa" */
    HG_FIELD_ASSET,     /* const char *, NULL if absent: a path under assets/ */
    HG_FIELD_REFERENCE, /* a pointer to the row, NULL if absent: "id" or "table.id" */
    HG_FIELD_OBJECT,    /* a struct that `fields` describes: an object */
    HG_FIELD_EMBEDDED   /* a struct that `fields` describes: its fields, among those around it */
} hg_field_type;

/* The member for a list, or for keyed entries. */
#define HG_LIST(type)                                                                              \
    struct {                                                                                       \
        type const *items;                                                                         \
        size_t count;                                                                              \
    }

/* Keyed entries are a JSON object from id to value, which mods change key by key. An entry is a
 * struct that begins with `const char *id`. If the values are objects, `fields` describes the rest
 * of that struct; otherwise the value is its second member, as in these two. */
typedef struct hg_text_entry {
    const char *id;
    const char *value;
} hg_text_entry;

typedef struct hg_vec2_entry {
    const char *id;
    hg_vec2 value;
} hg_vec2_entry;

/* An array of these ends with {0}. Begin each with one of the three macros below. */
typedef struct hg_field {
    const char *name;
    size_t offset;
    size_t size;       /* of one value */
    size_t entry_size; /* not zero for keyed entries */
    hg_field_type type;
    bool list; /* with `entry_size`, each entry holds a list; of objects, if you add `size` */

    bool required;  /* a row must set it or inherit it, unless it is given a default */
    bool optional;  /* unset differs from every value: it dumps as null and hashes differently */
    bool cosmetic;  /* cannot change a run, so the data hash leaves it out */
    bool or_number; /* text that may also be written as a bare number, as a formula may */
    bool may_be_missing; /* an asset that need not be in any mod, such as a system font */

    /* The default, as JSON; NULL means zero, empty or absent. For an object or an embedded struct
     * it is an object that overrides some of the fields' own defaults. */
    const char *initial;

    /* For numbers, and each half of a vec2. Both zero: any. A `max` below `min`: no upper end. */
    double min, max;
    size_t min_count, max_count; /* for lists and keyed entries; a `max_count` of zero: any */

    const char *const *keywords;   /* ends with NULL */
    const char *target;            /* a reference's table, or several with spaces between */
    const char *asset_kind;        /* such as "image"; passed on to whoever checks the file */
    const struct hg_field *fields; /* of an object or embedded struct; may be this same array */
    const char *order_by; /* keyed objects sort by this number field, then by id; NULL: by id */

    const char *unit; /* for people, such as "seconds" */
    const char *help; /* one line */
} hg_field;

/* The field named after `member` of the struct `owner`: one value, a list, or keyed entries. */
#define HG_FIELD(owner, member, field_type)                                                        \
    .name = #member, .offset = offsetof(owner, member), .size = sizeof(((owner *)0)->member),      \
    .type = (field_type)
#define HG_LIST_FIELD(owner, member, field_type)                                                   \
    .name = #member, .offset = offsetof(owner, member),                                            \
    .size = sizeof(*((owner *)0)->member.items), .type = (field_type), .list = true
#define HG_KEYED_FIELD(owner, member, field_type)                                                  \
    .name = #member, .offset = offsetof(owner, member),                                            \
    .entry_size = sizeof(*((owner *)0)->member.items), .type = (field_type)

struct hg_check;

typedef struct hg_table {
    const char *name; /* its rows are in data/NAME.json, or in files under data/NAME/ */
    size_t size;      /* of the row's struct, which begins with an hg_row */
    const hg_field *fields;
    const char *order_by; /* rows sort by this number field, then by id; NULL: by id */
    const char *needed;   /* ids that the program looks up, with spaces between: they must exist */
    bool root;     /* every row is in use; otherwise a root or needed row must lead to each */
    bool cosmetic; /* as if every field were */
    /* The program's own rules (see <hangar/tables.h>). Called for each row that is sound, as is
     * every row that its references lead to. References may form cycles. */
    void (*check)(const struct hg_check *check, const void *row);
    const char *help;
} hg_table;

/* The first member of every row. */
typedef struct hg_row {
    const char *id;
    const hg_table *table;
    uint32_t index;  /* in its table */
    uint32_t number; /* among the rows of all tables, from 0 with no gaps */
} hg_row;

/* The entry with that id, or NULL, among entries that are sorted by id alone. O(log n). */
const void *hg_entry_find(const void *entries, size_t count, size_t entry_size, const char *id);

#ifdef __cplusplus
}
#endif

#endif

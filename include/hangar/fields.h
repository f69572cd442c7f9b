/* How a program describes its tables and components. One description of each field drives loading,
 * checking, the dump, the schema, the reference and the data hash. Descriptions are constant data
 * that must outlive whatever is loaded with them; a mistake in one fails an assertion.
 *
 *     typedef struct weapon {
 *         hg_row row;
 *         int attack;
 *         const bullet *bullet;
 *         HG_LIST(hg_vec2) muzzles;
 *     } weapon;
 *
 *     static const hg_field weapon_fields[] = {
 *         {HG_MEMBER(weapon, attack), .max = 9999, .initial = "100", .help = "..."},
 *         {HG_FIELD(weapon, bullet, HG_FIELD_REFERENCE), .target = "bullets", .required = true},
 *         {HG_LIST_FIELD(weapon, muzzles, HG_FIELD_VEC2), .initial = "[[0, 0]]"},
 *         {0}};
 *     const hg_table weapons = {
 *         HG_TABLE("weapons", weapon), .fields = weapon_fields, .root = true};
 */
#ifndef HANGAR_FIELDS_H
#define HANGAR_FIELDS_H

#include <hangar/buffer.h>
#include <hangar/entity.h>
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
    HG_FIELD_EMBEDDED,  /* a struct that `fields` describes: its fields, among those around it */
    HG_FIELD_ENTITY     /* hg_entity, in a component: it is saved, and no table can set it */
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

/* An array of these ends with {0}. Begin each with one of the macros below. */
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
     * it is an object that overrides some of the fields' own defaults. It is for tables alone: a
     * component that C adds starts from hg_component_desc.initial. */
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

    bool keeps_digits; /* with `or_number`: a whole number is not rounded to a float's precision */
    bool dotted_keys;  /* a keyed entry's id may be two ids with a dot between them */
    /* Loading fills this list of ids with the rows that its row extends, nearest first and at most
     * `max_count`. hg_export_pack keeps it, having no `extends`; a dump leaves it out. */
    bool lists_ancestors;
    /* With several targets, a bare id means the first if that has it, and is dumped and hashed
     * bare. So a reference can gain a target, and leave every file, dump and hash as it was. */
    bool prefers_first_target;

    uint32_t fitting_types; /* set by the macros: a bit for each type that the member could be */
} hg_field;

/* The field named after `member` of the struct `owner`: one value, a list, or keyed entries. */
#define HG_FIELD(owner, member, field_type)                                                        \
    .name = #member, .offset = offsetof(owner, member), .size = sizeof(((owner *)0)->member),      \
    HG_NOTE_FITTING_(((owner *)0)->member).type = (field_type)
#define HG_LIST_FIELD(owner, member, field_type)                                                   \
    .name = #member, .offset = offsetof(owner, member),                                            \
    .size = sizeof(*((owner *)0)->member.items),                                                   \
    HG_NOTE_FITTING_(*((owner *)0)->member.items).type = (field_type), .list = true
#define HG_KEYED_FIELD(owner, member, field_type)                                                  \
    .name = #member, .offset = offsetof(owner, member),                                            \
    .entry_size = sizeof(*((owner *)0)->member.items), .type = (field_type)

/* As HG_FIELD, with the type that follows from the member's C type: bool, int, float, const char *
 * (text), hg_vec2, hg_entity or const hg_row * (a reference). With any other it does not compile.
 * This and the next two are for C11 and later. */
#define HG_MEMBER(owner, member) HG_FIELD(owner, member, HG_TYPE_OF_(((owner *)0)->member))

/* The only field of a component that is one value, of one of those C types, and no struct. It has
 * no name, so a file has "health": 3 in place of "health": {"points": 3}. */
#define HG_BARE_FIELD(c_type) .name = "", .size = sizeof(c_type), .type = HG_TYPE_OF_(*(c_type *)0)

/* An array of fields with its ending, which lasts until the end of the block that it is in. */
#define HG_FIELDS(...) ((const hg_field[]){__VA_ARGS__, {0}})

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
    /* One mod may write a row in several files, so long as no two of them give the same field, or
     * the same keyed entry. */
    bool spreads_rows;
} hg_table;

/* Begins an hg_table, in C11 and later. It does not compile unless the first member of the struct
 * is `hg_row row`. */
#define HG_TABLE(table_name, c_type) .name = (table_name), .size = HG_ROW_SIZE_(c_type)

/* The first member of every row. */
typedef struct hg_row {
    const char *id;
    const hg_table *table;
    uint32_t index;  /* in its table */
    uint32_t number; /* among the rows of all tables, from 0 with no gaps */
} hg_row;

/* Adds a described struct in words, on one line: "speed 120.0, target none". */
void hg_fields_format(const hg_field *fields, const void *record, hg_buffer *out);

/* The entry with that id, or NULL, among entries that are sorted by id alone. O(log n). */
const void *hg_entry_find(const void *entries, size_t count, size_t entry_size, const char *id);

/* ---- How the macros above work. These are not for use. ---- */

/* clang-format off */
#if !defined(__cplusplus) && defined(__STDC_VERSION__) && __STDC_VERSION__ >= 201112L
#define HG_WHOLE_TYPES_ (1U << HG_FIELD_INT | 1U << HG_FIELD_KEYWORD | 1U << HG_FIELD_COLOUR)
#define HG_TEXT_TYPES_ (1U << HG_FIELD_TEXT | 1U << HG_FIELD_ID | 1U << HG_FIELD_ASSET)
#define HG_STRUCT_TYPES_ (1U << HG_FIELD_OBJECT | 1U << HG_FIELD_EMBEDDED)

/* An array of four chars is a colour, and looks like a pointer here. Zero stands for any type. */
#define HG_NOTE_FITTING_(value) .fitting_types = _Generic((value),                                 \
    bool: 1U << HG_FIELD_BOOL,                                                                     \
    int: HG_WHOLE_TYPES_, long: HG_WHOLE_TYPES_, long long: HG_WHOLE_TYPES_,                       \
    unsigned: HG_WHOLE_TYPES_, unsigned long: HG_WHOLE_TYPES_,                                     \
    unsigned long long: HG_WHOLE_TYPES_,                                                           \
    float: 1U << HG_FIELD_FLOAT, double: 1U << HG_FIELD_FLOAT,                                     \
    char *: HG_TEXT_TYPES_ | 1U << HG_FIELD_COLOUR,                                                \
    const char *: HG_TEXT_TYPES_ | 1U << HG_FIELD_COLOUR,                                          \
    hg_vec2: 1U << HG_FIELD_VEC2 | HG_STRUCT_TYPES_,                                               \
    hg_entity: 1U << HG_FIELD_ENTITY | HG_STRUCT_TYPES_,                                           \
    const hg_row *: 1U << HG_FIELD_REFERENCE,                                                      \
    default: 0U),
#else
#define HG_NOTE_FITTING_(value)
#endif

#define HG_TYPE_OF_(value) _Generic((value),                                                       \
    bool: HG_FIELD_BOOL, int: HG_FIELD_INT, float: HG_FIELD_FLOAT, const char *: HG_FIELD_TEXT,    \
    hg_vec2: HG_FIELD_VEC2, hg_entity: HG_FIELD_ENTITY, const hg_row *: HG_FIELD_REFERENCE)

#define HG_ROW_SIZE_(c_type)                                                                       \
    (_Generic(((c_type *)0)->row, hg_row: sizeof(c_type)) +                                        \
     0 * sizeof(char[offsetof(c_type, row) == 0 ? 1 : -1]))
/* clang-format on */

#ifdef __cplusplus
}
#endif

#endif

/* Field descriptions made ready for use: embedded structs flattened, defaults read, and the names
 * of other tables looked up. */
#ifndef HANGAR_TABLE_LAYOUT_H
#define HANGAR_TABLE_LAYOUT_H

#include "parsed.h"

#include "hangar/core/fields.h"

typedef struct hg_layout hg_layout;

typedef struct hg_slot {
    const hg_field *field;
    size_t offset;
    bool cosmetic, optional;
    const hg_layout *layout; /* of its objects */
    size_t *targets;         /* a reference's tables, as indices */
    size_t target_count;
} hg_slot;

struct hg_layout {
    const hg_field *fields;
    bool is_row;
    hg_slot whole; /* to read, merge or write one such object that is no field of another */
    hg_slot *slots;
    size_t count;            /* of the struct's fields */
    size_t key_count;        /* a row has two more slots, which are not stored or inherited */
    const hg_slot **by_name; /* all `key_count` */
    hg_parsed *initial;      /* an object of the defaults */
    size_t number;           /* how many layouts were made before it */
    hg_layout *older;
};

/* Add these to a row's `count`. */
enum {
    HG_SLOT_EXTENDS,
    HG_SLOT_ABSTRACT
};

typedef struct hg_layouts {
    hg_arena *arena;
    const hg_table *const *tables;
    hg_layout *newest;
} hg_layouts;

/* The slot with exactly that name, or NULL. */
const hg_slot *hg_layout_find(const hg_layout *layout, const char *name);

/* The defaults of one of a slot's objects: `initial` if the field has its own. */
hg_parsed *hg_slot_defaults(const hg_slot *slot, hg_parsed *initial);

/* A field is keyed entries of lists of single values, less the layers that it lacks. */
typedef enum hg_form {
    HG_FORM_KEYED,
    HG_FORM_LIST,
    HG_FORM_SINGLE
} hg_form;

hg_form hg_field_form(const hg_field *field);
hg_form hg_field_form_inside(const hg_field *field, hg_form form);

/* The size in memory of a value of that form. */
size_t hg_field_size(const hg_field *field, hg_form form);

typedef struct hg_range {
    double min, max; /* infinite where the description sets no end */
} hg_range;

hg_range hg_field_range(const hg_field *field);

/* The index of the table with exactly that name, or of the NULL that ends them. */
size_t hg_table_index(const hg_table *const *tables, const char *name);

#endif

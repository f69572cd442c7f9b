/* Values on their way from JSON to a row's struct. Reading turns JSON into a patch, checked against
 * the field's description; merging lays patches over defaults; binding fills the struct. A value
 * never changes, so rows share what they inherit. NULL is no value at all. */
#ifndef HANGAR_TABLE_VALUE_H
#define HANGAR_TABLE_VALUE_H

#include "hangar/table/json/json.h"

typedef enum hg_value_kind {
    HG_VALUE_BAD,    /* stands for something that has been reported */
    HG_VALUE_NUMBER, /* also a bool, a keyword's index, or a colour as 0xrrggbbaa */
    HG_VALUE_TEXT,   /* also an id, a reference or an asset path */
    HG_VALUE_VEC2,
    HG_VALUE_OBJECT, /* an item for each slot of its layout */
    HG_VALUE_LIST,
    HG_VALUE_ENTRIES, /* sorted by id */
    /* Only in patches: */
    HG_VALUE_NULL,
    HG_VALUE_ADD,
    HG_VALUE_MULTIPLY,
    HG_VALUE_EDIT /* two items, either of which may be NULL */
} hg_value_kind;

enum {
    HG_EDIT_REMOVE,
    HG_EDIT_APPEND
};

typedef struct hg_value hg_value;

typedef struct hg_keyed {
    const char *id;
    hg_value *value;
    hg_spot key;
} hg_keyed;

struct hg_value {
    uint8_t kind;
    bool reported;  /* so that a fault is told once, however many rows inherit it */
    bool contested; /* so that a conflict is told once, however many mods set the field */
    uint32_t count;
    hg_spot spot;
    union {
        double number;
        const char *text;
        hg_vec2 vec2;
        hg_value **items;
        hg_keyed *entries;
    };
    hg_value *before; /* what a $ operation changed to make this */
};

/* With room for `count` items or entries. NULL when out of memory. */
hg_value *hg_value_create(hg_arena *arena, hg_value_kind kind, hg_spot spot, size_t count);

/* Each accepts NULL. */

static inline bool hg_value_is(const hg_value *value, hg_value_kind kind)
{
    return value && value->kind == kind;
}

bool hg_value_is_set(const hg_value *value); /* by a file, not a default */
hg_value *hg_value_entry(const hg_value *entries, const char *id);

#endif

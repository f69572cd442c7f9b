/* Parsed values, on their way from JSON to a row's struct. Reading turns JSON into a patch, checked
 * against the field's description; merging lays patches over defaults; binding fills the struct. A
 * value never changes, so rows share what they inherit. NULL is no value at all. */
#ifndef HANGAR_TABLE_PARSED_H
#define HANGAR_TABLE_PARSED_H

#include "hangar/table/json/json.h"
#include "hangar/table/json/names.h"

typedef enum hg_parsed_kind {
    HG_PARSED_BAD,    /* stands for something that has been reported */
    HG_PARSED_NUMBER, /* also a bool, a keyword's index, or a colour as 0xrrggbbaa */
    HG_PARSED_TEXT,   /* also an id, a reference or an asset path */
    HG_PARSED_VEC2,
    HG_PARSED_OBJECT, /* an item for each slot of its layout */
    HG_PARSED_LIST,
    HG_PARSED_ENTRIES, /* sorted by id */
    /* Only in patches: */
    HG_PARSED_NULL,
    HG_PARSED_ADD,
    HG_PARSED_MULTIPLY,
    HG_PARSED_EDIT /* two items, either of which may be NULL */
} hg_parsed_kind;

enum {
    HG_EDIT_REMOVE,
    HG_EDIT_APPEND
};

typedef struct hg_parsed hg_parsed;

typedef struct hg_keyed {
    const char *id;
    hg_parsed *value;
    hg_spot key;
} hg_keyed;

struct hg_parsed {
    uint8_t kind;
    bool reported;  /* so that a fault is told once, however many rows inherit it */
    bool contested; /* so that a conflict is told once, however many mods set the field */
    uint32_t count;
    hg_spot spot;
    union {
        double number;
        const char *text;
        hg_vec2 vec2;
        hg_parsed **items;
        hg_keyed *entries;
    };
    hg_parsed *before; /* what a $ operation changed to make this */
};

/* A copy of a single value, and a value with room for `count` items or entries. NULL when out of
 * memory. */
hg_parsed *hg_parsed_keep(hg_arena *arena, hg_parsed value);
hg_parsed *hg_parsed_create(hg_arena *arena, hg_parsed_kind kind, hg_spot spot, size_t count);

/* Each accepts NULL. */

static inline bool hg_parsed_is(const hg_parsed *value, hg_parsed_kind kind)
{
    return value && value->kind == kind;
}

bool hg_parsed_is_set(const hg_parsed *value); /* by a file, not a default */
hg_parsed *hg_parsed_entry(const hg_parsed *entries, const char *id);

#endif

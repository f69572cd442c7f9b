/* A file that is known to be good JSON, and where each value is in it. cJSON builds the tree of one
 * value at a time, usually a row: a whole file's would take ten times the file's size. */
#ifndef HANGAR_TABLE_JSON_H
#define HANGAR_TABLE_JSON_H

#include "site.h"

#include <cjson/cJSON.h>

enum {
    HG_FILE_LIMIT = 16 * 1024 * 1024,
    HG_NESTING_LIMIT = 64,
    HG_VALUE_LIMIT = 1000000 /* in one tree, where a value of two bytes takes eighty */
};

/* Offsets in the source. */
typedef struct hg_mark {
    uint32_t key, value;
    uint32_t backslash; /* in a string, the first that starts no escape (now a '/'); or 0 */
    uint32_t next;      /* the index of the first mark after this value and all inside it */
} hg_mark;

typedef struct hg_json {
    hg_arena *arena;
    const hg_source *source;
    hg_diagnostics *diagnostics;
    char *text;     /* the source without its comments and trailing commas */
    cJSON *tree;    /* the last that was built */
    hg_mark *marks; /* in the order of the text; the first is the whole file's */
    size_t mark_count, mark_capacity;
    bool is_empty;
    bool may_be_outdated; /* so that an unknown field is only a warning */
} hg_json;

/* Returns false after reporting errors, or if the arena failed. An empty text is an empty object.
 * Call hg_json_free either way. */
bool hg_json_parse(hg_json *json, hg_arena *arena, const hg_source *source, int nesting_limit,
                   hg_diagnostics *diagnostics);
void hg_json_free(hg_json *json);

/* Each builds a tree that lasts until the next is built; NULL when out of memory, or after
 * reporting too many values. The first is of the value at that mark, with its key if it has one;
 * the second, of the key alone, as a string. */
const cJSON *hg_json_build(hg_json *json, size_t mark);
const cJSON *hg_json_build_key(hg_json *json, size_t mark);

bool hg_json_is_object(const hg_json *json, size_t mark);

hg_mark hg_json_mark(const hg_json *json, const cJSON *node);
hg_spot hg_json_key_spot(const hg_json *json, const cJSON *node);
hg_spot hg_json_spot(const hg_json *json, const cJSON *node);

/* Adds what the node is, for "found ...": a list, 1.5, "fast". */
void hg_json_describe(const hg_json *json, const cJSON *node, hg_buffer *out);

#endif

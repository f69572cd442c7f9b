/* A parsed file: cJSON's tree, and where each of its nodes is in the text. */
#ifndef HANGAR_TABLE_JSON_H
#define HANGAR_TABLE_JSON_H

#include "site.h"

#include <cjson/cJSON.h>

enum {
    HG_FILE_LIMIT = 16 * 1024 * 1024,
    HG_NESTING_LIMIT = 64
};

/* Offsets in the source. */
typedef struct hg_mark {
    uint32_t key, value;
    uint32_t backslash; /* in a string, the first that starts no escape (now a '/'); or 0 */
} hg_mark;

typedef struct hg_json {
    hg_arena *arena;
    const hg_source *source;
    cJSON *root;
    hg_mark *marks; /* in the order of the text */
    size_t mark_count, mark_capacity;
} hg_json;

/* Returns false after reporting errors, or if the arena failed. An empty text is an empty object.
 * Call hg_json_free either way. */
bool hg_json_parse(hg_json *json, hg_arena *arena, const hg_source *source, int nesting_limit,
                   hg_diagnostics *diagnostics);
void hg_json_free(hg_json *json);

hg_mark hg_json_mark(const hg_json *json, const cJSON *node);
hg_spot hg_json_key_spot(const hg_json *json, const cJSON *node);
hg_spot hg_json_spot(const hg_json *json, const cJSON *node);

/* Adds what the node is, for "found ...": a list, 1.5, "fast". */
void hg_json_describe(const hg_json *json, const cJSON *node, hg_buffer *out);

#endif

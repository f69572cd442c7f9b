/* A file's text, kept so that any value can be traced to its line and column. */
#ifndef HANGAR_TABLE_SOURCE_H
#define HANGAR_TABLE_SOURCE_H

#include "hangar/core/arena.h"

#include <hangar/mods.h>

typedef struct hg_text_position {
    int line, column;
} hg_text_position;

typedef struct hg_source {
    const hg_mod *mod; /* NULL for a field's default */
    const char *name;
    const char *text; /* UTF-8; NULL when a diagnostic is about the file as a whole */
    size_t size;
    const hg_text_position *milestones; /* of evenly spaced bytes, so that finding one is O(1) */
} hg_source;

typedef struct hg_spot {
    const hg_source *source;
    size_t offset;
} hg_spot;

/* Copies UTF-8 or UTF-16 as UTF-8 with no byte-order mark. What is not valid in either stays
 * invalid, for the parser to point at. NULL when out of memory. */
const hg_source *hg_source_create(hg_arena *arena, const hg_mod *mod, const char *name,
                                  const char *bytes, size_t size);

hg_text_position hg_spot_position(hg_spot spot);

/* Adds the spot's line, or the nearby part of a long one, and a line with a caret. */
void hg_spot_show(hg_spot spot, hg_buffer *out);

#endif

/* The order of rows and of keyed entries: by a number field if one is named, then by id. */
#ifndef HANGAR_TABLE_RANKING_H
#define HANGAR_TABLE_RANKING_H

#include "layout.h"

typedef struct hg_ranked {
    double order;
    uint64_t prefix; /* the id's first bytes, which settle most comparisons without a cache miss */
    const char *id;
    void *item;
} hg_ranked;

/* `order_by` may be NULL, and `layout` with it. */
hg_ranked hg_rank(const hg_layout *layout, const char *order_by, const hg_parsed *object,
                  const char *id, void *item);

/* Does nothing if the arena fails. */
void hg_ranking_sort(hg_arena *arena, hg_ranked *ranking, size_t count);

#endif

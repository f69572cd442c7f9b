/* A hash map from strings to pointers, kept in an arena. A zeroed one is empty. */
#ifndef HANGAR_CORE_MAP_H
#define HANGAR_CORE_MAP_H

#include "arena.h"

#include <stdint.h>

typedef struct hg_map {
    struct hg_map_cell *cells;
    size_t count, capacity;
    uint64_t seed;
} hg_map;

/* NULL if the key is not there. */
void *hg_map_get(const hg_map *map, const char *key);

/* Adds or replaces. The key is not copied. If the arena fails, the map is as it was. */
void hg_map_set(hg_map *map, hg_arena *arena, const char *key, void *value);

#endif

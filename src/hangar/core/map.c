#include "map.h"

#include <hangar/hash.h>

#include <string.h>

typedef struct hg_map_cell {
    uint64_t hash;
    const char *key; /* NULL in an empty cell */
    void *value;
} cell;

static uint64_t hash_key(const hg_map *map, const char *key)
{
    uint64_t hash = hg_hash_text(HG_HASH_START ^ map->seed, key);
    return hash ^ hash >> 32;
}

/* The cell that holds the key, or the empty one where it belongs. */
static cell *find(const hg_map *map, uint64_t hash, const char *key)
{
    for (size_t i = (size_t)hash;; i++) {
        cell *at = &map->cells[i & (map->capacity - 1)];
        if (!at->key || (at->hash == hash && strcmp(at->key, key) == 0)) {
            return at;
        }
    }
}

static bool grow(hg_map *map, hg_arena *arena)
{
    hg_map larger = *map;
    larger.capacity = map->capacity ? map->capacity * 2 : 8;
    larger.cells = hg_arena_allocate(arena, larger.capacity, sizeof(cell));
    if (!larger.cells) {
        return false;
    }
    if (map->capacity == 0) {
        /* Nobody can prepare keys that collide under a seed that changes from run to run. It
         * decides nothing else, since a map cannot be listed. */
        larger.seed = (uintptr_t)larger.cells;
    }
    for (size_t i = 0; i < map->capacity; i++) {
        if (map->cells[i].key) {
            *find(&larger, map->cells[i].hash, map->cells[i].key) = map->cells[i];
        }
    }
    *map = larger;
    return true;
}

void *hg_map_get(const hg_map *map, const char *key)
{
    return map->count ? find(map, hash_key(map, key), key)->value : NULL;
}

void hg_map_set(hg_map *map, hg_arena *arena, const char *key, void *value)
{
    if (map->count >= map->capacity / 4 * 3 && !grow(map, arena)) {
        return;
    }
    uint64_t hash = hash_key(map, key);
    cell *at = find(map, hash, key);
    map->count += !at->key;
    *at = (cell){hash, key, value};
}

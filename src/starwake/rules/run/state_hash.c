#include "state_hash.h"

#include <hangar/hash.h>

static uint64_t hash_entity(const hg_world *world, hg_entity entity)
{
    hg_transform place = hg_world_transform(world, entity);
    const body *own = hg_get(world, entity, C_BODY);
    uint64_t hash =
        hg_hash_text(HG_HASH_START, hg_type_describe(world, hg_entity_type(world, entity))->name);
    hash = hg_hash_float(hash, place.position.x);
    hash = hg_hash_float(hash, place.position.y);
    hash = hg_hash_float(hash, place.rotation);
    return hg_hash_integer(hash, own ? (uint64_t)own->hp : 0);
}

uint64_t state_hash(const scene *all)
{
    /* A sum, since the query's order is the storage's. */
    uint64_t entities = 0;
    for (hg_query query = {.filter.required = {C_HISTORY}}; hg_query_next(all->world, &query);) {
        entities += hash_entity(all->world, query.entity);
    }
    uint64_t hash = hg_hash_integer(hg_hash_integer(HG_HASH_START, entities), all->random->state);
    for (const player *who = all->players; who < all->players_end; who++) {
        const int64_t numbers[] = {who->score, who->chain, who->lives,
                                   who->bombs, who->power, who->continues};
        for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
            hash = hg_hash_integer(hash, (uint64_t)numbers[i]);
        }
    }
    return hg_hash_integer(hg_hash_integer(hash, (uint64_t)all->stage->number), all->stage->phase);
}

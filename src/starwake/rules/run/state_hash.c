#include "state_hash.h"

#include "starwake/rules/scene/variables.h"

#include <hangar/hash.h>

#include <string.h>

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

static uint64_t hash_numbers(uint64_t hash, const double *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint64_t bits;
        memcpy(&bits, &numbers[i], sizeof bits);
        hash = hg_hash_integer(hash, bits);
    }
    return hash;
}

/* One that is as it began adds nothing, so a mode that uses none hashes as in release 1.0. */
static uint64_t hash_variables(const scene *all, uint64_t hash)
{
    const run_status *status = all->status;
    for (size_t i = 0; i < status->variable_count; i++) {
        const variable *each = &status->variables[i];
        if (each->values[0] != each->range.initial ||
            each->values[status->player_count - 1] != each->range.initial) {
            hash = hash_numbers(hg_hash_integer(hash, i), each->values, status->player_count);
        }
    }
    for (hg_query query = {.filter.required = {C_VARIABLES}}; hg_query_next(all->world, &query);) {
        hash += hash_numbers(hash_entity(all->world, query.entity),
                             hg_get(all->world, query.entity, C_VARIABLES),
                             status->entity_variable_count);
    }
    return hash;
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
    hash = hash_variables(all, hash);
    return hg_hash_integer(hg_hash_integer(hash, (uint64_t)all->stage->number), all->stage->phase);
}

/* Finding what hits what. Two late systems only collect contacts, in whatever order their rows lie;
 * the contacts are then sorted into show order, and only then does anything happen. */
#ifndef STARWAKE_RULES_PHYSICS_COLLISION_H
#define STARWAKE_RULES_PHYSICS_COLLISION_H

#include "grid.h"

#include "starwake/rules/scene/scene.h"

typedef struct contact {
    hg_entity striker; /* a bullet, or the older of two bodies */
    uint64_t serial;   /* the striker's */
    float time;
    uint32_t target;
} contact;

typedef struct collision {
    target *targets; /* in show order. Between ticks, this is what there is to aim at or dodge */
    size_t target_count, target_capacity;
    contact *contacts;
    size_t contact_count, contact_capacity;
    size_t tests; /* of one thing against another, so far in this tick */
    grid grid;
} collision;

extern const hg_system_desc targets_system;

/* Collect the contacts of a run of bullets; then add those between bodies, and sort them all. */
void collision_probe_bullets(const hg_run *rows);
void collision_finish_contacts(const scene *all);

/* The nearest thing that the player's shots can hurt, or NULL. */
const target *collision_nearest_foe(const collision *state, hg_vec2 from);

void collision_free(collision *state, const hg_allocator *allocator);

#endif

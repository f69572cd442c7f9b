/* The logic that all damageable things share. A kind's own handler takes the messages that it
 * treats differently, and passes the rest to targetable_handle. */
#ifndef STARWAKE_RULES_PHYSICS_TARGETABLE_H
#define STARWAKE_RULES_PHYSICS_TARGETABLE_H

#include "starwake/rules/scene/kind.h"

int damage_of(int attack, int defense);

/* Gives a type a body and its hit circles. */
void plan_body(blueprint *plan, const body_fields *fields, body start);

/* Handles DAMAGE, DESTROY and EXPLODE. */
bool targetable_handle(const hg_call *call, const hg_message *message, const body_fields *fields);

/* Whether the striker has a tag that the victim is immune to. */
bool targetable_is_immune(const hg_world *world, hg_entity victim, hg_entity striker);

/* Sends DAMAGE for a hit with that attack. A bomb's striker is its aircraft. */
void targetable_hit(const scene *all, hg_entity victim, int attack, credit by, hg_entity striker);

/* Two bodies meet. */
void targetable_collide(const scene *all, hg_entity a, hg_entity b);

#endif

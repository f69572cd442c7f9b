/* A gun: a child of the aircraft, or of one of its modules, that shoots when told to. */
#ifndef STARWAKE_RULES_WEAPON_H
#define STARWAKE_RULES_WEAPON_H

#include "entity_types.h"

/* A component and not instance state, so that a pooled weapon forgets its last life. */
typedef struct weapon {
    int64_t ready_at; /* in fine ticks */
} weapon;

void plan_weapon(blueprint *plan, const void *row);

#endif

/* A gun: a child of the aircraft, or of one of its modules, that shoots when told to. */
#ifndef STARWAKE_RULES_PLAYER_WEAPON_H
#define STARWAKE_RULES_PLAYER_WEAPON_H

#include <stdint.h>

/* A component and not instance state, so that a pooled weapon forgets its last life. */
typedef struct weapon {
    int64_t ready_at; /* in fine ticks */
} weapon;

#endif

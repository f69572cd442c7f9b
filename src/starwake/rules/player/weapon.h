/* A gun: a child of the aircraft, or of one of its modules, that shoots when told to. */
#ifndef STARWAKE_RULES_PLAYER_WEAPON_H
#define STARWAKE_RULES_PLAYER_WEAPON_H

#include <stdbool.h>
#include <stdint.h>

/* A component and not instance state, so that a pooled weapon forgets its last life. */
typedef struct weapon {
    int64_t ready_at; /* in fine ticks */
    uint64_t held_at; /* the world's tick in which its trigger was last held */
    bool is_focused;  /* it last fired its focus_pattern */
} weapon;

#endif

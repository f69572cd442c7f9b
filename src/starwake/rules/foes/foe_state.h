/* The components that the parts of a foe's logic share. */
#ifndef STARWAKE_RULES_FOES_FOE_STATE_H
#define STARWAKE_RULES_FOES_FOE_STATE_H

#include "course.h"

typedef struct foe {
    bool mirror;
    hg_entity commander;      /* the nearest foe with phases, itself or above it */
    const phase_entry *phase; /* the commander's, as last seen */
    bool has_opened_fire;

    const part_entry *joint; /* NULL for a root, a link or a wreck */
    float turned;            /* by spinning and facing, from how it started */

    float link_length; /* not zero for a link of a chain */
    hg_vec2 trail;     /* where the link would be if its parent had stood still */
    float trail_rotation;
    bool is_trailing; /* those two are set */

    hg_entity loot;
} foe;

typedef enum boss_fate {
    BOSS_FIGHTING,
    BOSS_DYING,
    BOSS_ESCAPING,
    BOSS_DEAD
} boss_fate;

typedef struct phases {
    size_t index;
    uint64_t began;         /* the world's tick */
    int slips[MAX_PLAYERS]; /* each one's wounds and bombs, until then */
    boss_fate fate;
    uint32_t fate_ticks;
    credit killer; /* of one that is dying */
} phases;

/* Hit points on this difficulty. */
static inline int foe_scaled_hp(const scene *all, int hp)
{
    int scaled = (int)((double)hp * all->difficulty->enemy_hp + 0.5);
    return scaled > 0 ? scaled : 1;
}

#endif

/* One logic for enemies, ground targets, islands, bosses and their parts. A root follows a path; a
 * part turns on its joint. foe_parts.c builds and moves the tree, boss.c has the phases, and
 * thief.c the stealing. */
#ifndef STARWAKE_RULES_FOE_H
#define STARWAKE_RULES_FOE_H

#include "course.h"
#include "formation.h"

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

typedef struct phases {
    size_t index;
    uint64_t began; /* the world's tick */
} phases;

typedef struct foe_start {
    hg_vec2 position;
    const path_row *path; /* NULL: the row's */
    bool mirror;
    bool is_launched; /* with this heading and speed; otherwise it goes with the ground */
    float heading, speed;
    wave_member member;
} foe_start;

void plan_foe(blueprint *plan, const void *row);

/* Shows a root. */
hg_entity foe_show(const scene *all, const foe_row *row, const foe_start *start);

/* Destroys every foe and asteroid, for nobody's credit and with nothing left behind. */
void foes_wipe_out(const scene *all);

/* Hit points on this difficulty. */
int foe_scaled_hp(const scene *all, int hp);

#endif

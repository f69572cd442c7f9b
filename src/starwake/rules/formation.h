/* A formation is an invisible entity that shows a wave's members one by one, hears from each how it
 * ended, and pays the bonus if all were destroyed. */
#ifndef STARWAKE_RULES_FORMATION_H
#define STARWAKE_RULES_FORMATION_H

#include "entity_types.h"

typedef struct formation {
    const wave_entry *wave;
    int sent;      /* members, or pairs of them */
    int64_t clock; /* fine ticks since it began */
    int destroyed, gone;
} formation;

typedef struct wave_member {
    hg_entity formation;    /* nobody, for one that came alone */
    const pickup_row *drop; /* for one that came alone */
} wave_member;

void plan_formation(blueprint *plan, const void *row);

/* Sends a wave in. A formation becomes a child of `script`. */
void wave_begin(const scene *all, const wave_entry *wave, hg_entity script);

/* For a member's logic: on MESSAGE_EXPLODE, and as its on_hide. */
void wave_member_report_destroyed(const hg_call *call, const hg_message *explosion);
void wave_member_report_gone(const hg_call *call);

#endif

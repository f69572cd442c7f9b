/* A particle's flight is a formula of its age, so a tick only counts, and any moment between two
 * ticks can be drawn exactly. */
#ifndef STARWAKE_VIEW_EFFECTS_PARTICLES_H
#define STARWAKE_VIEW_EFFECTS_PARTICLES_H

#include "cosmetics.h"

#include <hangar/random.h>

typedef struct particle {
    const emitter_entry *emitter;
    hg_entity anchor; /* in the rules' world; if set, `origin` is measured from it */
    hg_vec2 origin, velocity;
    float heading, rotation, scale;
    float delay, life;
    float first_frame; /* in seconds, so that tumbling debris is out of step */
    uint32_t age;
    int depth; /* how many effects its own is nested in */
    bool has_started;
} particle;

particle particle_make(hg_random *random, const emitter_entry *emitter, const effect_cue *cue);
void particles_gather(const cosmetic_kind *particles, const frame *now);

#endif

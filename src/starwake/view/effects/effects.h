/* An effect is particles, a sound, a shake and a flash. Shakes and flashes do not add up: the
 * strongest wins, so a crowd of explosions is no worse than its largest. */
#ifndef STARWAKE_VIEW_EFFECTS_EFFECTS_H
#define STARWAKE_VIEW_EFFECTS_EFFECTS_H

#include "particles.h"
#include "soundtrack.h"

enum {
    MAX_PARTICLES = 1200
};

typedef struct effect_state {
    cosmetic_kind particles;
    soundtrack *sounds;
    hg_random random;
    effect_cue last;
    float shake;
    hg_vec2 shake_offset;
    rgba flash;
    float flash_left; /* from 1 to 0 */
} effect_state;

/* False when out of memory. */
bool effects_init(effect_state *effects, hg_world *world, const group_row *group,
                  soundtrack *sounds);

/* Accepts a cue with no effect. Its particles may follow `source`, which is in `field`. */
void effect_play(effect_state *effects, const effect_cue *cue, const hg_world *field,
                 hg_entity source);
void effects_tick(effect_state *effects);
void effects_draw_flash(const effect_state *effects, const frame *now);

#endif

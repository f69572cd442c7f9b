/* Turns the rules' cues into effects, health bars and pop-ups. */
#ifndef STARWAKE_VIEW_EFFECTS_LISTENER_H
#define STARWAKE_VIEW_EFFECTS_LISTENER_H

#include "effects.h"
#include "health_bars.h"
#include "popups.h"

/* Whom it tells. It owns none of them. */
typedef struct cue_listener {
    const media *media;
    const uint64_t *ticks; /* the view's clock */
    effect_state *effects;
    wound_notes *wounds;
    health_bars *bars;
    const cosmetic_kind *popups; /* NULL to show none */
    bool is_away;                /* it tells nobody */
} cue_listener;

/* To the cues of one of the rules' worlds. The listener must outlive it. */
void listener_subscribe(cue_listener *listener, hg_world *field);

#endif

/* The parts that a view owns. Only view.c and the tests look inside: each part is handed what it
 * needs, and none knows the view. */
#ifndef STARWAKE_VIEW_VIEW_PRIVATE_H
#define STARWAKE_VIEW_VIEW_PRIVATE_H

#include "starwake/view/effects/listener.h"
#include "starwake/view/hud/hud.h"
#include "starwake/view/media/prefetch.h"

struct view {
    media *media;
    hg_world *world;
    uint64_t ticks; /* from 1, so that 0 can mean never */
    bool has_hud;
    hg_view placing; /* of the field, while it makes room for the inspector */
    double scroll;
    float scroll_speed;

    int stage_number; /* that it is loading for */
    prefetch loading;
    draw_list sprites;
    wound_notes wounds;
    hud_state hud;
    soundtrack sounds;
    effect_state effects;
    health_bars bars;
    cosmetic_kind popups;
    cue_listener listener;
};

#endif

/* The entities of the view's own world: particles, health bars and pop-ups. Each kind is one type,
 * one component and one system, in a file of its own. They come from pools like any entity. */
#ifndef STARWAKE_VIEW_EFFECTS_COSMETICS_H
#define STARWAKE_VIEW_EFFECTS_COSMETICS_H

#include "starwake/view/view_private.h"

#include <hangar/system.h>

enum {
    MAX_PARTICLES = 1200,
    MAX_HEALTH_BARS = 64,
    MAX_POPUPS = 24
};

/* ---- cosmetics.c ---- */

/* Makes look->world. False when out of memory. */
bool cosmetics_create(view *look);

typedef struct cosmetic_desc {
    const char *name;
    const group_row *group;
    size_t size;                        /* of its component */
    void (*update)(const hg_run *rows); /* its user is the view */
} cosmetic_desc;

bool cosmetic_register(view *look, cosmetic_kind *kind, const cosmetic_desc *desc);
hg_entity cosmetic_show(view *look, const cosmetic_kind *kind, const void *component);

/* Finds each in turn: while (cosmetic_next(look, kind, &query)), from a zeroed query. */
void *cosmetic_next(const view *look, const cosmetic_kind *kind, hg_query *query);

/* ---- particles.c ---- */

bool particles_register(view *look);

/* `source` is in the rules' world. `depth` counts the effects that this one is nested in. */
void particles_emit(view *look, const emitter_entry *emitter, const effect_cue *cue,
                    hg_entity source, int depth);
void particles_gather(const frame *now, draw_list *list);

/* ---- effects.c ---- */

/* Accepts a cue with no effect. */
void effect_play(view *look, const effect_cue *cue, hg_entity source, int depth);
void effects_tick(view *look);
void effects_draw_flash(const frame *now);

/* ---- health_bars.c ---- */

bool health_bars_register(view *look);

/* Moves `*bar` to the new level, or shows another in its place if it has gone. */
void health_bar_follow(view *look, hg_entity *bar, hg_entity target, const hurt_cue *hurt);
void health_bars_draw(const frame *now);

/* ---- popups.c ---- */

typedef struct popup {
    const char *key; /* of its words, in which {points} and {count} stand for `number` */
    int64_t number;
    hg_vec2 position;
    hg_colour colour;
    bool is_news; /* it is larger, stays longer, and is the last to be crowded out */
    uint32_t age;
} popup;

bool popups_register(view *look);
void popup_show(view *look, popup words);
void popups_draw(const frame *now);

#endif

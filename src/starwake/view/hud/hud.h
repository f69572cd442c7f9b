/* The HUD. It is laid out in the field's units, so the side panels lie left of 0 and right of
 * FIELD_WIDTH. */
#ifndef STARWAKE_VIEW_HUD_HUD_H
#define STARWAKE_VIEW_HUD_HUD_H

#include "starwake/view/view_private.h"

/* ---- hud.c ---- */

void hud_tick(view *look, const run_status *status);

/* What lies round the field, lit in that colour. */
void hud_draw_surround(const frame *now, hg_colour glow);

/* The canvas is clipped to the field on the way in, and to nothing on the way out. */
void hud_draw(const frame *now);

bool hull_is_failing(const media *all, const run_status *status);
bool time_is_short(const run_status *status);

/* Which readings mean something in a run's mode. */
typedef struct hud_parts {
    bool time, time_left, pace, stage, lives, bombs, weapon, power, chain, graze;
} hud_parts;

hud_parts hud_parts_of(const run_status *status);

/* The readings, in words. */
phrase hud_score(const frame *now);
phrase hud_time(const frame *now);
phrase hud_pace(const frame *now);
phrase hud_times(const frame *now, int count);
const char *hud_weapon_name(const frame *now);

/* The share of its time that the chain has left. */
float hud_chain_share(const frame *now);

/* ---- hud_panels.c: beside the field, each `width` wide ---- */

void hud_draw_panels(const frame *now, float width, float gap);

/* ---- hud_compact.c: on the field ---- */

void hud_draw_compact(const frame *now);

/* ---- hud_banners.c: over the field ---- */

/* What comes up while the player must still dodge, and so goes under the enemy's bullets. */
void hud_draw_announcements(const frame *now);

/* `top` is the first row of the field that the rest of the HUD leaves free. */
void hud_draw_banners(const frame *now, float top);

#endif

/* The HUD. It is laid out in the field's units, so the side panels lie left of 0 and right of
 * FIELD_WIDTH. */
#ifndef STARWAKE_VIEW_HUD_HUD_H
#define STARWAKE_VIEW_HUD_HUD_H

#include "speech.h"
#include "touch_layout.h"
#include "widgets.h"

#define HUD_HEIGHT_ABOVE 56.0f

/* What the HUD keeps from one frame to the next. It starts zeroed. */
typedef struct hud_state {
    gauge hulls[MAX_PLAYERS], boss;
    speech speech;
    control_labels controls;
    touch_state touch;
    int64_t best_score;
    int warnings_seen;
    uint32_t warning_left;
    bool stays_compact; /* however wide the window, and lies on the field */
} hud_state;

void hud_tick(hud_state *hud, const run *game);

bool hud_is_for_touch(const hud_state *hud, const run_status *status);

/* Where the field goes on a canvas: between the side panels, or else between the two strips.
 * With no status it leaves no room for those. */
hg_view hud_place_field(const run_status *status, const hg_canvas *canvas);

/* What lies round the field, lit in that colour. */
void hud_draw_surround(const frame *now, hg_colour glow);

/* The line that is being said. Like an announcement, it goes under the enemy's bullets. */
void hud_draw_speech(const frame *now, const hud_state *hud);

/* The canvas is clipped to the field on the way in, and to nothing on the way out. */
void hud_draw(const frame *now, const hud_state *hud);

/* ---- panels.c: beside the field, each `width` wide ---- */

/* Returns whether the mode's gauges have found room there too. */
bool hud_draw_panels(const frame *now, const hud_state *hud, float width, float gap);

/* ---- compact.c: above and below the field ---- */

void hud_draw_compact(const frame *now, const hud_state *hud);
float hud_height_below(const run_status *status);

/* The same readings, larger, in the places of touch_layout.h and the HUD's view there. */
void hud_draw_touch_readings(const frame *now, const hud_state *hud, const touch_layout *plan);

/* That player's part of a line across the field. */
hg_rect hud_share_of_field(const run_status *status, size_t index, float top);

/* ---- touch_buttons.c ---- */

void hud_draw_touch_buttons(const frame *now, touch_state touch, const touch_layout *plan);

/* ---- two_players.c: what only a run of two shows ---- */

/* A ring and a number on each ship, in its player's colour. */
void hud_draw_ship_marks(const frame *now);

/* In place of the gauges of a player who has no life left: the offer to continue, or that it is
 * over. Returns whether it drew. */
bool hud_draw_standing(const frame *now, hg_rect area);

/* ---- boss_banners.c: over the field ---- */

/* The warning, the name card, and the word on how a phase has ended. */
void hud_draw_boss_news(const frame *now);

/* The featured boss's name, health, phases and clock. */
void hud_draw_boss_bar(const frame *now, gauge level, float top);

/* ---- banners.c: over the field ---- */

/* What comes up while the player must still dodge, and so goes under the enemy's bullets. */
void hud_draw_announcements(const frame *now);

/* `top` is the first row of the field that the rest of the HUD leaves free. */
void hud_draw_banners(const frame *now, const hud_state *hud, float top);

#endif

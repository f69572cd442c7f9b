/* What the HUD says about a run, in whichever layout. */
#ifndef STARWAKE_VIEW_HUD_READINGS_H
#define STARWAKE_VIEW_HUD_READINGS_H

#include "starwake/view/field/frame.h"

bool hull_is_failing(const media *library, const run_status *status, const player *who);
bool any_hull_is_failing(const media *library, const run_status *status);
bool time_is_short(const run_status *status);
uint32_t seconds_to_continue(const player *who);

/* Of those who are offered a continue, the one with longest to decide; or NULL. */
const player *player_deciding(const run_status *status);

/* Which readings mean something in a run's mode. */
typedef struct hud_parts {
    bool time, time_left, pace, stage, lives, bombs, weapon, power, chain, graze;
} hud_parts;

hud_parts hud_parts_of(const run_status *status, const player *who);

/* In words. The score is in tally.h, since it waits for the tally. */
phrase hud_score_label(const frame *now); /* of two players, it says whose */
phrase hud_time(const frame *now);
phrase hud_pace(const frame *now);
phrase hud_times(const frame *now, int count);
const char *hud_weapon_name(const frame *now);

/* Of the highest level, with what is saved towards the next. */
float hud_power_share(const frame *now);

/* The share of its time that the chain has left. */
float hud_chain_share(const frame *now);

#endif

#include "readings.h"

#include <stdio.h>

enum {
    SHORT_TIME_TICKS = 10 * TICKS_A_SECOND
};

static bool is_in_play(const run_status *status)
{
    return status->stage.phase != PHASE_TALLY && status->stage.phase != PHASE_GAME_OVER;
}

bool hull_is_failing(const media *library, const run_status *status, const player *who)
{
    return is_in_play(status) && who->hp > 0 &&
           share_of(who->hp, who->max_hp) <= media_interface(library)->hud.low_hull;
}

bool any_hull_is_failing(const media *library, const run_status *status)
{
    return hull_is_failing(library, status, &status->players[0]) ||
           hull_is_failing(library, status, &status->players[1]);
}

bool time_is_short(const run_status *status)
{
    return is_in_play(status) && status->stage.time_left > 0 &&
           status->stage.time_left <= SHORT_TIME_TICKS;
}

uint32_t seconds_to_continue(const player *who)
{
    return (who->continue_left + TICKS_A_SECOND - 1) / TICKS_A_SECOND;
}

const player *player_deciding(const run_status *status)
{
    const player *who = status->players;
    who += who[1].continue_left > who[0].continue_left;
    return who->continue_left > 0 ? who : NULL;
}

hud_parts hud_parts_of(const run_status *status, const player *who)
{
    const mode_row *mode = status->options.mode;
    bool is_survival = mode->rules == RULES_SURVIVAL;
    return (hud_parts){.time = is_survival || mode->time_limit > 0,
                       .time_left = mode->time_limit > 0,
                       .pace = is_survival,
                       .stage = status->stage.row != NULL,
                       .lives = mode->lives > 1 || who->lives > 1,
                       .bombs = mode->bombs > 0 || who->bombs > 0,
                       .weapon = !is_survival && who->weapon,
                       .power = !is_survival && mode->most_power > 1,
                       .chain = mode->scoring.chain_time > 0,
                       .graze = mode->scoring.graze > 0};
}

phrase hud_score_label(const frame *now)
{
    return media_fill_number(now->media,
                             now->status->player_count > 1 ? "player_heading" : "hud_score",
                             "number", now->player->number);
}

phrase hud_time(const frame *now)
{
    const run_status *status = now->status;
    return media_clock(now->media,
                       status->options.mode->time_limit > 0
                           ? (status->stage.time_left + TICKS_A_SECOND - 1) / TICKS_A_SECOND
                           : status->ticks / TICKS_A_SECOND);
}

phrase hud_pace(const frame *now)
{
    int64_t pace = (int64_t)(now->status->stage.pace * 100 + 0.5f);
    char hundredths[8];
    snprintf(hundredths, sizeof hundredths, "%02d", (int)(pace % 100));
    return media_fill(now->media, "hud_pace_value",
                      PLACEHOLDERS({"whole", media_number(now->media, pace / 100).text},
                                   {"hundredths", hundredths}));
}

phrase hud_times(const frame *now, int count)
{
    return media_fill_number(now->media, "hud_times", "count", count);
}

const char *hud_weapon_name(const frame *now)
{
    const weapon_row *weapon = now->player->weapon;
    return media_name(now->media, &weapon->entity.row, weapon->name);
}

float hud_chain_share(const frame *now)
{
    float seconds = (float)now->player->chain_left * TICK_SECONDS;
    return ramp(seconds, 0, now->status->options.mode->scoring.chain_time);
}

float hud_power_share(const frame *now)
{
    const mode_row *mode = now->status->options.mode;
    const player *who = now->player;
    float saved = who->power < who->best_power
                      ? 0
                      : share_of(who->power_saved, mode_power_cost(mode, who->power + 1));
    return fminf(((float)who->power + saved) / (float)mode->most_power, 1);
}

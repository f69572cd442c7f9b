#include "scene.h"

#include <stdarg.h>
#include <stdio.h>

player *scene_player_of(const scene *all, hg_entity ship)
{
    return (player *)status_player_of(all->status, ship);
}

static float remoteness(const scene *all, const player *who, hg_vec2 from)
{
    float distance = hg_vec2_length(hg_vec2_subtract(who->position, from));
    if (who->is_out) {
        return INFINITY;
    }
    return hg_is_shown(all->world, who->ship) ? distance : distance + 2 * FIELD_HEIGHT;
}

player *scene_nearest_player(const scene *all, hg_vec2 from)
{
    player *nearest = all->players;
    for (player *who = nearest + 1; who < all->players_end; who++) {
        nearest = remoteness(all, who, from) < remoteness(all, nearest, from) ? who : nearest;
    }
    return nearest;
}

int scene_add_up_to(const scene *all, int count, int gain, int cap)
{
    return count > cap && scene_has(all, PICKUPS_NEVER_LOWER) ? count : at_most(count + gain, cap);
}

void scene_enter_phase(const scene *all, run_phase phase)
{
    all->stage->phase = phase;
    all->stage->phase_ticks = 0;
}

void scene_effect(const scene *all, const effect_row *effect, hg_entity source, hg_vec2 position,
                  float direction)
{
    if (effect) {
        effect_cue cue = {effect, position, direction};
        hg_emit(all->world, EVENT_EFFECT, source, HG_DATA(cue));
    }
}

void scene_notice(const scene *all, notice what, hg_vec2 position)
{
    scene_notice_for(all, all->players, what, position);
}

void scene_notice_for(const scene *all, const player *who, notice what, hg_vec2 position)
{
    notice_cue cue = {what, position, (uint8_t)(who - all->players)};
    hg_emit(all->world, EVENT_NOTICE, NOBODY, HG_DATA(cue));
}

void scene_warn(const scene *all, const hg_row *row, const char *format, ...)
{
    if (all->rows[row->number].has_warned) {
        return;
    }
    all->rows[row->number].has_warned = true;
    char reason[sizeof all->status->warning - 96];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    snprintf(all->status->warning, sizeof all->status->warning, "%.24s.%.64s: %s", row->table->name,
             row->id, reason);
    all->status->warnings++;
}

#include "soundtrack.h"

#include "starwake/view/hud/readings.h"
#include "starwake/view/hud/tally.h"

enum {
    MIN_GAP = 3, /* ticks between playings of one sound; any closer only makes it louder */
    ALARM_GAP = 80,
    URGENT_ALARMS = 3,
    REMINDER_GAP = 4 * ALARM_GAP, /* after those, so that it warns and does not nag */
    TALLY_GAP = 4
};

static const float widest_pan = 0.65f;

void soundtrack_play(soundtrack *track, const sound_row *sound, float x)
{
    if (!sound || track->is_silent || track->is_muted) {
        return;
    }
    uint64_t *last = &track->last_played[sound->row.number];
    if (*last == 0 || *track->ticks - *last >= MIN_GAP) {
        *last = *track->ticks;
        float pan = widest_pan * clamp(2 * x / FIELD_WIDTH - 1, -1, 1);
        media_play_sound(track->media, sound, HG_BUS_EFFECTS, pan);
    }
}

/* NULL for silence. */
static const music_row *soundtrack_music(const run_status *status)
{
    const stage_row *stage = status->stage.row;
    if (status->stage.phase == PHASE_TALLY || status->stage.phase == PHASE_GAME_OVER) {
        return NULL;
    }
    if (stage && stage->boss_music && status->stage.phase != PHASE_PLAYING) {
        return stage->boss_music;
    }
    return stage && stage->music ? stage->music : status->options.mode->music;
}

static bool alarm_is_due(soundtrack *track, const run_status *status)
{
    if (!any_hull_is_failing(track->media, status)) {
        track->low_hull_ticks = 0;
        return false;
    }
    uint32_t ticks = track->low_hull_ticks++;
    return ticks % (ticks < URGENT_ALARMS * ALARM_GAP ? ALARM_GAP : REMINDER_GAP) == 0;
}

static bool countdown_is_due(const run_status *status)
{
    if (player_deciding(status)) {
        return player_deciding(status)->continue_left % TICKS_A_SECOND == 0;
    }
    uint32_t clock = status->stage.phase == PHASE_BOSS ? status->stage.boss_time_left : 0;
    if (clock != 0 && clock <= 10 * TICKS_A_SECOND && clock % TICKS_A_SECOND == 0) {
        return true;
    }
    return time_is_short(status) && status->stage.time_left % TICKS_A_SECOND == 0;
}

void soundtrack_tick(soundtrack *track, const run_status *status)
{
    if (track->is_silent || status->outcome != OUTCOME_RUNNING) {
        return;
    }
    const hud_fields *hud = &media_interface(track->media)->hud;
    media_play_music(track->media, soundtrack_music(status));
    if (alarm_is_due(track, status)) {
        soundtrack_play(track, hud->low_hull_sound, FIELD_WIDTH / 2);
    }
    if (countdown_is_due(status)) {
        soundtrack_play(track, hud->countdown_sound, FIELD_WIDTH / 2);
    }
    if (status->stage.phase_ticks % TALLY_GAP == 0 &&
        (tally_is_counting(status, &status->players[0]) ||
         tally_is_counting(status, &status->players[1]))) {
        soundtrack_play(track, hud->tally_sound, FIELD_WIDTH / 2);
    }
}

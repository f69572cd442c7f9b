/* Sounds, and the music that gives way to them. */
#include "media_private.h"

#include <hangar/sdl/clock.h>

static const double loading_budget = 0.004;
static const float music_fade_seconds = 0.6f;
static const float level_under_jingle = 0.25f;
static const float duck_rate = 6, recovery_rate = 1.2f; /* of the level, a second */
static const double jingle_tail = 0.4; /* the music starts to return this long before the end */

void media_play_sound(media *all, const sound_row *row, hg_bus bus, float pan)
{
    const hg_asset *asset = all->audio ? media_asset(all, (const hg_row *)row) : NULL;
    if (!asset) {
        return;
    }
    float variation = hg_random_between(&all->random, -row->pitch_variation, row->pitch_variation);
    float pitch = row->pitch * (1 + variation);
    hg_audio_play(all->audio, &(hg_sound){.asset = asset,
                                          .volume = row->volume,
                                          .pan = row->jingle ? 0 : pan,
                                          .pitch = pitch,
                                          .voices = row->voices,
                                          .bus = bus});
    if (row->jingle) {
        double seconds = hg_asset_describe(asset).seconds / (double)pitch;
        all->jingle_ends = fmax(all->jingle_ends, hg_seconds() + seconds - jingle_tail);
    }
}

static void keep_music_going(media *all)
{
    const music_row *row = all->rows.music;
    if (!row) {
        return;
    }
    /* A piece that its last holder has dropped is over: asking for it would load it for good. */
    if (all->music_has_started &&
        (!all->rows.slots[row->row.number].ticket || (!row->loop && !hg_audio_music(all->audio)))) {
        return;
    }
    const hg_asset *asset = media_asset(all, &row->row);
    if (asset) {
        all->music_has_started = true;
        hg_audio_play_music(all->audio, &(hg_music){.asset = asset,
                                                    .volume = row->volume * all->music_level,
                                                    .fade = music_fade_seconds,
                                                    .once = !row->loop});
    }
}

void media_play_music(media *all, const music_row *row)
{
    if (!all->audio) {
        return;
    }
    if (row != all->rows.music) {
        all->rows.music = row;
        all->music_has_started = false;
        if (!row) {
            hg_audio_stop_music(all->audio, music_fade_seconds);
        }
    }
    media_asset(all, (const hg_row *)row);
    keep_music_going(all);
}

void media_update(media *all)
{
    hg_assets_update(all->assets, loading_budget);
    if (!all->audio) {
        return;
    }
    double now = hg_seconds();
    float elapsed = (float)fmin(now - all->last_update, 1);
    all->last_update = now;
    all->music_level = now < all->jingle_ends
                           ? fmaxf(all->music_level - duck_rate * elapsed, level_under_jingle)
                           : fminf(all->music_level + recovery_rate * elapsed, 1);
    keep_music_going(all);
    hg_audio_update(all->audio);
}

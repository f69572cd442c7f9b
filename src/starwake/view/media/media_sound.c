/* Sounds, and the music that gives way to them. */
#include "media_private.h"

#include <hangar/sdl/clock.h>

static const double loading_budget = 0.004;
static const float music_fade_seconds = 0.6f;
static const float level_under_jingle = 0.25f;
static const float duck_rate = 6, recovery_rate = 1.2f; /* of the level, a second */
static const double jingle_tail = 0.4; /* the music starts to return this long before the end */

void media_play_sound(media *library, const sound_row *row, hg_bus bus, float pan)
{
    const hg_asset *asset = library->audio ? media_asset(library, (const hg_row *)row) : NULL;
    if (!asset) {
        return;
    }
    float variation =
        hg_random_between(&library->random, -row->pitch_variation, row->pitch_variation);
    float pitch = row->pitch * (1 + variation);
    hg_audio_play(library->audio, &(hg_sound){.asset = asset,
                                              .volume = row->volume,
                                              .pan = row->jingle ? 0 : pan,
                                              .pitch = pitch,
                                              .voices = row->voices,
                                              .bus = bus});
    if (row->jingle) {
        double seconds = hg_asset_describe(asset).seconds / (double)pitch;
        library->jingle_ends = fmax(library->jingle_ends, hg_seconds() + seconds - jingle_tail);
    }
}

static void keep_music_going(media *library)
{
    const music_row *row = library->rows.music;
    if (!row) {
        return;
    }
    /* A piece that its last holder has dropped is over: asking for it would load it for good. */
    if (library->music_has_started && (!library->rows.slots[row->row.number].ticket ||
                                       (!row->loop && !hg_audio_music(library->audio)))) {
        return;
    }
    const hg_asset *asset = media_asset(library, &row->row);
    if (asset) {
        library->music_has_started = true;
        hg_audio_play_music(library->audio,
                            &(hg_music){.asset = asset,
                                        .volume = row->volume * library->music_level,
                                        .fade = music_fade_seconds,
                                        .once = !row->loop});
    }
}

void media_play_music(media *library, const music_row *row)
{
    if (!library->audio) {
        return;
    }
    if (row != library->rows.music) {
        library->rows.music = row;
        library->music_has_started = false;
        if (!row) {
            hg_audio_stop_music(library->audio, music_fade_seconds);
        }
    }
    media_asset(library, (const hg_row *)row);
    keep_music_going(library);
}

void media_update(media *library)
{
    hg_assets_update(library->assets, loading_budget);
    if (!library->audio) {
        return;
    }
    double now = hg_seconds();
    float elapsed = (float)fmin(now - library->last_update, 1);
    library->last_update = now;
    library->music_level =
        now < library->jingle_ends
            ? fmaxf(library->music_level - duck_rate * elapsed, level_under_jingle)
            : fminf(library->music_level + recovery_rate * elapsed, 1);
    keep_music_going(library);
    hg_audio_update(library->audio);
}

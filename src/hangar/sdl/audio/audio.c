/* What plays. The speaker, on a thread of its own if it has one, reads the music from a stream;
 * mixer.c then fades that and adds the sounds. Loaders never take the lock, so a load cannot hold
 * up what is playing. */
#include <hangar/sdl/audio.h>

#include "audio_private.h"
#include "mixer.h"
#include "stream.h"

#include "hangar/platform/speaker.h"
#include "hangar/sdl/common/asset.h"
#include "hangar/sdl/common/reason.h"

#include <hangar/sdl/clock.h>

#include <SDL.h>

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double longest_catch_up = 1;

struct hg_audio {
    SDL_mutex *mutex; /* guards `mixer` and `music` */
    hg_mixer mixer;
    hg_stream *music;          /* NULL once it has ended */
    const hg_asset *streaming; /* when it is not the wanted music, it is fading out */
    hg_music wanted;

    hg_speaker *speaker; /* NULL if there can be no sound */
    double mixed_until;  /* with no device */
};

/* On the device's thread, if there is a device. */
static void mix(void *context, Uint8 *bytes, int size)
{
    hg_audio *audio = context;
    int16_t *samples = (int16_t *)(void *)bytes;
    size_t frames = (size_t)size / HG_FRAME_SIZE;
    memset(bytes, 0, (size_t)size);
    SDL_LockMutex(audio->mutex);
    if (audio->music && hg_stream_read(audio->music, samples, frames) < frames) {
        audio->music = NULL;
    }
    hg_mixer_render(&audio->mixer, samples, frames);
    SDL_UnlockMutex(audio->mutex);
}

/* With nobody to hear them, sounds and fades still take their time and end. */
static void mix_unheard(hg_audio *audio, double now)
{
    const double block_seconds = (double)HG_MIXER_BLOCK / HG_SAMPLE_RATE;
    audio->mixed_until = fmax(audio->mixed_until, now - longest_catch_up);
    while (audio->mixed_until + block_seconds <= now) {
        int16_t block[2 * HG_MIXER_BLOCK];
        mix(audio, (Uint8 *)block, sizeof block);
        audio->mixed_until += block_seconds;
    }
}

hg_audio *hg_audio_create(const hg_audio_desc *desc, hg_reason *reason)
{
    hg_audio *audio = calloc(1, sizeof *audio);
    if (!audio) {
        hg_refuse(reason, "out of memory");
        return NULL;
    }
    audio->mutex = SDL_CreateMutex();
    audio->mixer = hg_mixer_make();
    audio->mixed_until = hg_seconds();
    hg_stream_prepare();
    if (!desc->silent) {
        audio->speaker =
            hg_speaker_open(&(hg_speaker_desc){HG_SAMPLE_RATE, HG_MIXER_BLOCK, mix, audio});
    }
    return audio;
}

void hg_audio_destroy(hg_audio *audio)
{
    if (!audio) {
        return;
    }
    if (audio->speaker) {
        hg_speaker_close(audio->speaker);
    }
    SDL_DestroyMutex(audio->mutex);
    free(audio);
}

bool hg_audio_has_device(const hg_audio *audio)
{
    return audio->speaker && hg_speaker_is_audible(audio->speaker);
}

void hg_audio_play(hg_audio *audio, const hg_sound *sound)
{
    assert((unsigned)sound->bus <= HG_BUS_MUSIC);
    if (sound->asset && sound->asset->samples && sound->volume > 0) {
        SDL_LockMutex(audio->mutex);
        hg_mixer_play(&audio->mixer, sound, sound->asset->samples, sound->asset->frame_count);
        SDL_UnlockMutex(audio->mutex);
    }
}

void hg_audio_stop_sounds(hg_audio *audio, hg_bus bus)
{
    SDL_LockMutex(audio->mutex);
    hg_mixer_cut_bus(&audio->mixer, bus);
    SDL_UnlockMutex(audio->mutex);
}

void hg_audio_set_volume(hg_audio *audio, hg_bus bus, float volume)
{
    assert((unsigned)bus <= HG_BUS_MUSIC);
    SDL_LockMutex(audio->mutex);
    audio->mixer.bus_volumes[bus] = fminf(fmaxf(volume, 0), 1);
    SDL_UnlockMutex(audio->mutex);
}

void hg_audio_mute(hg_audio *audio, hg_bus bus, bool muted)
{
    assert((unsigned)bus <= HG_BUS_MUSIC);
    SDL_LockMutex(audio->mutex);
    audio->mixer.bus_is_muted[bus] = muted;
    SDL_UnlockMutex(audio->mutex);
}

/* Fades in what is wanted, or fades out what is not. Returns the level so far. */
static float steer_fade(hg_audio *audio)
{
    bool rising = audio->streaming && audio->streaming == audio->wanted.asset;
    float step = 1 / fmaxf(audio->wanted.fade * HG_SAMPLE_RATE, 1);
    SDL_LockMutex(audio->mutex);
    hg_mixer *mixer = &audio->mixer;
    mixer->fade_step = rising ? step : -step;
    if (rising) {
        mixer->music_volume = fminf(fmaxf(audio->wanted.volume, 0), 16);
    } else if (!audio->streaming || audio->wanted.fade <= 0) {
        mixer->fade_level = 0;
    }
    float level = mixer->fade_level;
    SDL_UnlockMutex(audio->mutex);
    return level;
}

static void set_stream(hg_audio *audio, hg_stream *music)
{
    SDL_LockMutex(audio->mutex);
    audio->music = music;
    SDL_UnlockMutex(audio->mutex);
}

static bool music_has_ended(hg_audio *audio)
{
    SDL_LockMutex(audio->mutex);
    bool has_ended = !audio->music;
    SDL_UnlockMutex(audio->mutex);
    return has_ended;
}

static void halt_music(hg_audio *audio)
{
    set_stream(audio, NULL);
    audio->streaming = NULL;
    steer_fade(audio);
}

static void start_wanted_music(hg_audio *audio)
{
    audio->streaming = audio->wanted.asset;
    steer_fade(audio);
    if (audio->streaming && audio->streaming->music) {
        hg_stream_start(audio->streaming->music, !audio->wanted.once);
        set_stream(audio, audio->streaming->music);
    }
}

static void follow_wanted_music(hg_audio *audio)
{
    if (audio->streaming == audio->wanted.asset) {
        if (audio->streaming && audio->wanted.once && music_has_ended(audio)) {
            audio->wanted.asset = NULL;
            halt_music(audio);
        }
    } else if (steer_fade(audio) <= 0 || music_has_ended(audio)) {
        halt_music(audio);
        start_wanted_music(audio);
    }
}

void hg_audio_update(hg_audio *audio)
{
    double now = hg_seconds();
    if (audio->speaker && hg_speaker_update(audio->speaker, now)) {
        audio->mixed_until = now;
    } else {
        mix_unheard(audio, now);
    }
    follow_wanted_music(audio);
}

void hg_audio_play_music(hg_audio *audio, const hg_music *music)
{
    bool is_music = hg_asset_describe(music->asset).kind == HG_ASSET_MUSIC;
    const hg_asset *asset = is_music ? music->asset : NULL;
    /* How often it plays was settled when it started. */
    bool once = asset && asset == audio->wanted.asset ? audio->wanted.once : music->once;
    bool restart = asset && asset == audio->streaming && asset != audio->wanted.asset;
    audio->wanted = (hg_music){asset, music->volume, music->fade, once};
    if (restart) { /* it was stopped, and has not quite faded */
        halt_music(audio);
    }
    steer_fade(audio);
    follow_wanted_music(audio);
}

void hg_audio_stop_music(hg_audio *audio, float fade)
{
    hg_audio_play_music(audio, &(hg_music){.fade = fade});
}

const hg_asset *hg_audio_music(const hg_audio *audio)
{
    return audio->wanted.asset;
}

void hg_audio_interrupt(hg_audio *audio, const hg_asset *asset)
{
    if (!audio) {
        return;
    }
    SDL_LockMutex(audio->mutex);
    hg_mixer_drop(&audio->mixer, asset);
    SDL_UnlockMutex(audio->mutex);
    if (audio->streaming == asset) {
        halt_music(audio);
    }
}

void hg_audio_forget(hg_audio *audio, const hg_asset *asset)
{
    hg_audio_interrupt(audio, asset);
    if (audio && audio->wanted.asset == asset) {
        audio->wanted.asset = NULL;
    }
}

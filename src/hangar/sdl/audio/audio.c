/* SDL2_mixer streams the music; mixer.c then fades it and adds the sounds. SDL2_mixer's lock is
 * held while it calls in here, so none of its functions may be called with ours held. */
#include <hangar/sdl/audio.h>

#include "audio_private.h"
#include "mixer.h"

#include "hangar/sdl/common/asset.h"
#include "hangar/sdl/common/reason.h"

#include <SDL.h>

#include <assert.h>
#include <math.h>
#include <stdlib.h>

struct hg_audio {
    SDL_mutex *mutex; /* guards `mixer` */
    hg_mixer mixer;
    bool has_device;
    const hg_asset *streaming; /* when it is not the wanted music, it is fading out */
    hg_music wanted;
};

static bool open_device(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    Mix_Init(MIX_INIT_OGG);
    /* SDL picks its converters on first use, with no lock. That must not be on two loaders. */
    SDL_AudioCVT unused;
    SDL_BuildAudioCVT(&unused, AUDIO_S16SYS, 1, HG_SAMPLE_RATE, AUDIO_S16SYS, 2, HG_SAMPLE_RATE);
    /* No changes are allowed: SDL converts, so that the mixer has only one format to know. */
    if (Mix_OpenAudioDevice(HG_SAMPLE_RATE, AUDIO_S16SYS, 2, HG_MIXER_BLOCK, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    return true;
}

bool hg_sound_device_open_silent(void)
{
    /* SDL would turn Ctrl-C into an event, which a program with no window never reads. */
    SDL_SetHintWithPriority(SDL_HINT_NO_SIGNAL_HANDLERS, "1", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    bool opened = open_device();
    SDL_ResetHint(SDL_HINT_AUDIODRIVER);
    SDL_ResetHint(SDL_HINT_NO_SIGNAL_HANDLERS);
    return opened;
}

void hg_sound_device_close(void)
{
    Mix_CloseAudio();
    if (Mix_QuerySpec(NULL, NULL, NULL) == 0) {
        Mix_Quit();
    }
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

/* On the audio thread. */
static void finish_mix(void *context, Uint8 *stream, int size)
{
    hg_audio *audio = context;
    SDL_LockMutex(audio->mutex);
    hg_mixer_render(&audio->mixer, (int16_t *)(void *)stream, (size_t)size / 4);
    SDL_UnlockMutex(audio->mutex);
}

hg_audio *hg_audio_create(const hg_audio_desc *desc, hg_reason *reason)
{
    hg_audio *audio = calloc(1, sizeof *audio);
    if (!audio) {
        hg_refuse(reason, "out of memory");
        return NULL;
    }
    if ((desc->silent || !open_device()) && !hg_sound_device_open_silent()) {
        hg_refuse(reason, "sound cannot be started (%s)", SDL_GetError());
        free(audio);
        return NULL;
    }
    audio->has_device = SDL_strcmp(SDL_GetCurrentAudioDriver(), "dummy") != 0;
    audio->mutex = SDL_CreateMutex();
    audio->mixer = hg_mixer_make();
    Mix_SetPostMix(finish_mix, audio);
    return audio;
}

void hg_audio_destroy(hg_audio *audio)
{
    if (audio) {
        Mix_HaltMusic();
        Mix_SetPostMix(NULL, NULL);
        hg_sound_device_close();
        SDL_DestroyMutex(audio->mutex);
        free(audio);
    }
}

bool hg_audio_has_device(const hg_audio *audio)
{
    return audio->has_device;
}

void hg_audio_play(hg_audio *audio, const hg_sound *sound)
{
    assert((unsigned)sound->bus <= HG_BUS_MUSIC);
    const Mix_Chunk *chunk = sound->asset ? sound->asset->sound : NULL;
    if (chunk && sound->volume > 0) {
        SDL_LockMutex(audio->mutex);
        hg_mixer_play(&audio->mixer, sound, (const int16_t *)(void *)chunk->abuf, chunk->alen / 4);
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

static void halt_music(hg_audio *audio)
{
    Mix_HaltMusic();
    audio->streaming = NULL;
    steer_fade(audio);
}

static void start_wanted_music(hg_audio *audio)
{
    audio->streaming = audio->wanted.asset;
    steer_fade(audio);
    if (audio->streaming && audio->streaming->music) {
        Mix_PlayMusic(audio->streaming->music, audio->wanted.once ? 0 : -1);
    }
}

void hg_audio_update(hg_audio *audio)
{
    if (audio->streaming == audio->wanted.asset) {
        if (audio->streaming && audio->wanted.once && !Mix_PlayingMusic()) {
            audio->wanted.asset = NULL;
            halt_music(audio);
        }
    } else if (steer_fade(audio) <= 0 || !Mix_PlayingMusic()) {
        halt_music(audio);
        start_wanted_music(audio);
    }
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
    hg_audio_update(audio);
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

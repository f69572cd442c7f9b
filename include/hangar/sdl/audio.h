/* Sound effects and music, mixed through a limiter so that the sum never clips. With no sound
 * device it stays silent, and every call still works. There is one at a time; create it before the
 * asset store and destroy it after. An asset may be released or reloaded while it plays.
 *
 *     hg_audio *audio = hg_audio_create(&(hg_audio_desc){0}, NULL);
 *     hg_audio_play(audio, &(hg_sound){.asset = shot, .volume = 0.8f, .pan = -0.3f});
 *     hg_audio_play_music(audio, &(hg_music){.asset = theme, .volume = 1, .fade = 0.5f});
 *     each frame:
 *         hg_audio_update(audio);
 *
 * The output is 16-bit stereo at 44,100 Hz.
 */
#ifndef HANGAR_SDL_AUDIO_H
#define HANGAR_SDL_AUDIO_H

#include <hangar/sdl/common.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct hg_audio hg_audio;

typedef enum hg_bus {
    HG_BUS_EFFECTS,
    HG_BUS_INTERFACE,
    HG_BUS_MUSIC
} hg_bus;

typedef struct hg_audio_desc {
    bool silent; /* do not try a device */
} hg_audio_desc;

typedef struct hg_sound {
    const hg_asset *asset;
    float volume; /* 1 is as recorded; 0 is silent */
    float pan;    /* from -1, left, to 1, right */
    float pitch;  /* 2 is an octave up; 0 for as recorded */
    int voices;   /* how many of this asset play at once before the oldest is cut; 0 for four */
    hg_bus bus;
} hg_sound;

typedef struct hg_music {
    const hg_asset *asset;
    float volume; /* 1 is as recorded; 0 is silent */
    float fade;   /* seconds for the old piece to fade out, and then for this one to fade in */
    bool once;    /* otherwise it loops, with no gap */
} hg_music;

/* NULL on failure, which the lack of a device is not. */
hg_audio *hg_audio_create(const hg_audio_desc *desc, hg_reason *reason);
void hg_audio_destroy(hg_audio *audio);

/* False when nobody can hear it. */
bool hg_audio_has_device(const hg_audio *audio);

/* Call once a frame: it starts the music that waits for a fade, and replaces a lost device. */
void hg_audio_update(hg_audio *audio);

/* Does nothing if the asset is NULL or not a sound. */
void hg_audio_play(hg_audio *audio, const hg_sound *sound);

/* Cuts the sounds on one bus. */
void hg_audio_stop_sounds(hg_audio *audio, hg_bus bus);

/* Changes the music. Asking for the piece that is playing changes only its volume, so a loop may
 * be asked for every frame. An asset that is NULL or not music fades to silence. */
void hg_audio_play_music(hg_audio *audio, const hg_music *music);

/* Fades the music out over `fade` seconds. */
void hg_audio_stop_music(hg_audio *audio, float fade);

/* The piece that is playing or about to; NULL once it has ended or been stopped. */
const hg_asset *hg_audio_music(const hg_audio *audio);

/* From 0 to 1, where each starts. It applies to what is playing too. */
void hg_audio_set_volume(hg_audio *audio, hg_bus bus, float volume);

/* Silences a bus for a while, and leaves its volume as it is. */
void hg_audio_mute(hg_audio *audio, hg_bus bus, bool muted);

#ifdef __cplusplus
}
#endif

#endif

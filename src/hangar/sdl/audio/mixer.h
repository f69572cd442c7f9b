/* Adds sounds to the music and limits the sum. This is plain arithmetic; audio.c holds a lock
 * round every use. */
#ifndef HANGAR_SDL_MIXER_H
#define HANGAR_SDL_MIXER_H

#include <hangar/sdl/audio.h>

#include <stdint.h>

enum {
    HG_SAMPLE_RATE = 44100,
    HG_MIXER_BLOCK = 512, /* frames, each a left and a right sample */
    HG_FRAME_SIZE = 2 * sizeof(int16_t),
    HG_VOICE_COUNT = 64
};

typedef struct hg_voice {
    const hg_asset *asset; /* NULL while free */
    const int16_t *samples;
    size_t frame_count;
    double position, step;
    float left, right;
    float level; /* falls from 1 once cut, since a sudden stop clicks */
    bool cut;
    hg_bus bus;
    uint64_t serial;
} hg_voice;

typedef struct hg_mixer {
    hg_voice voices[HG_VOICE_COUNT];
    uint64_t next_serial;
    float bus_volumes[HG_BUS_MUSIC + 1];
    bool bus_is_muted[HG_BUS_MUSIC + 1];
    float music_volume;
    float fade_level, fade_step; /* the music's, from 0 to 1, and its change each frame */
    float limiter_gain;
} hg_mixer;

hg_mixer hg_mixer_make(void);

void hg_mixer_play(hg_mixer *mixer, const hg_sound *sound, const int16_t *samples,
                   size_t frame_count);
void hg_mixer_cut_bus(hg_mixer *mixer, hg_bus bus);

/* At once: the asset's samples are not read again. */
void hg_mixer_drop(hg_mixer *mixer, const hg_asset *asset);

/* `stream` comes in holding the music, and goes out holding everything. */
void hg_mixer_render(hg_mixer *mixer, int16_t *stream, size_t frame_count);

#endif

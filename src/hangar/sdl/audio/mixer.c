#include "mixer.h"

#include <math.h>

enum {
    DEFAULT_VOICES = 4
};

static const float ceiling = 0.94F * INT16_MAX;
static const float cut_step = 1.0F / (0.004F * HG_SAMPLE_RATE);
/* Ratios of the limiter's gain between frames: it halves in 8 ms and doubles in 160. */
static const float attack = 1.002F;
static const float release = 1.0001F;

/* Not a number gives `low`. */
static float clamp(float value, float low, float high)
{
    return value > low ? (value < high ? value : high) : low;
}

hg_mixer hg_mixer_make(void)
{
    return (hg_mixer){.bus_volumes = {1, 1, 1}, .music_volume = 1, .limiter_gain = 1};
}

static void cut_oldest_over_limit(hg_mixer *mixer, const hg_asset *asset, int limit)
{
    hg_voice *oldest = NULL;
    int count = 0;
    for (hg_voice *voice = mixer->voices; voice < mixer->voices + HG_VOICE_COUNT; voice++) {
        if (voice->asset == asset && !voice->cut) {
            count++;
            oldest = oldest && oldest->serial < voice->serial ? oldest : voice;
        }
    }
    if (oldest && count >= limit) {
        oldest->cut = true;
        if (oldest->position == 0) { /* never heard, so there is nothing to fade */
            oldest->asset = NULL;
        }
    }
}

/* A free voice; failing that, one that is fading; failing that, the oldest. */
static hg_voice *choose_voice(hg_mixer *mixer)
{
    hg_voice *best = mixer->voices;
    for (hg_voice *voice = mixer->voices; voice < mixer->voices + HG_VOICE_COUNT; voice++) {
        if (!voice->asset) {
            return voice;
        }
        if (voice->cut != best->cut ? voice->cut : voice->serial < best->serial) {
            best = voice;
        }
    }
    return best;
}

void hg_mixer_play(hg_mixer *mixer, const hg_sound *sound, const int16_t *samples,
                   size_t frame_count)
{
    cut_oldest_over_limit(mixer, sound->asset, sound->voices > 0 ? sound->voices : DEFAULT_VOICES);
    float volume = clamp(sound->volume, 0, 16);
    float pan = clamp(sound->pan, -1, 1);
    /* Square roots keep the power the same wherever the sound is. */
    *choose_voice(mixer) = (hg_voice){.asset = sound->asset,
                                      .samples = samples,
                                      .frame_count = frame_count,
                                      .step = sound->pitch > 0 ? clamp(sound->pitch, 0.1F, 10) : 1,
                                      .left = volume * sqrtf(1 - pan),
                                      .right = volume * sqrtf(1 + pan),
                                      .level = 1,
                                      .bus = sound->bus,
                                      .serial = mixer->next_serial++};
}

void hg_mixer_cut_bus(hg_mixer *mixer, hg_bus bus)
{
    for (size_t i = 0; i < HG_VOICE_COUNT; i++) {
        mixer->voices[i].cut |= mixer->voices[i].bus == bus;
    }
}

void hg_mixer_drop(hg_mixer *mixer, const hg_asset *asset)
{
    for (size_t i = 0; i < HG_VOICE_COUNT; i++) {
        if (mixer->voices[i].asset == asset) {
            mixer->voices[i].asset = NULL;
        }
    }
}

static float bus_volume(const hg_mixer *mixer, hg_bus bus)
{
    return mixer->bus_is_muted[bus] ? 0 : mixer->bus_volumes[bus];
}

static void start_with_music(hg_mixer *mixer, const int16_t *stream, float *sum, size_t frames)
{
    float volume = mixer->music_volume * bus_volume(mixer, HG_BUS_MUSIC);
    for (size_t i = 0; i < frames; i++) {
        mixer->fade_level = clamp(mixer->fade_level + mixer->fade_step, 0, 1);
        sum[2 * i] = (float)stream[2 * i] * volume * mixer->fade_level;
        sum[2 * i + 1] = (float)stream[2 * i + 1] * volume * mixer->fade_level;
    }
}

static void add_voice(hg_voice *voice, float volume, float *sum, size_t frames)
{
    for (size_t i = 0; i < frames; i++) {
        size_t frame = (size_t)voice->position;
        if (frame + 1 >= voice->frame_count || voice->level <= 0) {
            voice->asset = NULL;
            return;
        }
        const int16_t *near = voice->samples + 2 * frame;
        float between = (float)(voice->position - (double)frame);
        float gain = volume * voice->level;
        sum[2 * i] += ((float)near[0] + (float)(near[2] - near[0]) * between) * gain * voice->left;
        sum[2 * i + 1] +=
            ((float)near[1] + (float)(near[3] - near[1]) * between) * gain * voice->right;
        voice->position += voice->step;
        voice->level -= voice->cut ? cut_step : 0;
    }
}

/* Works backwards so that the gain is already down when a peak comes, then forwards so that it
 * recovers slowly. The wave is scaled, never flattened. */
static void limit(hg_mixer *mixer, const float *sum, int16_t *stream, size_t frames)
{
    float allowed[HG_MIXER_BLOCK];
    float gain = 1;
    for (size_t i = frames; i-- > 0;) {
        float peak = fmaxf(fabsf(sum[2 * i]), fabsf(sum[2 * i + 1]));
        gain = fminf(gain * attack, peak > ceiling ? ceiling / peak : 1);
        allowed[i] = gain;
    }
    gain = mixer->limiter_gain;
    for (size_t i = 0; i < frames; i++) {
        gain = fminf(gain * release, allowed[i]);
        stream[2 * i] = (int16_t)(sum[2 * i] * gain);
        stream[2 * i + 1] = (int16_t)(sum[2 * i + 1] * gain);
    }
    mixer->limiter_gain = gain;
}

void hg_mixer_render(hg_mixer *mixer, int16_t *stream, size_t frame_count)
{
    float sum[2 * HG_MIXER_BLOCK];
    for (size_t done = 0; done < frame_count; done += HG_MIXER_BLOCK) {
        size_t frames = frame_count - done < HG_MIXER_BLOCK ? frame_count - done : HG_MIXER_BLOCK;
        start_with_music(mixer, stream + 2 * done, sum, frames);
        for (hg_voice *voice = mixer->voices; voice < mixer->voices + HG_VOICE_COUNT; voice++) {
            if (voice->asset) {
                add_voice(voice, bus_volume(mixer, voice->bus), sum, frames);
            }
        }
        limit(mixer, sum, stream + 2 * done, frames);
    }
}

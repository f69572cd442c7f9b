/* Where mixed sound goes: frames of a left and a right 16-bit sample. */
#ifndef HANGAR_PLATFORM_SPEAKER_H
#define HANGAR_PLATFORM_SPEAKER_H

#include <stdbool.h>
#include <stdint.h>

typedef struct hg_speaker hg_speaker;

typedef struct hg_speaker_desc {
    int rate;  /* frames a second */
    int block; /* frames asked for at a time */
    /* Fills `size` bytes. It may be called on another thread. */
    void (*mix)(void *context, uint8_t *bytes, int size);
    void *context;
} hg_speaker_desc;

/* NULL if there can never be sound. Otherwise the device may still come later, or go. */
hg_speaker *hg_speaker_open(const hg_speaker_desc *desc);

/* `mix` is not called after it. */
void hg_speaker_close(hg_speaker *speaker);

/* Once a frame. Returns whether a device is asking for sound. */
bool hg_speaker_update(hg_speaker *speaker, double now);

/* Whether that device is one that anybody could hear. */
bool hg_speaker_is_audible(const hg_speaker *speaker);

#endif

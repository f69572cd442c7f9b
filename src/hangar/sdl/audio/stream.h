/* A sound file in memory, read as frames for the mixer. libsndfile decodes it and SDL converts it.
 * It needs no device and takes no lock; one thread uses a stream at a time. */
#ifndef HANGAR_SDL_STREAM_H
#define HANGAR_SDL_STREAM_H

#include "hangar/sdl/common/reason.h"

#include <SDL_audio.h>
#include <sndfile.h>

#include <stdint.h>

enum {
    HG_STREAM_PART_LIMIT = 64
};

/* A file is one part, unless it is several Ogg files that were joined end to end. */
typedef struct hg_stream_part {
    const uint8_t *bytes; /* they must outlive the stream */
    int64_t size;
    /* An MP3 with no count of its frames. libsndfile would guess from its size and stop there. */
    bool is_uncounted;
    int64_t last_page_frames; /* an Ogg's. libsndfile 1.2.0 misses when it seeks into that page. */

    int64_t cursor;
    SNDFILE *file;
    int64_t frames, next_frame;
} hg_stream_part;

/* In frames of the file. */
typedef struct hg_loop {
    int64_t start, end;
    unsigned passes; /* before it plays on to the file's end; 0 for ever */
} hg_loop;

/* Zeroed, it is empty. */
typedef struct hg_stream {
    hg_stream_part parts[HG_STREAM_PART_LIMIT];
    int part_count;
    int rate, channels;
    int64_t frames;
    hg_loop loop; /* the whole file, until it is set */
    SDL_AudioStream *converter;

    bool repeats;
    bool is_damaged; /* some frames could not be decoded, and silence stood in */
    int64_t position;
    unsigned passes;
    size_t frames_left; /* for the mixer, unless it repeats */
} hg_stream;

/* Main thread, before any other call. */
void hg_stream_prepare(void);

/* Appends a part, of which the caller sets the members above the gap. `format` is for messages, and
 * `decoder` is its SF_FORMAT. */
bool hg_stream_add(hg_stream *stream, hg_stream_part part, const char *format, int decoder,
                   hg_reason *fault);
void hg_stream_close(hg_stream *stream);

/* In the mixer's frames. */
size_t hg_stream_length(const hg_stream *stream);

/* Goes back to the beginning. */
void hg_stream_start(hg_stream *stream, bool repeats);

/* Returns how many frames it wrote, which is fewer only at the end. */
size_t hg_stream_read(hg_stream *stream, int16_t *samples, size_t frame_count);

#endif

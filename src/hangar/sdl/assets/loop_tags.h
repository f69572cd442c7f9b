/* Where a piece of music repeats, as its file tells: LOOPSTART, LOOPEND and LOOPLENGTH tags, or a
 * sampler's loop. */
#ifndef HANGAR_SDL_LOOP_TAGS_H
#define HANGAR_SDL_LOOP_TAGS_H

#include "hangar/core/bytes.h"
#include "hangar/sdl/audio/stream.h"

enum {
    HG_LOOP_TAG_SIZE = 64
};

/* Each is a whole tag as written, such as "LOOP_START=44100", or empty. */
typedef struct hg_loop_tags {
    char start[HG_LOOP_TAG_SIZE];
    char end[HG_LOOP_TAG_SIZE]; /* or a length: the later of the two counts */
    bool end_is_length;
    int rate; /* of the samples that they count; 0 for the file's */
} hg_loop_tags;

/* Vorbis comments, which Opus and FLAC have too. */
void hg_read_comments(hg_bytes comments, hg_loop_tags *tags);

/* An ID3v2 tag, which MP3 files have. Its sizes have seven bits to a byte. */
void hg_read_id3(hg_bytes id3, hg_loop_tags *tags);
size_t hg_id3_size(hg_bytes bytes, size_t at);

/* Sets the stream's loop. If it cannot be as the file asks, `warning` says why. */
void hg_set_loop(hg_stream *stream, const hg_loop_tags *tags, hg_reason *warning);

#endif

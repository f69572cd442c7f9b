/* What libsndfile leaves undone: it reads a file that stops half way without a word, takes only
 * an Ogg's first stream, and knows nothing of loop tags. */
#ifndef HANGAR_SDL_AUDIO_FORMATS_H
#define HANGAR_SDL_AUDIO_FORMATS_H

#include "loop_tags.h"

/* Opens a whole file with some sound in it, on a zeroed stream, which must be closed either way.
 * The bytes may be rearranged. */
bool hg_open_audio(hg_bytes file, hg_stream *stream, hg_loop_tags *tags, hg_reason *fault);

#endif

/* What must be known of a file before a decoder sees it. SDL's decoders accept dozens of formats,
 * any size, and files that stop half way. Any thread may call these; a fault does not name the
 * file. */
#ifndef HANGAR_SDL_FORMATS_H
#define HANGAR_SDL_FORMATS_H

#include <hangar/files.h>
#include <hangar/sdl/common.h>

#include <SDL_rwops.h>

typedef struct hg_image_header {
    bool jpeg; /* otherwise PNG */
    int width, height;
    size_t end; /* the offset just past what was read */
} hg_image_header;

typedef struct hg_audio_header {
    bool ogg; /* otherwise WAV */
    double seconds;
} hg_audio_header;

/* Accepts a PNG or JPEG within the size limit. */
bool hg_read_image_header(SDL_RWops *stream, hg_image_header *header, hg_reason *fault);

bool hg_image_is_whole(const hg_file *file, const hg_image_header *header, hg_reason *fault);

/* Accepts a whole WAV or Ogg Vorbis file with some sound in it. */
bool hg_inspect_audio(const hg_file *file, hg_audio_header *header, hg_reason *fault);

#endif

/* How a file becomes an asset. Any thread may call these. */
#ifndef HANGAR_SDL_DECODE_H
#define HANGAR_SDL_DECODE_H

#include "hangar/sdl/common/asset.h"
#include "hangar/sdl/common/reason.h"

#include <hangar/files.h>

hg_asset_kind hg_asset_kind_of(const char *name, hg_asset_kind asked);

/* Sounds and music need the sound device open. On failure the asset is zeroed. */
bool hg_asset_decode(hg_asset *asset, const char *path, hg_asset_kind kind, hg_reason *reason);

/* False when out of memory. */
bool hg_asset_make_placeholder(hg_asset *asset, hg_asset_kind kind);

/* Frees the content and zeroes the asset. */
void hg_asset_clear(hg_asset *asset);

/* What must be known of a file before a decoder sees it. SDL's decoders accept dozens of formats,
 * any size, and files that stop half way. A fault does not name the file. */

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

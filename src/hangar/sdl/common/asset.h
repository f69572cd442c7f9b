/* What is in an asset. */
#ifndef HANGAR_SDL_ASSET_H
#define HANGAR_SDL_ASSET_H

#include "picture.h"

#include <hangar/sdl/assets.h>

typedef struct hg_budget hg_budget;

/* Only the members of its kind are set, and a silent placeholder has none. */
struct hg_asset {
    hg_asset_info info;
    hg_picture *picture;
    int16_t *samples; /* a sound's, as the mixer takes them */
    size_t frame_count;
    struct hg_stream *music;
    char *music_bytes; /* what `music` streams from */
    hg_budget *budget;
    size_t share; /* of the budget, in bytes */
};

#endif

/* What is in an asset. */
#ifndef HANGAR_SDL_ASSET_H
#define HANGAR_SDL_ASSET_H

#include "picture.h"

#include <hangar/sdl/assets.h>

#include <SDL_mixer.h>

/* Only the members of its kind are set, and a silent placeholder has none. */
struct hg_asset {
    hg_asset_info info;
    hg_picture *picture;
    Mix_Chunk *sound;
    Mix_Music *music;
    char *music_bytes; /* what `music` streams from */
};

#endif

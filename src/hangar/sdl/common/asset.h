/* What is in an asset, and how a file becomes one. Any thread may call these. */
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

hg_asset_kind hg_asset_kind_of(const char *name, hg_asset_kind asked);

/* Sounds and music need the sound device open. On failure the asset is zeroed. */
bool hg_asset_decode(hg_asset *asset, const char *path, hg_asset_kind kind, hg_reason *reason);

/* False when out of memory. */
bool hg_asset_make_placeholder(hg_asset *asset, hg_asset_kind kind);

/* Frees the content and zeroes the asset. */
void hg_asset_clear(hg_asset *asset);

#endif

/* How a file becomes an asset. Any thread may call these. */
#ifndef HANGAR_SDL_DECODE_H
#define HANGAR_SDL_DECODE_H

#include "hangar/sdl/common/asset.h"
#include "hangar/sdl/common/reason.h"

#include <stdatomic.h>

/* The memory of a store's assets. Each takes its share before it is decoded. */
struct hg_budget {
    size_t limit;
    atomic_size_t taken;
};

hg_asset_kind hg_asset_kind_of(const char *name, hg_asset_kind asked);

/* On failure the asset is zeroed. On success `reason` is empty, or holds a warning. */
bool hg_asset_decode(hg_asset *asset, const char *path, hg_asset_kind kind, hg_budget *budget,
                     hg_reason *reason);

/* False when out of memory. */
bool hg_asset_make_placeholder(hg_asset *asset, hg_asset_kind kind);

/* Frees the content, gives back its share and zeroes the asset. */
void hg_asset_clear(hg_asset *asset);

#endif

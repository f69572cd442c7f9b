/* What the asset store does for the rest of Hangar, beyond <hangar/sdl/assets.h>. */
#ifndef HANGAR_SDL_STORE_H
#define HANGAR_SDL_STORE_H

#include <hangar/sdl/assets.h>

/* A load that decodes nothing, of a path and not a name: it is ready once the file has come. */
hg_ticket hg_assets_fetch(hg_assets *assets, const char *path, int priority);

#endif

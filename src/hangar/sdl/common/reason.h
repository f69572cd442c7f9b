/* Helpers for the types in <hangar/sdl/common.h>. */
#ifndef HANGAR_SDL_REASON_H
#define HANGAR_SDL_REASON_H

#include <hangar/sdl/common.h>

#include <SDL_stdinc.h>

enum {
    HG_PATH_SIZE = 4096
};

/* Writes why something failed, or a warning, as printf would. Returns false. */
bool hg_refuse(hg_reason *reason, SDL_PRINTF_FORMAT_STRING const char *format, ...)
    SDL_PRINTF_VARARG_FUNC(2);

/* Fills `path`, or gives a reason that starts with the name. */
bool hg_resolve(const hg_resolver *resolver, const char *name, char path[HG_PATH_SIZE],
                hg_reason *reason);

#endif

/* What the parts of the SDL layer share. Each part starts the SDL subsystems that it needs and
 * stops them when destroyed, so a program need not call SDL_Init. Every call is for the main
 * thread. Each destroy function accepts NULL. The rules in <hangar/hangar.h> hold here too.
 *
 *     hg_reason reason;
 *     hg_window *window = hg_window_create(&(hg_window_desc){.title = "Game"}, &reason);
 *     if (!window) { puts(reason.text); }
 */
#ifndef HANGAR_SDL_COMMON_H
#define HANGAR_SDL_COMMON_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Why a call failed, fit to show to a user. It is written only on failure. A function that takes
 * one also accepts NULL. */
typedef struct hg_reason {
    char text[1024];
} hg_reason;

/* Finds the file for a name such as "images/ships/scout.png". Zeroed, a name is its own path. */
typedef struct hg_resolver {
    /* Writes the path to `out` and returns true; or returns false, and may write why. */
    bool (*resolve)(void *context, const char *name, char *out, size_t out_size);
    void *context;
} hg_resolver;

/* A loaded image, sound or piece of music; see <hangar/sdl/assets.h>. */
typedef struct hg_asset hg_asset;

#ifdef __cplusplus
}
#endif

#endif

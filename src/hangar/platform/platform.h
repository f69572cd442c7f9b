/* The part of the seam that only Hangar uses. This, screen.h, speaker.h and <hangar/sdl/platform.h>
 * are each implemented twice, by desktop*.c and by browser*.c, and meson chooses one side.
 * docs/web.md has the map. Any thread may call these, with any path. */
#ifndef HANGAR_PLATFORM_PLATFORM_H
#define HANGAR_PLATFORM_PLATFORM_H

#include <hangar/sdl/platform.h>

/* Whether a finger is the device to expect, before any has been used. */
bool hg_platform_prefers_touch(void);

/* Claims a remote file, and starts fetching it if nobody has. A fetch that fails is the page's to
 * report and to try again: to the program it is only slow. */
void hg_fetch_begin(const char *path);

/* The share of its bytes that have come, from 0 to 1. */
float hg_fetch_progress(const char *path);

/* Gives up a claim. The last one stops the fetch, or frees the bytes, so that the file is remote
 * again. */
void hg_fetch_end(const char *path);

/* For a page, before a frame: makes an SDL event of each file that has been dropped or chosen. */
void hg_deliver_dropped_files(void);

#endif

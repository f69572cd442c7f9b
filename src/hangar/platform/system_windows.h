/* What a window needs on Windows, and SDL does not do. */
#ifndef HANGAR_PLATFORM_SYSTEM_WINDOWS_H
#define HANGAR_PLATFORM_SYSTEM_WINDOWS_H

#include <SDL_video.h>

/* In place of SDL's window surface, which in 2.26 has a pixel for each point, and so fills only a
 * corner of the window on a scaled display. The picture is 0x..RRGGBB. */
void hg_win32_show(SDL_Window *window, const SDL_Surface *picture);

/* Five presses of Shift open the Sticky Keys prompt, and holding it opens that of Filter Keys.
 * Between these two calls neither does, while a window of the program has the focus. */
void hg_win32_guard_shift(void);
void hg_win32_release_shift(void);

#endif

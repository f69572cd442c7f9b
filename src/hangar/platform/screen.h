/* How a window's picture gets to the eye, when it is drawn in software. */
#ifndef HANGAR_PLATFORM_SCREEN_H
#define HANGAR_PLATFORM_SCREEN_H

#include <SDL_video.h>

#include <stdbool.h>

/* Whether the screen asks for as many pixels as the machine has time to draw, and stretches them
 * over the window itself. Such a screen is always drawn in software. */
bool hg_screen_stretches(void);

/* How many pixels to draw; 0 by 0, with SDL's error set, if none can be shown. */
SDL_Point hg_screen_size(SDL_Window *window);

/* The window's own pixels, if they are 0x..RRGGBB: a picture made there needs no copying. */
SDL_Surface *hg_screen_surface(SDL_Window *window);

/* The picture is 0x..RRGGBB. NULL shows nothing new. */
void hg_screen_show(SDL_Window *window, SDL_Surface *picture);

/* How long that picture took to draw and to show. */
void hg_screen_note_time(double seconds);

void hg_screen_set_fullscreen(SDL_Window *window, bool fullscreen);
bool hg_screen_is_fullscreen(SDL_Window *window);

#endif

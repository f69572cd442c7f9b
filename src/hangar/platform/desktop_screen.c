#include "screen.h"
#include "system_windows.h"

bool hg_screen_stretches(void)
{
    return false;
}

void hg_screen_note_time(double seconds)
{
    (void)seconds;
}

#ifdef _WIN32

SDL_Point hg_screen_size(SDL_Window *window)
{
    SDL_Point size = {0};
    SDL_GetWindowSizeInPixels(window, &size.x, &size.y);
    return size;
}

SDL_Surface *hg_screen_surface(SDL_Window *window)
{
    (void)window;
    return NULL;
}

void hg_screen_show(SDL_Window *window, SDL_Surface *picture)
{
    hg_win32_show(window, picture);
}

#else

SDL_Point hg_screen_size(SDL_Window *window)
{
    const SDL_Surface *shown = SDL_GetWindowSurface(window);
    return shown ? (SDL_Point){shown->w, shown->h} : (SDL_Point){0};
}

SDL_Surface *hg_screen_surface(SDL_Window *window)
{
    SDL_Surface *shown = SDL_GetWindowSurface(window);
    return shown && shown->format->format == SDL_PIXELFORMAT_RGB888 ? shown : NULL;
}

void hg_screen_show(SDL_Window *window, SDL_Surface *picture)
{
    SDL_Surface *shown = SDL_GetWindowSurface(window);
    if (picture != shown) {
        SDL_BlitSurface(picture, NULL, shown, NULL);
    }
    SDL_UpdateWindowSurface(window);
}

#endif

void hg_screen_set_fullscreen(SDL_Window *window, bool fullscreen)
{
    SDL_SetWindowFullscreen(window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool hg_screen_is_fullscreen(SDL_Window *window)
{
    return SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN;
}

/* page/screen.js has the canvas. SDL's own framebuffer has one pixel for each point whatever the
 * display, and is copied byte by byte; its fullscreen would hide the page's messages. */
#include "screen.h"

#include <SDL_events.h>
#include <emscripten.h>

#include <stdlib.h>

// clang-format off
EM_JS(int, page_pixels, (int points, int other_points), { return Module.page.screen.pixelsFor(points, other_points); })
EM_JS(void, page_note_time, (double seconds), { Module.page.screen.noteTime(seconds); })
EM_JS(void, page_show, (const uint32_t *pixels, int width, int height), { Module.page.screen.show(pixels, width, height); })
EM_JS(void, page_set_fullscreen, (int fullscreen), { Module.page.screen.setFullscreen(!!fullscreen); })
EM_JS(int, page_is_fullscreen, (void), { return Module.page.screen.isFullscreen(); })
// clang-format on

bool hg_screen_stretches(void)
{
    return true;
}

SDL_Point hg_screen_size(SDL_Window *window)
{
    SDL_Point points;
    SDL_GetWindowSize(window, &points.x, &points.y);
    return (SDL_Point){page_pixels(points.x, points.y), page_pixels(points.y, points.x)};
}

SDL_Surface *hg_screen_surface(SDL_Window *window)
{
    (void)window;
    return NULL;
}

/* A browser's bytes are red, green, blue and alpha. */
static void reorder(uint32_t *restrict target, const uint32_t *restrict source, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t red_and_blue = source[i] & 0x00ff00ff;
        target[i] = source[i] - red_and_blue + (red_and_blue << 16 | red_and_blue >> 16);
        target[i] |= 0xff000000;
    }
}

void hg_screen_show(SDL_Window *window, SDL_Surface *picture)
{
    (void)window;
    size_t count = picture ? (size_t)picture->w * (size_t)picture->h : 0;
    uint32_t *pixels = count ? malloc(count * sizeof *pixels) : NULL;
    if (pixels) {
        reorder(pixels, picture->pixels, count);
        page_show(pixels, picture->w, picture->h);
        free(pixels);
    }
}

void hg_screen_note_time(double seconds)
{
    page_note_time(seconds);
}

void hg_screen_set_fullscreen(SDL_Window *window, bool fullscreen)
{
    (void)window;
    page_set_fullscreen(fullscreen);
}

bool hg_screen_is_fullscreen(SDL_Window *window)
{
    (void)window;
    return page_is_fullscreen();
}

/* ---- What the page hears and SDL does not ---- */

static void push_window_event(SDL_WindowEventID kind)
{
    SDL_PushEvent(&(SDL_Event){.window = {SDL_WINDOWEVENT, .event = (Uint8)kind}});
}

EMSCRIPTEN_KEEPALIVE void hg_page_lost_player(void)
{
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
}

EMSCRIPTEN_KEEPALIVE void hg_page_lost_picture(void)
{
    push_window_event(SDL_WINDOWEVENT_EXPOSED);
}

EMSCRIPTEN_KEEPALIVE void hg_page_side_button(bool is_forward, bool is_down)
{
    SDL_Event event = {.button = {is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                  .button = is_forward ? SDL_BUTTON_X2 : SDL_BUTTON_X1}};
    SDL_GetMouseState(&event.button.x, &event.button.y);
    SDL_PushEvent(&event);
}

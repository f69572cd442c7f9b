#include "system_windows.h"

#include <SDL_events.h>
#include <SDL_syswm.h>

#include <stdbool.h>
#include <windows.h>

void hg_win32_show(SDL_Window *window, const SDL_Surface *picture)
{
    SDL_SysWMinfo system;
    SDL_VERSION(&system.version);
    if (picture && SDL_GetWindowWMInfo(window, &system)) {
        BITMAPINFO format = {.bmiHeader = {.biSize = sizeof format.bmiHeader,
                                           .biWidth = picture->pitch / 4,
                                           .biHeight = -picture->h, /* from the top down */
                                           .biPlanes = 1,
                                           .biBitCount = 32}};
        SetDIBitsToDevice(system.info.win.hdc, 0, 0, (DWORD)picture->w, (DWORD)picture->h, 0, 0, 0,
                          (UINT)picture->h, picture->pixels, &format, DIB_RGB_COLORS);
    }
}

/* Whether it was this program that switched each shortcut off. */
static bool took_sticky, took_filter;

/* Returns whether the flags changed. Whoever has the feature on needs its shortcut, and keeps it.
 */
static bool switch_shortcut(DWORD *flags, bool *took, bool takes)
{
    _Static_assert(SKF_HOTKEYACTIVE == FKF_HOTKEYACTIVE && SKF_STICKYKEYSON == FKF_FILTERKEYSON,
                   "both features have the same flags");
    bool is_idle = (*flags & (SKF_HOTKEYACTIVE | SKF_STICKYKEYSON)) == SKF_HOTKEYACTIVE;
    if (takes ? !is_idle : !*took) {
        return false;
    }
    *flags = takes ? *flags & ~(DWORD)SKF_HOTKEYACTIVE : *flags | SKF_HOTKEYACTIVE;
    *took = takes;
    return true;
}

/* Nothing is written to the user's profile, so after a crash signing in again restores them. */
static void take_shortcuts(bool takes)
{
    STICKYKEYS sticky = {.cbSize = sizeof sticky};
    if (SystemParametersInfoW(SPI_GETSTICKYKEYS, sizeof sticky, &sticky, 0) &&
        switch_shortcut(&sticky.dwFlags, &took_sticky, takes)) {
        SystemParametersInfoW(SPI_SETSTICKYKEYS, sizeof sticky, &sticky, 0);
    }
    FILTERKEYS filter = {.cbSize = sizeof filter};
    if (SystemParametersInfoW(SPI_GETFILTERKEYS, sizeof filter, &filter, 0) &&
        switch_shortcut(&filter.dwFlags, &took_filter, takes)) {
        SystemParametersInfoW(SPI_SETFILTERKEYS, sizeof filter, &filter, 0);
    }
}

static int follow_focus(void *context, SDL_Event *event)
{
    (void)context;
    if (event->type == SDL_WINDOWEVENT && (event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED ||
                                           event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)) {
        take_shortcuts(event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED);
    }
    return 0;
}

void hg_win32_guard_shift(void)
{
    SDL_AddEventWatch(follow_focus, NULL);
}

void hg_win32_release_shift(void)
{
    SDL_DelEventWatch(follow_focus, NULL);
    take_shortcuts(false);
}

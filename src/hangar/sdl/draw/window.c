#include <hangar/sdl/window.h>

#include "canvas_private.h"

#include "hangar/platform/screen.h"
#include "hangar/platform/system_windows.h"
#include "hangar/sdl/common/asset.h"
#include "hangar/sdl/common/reason.h"

#include <hangar/files.h>
#include <hangar/sdl/clock.h>
#include <hangar/sdl/platform.h>

#include <SDL.h>

#include <locale.h>
#include <stdlib.h>

#ifdef _WIN32
#define GL_CALL __stdcall
#else
#define GL_CALL
#endif

enum {
    SKIPPED_FRAME_MILLISECONDS = 33 /* short of what a clock can catch up on */
};

struct hg_window {
    SDL_Window *handle;
    SDL_Renderer *renderer; /* NULL in software */
    hg_canvas *canvas;
    bool vsync;
    int frame_limit;
    double next_frame;
};

static bool driver_is(const char *name)
{
    return SDL_strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

static bool start_video(hg_reason *reason)
{
    /* Otherwise every window would switch the desktop's compositor off. */
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    /* Or sdl2-compat counts in pixels, and a window opens at half size on a scaled display. */
    SDL_SetHint("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1"); /* or an input method's candidates are hidden */
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return hg_refuse(reason, "there is no display (%s)", SDL_GetError());
    }
    /* SDL falls back to these without a word, and the program would run unseen. */
    if (driver_is("offscreen") || driver_is("dummy") || driver_is("evdev")) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return hg_refuse(reason, "there is no display");
    }
    /* Xlib reads a title in the C library's encoding. Numbers and sorting stay as they were. */
    if (driver_is("x11") && SDL_strcmp(setlocale(LC_CTYPE, NULL), "C") == 0) {
        setlocale(LC_CTYPE, "C.UTF-8");
    }
#ifdef _WIN32
    hg_win32_guard_shift();
#endif
    return true;
}

static bool open_handle(hg_window *window, const hg_window_desc *desc)
{
    int width = desc->width > 0 ? desc->width : 1280;
    int height = desc->height > 0 ? desc->height : 720;
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) == 0 && !SDL_RectEmpty(&desktop)) {
        width = SDL_min(width, desktop.w);
        height = SDL_min(height, desktop.h);
    }
    /* It stays hidden until the way of drawing is settled, which may take a second window. */
    window->handle = SDL_CreateWindow(
        desc->title ? desc->title : "", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
        height, SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    return window->handle != NULL;
}

static void close_handle(hg_window *window)
{
    hg_canvas_destroy(window->canvas);
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    window->canvas = NULL;
    window->renderer = NULL;
    window->handle = NULL;
}

/* Asking OpenGL itself loads its emulator, whose 70 MB then stay for good. */
static bool may_have_gpu(void)
{
    static const char *const devices[] = {"/dev/dri", "/dev/nvidiactl", "/dev/dxg"};
    for (size_t i = 0; i < SDL_arraysize(devices); i++) {
        if (hg_file_inspect(devices[i]).kind != HG_FILE_MISSING) {
            return true;
        }
    }
    return !driver_is("x11") && !hg_screen_stretches();
}

/* OpenGL claims to be accelerated even when the processor does the work. */
static bool is_emulated(SDL_Renderer *renderer)
{
    static const char *const emulators[] = {"llvmpipe",    "softpipe",     "Software Rasterizer",
                                            "SwiftShader", "Basic Render", "GDI Generic"};
    const unsigned gl_renderer = 0x1f01;
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || SDL_strncmp(info.name, "opengl", 6) != 0) {
        return false;
    }
    const char *(GL_CALL * get_string)(unsigned) = NULL;
    void *address = SDL_GL_GetProcAddress("glGetString");
    SDL_memcpy(&get_string, &address, sizeof address); /* C has no cast from data to code */
    const char *name = get_string ? get_string(gl_renderer) : NULL;
    for (size_t i = 0; name && i < SDL_arraysize(emulators); i++) {
        if (SDL_strstr(name, emulators[i])) {
            return true;
        }
    }
    return false;
}

static bool open_on_gpu(hg_window *window, const hg_window_desc *desc, bool forced)
{
    if (open_handle(window, desc)) {
        window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_ACCELERATED);
    }
    if (window->renderer && (forced || !is_emulated(window->renderer))) {
        window->canvas = hg_canvas_for_window(window->handle, window->renderer);
    }
    return window->canvas != NULL;
}

static bool open_in_software(hg_window *window, const hg_window_desc *desc)
{
    close_handle(window);
    /* Where pixels can go straight to the window, SDL must not send them through OpenGL. */
    if (driver_is("x11") || driver_is("windows")) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    if (open_handle(window, desc) && hg_screen_size(window->handle).x > 0) {
        window->canvas = hg_canvas_for_window(window->handle, NULL);
    }
    return window->canvas != NULL;
}

static bool open_as_chosen(hg_window *window, const hg_window_desc *desc, hg_reason *reason)
{
    const char *choice = SDL_getenv("HANGAR_RENDERER");
    bool opened = false;
    if (!choice || !choice[0]) {
        opened =
            (may_have_gpu() && open_on_gpu(window, desc, false)) || open_in_software(window, desc);
    } else if (SDL_strcasecmp(choice, "gpu") == 0) {
        opened = open_on_gpu(window, desc, true);
    } else if (SDL_strcasecmp(choice, "software") == 0) {
        opened = open_in_software(window, desc);
    } else {
        return hg_refuse(reason, "HANGAR_RENDERER is \"%s\"; expected \"software\" or \"gpu\"",
                         choice);
    }
    return opened || hg_refuse(reason, "the window cannot be opened (%s)", SDL_GetError());
}

static void fit_on_desktop(hg_window *window)
{
    SDL_PumpEvents(); /* the frame's size comes as news, once the window is shown */
    SDL_Point size;
    SDL_Point room;
    hg_window_get_size(window, &size.x, &size.y);
    hg_window_get_desktop_size(window, &room.x, &room.y);
    if (room.x > 0 && room.y > 0 && (size.x > room.x || size.y > room.y)) {
        hg_window_set_size(window, SDL_min(size.x, room.x), SDL_min(size.y, room.y));
    }
}

hg_window *hg_window_create(const hg_window_desc *desc, hg_reason *reason)
{
    hg_window *window = calloc(1, sizeof *window);
    if (!window) {
        hg_refuse(reason, "out of memory");
        return NULL;
    }
    if (!start_video(reason)) {
        free(window);
        return NULL;
    }
    if (!open_as_chosen(window, desc, reason)) {
        hg_window_destroy(window);
        return NULL;
    }
    window->frame_limit = desc->frame_limit;
    hg_window_set_vsync(window, !desc->no_vsync);
    if (hg_platform_can(HG_ABILITY_SIZE_WINDOW)) {
        SDL_SetWindowMinimumSize(window->handle, 160, 120);
    }
    SDL_ShowWindow(window->handle);
    fit_on_desktop(window);
    hg_window_set_fullscreen(window, desc->fullscreen);
    return window;
}

void hg_window_destroy(hg_window *window)
{
    if (window) {
        close_handle(window);
#ifdef _WIN32
        hg_win32_release_shift();
#endif
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        free(window);
    }
}

hg_canvas *hg_window_canvas(hg_window *window)
{
    return window->canvas;
}

/* The least time between frames. */
static double frame_seconds(const hg_window *window)
{
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode) == 0 &&
                 mode.refresh_rate > 0;
    double refresh = known ? mode.refresh_rate : 60;
    if (window->vsync && !hg_window_is_minimised(window)) {
        return known ? 0.5 / refresh : 0.002; /* only in case the driver ignores vsync */
    }
    if (window->frame_limit != 0) {
        return window->frame_limit > 0 ? 1.0 / window->frame_limit : 0;
    }
    return 1 / refresh;
}

void hg_window_present(hg_window *window)
{
    hg_canvas_present(window->canvas);
    /* Counting from when the frame was due, not from now, keeps a short sleep from adding up. */
    double now = hg_seconds();
    window->next_frame = fmax(window->next_frame + frame_seconds(window), now);
    Uint32 milliseconds = (Uint32)((window->next_frame - now) * 1000);
    if (milliseconds > 0 && hg_platform_can(HG_ABILITY_WAIT)) {
        SDL_Delay(milliseconds);
    }
}

void hg_window_skip_frame(hg_window *window)
{
    hg_canvas_next_frame(window->canvas);
    if (window->frame_limit >= 0 && hg_platform_can(HG_ABILITY_WAIT)) {
        SDL_Delay(SKIPPED_FRAME_MILLISECONDS);
    }
}

void hg_window_set_title(hg_window *window, const char *title)
{
    SDL_SetWindowTitle(window->handle, title);
}

void hg_window_set_icon(hg_window *window, const hg_asset *image)
{
    SDL_Surface *icon = image && image->picture ? hg_picture_to_surface(image->picture) : NULL;
    if (icon) {
        SDL_SetWindowIcon(window->handle, icon);
        SDL_FreeSurface(icon);
    }
}

void hg_window_set_vsync(hg_window *window, bool vsync)
{
    window->vsync = window->renderer && SDL_RenderSetVSync(window->renderer, vsync) == 0 && vsync;
}

void hg_window_set_fullscreen(hg_window *window, bool fullscreen)
{
    hg_screen_set_fullscreen(window->handle, fullscreen);
}

bool hg_window_is_fullscreen(const hg_window *window)
{
    return hg_screen_is_fullscreen(window->handle);
}

void hg_window_maximise(hg_window *window)
{
    SDL_MaximizeWindow(window->handle);
}

bool hg_window_is_maximised(const hg_window *window)
{
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MAXIMIZED;
}

bool hg_window_is_minimised(const hg_window *window)
{
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED;
}

void hg_window_show_cursor(hg_window *window, bool shown)
{
    (void)window; /* SDL has one cursor for all windows */
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

/* Where the inside of the window may be, so that its frame is on the desktop too. */
static SDL_Rect room_of(const hg_window *window)
{
    SDL_Rect room = {0};
    int display = SDL_GetWindowDisplayIndex(window->handle);
    if (SDL_GetDisplayUsableBounds(SDL_max(display, 0), &room) != 0 || SDL_RectEmpty(&room)) {
        return (SDL_Rect){0};
    }
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
    SDL_GetWindowBordersSize(window->handle, &top, &left, &bottom, &right);
    return (SDL_Rect){room.x + left, room.y + top, room.w - left - right, room.h - top - bottom};
}

void hg_window_set_size(hg_window *window, int width, int height)
{
    if (!hg_platform_can(HG_ABILITY_SIZE_WINDOW)) {
        return;
    }
    SDL_RestoreWindow(window->handle); /* a maximised one would keep its size */
    SDL_SetWindowSize(window->handle, width, height);
    SDL_Rect room = room_of(window);
    SDL_SetWindowPosition(window->handle, room.x + SDL_max(room.w - width, 0) / 2,
                          room.y + SDL_max(room.h - height, 0) / 2);
}

void hg_window_get_size(const hg_window *window, int *width, int *height)
{
    SDL_GetWindowSize(window->handle, width, height);
}

void hg_window_get_desktop_size(const hg_window *window, int *width, int *height)
{
    SDL_Rect room = room_of(window);
    *width = room.w;
    *height = room.h;
}

float hg_window_density(const hg_window *window)
{
    int points = 0;
    SDL_GetWindowSize(window->handle, &points, NULL);
    float pixels = (float)hg_canvas_shown_size(window->canvas).x;
    return points > 0 && pixels > 0 ? pixels / (float)(points * window->canvas->zoom) : 1;
}

hg_vec2 hg_window_to_pixels(const hg_window *window, hg_vec2 point)
{
    const hg_canvas *canvas = window->canvas;
    hg_vec2 shown = hg_vec2_scale(point, hg_window_density(window));
    if (canvas->turn == HG_TURN_RIGHT) {
        return (hg_vec2){shown.y, (float)canvas->height - shown.x};
    }
    return canvas->turn ? (hg_vec2){(float)canvas->width - shown.y, shown.x} : shown;
}

hg_vec2 hg_window_to_points(const hg_window *window, hg_vec2 pixel)
{
    const hg_canvas *canvas = window->canvas;
    if (canvas->turn) {
        pixel = canvas->turn == HG_TURN_RIGHT ? (hg_vec2){(float)canvas->height - pixel.y, pixel.x}
                                              : (hg_vec2){pixel.y, (float)canvas->width - pixel.x};
    }
    return hg_vec2_scale(pixel, 1 / hg_window_density(window));
}

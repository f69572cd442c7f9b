/* A resizable window and its canvas, which has the display's true pixels. It draws on the GPU if
 * there is a real one and otherwise in software, which beats emulated OpenGL. The environment
 * variable HANGAR_RENDERER, `software` or `gpu`, forces the choice.
 *
 * On X11 it changes a LC_CTYPE of "C" to "C.UTF-8", for the title. On Windows, Shift opens no
 * accessibility prompt while the window has the focus.
 *
 *     hg_window *window = hg_window_create(&(hg_window_desc){.title = "Game"}, &reason);
 *     each frame:
 *         hg_input_poll(input, hg_seconds());
 *         hg_canvas_begin(hg_window_canvas(window), black);
 *         ...
 *         hg_window_present(window);
 */
#ifndef HANGAR_SDL_WINDOW_H
#define HANGAR_SDL_WINDOW_H

#include <hangar/sdl/canvas.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct hg_window hg_window;

typedef struct hg_window_desc {
    const char *title;
    int width, height; /* in desktop points, shrunk to fit the desktop; 0 for 1280 by 720 */
    bool fullscreen;
    bool no_vsync;
    int frame_limit; /* frames a second when vsync is not pacing; 0: the display's; -1: no limit */
} hg_window_desc;

/* NULL on failure, as when there is no display. */
hg_window *hg_window_create(const hg_window_desc *desc, hg_reason *reason);

/* Its canvas goes with it. Destroy its input first. */
void hg_window_destroy(hg_window *window);

/* The window owns it. */
hg_canvas *hg_window_canvas(hg_window *window);

/* Shows the frame, and waits until the next is due: by vsync or, failing that, by sleeping. */
void hg_window_present(hg_window *window);

/* In place of a frame that nobody would see, or that is the same as the last: with nothing begun or
 * drawn, it sleeps for a thirtieth of a second, unless frames have no limit. */
void hg_window_skip_frame(hg_window *window);

/* Copies the title. */
void hg_window_set_title(hg_window *window, const char *title);

/* Copies the image. Does nothing if it is NULL or not an image. */
void hg_window_set_icon(hg_window *window, const hg_asset *image);

/* Only a GPU has vsync. Without it, hg_window_desc.frame_limit sets the pace. */
void hg_window_set_vsync(hg_window *window, bool vsync);

/* Fills the desktop, with no change of display mode. The system may refuse, or take a while: a
 * browser agrees only just after a key, a click or a tap, and may leave again by itself. */
void hg_window_set_fullscreen(hg_window *window, bool fullscreen);
bool hg_window_is_fullscreen(const hg_window *window);

/* The system may refuse this too, or take a while. hg_window_set_size undoes it. */
void hg_window_maximise(hg_window *window);
bool hg_window_is_maximised(const hg_window *window);
bool hg_window_is_minimised(const hg_window *window);

/* There is one cursor for all windows. */
void hg_window_show_cursor(hg_window *window, bool shown);

/* In desktop points. A window that is given a size is centred again. A page keeps its own. */
void hg_window_set_size(hg_window *window, int width, int height);
void hg_window_get_size(const hg_window *window, int *width, int *height);

/* Of the display that the window is on, less its task bars and the window's frame; 0 by 0 if that
 * cannot be told. */
void hg_window_get_desktop_size(const hg_window *window, int *width, int *height);

/* Canvas pixels for each desktop point: more than 1 on a high-density display, and less where
 * hg_canvas_set_zoom has made the canvas smaller. */
float hg_window_density(const hg_window *window);

/* From a place in the window, in desktop points, to the canvas's pixels, however that is zoomed
 * or turned; and back. */
hg_vec2 hg_window_to_pixels(const hg_window *window, hg_vec2 point);
hg_vec2 hg_window_to_points(const hg_window *window, hg_vec2 pixel);

#ifdef __cplusplus
}
#endif

#endif

#include "canvas_private.h"

#include "hangar/platform/screen.h"
#include "hangar/sdl/common/reason.h"

#include <hangar/files.h>

#include <SDL.h>
#include <SDL_image.h>

#include <stdlib.h>

enum {
    SIDE_LIMIT = 16384,
    FARTHEST_PIXEL = 1 << 20 /* a float is still good to an eighth of a pixel here */
};

/* SDL may call this on any thread. */
static int watch_for_reset(void *context, SDL_Event *event)
{
    hg_canvas *canvas = context;
    if (event->type == SDL_RENDER_DEVICE_RESET || event->type == SDL_RENDER_TARGETS_RESET) {
        SDL_AtomicSet(&canvas->renderer_was_reset, 1);
    }
    return 0;
}

hg_canvas *hg_canvas_create(int width, int height, hg_reason *reason)
{
    if (width < 1 || height < 1 || width > SIDE_LIMIT || height > SIDE_LIMIT) {
        hg_refuse(reason, "a canvas cannot be %d by %d pixels; expected 1 to %d a side", width,
                  height, SIDE_LIMIT);
        return NULL;
    }
    hg_canvas *canvas = calloc(1, sizeof *canvas);
    if (!canvas || !hg_software_resize(&canvas->software, width, height)) {
        free(canvas);
        hg_refuse(reason, "out of memory");
        return NULL;
    }
    canvas->width = width;
    canvas->height = height;
    canvas->full = (SDL_Point){width, height};
    canvas->zoom = canvas->next_zoom = 1;
    hg_canvas_begin(canvas, hg_rgb(0));
    return canvas;
}

hg_canvas *hg_canvas_for_window(SDL_Window *window, SDL_Renderer *renderer)
{
    hg_canvas *canvas = hg_canvas_create(1, 1, NULL);
    if (!canvas) {
        SDL_OutOfMemory();
        return NULL;
    }
    if (renderer) {
        canvas->gpu = hg_gpu_create(renderer, &canvas->copies);
        if (!canvas->gpu) {
            hg_canvas_destroy(canvas);
            return NULL;
        }
        SDL_AddEventWatch(watch_for_reset, canvas);
    }
    canvas->window = window;
    canvas->renderer = renderer;
    hg_canvas_begin(canvas, hg_rgb(0));
    return canvas;
}

static void forget_upright(hg_canvas *canvas)
{
    if (canvas->upright) {
        SDL_DestroyTexture(canvas->upright);
        canvas->upright = NULL;
    }
}

void hg_canvas_destroy(hg_canvas *canvas)
{
    if (!canvas) {
        return;
    }
    if (canvas->gpu) {
        SDL_DelEventWatch(watch_for_reset, canvas);
    }
    hg_copies_clear(&canvas->copies);
    hg_gpu_destroy(canvas->gpu);
    hg_software_free(&canvas->software);
    hg_software_free(&canvas->turned);
    forget_upright(canvas);
    SDL_FreeSurface(canvas->enlarged);
    free(canvas);
}

static SDL_Point turn_size(SDL_Point size, hg_turn turn)
{
    return turn ? (SDL_Point){size.y, size.x} : size;
}

SDL_Point hg_canvas_shown_size(const hg_canvas *canvas)
{
    SDL_Point size = turn_size(canvas->full, canvas->turn);
    if (canvas->gpu) {
        if (!SDL_GetRenderTarget(canvas->renderer)) { /* or it would give that one's size */
            SDL_GetRendererOutputSize(canvas->renderer, &size.x, &size.y);
        }
    } else if (canvas->window) {
        size = hg_screen_size(canvas->window);
    }
    return size;
}

hg_rect hg_canvas_full_bounds(const hg_canvas *canvas)
{
    SDL_Point size = turn_size(hg_canvas_shown_size(canvas), canvas->next_turn);
    return (hg_rect){0, 0, (float)size.x, (float)size.y};
}

void hg_canvas_set_zoom(hg_canvas *canvas, int zoom)
{
    bool has_no_use = canvas->gpu || (canvas->window && hg_screen_stretches());
    canvas->next_zoom = has_no_use ? 1 : SDL_clamp(zoom, 1, SIDE_LIMIT);
}

void hg_canvas_set_turn(hg_canvas *canvas, hg_turn turn)
{
    canvas->next_turn = turn;
}

static int divide_up(int pixels, int by)
{
    return (pixels - 1) / by + 1;
}

static void follow_size(hg_canvas *canvas)
{
    SDL_Point full = turn_size(hg_canvas_shown_size(canvas), canvas->next_turn);
    if (full.x < 1 || full.y < 1) {
        return;
    }
    int zoom = canvas->next_zoom;
    int width = divide_up(full.x, zoom);
    int height = divide_up(full.y, zoom);
    bool is_new = width != canvas->width || height != canvas->height;
    if (is_new && !canvas->gpu && !hg_software_resize(&canvas->software, width, height)) {
        return;
    }
    if (is_new || !canvas->next_turn) {
        forget_upright(canvas);
    }
    canvas->turn = canvas->next_turn;
    canvas->full = full;
    canvas->zoom = zoom;
    canvas->width = width;
    canvas->height = height;
}

void hg_canvas_next_frame(hg_canvas *canvas)
{
    if (SDL_AtomicSet(&canvas->renderer_was_reset, 0)) {
        hg_gpu_forget_textures(canvas->gpu);
        forget_upright(canvas);
    }
    hg_copies_next_frame(&canvas->copies);
    canvas->preparing_seconds = 0;
}

static void draw_in_upright(hg_canvas *canvas)
{
    if (!canvas->upright) {
        canvas->upright =
            SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                              canvas->width, canvas->height);
    }
    SDL_SetRenderTarget(canvas->renderer, canvas->upright);
}

void hg_canvas_begin(hg_canvas *canvas, hg_colour background)
{
    if (canvas->upright) {
        SDL_SetRenderTarget(canvas->renderer, NULL); /* the last frame may not have been shown */
    }
    follow_size(canvas);
    hg_canvas_next_frame(canvas);
    if (canvas->gpu && canvas->turn) {
        draw_in_upright(canvas);
    }
    canvas->view = (hg_view){.scale = 1};
    hg_canvas_set_clip(canvas, NULL);
    if (canvas->gpu) {
        hg_gpu_begin(canvas->gpu, background);
    } else {
        background.a = 255;
        hg_draw_rect(canvas, hg_canvas_bounds(canvas), background);
    }
    canvas->drawing_since = 0;
}

hg_software *hg_canvas_painter(hg_canvas *canvas)
{
    if (canvas->drawing_since == 0) {
        canvas->drawing_since = hg_nanoseconds();
    }
    return &canvas->software;
}

static bool has_size(const SDL_Surface *surface, SDL_Point size)
{
    return surface && surface->w == size.x && surface->h == size.y;
}

/* Turning comes first, while there are fewer pixels. */
static void copy_out(hg_canvas *canvas, hg_turn turn, SDL_Surface *target)
{
    hg_software *turned = &canvas->turned;
    if (!turn) {
        hg_software_enlarge(&canvas->software, canvas->zoom, target);
    } else if (canvas->zoom == 1) {
        hg_software_turn(&canvas->software, turn == HG_TURN_RIGHT, target);
    } else if (has_size(turned->surface, (SDL_Point){canvas->height, canvas->width}) ||
               hg_software_resize(turned, canvas->height, canvas->width)) {
        hg_software_turn(&canvas->software, turn == HG_TURN_RIGHT, turned->surface);
        hg_software_enlarge(turned, canvas->zoom, target);
    }
}

/* NULL when out of memory. */
static SDL_Surface *enlarge(hg_canvas *canvas, hg_turn turn)
{
    SDL_Point size = turn_size(canvas->full, turn);
    if (!has_size(canvas->enlarged, size)) {
        SDL_FreeSurface(canvas->enlarged);
        canvas->enlarged =
            SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888);
    }
    if (canvas->enlarged) {
        copy_out(canvas, turn, canvas->enlarged);
    }
    return canvas->enlarged;
}

static SDL_Surface *at_full_size(hg_canvas *canvas, hg_turn turn)
{
    return canvas->zoom > 1 || turn ? enlarge(canvas, turn) : canvas->software.surface;
}

static void show_upright_turned(hg_canvas *canvas)
{
    float width = (float)canvas->width;
    float height = (float)canvas->height;
    SDL_FRect about_the_middle = {(height - width) / 2, (width - height) / 2, width, height};
    SDL_SetRenderTarget(canvas->renderer, NULL);
    SDL_RenderSetClipRect(canvas->renderer, NULL);
    SDL_RenderCopyExF(canvas->renderer, canvas->upright, NULL, &about_the_middle,
                      canvas->turn == HG_TURN_RIGHT ? 90 : -90, NULL, SDL_FLIP_NONE);
}

static void show_in_window(hg_canvas *canvas)
{
    SDL_Surface *shown = hg_screen_surface(canvas->window);
    if (shown) {
        copy_out(canvas, canvas->turn, shown);
    }
    hg_screen_show(canvas->window, shown ? shown : at_full_size(canvas, canvas->turn));
    if (canvas->drawing_since != 0) {
        hg_screen_note_time((double)(hg_nanoseconds() - canvas->drawing_since) * 1e-9);
    }
}

void hg_canvas_present(hg_canvas *canvas)
{
    if (canvas->gpu) {
        hg_gpu_flush(canvas->gpu);
        if (canvas->upright) {
            show_upright_turned(canvas);
        }
        SDL_RenderPresent(canvas->renderer);
    } else if (canvas->window) {
        show_in_window(canvas);
    } else {
        enlarge(canvas, canvas->turn);
    }
}

hg_rect hg_canvas_bounds(const hg_canvas *canvas)
{
    return (hg_rect){0, 0, (float)canvas->width, (float)canvas->height};
}

void hg_canvas_set_view(hg_canvas *canvas, hg_view view)
{
    canvas->view = view;
}

hg_view hg_canvas_view(const hg_canvas *canvas)
{
    return canvas->view;
}

static int nearest_pixel(float place)
{
    return (int)floorf(fminf(fmaxf(place, -FARTHEST_PIXEL), FARTHEST_PIXEL) + 0.5F);
}

SDL_Rect hg_canvas_snap(const hg_canvas *canvas, hg_rect rect)
{
    hg_vec2 first = hg_view_to_pixels(canvas->view, (hg_vec2){rect.x, rect.y});
    hg_vec2 last =
        hg_view_to_pixels(canvas->view, (hg_vec2){rect.x + rect.width, rect.y + rect.height});
    if (!(rect.width > 0 && rect.height > 0)) {
        return (SDL_Rect){0};
    }
    int left = nearest_pixel(first.x);
    int top = nearest_pixel(first.y);
    int width = nearest_pixel(last.x) - left;
    int height = nearest_pixel(last.y) - top;
    return (SDL_Rect){left, top, SDL_max(width, 1), SDL_max(height, 1)};
}

void hg_canvas_set_clip(hg_canvas *canvas, const hg_rect *area)
{
    SDL_Rect whole = {0, 0, canvas->width, canvas->height};
    SDL_Rect wanted = area ? hg_canvas_snap(canvas, *area) : whole;
    if (!SDL_IntersectRect(&wanted, &whole, &canvas->clip)) {
        canvas->clip = (SDL_Rect){0};
    }
    if (canvas->gpu) {
        hg_gpu_set_clip(canvas->gpu, canvas->clip);
    } else {
        canvas->software.clip = canvas->clip;
    }
}

bool hg_canvas_shows(const hg_canvas *canvas, hg_vec2 centre, hg_vec2 reach)
{
    const SDL_Rect *clip = &canvas->clip;
    return clip->w > 0 && reach.x < FARTHEST_PIXEL && reach.y < FARTHEST_PIXEL &&
           centre.x + reach.x > (float)clip->x && centre.x - reach.x < (float)(clip->x + clip->w) &&
           centre.y + reach.y > (float)clip->y && centre.y - reach.y < (float)(clip->y + clip->h);
}

hg_canvas_stats hg_canvas_get_stats(const hg_canvas *canvas)
{
    return (hg_canvas_stats){.gpu = canvas->gpu != NULL,
                             .batches = canvas->gpu ? hg_gpu_batches(canvas->gpu) : 0,
                             .copies_made = canvas->copies.made,
                             .cache_bytes = canvas->copies.bytes};
}

/* `surface` is the picture in software. */
static bool read_as(hg_canvas *canvas, const SDL_Surface *surface, Uint32 format, void *pixels,
                    int pitch)
{
    if (canvas->gpu) {
        hg_gpu_flush(canvas->gpu);
        SDL_Rect whole = {0, 0, canvas->width, canvas->height};
        return SDL_RenderReadPixels(canvas->renderer, &whole, format, pixels, pitch) == 0;
    }
    return surface &&
           SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels,
                             surface->pitch, format, pixels, pitch) == 0;
}

bool hg_canvas_read(hg_canvas *canvas, hg_colour *pixels)
{
    return read_as(canvas, canvas->software.surface, SDL_PIXELFORMAT_RGBA32, pixels,
                   canvas->width * 4);
}

/* Through memory, since SDL2_image does not notice a write that fails. */
static bool write_png(SDL_Surface *surface, const char *path, hg_reason *reason)
{
    size_t room = (size_t)surface->h * (size_t)(surface->w + 1) * 4 + 4096;
    void *bytes = malloc(room);
    SDL_RWops *stream = bytes ? SDL_RWFromMem(bytes, (int)room) : NULL;
    hg_file_error error = HG_FILE_OUT_OF_MEMORY;
    if (stream) {
        error = IMG_SavePNG_RW(surface, stream, 0) == 0
                    ? hg_file_write(path, bytes, (size_t)SDL_RWtell(stream))
                    : HG_FILE_FAILED;
        SDL_RWclose(stream);
    }
    free(bytes);
    return !error || hg_refuse(reason, "%s: %s", path, hg_file_error_text(error));
}

bool hg_canvas_save_png(hg_canvas *canvas, const char *path, hg_reason *reason)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, canvas->full.x, canvas->full.y, 24,
                                                          SDL_PIXELFORMAT_RGB24);
    bool saved = surface && read_as(canvas, at_full_size(canvas, HG_TURN_NONE),
                                    SDL_PIXELFORMAT_RGB24, surface->pixels, surface->pitch)
                     ? write_png(surface, path, reason)
                     : hg_refuse(reason, "%s: %s", path, SDL_GetError());
    SDL_FreeSurface(surface);
    return saved;
}

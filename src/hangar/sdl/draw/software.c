#include "software.h"

#include "spans.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIXED_ONE = 1 << 16,
    ROWS_AHEAD = 8
};

bool hg_software_resize(hg_software *software, int width, int height)
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    uint32_t *scratch = calloc((size_t)width, sizeof *scratch);
    hg_software resized = {surface, scratch, {0, 0, width, height}};
    if (!surface || !scratch) {
        hg_software_free(&resized);
        return false;
    }
    hg_software_free(software);
    *software = resized;
    return true;
}

void hg_software_free(hg_software *software)
{
    SDL_FreeSurface(software->surface);
    free(software->scratch);
}

static uint32_t *pixel_at(const hg_software *software, int x, int y)
{
    return (uint32_t *)software->surface->pixels + y * (software->surface->pitch / 4) + x;
}

/* The pixels whose centres are within `reach` of a point, and in the clip. */
static bool cover(const hg_software *software, hg_vec2 centre, hg_vec2 reach, SDL_Rect *area)
{
    int left = (int)ceilf(centre.x - reach.x - 0.5F);
    int top = (int)ceilf(centre.y - reach.y - 0.5F);
    SDL_Rect whole = {left, top, (int)ceilf(centre.x + reach.x - 0.5F) - left,
                      (int)ceilf(centre.y + reach.y - 0.5F) - top};
    return SDL_IntersectRect(&whole, &software->clip, area);
}

/* Enlarging */

static void enlarge_row(uint32_t *target, const uint32_t *source, int zoom, int width)
{
    int x = 0;
    /* Four at once are one store, and the next pixel overwrites any that were too many. */
    for (; x + zoom + 3 <= width; x += zoom, source++) {
        const uint32_t four[] = {*source, *source, *source, *source};
        for (int i = 0; i < zoom; i += 4) {
            memcpy(target + x + i, four, sizeof four);
        }
    }
    for (int i = 0; x + i < width; i++) {
        target[x + i] = source[i / zoom];
    }
}

void hg_software_enlarge(const hg_software *software, int zoom, SDL_Surface *target)
{
    int width = SDL_min(target->w, software->surface->w * zoom);
    int height = SDL_min(target->h, software->surface->h * zoom);
    for (int y = 0; y < height; y++) {
        uint32_t *row = (uint32_t *)target->pixels + y * (target->pitch / 4);
        if (zoom == 1) {
            memcpy(row, pixel_at(software, 0, y), (size_t)width * 4);
        } else if (y % zoom == 0) {
            enlarge_row(row, pixel_at(software, 0, y / zoom), zoom, width);
        } else {
            memcpy(row, row - target->pitch / 4, (size_t)width * 4);
        }
    }
}

/* Turning */

void hg_software_turn(const hg_software *software, bool clockwise, SDL_Surface *target)
{
    /* In strips, so that the rows that are read down stay in the cache for the next column. */
    const int strip = 64;
    const SDL_Surface *source = software->surface;
    int width = SDL_min(target->w, source->h);
    int height = SDL_min(target->h, source->w);
    ptrdiff_t step = (ptrdiff_t)(source->pitch / 4) * (clockwise ? -1 : 1);
    for (int left = 0; left < width; left += strip) {
        int count = SDL_min(strip, width - left);
        for (int y = 0; y < height; y++) {
            uint32_t *row = (uint32_t *)target->pixels + y * (target->pitch / 4) + left;
            const uint32_t *column = clockwise ? pixel_at(software, y, source->h - 1 - left)
                                               : pixel_at(software, source->w - 1 - y, left);
            for (int x = 0; x < count; x++) {
                row[x] = column[x * step];
            }
        }
    }
}

/* Quads */

static hg_paint paint_of(const hg_quad *quad)
{
    /* Rounding down keeps each factor plus the white within 256. */
    const hg_ink *ink = &quad->ink;
    return (hg_paint){(uint16_t)(ink->b * 256), (uint16_t)(ink->g * 256), (uint16_t)(ink->r * 256),
                      (uint16_t)(ink->a * 256), (uint16_t)(quad->white * 256)};
}

static bool is_pixel_for_pixel(const hg_quad *quad)
{
    return quad->first.x == 0 && quad->across.x == 1 && quad->across.y == 0 && quad->down.x == 0 &&
           fabsf(quad->down.y) == 1;
}

static void blit(hg_software *software, const hg_quad *quad, SDL_Rect area, const hg_paint *paint)
{
    const hg_copy *copy = quad->copy;
    bool replaces = !paint && copy->key.picture->opaque;
    int top = (int)quad->origin.y;
    for (int y = area.y; y < area.y + area.h; y++) {
        int row = quad->down.y > 0 ? y - top : top - 1 - y;
        const uint32_t *source =
            copy->pixels + (row + 1) * hg_copy_stride(copy) + 1 + (area.x - (int)quad->origin.x);
        if (replaces) {
            memcpy(pixel_at(software, area.x, y), source, (size_t)area.w * 4);
        } else {
            hg_span_blend(pixel_at(software, area.x, y), source, area.w, paint);
        }
    }
}

/* One of a copy's two coordinates, in fixed point, as the screen is crossed. */
typedef struct coordinate {
    int64_t at_row_start, x_step, y_step;
    int64_t limit; /* it may be sampled from 0 to just below this */
    double pixels_per_unit;
} coordinate;

static coordinate track(hg_vec2 gradient, hg_vec2 offset, int size)
{
    /* Half a texel takes it from edges to centres, past the border. */
    double start = (double)gradient.x * offset.x + (double)gradient.y * offset.y + 0.5;
    int64_t x_step = llrintf(gradient.x * FIXED_ONE);
    return (coordinate){llrint(start * FIXED_ONE), x_step, llrintf(gradient.y * FIXED_ONE),
                        (int64_t)(size + 1) * FIXED_ONE, x_step ? 1.0 / (double)x_step : 0};
}

static bool is_inside(const coordinate *along, int x)
{
    int64_t value = along->at_row_start + x * along->x_step;
    return value >= 0 && value < along->limit;
}

/* Shortens a run of pixels to those inside the copy: by an estimate, and then for certain. */
static inline void narrow(const coordinate *along, int *start, int *end)
{
    if (along->x_step != 0) {
        double at_zero = (double)-along->at_row_start * along->pixels_per_unit;
        double at_limit = at_zero + (double)along->limit * along->pixels_per_unit;
        double low = SDL_min(at_zero, at_limit) + 1;
        double high = SDL_max(at_zero, at_limit) + 1;
        *start = (int)SDL_clamp(low, *start, *end);
        *end = (int)SDL_clamp(high, *start, *end);
    }
    while (*start < *end && !is_inside(along, *start)) {
        ++*start;
    }
    while (*start < *end && !is_inside(along, *end - 1)) {
        --*end;
    }
}

static void sample(hg_software *software, const hg_quad *quad, SDL_Rect area, const hg_paint *paint)
{
    const hg_copy *copy = quad->copy;
    hg_vec2 offset =
        hg_vec2_subtract((hg_vec2){(float)area.x + 0.5F, (float)area.y + 0.5F}, quad->origin);
    /* The axes are at right angles, so each is undone by dividing by its length squared. */
    coordinate u = track(hg_vec2_scale(quad->across, 1 / hg_vec2_dot(quad->across, quad->across)),
                         offset, copy->key.width);
    coordinate v = track(hg_vec2_scale(quad->down, 1 / hg_vec2_dot(quad->down, quad->down)), offset,
                         copy->key.height);
    int fetched = area.y;
    for (int y = area.y; y < area.y + area.h; y++) {
        /* The rows are far apart in memory, so the processor does not see the next one coming. */
        for (; fetched < SDL_min(y + ROWS_AHEAD, area.y + area.h); fetched++) {
            hg_span_prefetch(pixel_at(software, area.x, fetched), area.w);
        }
        int start = 0;
        int end = area.w;
        narrow(&u, &start, &end);
        narrow(&v, &start, &end);
        if (start < end) {
            hg_walk walk = {copy->pixels,
                            hg_copy_stride(copy),
                            (int32_t)(u.at_row_start + start * u.x_step),
                            (int32_t)(v.at_row_start + start * v.x_step),
                            (int32_t)u.x_step,
                            (int32_t)v.x_step};
            hg_span_sample(pixel_at(software, area.x + start, y), &walk, end - start, paint);
        }
        u.at_row_start += u.y_step;
        v.at_row_start += v.y_step;
    }
}

void hg_software_quad(hg_software *software, const hg_quad *quad)
{
    hg_vec2 half = hg_vec2_scale(hg_vec2_subtract(quad->last, quad->first), 0.5F);
    hg_vec2 centre = hg_quad_point(quad, quad->first.x + half.x, quad->first.y + half.y);
    hg_vec2 reach = {fabsf(quad->across.x) * half.x + fabsf(quad->down.x) * half.y,
                     fabsf(quad->across.y) * half.x + fabsf(quad->down.y) * half.y};
    SDL_Rect area;
    if (!cover(software, centre, reach, &area)) {
        return;
    }
    hg_paint paint = paint_of(quad);
    bool changes_nothing = paint.blue + paint.green + paint.red + paint.alpha == 4 * 256;
    if (is_pixel_for_pixel(quad)) {
        blit(software, quad, area, changes_nothing ? NULL : &paint);
    } else {
        sample(software, quad, area, changes_nothing ? NULL : &paint);
    }
}

/* Fills */

static uint32_t pixel_of(hg_ink ink)
{
    return (uint32_t)hg_byte_of(ink.a) << 24 | (uint32_t)hg_byte_of(ink.r) << 16 |
           (uint32_t)hg_byte_of(ink.g) << 8 | hg_byte_of(ink.b);
}

static uint32_t gradient_pixel(const hg_fill *fill, int step, int steps)
{
    float share = ((float)step + 0.5F) / (float)steps;
    hg_ink from = hg_ink_scale(fill->from, 1 - share);
    hg_ink to = hg_ink_scale(fill->to, share);
    return pixel_of((hg_ink){from.r + to.r, from.g + to.g, from.b + to.b, from.a + to.a});
}

void hg_software_fill(hg_software *software, const hg_fill *fill)
{
    SDL_Rect area;
    if (!SDL_IntersectRect(&fill->area, &software->clip, &area)) {
        return;
    }
    bool sideways = fill->direction == HG_LEFT_TO_RIGHT;
    for (int x = 0; sideways && x < area.w; x++) {
        software->scratch[x] = gradient_pixel(fill, area.x + x - fill->area.x, fill->area.w);
    }
    for (int y = area.y; y < area.y + area.h; y++) {
        uint32_t *row = pixel_at(software, area.x, y);
        if (sideways) {
            hg_span_blend(row, software->scratch, area.w, NULL);
        } else {
            hg_span_fill(row, gradient_pixel(fill, y - fill->area.y, fill->area.h), area.w);
        }
    }
}

/* Shapes */

/* From the shape's edge; negative inside. */
static float distance_to(const hg_rounded_box *shape, hg_vec2 point)
{
    hg_vec2 offset = hg_vec2_subtract(point, shape->centre);
    float x = fabsf(hg_vec2_dot(offset, shape->axis)) - shape->half_size.x + shape->radius;
    float y = fabsf(offset.y * shape->axis.x - offset.x * shape->axis.y) - shape->half_size.y +
              shape->radius;
    return (x > 0 && y > 0 ? sqrtf(x * x + y * y) : SDL_max(x, y)) - shape->radius;
}

static float coverage_at(float distance)
{
    return SDL_clamp(0.5F - distance, 0, 1);
}

static void fill_run(uint32_t *pixels, hg_ink ink, float coverage, int count)
{
    if (coverage > 0) {
        hg_span_fill(pixels, pixel_of(hg_ink_scale(ink, coverage)), count);
    }
}

/* How far each way from a level shape's centre a row keeps one distance, to the top or the bottom.
 * Negative if it does not. */
static float level_reach(const hg_rounded_box *shape, float y)
{
    float inset = shape->half_size.y - fabsf(y - shape->centre.y);
    return shape->axis.y == 0 ? shape->half_size.x - SDL_max(inset, shape->radius) : -1;
}

/* A pixel that is some way from every edge has neighbours just like it, which need no sums. */
static void shape_row(hg_software *software, const hg_rounded_box *shape, SDL_Rect row)
{
    uint32_t *pixels = pixel_at(software, row.x, row.y);
    int run_start = 0;
    float run_coverage = 0;
    float reach = level_reach(shape, (float)row.y + 0.5F);
    for (int x = 0; x < row.w;) {
        hg_vec2 point = {(float)(row.x + x) + 0.5F, (float)row.y + 0.5F};
        float outer = distance_to(shape, point);
        float inner = shape->outline > 0 ? outer + shape->outline : INFINITY;
        float coverage = coverage_at(outer) - coverage_at(inner);
        if (coverage != run_coverage) {
            fill_run(pixels + run_start, shape->ink, run_coverage, x - run_start);
            run_start = x;
            run_coverage = coverage;
        }
        float clearance = SDL_min(fabsf(outer), fabsf(inner)) + 0.5F;
        if (fabsf(point.x - shape->centre.x) < reach) {
            clearance = SDL_max(clearance, shape->centre.x + reach - point.x);
        }
        x += (int)SDL_max(clearance, 1);
    }
    fill_run(pixels + run_start, shape->ink, run_coverage, row.w - run_start);
}

void hg_software_shape(hg_software *software, const hg_rounded_box *shape)
{
    hg_vec2 axis = {fabsf(shape->axis.x), fabsf(shape->axis.y)};
    hg_vec2 reach = {axis.x * shape->half_size.x + axis.y * shape->half_size.y + 0.5F,
                     axis.y * shape->half_size.x + axis.x * shape->half_size.y + 0.5F};
    SDL_Rect area;
    if (cover(software, shape->centre, reach, &area)) {
        for (int y = area.y; y < area.y + area.h; y++) {
            shape_row(software, shape, (SDL_Rect){area.x, y, area.w, 1});
        }
    }
}

/* Turns the calls that draw rectangles, lines and circles into primitives. */
#include "canvas_private.h"

void hg_draw_gradient(hg_canvas *canvas, hg_rect rect, hg_colour from, hg_colour to,
                      hg_gradient direction)
{
    hg_fill fill = {hg_canvas_snap(canvas, rect), hg_ink_of(from), hg_ink_of(to), direction};
    if ((from.a == 0 && to.a == 0) || !SDL_HasIntersection(&fill.area, &canvas->clip)) {
        return;
    }
    if (canvas->gpu) {
        hg_gpu_fill(canvas->gpu, &fill);
    } else {
        hg_software_fill(hg_canvas_painter(canvas), &fill);
    }
}

void hg_draw_rect(hg_canvas *canvas, hg_rect rect, hg_colour colour)
{
    hg_draw_gradient(canvas, rect, colour, colour, HG_TOP_TO_BOTTOM);
}

/* What is thinner than a pixel is drawn one pixel thick, and fainter. */
static void thicken(float *length, float least, hg_ink *ink)
{
    if (*length < least) {
        *ink = hg_ink_scale(*ink, *length / least);
        *length = least;
    }
}

static void draw_shape(hg_canvas *canvas, hg_rounded_box shape)
{
    float reach = shape.half_size.x + shape.half_size.y + 1;
    if (!(shape.half_size.x > 0 && shape.half_size.y > 0 && shape.ink.a > 0) ||
        !hg_canvas_shows(canvas, shape.centre, (hg_vec2){reach, reach})) {
        return;
    }
    thicken(&shape.half_size.x, 0.5F, &shape.ink);
    thicken(&shape.half_size.y, 0.5F, &shape.ink);
    float deepest = fminf(shape.half_size.x, shape.half_size.y);
    shape.radius = fminf(fmaxf(shape.radius, 0), deepest);
    if (shape.outline > 0) {
        thicken(&shape.outline, 1, &shape.ink);
    }
    if (shape.outline > deepest - 0.5F) { /* no hole is left */
        shape.outline = 0;
    }
    if (canvas->gpu) {
        hg_gpu_shape(canvas->gpu, &shape);
    } else {
        hg_software_shape(hg_canvas_painter(canvas), &shape);
    }
}

/* Its straight edges go on whole pixels, where they are sharp. */
static hg_rounded_box rounded_rect(const hg_canvas *canvas, hg_rect rect, float radius,
                                   hg_colour colour)
{
    SDL_Rect area = hg_canvas_snap(canvas, rect);
    hg_vec2 half = {(float)area.w / 2, (float)area.h / 2};
    return (hg_rounded_box){.centre = {(float)area.x + half.x, (float)area.y + half.y},
                            .axis = {1, 0},
                            .half_size = half,
                            .radius = radius * canvas->view.scale,
                            .ink = hg_ink_of(colour)};
}

void hg_draw_rounded_rect(hg_canvas *canvas, hg_rect rect, float radius, hg_colour colour)
{
    draw_shape(canvas, rounded_rect(canvas, rect, radius, colour));
}

void hg_draw_rounded_outline(hg_canvas *canvas, hg_rect rect, float radius, float thickness,
                             hg_colour colour)
{
    if (thickness > 0) {
        hg_rounded_box shape = rounded_rect(canvas, rect, radius, colour);
        shape.outline = fmaxf(roundf(thickness * canvas->view.scale), 1);
        draw_shape(canvas, shape);
    }
}

static hg_rounded_box disc(const hg_canvas *canvas, hg_vec2 centre, float radius, hg_colour colour)
{
    float pixels = radius * canvas->view.scale;
    return (hg_rounded_box){.centre = hg_view_to_pixels(canvas->view, centre),
                            .axis = {1, 0},
                            .half_size = {pixels, pixels},
                            .radius = pixels,
                            .ink = hg_ink_of(colour)};
}

void hg_draw_disc(hg_canvas *canvas, hg_vec2 centre, float radius, hg_colour colour)
{
    draw_shape(canvas, disc(canvas, centre, radius, colour));
}

void hg_draw_circle(hg_canvas *canvas, hg_vec2 centre, float radius, float thickness,
                    hg_colour colour)
{
    if (thickness > 0) {
        hg_rounded_box shape = disc(canvas, centre, radius, colour);
        shape.outline = thickness * canvas->view.scale;
        draw_shape(canvas, shape);
    }
}

/* A line is a disc drawn out along its axis. */
void hg_draw_line(hg_canvas *canvas, hg_vec2 from, hg_vec2 to, float thickness, hg_colour colour)
{
    hg_vec2 half = hg_vec2_scale(hg_vec2_subtract(to, from), 0.5F);
    float length = hg_vec2_length(half);
    hg_rounded_box shape = disc(canvas, hg_vec2_add(from, half), thickness / 2, colour);
    if (length > 1e-6F) {
        shape.axis = hg_vec2_scale(half, 1 / length);
        shape.half_size.x += length * canvas->view.scale;
    }
    draw_shape(canvas, shape);
}

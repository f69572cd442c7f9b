/* The canvas's plain values: colours, rectangles and views. */
#include <hangar/sdl/canvas.h>

hg_colour hg_rgb(uint32_t hex)
{
    return (hg_colour){(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex, 255};
}

hg_colour hg_colour_fade(hg_colour colour, float opacity)
{
    colour.a = (uint8_t)lrintf((float)colour.a * fminf(fmaxf(opacity, 0), 1));
    return colour;
}

bool hg_rect_contains(hg_rect rect, hg_vec2 point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

hg_view hg_view_fit(float width, float height, hg_rect area)
{
    float scale = fminf(area.width / width, area.height / height);
    return (hg_view){{roundf(area.x + (area.width - width * scale) / 2),
                      roundf(area.y + (area.height - height * scale) / 2)},
                     scale};
}

hg_vec2 hg_view_to_pixels(hg_view view, hg_vec2 units)
{
    return hg_vec2_add(view.offset, hg_vec2_scale(units, view.scale));
}

hg_vec2 hg_view_to_units(hg_view view, hg_vec2 pixels)
{
    return hg_vec2_scale(hg_vec2_subtract(pixels, view.offset), 1 / view.scale);
}

#include "rects.h"

hg_vec2 rect_middle(hg_rect area)
{
    return (hg_vec2){area.x + area.width / 2, area.y + area.height / 2};
}

hg_rect rect_inset(hg_rect area, float by)
{
    return (hg_rect){area.x + by, area.y + by, area.width - 2 * by, area.height - 2 * by};
}

hg_rect rect_around(hg_vec2 centre, float reach)
{
    return rect_inset((hg_rect){centre.x, centre.y, 0, 0}, -reach);
}

hg_rect rect_of_canvas(const hg_canvas *canvas, hg_view placing)
{
    hg_rect pixels = hg_canvas_bounds(canvas);
    hg_vec2 corner = hg_view_to_units(placing, (hg_vec2){0, 0});
    return (hg_rect){corner.x, corner.y, pixels.width / placing.scale,
                     pixels.height / placing.scale};
}

hg_rect cut_top(hg_rect *area, float height)
{
    area->y += height;
    area->height -= height;
    return (hg_rect){area->x, area->y - height, area->width, height};
}

hg_rect cut_bottom(hg_rect *area, float height)
{
    area->height -= height;
    return (hg_rect){area->x, area->y + area->height, area->width, height};
}

hg_rect cut_left(hg_rect *area, float width)
{
    area->x += width;
    area->width -= width;
    return (hg_rect){area->x - width, area->y, width, area->height};
}

hg_rect cut_right(hg_rect *area, float width)
{
    area->width -= width;
    return (hg_rect){area->x + area->width, area->y, width, area->height};
}

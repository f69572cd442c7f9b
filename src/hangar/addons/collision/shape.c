/* Every test is made from the second shape's point of view, in which the first is a point that goes
 * from `start` along `way`, and the second has the size of both. */
#include <hangar/shape.h>

#include <stdbool.h>

#define NEVER (-1.0f)

static float cross(hg_vec2 a, hg_vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

static bool is_zero(hg_vec2 vector)
{
    return vector.x == 0 && vector.y == 0;
}

static float earlier(float a, float b)
{
    return a >= 0 && (b < 0 || a < b) ? a : b;
}

/* The circle is at the origin. Recorded games depend on every rounding here. */
static inline float time_to_circle(hg_vec2 start, hg_vec2 way, float reach)
{
    float gap = hg_vec2_dot(start, start) - reach * reach;
    if (gap <= 0) {
        return 0;
    }
    float closing = -hg_vec2_dot(start, way);
    float length = hg_vec2_dot(way, way);
    float discriminant = closing * closing - length * gap;
    if (discriminant < 0 || closing <= 0) { /* the likelier first */
        return NEVER;
    }
    float time = gap / (closing + sqrtf(discriminant));
    return time <= 1 ? time : NEVER;
}

/* The straight part of a capsule that runs from the origin along `span`. */
static float time_to_side(hg_vec2 start, hg_vec2 way, hg_vec2 span, float reach)
{
    float length = hg_vec2_length(span);
    float aside = cross(span, start); /* this and the next two are scaled by the length */
    float gap = fabsf(aside) - reach * length;
    float closing = aside < 0 ? cross(span, way) : -cross(span, way);
    if (length == 0 || (gap > 0 && gap > closing)) {
        return NEVER;
    }
    float time = gap > 0 ? gap / closing : 0;
    float along = hg_vec2_dot(span, hg_vec2_add(start, hg_vec2_scale(way, time)));
    return along >= 0 && along <= hg_vec2_dot(span, span) ? time : NEVER;
}

static float time_to_capsule(hg_vec2 start, hg_vec2 way, hg_vec2 span, float reach)
{
    float ends = earlier(time_to_circle(start, way, reach),
                         time_to_circle(hg_vec2_subtract(start, span), way, reach));
    return earlier(ends, time_to_side(start, way, span, reach));
}

/* Whether the middle lines of two capsules cross, as in an X. */
static bool lines_cross(hg_vec2 start, hg_vec2 own_span, hg_vec2 span)
{
    float area = cross(span, own_span);
    if (area == 0) {
        return false;
    }
    float own_share = cross(start, span) / area;
    float share = cross(start, own_span) / area;
    return own_share > 0 && own_share < 1 && share > 0 && share < 1;
}

/* Unless they begin crossed, two capsules first meet where an end of one meets the other. */
static float time_between_capsules(hg_vec2 start, hg_vec2 way, hg_vec2 own_span, hg_vec2 span,
                                   float reach)
{
    hg_vec2 other = hg_vec2_scale(start, -1);
    hg_vec2 back = hg_vec2_scale(way, -1);
    if (is_zero(own_span)) {
        return time_to_capsule(start, way, span, reach);
    }
    if (is_zero(span)) {
        return time_to_capsule(other, back, own_span, reach);
    }
    if (lines_cross(start, own_span, span)) {
        return 0;
    }
    return earlier(earlier(time_to_capsule(start, way, span, reach),
                           time_to_capsule(hg_vec2_add(start, own_span), way, span, reach)),
                   earlier(time_to_side(other, back, own_span, reach),
                           time_to_side(hg_vec2_add(other, span), back, own_span, reach)));
}

float hg_shape_touch_time(const hg_shape *a, const hg_shape *b)
{
    hg_vec2 start = hg_vec2_subtract(a->from, b->from);
    hg_vec2 way = hg_vec2_subtract(hg_vec2_subtract(a->to, b->to), start);
    float reach = a->radius + b->radius;
    return is_zero(a->span) && is_zero(b->span)
               ? time_to_circle(start, way, reach)
               : time_between_capsules(start, way, a->span, b->span, reach);
}

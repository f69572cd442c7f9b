/* Plane geometry that gives the same bits on every compiler and machine, which the C library's
 * trigonometry does not. Build with -ffp-contract=off and without fast-math to keep it so.
 *
 * Angles are in degrees. With y pointing down the screen, 0 is up and 90 is right.
 *
 *     hg_vec2 velocity = hg_vec2_scale(hg_heading(30), speed);
 *     float aim = hg_vec2_angle(hg_vec2_subtract(target, position));
 */
#ifndef HANGAR_VECTOR_H
#define HANGAR_VECTOR_H

#include <math.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct hg_vec2 {
    float x, y;
} hg_vec2;

/* The unit vector at that angle: (sine, -cosine). Exact at multiples of 90. */
hg_vec2 hg_heading(float degrees);

/* The angle of a vector, from -180 to 180; 0 for the zero vector. */
float hg_vec2_angle(hg_vec2 vector);

/* The same direction, from -180 to 180; 0 for an angle too large to have one. */
float hg_angle_wrap(float degrees);

static inline hg_vec2 hg_vec2_add(hg_vec2 a, hg_vec2 b)
{
    hg_vec2 sum = {a.x + b.x, a.y + b.y};
    return sum;
}

static inline hg_vec2 hg_vec2_subtract(hg_vec2 a, hg_vec2 b)
{
    hg_vec2 difference = {a.x - b.x, a.y - b.y};
    return difference;
}

static inline hg_vec2 hg_vec2_scale(hg_vec2 vector, float factor)
{
    hg_vec2 scaled = {vector.x * factor, vector.y * factor};
    return scaled;
}

static inline float hg_vec2_dot(hg_vec2 a, hg_vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline float hg_vec2_length(hg_vec2 vector)
{
    return sqrtf(hg_vec2_dot(vector, vector));
}

/* Turns a vector clockwise by the angle whose hg_heading is given. */
static inline hg_vec2 hg_vec2_turn(hg_vec2 vector, hg_vec2 heading)
{
    hg_vec2 turned = {-heading.y * vector.x - heading.x * vector.y,
                      heading.x * vector.x - heading.y * vector.y};
    return turned;
}

#ifdef __cplusplus
}
#endif

#endif

/* Circles and capsules that move, and when two of them touch. The arithmetic gives the same bits on
 * every machine, as that of <hangar/vector.h> does.
 *
 *     hg_shape bolt = {.from = {0, 50}, .to = {100, 50}, .radius = 5};
 *     hg_shape rock = hg_circle((hg_vec2){50, 50}, 5);
 *     float time = hg_shape_touch_time(&bolt, &rock); // 0.4
 */
#ifndef HANGAR_SHAPE_H
#define HANGAR_SHAPE_H

#include <hangar/vector.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A circle or a capsule, and the straight way that it goes in one tick, without turning. */
typedef struct hg_shape {
    hg_vec2 from, to; /* its centre as the tick begins and ends; for a capsule, one end's centre */
    float radius;     /* not negative */
    hg_vec2 span;     /* from there to the centre of a capsule's other end; zero for a circle */
} hg_shape;

/* These two stand still. */
static inline hg_shape hg_circle(hg_vec2 centre, float radius)
{
    hg_shape still = {centre, centre, radius, {0, 0}};
    return still;
}

static inline hg_shape hg_capsule(hg_vec2 start, hg_vec2 end, float radius)
{
    hg_shape still = {start, start, radius, hg_vec2_subtract(end, start)};
    return still;
}

/* When in the tick they first touch, from 0 to 1; negative if they do not. Shapes whose ways cross
 * touch only if they are there at the same time. */
float hg_shape_touch_time(const hg_shape *a, const hg_shape *b);

#ifdef __cplusplus
}
#endif

#endif

/* Arithmetic on the rules' places, angles and times. */
#ifndef STARWAKE_RULES_SCENE_UNITS_H
#define STARWAKE_RULES_SCENE_UNITS_H

#include "input.h"

#include "starwake/tables/entity_row.h"

#define TICK_SECONDS (1.0f / TICKS_A_SECOND)

static inline bool is_on_field(hg_vec2 position, float margin)
{
    return position.x >= -margin && position.x <= FIELD_WIDTH + margin && position.y >= -margin &&
           position.y <= FIELD_HEIGHT + margin;
}

static inline float clamp(float value, float low, float high)
{
    return value < low ? low : value > high ? high : value;
}

static inline int at_most(int value, int limit)
{
    return value < limit ? value : limit;
}

/* The direction from one place to another. */
static inline float bearing(hg_vec2 from, hg_vec2 to)
{
    return hg_vec2_angle(hg_vec2_subtract(to, from));
}

/* How far to turn in this tick, the short way round and no faster than `rate`. */
static inline float turn_towards(float now, float wanted, float rate)
{
    return clamp(hg_angle_wrap(wanted - now), -rate * TICK_SECONDS, rate * TICK_SECONDS);
}

/* To the nearest tick. */
static inline uint32_t ticks_of(float seconds)
{
    return (uint32_t)(clamp(seconds, 0, 1e6f) * TICKS_A_SECOND + 0.5f);
}

/* Repeating waits are counted in thousandths of a tick, so that a rate which is not a whole number
 * of ticks still comes out right over time. */
enum {
    FINE_TICK = 1000
};

static inline int64_t fine_ticks_of(float seconds)
{
    return (int64_t)((double)clamp(seconds, 0, 1e6f) * (TICKS_A_SECOND * FINE_TICK) + 0.5);
}

#endif

/* A scene is one stage's world, and what its entities share. It is the world's user pointer.
 *
 *     the mode (invisible; the scene's root)
 *       the stage's script, or Survival's spawner
 *         formations
 *     the aircraft
 *       thruster, weapons, armour, modules
 *     foes
 *       parts, and the tracks of their patterns
 *     asteroids, bullets, pickups
 */
#ifndef STARWAKE_RULES_SCENE_H
#define STARWAKE_RULES_SCENE_H

#include "collision.h"
#include "components.h"
#include "messages.h"
#include "run.h"

#include <hangar/random.h>
#include <hangar/system.h>
#include <hangar/tree.h>

#define TICK_SECONDS (1.0f / TICKS_A_SECOND)
#define NOBODY ((hg_entity){0, 0})

enum {
    MAX_CARRIED_MODULES = 16
};

/* With the run's status, all that passes from one stage to the next. */
typedef struct carry {
    hg_random random;
    int hp; /* 0 for a whole hull */
    const module_row *modules[MAX_CARRIED_MODULES];
    size_t module_count;
} carry;

typedef struct scene {
    hg_world *world;
    hg_allocator allocator;
    bool is_sandbox;
    const hg_tables *tables;
    const mode_row *mode;
    const difficulty_row *difficulty;
    run_status *status;
    carry *carry;
    hg_random *random; /* the carry's */
    player_input input;

    hg_type *types;   /* by row number */
    bool *has_warned; /* by row number */
    hg_entity root;
    bool is_over; /* the mode has no more to do here */

    bool has_launched;
    uint32_t ticks_without_ship;
    hg_vec2 last_ship_position;
    int pattern_steps_left; /* in this tick */
    collision collision;
} scene;

/* Makes the world. `all` has everything above `input` filled in but the world. False when out of
 * memory, and then too it must be closed. */
bool scene_open(scene *all, hg_loader loader);
void scene_close(scene *all);

static inline scene *scene_of(const hg_world *world)
{
    return hg_world_user(world);
}

/* Groups are added in their table's order, and numbered from 1. */
static inline hg_group group_of(const entity_row *row)
{
    return row->group->row.index + 1;
}

/* Shows the entity that a row describes. */
static inline hg_entity scene_show(const scene *all, const entity_row *row,
                                   const hg_show_desc *desc)
{
    return hg_show(all->world, all->types[row->row.number], desc);
}

/* Tells the view. A NULL effect is nothing. */
void scene_effect(const scene *all, const effect_row *effect, hg_entity source, hg_vec2 position,
                  float direction);
void scene_notice(const scene *all, notice what, hg_vec2 position);

/* Tells the modder, once for each row. */
void scene_warn(scene *all, const hg_row *row, const char *format, ...) HG_PRINTF(3);

/* Whether the entity is loading or shown. */
static inline bool is_alive(const hg_world *world, hg_entity entity)
{
    return (hg_entity_state(world, entity) & (HG_STATE_LOADING | HG_STATE_SHOWN)) != 0;
}

static inline hg_vec2 position_of(const hg_world *world, hg_entity entity)
{
    const hg_vec2 *position = hg_get(world, entity, HG_POSITION);
    return position ? *position : (hg_vec2){0, 0};
}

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

static inline int64_t fine_now(const hg_world *world)
{
    return (int64_t)hg_world_tick(world) * FINE_TICK;
}

#endif

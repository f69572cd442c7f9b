/* A scene is one stage's world, and what its entities share. It is the world's user pointer.
 *
 *     the mode (invisible; the scene's root)
 *       the stage's script, or Survival's spawner
 *         formations
 *     each player's aircraft
 *       thruster, weapons, armour, modules
 *     foes
 *       parts, and the tracks of their patterns and reactions
 *     asteroids, bullets, pickups
 */
#ifndef STARWAKE_RULES_SCENE_SCENE_H
#define STARWAKE_RULES_SCENE_SCENE_H

#include "components.h"
#include "messages.h"
#include "status.h"
#include "units.h"

#include <hangar/grid.h>
#include <hangar/random.h>
#include <hangar/system.h>
#include <hangar/tree.h>

#define NOBODY ((hg_entity){0, 0})

/* For a filter's `states`, which by default leave out what is still loading. */
#define ALIVE_STATES (HG_STATE_LOADING | HG_STATE_SHOWN)

typedef struct scene {
    hg_world *world;
    hg_allocator allocator;
    const hg_tables *tables;
    const mode_row *mode;
    const difficulty_row *difficulty;

    /* These outlast the scene. */
    run_status *status;
    stage_status *stage;           /* the status's */
    player *players, *players_end; /* the same */
    hg_random *random;

    struct row_use *rows; /* by row number */
    hg_grid *grid;        /* what can be hit: see physics/collision.h */
    hg_entity root;
    bool is_over;           /* the mode has no more to do here */
    int pattern_steps_left; /* in this tick */

    /* ../script sets these up. */
    struct reaction_queue *reactions;
    hg_type reaction_type; /* of their tracks; zero if the tables have no reaction */
    bool finds_grazes;     /* they score, or something reacts to them */
    double (*work_out)(const struct scene *all, const char *formula, hg_entity self);
} scene;

/* What a scene has made of a row. */
typedef struct row_use {
    const struct entity_kind *kind; /* NULL unless it describes an entity */
    hg_type type;
    size_t shown;
    size_t loading; /* or fewer, since nothing tells of a load that is cancelled */
    bool has_warned;
} row_use;

static inline scene *scene_of(const hg_world *world)
{
    return hg_world_user(world);
}

static inline bool scene_has(const scene *all, correction which)
{
    return all->status->options.rules_level >= (int)which;
}

/* Groups are added in their table's order, and numbered from 1. */
static inline hg_group group_of(const entity_row *row)
{
    return row->group->row.index + 1;
}

/* How many entities the row's group has, loading or shown. */
static inline size_t population_of(const scene *all, const entity_row *row)
{
    hg_group_stats stats = hg_group_get_stats(all->world, group_of(row));
    return stats.loading + stats.shown;
}

/* Shows the entity that a row describes. */
static inline hg_entity scene_show(const scene *all, const entity_row *row,
                                   const hg_show_desc *desc)
{
    return hg_show(all->world, all->rows[row->row.number].type, desc);
}

/* The same for one that has no more to start from than a place. */
static inline hg_entity scene_show_at(const scene *all, const entity_row *row, hg_vec2 position)
{
    return scene_show(all, row, &(hg_show_desc){.values = HG_VALUES({HG_POSITION, &position})});
}

/* As status_player_of, but to change. */
player *scene_player_of(const scene *all, hg_entity ship);

/* The player to aim at from that place: the nearest, of those who have a ship if any has. */
player *scene_nearest_player(const scene *all, hg_vec2 from);

/* What a count, such as of bombs, comes to when a pickup adds to it. */
int scene_add_up_to(const scene *all, int count, int gain, int cap);

void scene_enter_phase(const scene *all, run_phase phase);

/* Tells the view. A NULL effect is nothing. */
void scene_effect(const scene *all, const effect_row *effect, hg_entity source, hg_vec2 position,
                  float direction);
void scene_notice(const scene *all, notice what, hg_vec2 position);
void scene_notice_for(const scene *all, const player *who, notice what, hg_vec2 position);

/* Tells the modder, once for each row. */
void scene_warn(const scene *all, const hg_row *row, const char *format, ...) HG_PRINTF(3);

/* Whether the entity is loading or shown. */
static inline bool is_alive(const hg_world *world, hg_entity entity)
{
    return (hg_entity_state(world, entity) & ALIVE_STATES) != 0;
}

static inline hg_vec2 position_of(const hg_world *world, hg_entity entity)
{
    const hg_vec2 *position = hg_get(world, entity, HG_POSITION);
    return position ? *position : (hg_vec2){0, 0};
}

/* In seconds, for what is on the field. */
static inline float age_of(const hg_world *world, hg_entity entity)
{
    return (float)((const history *)hg_get(world, entity, C_HISTORY))->age * TICK_SECONDS;
}

static inline int64_t fine_now(const hg_world *world)
{
    return (int64_t)hg_world_tick(world) * FINE_TICK;
}

#endif

/* A player is a value: all that one person has in a run, from stage to stage. Times are in ticks.
 */
#ifndef STARWAKE_RULES_SCENE_PLAYER_H
#define STARWAKE_RULES_SCENE_PLAYER_H

#include "input.h"

#include "starwake/tables/tables.h"

#include <hangar/entity.h>

enum {
    MAX_PLAYERS = 2,
    MAX_CARRIED_MODULES = 16,
    MAX_SCORE_SOURCES = 32
};

/* What one stage came to. The bonuses are set, and added to the score, when it is cleared. */
typedef struct stage_tally {
    int kills, formations, secrets, grazes, wounds, best_chain;
    int64_t clear_bonus, destruction_bonus, hull_bonus, no_hit_bonus, secret_bonus;
} stage_tally;

typedef struct score_source {
    const char *name; /* NULL past the last */
    int64_t points;
} score_source;

typedef struct player {
    uint8_t number; /* from 1 */
    const aircraft_row *aircraft;
    player_input input; /* in this tick */

    hg_entity ship;   /* zero, or stale, while there is none */
    hg_vec2 position; /* where the ship is, or last was */
    int hp, max_hp;
    bool is_focusing, is_safe;
    bool has_launched; /* in this stage */
    uint32_t ticks_without_ship;
    bool is_out;   /* for good, though the other player may go on */
    hg_vec2 start; /* where its ships appear */

    int lives; /* counting the one in play */
    int bombs, power, continues, continues_used;
    int power_saved, best_power; /* towards the next level; the highest so far */
    uint32_t continue_left;      /* not zero while the offer to continue stands */
    const weapon_row *weapon;    /* the first; NULL if it has none */
    const thruster_row *thruster;

    int64_t score;
    score_source score_by[MAX_SCORE_SOURCES]; /* they add up to it */
    int chain, multiplier;
    uint32_t chain_left;
    stage_tally tally;
    int total_kills, total_grazes, total_wounds, bombs_used, best_chain;

    int carried_hp; /* for the next stage's ship; 0 for a whole hull */
    const module_row *carried_modules[MAX_CARRIED_MODULES];
    size_t carried_module_count;
} player;

/* Gives the player that aircraft, with its own first weapon and thruster. */
void player_choose_aircraft(player *who, const aircraft_row *row);

/* Its ship's speed with those buttons held, in units a second. */
float player_speed(const player *who, unsigned buttons);

/* The input that flies its ship to a place and stops there, for a mouse. */
player_input player_input_towards(const player *who, hg_vec2 place, unsigned buttons);

#endif

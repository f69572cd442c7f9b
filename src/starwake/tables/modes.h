#ifndef STARWAKE_TABLES_MODES_H
#define STARWAKE_TABLES_MODES_H

#include "stages.h"
#include "variables.h"

typedef struct difficulty_row {
    hg_row row;
    const char *name, *description;
    int order;
    float rank;
    float bullet_speed, fire_rate, enemy_hp, damage, score, life_cost;
    bool shows_hit_point;
} difficulty_row;

typedef enum mode_rules {
    RULES_SURVIVAL,
    RULES_CAMPAIGN,
    RULES_STAGE
} mode_rules;

typedef struct scoring_fields {
    int per_second;
    float chain_time;
    int chain_step, most_multiplier;
    bool bomb_ends_chain;
    int graze, cleared_bullet;
    int life_every;
    int destruction_bonus, hull_bonus, no_hit_bonus, secret_bonus;
} scoring_fields;

typedef struct ending_entry {
    const char *id;
    int order;
    const char *when;
    const char *heading, *story, *remark;
    const backdrop_row *backdrop;
    const sprite_row *companion, *follower;
    int followers;
} ending_entry;

typedef struct mode_row {
    entity_row entity;
    const char *name, *description;
    int order;
    mode_rules rules;
    const aircraft_row *ship;
    const difficulty_row *difficulty;
    bool fixed_ship, fixed_difficulty;
    const spawner_row *spawner;
    const stage_row *stage;
    HG_LIST(const stage_row *) stages;
    bool bosses_only;
    int loops;
    const char *loop_when;
    HG_LIST(ending_entry) endings;
    float time_limit;
    const variable_row *rank_variable;

    hg_vec2 start, pattern_position;
    int lives, continues, bombs, power;
    int most_lives, most_bombs, most_power, power_lost;
    HG_LIST(int) power_costs;
    bool core_hits, glancing_rams;
    float hit_safety, spawn_safety;
    float respawn_time, continue_time, tally_time, end_time;
    scoring_fields scoring;

    HG_LIST(gauge_entry) gauges;
    const variable_row *special_variable;
    const backdrop_row *backdrop;
    const music_row *music;
} mode_row;

extern const hg_table modes_table, difficulties_table;

/* The power that it takes to reach that level from the one below, the first time. */
static inline int mode_power_cost(const mode_row *mode, int level)
{
    size_t index = (size_t)level - 2;
    return index < mode->power_costs.count ? mode->power_costs.items[index] : 1;
}

/* A mode's list is its `stages`, or else every stage that is `in_campaign`; with `bosses_only`,
 * those of them that have a boss. This gives the first of them at or after `*place`, which starts
 * at 0, and moves `*place` past it. NULL at the end. */
const stage_row *mode_next_stage(const hg_tables *tables, const mode_row *mode, size_t *place);

/* False if mods have left it no boss to fight. */
bool mode_is_playable(const hg_tables *tables, const mode_row *mode);

/* Its `stage`, or else the first of its list. NULL for `bosses_only` with no boss to fight. */
const stage_row *mode_first_stage(const hg_tables *tables, const mode_row *mode);

/* It plays one stage, of the player's choice. */
static inline bool mode_is_practice(const mode_row *mode)
{
    return mode->rules == RULES_STAGE && !mode->stage;
}

#endif

#ifndef STARWAKE_TABLES_MODES_H
#define STARWAKE_TABLES_MODES_H

#include "stages.h"

typedef struct difficulty_row {
    hg_row row;
    const char *name, *description;
    int order;
    float rank;
    float bullet_speed, fire_rate, enemy_hp, damage, score;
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
    int graze, cleared_bullet;
    int life_every;
    int destruction_bonus, hull_bonus, no_hit_bonus, secret_bonus;
} scoring_fields;

typedef struct mode_row {
    entity_row entity;
    const char *name, *description;
    int order;
    mode_rules rules;
    const aircraft_row *ship;
    const difficulty_row *difficulty;
    bool fixed_difficulty;
    const spawner_row *spawner;
    const stage_row *stage;
    float time_limit;

    hg_vec2 start, pattern_position;
    int lives, continues, bombs, power;
    int most_lives, most_bombs, most_power, power_lost;
    bool core_hits, glancing_rams;
    float hit_safety, spawn_safety;
    float respawn_time, continue_time, tally_time, end_time;
    scoring_fields scoring;

    const backdrop_row *backdrop;
    const music_row *music;
} mode_row;

extern const hg_table modes_table, difficulties_table;

#endif

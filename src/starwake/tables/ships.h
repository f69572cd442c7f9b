/* The player's aircraft, and all that attaches to it or is fired or picked up. */
#ifndef STARWAKE_TABLES_SHIPS_H
#define STARWAKE_TABLES_SHIPS_H

#include "beams.h"

typedef struct pattern_row pattern_row;

enum {
    MAX_PIERCE = 7,
    MAX_POWER = 9
};

typedef struct bullet_row {
    entity_row entity;
    float radius;
    int attack;
    float lifetime;
    float homing, homing_time;
    int pierce;
    float growth, fade_time;
    bool ghost;
    const struct pickup_row *converts;
    const pattern_row *pattern, *burst;
    const effect_row *fire_effect, *hit_effect, *clear_effect;
} bullet_row;

typedef struct weapon_level {
    int count;
    float spread, spacing;
    float attack_scale, interval_scale;
} weapon_level;

typedef struct weapon_row {
    entity_row entity;
    const char *name;
    const char *point;
    const char *when;
    int attack;
    float interval;
    const entity_row *bullet; /* a bullet_row or a beam_row */
    const pattern_row *pattern, *focus_pattern;
    float bullet_speed;
    float direction;
    float focus_spread;
    HG_LIST(weapon_level) levels;
    const effect_row *fire_effect;
} weapon_row;

typedef struct thruster_row {
    entity_row entity;
    const char *point;
    float speed, focus_scale;
} thruster_row;

typedef struct armor_row {
    entity_row entity;
    const char *point;
    int max_hp, defense;
} armor_row;

typedef struct module_row {
    entity_row entity;
    body_fields body;
    HG_LIST(const char *) mounts;
    const weapon_row *weapon;
    float focus_pull;
    float lifetime;
    bool shield, stealable;
} module_row;

typedef struct bomb_fields {
    int attack;
    float safety;
    const pattern_row *pattern;
    const effect_row *effect;
} bomb_fields;

typedef struct aircraft_row {
    entity_row entity;
    const char *name, *description;
    int order;
    bool selectable;
    const thruster_row *thruster;
    HG_LIST(const weapon_row *) weapons;
    HG_LIST(const armor_row *) armors;
    float radius, core_radius, graze_radius, magnet_radius;
    word_list immune_to;
    bomb_fields bomb;
    const effect_row *hit_effect, *death_effect, *graze_effect;
} aircraft_row;

typedef struct pickup_row {
    entity_row entity;
    const char *name;
    float radius, speed, magnet_speed;
    int score, chain;
    const char *source;
    int power, repair, bombs, lives;
    const weapon_row *weapon;
    const module_row *module;
    const thruster_row *thruster;
    const effect_row *effect;
} pickup_row;

/* Whether it gives more than points. */
static inline bool pickup_is_useful(const pickup_row *row)
{
    return row->power || row->repair || row->bombs || row->lives || row->weapon || row->module ||
           row->thruster;
}

extern const hg_table aircraft_table, thrusters_table, armors_table, weapons_table, modules_table,
    bullets_table, pickups_table;

#endif

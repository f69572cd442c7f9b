/* What comes onto the field, and when. */
#ifndef STARWAKE_TABLES_STAGES_H
#define STARWAKE_TABLES_STAGES_H

#include "foes.h"

#define MAX_SCROLL_SPEED 2000

/* What a wave can send. */
#define WAVE_TABLES "enemies ground_targets islands bosses asteroids"

typedef struct spawner_row {
    entity_row entity;
    float interval;
    float calm_time, pace_gain, speed_gain;
} spawner_row;

typedef enum formation_mirror {
    MIRROR_NONE,
    MIRROR_ALTERNATE,
    MIRROR_PAIRS
} formation_mirror;

typedef struct formation_row {
    entity_row entity;
    int count;
    float interval;
    hg_vec2 step;
    HG_LIST(hg_vec2) offsets;
    hg_vec2 scatter;
    formation_mirror mirror;
    int bonus;
} formation_row;

typedef struct branch_entry {
    const char *id;
    int order;
    const char *when;
    const struct stage_row *stage;
} branch_entry;

typedef struct place_entry {
    const char *id;
    float at, fade_time;
    const backdrop_row *backdrop;
} place_entry;

typedef struct stage_row {
    entity_row entity;
    const char *name, *description;
    int order;
    bool in_campaign;
    float length;
    float scroll_speed;
    HG_LIST(wave_entry) waves;
    const char *hold_when;
    HG_LIST(branch_entry) next;
    const foe_row *boss;
    hg_vec2 boss_position;
    float warning_time;
    int clear_bonus;
    const backdrop_row *backdrop;
    HG_LIST(place_entry) places;
    const music_row *music, *boss_music;
} stage_row;

extern const hg_table spawners_table, formations_table, stages_table;

/* Where one of a formation's members starts, before it is scattered or mirrored. */
hg_vec2 formation_place(const formation_row *row, hg_vec2 first, int index);

#endif

/* What the player shoots at. Enemies, ground targets, islands, bosses and parts are five tables of
 * one kind of row, a foe, and differ only in their defaults. */
#ifndef STARWAKE_TABLES_FOES_H
#define STARWAKE_TABLES_FOES_H

#include "paths.h"
#include "reactions.h"

enum {
    MAX_PARTS = 400 /* in one foe's whole tree */
};

#define PART_TABLES "parts ground_targets enemies"

typedef struct asteroid_row {
    entity_row entity;
    body_fields body;
    float speed, spin;
    int weight;
} asteroid_row;

typedef enum foe_facing {
    FACING_FIXED,
    FACING_PATH,
    FACING_PLAYER
} foe_facing;

/* What comes of a boss that outlasts its last phase's clock. */
typedef enum boss_timeout {
    TIMEOUT_EXPLODE,
    TIMEOUT_ESCAPE,
    TIMEOUT_STAY
} boss_timeout;

typedef struct part_entry {
    const char *id;
    const foe_row *part;
    const char *point;
    hg_vec2 at;
    float rotation, spin;
    float swing, swing_period, swing_phase;
    bool mirror;
} part_entry;

typedef struct chain_fields {
    const foe_row *link, *tail;
    int count;
    float spacing;
} chain_fields;

typedef struct gun_entry {
    const char *id;
    const pattern_row *pattern;
} gun_entry;

typedef struct phase_entry {
    const char *id;
    const char *name;
    int order;
    int hp;
    float time_limit, pause;
    int score, bonus;
    const path_row *path;
    const pattern_row *pattern;
    HG_LIST(gun_entry) guns;
    HG_LIST(part_entry) parts;
    bool guarded;
    HG_LIST(const pickup_row *) drops;
    const effect_row *effect;
    const backdrop_row *backdrop;
    HG_LIST(reaction) on;
} phase_entry;

struct foe_row {
    entity_row entity;
    body_fields body;
    const char *name, *title;
    bool solid, armored, secret;
    float margin;
    const path_row *path;
    foe_facing facing;
    float turn_rate, spin;
    const pattern_row *pattern, *death_pattern;
    hg_vec2 muzzle;
    HG_LIST(part_entry) parts;
    chain_fields chain;
    HG_LIST(phase_entry) phases;
    boss_timeout timeout;
    float death_time;
    const effect_row *dying_effect;
    HG_LIST(const pickup_row *) drops;
    float drop_scatter;
    const foe_row *wreck;
    float steals;
    const path_row *escape_path;
};

extern const hg_table asteroids_table, enemies_table, ground_targets_table, islands_table,
    bosses_table, parts_table;

/* The check of all five tables. */
void check_foe(const hg_check *check, const void *row);

/* NULL if the row is of another table. */
static inline const foe_row *as_foe(const hg_row *row)
{
    return row->table->check == check_foe ? (const foe_row *)row : NULL;
}

/* Whether the stage's tally expects the player to destroy it. */
static inline bool foe_counts_in_tally(const foe_row *row)
{
    return row->body.score != 0 && !row->secret;
}

#endif

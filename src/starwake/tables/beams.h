#ifndef STARWAKE_TABLES_BEAMS_H
#define STARWAKE_TABLES_BEAMS_H

#include "entity_row.h"

typedef struct beam_row {
    entity_row entity;
    float length, width;
    int attack;
    float interval;
    float warning_time, lifetime, fade_time;
    float sweep;
    bool pierces;
    const sprite_row *flare;
    const effect_row *warning_effect, *fire_effect, *hit_effect;
} beam_row;

extern const hg_table beams_table;

/* For a reference to what can be fired. A bare id is a bullet's, where both tables have it. */
#define SHOT_TABLES "bullets beams"
#define SHOT_TARGETS .target = SHOT_TABLES, .prefers_first_target = true

/* NULL if the row is NULL, or of another table. */
static inline const beam_row *as_beam(const entity_row *row)
{
    return row && row->row.table == &beams_table ? (const beam_row *)row : NULL;
}

#endif

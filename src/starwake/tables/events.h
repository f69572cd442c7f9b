/* What can happen in a run, and a row's reaction to it. */
#ifndef STARWAKE_TABLES_EVENTS_H
#define STARWAKE_TABLES_EVENTS_H

#include <hangar/fields.h>

/* Grouped by who can have them, which the checks rely on. */
typedef enum game_event {
    ON_SHOWN,
    ON_BECAME,
    ON_HIT,
    ON_DESTROYED,
    ON_LEFT,
    ON_COLLECTED,
    ON_SIGNAL,

    ON_FIRE_PRESSED,
    ON_FIRE_RELEASED,
    ON_SPECIAL_PRESSED,
    ON_SPECIAL_RELEASED,
    ON_BOMB,
    ON_WOUNDED,
    ON_GRAZED,

    ON_PHASE_STARTED,
    ON_PHASE_BEATEN,
    ON_PHASE_EXPIRED,

    ON_STARTED,
    ON_CLEARED,
    ON_STAGE_STARTED,
    ON_STAGE_CLEARED
} game_event;

typedef struct reaction {
    const char *id;
    game_event event;
    const char *of, *by; /* names for row_is, or "" */
    const char *signal, *when;
    HG_LIST(struct pattern_step) steps;
} reaction;

/* An aircraft's event, which its weapons and modules hear too. */
static inline bool is_aircraft_event(game_event event)
{
    return event >= ON_FIRE_PRESSED && event <= ON_GRAZED;
}

#endif

/* The seam between the rules and the tables' logic, which ../script runs. The folders below that
 * one say here what has happened, and ask here whether a formula holds. */
#ifndef STARWAKE_RULES_SCENE_OCCASION_H
#define STARWAKE_RULES_SCENE_OCCASION_H

#include "scene.h"

/* The data of EVENT_OCCASION, whose entity is the subject. */
typedef struct occasion {
    game_event event;
    hg_entity other;
    int damage;
    uint8_t player;        /* the one concerned; zero for the subject's own, if it has one */
    const entity_row *row; /* for a subject that is no entity: a pickup that a step gives */
    const char *signal;
} occasion;

/* Its reactions run at the end of the tick, so raising one changes nothing under the caller. */
static inline void scene_raise(const scene *all, hg_entity subject, occasion what)
{
    hg_emit(all->world, EVENT_OCCASION, subject, HG_DATA(what));
}

/* `self` may be nobody. */
static inline bool scene_holds(const scene *all, const char *formula, hg_entity self)
{
    bool is_digit = formula[0] >= '0' && formula[0] <= '9' && !formula[1]; /* as by default */
    return is_digit ? formula[0] != '0' : all->work_out(all, formula, self) > 0;
}

#endif

/* Steps that run when something happens. Entity rows, phases, stages and modes have them. */
#ifndef STARWAKE_TABLES_REACTIONS_H
#define STARWAKE_TABLES_REACTIONS_H

#include "patterns.h"

const char *game_event_name(game_event event);

/* The check of any row that has `on`; and that of a phase's reactions. */
void check_entity(const hg_check *check, const void *row);
void check_reactions(const hg_check *check, const entity_row *host, const reaction *entries,
                     size_t count);

/* Any callback may be NULL. */
typedef struct logic_visitor {
    void (*pattern)(const pattern_row *pattern, void *user);
    void (*reaction)(const entity_row *host, const reaction *entry, void *user);
    void (*step)(const pattern_step *step, void *user);
    void *user;
} logic_visitor;

/* Shows it every pattern and reaction in the tables, and every step of those. */
void visit_logic(const hg_tables *tables, const logic_visitor *visitor);

#endif

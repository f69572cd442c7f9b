/* Meddling with a run by hand, for the Lab. The run must have been made with `is_sandbox`, and on
 * an empty field. It has one aircraft at most, and never ends. */
#ifndef STARWAKE_RULES_RUN_SANDBOX_H
#define STARWAKE_RULES_RUN_SANDBOX_H

#include "run.h"

/* Each table of entities but the modes, of which a world has just one. NULL after the last. */
const hg_table *sandbox_table(size_t index);

/* Plays a tick, whether or not loads are outstanding. */
void sandbox_tick(run *game, bool is_firing);

/* Shows one of that row, as the game would, near `place` if it has a place of its own. Returns it,
 * or nobody if it cannot be shown now. */
hg_entity sandbox_show(run *game, const entity_row *row, hg_vec2 place);

/* False if it is the mode, or neither shown nor loading. */
bool sandbox_hide(run *game, hg_entity entity);

/* All but the mode, and the aircraft with its parts. */
void sandbox_hide_all(run *game);

/* The aircraft, shown or loading; or nobody. */
hg_entity sandbox_ship(const run *game);

/* Whether it is a weapon, a thruster or armour: what may be taken off a ship and put on one. */
bool sandbox_is_fitting(const run *game, hg_entity entity);

/* Attaches a fitting to the aircraft's point that is nearest to it. False if either is missing. */
bool sandbox_attach(run *game, hg_entity fitting);

/* Puts it there. A fitting comes off its parent; any other child takes its root along. */
void sandbox_move(run *game, hg_entity entity, hg_vec2 place);

#endif

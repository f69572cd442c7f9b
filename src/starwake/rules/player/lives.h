/* A player's lives: gaining a ship, losing it, continuing. */
#ifndef STARWAKE_RULES_PLAYER_LIVES_H
#define STARWAKE_RULES_PLAYER_LIVES_H

#include "starwake/rules/scene/scene.h"

/* Subscribes to the events by which players learn of their ships' coming and going. */
bool lives_watch(scene *all);

/* Once a tick. Returns false when the player is out of the game for good. */
bool lives_update(const scene *all, player *who);

/* Copies the state of the player's ship into the player. */
void lives_report(const scene *all, player *who);

/* Notes the ship's hull and modules for the next stage. */
void lives_pack_up(const scene *all, player *who);

/* Whether it has no life left while the other player goes on: a new stage gives it no ship. */
bool lives_is_grounded(const run_status *status, const player *who);

#endif

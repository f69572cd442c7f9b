/* The player's lives: bringing an aircraft in, losing it, continuing. */
#ifndef STARWAKE_RULES_PLAYER_H
#define STARWAKE_RULES_PLAYER_H

#include "scene.h"

/* Subscribes to the events by which the mode learns of the aircraft's coming and going. */
bool player_watch(scene *all);

/* Shows an aircraft, with whatever was carried from the last stage. */
void player_launch(scene *all);

/* Once a tick. Returns false when the player is out of the game for good. */
bool player_update(scene *all);

/* Copies the aircraft's state into the run's status. */
void player_report(scene *all);

/* Notes the aircraft's hull and modules for the next stage. */
void player_pack_up(const scene *all);

void player_add_lives(scene *all, int lives);

#endif

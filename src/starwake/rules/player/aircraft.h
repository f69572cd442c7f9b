/* A player's aircraft. */
#ifndef STARWAKE_RULES_PLAYER_AIRCRAFT_H
#define STARWAKE_RULES_PLAYER_AIRCRAFT_H

#include "starwake/rules/scene/scene.h"

typedef struct aircraft {
    player *player;
    hg_entity first_weapon, thruster;
    uint64_t bomb_ready_at; /* the world's tick */
    uint8_t buttons;        /* those held in the last tick */
} aircraft;

/* Shows the player's aircraft at the start. */
hg_entity aircraft_launch(const scene *all, player *who);

/* The radius of what can be hit. */
float aircraft_hit_radius(const aircraft_row *row, const mode_row *mode);

/* These work on the player's ship. */
void aircraft_swap_weapon(const scene *all, player *who, const weapon_row *row);
void aircraft_swap_thruster(const scene *all, player *who, const thruster_row *row);
void aircraft_repair(const scene *all, const player *who, int hp);
void aircraft_keep_safe(const scene *all, const player *who, float seconds);

#endif

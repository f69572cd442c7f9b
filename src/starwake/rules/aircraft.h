/* The player's aircraft. */
#ifndef STARWAKE_RULES_AIRCRAFT_H
#define STARWAKE_RULES_AIRCRAFT_H

#include "entity_types.h"

typedef struct aircraft {
    hg_entity first_weapon;
    uint64_t bomb_ready_at; /* the world's tick */
    bool was_bombing;       /* the button must come up between bombs */
} aircraft;

void plan_aircraft(blueprint *plan, const void *row);

/* Its speed, in units a second. */
float aircraft_speed(const aircraft_row *row, unsigned buttons);

/* The radius of what can be hit. */
float aircraft_hit_radius(const aircraft_row *row, const mode_row *mode);

/* These work on the aircraft in play. */
void aircraft_swap_weapon(scene *all, const weapon_row *weapon);
void aircraft_repair(const scene *all, int hp);
void aircraft_keep_safe(const scene *all, float seconds);
void aircraft_graze(scene *all, hg_entity passing);

#endif

/* Turns the rules' entities into sprites. */
#ifndef STARWAKE_VIEW_FIELD_FIELD_H
#define STARWAKE_VIEW_FIELD_FIELD_H

#include "frame.h"

/* Where an entity is at the frame's moment; zero for one that is not on the field. */
hg_vec2 field_position(const frame *now, hg_entity entity);

/* These add to the frame's sprites. */
void field_gather_entities(const frame *now);
void field_gather_hitbox(const frame *now);

/* Only the player's ship and all that is attached to it, as a portrait. It clears the sprites. */
void field_draw_ship(const frame *now, hg_vec2 centre, float scale);

#endif

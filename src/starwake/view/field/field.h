/* Draws the rules' entities, with the view's own among them. */
#ifndef STARWAKE_VIEW_FIELD_FIELD_H
#define STARWAKE_VIEW_FIELD_FIELD_H

#include "starwake/view/view_private.h"

/* Where an entity is at the frame's moment; zero for one that is not on the field. */
hg_vec2 field_position(const frame *now, hg_entity entity);

/* All but the enemy's bullets; and then those, over whatever has been drawn in between. */
void field_draw_below_bullets(const frame *now);
void field_draw_bullets(const frame *now);

/* Only the player's ship and all that is attached to it, as a portrait. */
void field_draw_ship(const frame *now, hg_vec2 centre, float scale);

#endif

/* Turns the rules' entities into sprites. */
#ifndef STARWAKE_VIEW_FIELD_FIELD_H
#define STARWAKE_VIEW_FIELD_FIELD_H

#include "draw_list.h"
#include "frame.h"

/* Where an entity is at the frame's moment; zero for one that is not on the field. */
hg_vec2 field_position(const frame *now, hg_entity entity);

void field_gather_entities(const frame *now, draw_list *list);
void field_gather_hitbox(const frame *now, draw_list *list);

/* Only the player's ship and all that is attached to it, as a portrait. It clears `list` first. */
void field_draw_ship(const frame *now, draw_list *list, hg_vec2 centre, float scale);

#endif

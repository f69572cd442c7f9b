/* A foe's tree: showing its parts, and moving them on their joints. */
#ifndef STARWAKE_RULES_FOES_PARTS_H
#define STARWAKE_RULES_FOES_PARTS_H

#include "foe_state.h"

void parts_show(const scene *all, hg_entity parent, const part_entry *parts, size_t count);
void parts_show_chain(const scene *all, hg_entity head, const chain_fields *chain);

/* Puts a wreck, if not NULL, where a foe is: on the same parent, or on the ground. */
void parts_leave_wreck(const scene *all, hg_entity entity, const foe_row *wreck);

/* One tick for a part on a joint, which its own row turns by `turn`. */
void parts_turn(const hg_world *world, hg_entity part, foe *own, hg_transform *local, float turn);

/* One tick for a link of a chain. */
void parts_trail(const hg_world *world, hg_entity link, foe *own, hg_transform *local);

#endif

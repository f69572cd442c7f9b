/* What the rest of the world asks of its systems. Adding, enabling or removing one is only a wish
 * at first, since a loop may be walking them; settling grants it. */
#ifndef HANGAR_ENTITY_SYSTEMS_H
#define HANGAR_ENTITY_SYSTEMS_H

#include "records.h"

/* Gives every system room for that many pages. False when out of memory. */
bool hg_systems_reserve(hg_world *world, size_t page_count);

/* The system of that name, unless it is about to leave. */
hg_system_record *hg_system_record_find(const hg_world *world, const char *name);

/* Begins a frame or a drawing: what is asked from now on waits for the next. */
void hg_systems_take_wishes(hg_world *world);

/* Step 4 of a frame or, with `drawing`, the same for the draw systems. */
void hg_systems_settle(hg_world *world, bool drawing);

/* Takes an entity out of the systems that it no longer matches. Call it inside an operation. */
void hg_systems_drop(hg_world *world, const hg_slot *slot);

void hg_systems_run(hg_world *world, hg_phase phase, float seconds);

/* Makes every system leave. */
void hg_systems_destroy(hg_world *world);

#endif

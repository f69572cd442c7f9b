#ifndef HANGAR_ENTITY_COMPONENTS_H
#define HANGAR_ENTITY_COMPONENTS_H

#include "records.h"

/* Registers position, rotation, scale and owner. False when out of memory. */
bool hg_components_init(hg_world *world);
void hg_components_destroy(hg_world *world);

/* Runs the hooks that a show or a hide has made due. Call it inside an operation. */
void hg_run_component_hooks(hg_world *world, const hg_slot *slot);

#endif

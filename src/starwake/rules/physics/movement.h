/* The systems that move everything on the field, whatever it is. */
#ifndef STARWAKE_RULES_PHYSICS_MOVEMENT_H
#define STARWAKE_RULES_PHYSICS_MOVEMENT_H

#include <hangar/system.h>

extern const hg_system_desc history_system, movement_system, bounds_system;

#endif

#ifndef HANGAR_ENTITY_ENTITY_TYPE_H
#define HANGAR_ENTITY_ENTITY_TYPE_H

#include "records.h"

/* Gives back the assets that the world kept, and frees the types. */
void hg_types_destroy(hg_world *world);

#endif

#ifndef HANGAR_ENTITY_QUERIES_H
#define HANGAR_ENTITY_QUERIES_H

#include "records.h"

/* Adds a zero-ended list of at most HG_FILTER_MOST kinds to a mask. False if one is unknown. */
bool hg_mask_from_list(const hg_world *world, const hg_component *kinds, hg_mask *mask);

/* Pushes an entity onto world->snapshots. False when out of memory. */
bool hg_snapshot_push(hg_world *world, const hg_slot *slot);

#endif

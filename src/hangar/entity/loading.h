/* Shows that wait for an asset. */
#ifndef HANGAR_ENTITY_LOADING_H
#define HANGAR_ENTITY_LOADING_H

#include "storage.h"

/* Makes room for a request from this free slot, and copies its data. */
hg_result hg_loading_prepare(hg_world *world, hg_slot *slot, hg_data data);

/* Makes the prepared slot a loading entity. */
void hg_loading_begin(hg_world *world, hg_slot *slot, int priority);

/* Makes a loading entity stale. The slot is not yet vacant. */
void hg_loading_cancel(hg_world *world, hg_slot *slot);

/* Step 3 of a frame, for the first `count` requests. */
void hg_loading_complete(hg_world *world, size_t count);

/* Ends one hold on the type's asset, and gives the asset back if that was the last. */
void hg_asset_let_go(hg_world *world, hg_type_record *type);

#endif

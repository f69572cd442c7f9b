/* Shows that wait for an asset. A loading entity has a handle, components and a place in the tree,
 * in an instance that is still blank: it is in no pool, and has had no on_init. */
#ifndef HANGAR_ENTITY_LOADING_H
#define HANGAR_ENTITY_LOADING_H

#include "world.h"

/* Makes room for a request, and copies its data. Then hg_loading_begin cannot fail. */
hg_result hg_loading_reserve(hg_world *world, const hg_instance *blank, hg_data data);
void hg_loading_begin(hg_world *world, hg_instance *blank, int priority);

/* Makes a loading entity's handle stale. */
void hg_loading_cancel(hg_world *world, hg_instance *blank);

/* NULL if the request has been completed or cancelled. */
hg_instance *hg_request_instance(const hg_world *world, size_t request);

/* Step 3 of a frame, for the first `count` requests. */
void hg_loading_complete(hg_world *world, size_t count);

/* Ends one hold on the type's asset, and gives the asset back if that was the last. */
void hg_asset_let_go(hg_world *world, hg_type_record *type);

#endif

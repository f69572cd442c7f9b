/* Stands between a run that takes snapshots and its loader, which cannot be put back in time. The
 * worlds get tickets of this module's own, and each file keeps its one real ticket for as long as
 * the run, or any snapshot of it, has a claim. */
#ifndef STARWAKE_RULES_RUN_ASSET_CLAIMS_H
#define STARWAKE_RULES_RUN_ASSET_CLAIMS_H

#include <hangar/loader.h>

#include <stdbool.h>
#include <stddef.h>

/* Start it with only `source`. It must stay where it is. */
typedef struct asset_claims {
    hg_loader source;
    struct claimed_file *files;
    size_t count, capacity;
} asset_claims;

/* How many tickets the run had for each file. */
typedef struct saved_claims {
    size_t *tickets;
    size_t count;
} saved_claims;

hg_loader asset_claims_loader(asset_claims *claims);

/* False when out of memory. Drop what it saved either way. */
bool asset_claims_save(asset_claims *claims, saved_claims *saved);
void asset_claims_restore(asset_claims *claims, const saved_claims *saved);
void asset_claims_drop(asset_claims *claims, saved_claims *saved);

/* Once nothing has a claim. */
void asset_claims_free(asset_claims *claims);

#endif

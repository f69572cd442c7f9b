/* A world's systems. Adding, enabling or removing one is only a request at first, since a loop may
 * be walking them; it takes effect when the systems are next settled. */
#ifndef HANGAR_ECS_SYSTEMS_H
#define HANGAR_ECS_SYSTEMS_H

#include "queries.h"

#include "hangar/entity/world.h"

typedef enum hg_system_mode {
    HG_SYSTEM_NEW,
    HG_SYSTEM_ENABLED,
    HG_SYSTEM_DISABLED,
    HG_SYSTEM_REMOVED
} hg_system_mode;

typedef struct hg_system_record {
    hg_system_desc desc;
    struct hg_system_record *next; /* in running order */
    hg_needs needs;
    hg_row_set members;
    uint64_t settled_at; /* hg_storage.clock */
    bool has_joined, enabled;
    hg_system_mode requested; /* the latest request */
    hg_system_mode due;       /* what that was when this frame began */
} hg_system_record;

typedef struct hg_systems {
    hg_system_record *first;
    hg_row_set admitted; /* what was shown when this frame began */
} hg_systems;

/* Makes every system leave. */
void hg_systems_destroy(hg_world *world);

#endif

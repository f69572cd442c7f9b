/* Whom a piercing bullet has been through, so that it hits each once. The list takes an allocation,
 * and a gun fires many such bullets a second: this is what a pool is for. It belongs to the
 * instance, which makes it once and lends it to life after life. */
#ifndef STARWAKE_RULES_SHOTS_PIERCING_H
#define STARWAKE_RULES_SHOTS_PIERCING_H

#include "starwake/rules/scene/scene.h"

typedef struct victims {
    hg_entity *entities;
    int count, capacity;
} victims;

/* Such a bullet's on_init, on_recycle and on_release. */
void victims_make(const hg_call *call);
void victims_clear(const hg_call *call);
void victims_free(const hg_call *call);

/* For these two, a bullet that does not pierce has a NULL list. */
bool victims_include(const victims *list, hg_entity entity);

/* False if the list is full, and so the bullet is spent. */
bool victims_add(victims *list, hg_entity entity);

#endif

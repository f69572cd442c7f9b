/* Telling a world's probe where the frame has got to. */
#ifndef HANGAR_ENTITY_PROBE_H
#define HANGAR_ENTITY_PROBE_H

#include "hints.h"
#include "records.h"

static inline void hg_begin_part(hg_world *world, const char *part, bool is_system)
{
    if (HG_RARELY(world->probe.on_part)) {
        world->probe.on_part(world, part, is_system, world->probe.user);
    }
}

#endif

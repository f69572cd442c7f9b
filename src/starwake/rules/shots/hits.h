/* What comes of the contacts that ../physics finds. */
#ifndef STARWAKE_RULES_SHOTS_HITS_H
#define STARWAKE_RULES_SHOTS_HITS_H

#include <hangar/system.h>

extern const hg_system_desc hits_system;

#endif

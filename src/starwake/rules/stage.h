/* A stage's script: an invisible child of the mode that follows the timeline. */
#ifndef STARWAKE_RULES_STAGE_H
#define STARWAKE_RULES_STAGE_H

#include "entity_types.h"

/* Also the spawner's. */
typedef struct script {
    uint32_t ticks;
    size_t next_wave;
    int64_t waited; /* fine ticks since the last asteroid */
} script;

void plan_stage(blueprint *plan, const void *row);

#endif

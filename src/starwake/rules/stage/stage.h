/* A stage's script: an invisible child of the mode that follows the timeline. */
#ifndef STARWAKE_RULES_STAGE_STAGE_H
#define STARWAKE_RULES_STAGE_STAGE_H

#include "starwake/rules/scene/kind.h"

/* Also the spawner's. */
typedef struct script {
    size_t next_wave;
    int64_t waited; /* fine ticks since the last asteroid */
} script;

void plan_script(blueprint *plan, const void *row);

/* Starts a stage or a spawner, in place of any that is running. */
hg_entity script_start(const scene *all, const void *row, const arrival *how);

/* Sets the stage's time, and so which wave comes next. */
void script_jump(const scene *all, float seconds);

/* The one that is running, or nobody. */
hg_entity script_find(const scene *all);

#endif

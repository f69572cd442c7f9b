/* Following a row of `paths`. */
#ifndef STARWAKE_RULES_FOES_COURSE_H
#define STARWAKE_RULES_FOES_COURSE_H

#include "starwake/rules/scene/scene.h"

typedef struct course {
    const path_row *path; /* NULL: straight on */
    uint32_t step, ticks; /* the step under way, and how far into it */
    float heading, speed;
    hg_vec2 start, goal; /* of a glide */
    bool mirror;
} course;

/* Begins another path from the present place, heading and speed. */
void course_set_path(course *own, const path_row *path);

/* The velocity for this tick. `target` is where `aim` and `home` lead. */
hg_vec2 course_advance(course *own, hg_vec2 position, hg_vec2 target);

#endif

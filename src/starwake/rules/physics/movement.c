#include "movement.h"

#include "starwake/rules/scene/occasion.h"

/* What is this far out will never come, whether or not it has been on the field. */
#define FARTHEST 6000.0f

static void remember(const hg_run *rows)
{
    const hg_vec2 *position = rows->columns[0];
    const float *rotation = rows->columns[1];
    history *past = rows->columns[2];
    for (size_t i = 0; i < rows->count; i++) {
        past[i] = (history){position[i], rotation[i], past[i].age + 1};
    }
}

const hg_system_desc history_system = {
    .name = "history", .required = {HG_POSITION, HG_ROTATION, C_HISTORY}, .process = remember};

static void move(const hg_run *rows)
{
    hg_vec2 *position = rows->columns[0];
    const hg_vec2 *velocity = rows->columns[1];
    for (size_t i = 0; i < rows->count; i++) {
        position[i] = hg_vec2_add(position[i], hg_vec2_scale(velocity[i], TICK_SECONDS));
    }
}

const hg_system_desc movement_system = {
    .name = "movement", .required = {HG_POSITION, C_VELOCITY}, .process = move};

static void hide_what_has_left(const hg_run *rows)
{
    const hg_vec2 *position = rows->columns[0];
    bounds *limits = rows->columns[1];
    for (size_t i = 0; i < rows->count; i++) {
        if (is_on_field(position[i], limits[i].margin)) {
            limits[i].has_entered = true;
        } else if (limits[i].has_entered || !is_on_field(position[i], FARTHEST)) {
            hg_entity entity = hg_run_entity(rows, i);
            if (hg_entity_is_none(hg_parent(rows->world, entity))) {
                scene_raise(scene_of(rows->world), entity, (occasion){.event = ON_LEFT});
                hg_hide(rows->world, entity);
            }
        }
    }
}

const hg_system_desc bounds_system = {.name = "bounds",
                                      .required = {HG_POSITION, C_BOUNDS},
                                      .phase = HG_PHASE_LATE,
                                      .process = hide_what_has_left};

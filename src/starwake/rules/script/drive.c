#include "drive.h"

#include "starwake/rules/foes/course.h"

motion motion_of(const hg_world *world, hg_entity entity)
{
    bullet *shot = hg_get(world, entity, C_BULLET);
    if (shot) {
        return (motion){hg_get(world, entity, HG_ROTATION), &shot->speed};
    }
    course *way = hg_get(world, entity, C_COURSE);
    bool is_free = way && hg_entity_is_none(hg_parent(world, entity));
    return is_free ? (motion){&way->heading, &way->speed} : (motion){0};
}

drive *drive_engage(hg_world *world, hg_entity entity)
{
    if (!motion_of(world, entity).heading) {
        return NULL;
    }
    course *way = hg_get(world, entity, C_COURSE);
    if (way) {
        course_set_path(way, NULL);
    }
    if (!hg_has(world, entity, C_DRIVE)) {
        hg_add(world, entity, C_DRIVE, NULL);
    }
    return hg_get(world, entity, C_DRIVE);
}

change change_by(float amount, uint32_t ticks)
{
    ticks = ticks ? ticks : 1;
    return (change){amount / (float)ticks, ticks};
}

static float next_gain(change *own)
{
    if (own->ticks == 0) {
        return 0;
    }
    own->ticks--;
    return own->gain;
}

/* Both NULL once a new path, such as a phase's, has taken over. */
static motion driven_motion(const hg_world *world, hg_entity entity)
{
    const course *way = hg_get(world, entity, C_COURSE);
    return way && way->path ? (motion){0} : motion_of(world, entity);
}

static void set_velocities(const hg_run *rows)
{
    const drive *drives = rows->columns[0];
    hg_vec2 *velocity = rows->columns[1];
    for (size_t i = 0; i < rows->count; i++) {
        motion now = driven_motion(rows->world, hg_run_entity(rows, i));
        if (now.heading) {
            velocity[i] =
                hg_vec2_add(hg_vec2_scale(hg_heading(*now.heading), *now.speed), drives[i].drift);
        }
    }
}

/* For the next tick. A query, since the system does not yet see a drive that was added in this. */
static void make_changes(hg_world *world, void *user)
{
    (void)user;
    for (hg_query query = {.filter.required = {C_DRIVE}}; hg_query_next(world, &query);) {
        drive *own = hg_get(world, query.entity, C_DRIVE);
        motion now = driven_motion(world, query.entity);
        if (!now.heading) {
            *own = (drive){0};
            continue;
        }
        *now.heading = hg_angle_wrap(*now.heading + next_gain(&own->turn));
        *now.speed += next_gain(&own->speed);
        own->drift.x += next_gain(&own->drift_x);
        own->drift.y += next_gain(&own->drift_y);
    }
}

const hg_system_desc drive_system = {.name = "drives",
                                     .required = {C_DRIVE, C_VELOCITY},
                                     .process = set_velocities,
                                     .after = make_changes};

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

static void run_drives(const hg_run *rows)
{
    drive *drives = rows->columns[0];
    hg_vec2 *velocity = rows->columns[1];
    for (size_t i = 0; i < rows->count; i++) {
        hg_entity entity = hg_run_entity(rows, i);
        const course *way = hg_get(rows->world, entity, C_COURSE);
        motion now = motion_of(rows->world, entity);
        drive *own = &drives[i];
        if (!now.heading || (way && way->path)) {
            *own = (drive){0}; /* a new path, such as a phase's, has taken over */
            continue;
        }
        *now.heading = hg_angle_wrap(*now.heading + next_gain(&own->turn));
        *now.speed += next_gain(&own->speed);
        own->drift.x += next_gain(&own->drift_x);
        own->drift.y += next_gain(&own->drift_y);
        velocity[i] = hg_vec2_add(hg_vec2_scale(hg_heading(*now.heading), *now.speed), own->drift);
    }
}

const hg_system_desc drive_system = {
    .name = "drives", .required = {C_DRIVE, C_VELOCITY}, .process = run_drives};

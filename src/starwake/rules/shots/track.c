#include "track.h"

step_list pattern_steps(const pattern_row *row)
{
    step_list list = {.pattern = row,
                      .steps = row->steps.items,
                      .count = (uint32_t)row->steps.count,
                      .forever = row->forever};
    for (size_t i = 0; i < row->parameters.count; i++) {
        list.arguments[i] = row->parameters.items[i].value;
    }
    return list;
}

hg_entity pattern_start_steps(const scene *all, const step_list *steps, const shooter *from)
{
    const entity_row *row = &steps->pattern->entity;
    if (population_of(all, row) >= PATTERN_LIVE_TRACKS) {
        scene_warn(all, &row->row, "not started, since %d tracks are running already",
                   PATTERN_LIVE_TRACKS);
        return NOBODY;
    }
    track own = {.shooter = *from, .stack = {*steps}, .depth = 1};
    return scene_show(
        all, row,
        &(hg_show_desc){.parent = from->entity,
                        .values = HG_VALUES({HG_POSITION, &from->place},
                                            {HG_ROTATION, &from->rotation}, {C_TRACK, &own})});
}

hg_entity pattern_start(const scene *all, const pattern_row *row, const shooter *from)
{
    step_list steps = pattern_steps(row);
    return pattern_start_steps(all, &steps, from);
}

static hg_entity next_track(const hg_world *world, hg_entity child)
{
    while (!hg_entity_is_none(child) &&
           !(is_alive(world, child) && hg_has(world, child, C_TRACK))) {
        child = hg_next_sibling(world, child);
    }
    return child;
}

bool pattern_is_running(const hg_world *world, hg_entity entity)
{
    return !hg_entity_is_none(next_track(world, hg_first_child(world, entity)));
}

void pattern_stop(hg_world *world, hg_entity entity)
{
    for (hg_entity child = next_track(world, hg_first_child(world, entity));
         !hg_entity_is_none(child);) {
        hg_entity next = next_track(world, hg_next_sibling(world, child));
        hg_hide(world, child);
        child = next;
    }
}

#include "track.h"

#include <stdarg.h>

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

void track_warn(const scene *all, const track *own, const char *format, ...)
{
    char reason[160];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    if (own->cast.reaction) {
        scene_warn(all, &own->cast.host->row, "the reaction \"%.60s\": %s", own->cast.reaction->id,
                   reason);
    } else {
        scene_warn(all, &own->stack[own->depth - 1].pattern->entity.row, "%s", reason);
    }
}

void track_follow(const hg_world *world, hg_entity self, const shooter *from)
{
    if (hg_has(world, self, C_TRACK) && hg_has(world, from->entity, C_HISTORY)) {
        hg_transform now = hg_world_transform(world, from->entity);
        *(hg_vec2 *)hg_get(world, self, HG_POSITION) =
            hg_vec2_add(now.position, hg_vec2_turn(from->place, hg_heading(now.rotation)));
        *(float *)hg_get(world, self, HG_ROTATION) = now.rotation;
    }
}

hg_entity track_start(const scene *all, const track *own, hg_entity forebear)
{
    hg_world *world = all->world;
    const shooter *from = &own->shooter;
    const pattern_row *pattern = own->cast.reaction ? NULL : own->stack->pattern;
    hg_type type = pattern ? all->rows[pattern->entity.row.number].type : all->reaction_type;
    hg_group_stats running = hg_group_get_stats(world, hg_type_describe(world, type)->group);
    if (running.loading + running.shown >= PATTERN_LIVE_TRACKS) {
        track_warn(all, own, "not started, since %d tracks are running already",
                   PATTERN_LIVE_TRACKS);
        return NOBODY;
    }
    hg_value values[] = {{HG_POSITION, &from->place},
                         {HG_ROTATION, &from->rotation},
                         {C_TRACK, own},
                         {C_VARIABLES, NULL}};
    if (own->cast.tie == TIE_CHILD) {
        return hg_show(world, type, &(hg_show_desc){.parent = from->entity, .values = {values, 3}});
    }
    if (hg_has(world, forebear, C_TRACK)) {
        values[0].bytes = hg_get(world, forebear, HG_POSITION);
        values[1].bytes = hg_get(world, forebear, HG_ROTATION);
    }
    values[3].bytes = hg_get(world, forebear, C_VARIABLES);
    hg_entity self =
        hg_show(world, type, &(hg_show_desc){.values = {values, values[3].bytes ? 4 : 3}});
    track_follow(world, self, from);
    return self;
}

hg_entity pattern_start_steps(const scene *all, const step_list *steps, const shooter *from)
{
    track own = {.shooter = *from,
                 .cast = {.self.entity = from->entity, .player = from->by.player},
                 .stack = {*steps},
                 .depth = 1};
    return track_start(all, &own, NOBODY);
}

hg_entity pattern_start(const scene *all, const pattern_row *row, const shooter *from)
{
    step_list steps = pattern_steps(row);
    return pattern_start_steps(all, &steps, from);
}

static hg_entity next_track(const hg_world *world, hg_entity child)
{
    while (!hg_entity_is_none(child) &&
           !(is_alive(world, child) && hg_has(world, child, C_TRACK) &&
             !((const track *)hg_get(world, child, C_TRACK))->cast.reaction)) {
        child = hg_next_sibling(world, child);
    }
    return child;
}

bool pattern_is_running(const hg_world *world, hg_entity entity)
{
    return !hg_entity_is_none(next_track(world, hg_first_child(world, entity)));
}

static bool is_endless(const track *own)
{
    for (const step_list *list = own->stack; list < own->stack + own->depth; list++) {
        if (list->forever || (list->progress != STEP_NEW && list->steps[list->index].forever)) {
            return true;
        }
    }
    return false;
}

static void stop_tracks(hg_world *world, hg_entity entity, bool only_endless)
{
    for (hg_entity child = next_track(world, hg_first_child(world, entity));
         !hg_entity_is_none(child);) {
        hg_entity next = next_track(world, hg_next_sibling(world, child));
        if (!only_endless || is_endless(hg_get(world, child, C_TRACK))) {
            hg_hide(world, child);
        }
        child = next;
    }
}

void pattern_stop(hg_world *world, hg_entity entity)
{
    stop_tracks(world, entity, false);
}

void pattern_stop_endless(hg_world *world, hg_entity entity)
{
    stop_tracks(world, entity, true);
}

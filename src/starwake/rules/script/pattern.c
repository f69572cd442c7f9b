/* The interpreter: which step comes next, and when. What a step does is in volley.c. */
#include "drive.h"
#include "volley.h"

#include "starwake/rules/scene/kind.h"

#include <string.h>

static void stop_runaway(const runner *at, const char *reason, int limit)
{
    scene_warn(at->all, &at->list->pattern->entity.row, "stopped: %s %d", reason, limit);
    hg_hide(at->all->world, at->self);
}

static void enter(const runner *at, step_list inner)
{
    if (at->own->depth == PATTERN_DEPTH) {
        stop_runaway(at, "its calls and steps are nested deeper than", PATTERN_DEPTH);
    } else {
        at->own->stack[at->own->depth++] = inner;
    }
}

/* Some of the present list's steps, with its arguments and its `i`. */
static step_list sublist(const runner *at, const pattern_step *steps, size_t count)
{
    step_list list = {.pattern = at->list->pattern,
                      .steps = steps,
                      .count = (uint32_t)count,
                      .outer_i = at->scope.i};
    memcpy(list.arguments, at->list->arguments, sizeof list.arguments);
    return list;
}

static void act(runner *at)
{
    const pattern_step *step = at->step;
    if (step->fire || step->launch) {
        volley_fire(at);
    } else if (step->call) {
        enter(at, runner_call(at, step->call));
    } else if (step->steps.count != 0) {
        enter(at, sublist(at, step->steps.items, step->steps.count));
    } else if (step->steer) {
        volley_steer_shooter(at);
    } else if (step_drives(step)) {
        volley_drive_shooter(at);
    } else if (step->vanish) {
        bool is_on_stage = hg_has(at->all->world, at->own->shooter.entity, C_HISTORY);
        hg_hide(at->all->world, is_on_stage ? at->own->shooter.entity : at->self);
    }
}

static void begin_step(runner *at)
{
    step_list *list = at->list;
    if (!list->is_forked && runner_value(at, at->step->when) <= 0) {
        list->index++;
    } else if (!list->is_forked && at->step->parallel) {
        step_list fork = sublist(at, at->step, 1);
        fork.is_forked = true;
        pattern_start_steps(at->all, &fork, &at->own->shooter);
        list->index++;
    } else {
        list->repeats = (uint32_t)clamp(runner_value(at, at->step->repeat), 0, 1e6f);
        list->done = 0;
        list->progress = STEP_ACTING;
    }
}

static void continue_step(runner *at)
{
    step_list *list = at->list;
    const pattern_step *step = at->step;
    if (step->forever || strcmp(step->repeat, "1") != 0) {
        at->scope.i = (float)list->done;
    }
    if (list->progress == STEP_WAITING) {
        float haste = at->own->shooter.is_foe ? at->all->difficulty->fire_rate : 1;
        at->own->wakes_at += fine_ticks_of(runner_value(at, step->wait) / haste);
        list->done++;
        list->progress = STEP_ACTING;
    } else if (step->forever || list->done < list->repeats) {
        list->progress = STEP_WAITING;
        act(at);
    } else {
        list->index++;
        list->progress = STEP_NEW;
    }
}

static void advance(scene *all, hg_entity self, track *own)
{
    step_list *list = &own->stack[own->depth - 1];
    runner at = {all,
                 self,
                 own,
                 list,
                 &list->steps[list->index],
                 {.parameters = list->pattern->parameters.items,
                  .parameter_count = list->pattern->parameters.count,
                  .arguments = list->arguments,
                  .i = list->outer_i,
                  .rank = all->difficulty->rank,
                  .random = all->random}};
    if (--all->pattern_steps_left < 0) {
        stop_runaway(&at, "it needs a wait; the steps and bullets of one tick came to more than",
                     PATTERN_STEPS_A_TICK);
    } else if (list->index < list->count) {
        (list->progress == STEP_NEW ? begin_step : continue_step)(&at);
    } else if (list->forever) {
        list->index = 0;
        list->outer_i++;
    } else if (--own->depth == 0) {
        hg_hide(all->world, self);
    }
}

static void on_update(const hg_call *call)
{
    scene *all = scene_of(call->world);
    track *own = hg_get(call->world, call->self, C_TRACK);
    int64_t now = fine_now(call->world);
    /* If another track has spent this tick's budget, this one is not to blame, and only waits. */
    if (own->wakes_at > now || all->pattern_steps_left <= 0) {
        return;
    }
    if (now - own->wakes_at >= FINE_TICK) {
        own->wakes_at = now;
    }
    while (own->wakes_at <= now && hg_is_shown(call->world, call->self)) {
        advance(all, call->self, own);
    }
}

static void plan_track(blueprint *plan, const void *row)
{
    (void)row;
    blueprint_add(plan, HG_POSITION, NULL);
    blueprint_add(plan, HG_ROTATION, NULL);
    blueprint_add(plan, C_TRACK, NULL);
}

static hg_entity spawn(const scene *all, const void *row, const arrival *how)
{
    return pattern_start(all, row,
                         &(shooter){.place = how->position, .is_foe = true, .camp = CAMP_ENEMY});
}

const entity_kind pattern_kind = {
    .tables = {&patterns_table},
    .plan = plan_track,
    .components = {{C_TRACK, {.name = "track", .size = sizeof(track)}},
                   {C_DRIVE, {.name = "drive", .size = sizeof(drive)}}},
    .logic = {.on_update = on_update},
    .system = &drive_system,
    .spawn = spawn,
};

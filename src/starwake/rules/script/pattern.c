/* What a step does is in volley.c and actions.c. */
#include "pattern.h"

#include "actions.h"
#include "drive.h"

#include "starwake/rules/scene/kind.h"

#include <string.h>

static void enter(const runner *at, step_list inner)
{
    if (at->own->depth == PATTERN_DEPTH) {
        track_warn(at->all, at->own, "stopped: its calls and steps are nested deeper than %d",
                   PATTERN_DEPTH);
        hg_hide(at->all->world, at->self);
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
    } else {
        actions_do(at);
    }
}

static void fork_step(const runner *at)
{
    track fork = {.shooter = at->own->shooter,
                  .cast = at->own->cast,
                  .stack = {sublist(at, at->step, 1)},
                  .depth = 1};
    fork.stack->is_forked = true;
    if (fork.cast.tie != TIE_BRIEF) {
        track_start(at->all, &fork, at->self);
    }
}

static void begin_step(runner *at)
{
    step_list *list = at->list;
    if (!list->is_forked && runner_value(at, at->step->when) <= 0) {
        list->index++;
    } else if (!list->is_forked && at->step->parallel) {
        fork_step(at);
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
        bool is_hastened = at->own->shooter.is_foe && !at->own->cast.reaction;
        float haste = is_hastened ? at->all->difficulty->fire_rate : 1;
        at->own->wakes_at += fine_ticks_of(runner_value(at, step->wait) / haste);
        list->done++;
        list->progress = STEP_ACTING;
    } else if (!step->forever && list->done >= list->repeats) {
        list->index++;
        list->progress = STEP_NEW;
    } else if (step->until[0] && runner_exact_value(at, step->until) <= 0) {
        at->own->wakes_at += FINE_TICK;
    } else {
        list->progress = STEP_WAITING;
        act(at);
    }
}

static void advance(scene *all, hg_entity self, track *own)
{
    step_list *list = &own->stack[own->depth - 1];
    if (list->index < list->count) {
        runner at = {
            all, self, own, list, &list->steps[list->index], .from = {all, &own->cast, self}};
        at.scope = readings_scope(&at.from);
        at.scope.parameters = list->pattern ? list->pattern->parameters.items : NULL;
        at.scope.parameter_count = list->pattern ? list->pattern->parameters.count : 0;
        at.scope.arguments = list->arguments;
        at.scope.i = list->outer_i;
        (list->progress == STEP_NEW ? begin_step : continue_step)(&at);
    } else if (list->forever) {
        list->index = 0;
        list->outer_i++;
    } else if (--own->depth == 0) {
        hg_hide(all->world, self);
    }
}

bool track_run(scene *all, hg_entity self, track *own)
{
    int64_t now = fine_now(all->world);
    if (now - own->wakes_at >= FINE_TICK) {
        own->wakes_at = now;
    }
    while (own->wakes_at <= now &&
           (hg_entity_is_none(self) ? own->depth > 0 : hg_is_shown(all->world, self))) {
        if (--all->pattern_steps_left < 0) {
            hg_hide(all->world, self);
            return false;
        }
        advance(all, self, own);
    }
    return true;
}

void track_update(const hg_call *call)
{
    scene *all = scene_of(call->world);
    track *own = hg_get(call->world, call->self, C_TRACK);
    if (own->cast.tie == TIE_LOOSE) {
        track_follow(call->world, call->self, &own->shooter);
    }
    /* If another track has spent this tick's budget, this one is not to blame, and only waits. */
    if (own->wakes_at <= fine_now(call->world) && all->pattern_steps_left > 0 &&
        !track_run(all, call->self, own)) {
        track_warn(
            all, own,
            "stopped: it needs a wait; the steps and bullets of one tick came to more than %d",
            PATTERN_STEPS_A_TICK);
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
                   {C_DRIVE,
                    {HG_COMPONENT(drive), .fields = HG_FIELDS({HG_MEMBER(drive, drift)})}}},
    .logic = {.on_update = track_update},
    .system = &drive_system,
    .spawn = spawn,
};

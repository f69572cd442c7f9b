#include "actions.h"

#include "become.h"

#include "starwake/rules/foes/course.h"
#include "starwake/rules/player/pickup.h"
#include "starwake/rules/scene/occasion.h"
#include "starwake/rules/scene/score.h"
#include "starwake/rules/scene/variables.h"
#include "starwake/rules/shots/bullet.h"
#include "starwake/rules/stage/formation.h"
#include "starwake/rules/stage/stage.h"

enum {
    HEAVY_STEP = 50, /* what an action that goes over many entities takes from the budget */
    DEFAULT_SAYING_SECONDS = 3
};

static hg_entity self_of(const runner *at)
{
    return at->own->shooter.entity;
}

static hg_vec2 here(const runner *at)
{
    bool is_there = hg_has(at->all->world, self_of(at), C_HISTORY);
    return position_of(at->all->world, is_there ? self_of(at) : at->self);
}

static float bounded_value(const runner *at, const char *formula, float limit)
{
    return (float)fmin(fmax(runner_exact_value(at, formula), 0), (double)limit);
}

/* One that has gone is no mistake: it may have been destroyed in the same tick. */
static bool self_has(const runner *at, hg_component needed, const char *action, const char *what)
{
    bool is_shown = hg_is_shown(at->all->world, self_of(at));
    if (is_shown && !hg_has(at->all->world, self_of(at), needed)) {
        track_warn(at->all, at->own, "\"%s\" does nothing, since self is not %s", action, what);
        return false;
    }
    return is_shown;
}

static void assign(const runner *at)
{
    const pattern_step *step = at->step;
    double values[MAX_ASSIGNMENTS];
    for (size_t i = 0; i < step->set.count; i++) {
        values[i] = runner_exact_value(at, step->set.items[i].value);
    }
    for (size_t i = 0; i < step->set.count; i++) {
        formula_subject subject;
        const variable_row *row =
            assignment_target(at->all->tables, step->set.items[i].id, &subject);
        variable_set(at->all->world, row, readings_holder(&at->from, subject),
                     readings_player(&at->from), values[i]);
    }
}

static void hurt(const runner *at)
{
    double amount = fmin(fmax(runner_exact_value(at, at->step->hurt), -1e9), 1e9);
    blow hit = {(int)round(amount), credit_of_player(readings_player(&at->from)),
                .is_direct = true};
    if (self_has(at, C_BODY, "hurt", "something with hit points")) {
        hg_send(at->all->world, self_of(at),
                &(hg_message){.type = MESSAGE_DAMAGE, .data = HG_DATA(hit)});
    }
}

static void become(const runner *at)
{
    const entity_row *now = hg_entity_type_data(at->all->world, self_of(at));
    const entity_row *wanted = at->step->become;
    if (!hg_is_shown(at->all->world, self_of(at))) {
        return;
    }
    if (now->row.table != wanted->row.table) {
        track_warn(at->all, at->own, "a row of %s cannot become one of %s", now->row.table->name,
                   wanted->row.table->name);
        return;
    }
    become_row(at->all, self_of(at), wanted);
}

/* It is cosmetic, so its formulas take none of the run's luck. */
static void say(const runner *at)
{
    const pattern_step *step = at->step;
    hg_random luck = *at->all->random;
    bool has_time = hg_tables_is_set(at->all->tables, HG_AT(step->time));
    float seconds = runner_value(at, has_time ? step->time : step->wait);
    *at->all->random = luck;
    saying_cue cue = {step->say, step->speaker, step->portrait,
                      ticks_of(has_time || seconds > 0 ? seconds : DEFAULT_SAYING_SECONDS)};
    hg_emit(at->all->world, EVENT_SAID, NOBODY, HG_DATA(cue));
}

static bool has_room_for(const runner *at, const entity_row *row, size_t limit)
{
    if (population_of(at->all, row) >= limit) {
        track_warn(at->all, at->own, "sends no more, since groups.%.40s has %zu entities already",
                   row->group->row.id, limit);
    }
    return population_of(at->all, row) < limit;
}

static void send_wave(const runner *at)
{
    const wave_entry *wave = &at->step->wave;
    if (at->all->stage->phase != PHASE_TALLY && wave_has_rank(at->all, wave) &&
        runner_exact_value(at, wave->when) > 0 &&
        has_room_for(at, wave->enemy, PATTERN_LIVE_ENEMIES) &&
        (!wave->formation || has_room_for(at, &wave->formation->entity, PATTERN_LIVE_ENEMIES))) {
        wave_begin(at->all, wave, script_find(at->all));
    }
}

static void act_on_self(const runner *at)
{
    const pattern_step *step = at->step;
    if (step->hurt[0]) {
        hurt(at);
    } else if (step->path && self_has(at, C_COURSE, "path", "a foe")) {
        course_set_path(hg_get(at->all->world, self_of(at), C_COURSE), step->path);
    } else if (step->become) {
        become(at);
    } else if (step->drop && has_room_for(at, &step->drop->entity, PATTERN_LIVE_BULLETS)) {
        pickups_drop(at->all, &step->drop, 1, here(at), 0);
    } else if (step->effect) {
        scene_effect(at->all, step->effect, self_of(at), here(at), 0);
    }
}

void actions_do(const runner *at)
{
    const pattern_step *step = at->step;
    scene *all = at->all;
    all->pattern_steps_left -= step->clear || step->become || step->wave.enemy ? HEAVY_STEP : 0;
    if (step->set.count != 0) {
        assign(at);
    } else if (step->score[0]) {
        score_pay(all, readings_player(&at->from), runner_exact_value(at, step->score),
                  at->own->cast.self.row == &all->mode->entity ? NULL : (hg_vec2[]){here(at)},
                  at->own->cast.reaction ? at->own->cast.host : NULL);
    } else if (step->give) {
        pickup_give(all, readings_player(&at->from), step->give);
    } else if (step->signal[0]) {
        scene_raise(all, NOBODY,
                    (occasion){ON_SIGNAL, self_of(at), .player = at->own->cast.player,
                               .row = at->own->cast.self.row, .signal = step->signal});
    } else if (step->say[0]) {
        say(at);
    } else if (step->clear) {
        bullets_clear(all);
    } else if (step->scroll[0]) {
        all->stage->scroll_goal = bounded_value(at, step->scroll, MAX_SCROLL_SPEED);
        all->stage->scroll_ticks = ticks_of(fmaxf(runner_value(at, step->time), TICK_SECONDS));
    } else if (step->wave.enemy) {
        send_wave(at);
    } else if (step->jump[0]) {
        script_jump(all, bounded_value(at, step->jump, 1e6f));
    } else {
        act_on_self(at);
    }
}

#include "mode.h"

#include "aircraft.h"
#include "bullet.h"
#include "foe.h"
#include "pattern.h"
#include "player.h"
#include "score.h"

void mode_enter_phase(scene *all, run_phase phase)
{
    all->status->phase = phase;
    all->status->phase_ticks = 0;
}

/* What fills the field: a stage's script, Survival's spawner, or nothing. */
static const entity_row *script_of(const scene *all)
{
    const run_status *status = all->status;
    if (status->options.pattern || status->options.empty_field) {
        return NULL;
    }
    return status->stage ? &status->stage->entity : &all->mode->spawner->entity;
}

static void start(const hg_call *call)
{
    scene *all = scene_of(call->world);
    const entity_row *row = script_of(all);
    if (row) {
        scene_show(all, row, &(hg_show_desc){.parent = call->self, .name = "script"});
    }
    if (!all->status->is_skipping) {
        player_launch(all);
    }
}

static void clear_stage(scene *all)
{
    run_status *status = all->status;
    /* A player who fell at the same moment must first decide whether to go on. */
    if (status->lives == 0 || status->phase == PHASE_TALLY || status->phase == PHASE_GAME_OVER) {
        return;
    }
    mode_enter_phase(all, PHASE_TALLY);
    hg_hide(all->world, hg_find_child(all->world, all->root, "script"));
    foes_wipe_out(all);
    bullets_clear(all);
    score_tally(all);
    scene_notice(all, NOTICE_STAGE_CLEAR, all->last_ship_position);
}

static void skip_ahead(scene *all)
{
    run_status *status = all->status;
    bool has_arrived = status->stage_ticks >= ticks_of(status->options.from) ||
                       status->phase == PHASE_TALLY || !script_of(all);
    if (has_arrived) {
        status->is_skipping = false;
        player_launch(all);
    }
}

static void repeat_pattern(scene *all)
{
    if (!pattern_is_running(all->world, all->root) &&
        hg_world_tick(all->world) % TICKS_A_SECOND == 2) {
        pattern_start(all, all->status->options.pattern,
                      &(shooter){.entity = all->root,
                                 .place = all->mode->pattern_position,
                                 .is_foe = true,
                                 .camp = CAMP_ENEMY});
    }
}

static void play(scene *all)
{
    run_status *status = all->status;
    score_update(all);
    if (!player_update(all)) {
        mode_enter_phase(all, PHASE_GAME_OVER);
        scene_notice(all, NOTICE_GAME_OVER, all->last_ship_position);
    } else if (status->phase == PHASE_TALLY) {
        aircraft_keep_safe(all, 1);
        all->is_over = status->phase_ticks >= ticks_of(all->mode->tally_time);
    } else if (status->options.pattern) {
        repeat_pattern(all);
    } else if (all->mode->time_limit > 0 && script_of(all)) {
        status->time_left -= status->time_left != 0;
        if (status->time_left == 0) {
            clear_stage(all);
        }
    }
}

static void update(const hg_call *call)
{
    scene *all = scene_of(call->world);
    all->status->phase_ticks++;
    if (all->status->is_skipping) {
        skip_ahead(all);
    } else if (all->status->phase == PHASE_GAME_OVER) {
        all->is_over = all->status->phase_ticks >= ticks_of(all->mode->end_time);
    } else {
        play(all);
    }
}

/* The root is older than the aircraft, so the aircraft is still whole when the world ends. */
static void shut_down(const hg_call *call)
{
    scene *all = scene_of(call->world);
    all->is_over = true;
    player_pack_up(all);
}

static bool on_message(const hg_call *call, const hg_message *message)
{
    if (message->type == MESSAGE_STAGE_CLEARED) {
        clear_stage(scene_of(call->world));
    }
    return message->type == MESSAGE_STAGE_CLEARED;
}

void plan_mode(blueprint *plan, const void *row)
{
    (void)row;
    static const hg_logic logic = {
        .on_show = start, .on_update = update, .on_hide = shut_down, .on_message = on_message};
    plan->logic = &logic;
}

/* The mode is the invisible root of a scene. Its show is the mode's start, its update the mode's
 * update, and its hide the mode's shutdown. */
#include "stage.h"

#include "starwake/rules/foes/course.h"
#include "starwake/rules/foes/foe.h"
#include "starwake/rules/player/aircraft.h"
#include "starwake/rules/player/lives.h"
#include "starwake/rules/scene/occasion.h"
#include "starwake/rules/scene/score.h"
#include "starwake/rules/shots/bullet.h"
#include "starwake/rules/shots/track.h"

/* What fills the field: a stage's script, Survival's spawner, or nothing. */
static const entity_row *script_of(const scene *all)
{
    const run_status *status = all->status;
    if (status->options.pattern || status->options.empty_field ||
        !(all->stage->row || all->mode->spawner)) {
        return NULL;
    }
    return all->stage->row ? &all->stage->row->entity : &all->mode->spawner->entity;
}

static void launch_players(const scene *all)
{
    for (player *who = all->players; who < all->players_end; who++) {
        if (!lives_is_grounded(all->status, who)) {
            aircraft_launch(all, who);
        }
    }
}

static void start(const hg_call *call)
{
    const scene *all = scene_of(call->world);
    if (all->stage->number == 1) {
        scene_raise(all, call->self, (occasion){.event = ON_STARTED});
    }
    if (script_of(all)) {
        script_start(all, script_of(all), NULL);
    }
    if (!all->status->is_skipping) {
        launch_players(all);
    }
}

static void clear_stage(const scene *all)
{
    int lives = 0;
    for (const player *who = all->players; who < all->players_end; who++) {
        lives += who->lives;
    }
    /* A player who fell at the same moment must first decide whether to go on. */
    if (lives == 0 || all->stage->phase == PHASE_TALLY || all->stage->phase == PHASE_GAME_OVER) {
        return;
    }
    scene_enter_phase(all, PHASE_TALLY);
    hg_hide(all->world, script_find(all));
    foes_wipe_out(all);
    bullets_clear(all);
    for (player *who = all->players; who < all->players_end; who++) {
        if (!lives_is_grounded(all->status, who)) {
            score_tally(all, who);
        }
    }
    scene_raise(all, all->root, (occasion){.event = ON_STAGE_CLEARED});
    scene_notice(all, NOTICE_STAGE_CLEAR, all->players->position);
}

static void skip_ahead(const scene *all)
{
    uint32_t wanted = ticks_of(all->status->options.from);
    /* A step may set the clock back for ever. */
    bool has_arrived = all->stage->clock >= wanted || all->stage->ticks >= wanted ||
                       all->stage->phase == PHASE_TALLY || !script_of(all);
    if (has_arrived) {
        all->status->is_skipping = false;
        launch_players(all);
    }
}

/* With only a pattern to show, the mode is its shooter, which the pattern may move. */
static void plan_mode(blueprint *plan, const void *row)
{
    (void)row;
    if (plan->scene->status->options.pattern) {
        blueprint_add(plan, HG_POSITION, NULL);
        blueprint_add(plan, C_VELOCITY, NULL);
        blueprint_add(plan, C_COURSE, NULL);
    }
}

static void bring_shooter_back(const scene *all)
{
    hg_remove(all->world, all->root, C_DRIVE);
    *(hg_vec2 *)hg_get(all->world, all->root, HG_POSITION) = (hg_vec2){0, 0};
    *(hg_vec2 *)hg_get(all->world, all->root, C_VELOCITY) = (hg_vec2){0, 0};
    *(course *)hg_get(all->world, all->root, C_COURSE) = (course){.heading = 180};
}

static void repeat_pattern(const scene *all)
{
    if (!pattern_is_running(all->world, all->root) &&
        hg_world_tick(all->world) % TICKS_A_SECOND == 2) {
        bring_shooter_back(all);
        pattern_start(all, all->status->options.pattern,
                      &(shooter){.entity = all->root,
                                 .place = all->mode->pattern_position,
                                 .is_foe = true,
                                 .camp = CAMP_ENEMY});
    }
}

/* Returns whether anyone is still in the game. */
static bool update_players(const scene *all)
{
    bool is_anyone_in = false;
    for (player *who = all->players; who < all->players_end; who++) {
        score_update(all, who);
        is_anyone_in |= lives_update(all, who);
        if (all->stage->phase == PHASE_TALLY) {
            aircraft_keep_safe(all, who, 1);
        }
    }
    return is_anyone_in;
}

static void play(scene *all)
{
    stage_status *stage = all->stage;
    if (!update_players(all)) {
        scene_enter_phase(all, PHASE_GAME_OVER);
        scene_notice(all, NOTICE_GAME_OVER, all->players->position);
    } else if (stage->phase == PHASE_TALLY) {
        all->is_over = stage->phase_ticks >= ticks_of(all->mode->tally_time);
    } else if (all->status->options.pattern) {
        repeat_pattern(all);
    } else if (all->mode->time_limit > 0 && script_of(all)) {
        stage->time_left -= stage->time_left != 0;
        if (stage->time_left == 0) {
            clear_stage(all);
        }
    }
}

static void update(const hg_call *call)
{
    scene *all = scene_of(call->world);
    all->stage->phase_ticks++;
    if (all->status->is_skipping) {
        skip_ahead(all);
    } else if (all->stage->phase == PHASE_GAME_OVER) {
        all->is_over = all->stage->phase_ticks >= ticks_of(all->mode->end_time);
    } else {
        play(all);
    }
}

/* The root is older than the aircraft, so the aircraft is still whole when the world ends. */
static void shut_down(const hg_call *call)
{
    scene *all = scene_of(call->world);
    all->is_over = true;
    for (player *who = all->players; who < all->players_end; who++) {
        lives_pack_up(all, who);
    }
}

static bool on_message(const hg_call *call, const hg_message *message)
{
    if (message->type == MESSAGE_STAGE_CLEARED) {
        clear_stage(scene_of(call->world));
    }
    return message->type == MESSAGE_STAGE_CLEARED;
}

const entity_kind mode_kind = {
    .tables = {&modes_table},
    .plan = plan_mode,
    .logic = {.on_show = start,
              .on_update = update,
              .on_hide = shut_down,
              .on_message = on_message},
};

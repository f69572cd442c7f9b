#include "run.h"

#include "asset_claims.h"
#include "run_memory.h"
#include "scene_setup.h"
#include "state_hash.h"

#include "starwake/rules/player/lives.h"
#include "starwake/rules/scene/occasion.h"
#include "starwake/rules/scene/variables.h"
#include "starwake/rules/script/reactions.h"
#include "starwake/rules/stage/route.h"

#include <stdio.h>
#include <string.h>

/* So that an ordinary run never has to grow its log in the middle of play. */
enum {
    LOGGED_TICKS_AT_FIRST = 30 * 60 * TICKS_A_SECOND
};

static const float distance_between_starts = 140;

struct run {
    run_desc desc;
    run_status status;
    hg_random random;
    scene scenes[2];
    scene *scene; /* the one in use */
    player_input *inputs;
    size_t input_capacity;
    uint64_t created, reused; /* instances, in the worlds that have ended */
    int64_t top_score;

    /* NULL unless it takes snapshots. Then it lives in `memory`, and these two do not. */
    run_memory *memory;
    asset_claims *claims;
};

struct run_snapshot {
    memory_copy *copy;
    saved_claims claims;
};

/* ---- The loader for a run that shows nothing ---- */

static hg_ticket request_nothing(void *context, const char *name, int priority)
{
    (void)context, (void)name, (void)priority;
    return 1;
}

static hg_load poll_nothing(void *context, hg_ticket ticket)
{
    (void)context, (void)ticket;
    return (hg_load){.state = HG_LOAD_READY, .progress = 1};
}

static void release_nothing(void *context, hg_ticket ticket)
{
    (void)context, (void)ticket;
}

/* ---- Stages ---- */

static void count_instances(const run *game, uint64_t *created, uint64_t *reused)
{
    for (hg_group group = 1; hg_group_describe(game->scene->world, group); group++) {
        hg_pool_stats pool = hg_group_get_stats(game->scene->world, group).pool;
        *created += pool.created;
        *reused += pool.reused;
    }
}

static void reset_for_stage(run_status *status, const stage_row *row)
{
    const mode_row *mode = status->options.mode;
    status->stage =
        (stage_status){row, status->stage.number + 1, .time_left = ticks_of(mode->time_limit),
                       .pace = 1, .scroll = row ? row->scroll_speed : 0};
    status->loop += status->route.begins_loop;
    status->route = (route){.place = status->route.place};
    variables_begin_stage(status);
    for (player *who = status->players; who < status->players + status->player_count; who++) {
        who->ship = NOBODY;
        who->position = who->start;
        who->has_launched = lives_is_grounded(status, who); /* an offer to continue still stands */
        who->ticks_without_ship = who->has_launched ? who->ticks_without_ship : 0;
        who->tally = (stage_tally){0};
    }
}

static bool open_scene(run *game, scene *all)
{
    *all = (scene){.allocator = game->desc.allocator,
                   .tables = game->desc.tables,
                   .status = &game->status,
                   .random = &game->random};
    /* Keeping assets makes each type cold exactly once, whatever its pool does. */
    return scene_open(all, game->desc.loader, !game->desc.is_sandbox);
}

static void begin_stage(run *game, const stage_row *stage)
{
    reset_for_stage(&game->status, stage);
    for (const run_observer *each = game->desc.observers;
         each < game->desc.observers + MAX_OBSERVERS; each++) {
        if (each->world_began) {
            each->world_began(game->scene->world, each->user);
        }
    }
    game->scene->root = scene_show(game->scene, &game->scene->mode->entity, NULL);
}

static void end_stage(run *game)
{
    for (const run_observer *each = game->desc.observers;
         each < game->desc.observers + MAX_OBSERVERS; each++) {
        if (each->world_ending) {
            each->world_ending(game->scene->world, each->user);
        }
    }
    count_instances(game, &game->created, &game->reused);
    scene_close(game->scene);
}

static void end_for_lack_of_memory(run *game)
{
    game->status.outcome = OUTCOME_GAME_OVER;
    snprintf(game->status.warning, sizeof game->status.warning, "%s",
             hg_result_text(HG_OUT_OF_MEMORY));
    game->status.warnings++;
}

static void move_on(run *game)
{
    run_status *status = &game->status;
    const stage_row *next = status->route.next;
    if (status->stage.phase == PHASE_GAME_OVER || !next) {
        status->outcome =
            status->stage.phase == PHASE_GAME_OVER ? OUTCOME_GAME_OVER : OUTCOME_CLEARED;
        return;
    }
    /* The new world is made before the old one ends, so that a run always has a world. */
    scene *spare = &game->scenes[game->scene == game->scenes];
    if (!open_scene(game, spare)) {
        end_for_lack_of_memory(game);
        return;
    }
    lasting_tracks lasting = reactions_pack_up(game->scene);
    end_stage(game);
    game->scene = spare;
    begin_stage(game, next);
    reactions_unpack(spare, lasting);
}

/* ---- The run ---- */

static player first_player(const run_options *options, int number)
{
    const mode_row *mode = options->mode;
    player who = {.number = (uint8_t)number,
                  .start = mode->start,
                  .lives = options->lives ? options->lives : mode->lives,
                  .bombs = mode->bombs,
                  .power = options->power ? options->power : mode->power,
                  .continues = mode->continues,
                  .multiplier = 1};
    if (options->players > 1) {
        who.start.x += distance_between_starts * (number == 1 ? -0.5f : 0.5f);
    }
    who.best_power = who.power;
    player_choose_aircraft(&who, number == 1 ? options->ship : options->ship2);
    return who;
}

static run_status first_status(run_options options)
{
    const mode_row *mode = options.mode;
    options.ship = options.ship ? options.ship : mode->ship;
    options.difficulty = options.difficulty ? options.difficulty : mode->difficulty;
    options.rules_level = options.rules_level ? options.rules_level : LATEST_RULES_LEVEL;
    options.players = options.players > 1 ? MAX_PLAYERS : 1;
    options.ship2 = options.players == 1 ? NULL : options.ship2 ? options.ship2 : mode->ship;
    run_status status = {.options = options,
                         .is_skipping = options.from > 0,
                         .loop = 1,
                         .player_count = (size_t)options.players};
    for (int i = 0; i < options.players; i++) {
        status.players[i] = first_player(&options, i + 1);
    }
    return status;
}

static run *create(const run_desc *desc)
{
    run *game = hg_allocate(&desc->allocator, 1, sizeof *game);
    if (!game) {
        return NULL;
    }
    game->desc = *desc;
    game->status = first_status(desc->options);
    game->random = hg_random_seed(desc->options.seed);
    game->scene = game->scenes;
    game->inputs = hg_grow(&desc->allocator, NULL, &game->input_capacity,
                           LOGGED_TICKS_AT_FIRST * game->status.player_count, sizeof *game->inputs);
    if (!game->inputs || !variables_create(&game->status, desc->tables, &desc->allocator) ||
        !open_scene(game, game->scene)) {
        hg_free(&desc->allocator, game->status.variables);
        hg_free(&desc->allocator, game->inputs);
        hg_free(&desc->allocator, game);
        return NULL;
    }
    begin_stage(game, route_begin(&game->status, desc->tables));
    return game;
}

static void free_outside(run_memory *memory, asset_claims *claims)
{
    if (claims) {
        asset_claims_free(claims);
    }
    hg_free(NULL, claims);
    run_memory_destroy(memory);
}

run *run_create(const run_desc *desc)
{
    run_desc own = *desc;
    if (!own.loader.request) {
        own.loader = (hg_loader){request_nothing, poll_nothing, release_nothing, NULL};
    }
    if (!own.takes_snapshots) {
        return create(&own);
    }
    run_memory *memory = run_memory_create(&own.allocator);
    asset_claims *claims = hg_allocate(NULL, 1, sizeof *claims);
    run *game = NULL;
    if (memory && claims) {
        claims->source = own.loader;
        own.loader = asset_claims_loader(claims);
        own.allocator = run_memory_allocator(memory);
        game = create(&own);
    }
    if (!game) {
        free_outside(memory, claims);
        return NULL;
    }
    game->memory = memory;
    game->claims = claims;
    return game;
}

void run_destroy(run *game)
{
    if (game) {
        hg_allocator allocator = game->desc.allocator;
        run_memory *memory = game->memory;
        asset_claims *claims = game->claims;
        end_stage(game);
        hg_free(&allocator, game->status.variables);
        hg_free(&allocator, game->inputs);
        hg_free(&allocator, game);
        free_outside(memory, claims);
    }
}

/* The largest group is the likely cause. What could not be shown is only a victim. */
static void warn_of_full_world(const scene *all)
{
    const group_row *groups = hg_tables_rows(all->tables, &hg_groups_table);
    size_t largest = 0;
    size_t most = 0;
    for (size_t i = 0; i < hg_tables_count(all->tables, &hg_groups_table); i++) {
        hg_group_stats stats = hg_group_get_stats(all->world, (hg_group)i + 1);
        size_t count = stats.loading + stats.shown + stats.hidden; /* each has a handle */
        largest = count > most ? i : largest;
        most = count > most ? count : most;
    }
    scene_warn(all, &groups[largest].row,
               "the stage has met the limit of %d entities, and %zu are in this group; nothing "
               "more appears, not even the player's shots, until some go",
               MAX_ENTITIES, most);
}

/* After the stage's `cleared` reactions, so that what they set can decide it. */
static void choose_route(scene *all)
{
    route_choose(all);
    if (!all->status->route.next) {
        scene_raise(all, all->root, (occasion){.event = ON_CLEARED});
        reactions_run(all);
    }
}

static void step(scene *all, const player_input *inputs)
{
    for (player *who = all->players; who < all->players_end; who++) {
        who->input = *inputs++;
    }
    all->pattern_steps_left = PATTERN_STEPS_A_TICK;
    hg_world_step(all->world);
    reactions_run(all);
    if (all->stage->phase == PHASE_TALLY && !all->status->route.is_chosen) {
        choose_route(all);
    }
    if (!all->stage->was_full && hg_world_error(all->world) == HG_ENTITY_LIMIT) {
        all->stage->was_full = true;
        warn_of_full_world(all);
    }
    for (player *who = all->players; who < all->players_end; who++) {
        lives_report(all, who);
    }
}

bool run_get_ready(run *game)
{
    while (!hg_world_is_waiting(game->scene->world)) {
        if (!game->status.is_skipping || !is_alive(game->scene->world, game->scene->root)) {
            return true;
        }
        step(game->scene, (player_input[MAX_PLAYERS]){0});
        if (game->desc.skips_singly) {
            break;
        }
    }
    return false;
}

void run_tick_all(run *game, const player_input *inputs)
{
    if (game->status.outcome != OUTCOME_RUNNING) {
        return;
    }
    size_t count = game->status.player_count;
    size_t logged = (size_t)game->status.ticks * count;
    player_input *log = hg_grow(&game->desc.allocator, game->inputs, &game->input_capacity,
                                logged + count, sizeof *log);
    game->inputs = log ? log : game->inputs;
    if (!log || !is_alive(game->scene->world, game->scene->root)) {
        end_for_lack_of_memory(game);
        return;
    }
    memcpy(log + logged, inputs, count * sizeof *log);
    game->status.ticks++;
    step(game->scene, inputs);
    if (game->scene->is_over) {
        move_on(game);
    }
    if (total_score(&game->status) > game->top_score) {
        game->top_score = total_score(&game->status);
    }
}

void run_tick(run *game, player_input input)
{
    run_tick_all(game, (player_input[MAX_PLAYERS]){input});
}

const run_status *run_status_of(const run *game)
{
    return &game->status;
}

const run_status *run_status_in(const hg_world *world)
{
    return scene_of(world)->status;
}

hg_world *run_world(const run *game)
{
    return game->scene->world;
}

const player_input *run_inputs(const run *game)
{
    return game->inputs;
}

int64_t run_top_score(const run *game)
{
    return game->top_score;
}

run_summary run_summarise(const run *game)
{
    run_summary summary = {state_hash(game->scene), game->created, game->reused};
    count_instances(game, &summary.instances_created, &summary.instances_reused);
    return summary;
}

/* ---- Snapshots ---- */

static void step_observers(const run *game, hg_world *world, bool is_out)
{
    for (const run_observer *each = game->desc.observers;
         each < game->desc.observers + MAX_OBSERVERS; each++) {
        if (each->step_out) {
            (is_out ? each->step_out : each->step_in)(world, each->user);
        }
    }
}

bool run_takes_snapshots(const run *game)
{
    return game->memory != NULL;
}

run_snapshot *run_take_snapshot(run *game, const run_snapshot *similar)
{
    run_snapshot *snapshot = hg_allocate(NULL, 1, sizeof *snapshot);
    if (!snapshot) {
        return NULL;
    }
    step_observers(game, run_world(game), true);
    snapshot->copy = run_memory_copy(game->memory, similar ? similar->copy : NULL);
    step_observers(game, run_world(game), false);
    if (!snapshot->copy || !asset_claims_save(game->claims, &snapshot->claims)) {
        run_free_snapshot(game, snapshot);
        return NULL;
    }
    return snapshot;
}

void run_restore(run *game, const run_snapshot *snapshot)
{
    stage_status left = game->status.stage;
    step_observers(game, run_world(game), true);
    run_memory_put_back(game->memory, snapshot->copy);
    asset_claims_restore(game->claims, &snapshot->claims);
    step_observers(game, game->status.stage.number == left.number ? run_world(game) : NULL, false);
}

void run_free_snapshot(run *game, run_snapshot *snapshot)
{
    if (snapshot) {
        run_memory_free_copy(game->memory, snapshot->copy);
        asset_claims_drop(game->claims, &snapshot->claims);
        hg_free(NULL, snapshot);
    }
}

size_t run_snapshot_bytes(const run *game)
{
    return run_memory_copied_bytes(game->memory);
}

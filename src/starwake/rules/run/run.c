#include "run.h"

#include "run_private.h"
#include "scene_life.h"
#include "state_hash.h"

#include "starwake/rules/player/lives.h"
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

bool run_get_ready(run *game)
{
    while (!hg_world_is_waiting(game->scene->world)) {
        if (!game->status.is_skipping || !is_alive(game->scene->world, game->scene->root)) {
            return true;
        }
        scene_step(game->scene, (player_input[MAX_PLAYERS]){0});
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
    scene_step(game->scene, inputs);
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

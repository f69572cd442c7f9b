/* Every recorded game, played with jumps back and forth. Usage: GAME_FOLDER REPLAY_FOLDER */
#include "starwake/profile/replay/playback.h"
#include "support/test.h"

#include <hangar/random.h>

#include <string.h>

enum {
    JUMPS = 20,
    MAX_TICKETS = 4096
};

static const char *game_folder, *replay_folder;

typedef struct recorded_game {
    replay recorded;
    replay_tables loaded;
} recorded_game;

static void open_game(recorded_game *game, const hg_tables *present, const char *name)
{
    char *path = hg_path_join(NULL, replay_folder, name);
    replay_problem problem;
    hg_buffer errors = {0};
    assert_true(replay_read(&game->recorded, path, REPLAY_WHOLE, &problem));
    assert_true(replay_tables_load(&game->loaded, &game->recorded, name, present, &errors));
    hg_buffer_free(&errors);
    hg_free(NULL, path);
}

static void close_game(recorded_game *game)
{
    hg_tables_destroy(game->loaded.tables);
    replay_free(&game->recorded);
}

static void go_to(playback *played, uint64_t tick)
{
    playback_approach(played, tick);
    while (run_status_of(played->game)->ticks < tick) {
        assert_int_equal(played->state, PLAYBACK_GOING);
        playback_step(played);
    }
    assert_int_equal(run_status_of(played->game)->ticks, tick);
}

/* The playback itself compares each second, and the end, with the recording. */
static void jump_about(const recorded_game *game)
{
    playback played;
    playback_begin(&played, &(playback_desc){.recorded = &game->recorded,
                                             .loaded = &game->loaded,
                                             .limits = {PLAYBACK_LIMITS.bytes, 1000},
                                             .can_seek = true});
    played.snapshots.spacing = 307;
    played.snapshots.budget = 12 << 20; /* so that a campaign's are thinned */
    uint32_t length = game->recorded.result.ticks;
    hg_random random = hg_random_seed(length);
    uint64_t ticks[JUMPS];
    run_summary seen[JUMPS];
    for (size_t i = 0; i < JUMPS; i++) {
        ticks[i] = 1 + (uint64_t)hg_random_between(&random, 0, (float)length - 2);
        go_to(&played, ticks[i]);
        seen[i] = run_summarise(played.game);
    }
    for (size_t i = 0; i < JUMPS; i++) {
        go_to(&played, ticks[i]);
        run_summary again = run_summarise(played.game);
        assert_memory_equal(&again, &seen[i], sizeof again);
    }
    go_to(&played, length);
    assert_int_equal(played.state, PLAYBACK_MATCHED);
    assert_true(run_snapshot_bytes(played.game) <= played.snapshots.budget);
    assert_true(playback_approach(&played, 1));
    assert_int_equal(played.state, PLAYBACK_GOING);
    playback_end(&played);
}

static void every_recorded_game_ends_the_same_after_random_jumps(void **state)
{
    hg_folder listing;
    assert_int_equal(hg_folder_list(NULL, replay_folder, &listing), HG_FILE_OK);
    size_t count = 0;
    for (size_t i = 0; i < listing.count; i++) {
        if (strstr(listing.names[i], REPLAY_SUFFIX)) {
            recorded_game game;
            open_game(&game, *state, listing.names[i]);
            jump_about(&game);
            close_game(&game);
            count++;
        }
    }
    assert_true(count > 0);
    hg_folder_free(NULL, &listing);
}

/* ---- A loader that takes no ticket twice ---- */

typedef struct strict_loader {
    bool is_held[MAX_TICKETS];
    size_t issued, held;
} strict_loader;

static hg_ticket request(void *context, const char *name, int priority)
{
    (void)name, (void)priority;
    strict_loader *loader = context;
    assert_true(++loader->issued < MAX_TICKETS);
    loader->is_held[loader->issued] = true;
    loader->held++;
    return loader->issued;
}

static hg_load poll(void *context, hg_ticket ticket)
{
    strict_loader *loader = context;
    assert_true(loader->is_held[ticket]);
    return (hg_load){.state = HG_LOAD_READY, .asset = &loader->is_held[ticket]};
}

static void release(void *context, hg_ticket ticket)
{
    strict_loader *loader = context;
    assert_true(loader->is_held[ticket]);
    loader->is_held[ticket] = false;
    loader->held--;
}

static void play_to_stage(run *game, const replay *recorded, int stage, int ticks_more)
{
    const run_status *status = run_status_of(game);
    while (status->stage.number < stage || ticks_more-- > 0) {
        assert_true(run_get_ready(game));
        run_tick(game, recorded->inputs[status->ticks]);
    }
}

static void a_snapshot_keeps_the_assets_of_a_stage_that_has_ended(void **state)
{
    recorded_game campaign;
    open_game(&campaign, *state, "campaign.replay");
    strict_loader loader = {0};
    run *game = run_create(&(run_desc){.tables = campaign.loaded.tables,
                                       .options = campaign.loaded.options,
                                       .loader = {request, poll, release, &loader},
                                       .takes_snapshots = true});
    play_to_stage(game, &campaign.recorded, 1, 2000);
    size_t held_then = loader.held;
    run_snapshot *snapshot = run_take_snapshot(game, NULL);
    play_to_stage(game, &campaign.recorded, 2, 600);
    run_restore(game, snapshot);
    assert_int_equal(loader.held, held_then);
    hg_entity ship = run_status_of(game)->players[0].ship;
    const bool *is_held = hg_type_asset(run_world(game), hg_entity_type(run_world(game), ship));
    assert_true(is_held && *is_held);

    play_to_stage(game, &campaign.recorded, 2, 0);
    assert_true(loader.held >= held_then);
    run_free_snapshot(game, snapshot);
    assert_true(loader.held < held_then);
    assert_int_equal(run_snapshot_bytes(game), 0);
    run_destroy(game);
    assert_int_equal(loader.held, 0);
    close_game(&campaign);
}

static int load_game(void **state)
{
    hg_diagnostics unheard = {0};
    *state = hg_tables_load(
        &(hg_tables_desc){.tables = all_tables(), .folders = &game_folder, .folder_count = 1},
        &unheard);
    hg_diagnostics_free(&unheard);
    return !*state;
}

static int free_game(void **state)
{
    hg_tables_destroy(*state);
    return 0;
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        return 2;
    }
    game_folder = argv[1];
    replay_folder = argv[2];
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_recorded_game_ends_the_same_after_random_jumps),
        cmocka_unit_test(a_snapshot_keeps_the_assets_of_a_stage_that_has_ended),
    };
    return cmocka_run_group_tests(tests, load_game, free_game);
}

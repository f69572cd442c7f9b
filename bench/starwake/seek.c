/* The slowest jump within a whole campaign's replay that has been played through once, by the calls
 * that the viewer makes. Each jump is followed by a step back. */
#include "bench.h"

#include "starwake/commands/common/camera.h"
#include "starwake/commands/common/output.h"
#include "starwake/profile/replay/recording.h"
#include "starwake/rules/pilot/pilot.h"
#include "starwake/screens/replay/replay_seeker.h"

enum {
    JUMPS = 50,
    MAX_TICKS = 30 * 60 * TICKS_A_SECOND
};

static bool record_campaign(const hg_tables *tables, replay *recorded)
{
    run_options options = {.mode = hg_tables_find(tables, &modes_table, "campaign"),
                           .difficulty = hg_tables_find(tables, &difficulties_table, "easy"),
                           .seed = 1};
    run *game = options.mode ? run_create(&(run_desc){.tables = tables, .options = options}) : NULL;
    recording notes = {0};
    while (game && run_status_of(game)->outcome == OUTCOME_RUNNING &&
           run_status_of(game)->ticks < MAX_TICKS && run_get_ready(game)) {
        run_tick(game, pilot_fly(game, 0));
        recording_note(&notes, game);
    }
    bool is_made = game && recording_finish(&notes, game, tables, recorded);
    recording_free(&notes);
    run_destroy(game);
    return is_made;
}

/* Until the run is there. Another stage's files load on other threads, and are not timed. */
static double time_jump(replay_seeker *seeker, int64_t tick)
{
    double start = processor_milliseconds();
    replay_seeker_seek(seeker, tick);
    while (seeker->is_seeking && replay_seeker_progress(seeker) < 1) {
        replay_seeker_update(seeker, NULL, 0, false);
    }
    double time = processor_milliseconds() - start;
    while (seeker->is_seeking) {
        hg_assets_wait(media_assets(seeker->library));
        replay_seeker_update(seeker, NULL, 0, false);
    }
    return time;
}

static bool measure(replay_seeker *seeker, hg_buffer *out)
{
    uint32_t length = seeker->recorded.result.ticks;
    time_jump(seeker, length);
    hg_random random = hg_random_seed(1);
    double slowest = 0;
    for (int64_t i = 0; i < JUMPS; i++) {
        /* One in each fiftieth, from the end to the start. */
        double share = ((double)(JUMPS - i) - (double)hg_random_between(&random, 0, 1)) / JUMPS;
        int64_t tick = (int64_t)(share * length);
        slowest = fmax(slowest, time_jump(seeker, tick));
        slowest = fmax(slowest, time_jump(seeker, tick - 1));
    }
    slowest = fmax(slowest, time_jump(seeker, length));
    if (replay_seeker_state(seeker) != PLAYBACK_MATCHED) {
        print_error("bench found that a replay ends differently after seeking");
        return false;
    }
    add_bench_row(out, "seek", "starwake", length, slowest);
    return true;
}

bool bench_seek(const hg_tables *tables, hg_buffer *out)
{
    replay recorded = {0};
    replay_seeker seeker = {0};
    replay_fault fault;
    camera viewer;
    bool is_open =
        camera_open(&viewer, tables, 0) && record_campaign(tables, &recorded) &&
        replay_seeker_open(&seeker, &recorded, "bench", viewer.media, NULL, NULL, &fault);
    if (!is_open) {
        print_error("bench could not record and open a run of the mode \"campaign\"");
    }
    bool is_done = is_open && measure(&seeker, out);
    replay_seeker_close(&seeker);
    replay_free(&recorded);
    camera_close(&viewer);
    return is_done;
}

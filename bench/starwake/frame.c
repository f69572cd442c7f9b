/* Whole frames of a boss fight, played by the automatic pilot: the tick, the view's own tick, and
 * drawing in software and enlarging to the size of a window. */
#include "bench.h"

#include "starwake/commands/common/camera.h"
#include "starwake/commands/common/output.h"
#include "starwake/rules/pilot/pilot.h"
#include "starwake/rules/scene/components.h"
#include "starwake/screens/live_run.h"

#include <hangar/query.h>

enum {
    MAX_FRAMES = 180 * TICKS_A_SECOND
};

static bool is_fighting(const run *game)
{
    const run_status *status = run_status_of(game);
    return status->outcome == OUTCOME_RUNNING && status->ticks < MAX_FRAMES &&
           (status->stage.phase != PHASE_TALLY || status->stage.phase_ticks < 2 * TICKS_A_SECOND);
}

static run_options at_boss(run_options options, const stage_row *stage)
{
    options.stage = stage;
    options.from = stage->length;
    return options;
}

static size_t peak_on_field(const hg_tables *tables, run_options options)
{
    size_t most = 0;
    run *game = run_create(&(run_desc){.tables = tables, .options = options});
    while (game && is_fighting(game) && run_get_ready(game)) {
        run_tick(game, pilot_fly(game, 0));
        size_t count = hg_query_count(run_world(game), &(hg_filter){.required = {C_HISTORY}});
        most = count > most ? count : most;
    }
    run_destroy(game);
    return most;
}

static const stage_row *find_busiest(const hg_tables *tables, run_options options)
{
    const stage_row *stages = hg_tables_rows(tables, &stages_table);
    const stage_row *busiest = NULL;
    size_t most = 0;
    for (size_t i = 0; i < hg_tables_count(tables, &stages_table); i++) {
        size_t count = stages[i].boss ? peak_on_field(tables, at_boss(options, &stages[i])) : 0;
        if (count > most) {
            busiest = &stages[i];
            most = count;
        }
    }
    return busiest;
}

/* Returns the number of frames. */
static size_t time_frames(camera *viewer, run *game, hg_canvas *canvas, double *times)
{
    size_t count = 0;
    timeline snapshots = live_run_timeline(run_status_of(game)->options.mode);
    while (is_fighting(game)) {
        /* As the loading screen does. */
        hg_canvas_begin(canvas, hg_rgb(0));
        if (view_prefetch(viewer->view, game, canvas) < 1 || !run_get_ready(game)) {
            hg_assets_wait(media_assets(viewer->media));
            continue;
        }
        double start = processor_milliseconds();
        run_tick(game, pilot_fly(game, 0));
        timeline_note(&snapshots, game);
        view_tick(viewer->view, game);
        hg_canvas_begin(canvas, hg_rgb(0));
        view_draw(viewer->view, game, canvas, 0.5f);
        hg_canvas_present(canvas);
        times[count++] = processor_milliseconds() - start;
    }
    timeline_clear(&snapshots, game);
    return count;
}

static bool measure(camera *viewer, const hg_tables *tables, run_options options, hg_canvas *canvas,
                    hg_buffer *out)
{
    run *game = run_create(&(run_desc){.tables = tables,
                                       .options = options,
                                       .loader = hg_assets_loader(media_assets(viewer->media)),
                                       .observers = {view_observer(viewer->view)},
                                       .takes_snapshots = true});
    double *times = hg_allocate(NULL, MAX_FRAMES, sizeof *times);
    size_t count = game && times ? time_frames(viewer, game, canvas, times) : 0;
    if (count != 0) {
        add_bench_row(out, "frame", "starwake", count, percentile_of(times, count, 99));
    } else {
        print_out_of_memory();
    }
    hg_free(NULL, times);
    run_destroy(game);
    return count != 0;
}

bool bench_frame(const hg_tables *tables, run_options options, int width, int height,
                 hg_buffer *out)
{
    options.mode = find_practice_mode(tables);
    const stage_row *stage = options.stage ? options.stage : find_busiest(tables, options);
    if (!stage || !stage->boss) {
        print_error("bench needs a stage with a boss");
        return false;
    }
    hg_canvas *canvas = hg_canvas_create(width, height, NULL);
    if (!canvas) {
        print_out_of_memory();
        return false;
    }
    view_choose_zoom(canvas);
    camera viewer;
    bool is_done = camera_open(&viewer, tables, 0) &&
                   measure(&viewer, tables, at_boss(options, stage), canvas, out);
    camera_close(&viewer);
    hg_canvas_destroy(canvas);
    return is_done;
}

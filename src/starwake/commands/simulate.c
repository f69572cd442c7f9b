#include "commands.h"

#include "starwake/commands/common/camera.h"
#include "starwake/commands/common/game_data.h"
#include "starwake/commands/common/summary.h"
#include "starwake/commands/common/trace.h"
#include "starwake/profile/replay/recording.h"
#include "starwake/profile/replay/replay_format.h"
#include "starwake/rules/pilot/pilot.h"

#include <hangar/mods.h>
#include <hangar/sdl/assets.h>

#include <inttypes.h>

enum {
    DEFAULT_TICKS = 3600 * TICKS_A_SECOND
};

typedef struct simulation {
    const arguments *given;
    const char *record, *screenshot; /* paths, or NULL */
    hg_tables *tables;
    run_options options;
    hg_assets *assets;
    camera *viewer; /* NULL with no screenshot */
    trace log;
    recording notes;
    int warnings_said;
} simulation;

static void say_new_warning(simulation *state, const run_status *status)
{
    int unsaid = status->warnings - state->warnings_said;
    if (unsaid > 0) {
        print_warning("tick %" PRIu64 ": %s", status->ticks, status->warning);
    }
    if (unsaid > 1) {
        print_warning("tick %" PRIu64 ": and %d more; mend that one to see the next", status->ticks,
                      unsaid - 1);
    }
    state->warnings_said = status->warnings;
}

static void get_ready(simulation *state, run *game)
{
    if (state->viewer) {
        camera_prefetch(state->viewer, game);
    }
    while (!run_get_ready(game)) {
        say_new_warning(state, run_status_of(game));
        hg_assets_wait(state->assets);
    }
    say_new_warning(state, run_status_of(game));
}

static void play(simulation *state, run *game)
{
    const arguments *given = state->given;
    uint64_t last_tick = has_option(given, OPTION_TICKS) ? given->ticks : DEFAULT_TICKS;
    const run_status *status = run_status_of(game);
    pilot_kind kind = given->pilot == PILOT_HUMAN ? PILOT_AUTO : given->pilot;
    pilot pilots[MAX_PLAYERS] = {{.kind = kind}, {.kind = kind}};
    while (status->outcome == OUTCOME_RUNNING && status->ticks < last_tick && !state->log.error) {
        get_ready(state, game);
        player_input inputs[MAX_PLAYERS] = {0};
        for (size_t i = 0; i < status->player_count; i++) {
            inputs[i] = pilot_input(&pilots[i], game, i);
        }
        run_tick_all(game, inputs);
        if (state->record) {
            recording_note(&state->notes, game);
        }
        say_new_warning(state, status);
        if (state->viewer) {
            view_tick(state->viewer->view, game);
        }
    }
}

static bool write_replay(const simulation *state, const run *game)
{
    replay recorded;
    hg_file_error error = recording_finish(&state->notes, game, state->tables, &recorded)
                              ? replay_write(&recorded, state->record)
                              : HG_FILE_OUT_OF_MEMORY;
    replay_free(&recorded);
    if (error == HG_FILE_TOO_LARGE) {
        print_error("cannot write the replay %s: %s; one may hold %d MB of tables and %d ticks",
                    state->record, hg_file_error_text(error), MAX_SECTION_SIZE >> 20,
                    MAX_REPLAY_TICKS);
    } else if (error) {
        print_error("cannot write the replay %s: %s", state->record, hg_file_error_text(error));
    }
    return !error;
}

static int play_and_report(simulation *state)
{
    const arguments *given = state->given;
    if (!trace_open(&state->log, given->values[OPTION_TRACE])) {
        return STATUS_FAILED;
    }
    run_observer watcher = state->viewer ? view_observer(state->viewer->view) : (run_observer){0};
    run *game = run_create(&(run_desc){.tables = state->tables,
                                       .options = state->options,
                                       .loader = hg_assets_loader(state->assets),
                                       .observers = {trace_observer(&state->log), watcher}});
    if (!game) {
        trace_close(&state->log);
        return print_out_of_memory();
    }
    play(state, game);
    hg_buffer out = {0};
    add_summary(&out, game, state->tables);
    bool is_saved = !state->viewer || camera_save(state->viewer, game, state->screenshot,
                                                  given->width, given->height);
    is_saved &= !state->record || write_replay(state, game);
    recording_free(&state->notes);
    run_destroy(game);
    if (!trace_close(&state->log) || !is_saved) {
        hg_buffer_free(&out);
        return STATUS_FAILED;
    }
    return print_result(&out);
}

static int simulate_with_camera(simulation *state)
{
    camera viewer;
    int status = STATUS_FAILED;
    if (camera_open(&viewer, state->tables, state->given->load_delay_ms / 1000)) {
        if (has_option(state->given, OPTION_INSPECT)) {
            hg_inspector_do(viewer.inspector, HG_INSPECTOR_OPEN_OR_CLOSE);
        }
        state->viewer = &viewer;
        state->assets = media_assets(viewer.media);
        status = play_and_report(state);
        state->viewer = NULL;
    }
    camera_close(&viewer);
    return status;
}

static void log_failure(void *context, const char *name, const char *reason)
{
    (void)context;
    print_warning("a placeholder stands in for %s: %s", name, reason);
}

/* A store of its own, since the view's would need fonts. */
static int simulate_without_camera(simulation *state)
{
    hg_reason reason;
    hg_assets_desc desc = {.resolver = hg_tables_resolver(state->tables),
                           .delay = state->given->load_delay_ms / 1000,
                           .placeholders = true,
                           .log = log_failure,
                           .warn = log_failure};
    state->assets = hg_assets_create(&desc, &reason);
    if (!state->assets) {
        print_error("%s", reason.text);
        return STATUS_FAILED;
    }
    int status = play_and_report(state);
    hg_assets_destroy(state->assets);
    return status;
}

static int simulate(const arguments *given)
{
    const char *screenshot = given->values[OPTION_SCREENSHOT];
    if (has_option(given, OPTION_PILOT) && given->pilot == PILOT_HUMAN) {
        print_error(
            "--pilot human needs the window; simulate takes auto, novice, pacifist or idle");
        return STATUS_USAGE;
    }
    if (has_option(given, OPTION_SIZE) && !screenshot) {
        print_error("--size is the size of a screenshot, so it needs --screenshot FILE");
        return STATUS_USAGE;
    }
    if (has_option(given, OPTION_INSPECT) && !screenshot) {
        print_error(
            "with no window, --inspect draws in a screenshot, so it needs --screenshot FILE");
        return STATUS_USAGE;
    }
    game_data data;
    simulation state = {
        .given = given, .record = given->values[OPTION_RECORD], .screenshot = screenshot};
    int status = game_data_load_run(&data, given, &state.options);
    if (status == STATUS_OK) {
        state.tables = data.tables;
        status = screenshot ? simulate_with_camera(&state) : simulate_without_camera(&state);
    }
    game_data_free(&data);
    return status;
}

const command simulate_command = {.name = "simulate",
                                  .options = RUN_OPTIONS | OPTION_BIT(OPTION_SIZE),
                                  .summary = "Plays with no window or sound, and prints a summary.",
                                  .example = "simulate --mode survival --seed 1 --ticks 3600",
                                  .run = simulate};

#include "command.h"

#include "starwake/app/app.h"
#include "starwake/commands/common/folders.h"
#include "starwake/commands/common/game_data.h"
#include "starwake/commands/common/output.h"
#include "starwake/commands/common/trace.h"

static int open_window(const arguments *given, const game_data *data)
{
    trace log;
    if (!trace_open(&log, given->trace)) {
        return STATUS_FAILED;
    }
    char *user_folder = find_user_folder(given);
    int status = app_run(&(app_desc){.folders = data->folders,
                                     .folder_count = data->folder_count,
                                     .user_folder = user_folder,
                                     .request = given->request,
                                     .pilot = given->pilot,
                                     .ticks = given->ticks,
                                     .screenshot = given->screenshot,
                                     .record = given->record,
                                     .load_delay = given->load_delay,
                                     .watch = has_option(given, OPTION_WATCH),
                                     .inspect = has_option(given, OPTION_INSPECT),
                                     .trace = trace_observer(&log)});
    hg_free(NULL, user_folder);
    return trace_close(&log) ? status : STATUS_FAILED;
}

static int play(const arguments *given)
{
    if (has_option(given, OPTION_TICKS) && given->ticks == 0) {
        complain("--ticks: expected at least 1 in a window, found 0");
        return STATUS_USAGE;
    }
    /* The run's ids are left to the game: a mod switched on in its settings may define them. */
    game_data data;
    int status = game_data_load(&data, given) ? open_window(given, &data) : STATUS_FAILED;
    game_data_free(&data);
    return status;
}

const command play_command = {
    .name = "",
    .options = RUN_OPTIONS | OPTION_BIT(OPTION_WATCH),
    .summary =
        "With no command, opens the game: at the title screen, or in a run if --mode is given.",
    .example = "--mode survival --mod my_mod --watch",
    .run = play};

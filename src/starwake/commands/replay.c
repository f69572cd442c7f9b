#include "command.h"

#include "starwake/app/app.h"
#include "starwake/commands/common/folders.h"
#include "starwake/commands/common/game_data.h"
#include "starwake/commands/common/output.h"
#include "starwake/commands/common/replay_data.h"

static int open_window(const arguments *given, const game_data *data)
{
    char *user_folder = find_user_folder(given);
    int status = app_run(&(app_desc){.folders = data->folders,
                                     .folder_count = data->folder_count,
                                     .user_folder = user_folder,
                                     .replay = given->operands[0],
                                     .ticks = given->ticks,
                                     .inspect = has_option(given, OPTION_INSPECT),
                                     .screenshot = given->screenshot});
    hg_free(NULL, user_folder);
    return status;
}

static int watch_replay(const arguments *given)
{
    if (has_option(given, OPTION_TICKS) && given->ticks == 0) {
        complain("--ticks: expected at least 1 in a window, found 0");
        return STATUS_USAGE;
    }
    /* So that a bad file is refused in full detail, and before any window opens. */
    replay_data trial;
    bool is_valid = replay_data_load(&trial, given->operands[0]);
    replay_data_free(&trial);
    if (!is_valid) {
        return STATUS_FAILED;
    }
    game_data data;
    int status = game_data_load(&data, given) ? open_window(given, &data) : STATUS_FAILED;
    game_data_free(&data);
    return status;
}

const command replay_command = {.name = "replay",
                                .operands = "FILE",
                                .min_operands = 1,
                                .max_operands = 1,
                                .options = OPTION_BIT(OPTION_TICKS) |
                                           OPTION_BIT(OPTION_SCREENSHOT) |
                                           OPTION_BIT(OPTION_INSPECT),
                                .summary = "Watches a replay.",
                                .example = "replay best.replay",
                                .run = watch_replay};

/* The commands that open a window: to play, to resume, or to watch the replay that is the operand.
 */
#include "check.h"
#include "commands.h"

#include "starwake/app/app.h"
#include "starwake/commands/common/game_data.h"
#include "starwake/commands/common/trace.h"
#include "starwake/profile/replay/journal.h"
#include "starwake/profile/replay/suspended.h"

static int open_window(const arguments *given, const game_data *data, bool resumes,
                       const char *edited)
{
    trace log;
    if (!trace_open(&log, given->values[OPTION_TRACE])) {
        return STATUS_FAILED;
    }
    char *user_folder = find_user_folder(given);
    int status = app_run(&(app_desc){.folders = data->folders,
                                     .folder_count = data->folder_count,
                                     .user_folder = user_folder,
                                     .replay = given->operands[0],
                                     .request = request_of(given),
                                     .pilot = given->pilot,
                                     .ticks = given->ticks,
                                     .screenshot = given->values[OPTION_SCREENSHOT],
                                     .record = given->values[OPTION_RECORD],
                                     .load_delay = given->load_delay_ms / 1000,
                                     .watch = has_option(given, OPTION_WATCH),
                                     .resumes = resumes,
                                     .opens_lab = has_option(given, OPTION_LAB),
                                     .edited = edited,
                                     .review = check_intent,
                                     .inspect = has_option(given, OPTION_INSPECT),
                                     .trace = trace_observer(&log)});
    hg_free(NULL, user_folder);
    return trace_close(&log) ? status : STATUS_FAILED;
}

static bool is_playable(const arguments *given)
{
    /* It may be the latest replay, of a game that was killed. The window tells of any failure. */
    char *user_folder = find_user_folder(given);
    journal_recover(user_folder, &(int){0});
    hg_free(NULL, user_folder);
    replay recorded;
    replay_tables loaded;
    bool is_valid = load_replay(given->operands[0], &recorded, &loaded);
    hg_tables_destroy(loaded.tables);
    replay_free(&recorded);
    return is_valid;
}

static bool has_suspended_run(const arguments *given)
{
    char *user_folder = find_user_folder(given);
    char *path = suspended_find(user_folder);
    bool is_there = path != NULL;
    hg_free(NULL, path);
    hg_free(NULL, user_folder);
    return is_there;
}

static int start(const arguments *given, bool resumes, const char *edited)
{
    if (has_option(given, OPTION_TICKS) && given->ticks == 0) {
        print_error("--ticks: expected at least 1 in a window, found 0");
        return STATUS_USAGE;
    }
    if (resumes && !has_suspended_run(given)) {
        print_error("no run is suspended; choose Suspend in a run's pause menu");
        return STATUS_FAILED;
    }
    /* So that a bad file is refused in full detail, and before any window opens. */
    if (given->operands[0] && !is_playable(given)) {
        return STATUS_FAILED;
    }
    /* The run's ids are left to the game: a mod switched on in its settings may define them. */
    game_data data;
    int status =
        game_data_load(&data, given) ? open_window(given, &data, resumes, edited) : STATUS_FAILED;
    game_data_free(&data);
    return status;
}

static int play(const arguments *given)
{
    return start(given, false, NULL);
}

static int resume(const arguments *given)
{
    return start(given, true, NULL);
}

/* The editor loads the last mod itself, so that one with errors can be opened and mended. */
static int edit(const arguments *given)
{
    if (given->mod_count == 0) {
        print_error("edit needs --mod DIR; to make a mod, run: starwake new-mod ./my_mod");
        return STATUS_USAGE;
    }
    arguments below = *given;
    const char *edited = given->mods[--below.mod_count];
    hg_file_kind kind = hg_file_inspect(edited).kind;
    if (kind != HG_FILE_FOLDER) {
        print_error(kind ? "%s is not a folder; unpack a zip to edit it"
                         : "there is no folder %s; new-mod makes a mod",
                    edited);
        return STATUS_FAILED;
    }
    return start(&below, false, edited);
}

const command play_command = {
    .name = "",
    .options = RUN_OPTIONS | OPTION_BIT(OPTION_LAB) | OPTION_BIT(OPTION_WATCH),
    .summary =
        "With no command, opens the game: at the title screen, or in a run if --mode is given.",
    .example = "--mode survival --mod my_mod --watch",
    .run = play};

const command replay_command = {.name = "replay",
                                .operands = "FILE",
                                .min_operands = 1,
                                .max_operands = 1,
                                .options = OPTION_BIT(OPTION_TICKS) |
                                           OPTION_BIT(OPTION_SCREENSHOT) |
                                           OPTION_BIT(OPTION_INSPECT),
                                .summary = "Watches a replay.",
                                .example = "replay best.replay",
                                .run = play};

const command resume_command = {.name = "resume",
                                .options = OPTION_BIT(OPTION_TICKS) |
                                           OPTION_BIT(OPTION_SCREENSHOT) |
                                           OPTION_BIT(OPTION_RECORD) | OPTION_BIT(OPTION_INSPECT),
                                .summary = "Opens the suspended run, paused.",
                                .example = "resume",
                                .run = resume};

const command edit_command = {.name = "edit",
                              .options = OPTION_BIT(OPTION_STAGE) | OPTION_BIT(OPTION_TICKS) |
                                         OPTION_BIT(OPTION_SCREENSHOT),
                              .summary = "Opens the last --mod in the editor.",
                              .example = "edit --mod my_mod",
                              .run = edit};

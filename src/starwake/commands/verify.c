#include "commands.h"

#include "starwake/commands/common/game_data.h"
#include "starwake/commands/common/summary.h"
#include "starwake/profile/replay/playback.h"

static int report(const playback *played, const hg_tables *tables, const char *path)
{
    hg_buffer out = {0};
    if (played->state == PLAYBACK_MATCHED) {
        add_summary(&out, played->game, tables);
        return print_result(&out);
    }
    playback_explain(played, &out);
    print_error("%s: %s", path, hg_buffer_text(&out));
    hg_buffer_free(&out);
    replay_mention_version(played->recorded, &out);
    fputs(hg_buffer_text(&out), stderr);
    hg_buffer_free(&out);
    return STATUS_FAILED;
}

static int verify(const arguments *given)
{
    const char *path = given->operands[0];
    int status = STATUS_FAILED;
    replay recorded;
    replay_tables loaded;
    if (load_replay(path, &recorded, &loaded)) {
        playback played;
        playback_whole(&played, &recorded, &loaded);
        status = report(&played, loaded.tables, path);
        playback_end(&played);
    }
    hg_tables_destroy(loaded.tables);
    replay_free(&recorded);
    return status;
}

const command verify_command = {
    .name = "verify",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Plays a replay with no window; prints the summary, or where it first differs.",
    .example = "verify best.replay",
    .run = verify};

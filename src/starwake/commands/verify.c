#include "commands.h"

#include "starwake/commands/common/replay_data.h"
#include "starwake/commands/common/summary.h"
#include "starwake/profile/replay/playback.h"

static int report(const playback *played, const replay_data *data, const char *path)
{
    hg_buffer out = {0};
    if (played->state == PLAYBACK_MATCHED) {
        add_summary(&out, played->game, data->loaded.tables);
        return print_result(&out);
    }
    playback_explain(played, &out);
    print_error("%s: %s", path, hg_buffer_text(&out));
    hg_buffer_free(&out);
    replay_mention_version(&data->recorded, &out);
    fputs(hg_buffer_text(&out), stderr);
    hg_buffer_free(&out);
    return STATUS_FAILED;
}

static int verify(const arguments *given)
{
    const char *path = given->operands[0];
    int status = STATUS_FAILED;
    replay_data data;
    if (replay_data_load(&data, path)) {
        playback played;
        playback_begin(&played, &(playback_desc){.recorded = &data.recorded,
                                                 .loaded = &data.loaded,
                                                 .limits = PLAYBACK_LIMITS});
        while (played.state == PLAYBACK_GOING) {
            playback_step(&played);
        }
        status = report(&played, &data, path);
        playback_end(&played);
    }
    replay_data_free(&data);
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

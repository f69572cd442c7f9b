#include "playback.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

enum {
    SNAPSHOT_SPACING = 150,
    SNAPSHOT_BUDGET = 36 << 20
};

/* Goes before each of the run's blocks, so that freeing one gives its bytes back. */
typedef union block_label {
    size_t size;
    max_align_t alignment;
} block_label;

static void *resize_within_limit(void *context, void *memory, size_t size)
{
    playback *played = context;
    block_label *old = memory ? (block_label *)memory - 1 : NULL;
    size_t room = played->left.bytes + (old ? old->size : 0);
    if (size == 0) {
        played->left.bytes = room;
        free(old);
        return NULL;
    }
    block_label *fresh = size <= room ? realloc(old, sizeof *fresh + size) : NULL;
    if (!fresh) {
        played->state = size <= room ? PLAYBACK_OUT_OF_MEMORY : PLAYBACK_TOO_BIG;
        return NULL;
    }
    played->left.bytes = room - size;
    fresh->size = size;
    return fresh + 1;
}

static bool ends_as_recorded(const playback *played)
{
    const replay_result *result = &played->recorded->result;
    const run_status *status = run_status_of(played->game);
    return status->ticks == result->ticks && status->outcome == result->outcome &&
           total_score(status) == result->score &&
           run_top_score(played->game) == result->top_score &&
           run_summarise(played->game).state_hash == result->state_hash;
}

static void compare(playback *played)
{
    const run_status *status = run_status_of(played->game);
    uint64_t ticks = status->ticks;
    if (ticks > 0 && ticks % TICKS_A_SECOND == 0) {
        uint64_t expected = played->recorded->hashes[ticks / TICKS_A_SECOND - 1];
        if (run_summarise(played->game).state_hash != expected) {
            played->state = PLAYBACK_DIFFERED;
            return;
        }
        played->matched_ticks =
            ticks < played->recorded->result.ticks ? ticks : played->matched_ticks;
    }
    if (ticks == played->recorded->result.ticks || status->outcome != OUTCOME_RUNNING) {
        played->state = ends_as_recorded(played) ? PLAYBACK_MATCHED : PLAYBACK_DIFFERED;
    }
}

void playback_begin(playback *played, const playback_desc *desc)
{
    *played = (playback){.recorded = desc->recorded,
                         .left = desc->limits,
                         .snapshots = {.spacing = SNAPSHOT_SPACING, .budget = SNAPSHOT_BUDGET}};
    played->game = run_create(&(run_desc){.tables = desc->loaded->tables,
                                          .options = desc->loaded->options,
                                          .allocator = {resize_within_limit, played},
                                          .observers = {desc->observers[0], desc->observers[1]},
                                          .takes_snapshots = desc->can_seek,
                                          .skips_singly = true});
    if (!played->game && played->state == PLAYBACK_GOING) {
        played->state = PLAYBACK_TOO_BIG;
    } else if (played->state == PLAYBACK_GOING) {
        compare(played); /* a replay may have no ticks at all */
    }
}

bool playback_step(playback *played)
{
    if (played->state != PLAYBACK_GOING) {
        return false;
    }
    clock_t start = clock();
    bool is_ready = run_get_ready(played->game);
    if (is_ready) {
        const run_status *status = run_status_of(played->game);
        run_tick_all(played->game, &played->recorded->inputs[status->ticks * status->player_count]);
        played->left.seconds += 1.0 / TICKS_A_SECOND;
    }
    if (is_ready && played->state == PLAYBACK_GOING) {
        compare(played);
    }
    if (is_ready && played->state == PLAYBACK_GOING) {
        timeline_note(&played->snapshots, played->game);
    }
    played->left.seconds -= (double)(clock() - start) / CLOCKS_PER_SEC;
    if (played->left.seconds < 0 && played->state == PLAYBACK_GOING) {
        played->state = PLAYBACK_TOO_SLOW;
    }
    return is_ready;
}

void playback_whole(playback *played, const replay *recorded, const replay_tables *loaded)
{
    playback_begin(played, &(playback_desc){
                               .recorded = recorded, .loaded = loaded, .limits = PLAYBACK_LIMITS});
    while (played->state == PLAYBACK_GOING) {
        playback_step(played);
    }
}

bool playback_approach(playback *played, uint64_t tick)
{
    if (!played->game || !timeline_approach(&played->snapshots, played->game, tick)) {
        return false;
    }
    uint64_t now = run_status_of(played->game)->ticks;
    played->state = PLAYBACK_GOING; /* as it was whenever a snapshot was taken */
    played->matched_ticks = now - now % TICKS_A_SECOND;
    return true;
}

static void add_moment(hg_buffer *out, uint64_t tick)
{
    uint64_t seconds = tick / TICKS_A_SECOND;
    hg_buffer_format(out, "tick %" PRIu64 " (%" PRIu64 ":%02" PRIu64 ")", tick, seconds / 60,
                     seconds % 60);
}

void playback_explain(const playback *played, hg_buffer *out)
{
    const run_status *status = played->game ? run_status_of(played->game) : &(run_status){0};
    if (played->state == PLAYBACK_DIFFERED) {
        hg_buffer_add(out, "the run first differs from the recording between ");
        add_moment(out, played->matched_ticks);
        hg_buffer_add(out, " and ");
    } else if (played->state == PLAYBACK_TOO_BIG) {
        hg_buffer_add(out, "the replay needs more memory than it is allowed, at ");
    } else if (played->state == PLAYBACK_OUT_OF_MEMORY) {
        hg_buffer_add(out, "out of memory, at ");
    } else {
        hg_buffer_add(out, "the replay is too heavy to play at the game's speed, at ");
    }
    add_moment(out, status->ticks);
    if (status->stage.row) {
        hg_buffer_format(out, ", in the stage %s", status->stage.row->entity.row.id);
    }
}

void playback_end(playback *played)
{
    timeline_clear(&played->snapshots, played->game);
    run_destroy(played->game);
    *played = (playback){0};
}

#include "timeline.h"

#include <string.h>

/* Within this of the present, snapshots are the last to go: a step back starts from one. */
enum {
    NEAR_TICKS = 4 * TICKS_A_SECOND
};

typedef struct timeline_mark {
    uint64_t tick;
    run_snapshot *snapshot;
} timeline_mark;

static size_t count_up_to(const timeline *line, uint64_t tick)
{
    size_t count = line->count;
    while (count > 0 && line->marks[count - 1].tick > tick) {
        count--;
    }
    return count;
}

static void forget(timeline *line, run *game, size_t index)
{
    run_free_snapshot(game, line->marks[index].snapshot);
    line->count--;
    memmove(line->marks + index, line->marks + index + 1,
            (line->count - index) * sizeof *line->marks);
}

/* The one that would leave the shortest gap, or 0 if none can go. */
static size_t least_needed(const timeline *line, uint64_t now)
{
    size_t least = 0;
    uint64_t shortest = UINT64_MAX;
    for (size_t i = 1; i + 1 < line->count; i++) {
        bool is_near = line->marks[i].tick <= now && now - line->marks[i].tick < NEAR_TICKS;
        uint64_t gap = line->marks[i + 1].tick - line->marks[i - 1].tick;
        gap += is_near ? UINT32_MAX : 0;
        if (gap < shortest && line->marks[i].tick != now) {
            shortest = gap;
            least = i;
        }
    }
    return least;
}

void timeline_note(timeline *line, run *game)
{
    uint64_t now = run_status_of(game)->ticks;
    size_t place = count_up_to(line, now);
    if (!run_takes_snapshots(game) ||
        (place > 0 && now - line->marks[place - 1].tick < line->spacing)) {
        return;
    }
    timeline_mark *marks =
        hg_grow(NULL, line->marks, &line->capacity, line->count + 1, sizeof *marks);
    if (!marks) {
        return;
    }
    line->marks = marks;
    run_snapshot *snapshot = run_take_snapshot(game, place > 0 ? marks[place - 1].snapshot : NULL);
    if (!snapshot) {
        return;
    }
    memmove(marks + place + 1, marks + place, (line->count++ - place) * sizeof *marks);
    marks[place] = (timeline_mark){now, snapshot};
    while (line->reach > 0 && line->count > 1 && marks[1].tick + line->reach <= now) {
        forget(line, game, 0);
    }
    for (size_t spare;
         run_snapshot_bytes(game) > line->budget && (spare = least_needed(line, now));) {
        forget(line, game, spare);
    }
}

uint64_t timeline_start(const timeline *line, const run *game)
{
    return line->count > 0 ? line->marks[0].tick : run_status_of(game)->ticks;
}

bool timeline_approach(const timeline *line, run *game, uint64_t tick)
{
    if (line->count == 0) {
        return false;
    }
    size_t count = count_up_to(line, tick);
    const timeline_mark *mark = &line->marks[count > 0 ? count - 1 : 0];
    uint64_t now = run_status_of(game)->ticks;
    if (mark->tick <= now && now <= tick) {
        return false;
    }
    run_restore(game, mark->snapshot);
    return true;
}

void timeline_forget_after(timeline *line, run *game, uint64_t tick)
{
    while (line->count > 0 && line->marks[line->count - 1].tick > tick) {
        forget(line, game, line->count - 1);
    }
}

void timeline_clear(timeline *line, run *game)
{
    while (line->count > 0) {
        forget(line, game, line->count - 1);
    }
    hg_free(NULL, line->marks);
    line->marks = NULL;
    line->capacity = 0;
}

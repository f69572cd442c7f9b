#include "live_run.h"

#include <hangar/mods.h>

#include <string.h>

enum {
    WARM_UP_TICKS = TICKS_A_SECOND, /* played again, for explosions to be as they were */
    RECENT_TICKS = 10 * TICKS_A_SECOND
};

static const double catch_up_seconds = 0.05;
static const double mute_seconds = 0.15; /* a sound that is stopped still has to fade */

/* A snapshot keeps its stage's pictures loaded, so a run of many stages has only recent ones. */
timeline live_run_timeline(const mode_row *mode)
{
    return mode_is_practice(mode) ? (timeline){.spacing = TICKS_A_SECOND / 2, .budget = 32 << 20}
                                  : (timeline){.spacing = 2 * TICKS_A_SECOND,
                                               .budget = 16 << 20,
                                               .reach = RECENT_TICKS};
}

static bool open_run(live_run *live)
{
    media *library = live->desc.library;
    live->progress = 0;
    live->warnings_said = 0;
    live->is_fresh = true;
    live->snapshots = live_run_timeline(live->desc.options.mode);
    live->display = view_create(library, &live->desc.display);
    if (live->display) {
        live->game = run_create(
            &(run_desc){.tables = media_tables(library),
                        .options = live->desc.options,
                        .loader = hg_assets_loader(media_assets(library)),
                        .observers = {view_observer(live->display), live->desc.trace,
                                      inspection_observer(live->desc.inspector)},
                        .takes_snapshots = live->desc.inspector && !live->desc.trace.world_began});
    }
    if (!live->game) {
        live_run_end(live);
    }
    return live->game != NULL;
}

static void close_run(live_run *live)
{
    timeline_clear(&live->snapshots, live->game);
    run_destroy(live->game);
    view_destroy(live->display);
    live->game = NULL;
    live->display = NULL;
}

static void forget_past(live_run *live)
{
    hg_free(NULL, live->past);
    live->past = NULL;
    live->past_ticks = 0;
}

/* Otherwise each would go with the view and be decoded again, and the music would start over. */
static void keep_assets(live_run *live)
{
    const hg_tables *tables = media_tables(live->desc.library);
    hg_assets *assets = media_assets(live->desc.library);
    size_t count = 0;
    while (hg_tables_asset(tables, count)) {
        count++;
    }
    live->kept_assets = hg_allocate(NULL, count, sizeof *live->kept_assets);
    for (size_t i = 0; live->kept_assets && i < count; i++) {
        const char *path = hg_tables_asset(tables, i)->path;
        hg_ticket ticket = hg_assets_request(assets, path, HG_ASSET_BY_NAME, 0);
        if (hg_assets_get(assets, ticket)) {
            live->kept_assets[live->kept_count++] = ticket;
        } else {
            hg_assets_release(assets, ticket);
        }
    }
}

static void release_kept_assets(live_run *live)
{
    while (live->kept_count > 0) {
        hg_assets_release(media_assets(live->desc.library), live->kept_assets[--live->kept_count]);
    }
    hg_free(NULL, live->kept_assets);
    live->kept_assets = NULL;
}

static void unmute(live_run *live)
{
    if (live->muted_until > 0) {
        hg_audio_mute(live->desc.audio, HG_BUS_EFFECTS, false);
        live->muted_until = 0;
    }
}

bool live_run_begin(live_run *live, const live_run_desc *desc)
{
    *live = (live_run){.desc = *desc};
    return open_run(live);
}

void live_run_end(live_run *live)
{
    recording_free(&live->recorder);
    close_run(live);
    forget_past(live);
    release_kept_assets(live);
    unmute(live);
    *live = (live_run){0};
}

bool live_run_is_for_two(const live_run *live)
{
    return run_status_of(live->game)->player_count > 1;
}

bool live_run_set_past(live_run *live, const player_input *inputs, uint64_t ticks)
{
    /* The inputs are in memory, so their number fits a size_t. */
    size_t count = (size_t)ticks * run_status_of(live->game)->player_count;
    live->past = ticks > 0 ? hg_allocate(NULL, count, sizeof *live->past) : NULL;
    if (live->past) {
        memcpy(live->past, inputs, count * sizeof *live->past);
        live->past_ticks = ticks;
    }
    return live->past || ticks == 0;
}

bool live_run_record(const live_run *live, replay *recorded)
{
    const hg_tables *tables = media_tables(live->desc.library);
    if (!live->past) {
        return recording_finish(&live->recorder, live->game, tables, recorded);
    }
    run_desc unseen = {.tables = tables, .options = live->desc.options};
    return recording_of_input(&unseen, live->past, live->past_ticks, recorded);
}

void live_run_let_go(live_run *live)
{
    /* One that is still catching up has the longer record. Out of memory, it starts over. */
    if (!live->past) {
        live_run_set_past(live, run_inputs(live->game), run_status_of(live->game)->ticks);
    }
    if (!live->kept_assets) {
        keep_assets(live);
    }
    close_run(live);
}

bool live_run_restart(live_run *live, const run_options *options)
{
    live->desc.options = *options;
    return open_run(live);
}

static void say_warning(live_run *live)
{
    const run_status *status = run_status_of(live->game);
    if (status->warnings > live->warnings_said) {
        live->warnings_said = status->warnings;
        fprintf(stderr, "starwake: warning: %s\n", status->warning);
    }
}

void live_run_tick(live_run *live, const player_input *inputs)
{
    run_tick_all(live->game, inputs);
    recording_note(&live->recorder, live->game);
    /* Catching up would take twice as long with every snapshot. */
    uint64_t now = run_status_of(live->game)->ticks;
    if (now + RECENT_TICKS > live->past_ticks || now % RECENT_TICKS == 1) {
        timeline_note(&live->snapshots, live->game);
    }
    view_tick(live->display, live->game);
    say_warning(live);
}

static void tick_from_past(live_run *live)
{
    const run_status *status = run_status_of(live->game);
    live_run_tick(live, &live->past[status->ticks * status->player_count]);
    if (status->ticks == live->past_ticks || status->outcome != OUTCOME_RUNNING) {
        forget_past(live);
    }
}

bool live_run_go_back(live_run *live, uint64_t ticks)
{
    const run_status *status = run_status_of(live->game);
    uint64_t available = status->ticks - timeline_start(&live->snapshots, live->game);
    uint64_t goal = status->ticks - (ticks < available ? ticks : available);
    if (live->past || goal == status->ticks ||
        !live_run_set_past(live, run_inputs(live->game), goal)) {
        return false;
    }
    live->is_fresh = true;
    timeline_forget_after(&live->snapshots, live->game, goal);
    timeline_approach(&live->snapshots, live->game,
                      goal > WARM_UP_TICKS ? goal - WARM_UP_TICKS : 0);
    view_jump(live->display, live->game);
    if (status->ticks == goal) {
        forget_past(live);
    }
    /* If a file has to be loaded again, live_run_get_ready plays the rest. */
    view_set_muted(live->display, true);
    while (live->past && run_get_ready(live->game)) {
        tick_from_past(live);
    }
    view_set_muted(live->display, false);
    return true;
}

static bool is_loaded(live_run *live, hg_canvas *canvas)
{
    live->progress = view_prefetch(live->display, live->game, canvas);
    bool is_ready = live->progress >= 1 && run_get_ready(live->game);
    say_warning(live);
    return is_ready;
}

static void catch_up(live_run *live)
{
    hg_audio_mute(live->desc.audio, HG_BUS_EFFECTS, true);
    for (double end = hg_seconds() + catch_up_seconds;
         live->past && hg_seconds() < end && is_loaded(live, NULL);) {
        tick_from_past(live);
    }
    hg_audio_stop_sounds(live->desc.audio, HG_BUS_EFFECTS);
    live->muted_until = hg_seconds() + mute_seconds;
}

bool live_run_get_ready(live_run *live, hg_canvas *canvas)
{
    if (live->past) {
        catch_up(live);
    } else if (hg_seconds() > live->muted_until) {
        unmute(live);
    }
    if (live->past) {
        /* The first half is for the first stage's files, which a page has to fetch. */
        float played = (float)run_status_of(live->game)->ticks / (float)live->past_ticks;
        live->progress = (played > 0 ? 1 + played : live->progress) / 2;
        return false;
    }
    bool is_ready = is_loaded(live, canvas);
    release_kept_assets(live); /* the view has now claimed those that it wants */
    return is_ready;
}

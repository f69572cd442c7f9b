#include "replay_seeker.h"

#include <hangar/sdl/clock.h>

#include <string.h>

enum {
    WARM_UP_TICKS = 2 * TICKS_A_SECOND, /* for explosions and gauges to be as they were */
    LONGEST_FAST_FORWARD = 30 * TICKS_A_SECOND
};

static const double working_seconds = 0.05; /* in one frame */

/* ---- Its two runs ---- */

static void pass_world_began(hg_world *world, void *user)
{
    const replayed_run *replayed = user;
    if (replayed->display) {
        view_observer(replayed->display).world_began(world, replayed->display);
    }
}

static void pass_world_ending(hg_world *world, void *user)
{
    const replayed_run *replayed = user;
    if (replayed->display) {
        view_observer(replayed->display).world_ending(world, replayed->display);
    }
}

static void end_run(replayed_run *replayed)
{
    playback_end(&replayed->played);
    view_destroy(replayed->display);
    replayed->display = NULL;
}

static uint64_t ticks_on(const replayed_run *replayed)
{
    return replayed->played.game ? run_status_of(replayed->played.game)->ticks : 0;
}

static void step(replayed_run *replayed, bool is_muted)
{
    if (replayed->display) {
        view_set_muted(replayed->display, is_muted);
    }
    if (playback_step(&replayed->played) && replayed->display) {
        view_tick(replayed->display, replayed->played.game);
    }
}

static void give_view(replay_seeker *seeker, replayed_run *replayed)
{
    if (replayed->display || !replayed->played.game) {
        return;
    }
    replayed->display = view_create(seeker->library, &(view_desc){0});
    if (replayed->display) {
        pass_world_began(run_world(replayed->played.game), replayed);
    } else {
        replayed->played.state = PLAYBACK_OUT_OF_MEMORY;
    }
}

/* ---- Seeking ---- */

static bool can_fast_forward(const replayed_run *replayed, uint64_t goal)
{
    return replayed && ticks_on(replayed) <= goal &&
           (!replayed->display || goal - ticks_on(replayed) <= LONGEST_FAST_FORWARD);
}

void replay_seeker_seek(replay_seeker *seeker, int64_t tick)
{
    /* Before the first tick there is nothing to see. */
    uint64_t goal = tick < 1 ? 1 : (uint64_t)tick;
    seeker->goal = goal < seeker->recorded.result.ticks ? goal : seeker->recorded.result.ticks;
    if (can_fast_forward(seeker->seeking, seeker->goal)) {
        return;
    }
    replayed_run *spare = &seeker->runs[seeker->shown == seeker->runs];
    end_run(spare);
    seeker->seeking = can_fast_forward(seeker->shown, seeker->goal) ? seeker->shown : spare;
    if (seeker->seeking == spare) {
        playback_begin(&spare->played,
                       &(playback_desc){.recorded = &seeker->recorded,
                                        .loaded = &seeker->loaded,
                                        .limits = PLAYBACK_LIMITS,
                                        .observers = {{.world_began = pass_world_began,
                                                       .world_ending = pass_world_ending,
                                                       .user = spare}}});
    }
}

static bool has_arrived(const replay_seeker *seeker)
{
    return ticks_on(seeker->seeking) >= seeker->goal ||
           seeker->seeking->played.state != PLAYBACK_GOING;
}

static void go_on_seeking(replay_seeker *seeker, hg_canvas *canvas, double deadline)
{
    replayed_run *replayed = seeker->seeking;
    while (!has_arrived(seeker) && hg_seconds() < deadline) {
        if (ticks_on(replayed) + WARM_UP_TICKS >= seeker->goal &&
            !run_status_of(replayed->played.game)->is_skipping) {
            give_view(seeker, replayed);
        }
        step(replayed, true);
    }
    if (!has_arrived(seeker)) {
        return;
    }
    give_view(seeker, replayed);
    if (!replayed->display ||
        view_prefetch(replayed->display, replayed->played.game, canvas) >= 1) {
        if (seeker->shown && seeker->shown != replayed) {
            end_run(seeker->shown);
        }
        seeker->shown = replayed;
        seeker->seeking = NULL;
    }
}

/* ---- The seeker ---- */

static media *create_media(const hg_tables *tables, const media *present, hg_audio *audio,
                           hg_buffer *complaint)
{
    hg_reason reason;
    media *library = media_create(&(media_desc){.tables = tables, .audio = audio}, &reason);
    if (!library) {
        hg_buffer_add_printable(complaint, reason.text);
        hg_buffer_add(complaint, "\n");
        return NULL;
    }
    media_set_comfort(library, media_comfort(present));
    media_set_language(library,
                       hg_tables_find(tables, &strings_table, media_language(present)->row.id));
    return library;
}

bool replay_seeker_open(replay_seeker *seeker, replay *recorded, const char *name,
                        const media *present, hg_audio *audio, replay_fault *fault)
{
    *seeker = (replay_seeker){.recorded = *recorded};
    *recorded = (replay){0};
    hg_buffer complaint = {0};
    if (replay_tables_load(&seeker->loaded, &seeker->recorded, name, media_tables(present),
                           &complaint)) {
        seeker->library = create_media(seeker->loaded.tables, present, audio, &complaint);
        bool lacks_memory = strcmp(hg_buffer_text(&complaint), "out of memory\n") == 0;
        *fault = lacks_memory || complaint.failed ? REPLAY_OUT_OF_MEMORY : REPLAY_LACKS_FILES;
    } else {
        *fault = seeker->loaded.fault;
    }
    fputs(hg_buffer_text(&complaint), stderr);
    hg_buffer_free(&complaint);
    if (!seeker->library) {
        replay_seeker_close(seeker);
        return false;
    }
    replay_seeker_seek(seeker, 0);
    return true;
}

void replay_seeker_close(replay_seeker *seeker)
{
    end_run(&seeker->runs[0]);
    end_run(&seeker->runs[1]);
    media_destroy(seeker->library);
    hg_tables_destroy(seeker->loaded.tables);
    replay_free(&seeker->recorded);
    *seeker = (replay_seeker){0};
}

uint64_t replay_seeker_place(const replay_seeker *seeker)
{
    return seeker->seeking ? seeker->goal : ticks_on(seeker->shown);
}

void replay_seeker_update(replay_seeker *seeker, hg_canvas *canvas, int due, bool is_muted)
{
    media_update(seeker->library);
    double deadline = hg_seconds() + working_seconds;
    if (seeker->seeking) {
        go_on_seeking(seeker, canvas, deadline);
        return;
    }
    replayed_run *replayed = seeker->shown;
    for (int done = 0; replayed->display &&
                       view_prefetch(replayed->display, replayed->played.game, canvas) >= 1 &&
                       done < due && (done < HG_CATCH_UP_TICKS || hg_seconds() < deadline);
         done++) {
        step(replayed, is_muted);
    }
}

playback_state replay_seeker_state(const replay_seeker *seeker)
{
    return seeker->seeking ? PLAYBACK_GOING : seeker->shown->played.state;
}

float replay_seeker_progress(const replay_seeker *seeker)
{
    return seeker->seeking && seeker->goal ? (float)ticks_on(seeker->seeking) / (float)seeker->goal
                                           : 1;
}

#include "replay_seeker.h"

#include <hangar/sdl/clock.h>

#include <string.h>

enum {
    WARM_UP_TICKS = 2 * TICKS_A_SECOND /* for explosions and gauges to be as they were */
};

static const double working_seconds = 0.05; /* in one frame */

static uint64_t ticks_played(const replay_seeker *seeker)
{
    return seeker->played.game ? run_status_of(seeker->played.game)->ticks : 0;
}

static void step(replay_seeker *seeker, bool is_muted)
{
    view_set_muted(seeker->display, is_muted);
    if (playback_step(&seeker->played)) {
        view_tick(seeker->display, seeker->played.game);
    }
}

/* ---- Seeking ---- */

static uint64_t warm_up_start(const replay_seeker *seeker)
{
    return seeker->goal > WARM_UP_TICKS ? seeker->goal - WARM_UP_TICKS : 0;
}

void replay_seeker_seek(replay_seeker *seeker, int64_t tick)
{
    /* Before the first tick there is nothing to see. */
    uint64_t goal = tick < 1 ? 1 : (uint64_t)tick;
    seeker->goal = goal < seeker->recorded.result.ticks ? goal : seeker->recorded.result.ticks;
    seeker->is_seeking = true;
    uint64_t now = ticks_played(seeker);
    bool is_just_ahead = warm_up_start(seeker) <= now && now <= seeker->goal;
    if (!is_just_ahead && playback_approach(&seeker->played, warm_up_start(seeker))) {
        view_jump(seeker->display, seeker->played.game);
    }
}

static bool is_short_of(const replay_seeker *seeker, uint64_t tick)
{
    return ticks_played(seeker) < tick && seeker->played.state == PLAYBACK_GOING;
}

static void go_on_seeking(replay_seeker *seeker, hg_canvas *canvas, double deadline)
{
    run *game = seeker->played.game;
    if (is_short_of(seeker, warm_up_start(seeker))) {
        view_look_away(seeker->display);
        while (is_short_of(seeker, warm_up_start(seeker)) && hg_seconds() < deadline) {
            playback_step(&seeker->played);
        }
        view_jump(seeker->display, game);
    }
    while (is_short_of(seeker, seeker->goal) && hg_seconds() < deadline) {
        step(seeker, true);
    }
    if (!is_short_of(seeker, seeker->goal) &&
        (!game || view_prefetch(seeker->display, game, canvas) >= 1)) {
        seeker->is_shown = game != NULL;
        seeker->is_seeking = false;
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
    media_copy_settings(library, present);
    return library;
}

bool replay_seeker_open(replay_seeker *seeker, replay *recorded, const char *name,
                        const media *present, hg_audio *audio, hg_inspector *inspector,
                        replay_fault *fault)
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
    seeker->display = seeker->library ? view_create(seeker->library, &(view_desc){0}) : NULL;
    if (!seeker->display) {
        *fault = seeker->library ? REPLAY_OUT_OF_MEMORY : *fault;
        replay_seeker_close(seeker);
        return false;
    }
    playback_begin(&seeker->played, &(playback_desc){.recorded = &seeker->recorded,
                                                     .loaded = &seeker->loaded,
                                                     .limits = PLAYBACK_LIMITS,
                                                     .observers = {view_observer(seeker->display),
                                                                   inspection_observer(inspector)},
                                                     .can_seek = true});
    replay_seeker_seek(seeker, 0);
    return true;
}

void replay_seeker_close(replay_seeker *seeker)
{
    playback_end(&seeker->played);
    view_destroy(seeker->display);
    media_destroy(seeker->library);
    hg_tables_destroy(seeker->loaded.tables);
    replay_free(&seeker->recorded);
    *seeker = (replay_seeker){0};
}

uint64_t replay_seeker_place(const replay_seeker *seeker)
{
    return seeker->is_seeking ? seeker->goal : ticks_played(seeker);
}

void replay_seeker_update(replay_seeker *seeker, hg_canvas *canvas, int due, bool is_muted)
{
    media_update(seeker->library);
    double deadline = hg_seconds() + working_seconds;
    if (seeker->is_seeking) {
        go_on_seeking(seeker, canvas, deadline);
        return;
    }
    for (int done = 0;
         seeker->is_shown && view_prefetch(seeker->display, seeker->played.game, canvas) >= 1 &&
         done < due && (done < HG_CATCH_UP_TICKS || hg_seconds() < deadline);
         done++) {
        step(seeker, is_muted);
    }
}

playback_state replay_seeker_state(const replay_seeker *seeker)
{
    return seeker->is_seeking ? PLAYBACK_GOING : seeker->played.state;
}

float replay_seeker_progress(const replay_seeker *seeker)
{
    return seeker->is_seeking && is_short_of(seeker, seeker->goal)
               ? (float)ticks_played(seeker) / (float)seeker->goal
               : 1;
}

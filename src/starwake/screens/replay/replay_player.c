#include "replay_player.h"

#include <hangar/sdl/clock.h>

enum {
    WARM_UP_TICKS = 2 * TICKS_A_SECOND, /* for explosions and gauges to be as they were */
    LONGEST_WIND_ON = 30 * TICKS_A_SECOND
};

static const double working_seconds = 0.05; /* in one frame */

/* ---- Reels ---- */

static void pass_world_began(hg_world *world, void *user)
{
    const reel *own = user;
    if (own->look) {
        view_observer(own->look).world_began(world, own->look);
    }
}

static void pass_world_ending(hg_world *world, void *user)
{
    const reel *own = user;
    if (own->look) {
        view_observer(own->look).world_ending(world, own->look);
    }
}

static void empty_reel(reel *own)
{
    playback_end(&own->played);
    view_destroy(own->look);
    own->look = NULL;
}

static uint64_t ticks_on(const reel *own)
{
    return own->played.game ? run_status_of(own->played.game)->ticks : 0;
}

static void step(reel *own, bool is_muted)
{
    if (own->look) {
        view_set_muted(own->look, is_muted);
    }
    if (playback_step(&own->played) && own->look) {
        view_tick(own->look, own->played.game);
    }
}

static void give_view(projector *shows, reel *own)
{
    if (own->look || !own->played.game) {
        return;
    }
    own->look = view_create(shows->all, &(view_desc){0});
    if (own->look) {
        pass_world_began(run_world(own->played.game), own);
    } else {
        own->played.state = PLAYBACK_TOO_BIG;
    }
}

/* ---- Seeking ---- */

static bool can_wind_on(const reel *own, uint64_t goal)
{
    return own && ticks_on(own) <= goal && (!own->look || goal - ticks_on(own) <= LONGEST_WIND_ON);
}

void projector_seek(projector *shows, int64_t tick)
{
    /* Before the first tick there is nothing to see. */
    uint64_t goal = tick < 1 ? 1 : (uint64_t)tick;
    shows->goal = goal < shows->tape.result.ticks ? goal : shows->tape.result.ticks;
    if (can_wind_on(shows->seeking, shows->goal)) {
        return;
    }
    reel *spare = &shows->reels[shows->shown == shows->reels];
    empty_reel(spare);
    shows->seeking = can_wind_on(shows->shown, shows->goal) ? shows->shown : spare;
    if (shows->seeking == spare) {
        playback_begin(&spare->played,
                       &(playback_desc){.recorded = &shows->tape,
                                        .loaded = &shows->loaded,
                                        .limits = PLAYBACK_LIMITS,
                                        .observer = {pass_world_began, pass_world_ending, spare}});
    }
}

static bool has_arrived(const projector *shows)
{
    return ticks_on(shows->seeking) >= shows->goal ||
           shows->seeking->played.state != PLAYBACK_GOING;
}

static void go_on_seeking(projector *shows, hg_canvas *canvas, double deadline)
{
    reel *own = shows->seeking;
    while (!has_arrived(shows) && hg_seconds() < deadline) {
        if (ticks_on(own) + WARM_UP_TICKS >= shows->goal &&
            !run_status_of(own->played.game)->is_skipping) {
            give_view(shows, own);
        }
        step(own, true);
    }
    if (!has_arrived(shows)) {
        return;
    }
    give_view(shows, own);
    if (!own->look || view_prefetch(own->look, own->played.game, canvas) >= 1) {
        if (shows->shown && shows->shown != own) {
            empty_reel(shows->shown);
        }
        shows->shown = own;
        shows->seeking = NULL;
    }
}

/* ---- The projector ---- */

static media *create_media(const hg_tables *tables, const media *present, hg_audio *audio,
                           hg_buffer *complaint)
{
    hg_reason reason;
    media *all = media_create(&(media_desc){.tables = tables, .audio = audio}, &reason);
    if (!all) {
        hg_buffer_add_printable(complaint, reason.text);
        hg_buffer_add(complaint, "\n");
        return NULL;
    }
    media_set_comfort(all, media_comfort(present));
    media_set_language(all,
                       hg_tables_find(tables, &strings_table, media_language(present)->row.id));
    return all;
}

bool projector_open(projector *shows, replay *tape, const char *name, const media *present,
                    hg_audio *audio)
{
    *shows = (projector){.tape = *tape};
    *tape = (replay){0};
    hg_buffer complaint = {0};
    if (replay_tables_load(&shows->loaded, &shows->tape, name, media_tables(present), &complaint)) {
        shows->all = create_media(shows->loaded.tables, present, audio, &complaint);
    }
    fputs(hg_buffer_text(&complaint), stderr);
    hg_buffer_free(&complaint);
    if (!shows->all) {
        projector_close(shows);
        return false;
    }
    projector_seek(shows, 0);
    return true;
}

void projector_close(projector *shows)
{
    empty_reel(&shows->reels[0]);
    empty_reel(&shows->reels[1]);
    media_destroy(shows->all);
    hg_tables_destroy(shows->loaded.tables);
    replay_free(&shows->tape);
    *shows = (projector){0};
}

uint64_t projector_place(const projector *shows)
{
    return shows->seeking ? shows->goal : ticks_on(shows->shown);
}

void projector_update(projector *shows, hg_canvas *canvas, int due, bool is_muted)
{
    media_update(shows->all);
    double deadline = hg_seconds() + working_seconds;
    if (shows->seeking) {
        go_on_seeking(shows, canvas, deadline);
        return;
    }
    reel *own = shows->shown;
    for (int done = 0; own->look && view_prefetch(own->look, own->played.game, canvas) >= 1 &&
                       done < due && (done < HG_CATCH_UP_TICKS || hg_seconds() < deadline);
         done++) {
        step(own, is_muted);
    }
}

playback_state projector_state(const projector *shows)
{
    return shows->seeking ? PLAYBACK_GOING : shows->shown->played.state;
}

float projector_progress(const projector *shows)
{
    return shows->seeking && shows->goal ? (float)ticks_on(shows->seeking) / (float)shows->goal : 1;
}

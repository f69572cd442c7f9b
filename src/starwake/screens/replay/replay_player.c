#include "replay_player.h"

#include <hangar/sdl/clock.h>

enum {
    WARM_UP_TICKS = 2 * TICKS_A_SECOND, /* for explosions and gauges to be as they were */
    LONGEST_FAST_FORWARD = 30 * TICKS_A_SECOND
};

static const double working_seconds = 0.05; /* in one frame */

/* ---- Its two runs ---- */

static void pass_world_began(hg_world *world, void *user)
{
    const replayed_run *replayed = user;
    if (replayed->look) {
        view_observer(replayed->look).world_began(world, replayed->look);
    }
}

static void pass_world_ending(hg_world *world, void *user)
{
    const replayed_run *replayed = user;
    if (replayed->look) {
        view_observer(replayed->look).world_ending(world, replayed->look);
    }
}

static void end_run(replayed_run *replayed)
{
    playback_end(&replayed->played);
    view_destroy(replayed->look);
    replayed->look = NULL;
}

static uint64_t ticks_on(const replayed_run *replayed)
{
    return replayed->played.game ? run_status_of(replayed->played.game)->ticks : 0;
}

static void step(replayed_run *replayed, bool is_muted)
{
    if (replayed->look) {
        view_set_muted(replayed->look, is_muted);
    }
    if (playback_step(&replayed->played) && replayed->look) {
        view_tick(replayed->look, replayed->played.game);
    }
}

static void give_view(replay_player *player, replayed_run *replayed)
{
    if (replayed->look || !replayed->played.game) {
        return;
    }
    replayed->look = view_create(player->all, &(view_desc){0});
    if (replayed->look) {
        pass_world_began(run_world(replayed->played.game), replayed);
    } else {
        replayed->played.state = PLAYBACK_TOO_BIG;
    }
}

/* ---- Seeking ---- */

static bool can_fast_forward(const replayed_run *replayed, uint64_t goal)
{
    return replayed && ticks_on(replayed) <= goal &&
           (!replayed->look || goal - ticks_on(replayed) <= LONGEST_FAST_FORWARD);
}

void replay_player_seek(replay_player *player, int64_t tick)
{
    /* Before the first tick there is nothing to see. */
    uint64_t goal = tick < 1 ? 1 : (uint64_t)tick;
    player->goal = goal < player->recorded.result.ticks ? goal : player->recorded.result.ticks;
    if (can_fast_forward(player->seeking, player->goal)) {
        return;
    }
    replayed_run *spare = &player->runs[player->shown == player->runs];
    end_run(spare);
    player->seeking = can_fast_forward(player->shown, player->goal) ? player->shown : spare;
    if (player->seeking == spare) {
        playback_begin(&spare->played,
                       &(playback_desc){.recorded = &player->recorded,
                                        .loaded = &player->loaded,
                                        .limits = PLAYBACK_LIMITS,
                                        .observer = {pass_world_began, pass_world_ending, spare}});
    }
}

static bool has_arrived(const replay_player *player)
{
    return ticks_on(player->seeking) >= player->goal ||
           player->seeking->played.state != PLAYBACK_GOING;
}

static void go_on_seeking(replay_player *player, hg_canvas *canvas, double deadline)
{
    replayed_run *replayed = player->seeking;
    while (!has_arrived(player) && hg_seconds() < deadline) {
        if (ticks_on(replayed) + WARM_UP_TICKS >= player->goal &&
            !run_status_of(replayed->played.game)->is_skipping) {
            give_view(player, replayed);
        }
        step(replayed, true);
    }
    if (!has_arrived(player)) {
        return;
    }
    give_view(player, replayed);
    if (!replayed->look || view_prefetch(replayed->look, replayed->played.game, canvas) >= 1) {
        if (player->shown && player->shown != replayed) {
            end_run(player->shown);
        }
        player->shown = replayed;
        player->seeking = NULL;
    }
}

/* ---- The player ---- */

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

bool replay_player_open(replay_player *player, replay *recorded, const char *name,
                        const media *present, hg_audio *audio)
{
    *player = (replay_player){.recorded = *recorded};
    *recorded = (replay){0};
    hg_buffer complaint = {0};
    if (replay_tables_load(&player->loaded, &player->recorded, name, media_tables(present),
                           &complaint)) {
        player->all = create_media(player->loaded.tables, present, audio, &complaint);
    }
    fputs(hg_buffer_text(&complaint), stderr);
    hg_buffer_free(&complaint);
    if (!player->all) {
        replay_player_close(player);
        return false;
    }
    replay_player_seek(player, 0);
    return true;
}

void replay_player_close(replay_player *player)
{
    end_run(&player->runs[0]);
    end_run(&player->runs[1]);
    media_destroy(player->all);
    hg_tables_destroy(player->loaded.tables);
    replay_free(&player->recorded);
    *player = (replay_player){0};
}

uint64_t replay_player_place(const replay_player *player)
{
    return player->seeking ? player->goal : ticks_on(player->shown);
}

void replay_player_update(replay_player *player, hg_canvas *canvas, int due, bool is_muted)
{
    media_update(player->all);
    double deadline = hg_seconds() + working_seconds;
    if (player->seeking) {
        go_on_seeking(player, canvas, deadline);
        return;
    }
    replayed_run *replayed = player->shown;
    for (int done = 0;
         replayed->look && view_prefetch(replayed->look, replayed->played.game, canvas) >= 1 &&
         done < due && (done < HG_CATCH_UP_TICKS || hg_seconds() < deadline);
         done++) {
        step(replayed, is_muted);
    }
}

playback_state replay_player_state(const replay_player *player)
{
    return player->seeking ? PLAYBACK_GOING : player->shown->played.state;
}

float replay_player_progress(const replay_player *player)
{
    return player->seeking && player->goal ? (float)ticks_on(player->seeking) / (float)player->goal
                                           : 1;
}

/* One frame of a game: controls, ticks, picture. */
#include "state.h"

#include <hangar/sdl/platform.h>

/* For decoding, where there are no threads. */
static const double loading_seconds_a_frame = 0.004;

static void start_once_loaded(hg_game_state *state)
{
    hg_game *game = &state->game;
    if (state->has_started || hg_assets_pending(game->assets) > 0 ||
        hg_preload(game->world, &(hg_preload_desc){.shows_at_once = true}).state ==
            HG_LOAD_PENDING) {
        return;
    }
    state->has_started = true;
    hg_game_forget_presses(&game->input);
    if (state->desc.start) {
        state->desc.start(game);
    }
}

static void tick(hg_game_state *state)
{
    hg_game *game = &state->game;
    if (!state->has_started || state->has_quit) {
        return;
    }
    if (!game->window && state->desc.pilot) {
        state->desc.pilot(game);
    }
    if (state->desc.tick) {
        state->desc.tick(game);
    }
    hg_world_step(game->world);
    hg_game_forget_presses(&game->input);
}

static void frame_with_no_display(hg_game_state *state)
{
    /* So that the disk's speed cannot change the game. The first round asks for what `setup` added,
     * which no table names. */
    do {
        hg_assets_wait(state->game.assets);
        start_once_loaded(state);
    } while (!state->has_started && hg_platform_can(HG_ABILITY_WAIT));
    hg_inspector_update(state->inspector, &state->inspected, NULL);
    tick(state);
}

static void frame_in_window(hg_game_state *state)
{
    hg_game *game = &state->game;
    double now = hg_seconds();
    const hg_input_frame *frame = hg_input_poll(state->devices, now);
    state->has_quit |= frame->quit;
    hg_inspector_update(state->inspector, &state->inspected, frame);
    hg_game_read_controls(state, frame);
    hg_audio_update(game->audio);
    hg_assets_update(game->assets, loading_seconds_a_frame);
    start_once_loaded(state);

    bool is_seen = !hg_window_is_minimised(game->window);
    double speed = (double)hg_world_describe(game->world)->tick_rate / HG_TICKS_PER_SECOND;
    for (int due = hg_inspector_advance(state->inspector, &state->clock, now, is_seen ? speed : 0);
         due > 0; due--) {
        hg_game_read_direction(state);
        tick(state);
    }
    if (is_seen) {
        hg_game_draw(state);
        hg_window_present(game->window);
    } else {
        hg_window_skip_frame(game->window);
    }
}

bool hg_game_frame(hg_game *game)
{
    hg_game_state *state = hg_game_state_of(game);
    if (game->window) {
        frame_in_window(state);
    } else {
        frame_with_no_display(state);
    }
    return !state->has_quit;
}

void hg_game_quit(hg_game *game)
{
    hg_game_state_of(game)->has_quit = true;
}

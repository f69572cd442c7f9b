/* Shared by the files that implement <hangar/sdl/game.h>. */
#ifndef HANGAR_SDL_GAME_STATE_H
#define HANGAR_SDL_GAME_STATE_H

#include <hangar/sdl/game.h>
#include <hangar/sdl/inspector.h>

typedef struct hg_held_file {
    const hg_mod_asset *file;
    hg_ticket ticket;
} hg_held_file;

typedef struct hg_game_state {
    hg_game game;      /* first, so that a pointer to one is a pointer to the other */
    hg_game_desc desc; /* only for its callbacks: its other pointers are not kept good */
    hg_input *devices; /* NULL with no display */
    hg_inspector *inspector;
    hg_inspector_desc inspected; /* with the view of the latest frame */
    hg_clock clock;
    hg_vec2 dragged; /* by a finger, in units, and not yet told to a tick */
    hg_draw_list sprites;
    hg_held_file *files;
    size_t file_count, file_capacity;
    bool has_started, has_quit;
} hg_game_state;

static inline hg_game_state *hg_game_state_of(hg_game *game)
{
    return (hg_game_state *)game;
}

/* components.c. False when out of memory. */
bool hg_game_add_components(hg_game *game);

/* files.c: asks for the files that the tables name. False when out of memory. */
bool hg_game_request_files(hg_game_state *state);

/* controls.c */
bool hg_game_bind(hg_input *devices, const hg_game_desc *desc, hg_reason *reason);
void hg_game_read_controls(hg_game_state *state, const hg_input_frame *frame);
void hg_game_read_direction(hg_game_state *state); /* before each tick */
void hg_game_forget_presses(hg_game_input *input);

/* drawing.c */
void hg_game_draw(hg_game_state *state);

#endif

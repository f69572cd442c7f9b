/* A ready loop for a small game. It opens a window and the sound device, turns a folder's tables
 * into types (<hangar/prefab.h>), loads their files behind a progress bar, and then steps a world
 * in fixed ticks and draws its sprites. F1 opens the inspector.
 *
 *     static void start(hg_game *game)
 *     {
 *         hg_prefab_show(game->world, "ship", (hg_vec2){400, 500});
 *     }
 *     int main(int argc, char **argv)
 *     {
 *         return hg_game_run(&(hg_game_desc){.folder = "my_game", .start = start}, argc, argv);
 *     }
 *
 * It is made only of the other headers' calls, so a game that outgrows it can write its own.
 * docs/first-game.md builds a game on it.
 */
#ifndef HANGAR_SDL_GAME_H
#define HANGAR_SDL_GAME_H

#include <hangar/hangar.h>
#include <hangar/sdl/assets.h>
#include <hangar/sdl/input.h>
#include <hangar/sdl/sprites.h>
#include <hangar/sdl/text.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A game's world starts with these components too, under the names "sprite", "sound", "velocity"
 * and "lifetime". Yours are numbered on from HG_GAME_FIRST_COMPONENT. */
enum {
    HG_GAME_SPRITE = HG_FIRST_COMPONENT, /* hg_sprite_component */
    HG_GAME_SOUND,                       /* hg_sound_component */
    HG_GAME_VELOCITY,                    /* hg_vec2: units a second, for a root with a position */
    HG_GAME_LIFETIME,                    /* float: the seconds left until it is hidden */
    HG_GAME_FIRST_COMPONENT
};

/* Plays when it is added, as by a show: to the left or right, by its entity's position. */
typedef struct hg_sound_component {
    const char *file; /* under assets/ */
    float volume;     /* 1, where it starts, is as recorded; 0 is silent */
    float pitch;      /* 2 is an octave up; 0 or 1 is as recorded */
} hg_sound_component;

/* The actions that are bound already. Number yours on from HG_GAME_FIRST_ACTION. */
enum {
    HG_GAME_LEFT, /* these four: the arrows, W A S D, the left stick and the d-pad */
    HG_GAME_RIGHT,
    HG_GAME_UP,
    HG_GAME_DOWN,
    HG_GAME_FIRE, /* Space, the left mouse button, a finger, and a pad's A */
    HG_GAME_FIRST_ACTION
};

/* What the player is doing in one tick. A press or a movement is told to exactly one tick, however
 * many or few there are in a frame. */
typedef struct hg_game_input {
    hg_button actions[HG_ACTION_MOST];
    hg_vec2 direction; /* of the first four, or of a dragging finger; no longer than 1 */
    hg_vec2 mouse;     /* in the field's units */
    bool mouse_moved;
} hg_game_input;

/* Only hg_game_create makes one. Use its parts freely, but neither replace nor destroy them. */
typedef struct hg_game {
    hg_world *world;
    hg_game_input input;
    hg_rect field;     /* what is seen of the world, in its units, from (0, 0) */
    hg_canvas *canvas; /* for the draw callbacks, in which its view is the field's */
    hg_font *font;
    hg_audio *audio;
    hg_assets *assets;
    hg_window *window; /* NULL with no display */
} hg_game;

typedef void (*hg_game_callback)(hg_game *game);

/* Everything is optional. */
typedef struct hg_game_desc {
    /* With mod.json, data/ and assets/; the program's folder if that has a mod.json, or else the
     * working one. */
    const char *folder;
    const char *const *mods; /* folders or zips, laid over it in order */
    size_t mod_count;
    const hg_named_logic *logic;
    const hg_table *const *tables; /* more of yours, ending with NULL: see hg_prefabs_tables */

    hg_game_callback setup;      /* before the tables load: add components and systems */
    hg_game_callback start;      /* once their files have arrived, so that no show waits */
    hg_game_callback tick;       /* before each step of the world */
    hg_game_callback pilot;      /* with no display, before each `tick`: it fills in `input` */
    hg_game_callback draw_under; /* before the sprites */
    hg_game_callback draw_over;  /* after them, and after the world's draw systems */

    int width, height;          /* of the field, which is scaled to fit the window; 800 and 600 */
    const char *font;           /* a file under assets/, or of the system's; a common sans serif */
    const hg_binding *bindings; /* an action that they name loses its usual controls */
    size_t binding_count;
    hg_window_desc window; /* with no size, it has the field's; with no title, the game's name */
    hg_world_desc world;   /* its loader is ignored */
    /* No window, sound or controls. Each frame is then exactly one tick, and is not drawn. */
    bool no_display;
    bool inspect; /* starts with the inspector open */
    /* How many units a whole `direction` moves the player in a tick; 6. With that right, dragging a
     * finger moves the player exactly as far. */
    float player_step;
} hg_game_desc;

/* The whole of a `main`: it makes the game, plays it until it is quit, and returns the exit status,
 * which is 1 after an error and 2 for bad usage. `argv` is NULL, or has any of:
 *
 *     --mod DIR            lays a mod, or its zip, over the game; may be repeated
 *     --ticks N            plays so many ticks with no display, at full speed, and stops
 *     --screenshot FILE    with --ticks: saves the last frame as a PNG
 *     --inspect            starts with the inspector open
 *     --help
 */
int hg_game_run(const hg_game_desc *desc, int argc, char **argv);

/* ---- For a program that calls each frame itself ---- */

/* Calls `setup` and loads the tables, whose problems are printed on standard error. NULL on
 * failure. A picture or sound that turns out to be bad is named there too, and a placeholder stands
 * in. There is one game at a time. */
hg_game *hg_game_create(const hg_game_desc *desc, hg_reason *reason);

/* Not from the game's own callbacks; nor are the next two. */
void hg_game_destroy(hg_game *game);

/* Reads the controls, runs the ticks that are due, draws, and waits for the display. Time stands
 * still while the window is minimised. False once the game has been quit. */
bool hg_game_frame(hg_game *game);

/* Draws the game as it is now, and writes that as a PNG. */
bool hg_game_save_png(hg_game *game, const char *path, hg_reason *reason);

/* ---- For the callbacks ---- */

/* The game whose world it is, or NULL: for logic, systems and handlers. O(1). */
hg_game *hg_game_of(const hg_world *world);

/* No more ticks are run, and hg_game_frame returns false. */
void hg_game_quit(hg_game *game);

/* The picture, sound or music at a path under assets/, which lasts as long as the game. The first
 * call waits for a file that no table names; a page cannot, and gives NULL until it has come. One
 * that no mod has is a slip, and NULL, as it is in `setup`. */
const hg_asset *hg_game_asset(hg_game *game, const char *path);

/* As hg_draw_text, with the text made as by printf. Where `style` is NULL or says nothing, it has
 * the game's font, a size of 24, and white. */
hg_vec2 hg_game_draw_text(hg_game *game, const hg_text_style *style, hg_vec2 position,
                          const char *format, ...) HG_PRINTF(4);

#ifdef __cplusplus
}
#endif

#endif

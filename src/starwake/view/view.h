/* Draws a run and plays its sounds. It only reads the rules' world; its effects, health bars and
 * pop-ups are entities in a world of its own.
 *
 *     view *display = view_create(library, &(view_desc){0});
 *     run *game = run_create(&(run_desc){..., .observers = {view_observer(display)}});
 *     after each run_tick:  view_tick(display, game);
 *     each frame:           view_draw(display, game, canvas, fraction);
 *     run_destroy(game);
 *     view_destroy(display);
 */
#ifndef STARWAKE_VIEW_VIEW_H
#define STARWAKE_VIEW_VIEW_H

#include "starwake/rules/run/run.h"
#include "starwake/view/hud/touch_layout.h"
#include "starwake/view/media/media.h"

typedef struct view view;

typedef struct view_desc {
    bool silent; /* no sounds and no music, as for a demo behind a menu */
    bool no_hud;
} view_desc;

/* NULL when out of memory. */
view *view_create(media *library, const view_desc *desc);
void view_destroy(view *display);

run_observer view_observer(view *display);

/* The record to beat, for the HUD; 0, as at first, shows none. */
void view_set_best_score(view *display, int64_t score);

/* The player's controls, for spoken lines that say what to press. */
void view_name_controls(view *display, const control_labels *controls);

/* Gives it the HUD of a touch screen, or takes that away. */
void view_set_touch(view *display, touch_state touch);

/* The button at that pixel, or TOUCH_NONE. */
touch_button view_button_at(const view *display, const run *game, const hg_canvas *canvas,
                            hg_vec2 pixel);

/* Leaves room for the inspector: the field is drawn at `placing`, and the HUD stays on it however
 * wide the window. */
void view_make_room(view *display, bool is_needed, hg_view placing);

/* Leaves out the sounds but not the music, for ticks that go by too fast to hear. */
void view_set_muted(view *display, bool is_muted);

/* Starts loading every asset that the run's present stage can reach, if it has not already, lets go
 * of the rest, and returns the progress from 0 to 1. Call it each frame, and tick only at 1. Given
 * a canvas, it also prepares the pictures for it. */
float view_prefetch(view *display, const run *game, hg_canvas *canvas);

void view_tick(view *display, const run *game);

/* For ticks that nobody is to see, and that need no view_tick: it takes no notice of the run until
 * view_jump. */
void view_look_away(view *display);

/* After run_restore or view_look_away: drops its effects, and follows the run from where it is. */
void view_jump(view *display, const run *game);

/* The place's own, or else the stage's or the mode's. It may be NULL. */
const backdrop_row *view_backdrop_of(const run_status *status, const backdrop_visit *place);

/* Fills the canvas: the field, and the HUD round it. `fraction` is how far the moment lies
 * from the tick before the latest to the latest. */
void view_draw(view *display, const run *game, hg_canvas *canvas, float fraction);

/* Draws only the entities and effects, through the canvas's present view and clip. */
void view_draw_entities(view *display, const run *game, hg_canvas *canvas, float fraction);

/* The field's units on a canvas that it has to itself. */
hg_view view_of_field(const hg_canvas *canvas);

/* How view_draw places them: on a narrow canvas it leaves room for the HUD above and below. */
hg_view view_place_field(const view *display, const run *game, const hg_canvas *canvas);

/* Before a frame begins: has it draw no more pixels in software than fit in a frame's time. */
void view_choose_zoom(hg_canvas *canvas);

/* The view's own world, for an inspector. */
hg_world *view_world(const view *display);

#endif

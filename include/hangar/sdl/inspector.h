/* The inspector shows any world at work: its pools, tree, queues, lifecycle events and timings, and
 * one chosen entity, whose instance it follows from life to life. It only reads the world. While
 * closed it has no hold on the world at all, and costs nothing.
 *
 *     hg_inspector *inspector = hg_inspector_create(NULL);
 *     each frame:
 *         hg_inspector_desc desc = {.worlds = {world}, .font = font, .view = view};
 *         hg_inspector_update(inspector, &desc, hg_input_poll(input, now));
 *         for (int due = hg_inspector_advance(inspector, &clock, now, 1); due > 0; due--) {
 *             hg_world_step(world);
 *         }
 *         ... draw the game ...
 *         hg_inspector_draw(inspector, &desc, canvas);
 *
 * It keeps nothing of the description. While open it is its world's probe (<hangar/probe.h>), and
 * the two may be destroyed in either order. docs/inspector.md is its manual.
 */
#ifndef HANGAR_SDL_INSPECTOR_H
#define HANGAR_SDL_INSPECTOR_H

#include <hangar/buffer.h>
#include <hangar/entity.h>
#include <hangar/sdl/clock.h>
#include <hangar/sdl/input.h>
#include <hangar/sdl/text.h>
#include <hangar/tables.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct hg_inspector hg_inspector;

enum {
    HG_INSPECTOR_WORLDS = 4
};

/* A circle, in the world. */
typedef struct hg_hit_shape {
    hg_vec2 centre;
    float radius;
} hg_hit_shape;

/* What the program knows and the world does not. The callbacks are optional. */
typedef struct hg_inspector_desc {
    hg_world *worlds[HG_INSPECTOR_WORLDS]; /* to choose from; the first NULL ends the list */
    hg_entity first_choice;                /* in the first world: chosen until something else is */
    hg_font *font;                         /* required to draw; best of fixed width */
    hg_view view;                          /* from HG_POSITION to pixels; one to one */
    hg_rect field;                         /* where the game is, in pixels; the whole canvas */
    hg_rect area; /* for the panels, in pixels; beside the field, or over it if need be */

    /* Writes at most `most` shapes, and returns how many. Without it, colliders are shown. */
    size_t (*hit_shapes)(const hg_world *world, hg_entity entity, hg_hit_shape *out, size_t most,
                         void *user);
    /* Adds the value in words. With nothing added, the inspector shows the fields that the kind
     * describes, or else the bytes. */
    void (*describe_component)(const hg_world *world, hg_component kind, const void *component,
                               hg_buffer *out, void *user);
    /* Adds lines about the type's table row, the first saying where it is from. What follows a tab
     * in a line is set at the right, as a note. Without this, a prefab's row is described. */
    void (*describe_row)(const hg_world *world, hg_type type, hg_buffer *out, void *user);
    void *user;
    /* A word to follow the type's name in the tree, which tells like entities apart; or NULL. */
    const char *(*label)(const hg_world *world, hg_entity entity, void *user);
    bool can_step_back; /* the program acts on hg_inspector_take_steps_back */
} hg_inspector_desc;

/* What its keys and buttons do, for a program that has others. Only the first works while it is
 * closed. */
typedef enum hg_inspector_command {
    HG_INSPECTOR_OPEN_OR_CLOSE,   /* F1. Closing also puts time back to normal */
    HG_INSPECTOR_NEXT_PAGE,       /* F2 */
    HG_INSPECTOR_NEXT_WORLD,      /* F3 */
    HG_INSPECTOR_OVERLAYS,        /* F4: all off, or all on */
    HG_INSPECTOR_PAUSE_OR_RESUME, /* F5 */
    HG_INSPECTOR_STEP,            /* F6: one tick, then pause */
    HG_INSPECTOR_SLOWER,          /* F7 */
    HG_INSPECTOR_FASTER,          /* F8 */
    HG_INSPECTOR_RUN_TO_CHANGE,   /* F9: until the chosen instance's next step, then pause */
    HG_INSPECTOR_PREVIOUS_ENTITY, /* Page Up */
    HG_INSPECTOR_NEXT_ENTITY,     /* Page Down */
    HG_INSPECTOR_PREVIOUS_PAGE,
    HG_INSPECTOR_STEP_BACK /* F10: pause, and ask the program for the tick before */
} hg_inspector_command;

/* A closed inspector, or NULL when out of memory. `allocator` may be NULL. */
hg_inspector *hg_inspector_create(const hg_allocator *allocator);
void hg_inspector_destroy(hg_inspector *inspector);

/* Call once a frame, between ticks. It takes the keys above and, while open, the mouse: see
 * hg_input_mute_mouse. `input` may be NULL. */
void hg_inspector_update(hg_inspector *inspector, const hg_inspector_desc *desc,
                         const hg_input_frame *input);

/* In place of hg_clock_advance, so that the inspector can pause, step and slow time. */
int hg_inspector_advance(hg_inspector *inspector, hg_clock *clock, double now, double speed);

/* How many ticks the program has been asked to go back since the last call. */
int hg_inspector_take_steps_back(hg_inspector *inspector);

/* For a program that copies a world's memory, or puts a copy back: leave before and rejoin after,
 * so that no copy has the inspector's subscriptions in it. On rejoining, it forgets what it heard
 * after the world's present tick; or, given NULL, the whole world. Both do nothing while it is
 * watching another. */
void hg_inspector_leave_world(hg_inspector *inspector, const hg_world *world);
void hg_inspector_rejoin_world(hg_inspector *inspector, hg_world *world);

/* Draws the world as of its latest tick, and acts on a click on the panels. It leaves the canvas
 * unclipped, in the view that it had. */
void hg_inspector_draw(hg_inspector *inspector, const hg_inspector_desc *desc, hg_canvas *canvas);

void hg_inspector_do(hg_inspector *inspector, hg_inspector_command command);

/* Chooses an entity of the world that the last update found; a stale handle chooses none. */
void hg_inspector_select(hg_inspector *inspector, hg_entity entity);

/* For a `describe_row` of your own: adds the row's file, line and mod, and then a line for each
 * field that a file has set. */
void hg_inspector_describe_row(const hg_tables *tables, const hg_row *row, hg_buffer *out);

typedef struct hg_inspector_status {
    bool is_open;
    bool holds_time;    /* it has paused or slowed the world, or is about to */
    double speed;       /* from 0, paused, to 1 */
    hg_world *world;    /* NULL while it is closed or has none */
    hg_entity selected; /* the latest entity of the instance that it follows; may be stale */
} hg_inspector_status;

hg_inspector_status hg_inspector_get_status(const hg_inspector *inspector);

#ifdef __cplusplus
}
#endif

#endif

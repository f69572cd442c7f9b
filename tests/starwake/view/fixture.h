/* The shipped tables with the mod beside this file, a view of them, and a run for it to watch. */
#ifndef TESTS_STARWAKE_VIEW_FIXTURE_H
#define TESTS_STARWAKE_VIEW_FIXTURE_H

#include "starwake/view/view.h"

typedef struct fixture {
    hg_tables *tables;
    hg_audio *audio;
    media *media;
    view *view;
    run *game;
    hg_canvas *canvas; /* of the latest picture, kept for its filtered copies */
    int waits;         /* ticks that could not start at once, although the prefetch was complete */
} fixture;

hg_tables *fixture_load_tables(void);

/* cmocka's setup and teardown. The state is a fixture with no run yet. */
int fixture_open(void **state);
int fixture_close(void **state);
#define VIEW_TEST(name) cmocka_unit_test_setup_teardown(name, fixture_open, fixture_close)

/* The row, which must exist. */
const void *fixture_row(const fixture *test, const hg_table *table, const char *id);

/* Starts a run of that mode, in place of any other, and loads what it needs. */
void fixture_start(fixture *test, const char *mode, run_options options);

/* One tick of the run and of the view. */
void fixture_tick(fixture *test, player_input input);

/* With the automatic pilot. */
void fixture_play(fixture *test, int ticks);
void fixture_play_until(fixture *test, run_phase phase);

/* A picture of the present moment, to give to free. */
hg_colour *fixture_picture(fixture *test, int width, int height, float fraction);

/* The field's 600 by 800 pixels, from a picture of a size that shows it unscaled. Free them. */
hg_colour *fixture_field(fixture *test, int width, int height);

#endif

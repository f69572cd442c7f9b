/* The shipped tables with the mod beside this file, a view of them, and a run for it to watch. */
#ifndef TESTS_STARWAKE_VIEW_THEATRE_H
#define TESTS_STARWAKE_VIEW_THEATRE_H

#include "starwake/view/view.h"

typedef struct theatre {
    hg_tables *tables;
    hg_audio *audio;
    media *all;
    view *look;
    run *game;
    hg_canvas *canvas; /* of the latest picture, kept for its filtered copies */
    int waits;         /* ticks that could not start at once, although the prefetch was complete */
} theatre;

hg_tables *theatre_load_tables(void);

/* cmocka's setup and teardown. The state is a theatre with no run yet. */
int theatre_open(void **state);
int theatre_close(void **state);
#define THEATRE_TEST(name) cmocka_unit_test_setup_teardown(name, theatre_open, theatre_close)

/* The row, which must exist. */
const void *theatre_row(const theatre *house, const hg_table *table, const char *id);

/* Starts a run of that mode, in place of any other, and loads what it needs. */
void theatre_start(theatre *house, const char *mode, run_options options);

/* One tick of the run and of the view. */
void theatre_tick(theatre *house, player_input input);

/* With the automatic pilot. */
void theatre_play(theatre *house, int ticks);
void theatre_play_until(theatre *house, run_phase phase);

/* A picture of the present moment, to give to free. */
hg_colour *theatre_picture(theatre *house, int width, int height, float fraction);

#endif

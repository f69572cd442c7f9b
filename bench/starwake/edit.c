/* How long an edit takes to show: the processor's time for the editor's frame that follows it, with
 * the loading of the tables, the playing and the drawing. Its arguments are the game's folder and a
 * mod's, which is left as it was. */
#include "starwake/app/navigation.h"
#include "starwake/screens/editor/frame.h"

#include <time.h>

enum {
    TRIES = 1
};

static double best_time(app *game, editor *self)
{
    double best = 1e9;
    for (int i = 0; i <= TRIES; i++) {
        hg_assets_wait(media_assets(self->show.library));
        workspace_set_number(&self->work, "aircraft/scout", "load_priority",
                             (double)(self->work.doc.version % 20));
        const hg_tables *before = self->work.tables;
        clock_t start = clock();
        do {
            app_frame(game);
        } while (self->show.game && self->show.tick != ticks_of(editor_tab_state(self)->time));
        best = fmin(best, (double)(clock() - start) * 1000 / CLOCKS_PER_SEC);
        if (self->work.tables == before) {
            return INFINITY; /* it has not been shown */
        }
    }
    return best;
}

static void time_rows(app *game, editor *self, editor_tab tab, const char *table, float share)
{
    double total = 0;
    double worst = 0;
    size_t count = hg_tables_count(self->work.tables, table_named(table));
    size_t timed = 0;
    self->tab = tab;
    for (size_t i = 0; i < count; i += 1 + count / 12, timed++) {
        self->tabs[tab].row = path_of_row(row_among(self->work.tables, table, i));
        self->tabs[tab].time = frame_length(self) * share;
        double time = best_time(game, self);
        total += time;
        worst = fmax(worst, time);
    }
    printf("%-9s at %3.0f%% of their time: mean %3.0f ms, worst %3.0f ms\n", table,
           (double)share * 100, total / (double)timed, worst);
}

int main(int argc, char **argv)
{
    app *game = argc < 3 ? NULL
                         : app_create(&(app_desc){.folders = (const char *const *)argv + 1,
                                                  .folder_count = 1,
                                                  .edited = argv[2],
                                                  .frame_limit = -1});
    if (!game || !app_frame(game)) {
        return 1;
    }
    editor *self = stack_top(&game->stack)->state;
    time_rows(game, self, TAB_STAGE, "stages", 0.5f);
    time_rows(game, self, TAB_STAGE, "stages", 1);
    time_rows(game, self, TAB_PATHS, "paths", 0);
    time_rows(game, self, TAB_PATTERNS, "patterns", 0.25f);
    time_rows(game, self, TAB_BOSSES, "bosses", 0);
    document_drop_rescue(&self->work.doc);
    self->is_leaving = true;
    return app_destroy(game);
}

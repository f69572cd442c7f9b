#include "bench.h"

#include "starwake/commands/commands.h"
#include "starwake/commands/common/game_data.h"

#include <stdlib.h>
#include <time.h>

double processor_milliseconds(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double percentile_of(double *times, size_t count, size_t percent)
{
    qsort(times, count, sizeof *times, compare_times);
    return times[count * percent / 100];
}

void add_bench_row(hg_buffer *out, const char *workload, const char *impl, size_t n,
                   double milliseconds)
{
    hg_buffer_format(
        out,
        "{\"workload\": \"%s\", \"impl\": \"%s\", \"n\": %zu, \"value\": %.3f, \"unit\": \"ms\"}\n",
        workload, impl, n, milliseconds);
}

const mode_row *find_practice_mode(const hg_tables *tables)
{
    const mode_row *modes = hg_tables_rows(tables, &modes_table);
    for (size_t i = 0; i < hg_tables_count(tables, &modes_table); i++) {
        if (mode_is_practice(&modes[i])) {
            return &modes[i];
        }
    }
    print_error("bench needs a mode with the rules \"stage\" and no stage of its own");
    return NULL;
}

static int bench(const arguments *given)
{
    game_data data;
    run_options options;
    hg_buffer out = {0};
    int status = game_data_load_run(&data, given, &options);
    if (status == STATUS_OK) {
        if (!options.difficulty) {
            options.difficulty = hg_tables_find(data.tables, &difficulties_table, "hard");
        }
        bool is_done = bench_tick(data.tables, &out) && bench_sprites(data.tables, &out) &&
                       bench_frame(data.tables, options, given->width, given->height, &out) &&
                       bench_seek(data.tables, &out);
        status = is_done ? print_result(&out) : STATUS_FAILED;
    }
    hg_buffer_free(&out);
    game_data_free(&data);
    return status;
}

const command bench_command = {
    .name = "bench",
    .options = OPTION_BIT(OPTION_STAGE) | OPTION_BIT(OPTION_DIFFICULTY) | OPTION_BIT(OPTION_SIZE),
    .summary = "Measures a tick, sprites, a frame of a boss fight, and seeking.",
    .example = "bench",
    .run = bench};

/* The workloads of `starwake bench`. Each adds its rows to `out`, or says why it cannot and returns
 * false. docs/performance.md describes them. */
#ifndef BENCH_STARWAKE_BENCH_H
#define BENCH_STARWAKE_BENCH_H

#include "starwake/rules/run/run.h"

bool bench_tick(const hg_tables *tables, hg_buffer *out);
bool bench_sprites(const hg_tables *tables, hg_buffer *out);
bool bench_seek(const hg_tables *tables, hg_buffer *out);

/* With no stage, that of the boss who has the most on the field. */
bool bench_frame(const hg_tables *tables, run_options options, int width, int height,
                 hg_buffer *out);

/* Unlike the wall clock, this leaves out the time that other programs take. */
double processor_milliseconds(void);

/* Sorts the times. */
double percentile_of(double *times, size_t count, size_t percent);

void add_bench_row(hg_buffer *out, const char *workload, const char *impl, size_t n,
                   double milliseconds);

/* The first mode that plays one stage of the player's choice, or NULL, having said so. */
const mode_row *find_practice_mode(const hg_tables *tables);

#endif

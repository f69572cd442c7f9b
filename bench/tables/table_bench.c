/* Times the loading of 10,000 and 100,000 rows, and prints benchmark rows. The base game has the
 * rows, in no order, each with a reference; half extend another, and a mod patches one in ten. */
#include "hangar/table/sample.h"
#include "hangar/table/scratch.h"

#include <hangar/files.h>

#include <stdlib.h>
#include <string.h>

enum {
    ROUNDS = 7
};

typedef struct workload {
    unsigned count;
    const char *folders[2];
    int loads; /* in each round, so that both sizes run equally long and meet the same noise */
    double best;
} workload;

static unsigned scramble(unsigned index)
{
    return index * 2654435761U;
}

static void write_rows(const char *path, unsigned count, bool as_patches)
{
    hg_buffer out = {0};
    for (unsigned i = 0; i < count; i += as_patches ? 10 : 1) {
        hg_buffer_format(&out, "%s\n\"gun_%08x\": {", i ? "," : "{", scramble(i));
        if (as_patches) {
            hg_buffer_add(&out, "\"attack\": {\"$add\": 1}, \"levels\": {\"$append\": [4]}}");
            continue;
        }
        if (i % 2) {
            hg_buffer_format(&out, "\"extends\": \"gun_%08x\", ", scramble(i - 1));
        }
        hg_buffer_format(
            &out,
            "\"attack\": %u, \"interval\": 0.25, \"levels\": [1, 2, 3], \"upgrade\": \"gun_%08x\"}",
            i % 1000, scramble(scramble(i) % count));
    }
    hg_buffer_add(&out, "}\n");
    scratch_write(path, hg_buffer_text(&out), out.length);
    hg_buffer_free(&out);
}

static double time_load(const workload *work)
{
    hg_tables_desc desc = {.tables = sample_tables, .folders = work->folders, .folder_count = 2};
    hg_diagnostics diagnostics = {0};
    uint64_t start = hg_nanoseconds();
    hg_tables *tables = hg_tables_load(&desc, &diagnostics);
    double milliseconds = (double)(hg_nanoseconds() - start) / 1e6;
    if (!tables || diagnostics.count > 0 || hg_tables_total(tables) != work->count) {
        hg_diagnostics_print(&diagnostics, stderr);
        exit(1);
    }
    hg_tables_destroy(tables);
    return milliseconds;
}

static void write_mods(const workload *work)
{
    for (int i = 0; i < 2; i++) {
        char path[100];
        const char *manifest = i ? "{\"id\": \"mod\"}" : "{\"id\": \"base\"}";
        snprintf(path, sizeof path, "%s/mod.json", work->folders[i]);
        scratch_write(path, manifest, strlen(manifest));
        snprintf(path, sizeof path, "%s/data/weapons.json", work->folders[i]);
        write_rows(path, work->count, i == 1);
    }
}

static void run_round(workload *work)
{
    double mean = 0;
    for (int i = 0; i < work->loads; i++) {
        mean += time_load(work) / work->loads;
    }
    work->best = work->best == 0 || mean < work->best ? mean : work->best;
}

int main(void)
{
    workload sizes[] = {{10000, {"small", "small_mod"}, 10, 0},
                        {100000, {"large", "large_mod"}, 1, 0}};
    scratch folder;
    scratch_enter(&folder);
    write_mods(&sizes[0]);
    write_mods(&sizes[1]);
    for (int i = 0; i < 2 * ROUNDS; i++) {
        run_round(&sizes[i % 2]);
    }
    for (int i = 0; i < 2; i++) {
        printf("{\"workload\": \"table_load\", \"impl\": \"hangar\", \"n\": %u, \"value\": %.2f, "
               "\"unit\": \"ms\"}\n",
               sizes[i].count, sizes[i].best);
    }
    scratch_leave(&folder);
    return 0;
}

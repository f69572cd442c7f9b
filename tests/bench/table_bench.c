/* Times the loading of 10,000 and 100,000 rows, and prints benchmark rows. The base game has the
 * rows, in no order, each with a reference; half extend another, and a mod patches one in ten. */
#include "hangar/table/sample.h"
#include "hangar/table/scratch.h"

#include <hangar/files.h>

#include <stdlib.h>
#include <string.h>

enum {
    REPEATS = 7
};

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

static double time_load(unsigned count)
{
    const char *folders[] = {"base", "mod"};
    hg_tables_desc desc = {.tables = sample_tables, .folders = folders, .folder_count = 2};
    hg_diagnostics diagnostics = {0};
    uint64_t start = hg_clock_now();
    hg_tables *tables = hg_tables_load(&desc, &diagnostics);
    double milliseconds = (double)(hg_clock_now() - start) / 1e6;
    if (!tables || diagnostics.count > 0 || hg_tables_total(tables) != count) {
        hg_diagnostics_print(&diagnostics, stderr);
        exit(1);
    }
    hg_tables_destroy(tables);
    return milliseconds;
}

int main(void)
{
    scratch folder;
    scratch_enter(&folder);
    scratch_write("base/mod.json", "{\"id\": \"base\"}", 14);
    scratch_write("mod/mod.json", "{\"id\": \"mod\"}", 13);
    for (unsigned count = 10000; count <= 100000; count *= 10) {
        write_rows("base/data/weapons.json", count, false);
        write_rows("mod/data/weapons.json", count, true);
        double best = time_load(count);
        for (int i = 1; i < REPEATS; i++) {
            double time = time_load(count);
            best = time < best ? time : best;
        }
        printf("{\"workload\": \"table_load\", \"impl\": \"hangar\", \"n\": %u, \"value\": %.2f, "
               "\"unit\": \"ms\"}\n",
               count, best);
    }
    scratch_leave(&folder);
    return 0;
}

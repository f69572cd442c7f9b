/* Loads a base game and two mods from the fuzzer's bytes. The input is a run of files, each opened
 * by a line "@@X", where X picks one of the paths below, or is d for a dump.
 * Whatever loads must survive the trip through a dump unchanged. */
#include "hangar/core/utf8.h"
#include "hangar/table/sample.h"
#include "hangar/table/scratch.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const struct {
    char letter;
    const char *path, *fallback;
} files[] = {{'w', "base/data/weapons.json", ""}, {'h', "base/data/ships.json", ""},
             {'s', "base/data/stages.json", ""},  {'p', "base/data/sprites.json", ""},
             {'t', "base/data/strings.json", ""}, {'m', "one/mod.json", "{\"id\": \"one\"}"},
             {'W', "one/data/weapons.json", ""},  {'H', "one/data/ships.json", ""},
             {'S', "one/data/stages.json", ""},   {'M', "two/mod.json", "{\"id\": \"two\"}"},
             {'V', "two/data/weapons.json", ""},  {'Z', "two/data/stages.json", ""}};

static const char *const folders[] = {"base", "one", "two"};

typedef struct part {
    const char *bytes;
    size_t size;
} part;

static void require(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "broken promise: %s\n", what);
        abort();
    }
}

static part find_part(const char *data, size_t size, char letter)
{
    size_t start = 0;
    for (size_t i = 0; i + 2 < size; i++) {
        if (data[i] == '@' && data[i + 1] == '@') {
            if (start && i >= start) {
                return (part){data + start, i - start};
            }
            start = data[i + 2] == letter ? i + 3 : start;
        }
    }
    return start ? (part){data + start, size - start} : (part){0};
}

static void write_files(const char *data, size_t size)
{
    scratch_write("base/mod.json", "{\"id\": \"base\"}", 14);
    scratch_write("base/assets/art/Tank.png", "", 0);
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        part found = find_part(data, size, files[i].letter);
        if (found.bytes) {
            scratch_write(files[i].path, found.bytes, found.size);
        } else if (files[i].fallback[0]) {
            scratch_write(files[i].path, files[i].fallback, strlen(files[i].fallback));
        } else {
            remove(files[i].path);
        }
    }
}

static void require_printable(const char *text)
{
    for (hg_character next; *text; text += next.size) {
        next = hg_utf8_read(text);
        require(next.code == '\n' ||
                    (next.code != HG_UTF8_INVALID && !hg_utf8_is_control(next.code)),
                "output is safe for a terminal");
    }
}

static hg_tables *load(part dump)
{
    hg_diagnostics diagnostics = {0};
    hg_tables_desc desc = {.tables = sample_tables,
                           .folders = folders,
                           .folder_count = 3,
                           .dump = dump.bytes,
                           .dump_size = dump.size,
                           .memory_limit = 32 << 20};
    hg_tables *tables = hg_tables_load(&desc, &diagnostics);
    require(!diagnostics.out_of_memory, "cJSON accepts what the scanner does");
    require(!tables == (diagnostics.errors > 0), "a load fails exactly when there is an error");
    for (size_t i = 0; i < diagnostics.count; i++) {
        require_printable(diagnostics.items[i].text);
    }
    hg_diagnostics_free(&diagnostics);
    return tables;
}

static void check_round_trip(const hg_tables *tables)
{
    hg_buffer packed = {0};
    hg_buffer repacked = {0};
    hg_export_pack(tables, NULL, &packed);
    require_printable(hg_buffer_text(&packed));
    hg_tables *again = load((part){packed.bytes, packed.length});
    require(again != NULL, "packed tables load");
    hg_export_pack(again, NULL, &repacked);
    require(strcmp(hg_buffer_text(&packed), hg_buffer_text(&repacked)) == 0, "they pack the same");
    require(hg_tables_hash(again) == hg_tables_hash(tables), "they hash the same");
    hg_tables_destroy(again);
    hg_buffer_free(&packed);
    hg_buffer_free(&repacked);
}

static void explain_rows(const hg_tables *tables)
{
    hg_buffer out = {0};
    hg_diagnostics diagnostics = {0};
    for (size_t i = 0; i < hg_tables_total(tables); i++) {
        const hg_row *row = hg_tables_row(tables, i);
        require(hg_tables_find(tables, row->table, row->id) == row, "a row is found by its id");
        require(hg_export_explain(tables, row->table->name, row->id, &out, &diagnostics),
                "a row can be explained");
    }
    require_printable(hg_buffer_text(&out));
    hg_buffer_free(&out);
}

/* The files go in the working directory, which tests/fuzz/run makes a scratch one. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    write_files((const char *)data, size);
    hg_tables *tables = load(find_part((const char *)data, size, 'd'));
    if (tables) {
        check_round_trip(tables);
        explain_rows(tables);
    }
    hg_tables_destroy(tables);
    return 0;
}

#include "replay_tables.h"

#include "starwake/rules/run/request.h"

#include <hangar/mods.h>

#include <assert.h>
#include <string.h>

enum {
    MAX_TABLES = 64,
    MAX_ERRORS_SHOWN = 10
};

const hg_table *const tables_left_out_of_replays[] = {&interface_table, &strings_table,
                                                      &fonts_table, NULL};

bool replay_carries(const hg_table *table)
{
    const hg_table *const *left_out = tables_left_out_of_replays;
    while (*left_out && *left_out != table) {
        left_out++;
    }
    return !*left_out;
}

static hg_tables *load_alone(hg_tables_desc desc, hg_diagnostics *diagnostics)
{
    const hg_table *carried[MAX_TABLES + 1] = {0};
    size_t count = 0;
    for (const hg_table *const *table = game_tables; *table; table++) {
        if (replay_carries(*table)) {
            assert(count < MAX_TABLES);
            carried[count++] = *table;
        }
    }
    desc.tables = carried;
    return hg_tables_load(&desc, diagnostics);
}

static hg_tables *load_over(hg_tables_desc desc, const hg_tables *present,
                            hg_diagnostics *diagnostics)
{
    while (hg_tables_mod(present, desc.folder_count)) {
        desc.folder_count++;
    }
    const char **folders = hg_allocate(NULL, desc.folder_count, sizeof *folders);
    if (!folders) {
        diagnostics->out_of_memory = true;
        return NULL;
    }
    for (size_t i = 0; i < desc.folder_count; i++) {
        folders[i] = hg_tables_mod(present, i)->folder;
    }
    desc.tables = game_tables;
    desc.folders = folders;
    desc.prefer_cosmetics_of_folders = true;
    hg_tables *tables = hg_tables_load(&desc, diagnostics);
    hg_free(NULL, folders);
    return tables;
}

static void open_error(hg_buffer *errors, const char *name)
{
    hg_buffer_add_printable(errors, name);
    hg_buffer_add(errors, ": error: ");
}

/* The warnings are left out: they were for whoever made the mod, or tell of missing art. */
static void add_errors(hg_buffer *errors, const hg_diagnostics *diagnostics, const char *name)
{
    size_t shown = 0;
    for (size_t i = 0; i < diagnostics->count && shown < MAX_ERRORS_SHOWN; i++) {
        if (diagnostics->items[i].severity == HG_ERROR) {
            hg_buffer_add(errors, diagnostics->items[i].text);
            shown++;
        }
    }
    open_error(errors, name);
    if (diagnostics->out_of_memory) {
        hg_buffer_add(errors, "out of memory\n");
    } else {
        hg_buffer_format(errors, "the replay's tables do not pass the checks (errors: %zu)\n",
                         diagnostics->errors);
    }
}

static bool find_options(replay_tables *loaded, const replay *recorded, hg_buffer *why_not)
{
    const replay_options *named = &recorded->options;
    run_request request = {.mode = named->mode,
                           .ship = named->ship,
                           .difficulty = named->difficulty,
                           .stage = named->stage[0] ? named->stage : NULL,
                           .pattern = named->pattern[0] ? named->pattern : NULL,
                           .has_seed = true,
                           .seed = named->seed,
                           .from = named->from,
                           .rules_level = named->rules_level};
    if (hg_tables_hash(loaded->tables) != recorded->result.data_hash) {
        hg_buffer_add(why_not, "its tables do not match its data_hash");
        return false;
    }
    return request_resolve(&request, loaded->tables, &loaded->options, why_not);
}

bool replay_tables_load(replay_tables *loaded, const replay *recorded, const char *name,
                        const hg_tables *present, hg_buffer *errors)
{
    hg_tables_desc desc = {
        .dump = recorded->tables, .dump_size = recorded->tables_size, .dump_name = name};
    hg_diagnostics diagnostics = {0};
    hg_buffer why_not = {0};
    *loaded = (replay_tables){.tables = present ? load_over(desc, present, &diagnostics)
                                                : load_alone(desc, &diagnostics)};
    if (!loaded->tables) {
        add_errors(errors, &diagnostics, name);
        replay_mention_version(recorded, errors);
    } else if (!find_options(loaded, recorded, &why_not)) {
        open_error(errors, name);
        hg_buffer_format(errors, "the replay is damaged: %s\n", hg_buffer_text(&why_not));
        hg_tables_destroy(loaded->tables);
        *loaded = (replay_tables){0};
    }
    hg_buffer_free(&why_not);
    hg_diagnostics_free(&diagnostics);
    return loaded->tables != NULL;
}

void replay_mention_version(const replay *recorded, hg_buffer *out)
{
    if (recorded->version[0] && strcmp(recorded->version, STARWAKE_VERSION) != 0) {
        hg_buffer_format(out,
                         "It was recorded by Starwake %s, and this is " STARWAKE_VERSION
                         ". A replay from a newer version may need that version.\n",
                         recorded->version);
    }
}

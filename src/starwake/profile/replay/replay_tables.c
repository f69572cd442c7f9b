#include "replay_tables.h"

#include <hangar/mods.h>

#include <string.h>

enum {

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
    for (const hg_table *const *table = all_tables(); *table; table++) {
        if (replay_carries(*table)) {

            carried[count++] = *table;
        }
    }
    desc.tables = carried;
    return hg_tables_load(&desc, diagnostics);
}

static hg_tables *load_over(hg_tables_desc desc, const hg_tables *present, bool with_mods,
                            hg_diagnostics *diagnostics)
{
    desc.folder_count = 1;
    while (with_mods && hg_tables_mod(present, desc.folder_count)) {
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
    desc.tables = all_tables();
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
static void add_errors(hg_buffer *errors, const hg_diagnostics *diagnostics, const char *name,
                       replay_fault fault)
{
    size_t shown = 0;
    for (size_t i = 0; i < diagnostics->count && shown < MAX_ERRORS_SHOWN; i++) {
        if (diagnostics->items[i].severity == HG_ERROR) {
            hg_buffer_add(errors, diagnostics->items[i].text);
            shown++;
        }
    }
    open_error(errors, name);
    if (fault == REPLAY_OUT_OF_MEMORY) {
        hg_buffer_add(errors, "out of memory\n");
    } else if (fault == REPLAY_LACKS_FILES) {
        hg_buffer_add(errors, "the replay is sound, but the game's files do not load with it\n");
    } else {
        hg_buffer_format(errors, "the replay's tables do not pass the checks (errors: %zu)\n",
                         diagnostics->errors);
    }
}

run_request replay_request(const replay *recorded)
{
    const replay_options *named = &recorded->options;
    return (run_request){.mode = named->mode,
                         .ship = named->ship,
                         .players = (int)replay_players(recorded),
                         .ship2 = named->ship2[0] ? named->ship2 : NULL,
                         .difficulty = named->difficulty,
                         .stage = named->stage[0] ? named->stage : NULL,
                         .pattern = named->pattern[0] ? named->pattern : NULL,
                         .phase = named->phase[0] ? named->phase : NULL,
                         .power = named->power,
                         .lives = named->lives,
                         .has_seed = true,
                         .seed = named->seed,
                         .from = named->from,
                         .rules_level = named->rules_level};
}

static bool find_options(replay_tables *loaded, const replay *recorded, hg_buffer *why_not)
{
    run_request request = replay_request(recorded);
    if (hg_tables_hash(loaded->tables) != recorded->result.data_hash) {
        hg_buffer_add(why_not, "its tables do not match its data_hash");
        return false;
    }
    return request_resolve(&request, loaded->tables, &loaded->options, why_not);
}

/* The first that has an error in its folder, or else the last; NULL if none is on. */
static const char *mod_at_fault(const hg_tables *present, const hg_diagnostics *diagnostics)
{
    const char *name = NULL;
    for (size_t i = 1; hg_tables_mod(present, i); i++) {
        const hg_mod *mod = hg_tables_mod(present, i);
        name = mod->name;
        for (size_t j = 0; j < diagnostics->count; j++) {
            const hg_diagnostic *item = &diagnostics->items[j];
            if (item->severity == HG_ERROR && strcmp(item->folder, mod->folder) == 0) {
                return name;
            }
        }
    }
    return name;
}

/* The present game's files are read again, and may have changed since it started. So on failure
 * the replay is tried with fewer and fewer of them, to find whose fault it is. */
static void load_for_showing(replay_tables *loaded, hg_tables_desc desc, const hg_tables *present,
                             hg_diagnostics *diagnostics)
{
    loaded->tables = load_over(desc, present, true, diagnostics);
    const char *suspect = mod_at_fault(present, diagnostics);
    if (!loaded->tables && !diagnostics->out_of_memory && suspect) {
        hg_diagnostics_free(diagnostics);
        loaded->tables = load_over(desc, present, false, diagnostics);
        loaded->lost_mod = suspect;
    }
    if (!loaded->tables && !diagnostics->out_of_memory) {
        hg_diagnostics own = {0};
        hg_tables *alone = load_alone(desc, &own);
        loaded->fault = alone ? REPLAY_LACKS_FILES : REPLAY_BAD_TABLES;
        diagnostics->out_of_memory = own.out_of_memory;
        hg_tables_destroy(alone);
        hg_diagnostics_free(&own);
    }
}

bool replay_tables_load(replay_tables *loaded, const replay *recorded, const char *name,
                        const hg_tables *present, hg_buffer *errors)
{
    hg_tables_desc desc = {
        .dump = recorded->tables, .dump_size = recorded->tables_size, .dump_name = name};
    hg_diagnostics diagnostics = {0};
    hg_buffer why_not = {0};
    *loaded = (replay_tables){.fault = REPLAY_BAD_TABLES};
    if (present) {
        load_for_showing(loaded, desc, present, &diagnostics);
    } else {
        loaded->tables = load_alone(desc, &diagnostics);
    }
    if (!loaded->tables) {
        loaded->fault = diagnostics.out_of_memory ? REPLAY_OUT_OF_MEMORY : loaded->fault;
        add_errors(errors, &diagnostics, name, loaded->fault);
        if (loaded->fault == REPLAY_BAD_TABLES) {
            replay_mention_version(recorded, errors);
        }
    } else if (!find_options(loaded, recorded, &why_not)) {
        open_error(errors, name);
        hg_buffer_format(errors, "the replay is damaged: %s\n", hg_buffer_text(&why_not));
        hg_tables_destroy(loaded->tables);
        *loaded = (replay_tables){.fault = REPLAY_DAMAGED};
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

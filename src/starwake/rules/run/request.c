#include "request.h"

#include <hangar/diagnostics.h>

enum {
    MAX_CHOICES_LISTED = 12
};

static const hg_row *row_at(const hg_tables *tables, const hg_table *table, size_t index)
{
    return (const void *)((const unsigned char *)hg_tables_rows(tables, table) +
                          index * table->size);
}

/* NULL for a NULL id too. */
static const void *find(const hg_tables *tables, const hg_table *table, const char *id,
                        hg_buffer *problem, bool *is_sound)
{
    const void *row = id ? hg_tables_find(tables, table, id) : NULL;
    if (!id || row || !*is_sound) {
        return row;
    }
    *is_sound = false;
    size_t count = hg_tables_count(tables, table);
    hg_suggestion guess = {.word = id};
    for (size_t i = 0; i < count; i++) {
        hg_suggestion_offer(&guess, row_at(tables, table, i)->id);
    }
    hg_buffer_format(problem, "%s has no row \"", table->name);
    hg_buffer_add_printable(problem, id);
    hg_buffer_format(problem, "\"%s", guess.text);
    for (size_t i = 0; i < count && i < MAX_CHOICES_LISTED; i++) {
        hg_buffer_format(problem, "%s%s", i == 0 ? " (there are: " : ", ",
                         row_at(tables, table, i)->id);
    }
    hg_buffer_add(problem, count > MAX_CHOICES_LISTED ? ", ...)" : count > 0 ? ")" : "");
    return NULL;
}

/* A mod may have replaced the modes, so none is known by its id. There is at least one. */
static const mode_row *default_mode(const hg_tables *tables, bool is_practice)
{
    const mode_row *modes = hg_tables_rows(tables, &modes_table);
    for (size_t i = 0; is_practice && i < hg_tables_count(tables, &modes_table); i++) {
        if (modes[i].rules == RULES_STAGE && !modes[i].stage) {
            return &modes[i];
        }
    }
    return modes;
}

bool request_resolve(const run_request *request, const hg_tables *tables, run_options *options,
                     hg_buffer *problem)
{
    bool is_sound = true;
    *options = (run_options){.seed = request->has_seed ? request->seed : 1,
                             .from = request->from,
                             .players = request->players,
                             .rules_level = request->rules_level};
    options->mode = find(tables, &modes_table, request->mode, problem, &is_sound);
    options->ship = find(tables, &aircraft_table, request->ship, problem, &is_sound);
    options->ship2 = find(tables, &aircraft_table, request->ship2, problem, &is_sound);
    options->difficulty =
        find(tables, &difficulties_table, request->difficulty, problem, &is_sound);
    options->stage = find(tables, &stages_table, request->stage, problem, &is_sound);
    options->pattern = find(tables, &patterns_table, request->pattern, problem, &is_sound);
    if (!is_sound) {
        return false;
    }
    if (hg_tables_count(tables, &modes_table) == 0) {
        hg_buffer_add(problem, "modes has no rows, so there is nothing to play");
        return false;
    }
    options->mode = options->mode ? options->mode : default_mode(tables, request->is_practice);
    if (options->stage && options->mode->rules == RULES_SURVIVAL) {
        hg_buffer_format(problem, "the mode \"%s\" has no stages", options->mode->entity.row.id);
        return false;
    }
    return true;
}

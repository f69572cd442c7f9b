#include "request.h"

#include <hangar/diagnostics.h>

#include <string.h>

enum {
    MAX_CHOICES_LISTED = 12
};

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
        hg_suggestion_offer(&guess, table_row_at(tables, table, i)->id);
    }
    hg_buffer_format(problem, "%s has no row \"", table->name);
    hg_buffer_add_printable(problem, id);
    hg_buffer_format(problem, "\"%s", guess.text);
    for (size_t i = 0; i < count && i < MAX_CHOICES_LISTED; i++) {
        hg_buffer_format(problem, "%s%s", i == 0 ? " (there are: " : ", ",
                         table_row_at(tables, table, i)->id);
    }
    hg_buffer_add(problem, count > MAX_CHOICES_LISTED ? ", ...)" : count > 0 ? ")" : "");
    return NULL;
}

/* A mod may have replaced the modes, so none is known by its id. There is at least one. */
static const mode_row *default_mode(const hg_tables *tables, bool is_practice)
{
    const mode_row *modes = hg_tables_rows(tables, &modes_table);
    for (size_t i = 0; is_practice && i < hg_tables_count(tables, &modes_table); i++) {
        if (mode_is_practice(&modes[i])) {
            return &modes[i];
        }
    }
    return modes;
}

/* Of the chosen stage's boss or, with no stage chosen, of the first that has such a phase. */
static bool find_phase(const hg_tables *tables, const char *id, run_options *options,
                       hg_buffer *problem)
{
    const stage_row *stages = hg_tables_rows(tables, &stages_table);
    const stage_row *chosen = options->stage ? options->stage : options->mode->stage;
    hg_suggestion guess = {.word = id};
    hg_buffer choices = {0};
    for (size_t i = 0; i < hg_tables_count(tables, &stages_table) && !options->phase; i++) {
        const foe_row *boss = !chosen || chosen == &stages[i] ? stages[i].boss : NULL;
        for (size_t k = 0; boss && k < boss->phases.count; k++) {
            const phase_entry *phase = &boss->phases.items[k];
            hg_suggestion_offer(&guess, phase->id);
            hg_buffer_format(&choices, "%s%s", choices.length ? ", " : "", phase->id);
            if (strcmp(phase->id, id) == 0) {
                options->stage = &stages[i];
                options->phase = phase;
            }
        }
    }
    if (!options->phase) {
        hg_buffer_format(problem, "no boss of %s%s has a phase \"",
                         chosen ? "the stage " : "any stage", chosen ? chosen->entity.row.id : "");
        hg_buffer_add_printable(problem, id);
        hg_buffer_format(problem, "\"%s (there are: %s)", guess.text,
                         choices.length ? hg_buffer_text(&choices) : "none");
    }
    hg_buffer_free(&choices);
    return options->phase != NULL;
}

static bool suits_mode(const hg_tables *tables, const run_options *options, hg_buffer *problem)
{
    const mode_row *mode = options->mode;
    const char *id = mode->entity.row.id;
    size_t before = problem->length;
    if (options->stage && mode->rules == RULES_SURVIVAL) {
        hg_buffer_format(problem, "the mode \"%s\" has no stages", id);
    } else if (!options->stage && !mode_is_playable(tables, mode)) {
        hg_buffer_format(problem, "the mode \"%s\" has no stage with a boss", id);
    } else if (options->phase && (options->pattern || options->from > 0)) {
        hg_buffer_add(problem,
                      "a phase is practised alone, with no pattern and no time to start from");
    } else if (options->power > mode->most_power || options->lives > mode->most_lives) {
        hg_buffer_format(problem, "in the mode \"%s\" power stops at %d, and lives at %d", id,
                         mode->most_power, mode->most_lives);
    }
    return problem->length == before && !problem->failed;
}

bool request_resolve(const run_request *request, const hg_tables *tables, run_options *options,
                     hg_buffer *problem)
{
    bool is_sound = true;
    *options = (run_options){.seed = request->has_seed ? request->seed : 1,
                             .from = request->from,
                             .players = request->players,
                             .power = request->power,
                             .lives = request->lives,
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
    return (!request->phase || find_phase(tables, request->phase, options, problem)) &&
           suits_mode(tables, options, problem);
}

#include "summary.h"

#include "starwake/rules/scene/variables.h"

#include <inttypes.h>

static const char *const outcome_names[] = {[OUTCOME_RUNNING] = "running",
                                            [OUTCOME_CLEARED] = "cleared",
                                            [OUTCOME_GAME_OVER] = "game_over"};

/* A player's variable is the first player's. An entity's has no one value. */
static void add_variables(hg_buffer *out, const run_status *status)
{
    const char *separator = "";
    hg_buffer_add(out, ", \"variables\": {");
    for (const variable *each = status->variables;
         each < status->variables + status->variable_count; each++) {
        if (each->row->scope != SCOPE_ENTITY) {
            double value = each->values[0];
            hg_buffer_format(out, value == floor(value) ? "%s\"%s\": %.0f" : "%s\"%s\": %.15g",
                             separator, each->row->row.id, value);
            separator = ", ";
        }
    }
    hg_buffer_add(out, "}");
}

<<<<<<< HEAD
static void add_players(hg_buffer *out, const run_status *status)
{
    hg_buffer_add(out, ", \"players\": [");
    for (size_t i = 0; i < status->player_count; i++) {
        const player *who = &status->players[i];
        hg_buffer_add(out, i > 0 ? ", {\"ship\": " : "{\"ship\": ");
        hg_buffer_add_json(out, who->aircraft->entity.row.id);
        hg_buffer_format(out, ", \"score\": %" PRId64 ", \"lives\": %d}", who->score, who->lives);
    }
    hg_buffer_add(out, "]");
=======
static void add_sources_and_wounds(hg_buffer *out, const run_status *status)
{
    const score_source *sources = status->players[0].score_by;
    hg_buffer_add(out, ", \"score_by\": {");
    for (size_t i = 0; i < MAX_SCORE_SOURCES && sources[i].name; i++) {
        hg_buffer_format(out, "%s\"%s\": %" PRId64, i ? ", " : "", sources[i].name,
                         sources[i].points);
    }
    int wounds = 0;
    for (size_t i = 0; i < status->player_count; i++) {
        wounds += status->players[i].total_wounds;
    }
    hg_buffer_format(out, "}, \"wounds\": %d", wounds);
>>>>>>> 57580b9 (Give bosses' phases names, clocks and bonuses, and add Boss Rush)
}

void add_summary(hg_buffer *out, const run *game, const hg_tables *tables)
{
    const run_status *status = run_status_of(game);
    run_summary summary = run_summarise(game);
    hg_buffer_add(out, "{\"mode\": ");
    hg_buffer_add_json(out, status->options.mode->entity.row.id);
    hg_buffer_format(out, ", \"seed\": %" PRIu64, status->options.seed);
    hg_buffer_format(out, ", \"ticks\": %" PRIu64, status->ticks);
    hg_buffer_format(out, ", \"outcome\": \"%s\"", outcome_names[status->outcome]);
    hg_buffer_format(out, ", \"score\": %" PRId64, total_score(status));
    hg_buffer_format(
        out, ", \"lives\": %d, \"stage\": ", status->players[0].lives + status->players[1].lives);
    if (status->stage.row) {
        hg_buffer_add_json(out, ((const hg_row *)status->stage.row)->id);
    } else {
        hg_buffer_add(out, "null");
    }
    hg_buffer_format(out, ", \"stage_number\": %d", status->stage.number);
<<<<<<< HEAD
    add_players(out, status);
=======
    add_sources_and_wounds(out, status);
>>>>>>> 57580b9 (Give bosses' phases names, clocks and bonuses, and add Boss Rush)
    add_variables(out, status);
    hg_buffer_format(out, ", \"state_hash\": \"%016" PRIx64 "\"", summary.state_hash);
    hg_buffer_format(out, ", \"data_hash\": \"%016" PRIx64 "\"", hg_tables_hash(tables));
    hg_buffer_format(out, ", \"rules_level\": %d", status->options.rules_level);
    hg_buffer_format(out, ", \"instances_created\": %" PRIu64, summary.instances_created);
    hg_buffer_format(out, ", \"instances_reused\": %" PRIu64 "}\n", summary.instances_reused);
}

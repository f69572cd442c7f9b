#include "summary.h"

#include "starwake/rules/scene/variables.h"

#include <inttypes.h>
#include <string.h>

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
}

/* The points that the players from `first` to `end` have from that source; false if none has it. */
static bool sum_source(const player *first, const player *end, const char *name, int64_t *points)
{
    bool is_found = false;
    *points = 0;
    for (const player *who = first; who < end; who++) {
        for (size_t i = 0; i < MAX_SCORE_SOURCES && who->score_by[i].name; i++) {
            if (strcmp(who->score_by[i].name, name) == 0) {
                *points += who->score_by[i].points;
                is_found = true;
            }
        }
    }
    return is_found;
}

static void add_sources_and_wounds(hg_buffer *out, const run_status *status)
{
    const player *end = status->players + status->player_count;
    const char *separator = "";
    int wounds = 0;
    hg_buffer_add(out, ", \"score_by\": {");
    for (const player *who = status->players; who < end; who++) {
        wounds += who->total_wounds;
        for (size_t i = 0; i < MAX_SCORE_SOURCES && who->score_by[i].name; i++) {
            const char *name = who->score_by[i].name;
            int64_t points;
            if (!sum_source(status->players, who, name, &points) &&
                sum_source(who, end, name, &points)) {
                hg_buffer_format(out, "%s\"%s\": %" PRId64, separator, name, points);
                separator = ", ";
            }
        }
    }
    hg_buffer_format(out, "}, \"wounds\": %d", wounds);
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
    add_players(out, status);
    add_sources_and_wounds(out, status);
    add_variables(out, status);
    hg_buffer_format(out, ", \"state_hash\": \"%016" PRIx64 "\"", summary.state_hash);
    hg_buffer_format(out, ", \"data_hash\": \"%016" PRIx64 "\"", hg_tables_hash(tables));
    hg_buffer_format(out, ", \"rules_level\": %d", status->options.rules_level);
    hg_buffer_format(out, ", \"instances_created\": %" PRIu64, summary.instances_created);
    hg_buffer_format(out, ", \"instances_reused\": %" PRIu64 "}\n", summary.instances_reused);
}

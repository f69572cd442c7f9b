#include "recording.h"

#include "replay_tables.h"

#include <hangar/table_export.h>

#include <stdio.h>
#include <string.h>

void recording_note(recording *notes, const run *game)
{
    uint64_t ticks = run_status_of(game)->ticks;
    if (ticks == 0 || ticks % TICKS_A_SECOND != 0) {
        return;
    }
    size_t seconds = (size_t)(ticks / TICKS_A_SECOND);
    uint64_t *hashes = hg_grow(NULL, notes->hashes, &notes->capacity, seconds, sizeof *hashes);
    if (hashes) {
        hashes[seconds - 1] = run_summarise(game).state_hash;
        notes->hashes = hashes;
    }
    notes->failed |= !hashes;
}

/* A row of any kind begins with its hg_row. */
static void copy_id(char name[REPLAY_NAME_SIZE], const void *row)
{
    snprintf(name, REPLAY_NAME_SIZE, "%s", row ? ((const hg_row *)row)->id : "");
}

static replay_options name_options(const run_options *options)
{
    replay_options named = {.seed = options->seed,
                            .from = options->from,
                            .power = options->power,
                            .lives = options->lives,
                            .rules_level = options->rules_level};
    copy_id(named.mode, options->mode);
    copy_id(named.ship, options->ship);
    copy_id(named.ship2, options->ship2);
    copy_id(named.difficulty, options->difficulty);
    copy_id(named.stage, options->stage);
    copy_id(named.pattern, options->pattern);
    snprintf(named.phase, sizeof named.phase, "%s", options->phase ? options->phase->id : "");
    return named;
}

static void *copy_array(const void *items, size_t count, size_t item_size)
{
    void *copy = hg_allocate(NULL, count, item_size);
    return copy && items ? memcpy(copy, items, count * item_size) : copy;
}

static replay label_of(const run *game)
{
    const run_status *status = run_status_of(game);
    return (replay){.version = STARWAKE_VERSION,
                    .options = name_options(&status->options),
                    .result = {.ticks = (uint32_t)status->ticks,
                               .outcome = status->outcome,
                               .score = total_score(status),
                               .top_score = run_top_score(game),
                               .state_hash = run_summarise(game).state_hash}};
}

bool recording_finish(const recording *notes, const run *game, const hg_tables *tables,
                      replay *recorded)
{
    *recorded = label_of(game);
    recorded->result.data_hash = hg_tables_hash(tables);
    if (notes->failed) {
        return false;
    }
    size_t ticks = recorded->result.ticks;
    recorded->inputs =
        copy_array(run_inputs(game), replay_input_count(recorded), sizeof *recorded->inputs);
    recorded->hashes = copy_array(notes->hashes, ticks / TICKS_A_SECOND, sizeof *recorded->hashes);

    hg_buffer pack = {0};
    hg_export_pack(tables, tables_left_out_of_replays, &pack);
    recorded->tables = pack.bytes;
    recorded->tables_size = pack.length;
    return recorded->inputs && recorded->hashes && !pack.failed;
}

bool recording_of_input(const run_desc *desc, const player_input *inputs, uint64_t ticks,
                        replay *recorded)
{
    *recorded = (replay){0};
    run *game = run_create(desc);
    if (!game) {
        return false;
    }
    recording notes = {0};
    const run_status *status = run_status_of(game);
    while (status->ticks < ticks && status->outcome == OUTCOME_RUNNING) {
        if (run_get_ready(game)) {
            run_tick_all(game, &inputs[status->ticks * status->player_count]);
            recording_note(&notes, game);
        }
    }
    bool is_made = recording_finish(&notes, game, desc->tables, recorded);
    recording_free(&notes);
    run_destroy(game);
    return is_made;
}

replay recording_since(const recording *notes, const run *game, uint32_t tick)
{
    replay piece = label_of(game);
    piece.inputs = (player_input *)run_inputs(game) + tick * replay_players(&piece);
    piece.hashes = notes->failed ? NULL : notes->hashes + tick / TICKS_A_SECOND;
    piece.result.ticks = notes->failed ? 0 : piece.result.ticks - tick;
    return piece;
}

void recording_free(recording *notes)
{
    hg_free(NULL, notes->hashes);
    *notes = (recording){0};
}

#include "records.h"

#include "starwake/ui/notices.h"

#include <hangar/mods.h>

#include <inttypes.h>
#include <string.h>
#include <time.h>

static void save(score_records *records)
{
    notice_save_report(records->page, scores_save(&records->board));
}

void records_open(score_records *records, const char *user_folder)
{
    notice_save_report(records->page, scores_load(&records->board, user_folder));
    notice_save_report(records->page, practice_load(&records->practice, user_folder));
}

void records_close(score_records *records)
{
    if (records->board.is_unsaved) {
        save(records);
    }
    scores_free(&records->board);
    practice_free(&records->practice);
}

bool records_has_unlocked(const score_records *records, const stage_row *stage)
{
    return stage == mode_next_stage(ui_tables(records->page), &(mode_row){0}, &(size_t){0}) ||
           scores_has_reached(&records->board, stage->entity.row.id);
}

score_table records_table(const mode_row *mode, const stage_row *stage,
                          const difficulty_row *difficulty)
{
    score_table table = {0};
    SDL_strlcpy(table.mode, mode->entity.row.id, sizeof table.mode);
    SDL_strlcpy(table.difficulty, difficulty->row.id, sizeof table.difficulty);
    if (mode->rules == RULES_STAGE && stage && stage != mode->stage) {
        SDL_strlcpy(table.stage, stage->entity.row.id, sizeof table.stage);
    }
    return table;
}

void records_put_rules(const score_records *records, score_table *table)
{
    table->rules_level = LATEST_RULES_LEVEL;
    snprintf(table->data_hash, sizeof table->data_hash, "%016" PRIx64,
             hg_tables_hash(ui_tables(records->page)));
}

static bool starts_at_boss(const run_status *status)
{
    const run_options *options = &status->options;
    return options->mode->rules == RULES_STAGE && status->stage.row && options->from > 0 &&
           status->stage.row != options->mode->stage && options->from == status->stage.row->length;
}

/* Whether the menus offer such a start. No other has anything to be compared with. */
static bool is_whole(const score_records *records, const run_status *status)
{
    const run_options *options = &status->options;
    bool skips_stages =
        options->mode->rules == RULES_CAMPAIGN &&
        status->stage.row != mode_next_stage(ui_tables(records->page), options->mode, &(size_t){0});
    return !options->pattern && !options->phase && !options->power && !options->lives &&
           !options->empty_field && !skips_stages && (options->from == 0 || starts_at_boss(status));
}

static void describe_data(const score_records *records, score_entry *entry)
{
    const hg_tables *tables = ui_tables(records->page);
    hg_buffer names = {0};
    for (size_t i = 1; hg_tables_mod(tables, i); i++) {
        hg_buffer_format(&names, "%s%s", i > 1 ? ", " : "", hg_tables_mod(tables, i)->name);
    }
    SDL_utf8strlcpy(entry->mods, hg_buffer_text(&names), sizeof entry->mods);
    SDL_utf8strlcpy(entry->version, hg_tables_mod(tables, 0)->version, sizeof entry->version);
    hg_buffer_free(&names);
    records_put_rules(records, &entry->table);
}

/* The date and the nanosecond tell runs apart, even those of two copies with one seed. */
static void stamp(score_entry *entry)
{
    time_t now = time(NULL);
    const struct tm *local = localtime(&now);
    if (local) {
        strftime(entry->date, sizeof entry->date, "%Y-%m-%d", local);
    }
    snprintf(entry->id, sizeof entry->id, "%08" PRIx32 "%012" PRIx64, (uint32_t)now,
             hg_nanoseconds() & UINT64_C(0xffffffffffff));
}

static void add_second_player(score_entry *entry, const scores *board, const aircraft_row *ship)
{
    entry->table.is_for_two = true;
    SDL_strlcpy(entry->ship2, ship->entity.row.id, sizeof entry->ship2);
    for (size_t i = 0; i < board->count; i++) { /* the last name that was given stays */
        if (*board->entries[i].name2) {
            SDL_strlcpy(entry->name2, board->entries[i].name2, sizeof entry->name2);
        }
    }
}

void records_begin(score_records *records, const live_run *live, const char *no_score_reason)
{
    const run_status *status = run_status_of(live->game);
    const run_options *options = &status->options;
    score_entry *entry = &records->latest;
    notice_save_report(records->page, scores_refresh(&records->board));
    records->unlocks_stages = !no_score_reason;
    records->no_score_reason =
        no_score_reason || is_whole(records, status) ? no_score_reason : "results_no_score_part";
    records->was_resting = records->has_just_resumed = false;
    records->phase = NULL;
    records->is_unposted = false;
    records->posted_at = 0;
    *entry = (score_entry){
        .table = records_table(options->mode, status->stage.row, options->difficulty)};
    entry->table.from_boss = starts_at_boss(status);
    SDL_strlcpy(entry->name, records->board.last_name, sizeof entry->name);
    SDL_strlcpy(entry->ship, options->ship->entity.row.id, sizeof entry->ship);
    if (status->player_count > 1) {
        add_second_player(entry, &records->board, options->ship2);
    }
    snprintf(entry->seed, sizeof entry->seed, "%" PRIu64, options->seed);
    describe_data(records, entry);
    entry->table.rules_level = options->rules_level;
    stamp(entry);

    const score_entry *top[SCORES_IN_A_TABLE];
    if (scores_top(&records->board, &entry->table, top) > 0) {
        view_set_best_score(live->display, top[0]->score);
    }
}

replay_posting records_posting(const score_records *records)
{
    const score_entry *entry = &records->latest;
    replay_posting posting = {.score = entry->score, .unlocks_stages = records->unlocks_stages};
    SDL_strlcpy(posting.id, entry->id, sizeof posting.id);
    SDL_strlcpy(posting.date, entry->date, sizeof posting.date);
    SDL_strlcpy(posting.mods, entry->mods, sizeof posting.mods);
    SDL_strlcpy(posting.no_score_reason, records->no_score_reason ? records->no_score_reason : "",
                sizeof posting.no_score_reason);
    return posting;
}

void records_resume(score_records *records, const replay *recorded)
{
    const replay_posting *posting = &recorded->posting;
    score_entry *entry = &records->latest;
    records->has_just_resumed = true;
    records->unlocks_stages &= posting->unlocks_stages;
    if (!posting->id[0]) { /* some other replay, put in the suspended run's place */
        records->no_score_reason = "results_no_score_part";
        return;
    }
    if (posting->no_score_reason[0]) {
        memcpy(records->resumed_reason, posting->no_score_reason, sizeof records->resumed_reason);
        records->no_score_reason = records->resumed_reason;
    }
    entry->score = posting->score;
    SDL_strlcpy(entry->id, posting->id, sizeof entry->id);
    SDL_strlcpy(entry->date, posting->date, sizeof entry->date);
    SDL_strlcpy(entry->version, recorded->version, sizeof entry->version);
    SDL_utf8strlcpy(entry->mods, posting->mods, sizeof entry->mods);
    for (size_t i = 0; i < records->board.count; i++) {
        if (strcmp(records->board.entries[i].id, entry->id) == 0) {
            *entry = records->board.entries[i];
        }
    }
}

void records_give_up_score(score_records *records, const char *reason)
{
    if (!records->no_score_reason) {
        records->no_score_reason = reason;
        notice_show(records->page, ui_words(records->page, reason), 3);
    }
}

int records_rank(const score_records *records)
{
    return records->no_score_reason ? 0 : scores_rank(&records->board, &records->latest);
}

static void post(score_records *records)
{
    if (scores_post(&records->board, &records->latest)) {
        save(records);
    } else {
        notice_fail(records->page, "out of memory");
    }
}

/* After a continue, the entry stays as it was until the new score overtakes it. */
static void note_if_better(score_records *records, const run_status *status)
{
    score_entry *entry = &records->latest;
    bool is_cleared = status->outcome == OUTCOME_CLEARED;
    if (total_score(status) < entry->score ||
        (total_score(status) == entry->score && !is_cleared)) {
        return;
    }
    entry->score = total_score(status);
    entry->is_cleared = is_cleared;
    entry->stage_reached = status->options.mode->rules == RULES_CAMPAIGN ? status->stage.number : 0;
    entry->seconds = (int64_t)(status->ticks / TICKS_A_SECOND);
    entry->continues = status->players[0].continues_used + status->players[1].continues_used;
    records->is_unposted = records_rank(records) > 0;
}

static void unlock_stage(score_records *records, const run_status *status)
{
    bool is_earned = status->options.mode->rules == RULES_CAMPAIGN && status->stage.row &&
                     records->unlocks_stages;
    if (is_earned && !records_has_unlocked(records, status->stage.row) &&
        scores_reach(&records->board, status->stage.row->entity.row.id)) {
        save(records);
    }
}

static const phase_entry *phase_in_play(const run_status *status)
{
    const stage_status *stage = &status->stage;
    const foe_row *boss = stage->phase == PHASE_BOSS && stage->row ? stage->row->boss : NULL;
    if (!boss || (size_t)stage->boss_phase >= boss->phases.count) {
        return NULL;
    }
    const phase_entry *phase =
        status->options.phase ? status->options.phase : &boss->phases.items[stage->boss_phase];
    return phase == stage->verdict.phase ? NULL : phase;
}

static void note_phases(score_records *records, const run_status *status)
{
    const phase_entry *now = phase_in_play(status);
    const phase_verdict *verdict = &status->stage.verdict;
    if (now != records->phase && records->unlocks_stages && !records->has_just_resumed) {
        if (records->phase && verdict->phase == records->phase && verdict->is_beaten) {
            notice_save_report(records->page,
                               practice_add(&records->practice, verdict->boss->entity.row.id,
                                            verdict->phase->id, (phase_record){.wins = 1}));
        }
        if (now) {
            notice_save_report(records->page, practice_add(&records->practice,
                                                           status->stage.row->boss->entity.row.id,
                                                           now->id, (phase_record){.tries = 1}));
        }
    }
    records->phase = now;
    records->has_just_resumed = false;
}

void records_follow(score_records *records, const run_status *status)
{
    bool is_resting = status->stage.phase == PHASE_TALLY || status->stage.phase == PHASE_GAME_OVER;
    const player *who = status->players;
    bool is_offered = who[0].continue_left || who[1].continue_left;
    /* All through the offer to continue: the lost ship's last shots may still be landing. */
    if ((is_resting && !records->was_resting) || is_offered || status->outcome != OUTCOME_RUNNING) {
        note_if_better(records, status);
    }
    /* If the other player is still scoring, once a second is enough for the disk. */
    bool can_wait = is_offered && who[0].lives + who[1].lives > 0 &&
                    status->outcome == OUTCOME_RUNNING &&
                    status->ticks < records->posted_at + TICKS_A_SECOND;
    if (records->is_unposted && !can_wait) {
        records->is_unposted = false;
        records->posted_at = status->ticks;
        post(records);
    }
    records->was_resting = is_resting;
    unlock_stage(records, status);
    note_phases(records, status);
}

phrase records_names(const ui *page, const score_entry *entry)
{
    const char *nameless = ui_text(page, "scores_nameless");
    const char *second = *entry->name2 ? entry->name2 : nameless;
    return ui_pair(page, *entry->name ? entry->name : nameless,
                   entry->table.is_for_two ? second : NULL);
}

void records_sign(score_records *records, size_t index, const char *name)
{
    SDL_utf8strlcpy(index == 0 ? records->latest.name : records->latest.name2, name,
                    SCORE_NAME_SIZE);
    scores_remember_name(&records->board, records->latest.name);
    post(records);
}

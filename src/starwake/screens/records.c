#include "screen.h"

#include <SDL_stdinc.h>

#include <inttypes.h>
#include <time.h>

static void save(app *self)
{
    notice_save_report(self, scores_save(&self->kept.board));
}

void records_open(app *self)
{
    notice_save_report(self, scores_load(&self->kept.board, self->desc.user_folder));
}

void records_close(app *self)
{
    if (self->kept.board.is_unsaved) {
        save(self);
    }
    scores_free(&self->kept.board);
}

bool records_has_unlocked(const app *self, const stage_row *stage)
{
    return stage == stage_after(self->loaded.tables, NULL) ||
           scores_has_reached(&self->kept.board, stage->entity.row.id);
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

void records_put_data_hash(const app *self, score_table *table)
{
    snprintf(table->data_hash, sizeof table->data_hash, "%016" PRIx64,
             hg_tables_hash(self->loaded.tables));
}

static bool starts_at_boss(const run_status *status)
{
    const run_options *options = &status->options;
    return options->mode->rules == RULES_STAGE && status->stage && options->from > 0 &&
           status->stage != options->mode->stage && options->from == status->stage->length;
}

/* Whether the menus offer such a start. No other has anything to be compared with. */
static bool is_whole(const app *self, const run_status *status)
{
    const run_options *options = &status->options;
    bool skips_stages = options->mode->rules == RULES_CAMPAIGN &&
                        status->stage != stage_after(self->loaded.tables, NULL);
    return !options->pattern && !options->empty_field && !skips_stages &&
           (options->from == 0 || starts_at_boss(status));
}

static const char *find_excuse(const app *self, const run_status *status)
{
    if (self->desc.watch) {
        return "results_no_score";
    }
    if (self->desc.pilot != PILOT_HUMAN) {
        return "results_no_score_pilot";
    }
    return is_whole(self, status) ? NULL : "results_no_score_part";
}

static void describe_data(const app *self, score_entry *entry)
{
    const hg_tables *tables = self->loaded.tables;
    hg_buffer names = {0};
    for (size_t i = 1; hg_tables_mod(tables, i); i++) {
        hg_buffer_format(&names, "%s%s", i > 1 ? ", " : "", hg_tables_mod(tables, i)->name);
    }
    SDL_utf8strlcpy(entry->mods, hg_buffer_text(&names), sizeof entry->mods);
    SDL_utf8strlcpy(entry->version, hg_tables_mod(tables, 0)->version, sizeof entry->version);
    hg_buffer_free(&names);
    records_put_data_hash(self, &entry->table);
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

void records_begin(app *self)
{
    records *kept = &self->kept;
    const run_status *status = run_status_of(self->flown.game);
    const run_options *options = &status->options;
    score_entry *entry = &kept->latest;
    notice_save_report(self, scores_refresh(&kept->board));
    kept->excuse = find_excuse(self, status);
    kept->was_resting = false;
    self->flown.desc.posts_score = !kept->excuse;
    *entry =
        (score_entry){.table = records_table(options->mode, status->stage, options->difficulty)};
    entry->table.from_boss = starts_at_boss(status);
    SDL_strlcpy(entry->name, kept->board.last_name, sizeof entry->name);
    SDL_strlcpy(entry->ship, options->ship->entity.row.id, sizeof entry->ship);
    snprintf(entry->seed, sizeof entry->seed, "%" PRIu64, options->seed);
    describe_data(self, entry);
    stamp(entry);

    const score_entry *top[SCORES_IN_A_TABLE];
    if (scores_top(&kept->board, &entry->table, top) > 0) {
        view_set_best_score(self->flown.look, top[0]->score);
    }
}

int records_rank(const app *self)
{
    return self->kept.excuse ? 0 : scores_rank(&self->kept.board, &self->kept.latest);
}

static void post(app *self)
{
    if (scores_post(&self->kept.board, &self->kept.latest)) {
        save(self);
    } else {
        app_fail(self, "out of memory");
    }
}

/* After a continue, the entry stays as it was until the new score overtakes it. */
static void post_if_better(app *self, const run_status *status)
{
    score_entry *entry = &self->kept.latest;
    bool is_cleared = status->outcome == OUTCOME_CLEARED;
    if (status->score < entry->score || (status->score == entry->score && !is_cleared)) {
        return;
    }
    entry->score = status->score;
    entry->is_cleared = is_cleared;
    entry->stage_reached = status->options.mode->rules == RULES_CAMPAIGN ? status->stage_number : 0;
    entry->seconds = (int64_t)(status->ticks / TICKS_A_SECOND);
    entry->continues = status->continues_used;
    if (records_rank(self) > 0) {
        post(self);
    }
}

static void unlock_stage(app *self, const run_status *status)
{
    bool is_earned = status->options.mode->rules == RULES_CAMPAIGN && status->stage &&
                     self->desc.pilot == PILOT_HUMAN && !self->desc.watch;
    if (is_earned && !records_has_unlocked(self, status->stage) &&
        scores_reach(&self->kept.board, status->stage->entity.row.id)) {
        save(self);
    }
}

void records_follow(app *self)
{
    const run_status *status = run_status_of(self->flown.game);
    if (!self->flown.desc.posts_score && !self->kept.excuse) {
        self->kept.excuse = "inspector_no_score";
    }
    bool is_resting =
        status->phase == PHASE_TALLY || status->phase == PHASE_GAME_OVER || status->continue_left;
    if ((is_resting && !self->kept.was_resting) || status->outcome != OUTCOME_RUNNING) {
        post_if_better(self, status);
    }
    self->kept.was_resting = is_resting;
    unlock_stage(self, status);
}

void records_sign(app *self, const char *name)
{
    SDL_utf8strlcpy(self->kept.latest.name, name, sizeof self->kept.latest.name);
    scores_remember_name(&self->kept.board, self->kept.latest.name);
    post(self);
}

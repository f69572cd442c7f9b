#include "journal.h"

#include "replay_folder.h"
#include "replay_format.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER_NAME "running"

enum {
    MAX_JOURNALS = 1000,
    MAX_JOURNAL_SIZE = 2 * MAX_REPLAY_SIZE
};

static char *numbered_path(const char *folder, long number, const char *suffix)
{
    char name[48];
    snprintf(name, sizeof name, "%ld%s", number, suffix);
    return hg_path_join(NULL, folder, name);
}

/* Takes the journal of that number, whether or not its file exists, unless a game has it. */
static hg_file_error claim(journal *log, const char *folder, long number)
{
    char *lock_path = numbered_path(folder, number, ".lock");
    *log = (journal){.path = numbered_path(folder, number, ".journal")};
    hg_file_error error = lock_path && log->path ? hg_file_lock_take(lock_path, 0, &log->lock)
                                                 : HG_FILE_OUT_OF_MEMORY;
    if (error) {
        journal_end(log, false);
    }
    hg_free(NULL, lock_path);
    return error;
}

/* ---- Writing ---- */

static hg_file_error claim_unused(journal *log, const char *user_folder)
{
    char *folder = hg_path_join(NULL, user_folder, FOLDER_NAME);
    hg_file_error error = folder ? hg_folder_make(folder) : HG_FILE_OUT_OF_MEMORY;
    for (long number = 1; !error && !log->path; number++) {
        error = claim(log, folder, number);
        if (!error && hg_file_inspect(log->path).kind != HG_FILE_MISSING) {
            journal_end(log, false);
            error = HG_FILE_BUSY;
        }
        error = error == HG_FILE_BUSY && number < MAX_JOURNALS ? HG_FILE_OK : error;
    }
    hg_free(NULL, folder);
    return error;
}

hg_file_error journal_begin(journal *log, const char *user_folder, const replay *so_far)
{
    hg_file_error error = log->path ? HG_FILE_OK : claim_unused(log, user_folder);
    error = error ? error : replay_write(so_far, log->path);
    log->ticks = so_far->result.ticks;
    log->is_going = !error;
    return error;
}

bool journal_is_due(const journal *log, const run *game)
{
    uint64_t ticks = run_status_of(game)->ticks;
    return log->is_going && ticks > log->ticks && ticks % TICKS_A_SECOND == 0 &&
           ticks <= MAX_REPLAY_TICKS;
}

hg_file_error journal_add(journal *log, const replay *piece)
{
    hg_buffer out = {0};
    replay_encode(piece, &out);
    hg_file_error error = out.failed || !piece->hashes
                              ? HG_FILE_OUT_OF_MEMORY
                              : hg_file_append(log->path, out.bytes, out.length);
    hg_buffer_free(&out);
    log->ticks += piece->result.ticks;
    log->is_going = !error;
    return error;
}

void journal_end(journal *log, bool was_saved)
{
    if (log->path && was_saved) {
        hg_file_remove(log->path);
    }
    hg_file_lock_release(&log->lock);
    hg_free(NULL, log->path);
    *log = (journal){0};
}

/* ---- Recovering ---- */

static bool follows(const replay *whole, const replay *piece)
{
    uint32_t ticks = whole->result.ticks + piece->result.ticks;
    return strcmp(whole->posting.id, piece->posting.id) == 0 && ticks <= MAX_REPLAY_TICKS &&
           replay_players(piece) == replay_players(whole) &&
           piece->result.ticks == TICKS_A_SECOND - whole->result.ticks % TICKS_A_SECOND;
}

/* How many items the whole replay's arrays have room for. */
typedef struct capacities {
    size_t inputs, hashes;
} capacities;

/* False when out of memory. */
static bool join(replay *whole, const replay *piece, capacities *room)
{
    replay_result before = whole->result;
    uint32_t ticks = before.ticks + piece->result.ticks;
    size_t seconds = ticks / TICKS_A_SECOND;
    size_t held = replay_input_count(whole);
    size_t added = replay_input_count(piece);
    player_input *inputs =
        hg_grow(NULL, whole->inputs, &room->inputs, held + added, sizeof *inputs);
    whole->inputs = inputs ? inputs : whole->inputs;
    uint64_t *hashes = hg_grow(NULL, whole->hashes, &room->hashes, seconds, sizeof *hashes);
    whole->hashes = hashes ? hashes : whole->hashes;
    if (!inputs || !hashes) {
        return false;
    }
    memcpy(inputs + held, piece->inputs, added * sizeof *inputs);
    hashes[seconds - 1] = piece->result.state_hash;
    whole->posting = piece->posting;
    whole->result = piece->result;
    whole->result.ticks = ticks;
    whole->result.data_hash = before.data_hash;
    return true;
}

static replay_fault take_next(replay *next, hg_file *rest)
{
    const uint8_t *bytes = (const uint8_t *)rest->bytes;
    size_t size = replay_stated_size(bytes, rest->size);
    replay_problem problem;
    replay_decode(next, bytes, size, REPLAY_WHOLE, &problem);
    *rest = (hg_file){rest->bytes + size, rest->size - size};
    return problem.fault;
}

/* Reads as far as the pieces are whole. */
static replay_fault read_journal(replay *whole, hg_file rest)
{
    replay_fault fault = take_next(whole, &rest);
    capacities room = {replay_input_count(whole), whole->result.ticks / TICKS_A_SECOND};
    for (bool goes_on = !fault; goes_on;) {
        replay piece;
        replay_fault torn = take_next(&piece, &rest);
        goes_on = !torn && follows(whole, &piece);
        if (torn == REPLAY_OUT_OF_MEMORY || (goes_on && !join(whole, &piece, &room))) {
            fault = REPLAY_OUT_OF_MEMORY;
            goes_on = false;
        }
        replay_free(&piece);
    }
    return fault;
}

/* One that fails for no fault of its own, or is a newer version's, waits for another start. */
static bool recover(const char *user_folder, const char *folder, const char *name, journal *log,
                    save_report *report)
{
    hg_file file;
    replay whole = {0};
    hg_file_error error = hg_file_read(NULL, log->path, MAX_JOURNAL_SIZE, &file);
    replay_fault fault = error ? REPLAY_UNREADABLE : read_journal(&whole, file);
    bool has_run = !fault && whole.result.ticks > 0;
    if (has_run) {
        bool may_be_best = !whole.posting.no_score_reason[0];
        whole.posting = (replay_posting){0};
        save_report saved = replay_folder_rescue(user_folder, &whole, may_be_best,
                                                 hg_file_inspect(log->path).modified);
        error = saved.error;
        *report = saved.set_aside[0] ? saved : *report;
    } else if (fault == REPLAY_DAMAGED || fault == REPLAY_FOREIGN) {
        error = save_folder_set_aside(folder, name, name, "unreadable", report);
    } else if (fault == REPLAY_OUT_OF_MEMORY) {
        error = HG_FILE_OUT_OF_MEMORY;
    }
    /* Another game may have recovered it since the folder was listed. */
    report->error = error && error != HG_FILE_NOT_FOUND ? error : report->error;
    journal_end(log, !fault && !error);
    replay_free(&whole);
    hg_free(NULL, file.bytes);
    return has_run && !error;
}

save_report journal_recover(const char *user_folder, int *count)
{
    save_report report = {0};
    hg_folder listing = {0};
    char *folder = user_folder ? hg_path_join(NULL, user_folder, FOLDER_NAME) : NULL;
    if (folder) {
        hg_folder_list(NULL, folder, &listing);
    }
    *count = 0;
    for (size_t i = 0; i < listing.count; i++) {
        char *suffix = NULL;
        long number = strtol(listing.names[i], &suffix, 10);
        /* If two tabs of a browser took a number at the same moment, one has N-2.journal. */
        const char *ending = strchr(suffix, '.');
        bool is_journal = ending && strcmp(ending, ".journal") == 0;
        /* What a kill left of a journal's first piece. Its run had gone no further. */
        bool is_litter = strstr(suffix, ".journal.") && strcmp(strrchr(suffix, '.'), ".tmp") == 0;
        journal log;
        if (!(is_journal || is_litter) || claim(&log, folder, number)) {
            continue;
        }
        hg_free(NULL, log.path);
        log.path = hg_path_join(NULL, folder, listing.names[i]);
        if (is_journal && log.path) {
            *count += recover(user_folder, folder, listing.names[i], &log, &report);
        } else {
            journal_end(&log, true);
        }
    }
    hg_folder_free(NULL, &listing);
    hg_free(NULL, folder);
    return report;
}

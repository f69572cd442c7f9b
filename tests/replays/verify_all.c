/* Plays each replay in a folder, and checks that between them they have been in every mode and
 * stage of the game. Reports in TAP. Usage: verify_all GAME_FOLDER REPLAY_FOLDER */
#include "starwake/profile/replay/playback.h"

#include <stdio.h>
#include <string.h>

typedef struct survey {
    hg_tables *present;
    bool *was_played; /* by the number of the present game's row */
    int tests, failures;
} survey;

static void report(survey *all, const char *name, const hg_buffer *fault)
{
    printf("%s %d - %s\n", fault->length ? "not ok" : "ok", ++all->tests, name);
    if (fault->length) {
        fprintf(stderr, "%s: %s\n", name, hg_buffer_text(fault));
        all->failures++;
    }
}

static void note_played(const survey *all, const void *row)
{
    const hg_row *own = row;
    const hg_row *present = own ? hg_tables_find(all->present, own->table, own->id) : NULL;
    if (present) {
        all->was_played[present->number] = true;
    }
}

static void play(const survey *all, const replay *recorded, const replay_tables *loaded,
                 hg_buffer *fault)
{
    playback played;
    playback_begin(&played, &(playback_desc){
                                .recorded = recorded, .loaded = loaded, .limits = PLAYBACK_LIMITS});
    note_played(all, loaded->options.mode);
    while (played.state == PLAYBACK_GOING) {
        playback_step(&played);
        note_played(all, run_status_of(played.game)->stage.row);
    }
    if (played.state != PLAYBACK_MATCHED) {
        playback_explain(&played, fault);
    }
    playback_end(&played);
}

static void verify(survey *all, const char *folder, const char *name)
{
    char *path = hg_path_join(NULL, folder, name);
    hg_buffer fault = {0};
    replay recorded;
    replay_problem problem;
    replay_tables loaded = {0};
    if (!replay_read(&recorded, path, REPLAY_WHOLE, &problem)) {
        hg_buffer_add(&fault, problem.text);
    } else if (replay_tables_load(&loaded, &recorded, name, all->present, &fault)) {
        play(all, &recorded, &loaded, &fault);
    }
    report(all, name, &fault);
    hg_tables_destroy(loaded.tables);
    replay_free(&recorded);
    hg_buffer_free(&fault);
    hg_free(NULL, path);
}

static void check_coverage(survey *all)
{
    hg_buffer fault = {0};
    for (size_t i = 0; i < hg_tables_total(all->present); i++) {
        const hg_row *row = hg_tables_row(all->present, i);
        if ((row->table == &modes_table || row->table == &stages_table) && !all->was_played[i]) {
            hg_buffer_format(&fault, "add %s.%s to tools/record-replays. ", row->table->name,
                             row->id);
        }
    }
    report(all, "every mode and stage is played", &fault);
    hg_buffer_free(&fault);
}

int main(int argc, char **argv)
{
    hg_folder listing;
    if (argc != 3 || hg_folder_list(NULL, argv[2], &listing)) {
        fputs("usage: verify_all GAME_FOLDER REPLAY_FOLDER\n", stderr);
        return 2;
    }
    hg_diagnostics diagnostics = {0};
    const char *folders[] = {argv[1]};
    hg_tables_desc desc = {.tables = all_tables(), .folders = folders, .folder_count = 1};
    survey all = {.present = hg_tables_load(&desc, &diagnostics)};
    hg_diagnostics_print(&diagnostics, stderr);
    hg_diagnostics_free(&diagnostics);
    if (all.present) {
        all.was_played = hg_allocate(NULL, hg_tables_total(all.present), sizeof(bool));
        for (size_t i = 0; i < listing.count; i++) {
            if (strstr(listing.names[i], REPLAY_SUFFIX)) {
                verify(&all, argv[2], listing.names[i]);
            }
        }
        check_coverage(&all);
        printf("1..%d\n", all.tests);
    }
    hg_free(NULL, all.was_played);
    hg_tables_destroy(all.present);
    hg_folder_free(NULL, &listing);
    return all.tests == 0 || all.failures > 0;
}

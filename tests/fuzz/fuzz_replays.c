/* Feeds the replay reader the fuzzer's bytes in two ways.
 *
 * Bytes that start with '{' are a replay's tables. If they load, a short run is recorded with them,
 * and must come through the file and play again just the same.
 *
 * Any others are a file. Its size and checksum are put right, or no change would get past them. */
#include "starwake/profile/replay/playback.h"
#include "starwake/profile/replay/recording.h"
#include "starwake/profile/replay/replay_format.h"

#include <hangar/hash.h>
#include <hangar/random.h>

#include <stdlib.h>
#include <string.h>
#include <time.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum {
    MAX_STEPS = 200
};

static void require(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "broken promise: %s\n", what);
        abort();
    }
}

static void require_printable(const char *text)
{
    for (; *text; text++) {
        require(*text == '\n' || ((unsigned char)*text >= ' ' && *text != 0x7f),
                "a message holds no control character");
    }
}

/* Returns how it ended; PLAYBACK_DIFFERED too if it was refused. */
static playback_state play_file(const uint8_t *bytes, size_t size)
{
    replay recorded;
    replay_problem problem;
    replay_tables loaded = {0};
    hg_buffer said = {0};
    playback played = {.state = PLAYBACK_DIFFERED};
    if (!replay_decode(&recorded, bytes, size, REPLAY_WHOLE, &problem)) {
        require(problem.fault && problem.text[0], "a refusal has a reason");
        hg_buffer_add(&said, problem.text);
    } else if (replay_tables_load(&loaded, &recorded, "fuzz.replay", NULL, &said)) {
        playback_limits limits = {.bytes = (size_t)256 << 20, .seconds = 2};
        playback_begin(
            &played, &(playback_desc){.recorded = &recorded, .loaded = &loaded, .limits = limits});
        for (int i = 0; i < MAX_STEPS; i++) {
            playback_step(&played);
        }
        playback_explain(&played, &said);
    }
    require_printable(hg_buffer_text(&said));
    playback_state ending = played.state;
    playback_end(&played);
    hg_buffer_free(&said);
    hg_tables_destroy(loaded.tables);
    replay_free(&recorded);
    return ending;
}

static void put_number(uint8_t *at, uint64_t number, size_t width)
{
    for (size_t i = 0; i < width; i++) {
        at[i] = (uint8_t)(number >> 8 * i);
    }
}

static void try_as_file(const uint8_t *data, size_t size)
{
    uint8_t *bytes = hg_allocate(NULL, size, 1);
    memcpy(bytes, data, size);
    if (size >= HEADER_SIZE + CHECKSUM_SIZE && data[size - 1] != 0) {
        size_t end = size - CHECKSUM_SIZE;
        put_number(bytes + HEADER_SIZE - 4, size, 4);
        put_number(bytes + end, hg_hash_bytes(HG_HASH_START, bytes, end), CHECKSUM_SIZE);
    }
    play_file(bytes, size);
    hg_free(NULL, bytes);
}

static hg_tables *load_tables(const uint8_t *data, size_t size)
{
    const hg_table *carried[MAX_TABLES + 1] = {0};
    size_t count = 0;
    for (const hg_table *const *table = all_tables(); *table; table++) {
        if (replay_carries(*table)) {
            carried[count++] = *table;
        }
    }
    hg_diagnostics diagnostics = {0};
    hg_tables *tables = hg_tables_load(
        &(hg_tables_desc){.tables = carried, .dump = (const char *)data, .dump_size = size},
        &diagnostics);
    hg_diagnostics_free(&diagnostics);
    return tables;
}

static void record_and_play(const hg_tables *tables, const mode_row *mode)
{
    run *game = run_create(&(run_desc){.tables = tables, .options = {.mode = mode}});
    recording notes = {0};
    hg_random hand = hg_random_seed(1);
    clock_t end = clock() + CLOCKS_PER_SEC;
    for (int i = 0; i < MAX_STEPS && clock() < end && run_get_ready(game); i++) {
        hg_vec2 stick = {hg_random_between(&hand, -1, 1), -0.3F};
        run_tick(game, input_from_stick(stick, i == 150 ? BUTTON_BOMB : BUTTON_FIRE));
        recording_note(&notes, game);
    }
    replay recorded;
    hg_buffer file = {0};
    require(recording_finish(&notes, game, tables, &recorded), "a run can be recorded");
    replay_encode(&recorded, &file);
    playback_state ending = play_file((const uint8_t *)file.bytes, file.length);
    require(ending != PLAYBACK_DIFFERED && ending != PLAYBACK_GOING, "a recording plays again");
    hg_buffer_free(&file);
    replay_free(&recorded);
    recording_free(&notes);
    run_destroy(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0 || data[0] != '{') {
        try_as_file(data, size);
        return 0;
    }
    hg_tables *tables = load_tables(data, size);
    if (tables && hg_tables_count(tables, &modes_table) > 0) {
        record_and_play(tables, hg_tables_rows(tables, &modes_table));
    }
    hg_tables_destroy(tables);
    return 0;
}

#include "arguments.h"

#include "output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_LOAD_DELAY = 60000,
    MIN_SIDE = 64,
    MAX_SIDE = 8192
};

const option all_options[OPTION_COUNT] = {
    [OPTION_MODE] = {"--mode", "ID",
                     "survival, campaign, caravan, boss_rush, practice, or a mod's"},
    [OPTION_STAGE] = {"--stage", "ID", "the stage to play, or to start the campaign from"},
    [OPTION_SHIP] = {"--ship", "ID", "a row of the table aircraft"},
    [OPTION_PLAYERS] = {"--players", "N", "1, or 2 at once"},
    [OPTION_SHIP2] = {"--ship2", "ID", "the second player's ship; it implies --players 2"},
    [OPTION_DIFFICULTY] = {"--difficulty", "ID", "easy, normal, hard or insane"},
    [OPTION_SEED] = {"--seed", "N", "the same seed and input give the same run"},
    [OPTION_FROM] = {"--from", "SECONDS", "start part-way through the stage"},
    [OPTION_PHASE] = {"--phase", "ID", "practise one phase of the stage's boss"},
    [OPTION_PATTERN] = {"--pattern", "ID", "show one bullet pattern on an empty field"},
    [OPTION_PILOT] = {"--pilot", "WHO", "human, auto, novice, pacifist or idle"},
    [OPTION_TICKS] = {"--ticks", "N", "stop after this tick and exit; there are 60 a second"},
    [OPTION_RECORD] = {"--record", "FILE", "write a replay of the run"},
    [OPTION_TRACE] = {"--trace", "FILE", "write each step of each entity's life, as JSON Lines"},
    [OPTION_SCREENSHOT] = {"--screenshot", "FILE", "write a PNG of the last tick"},
    [OPTION_SIZE] = {"--size", "WxH", "the picture's size in pixels; 1280x720"},
    [OPTION_LOAD_DELAY] = {"--load-delay", "MS", "slow every load by so many milliseconds"},
    [OPTION_INSPECT] = {"--inspect", NULL, "open the inspector, as F1 does; in a screenshot too"},
    [OPTION_LAB] = {"--lab", NULL, "open the Lab, and no run"},
    [OPTION_WATCH] = {"--watch", NULL, "reload tables, pictures and sounds when they are saved"},
    [OPTION_MOD] = {"--mod", "DIR", "lay a mod (a folder or a zip) over the game; repeatable"},
    [OPTION_USER_DIR] = {"--user-dir", "DIR", "where settings, scores and mods/ are kept"},
    [OPTION_HELP] = {"--help", NULL, "print this help"},
    [OPTION_VERSION] = {"--version", NULL, "print the version"}};

bool has_option(const arguments *given, option_id id)
{
    return given->values[id] != NULL;
}

/* Returns where the digits end, or NULL if there are none or too many. */
static const char *read_digits(const char *text, uint64_t *number)
{
    /* strtoull would also take spaces and a minus sign. */
    if (*text < '0' || *text > '9') {
        return NULL;
    }
    char *end;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return errno ? NULL : end;
}

static bool store_whole(option_id id, const char *value, uint64_t *number)
{
    const char *end = read_digits(value, number);
    if (end && !*end) {
        return true;
    }
    print_error("%s: expected a whole number from 0 to 18446744073709551615, found \"%s\"",
                all_options[id].name, value);
    return false;
}

static bool store_decimal(option_id id, const char *value, int limit, double *number)
{
    char *end;
    *number = strtod(value, &end);
    if (!*end && !value[strspn(value, "0123456789.")] && *number <= limit) {
        return true;
    }
    print_error("%s: expected a number from 0 to %d, found \"%s\"%s", all_options[id].name, limit,
                value, strchr(value, ',') ? "; write a decimal point, not a comma" : "");
    return false;
}

static bool is_side(uint64_t pixels)
{
    return pixels >= MIN_SIDE && pixels <= MAX_SIDE;
}

static bool store_size(arguments *given, const char *value)
{
    uint64_t width = 0;
    uint64_t height = 0;
    const char *next = read_digits(value, &width);
    next = next && (*next == 'x' || *next == 'X') ? read_digits(next + 1, &height) : NULL;
    if (!next || *next || !is_side(width) || !is_side(height)) {
        print_error(
            "--size: expected a size such as 1280x720, each side from %d to %d, found \"%s\"",
            MIN_SIDE, MAX_SIDE, value);
        return false;
    }
    given->width = (int)width;
    given->height = (int)height;
    return true;
}

static bool store_pilot(arguments *given, const char *value)
{
    static const char *const names[] = {[PILOT_HUMAN] = "human",
                                        [PILOT_AUTO] = "auto",
                                        [PILOT_IDLE] = "idle",
                                        [PILOT_NOVICE] = "novice",
                                        [PILOT_PACIFIST] = "pacifist"};
    hg_suggestion guess = {.word = value};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (strcmp(value, names[i]) == 0) {
            given->pilot = (pilot_kind)i;
            return true;
        }
        hg_suggestion_offer(&guess, names[i]);
    }
    print_error("--pilot: expected human, auto, novice, pacifist or idle, found \"%s\"%s", value,
                guess.text);
    return false;
}

/* A second ship means two players, whichever option comes first. */
static bool store_players(arguments *given)
{
    const char *count = given->values[OPTION_PLAYERS] ? given->values[OPTION_PLAYERS] : "2";
    if (strcmp(count, "1") != 0 && strcmp(count, "2") != 0) {
        print_error("--players: expected 1 or 2, found \"%s\"", count);
        return false;
    }
    given->players = count[0] - '0';
    if (given->players == 1 && has_option(given, OPTION_SHIP2)) {
        print_error("--ship2 is the second player's ship, so it cannot go with --players 1");
        return false;
    }
    return true;
}

bool option_store(arguments *given, option_id id, const char *value)
{
    given->values[id] = value;
    switch (id) {
    case OPTION_PLAYERS:
    case OPTION_SHIP2:
        return store_players(given);
    case OPTION_SEED:
        return store_whole(id, value, &given->seed);
    case OPTION_FROM:
        return store_decimal(id, value, MAX_SECONDS, &given->from);
    case OPTION_PILOT:
        return store_pilot(given, value);
    case OPTION_TICKS:
        return store_whole(id, value, &given->ticks);
    case OPTION_SIZE:
        return store_size(given, value);
    case OPTION_LOAD_DELAY:
        return store_decimal(id, value, MAX_LOAD_DELAY, &given->load_delay_ms);
    case OPTION_MOD:
        given->mods[given->mod_count++] = value;
        return true;
    default:
        return true; /* its text is all there is to know */
    }
}

run_request request_of(const arguments *given)
{
    const char *const *values = given->values;
    return (run_request){.mode = values[OPTION_MODE],
                         .ship = values[OPTION_SHIP],
                         .players = given->players,
                         .ship2 = values[OPTION_SHIP2],
                         .difficulty = values[OPTION_DIFFICULTY],
                         .stage = values[OPTION_STAGE],
                         .pattern = values[OPTION_PATTERN],
                         .phase = values[OPTION_PHASE],
                         .is_practice = values[OPTION_PHASE] || values[OPTION_STAGE] ||
                                        values[OPTION_PATTERN] || values[OPTION_FROM],
                         .has_seed = has_option(given, OPTION_SEED),
                         .seed = given->seed,
                         .from = (float)given->from};
}

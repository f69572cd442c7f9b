/* Every option of the command line, and the values that were given. Each command takes some. */
#ifndef STARWAKE_COMMANDS_COMMON_ARGUMENTS_H
#define STARWAKE_COMMANDS_COMMON_ARGUMENTS_H

#include "starwake/rules/run/request.h"

typedef enum option_id {
    OPTION_MODE,
    OPTION_STAGE,
    OPTION_SHIP,
    OPTION_PLAYERS,
    OPTION_SHIP2,
    OPTION_DIFFICULTY,
    OPTION_SEED,
    OPTION_FROM,
    OPTION_PHASE,
    OPTION_PATTERN,
    OPTION_PILOT,
    OPTION_TICKS,
    OPTION_RECORD,
    OPTION_TRACE,
    OPTION_SCREENSHOT,
    OPTION_SIZE,
    OPTION_LOAD_DELAY,
    OPTION_INSPECT,
    OPTION_LAB,
    OPTION_WATCH,
    OPTION_MOD,
    OPTION_USER_DIR,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} option_id;

typedef uint32_t option_set;

#define OPTION_BIT(id) ((option_set)1 << (id))

#define COMMON_OPTIONS                                                                             \
    (OPTION_BIT(OPTION_MOD) | OPTION_BIT(OPTION_USER_DIR) | OPTION_BIT(OPTION_HELP) |              \
     OPTION_BIT(OPTION_VERSION))

#define RUN_OPTIONS                                                                                \
    (OPTION_BIT(OPTION_MODE) | OPTION_BIT(OPTION_STAGE) | OPTION_BIT(OPTION_SHIP) |                \
     OPTION_BIT(OPTION_PLAYERS) | OPTION_BIT(OPTION_SHIP2) | OPTION_BIT(OPTION_DIFFICULTY) |       \
     OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_FROM) | OPTION_BIT(OPTION_PHASE) |                \
     OPTION_BIT(OPTION_PATTERN) | OPTION_BIT(OPTION_PILOT) | OPTION_BIT(OPTION_TICKS) |            \
     OPTION_BIT(OPTION_RECORD) | OPTION_BIT(OPTION_TRACE) | OPTION_BIT(OPTION_SCREENSHOT) |        \
     OPTION_BIT(OPTION_LOAD_DELAY) | OPTION_BIT(OPTION_INSPECT))

typedef struct option {
    const char *name;
    const char *value; /* as the help shows it; NULL if it takes none */
    const char *help;
} option;

extern const option all_options[OPTION_COUNT];

enum {
    MAX_OPERANDS = 2,
    DEFAULT_WIDTH = 1280,
    DEFAULT_HEIGHT = 720
};

/* Every string points into argv. */
typedef struct arguments {
    const char *program;
    const char *operands[MAX_OPERANDS]; /* NULL past the last */
    size_t operand_count;
    const char *values[OPTION_COUNT]; /* NULL if it was not given; "" for a flag */

    /* The values that are more than one text. */
    const char **mods;
    size_t mod_count;
    pilot_kind pilot;
    int players; /* 0 if nothing says */
    uint64_t seed, ticks;
    int width, height;
    double from, load_delay_ms;
} arguments;

bool has_option(const arguments *given, option_id id);

/* Stores the option's value. If it is a bad one, says what was expected and returns false. */
bool option_store(arguments *given, option_id id, const char *value);

/* The run that the options ask for. */
run_request request_of(const arguments *given);

#endif

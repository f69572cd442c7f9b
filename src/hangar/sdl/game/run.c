/* A game's command line, and its life from start to end. */
#include <hangar/sdl/game.h>

#include "hangar/sdl/common/reason.h"

#include <hangar/sdl/platform.h>

#include <stdlib.h>
#include <string.h>

enum {
    MAX_TICKS = 1000000000,
    BAD_USAGE = 2
};

static const char usage[] =
    "Usage: %s [OPTION...]\n"
    "  --mod DIR          lay a mod, or its zip, over the game; may be repeated\n"
    "  --ticks N          play so many ticks with no display, and stop\n"
    "  --screenshot FILE  with --ticks: save the last frame as a PNG\n"
    "  --inspect          start with the inspector open, as F1 does\n";

typedef struct options {
    hg_game_desc desc;
    const char **mods; /* with room for every argument */
    long ticks;        /* zero for no end */
    const char *screenshot;
    bool wants_help;
    const char *program;
    hg_game *game;
} options;

static bool read_ticks(options *given, const char *text, hg_reason *reason)
{
    char *end;
    given->ticks = strtol(text, &end, 10);
    given->desc.no_display = true;
    return (!*end && given->ticks >= 1 && given->ticks <= MAX_TICKS) ||
           hg_refuse(reason, "--ticks takes a whole number from 1 to %d, not \"%s\"", MAX_TICKS,
                     text);
}

/* For an option that takes a value; `value` is NULL if the arguments have run out. */
static bool read_value(options *given, const char *name, char *value, hg_reason *reason)
{
    hg_path_normalise(value);
    if (strcmp(name, "--mod") == 0) {
        given->mods[given->desc.mod_count++] = value;
    } else if (strcmp(name, "--screenshot") == 0) {
        given->screenshot = value;
    } else if (strcmp(name, "--ticks") != 0) {
        return hg_refuse(reason, "there is no option \"%s\"", name);
    } else if (value) {
        return read_ticks(given, value, reason);
    }
    return value || hg_refuse(reason, "%s needs a value", name);
}

static bool read_options(options *given, int argc, char **argv, hg_reason *reason)
{
    for (int i = 1; i < argc; i++) {
        const char *name = argv[i];
        if (strcmp(name, "--help") == 0) {
            given->wants_help = true;
        } else if (strcmp(name, "--inspect") == 0) {
            given->desc.inspect = true;
        } else if (!read_value(given, name, ++i < argc ? argv[i] : NULL, reason)) {
            return false;
        }
    }
    return !given->screenshot || given->ticks || hg_refuse(reason, "--screenshot needs --ticks");
}

static int complain(const options *given, const hg_reason *reason)
{
    fprintf(stderr, "%s: %s\n", given->program, reason->text);
    return EXIT_FAILURE;
}

static bool run_frame(void *context)
{
    const options *given = context;
    return hg_game_frame(given->game) &&
           (!given->ticks || hg_world_tick(given->game->world) < (uint64_t)given->ticks);
}

static int finish(void *context)
{
    const options *given = context;
    hg_reason reason;
    bool is_well = !given->screenshot || hg_game_save_png(given->game, given->screenshot, &reason);
    hg_game_destroy(given->game);
    return is_well ? EXIT_SUCCESS : complain(given, &reason);
}

int hg_game_run(const hg_game_desc *desc, int argc, char **argv)
{
    argc = argv ? argc : 0;
    const char *program = argc > 0 ? argv[0] : "game";
    options given = {*desc, .program = program,
                     .mods = hg_allocate(NULL, desc->mod_count + (size_t)argc, sizeof(char *))};
    if (!given.mods) {
        fprintf(stderr, "%s: out of memory\n", program);
        return EXIT_FAILURE;
    }
    for (size_t i = 0; i < desc->mod_count; i++) {
        given.mods[i] = desc->mods[i];
    }
    given.desc.mods = given.mods;

    hg_reason reason;
    int status = EXIT_SUCCESS;
    if (!read_options(&given, argc, argv, &reason)) {
        complain(&given, &reason);
        fprintf(stderr, usage, program);
        status = BAD_USAGE;
    } else if (given.wants_help) {
        printf(usage, program);
    } else {
        given.game = hg_game_create(&given.desc, &reason);
        status =
            given.game ? hg_platform_run(run_frame, finish, &given) : complain(&given, &reason);
    }
    hg_free(NULL, given.mods);
    return status;
}

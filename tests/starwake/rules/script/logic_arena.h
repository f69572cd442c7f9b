/* An arena with the run's variables a, b and c, the entity's variable shell, and a `post`: an enemy
 * of 1000 hit points that stands still at (100, 200), out of the scout's line of fire. */
#ifndef TESTS_STARWAKE_RULES_SCRIPT_LOGIC_ARENA_H
#define TESTS_STARWAKE_RULES_SCRIPT_LOGIC_ARENA_H

#include "starwake/rules/arena.h"

#include <stdio.h>
#include <string.h>

/* Ticks enough for the mode, the stage, the aircraft and the first waves to have loaded. */
enum {
    SETTLED = 6
};

#define POST "'max_hp': 1000, 'score': 100, 'path': 'stand'"
#define POST_WAVE "'w': {'at': 0, 'enemy': 'post', 'position': [100, 200]}"

static inline int logic_set_up(void **state)
{
    arena_set_up(state);
    rows("variables", "{'a': {}, 'b': {}, 'c': {}, 'shell': {'scope': 'entity', 'initial': 3}}");
    rows("paths", "{'stand': {'steps': [{'move': 'hold'}]}, 'sink': {'steps': [{'speed': 600}]}}");
    rows("enemies", "{'post': {" POST "}}");
    return 0;
}

#define LOGIC_TEST(test) cmocka_unit_test_setup_teardown(test, logic_set_up, arena_tear_down)

#define assert_value(a, id, expected) assert_value_at(a, id, expected, __FILE__, __LINE__)

static inline void assert_value_at(const arena *a, const char *id, double expected,
                                   const char *file, int line)
{
    if (value_of(a, id) != expected) {
        print_error("%s is %.17g, and not %.17g\n", id, value_of(a, id), expected);
        _fail(file, line);
    }
}

static inline void start_settled(arena *a)
{
    start(a);
    wait_for(a, SETTLED);
}

/* Starts a run with one post, which has these reactions. */
static inline hg_entity start_with_post(arena *a, const char *reactions)
{
    char text[4096];
    snprintf(text, sizeof text, "{'post': {" POST ", 'on': {%s}}}", reactions);
    rows("enemies", text);
    waves("{" POST_WAVE "}");
    start_settled(a);
    return nth_of(a, "enemies.post", 0);
}

static inline void press(arena *a, unsigned buttons)
{
    play(a, 1, (player_input){.buttons = (uint8_t)buttons});
}

static inline void assert_warned(const arena *a, const char *text)
{
    if (!strstr(a->status->warning, text)) {
        fail_msg("the warning is \"%s\", without \"%s\"", a->status->warning, text);
    }
}

#endif

/* A run of the shipped tables with a small mod on top. The mod has a mode "arena", which plays the
 * stage "arena" with one life and no safety; a test adds the rows that it is about. In JSON here, '
 * stands for ". The scout starts at (300, 680), and fires from (300, 630). */
#ifndef STARWAKE_RULES_ARENA_H
#define STARWAKE_RULES_ARENA_H

#include "hangar/table/scratch.h"
#include "starwake/rules/run/request.h"
#include "starwake/rules/scene/scene.h"
#include "support/test.h"
#include "support/test_allocator.h"

typedef struct arena {
    scratch folder;
    test_heap heap;
    hg_diagnostics diagnostics;
    const char *example; /* the folder of a mod to load under the arena's, or NULL */
    hg_tables *tables;
    run *game;
    const run_status *status;
} arena;

int arena_set_up(void **state);
int arena_tear_down(void **state);

#define ARENA_TEST(test) cmocka_unit_test_setup_teardown(test, arena_set_up, arena_tear_down)

/* Writes the mod's file for a table. */
void rows(const char *table, const char *json);

/* Writes the stage "arena", with these waves. */
void waves(const char *json);

/* Writes the mode "arena", with these members too. */
void mode_with(const char *members);

/* Loads the tables, which must be sound, and starts a run; of the mode "arena" if none is named. */
void start_run(arena *a, run_request request);
void start(arena *a);

/* Loads the tables, and asserts that they are refused with an error that holds the text. */
void expect_refusal(arena *a, const char *text);

void play(arena *a, int ticks, player_input input);
void wait_for(arena *a, int ticks);
void shoot_for(arena *a, int ticks);

/* Of the type TABLE.ID. */
size_t count_of(const arena *a, const char *type);

/* The nth in show order, which must exist. */
hg_entity nth_of(const arena *a, const char *type, size_t nth);

hg_world *world_of(const arena *a);
hg_vec2 place_of(const arena *a, hg_entity entity);
float rotation_of(const arena *a, hg_entity entity);
int hp_of(const arena *a, hg_entity entity);

/* Of a variable; an entity's is that of the aircraft. */
double value_of(const arena *a, const char *id);

/* As if the aircraft had shot it with that attack. */
void strike(arena *a, hg_entity entity, int attack);

#define assert_near(value, expected, tolerance) assert_float_equal(value, expected, tolerance)

#endif

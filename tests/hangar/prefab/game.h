/* A small game for the tests of prefabs and saves: some components, and tables from a few lines of
 * JSON, in which ' stands for ". */
#ifndef TESTS_PREFAB_GAME_H
#define TESTS_PREFAB_GAME_H

#include "support/recorder.h"

#include <hangar/prefab.h>

typedef struct engine {
    float speed;
    int fuel;
    int heat; /* not described */
    bool is_lit;
    hg_entity target;
    const hg_row *exhaust;
    const char *label;
} engine;

typedef struct hitbox {
    float radius;
} hitbox;

enum {
    ENGINE = HG_FIRST_COMPONENT, /* starts with fuel 7 and heat 9; in a table, with speed 120 */
    HEALTH,                      /* a bare int */
    HITBOX,                      /* up to three */
    ENEMY                        /* a tag */
};

/* They enter and leave a scratch folder, with a recorder that has those components. */
int game_setup(void **state);
int game_teardown(void **state);
#define game_test(test) cmocka_unit_test_setup_teardown(test, game_setup, game_teardown)

void register_components(hg_world *world);
void write_json(const char *path, const char *json);

/* Loads the folder "game", with these types, and "mod" unless `patch` is NULL. The logic "noted"
 * writes its on_show, with the count of its children, and its on_hide in the recorder's log. */
const hg_tables *try_types(hg_world *world, const char *types, const char *patch,
                           hg_diagnostics *problems);
const hg_tables *load_types(recorder *r, const char *types);

/* Fails unless the first problem has both in its text. Frees the problems. */
void assert_problem(hg_diagnostics *problems, const char *place, const char *message);

hg_entity show_named(recorder *r, const char *type);

#endif

/* Random operations, also from inside every kind of callback, against a reference model.
 *
 *     test_model [OPERATIONS [SEED]]
 *
 * Each episode is a new world, and has the seed after the last one's. A failure names its episode's
 * seed: give that, with 1 operation, to play the episode alone. script.h explains the method. */
#include "model.h"
#include "replay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_OPERATIONS = 150000
};

typedef struct trial {
    uint64_t operations, seed;
    uint64_t cue_counts[CUES]; /* operations made from each kind of callback */
    model model;
    replay replay;
    script script;
} trial;

static void play_episode(trial *t, uint64_t seed)
{
    model *m = &t->model;
    replay *r = &t->replay;
    begin_episode(m, &t->script, seed);
    *r = (replay){.script = &t->script, .seed = seed, .cue_counts = t->cue_counts};
    open_world(r, m->settings);

    /* Mostly short, and now and then long enough for a type to outgrow its first block. */
    for (int steps = seed % 16 ? 200 : 1500; steps > 0 && m->last_id < MAX_IDS - 1; steps--) {
        play_step(m, false);
        follow_step(r);
        compare_summary(r, model_summary(m));
        for (int id = 1; id <= m->last_id; id++) {
            compare_entity(r, id, model_view(m, id));
        }
    }
    play_step(m, true);
    follow_step(r);
    assert_int_equal(r->heap.live, 0);
    assert_int_equal(r->releases, r->requests);
}

static void the_world_does_what_the_model_predicts(void **state)
{
    trial *t = *state;
    uint64_t done = 0;
    uint64_t seed = t->seed;
    for (; done < t->operations; seed++) {
        play_episode(t, seed);
        done += t->model.operation_count;
    }
    uint64_t nested = 0;
    for (int what = ON_INIT; what < CUES; what++) {
        assert_true(t->cue_counts[what] > 0 || done < DEFAULT_OPERATIONS);
        nested += t->cue_counts[what];
    }
    printf("# %llu operations, %llu of them from callbacks, in %llu worlds\n",
           (unsigned long long)done, (unsigned long long)nested,
           (unsigned long long)(seed - t->seed));
}

static bool read_number(const char *text, uint64_t *number)
{
    *number = strtoull(text, NULL, 10);
    return text[0] != '\0' && strspn(text, "0123456789") == strlen(text);
}

int main(int count, char **arguments)
{
    uint64_t operations = DEFAULT_OPERATIONS;
    uint64_t seed = 1;
    if (count > 3 || (count > 1 && (!read_number(arguments[1], &operations) || operations == 0)) ||
        (count > 2 && !read_number(arguments[2], &seed))) {
        fprintf(stderr, "usage: %s [OPERATIONS [SEED]]\n", arguments[0]);
        return 2;
    }
    trial *t = calloc(1, sizeof *t);
    assert_non_null(t);
    t->operations = operations;
    t->seed = seed;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(the_world_does_what_the_model_predicts, t),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    free(t);
    return failures;
}

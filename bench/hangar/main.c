/* hangar-bench: times the entity layer beside EnTT and raw arrays. See docs/performance.md. */
#include "workloads.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    ROUNDS = 21,
    MAX_RIVALS = 3
};

typedef struct options {
    bool is_quick;
    const char *workload, *impl; /* NULL for all */
    size_t n;                    /* zero for the usual sizes */
} options;

typedef struct rival {
    const char *impl;
    bench_run run;
    double values[ROUNDS];
} rival;

static const char usage[] =
    "Usage: hangar-bench [--quick] [--workload NAME] [--impl NAME] [--n COUNT]\n"
    "Prints one JSON object a line; a lower value is better.\n"
    "  --quick          one short round at n = 1000: checks the results, but times little\n"
    "  --workload NAME  only bullet_hell, bullet_hell_worst, bullet_hell_memory, iterate,\n"
    "                   iterate_scattered, churn, churn_heard, family, family_turnover,\n"
    "                   transform, lookup, memory or collision\n"
    "  --impl NAME      only hangar, raw, naive or, if it was found when building, entt\n"
    "  --n COUNT        only this many entities: a multiple of 4, up to 500000;\n"
    "                   collision and the bullet_hell workloads have one size\n";

static bool is_chosen(const char *choice, const char *name)
{
    return !choice || strcmp(choice, name) == 0;
}

static void run_frames(bench_run *run, size_t frames)
{
    for (size_t i = 0; i < frames; i++) {
        run->scene->frame(run->state);
    }
    run->frames += frames;
}

static size_t create_rivals(const bench_workload *workload, size_t n, const char *only,
                            rival rivals[MAX_RIVALS])
{
    const struct {
        const char *name;
        const bench_scene *scenes;
    } impls[] = {
        {"hangar", bench_hangar_scenes()},
        {"hangar", bench_hangar_hell_scenes()},
#ifdef BENCH_WITH_ENTT
        {"entt", bench_entt_scenes()},
        {"entt", bench_entt_hell_scenes()},
#endif
        {"hangar", bench_hangar_collision_scenes()},
        {"naive", bench_naive_scenes()},
        {"raw", bench_raw_scenes()},
    };
    size_t count = 0;
    for (size_t i = 0; i < sizeof impls / sizeof *impls; i++) {
        for (const bench_scene *scene = impls[i].scenes; scene->workload; scene++) {
            if (is_chosen(only, impls[i].name) && strcmp(scene->workload, workload->name) == 0) {
                rivals[count] = (rival){impls[i].name, {scene, scene->create(n), n, 0}, {0}};
                run_frames(&rivals[count++].run, workload->warm_up_frames);
            }
        }
    }
    return count;
}

static double measure_frames(bench_run *run, bench_measure measure)
{
    clock_t total = 0;
    clock_t worst = 0;
    for (size_t i = 0; i < HELL_CLEAR_EVERY; i++) {
        clock_t start = clock();
        run_frames(run, 1);
        clock_t time = clock() - start;
        total += time;
        worst = time > worst ? time : worst;
    }
    double ticks = measure == BENCH_WORST_FRAME ? (double)worst : (double)total / HELL_CLEAR_EVERY;
    return ticks * 1e6 / CLOCKS_PER_SEC;
}

/* Processor time, which other programs on the machine disturb less than they do the wall clock. */
static double measure_round(const bench_workload *workload, bench_run *run, bool is_quick)
{
    if (workload->measure == BENCH_MEMORY) {
        return (double)run->scene->totals(run->state).bytes / (double)run->n;
    }
    if (workload->measure != BENCH_TIME_FOR_EACH) {
        return measure_frames(run, workload->measure);
    }
    size_t items = workload->items(run->n);
    size_t frames = 1 + workload->items_in_a_round / (is_quick ? 20 : 1) / items;
    run_frames(run, 1); /* the last rival has filled the caches */
    clock_t start = clock();
    run_frames(run, frames);
    return (double)(clock() - start) * 1e9 / CLOCKS_PER_SEC / (double)(frames * items);
}

static int ascending(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

static void report(const bench_workload *workload, rival *who, size_t rounds)
{
    if (!workload->is_right(&who->run)) {
        fprintf(stderr, "hangar-bench: %s got wrong results in %s at n = %zu\n", who->impl,
                workload->name, who->run.n);
        exit(1);
    }
    qsort(who->values, rounds, sizeof *who->values, ascending);
    printf("{\"workload\": \"%s\", \"impl\": \"%s\", \"n\": %zu, \"value\": %.4f, "
           "\"unit\": \"%s\"}\n",
           workload->name, who->impl, who->run.n, who->values[rounds / 2], workload->unit);
    fflush(stdout);
}

/* Returns the number of rows printed. */
static size_t compare(const bench_workload *workload, size_t n, const options *chosen)
{
    rival rivals[MAX_RIVALS];
    size_t count = create_rivals(workload, n, chosen->impl, rivals);
    size_t rounds = chosen->is_quick ? 1 : ROUNDS;
    for (size_t round = 0; round < rounds; round++) {
        for (size_t turn = 0; turn < count; turn++) {
            rival *next = &rivals[(round + turn) % count]; /* each goes first in its turn */
            next->values[round] = measure_round(workload, &next->run, chosen->is_quick);
        }
    }
    for (size_t i = 0; i < count; i++) {
        report(workload, &rivals[i], rounds);
        rivals[i].run.scene->destroy(rivals[i].run.state);
    }
    return count;
}

static bool parse_count(const char *text, size_t *n)
{
    char *end;
    *n = strtoul(text, &end, 10);
    return *end == '\0' && *n > 0 && *n <= 500000 && *n % FAMILY_SIZE == 0;
}

/* Returns the argument that is wrong, or NULL. */
static const char *parse(char **arguments, options *chosen)
{
    for (; *arguments; arguments++) {
        const char *name = arguments[0];
        const char *value = arguments[1];
        if (strcmp(name, "--quick") == 0) {
            chosen->is_quick = true;
        } else if (value && strcmp(name, "--workload") == 0) {
            chosen->workload = *++arguments;
        } else if (value && strcmp(name, "--impl") == 0) {
            chosen->impl = *++arguments;
        } else if (value && strcmp(name, "--n") == 0 && parse_count(value, &chosen->n)) {
            arguments++;
        } else {
            return name;
        }
    }
    return NULL;
}

int main(int argc, char **argv)
{
    options chosen = {0};
    const char *wrong = argc > 1 ? parse(argv + 1, &chosen) : NULL;
    if (wrong && strcmp(wrong, "--help") == 0) {
        fputs(usage, stdout);
        return 0;
    }
    if (wrong) {
        fprintf(stderr, "hangar-bench: %s is unknown or needs a valid value\n%s", wrong, usage);
        return 2;
    }
    size_t smallest = chosen.n ? chosen.n : 1000;
    size_t largest = chosen.n || chosen.is_quick ? smallest : 100000;
    size_t rows = 0;
    for (const bench_workload *workload = bench_workloads(); workload->name; workload++) {
        size_t only = workload->only_n;
        for (size_t n = only ? only : smallest; n <= (only ? only : largest); n *= 10) {
            rows += is_chosen(chosen.workload, workload->name) ? compare(workload, n, &chosen) : 0;
        }
    }
    if (rows == 0) {
        fprintf(stderr, "hangar-bench: this build has no such workload or impl\n%s", usage);
        return 2;
    }
    return 0;
}

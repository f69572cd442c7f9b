/* The workloads: how each is measured, and what its results must be. */
#ifndef BENCH_WORKLOADS_H
#define BENCH_WORKLOADS_H

#include "bench.h"

/* A scene, and how far it has been run. */
typedef struct bench_run {
    const bench_scene *scene;
    void *state;
    size_t n, frames;
} bench_run;

typedef enum bench_measure {
    BENCH_TIME_FOR_EACH, /* a frame's time, divided by `items` */
    BENCH_MEAN_FRAME,    /* these two are over HELL_CLEAR_EVERY frames */
    BENCH_WORST_FRAME,
    BENCH_MEMORY
} bench_measure;

typedef struct bench_workload {
    const char *name;
    const char *unit;
    size_t (*items)(size_t n);
    size_t items_in_a_round; /* about ten milliseconds' worth */
    size_t warm_up_frames;
    bool (*is_right)(const bench_run *run);
    bench_measure measure;
    size_t only_n; /* for a workload that has one size */
} bench_workload;

/* The list ends with a NULL name. */
const bench_workload *bench_workloads(void);

#endif

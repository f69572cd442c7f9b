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

typedef struct bench_workload {
    const char *name;
    const char *unit;
    size_t (*items)(size_t n); /* what one frame's time is divided by; NULL to measure memory */
    size_t items_in_a_round;   /* about ten milliseconds' worth */
    size_t warm_up_frames;
    bool (*is_right)(const bench_run *run);
} bench_workload;

/* The list ends with a NULL name. */
const bench_workload *bench_workloads(void);

#endif

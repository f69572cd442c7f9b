/* What Hangar's scenes share. */
#ifndef BENCH_WITH_HANGAR_H
#define BENCH_WITH_HANGAR_H

#include "bench.h"

#include <hangar/component.h>
#include <hangar/system.h>

enum {
    VELOCITY = HG_FIRST_COMPONENT,
    SPRITE,
    DAMAGE,
    LIFETIME,
    SPIN
};

/* A world with those components, whose memory is counted in `totals`. */
hg_world *bench_hangar_world(bench_totals *totals);

/* Subscribes to shown and to hidden, and counts them in `totals`. */
void bench_hangar_listen(hg_world *world, bench_totals *totals);

/* A system for position and velocity. */
void bench_hangar_move(const hg_run *run);

#endif

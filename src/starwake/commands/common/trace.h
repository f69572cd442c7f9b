/* --trace: each step of each entity's life, one JSON object a line. */
#ifndef STARWAKE_COMMANDS_COMMON_TRACE_H
#define STARWAKE_COMMANDS_COMMON_TRACE_H

#include "starwake/rules/run/run.h"

typedef struct trace {
    const char *path;
    FILE *file;
    int error;             /* errno of the first failure */
    const hg_world *world; /* the one being traced, if any */
    unsigned world_number; /* handles repeat from one world to the next */
} trace;

/* With no path, the trace records nothing. Returns false, having said why, on failure. */
bool trace_open(trace *log, const char *path);

/* For any number of runs, one after another. The trace must outlive them. */
run_observer trace_observer(trace *log);

/* Returns false, having said why, if any line was lost. */
bool trace_close(trace *log);

#endif

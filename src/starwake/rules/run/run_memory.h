/* All the memory of one run, which can be copied and put back. Nothing in it moves, and it shrinks
 * only when it is destroyed, so every pointer in a copy is good again once the copy is back. */
#ifndef STARWAKE_RULES_RUN_RUN_MEMORY_H
#define STARWAKE_RULES_RUN_RUN_MEMORY_H

#include <hangar/allocator.h>

typedef struct run_memory run_memory;
typedef struct memory_copy memory_copy;

/* It takes a few large regions from `source`. NULL when out of memory. */
run_memory *run_memory_create(const hg_allocator *source);

/* After its copies have been freed. Accepts NULL. */
void run_memory_destroy(run_memory *memory);

hg_allocator run_memory_allocator(run_memory *memory);

/* Shares the pages that are as they were in `similar`, which may be NULL. Copies come from the C
 * library. NULL when out of memory. */
memory_copy *run_memory_copy(run_memory *memory, const memory_copy *similar);
void run_memory_put_back(run_memory *memory, const memory_copy *copy);
void run_memory_free_copy(run_memory *memory, memory_copy *copy);

/* What all its copies take together. */
size_t run_memory_copied_bytes(const run_memory *memory);

#endif

/* Hints to the compiler, for the few paths that run for every entity. None changes a result. */
#ifndef HANGAR_ENTITY_HINTS_H
#define HANGAR_ENTITY_HINTS_H

/* Keeps a function out of its caller, whose other paths would pay for its registers. */
#define HG_OUT_OF_LINE __attribute__((noinline))

/* Puts a function in its callers even though it is long. */
#define HG_IN_LINE __attribute__((always_inline))

/* Which way a test usually goes, so that the usual way needs no jump. */
#define HG_OFTEN(test) __builtin_expect(!!(test), 1)
#define HG_RARELY(test) __builtin_expect(!!(test), 0)

#endif

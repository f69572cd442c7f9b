/* A loader that a test drives: nothing arrives until the test says so. */
#ifndef SUPPORT_TEST_LOADER_H
#define SUPPORT_TEST_LOADER_H

#include <hangar/loader.h>

#include <stdbool.h>
#include <stddef.h>

#define MAX_TEST_LOADS 64

typedef struct test_load {
    char name[32];
    int priority;
    hg_load status;
    bool is_released;
} test_load;

typedef struct test_loader {
    test_load loads[MAX_TEST_LOADS]; /* in the order of asking */
    size_t requests, releases;
    bool is_out_of_memory;
} test_loader;

/* It fails the test if a ticket is used after its release. */
hg_loader test_loader_interface(test_loader *loader);

/* These change every pending load of that name. A finished load's asset is its name. */
void test_loader_progress(test_loader *loader, const char *name, float progress);
void test_loader_finish(test_loader *loader, const char *name);
void test_loader_fail(test_loader *loader, const char *name, const char *reason);

#endif

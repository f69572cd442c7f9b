/* A loader that wraps another, to make its loads slow or make them fail. It counts in the Lab's
 * ticks, so a load stands still while time does. */
#ifndef STARWAKE_SCREENS_LAB_LAB_LOADER_H
#define STARWAKE_SCREENS_LAB_LAB_LOADER_H

#include <hangar/loader.h>

#include <stddef.h>

typedef enum lab_loads {
    LOADS_NORMAL,
    LOADS_SLOW,
    LOADS_FAILING,
    LOADS_KINDS
} lab_loads;

typedef struct lab_loader {
    hg_loader real;
    lab_loads kind; /* for the loads that begin from now on */
    uint64_t tick;
    struct lab_load *loads; /* by ticket, from 1 */
    size_t capacity;
} lab_loader;

hg_loader lab_loader_interface(lab_loader *loader);

/* Once its world is gone. It can then be used again. */
void lab_loader_free(lab_loader *loader);

#endif

/* What the monkey does. Each prank plays one frame or a few. */
#ifndef TESTS_SOAK_PRANKS_H
#define TESTS_SOAK_PRANKS_H

#include "tour.h"

typedef struct monkey {
    tour trip;
    SDL_Joystick *pad; /* NULL while it is unplugged */
    SDL_Point pointer;
    bool has_quit;
    long frames;
} monkey;

typedef struct prank {
    const char *name;
    void (*play)(monkey *self);
    uint32_t weight; /* in a random choice */
} prank;

enum {
    PRANK_COUNT = 15
};

extern const prank pranks[PRANK_COUNT];

const prank *any_prank(monkey *self);

/* Lets go of every control, of the disk and of time, so that the tour can be steered again. */
void monkey_calm_down(monkey *self);

#endif

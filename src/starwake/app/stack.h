/* The screens that are open, from the title up to the one that the player is using. */
#ifndef STARWAKE_APP_STACK_H
#define STARWAKE_APP_STACK_H

#include "starwake/screens/screen.h"

enum {
    MAX_SCREENS = 8
};

typedef struct screen_stack {
    screen screens[MAX_SCREENS];
    size_t depth;
    double fade_start;
} screen_stack;

screen *stack_top(screen_stack *stack);

/* False when out of memory, and then the game is ending. */
bool stack_push(screen_stack *stack, const ui *page, screen fresh);
void stack_pop(screen_stack *stack, const ui *page);

void stack_draw(screen_stack *stack, const ui *page);

#endif

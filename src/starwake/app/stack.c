#include "stack.h"

#include <assert.h>

static const double fade_seconds = 0.25;

screen *stack_top(screen_stack *stack)
{
    return &stack->screens[stack->depth - 1];
}

bool stack_push(screen_stack *stack, const ui *page, screen fresh)
{
    assert(stack->depth < MAX_SCREENS);
    fresh.state = hg_allocate(NULL, 1, fresh.kind->state_size);
    if (!fresh.state) {
        notice_fail(page, "out of memory");
        return false;
    }
    fresh.below = stack->depth > 0 ? stack_top(stack)->id : SCREEN_NONE;
    fresh.opened = page->seconds;
    stack->screens[stack->depth++] = fresh;
    stack->fade_start = fresh.kind->is_overlay ? stack->fade_start : page->seconds;
    return true;
}

void stack_pop(screen_stack *stack, const ui *page)
{
    screen *top = stack_top(stack);
    if (top->kind->release) {
        top->kind->release(top);
    }
    if (top->kind->close) {
        top->kind->close(top, page);
    }
    hg_free(NULL, top->state);
    stack->depth--;
    stack->fade_start = top->kind->is_overlay ? stack->fade_start : page->seconds;
}

void stack_draw(screen_stack *stack, const ui *page)
{
    screen *lowest = stack_top(stack);
    while (lowest->kind->is_overlay) {
        lowest--;
    }
    for (screen *shown = lowest; shown <= stack_top(stack); shown++) {
        ui_reset(page);
        shown->kind->draw(shown, page);
    }
    ui_reset(page);
    double fade = 1 - (page->seconds - stack->fade_start) / fade_seconds;
    if (fade > 0 && !page->is_last_frame) {
        ui_shade(page, (float)(fade * fade));
    }
}

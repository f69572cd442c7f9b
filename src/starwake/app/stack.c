#include "starwake/screens/screen.h"

#include <assert.h>

static const double fade_seconds = 0.25;

static screen *top(app *self)
{
    return &self->stack[self->depth - 1];
}

void stack_note_change(app *self)
{
    self->stack_changed = true;
    /* Or the press that closed one screen would act on the next as well. */
    hg_input_forget_presses(self->input);
    hg_input_mute_mouse(self->input, false); /* a screen with the inspector mutes it again */
}

static void note_change(app *self, const screen_kind *kind)
{
    stack_note_change(self);
    if (!kind->is_overlay) {
        self->fade_start = self->page.seconds;
    }
}

screen *stack_push(app *self, const screen_kind *kind)
{
    assert(self->depth < MAX_SCREENS);
    void *state = hg_allocate(NULL, 1, kind->state_size);
    if (!state) {
        app_fail(self, "out of memory");
        return NULL;
    }
    self->stack[self->depth++] =
        (screen){.kind = kind, .opened = self->page.seconds, .state = state};
    note_change(self, kind);
    return top(self);
}

void stack_pop(app *self)
{
    screen *shown = top(self);
    if (shown->kind->let_go) {
        shown->kind->let_go(shown);
    }
    hg_free(NULL, shown->state);
    self->depth--;
    note_change(self, shown->kind);
}

screen *stack_replace(app *self, const screen_kind *kind)
{
    stack_pop(self);
    return stack_push(self, kind);
}

void stack_return_to_title(app *self)
{
    while (self->depth > 1) {
        stack_pop(self);
    }
    flight_end(&self->flown);
    hg_audio_stop_sounds(self->audio, HG_BUS_EFFECTS);
}

void stack_update(app *self)
{
    do {
        self->stack_changed = false;
        top(self)->kind->update(self, top(self));
    } while (self->stack_changed && !self->exit_status);
}

void stack_draw(app *self)
{
    screen *lowest = top(self);
    while (lowest->kind->is_overlay) {
        lowest--;
    }
    for (screen *shown = lowest; shown <= top(self); shown++) {
        ui_reset(&self->page);
        shown->kind->draw(self, shown);
    }
    ui_reset(&self->page);
    double fade = 1 - (self->page.seconds - self->fade_start) / fade_seconds;
    if (fade > 0 && !self->is_quitting) { /* the last frame may be a screenshot */
        ui_shade(&self->page, (float)(fade * fade));
    }
}

#include "inspect.h"

#include "screen.h"

void inspect_update(app *self, media *all, const view *look, const run *game)
{
    inspection_update(self->inspector, all, look, game, inspection_place_field(self->page.canvas),
                      self->frame);
    hg_input_mute_mouse(self->input, hg_inspector_get_status(self->inspector).is_open);
}

int inspect_advance_flight(app *self)
{
    flight *flown = &self->flown;
    inspect_update(self, self->all, flown->look, flown->game);
    /* Looking is fair. Dodging in slow motion is not. */
    if (hg_inspector_get_status(self->inspector).holds_time && flown->desc.posts_score) {
        flown->desc.posts_score = false;
        notice_show(self, app_words(self, "inspector_no_score"), 3);
    }
    return hg_inspector_advance(self->inspector, &flown->clock, self->page.seconds, 1);
}

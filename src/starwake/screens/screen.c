#include "screen.h"

void screen_open(screen *self, screen_id next)
{
    self->request = ASK_OPEN;
    self->next = next;
}

void screen_replace(screen *self, screen_id next)
{
    self->request = ASK_REPLACE;
    self->next = next;
}

void screen_inspect(const ui *page, hg_inspector *inspector, media *all, const view *look,
                    const run *game)
{
    inspection_update(inspector, all, look, game, inspection_place_field(page->canvas),
                      page->frame);
    hg_input_mute_mouse(page->input, hg_inspector_get_status(inspector).is_open);
}

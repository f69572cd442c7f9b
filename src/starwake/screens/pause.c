#include "screen.h"

enum {
    ENTRY_RESUME,
    ENTRY_RESTART,
    ENTRY_TITLE,
    ENTRY_COUNT
};

bool pause_if_needed(app *self)
{
    /* An automatic pilot flies on in a window that nobody is looking at. */
    bool has_gone =
        self->desc.pilot == PILOT_HUMAN && (self->frame->focus_lost || self->frame->pad_removed);
    if (!has_gone && !hg_input_pressed(self->input, ACTION_PAUSE)) {
        return false;
    }
    app_play_sound(self, media_interface(self->all)->menu.pause_sound);
    stack_push(self, &pause_screen);
    return true;
}

static menu_row row_at(const app *self, size_t index)
{
    static const char *const keys[ENTRY_COUNT] = {"menu_resume", "menu_restart", "menu_title"};
    return menu_button(self, keys[index]);
}

static const menu_layout layout = {
    {-150, 320, 300, ENTRY_COUNT *MENU_ROW_HEIGHT}, ENTRY_COUNT, row_at};

static void update(app *self, screen *shown)
{
    hg_clock_advance(&self->flown.clock, self->page.seconds, 0);
    flight_get_ready(&self->flown, self->page.canvas); /* loads and reloads go on */
    menu_event event = menu_update(&shown->list, &layout, self);
    if (event == MENU_BACK || hg_input_pressed(self->input, ACTION_PAUSE) ||
        (event == MENU_ACCEPT && shown->list.selected == ENTRY_RESUME)) {
        stack_pop(self);
    } else if (event == MENU_ACCEPT && shown->list.selected == ENTRY_RESTART) {
        play_start(self);
    } else if (event == MENU_ACCEPT) {
        stack_return_to_title(self);
    }
}

static void draw(app *self, screen *shown)
{
    const ui *page = &self->page;
    const char *heading = media_text(self->all, "pause_heading");
    hg_text_style style = ui_style(page, FONT_HEADING, 34, page->colours->text);
    style.spacing = 4;
    ui_shade(page, 0.55F);
    ui_panel(page, (hg_rect){-166, 236, 332, 232});
    ui_line(page, style, HG_ALIGN_CENTRE, (hg_vec2){0, 275}, 300, heading);
    ui_glow(page, (hg_rect){-150, 308, 300, 1}, page->colours->dim);
    menu_draw(&shown->list, &layout, self);
    ui_hints(page, 500, app_hints(self, "controls").text);
}

const screen_kind pause_screen = {
    .name = "screen_pause", .is_overlay = true, .update = update, .draw = draw};

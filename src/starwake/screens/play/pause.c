/* The pause menu, which asks before it lets a run be abandoned. */
#include "starwake/screens/screen.h"
#include "starwake/ui/question.h"

enum {
    ENTRY_RESUME,
    ENTRY_RESTART,
    ENTRY_OPTIONS,
    ENTRY_TITLE,
    ENTRY_COUNT
};

typedef struct paused {
    bool is_asking; /* whether to do what the selected row says */
    menu answers;
} paused;

static void ask(screen *shown, size_t entry)
{
    shown->list.selected = entry;
    *(paused *)shown->state = (paused){.is_asking = true};
}

bool pause_if_needed(app *self)
{
    /* An automatic pilot flies on in a window that nobody is looking at. */
    bool has_gone =
        self->desc.pilot == PILOT_HUMAN && (self->frame->focus_lost || self->frame->pad_removed);
    bool wants_retry = hg_input_pressed(self->input, ACTION_RETRY);
    if (!has_gone && !wants_retry && !hg_input_pressed(self->input, ACTION_PAUSE)) {
        return false;
    }
    app_play_sound(self, media_interface(self->all)->menu.pause_sound);
    screen *shown = stack_push(self, &pause_screen);
    if (shown && wants_retry) {
        ask(shown, ENTRY_RESTART);
    }
    return true;
}

static menu_row row_at(const app *self, size_t index)
{
    static const char *const keys[ENTRY_COUNT] = {"menu_resume", "menu_restart", "menu_options",
                                                  "menu_title"};
    return menu_button(self, keys[index]);
}

static const menu_layout layout = {
    {-150, 320, 300, ENTRY_COUNT *MENU_ROW_HEIGHT}, ENTRY_COUNT, row_at};

static void update_question(app *self, screen *shown)
{
    paused *state = shown->state;
    bool is_restart = shown->list.selected == ENTRY_RESTART;
    answer given = question_update(&state->answers, self);
    if (is_restart && (given == ANSWER_YES || hg_input_pressed(self->input, ACTION_RETRY))) {
        play_start(self);
    } else if (given == ANSWER_YES) {
        stack_return_to_title(self);
    } else if (given == ANSWER_NO) {
        state->is_asking = false;
        shown->list.selected = ENTRY_RESUME;
    }
}

static void update_menu(app *self, screen *shown)
{
    menu_event event = menu_update(&shown->list, &layout, self);
    size_t selected = shown->list.selected;
    if (event == MENU_BACK || hg_input_pressed(self->input, ACTION_PAUSE) ||
        (event == MENU_ACCEPT && selected == ENTRY_RESUME)) {
        stack_pop(self);
    } else if (hg_input_pressed(self->input, ACTION_RETRY)) {
        ask(shown, ENTRY_RESTART);
    } else if (event == MENU_ACCEPT && selected == ENTRY_OPTIONS) {
        stack_push(self, &options_screen);
    } else if (event == MENU_ACCEPT) {
        ask(shown, selected);
    }
}

static void update(app *self, screen *shown)
{
    const paused *state = shown->state;
    hg_clock_advance(&self->flown.clock, self->page.seconds, 0);
    flight_get_ready(&self->flown, self->page.canvas); /* loads and reloads go on */
    if (state->is_asking) {
        update_question(self, shown);
    } else {
        update_menu(self, shown);
    }
}

static void draw_question(const app *self, const screen *shown)
{
    const paused *state = shown->state;
    bool is_restart = shown->list.selected == ENTRY_RESTART;
    question_draw(&state->answers, self, is_restart ? "pause_ask_restart" : "pause_ask_title",
                  "pause_ask_detail");
    ui_hints(&self->page, 500, app_hints(self, is_restart ? "hints_restart" : "hints_menu").text);
}

static void draw(app *self, screen *shown)
{
    const ui *page = &self->page;
    const paused *state = shown->state;
    ui_shade(page, 0.55F);
    if (state->is_asking) {
        draw_question(self, shown);
        return;
    }
    hg_text_style style = ui_style(page, FONT_HEADING, 34, page->colours->text);
    style.spacing = 4;
    ui_panel(page, (hg_rect){-166, 236, 332, 276});
    ui_line(page, style, HG_ALIGN_CENTRE, (hg_vec2){0, 275}, 300,
            media_text(self->all, "pause_heading"));
    ui_glow(page, (hg_rect){-150, 308, 300, 1}, page->colours->dim);
    menu_draw(&shown->list, &layout, self);
    ui_hints(page, 544, app_hints(self, "controls").text);
}

const screen_kind pause_screen = {.name = "screen_pause",
                                  .state_size = sizeof(paused),
                                  .is_overlay = true,
                                  .update = update,
                                  .draw = draw};

/* The pause menu, which asks before it lets a run be abandoned. */
#include "current_run.h"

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

static void ask(screen *self, size_t entry)
{
    self->list.selected = entry;
    *(paused *)self->state = (paused){.is_asking = true};
}

bool pause_if_needed(screen *self, const ui *page, current_run *current)
{
    /* An automatic pilot flies on in a window that nobody is looking at. */
    bool has_gone =
        current->pilot == PILOT_HUMAN && (page->frame->focus_lost || page->frame->pad_removed);
    bool wants_retry = hg_input_pressed(page->input, ACTION_RETRY);
    if (!has_gone && !wants_retry && !hg_input_pressed(page->input, ACTION_PAUSE)) {
        return false;
    }
    ui_play_sound(page, media_interface(page->media)->menu.pause_sound);
    current->wants_retry = wants_retry;
    screen_open(self, SCREEN_PAUSE);
    return true;
}

static const char *const buttons[ENTRY_COUNT] = {"menu_resume", "menu_restart", "menu_options",
                                                 "menu_title"};
static const menu_layout layout = {
    {-150, 320, 300, ENTRY_COUNT *MENU_ROW_HEIGHT}, ENTRY_COUNT, .buttons = buttons};

static void update_question(screen *self, const ui *page)
{
    paused *state = self->state;
    bool is_restart = self->list.selected == ENTRY_RESTART;
    answer given = question_update(&state->answers, page);
    if (is_restart && (given == ANSWER_YES || hg_input_pressed(page->input, ACTION_RETRY))) {
        self->request = ASK_START_RUN;
    } else if (given == ANSWER_YES) {
        self->request = ASK_RETURN_TO_TITLE;
    } else if (given == ANSWER_NO) {
        state->is_asking = false;
        self->list.selected = ENTRY_RESUME;
    }
}

static void update_menu(screen *self, const ui *page)
{
    menu_event event = menu_update(&self->list, &layout, page);
    size_t selected = self->list.selected;
    if (event == MENU_BACK || hg_input_pressed(page->input, ACTION_PAUSE) ||
        (event == MENU_ACCEPT && selected == ENTRY_RESUME)) {
        self->request = ASK_CLOSE;
    } else if (hg_input_pressed(page->input, ACTION_RETRY)) {
        ask(self, ENTRY_RESTART);
    } else if (event == MENU_ACCEPT && selected == ENTRY_OPTIONS) {
        screen_open(self, SCREEN_OPTIONS);
    } else if (event == MENU_ACCEPT) {
        ask(self, selected);
    }
}

static void update(screen *self, const ui *page)
{
    current_run *current = self->context;
    const paused *state = self->state;
    if (current->wants_retry) {
        current->wants_retry = false;
        ask(self, ENTRY_RESTART);
    }
    hg_clock_advance(&current->live.clock, page->seconds, 0);
    live_run_get_ready(&current->live, page->canvas); /* loads and reloads go on */
    if (state->is_asking) {
        update_question(self, page);
    } else {
        update_menu(self, page);
    }
}

static void draw_question(const screen *self, const ui *page)
{
    const paused *state = self->state;
    bool is_restart = self->list.selected == ENTRY_RESTART;
    question_draw(&state->answers, page, is_restart ? "pause_ask_restart" : "pause_ask_title",
                  "pause_ask_detail");
    ui_hints(page, 500, hints_words(page, is_restart ? "hints_restart" : "hints_menu").text);
}

static void draw(screen *self, const ui *page)
{
    const paused *state = self->state;
    ui_shade(page, 0.55F);
    if (state->is_asking) {
        draw_question(self, page);
        return;
    }
    hg_text_style style = ui_style(page, FONT_HEADING, 34, page->colours->text);
    style.spacing = 4;
    ui_panel(page, (hg_rect){-166, 236, 332, 276});
    ui_line(page, style, HG_ALIGN_CENTRE, (hg_vec2){0, 275}, 300,
            media_text(page->media, "pause_heading"));
    ui_glow(page, (hg_rect){-150, 308, 300, 1}, page->colours->dim);
    menu_draw(&self->list, &layout, page);
    ui_hints(page, 544, hints_words(page, "controls").text);
}

const screen_kind pause_screen = {.name = "screen_pause",
                                  .state_size = sizeof(paused),
                                  .is_overlay = true,
                                  .update = update,
                                  .draw = draw};

/* The pause menu, which asks before it lets a run be abandoned. */
#include "rewind.h"

enum {
    ENTRY_RESUME,
    ENTRY_RESTART,
    ENTRY_OPTIONS,
    ENTRY_SUSPEND,
    ENTRY_TITLE,
    ENTRY_INSPECT, /* only for a finger, which has no key for it */
    ENTRY_COUNT
};

/* With --ticks there may be nobody to end the pause that a resumed run opens with. */
static const double unattended_seconds = 3;

typedef struct paused {
    question asked; /* whether to do what the selected row says */
    bool ends_by_itself;
} paused;

static void ask(screen *self, size_t entry)
{
    paused *state = self->state;
    self->list.selected = entry;
    state->ends_by_itself = false;
    question_open(&state->asked);
}

static bool is_asked_for(const ui *page, const current_run *current, int action)
{
    return hg_input_pressed(page->input, action) &&
           !(live_run_is_for_two(&current->live) &&
             seats_share_key(page->bound->seats, page->frame->first_pressed));
}

bool pause_if_needed(screen *self, const ui *page, current_run *current, bool is_tapped)
{
    if (live_run_is_for_two(&current->live)) {
        config_seat_players(current->config);
    }
    /* An automatic pilot flies on in a window that nobody is looking at. */
    bool has_gone =
        current->pilot == PILOT_HUMAN && (page->frame->focus_lost || page->frame->pad_removed);
    bool wants_retry = is_asked_for(page, current, ACTION_RETRY);
    if (!has_gone && !is_tapped && !wants_retry && !is_asked_for(page, current, ACTION_PAUSE)) {
        return false;
    }
    media_play_sound(page->media, media_interface(page->media)->menu.pause_sound, HG_BUS_INTERFACE,
                     0);
    current->wants_retry = wants_retry;
    self->next = SCREEN_PAUSE;
    return true;
}

static void suspend_or_ask(screen *self, const ui *page)
{
    const current_run *current = self->context;
    char *other =
        current_run_is_still_suspended(current) ? NULL : suspended_find(current->user_folder);
    if (other) {
        ask(self, ENTRY_SUSPEND);
    } else {
        current_run_suspend(self->context, page);
    }
    hg_free(NULL, other);
}

static void abandon(screen *self, const ui *page, screen_request request)
{
    current_run_unsuspend(self->context, page);
    self->request = request;
}

static void update_question(screen *self, const ui *page)
{
    paused *state = self->state;
    bool is_restart = self->list.selected == ENTRY_RESTART;
    bool is_yes = question_update(&state->asked, page);
    if (is_restart && (is_yes || hg_input_pressed(page->input, ACTION_RETRY))) {
        abandon(self, page, ASK_START_RUN);
    } else if (is_yes && self->list.selected == ENTRY_SUSPEND) {
        current_run_suspend(self->context, page);
    } else if (is_yes) {
        abandon(self, page, ASK_RETURN_TO_TITLE);
    } else if (!state->asked.is_open) {
        self->list.selected = ENTRY_RESUME;
    }
}

static void update_menu(screen *self, const ui *page)
{
    menu_event event = menu_update(&self->list, page);
    size_t selected = self->list.selected;
    if (event == MENU_BACK || hg_input_pressed(page->input, ACTION_PAUSE) ||
        (event == MENU_ACCEPT && selected == ENTRY_RESUME)) {
        self->request = ASK_CLOSE;
    } else if (hg_input_pressed(page->input, ACTION_RETRY)) {
        ask(self, ENTRY_RESTART);
    } else if (event == MENU_ACCEPT && selected == ENTRY_OPTIONS) {
        self->next = SCREEN_OPTIONS;
    } else if (event == MENU_ACCEPT && selected == ENTRY_INSPECT) {
        hg_inspector_do(((current_run *)self->context)->inspector, HG_INSPECTOR_OPEN_OR_CLOSE);
        self->request = ASK_CLOSE;
    } else if (event == MENU_ACCEPT && selected == ENTRY_SUSPEND) {
        suspend_or_ask(self, page);
    } else if (event == MENU_ACCEPT) {
        ask(self, selected);
    }
}

static void end_if_unattended(screen *self, const ui *page, current_run *current)
{
    paused *state = self->state;
    if (current->has_just_resumed && self->below == SCREEN_PLAY) {
        current->has_just_resumed = false;
        state->ends_by_itself = current->last_tick > 0;
    }
    state->ends_by_itself &= self->list.selected == ENTRY_RESUME;
    if (state->ends_by_itself && run_status_of(current->live.game)->ticks >= current->last_tick) {
        self->request = ASK_QUIT;
    } else if (state->ends_by_itself && page->seconds - self->opened > unattended_seconds) {
        self->request = ASK_CLOSE;
    }
}

static menu_layout lay_out(const ui *page)
{
    static const char *const buttons[] = {"menu_resume",  "menu_restart", "menu_options",
                                          "menu_suspend", "menu_title",   "menu_inspector"};
    if (page->is_touch) {
        return (menu_layout){{-150, ui_level(page, 226), 300, ENTRY_COUNT * TOUCH_ROW_HEIGHT},
                             ENTRY_COUNT,
                             .buttons = buttons};
    }
    return (menu_layout){
        {-150, 320, 300, ENTRY_INSPECT * MENU_ROW_HEIGHT}, ENTRY_INSPECT, .buttons = buttons};
}

static void update(screen *self, const ui *page)
{
    self->list.layout = lay_out(page);
    current_run *current = self->context;
    const paused *state = self->state;
    if (current->wants_retry) {
        current->wants_retry = false;
        ask(self, ENTRY_RESTART);
    }
    if (live_run_is_for_two(&current->live)) {
        config_seat_players(current->config);
    }
    hg_clock_advance(&current->live.clock, page->seconds, 0);
    live_run_get_ready(&current->live, page->canvas); /* loads and reloads go on */
    if (state->asked.is_open) {
        update_question(self, page);
    } else if (!current->is_suspending) {
        update_menu(self, page);
    }
    if (current->is_suspending && current_run_finish_suspending(current, page)) {
        self->request = ASK_RETURN_TO_TITLE;
    }
    end_if_unattended(self, page, current);
}

/* Who has which device, since that changes when a pad comes or goes. */
static void draw_seats(const ui *page)
{
    ui_dialog(page, (hg_rect){-276, 570, 552, 134});
    for (size_t i = 0; i < MAX_PLAYERS; i++) {
        float y = 592 + 62 * (float)i;
        phrase who = ui_player(page, i);
        hg_colour colour = colour_of_player(page->colours, i);
        ui_line(page, ui_style(page, FONT_HEADING, 17, colour), HG_ALIGN_LEFT, (hg_vec2){-260, y},
                160, who.text);
        ui_line(page, ui_style(page, FONT_BODY, 17, colour), HG_ALIGN_RIGHT, (hg_vec2){260, y}, 340,
                hints_seat_name(page, i).text);
        ui_keys(page, (hg_vec2){-260, y + 27}, 520, hints_for_seat(page, "seat_controls", i).text);
    }
}

static void draw(screen *self, const ui *page)
{
    const current_run *current = self->context;
    const paused *state = self->state;
    ui_shade(page, 0.55F);
    if (state->asked.is_open) {
        bool is_restart = self->list.selected == ENTRY_RESTART;
        if (self->list.selected == ENTRY_SUSPEND) {
            question_draw(&state->asked, page, "pause_ask_suspend", "pause_ask_suspend_detail");
        } else {
            question_draw(&state->asked, page, is_restart ? "pause_ask_restart" : "pause_ask_title",
                          "pause_ask_detail");
        }
        ui_hints(page, 500, hints_words(page, is_restart ? "hints_restart" : "hints_menu").text);
        return;
    }
    hg_rect rows = self->list.layout.area;
    ui_panel(page, (hg_rect){-166, rows.y - 84, 332, rows.height + 100});
    ui_title(page, 34, 4, page->colours->text, rows.y - 45, 300, ui_text(page, "pause_heading"));
    ui_glow(page, (hg_rect){-150, rows.y - 12, 300, 1}, page->colours->dim);
    menu_draw(&self->list, page);
    if (live_run_is_for_two(&current->live) && !page->is_touch) {
        draw_seats(page);
    } else {
        ui_hints(page, 588, hints_words(page, "controls").text);
        rewind_draw_hint(current, page, 622);
    }
}

const screen_kind pause_screen = {
    .state_size = sizeof(paused), .is_overlay = true, .update = update, .draw = draw};

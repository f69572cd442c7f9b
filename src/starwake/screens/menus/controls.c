/* The Controls screen: a row for each action, with two keys and two controls of a pad. */
#include "starwake/screens/screen.h"
#include "starwake/ui/question.h"

#include <string.h>

enum {
    ROW_DEAD_ZONE = BOUND_ACTIONS,
    ROW_RESET,
    ROW_BACK,
    ROW_COUNT,
    ROW_HEIGHT = 39,
    COLUMNS = BOUND_DEVICES * BOUND_SLOTS
};

/* Whoever picked a place for a device that they do not have must be able to get out. */
static const double waiting_seconds = 6;

typedef struct rebinding {
    size_t column;
    bool is_waiting; /* for the player to press the new control */
    double waits_until;
    bool asks_to_reset;
    menu answers;
} rebinding;

static phrase action_words(const app *self, bound_action action)
{
    char key[32];
    snprintf(key, sizeof key, "action_%s", bound_action_name(action));
    return app_words(self, key);
}

static menu_row row_at(const app *self, size_t index)
{
    if (index < BOUND_ACTIONS) {
        return menu_button(self, ""); /* draw_action fills it */
    }
    if (index == ROW_DEAD_ZONE) {
        return (menu_row){
            .label = app_words(self, "controls_dead_zone"), .value = "", .is_choice = true};
    }
    return menu_button(self, index == ROW_RESET ? "controls_reset" : "menu_back");
}

static menu_layout lay_out(const app *self)
{
    float width = fminf(self->page.width, 800) - 24;
    return (menu_layout){{-width / 2, 150, width, ROW_COUNT * ROW_HEIGHT}, ROW_COUNT, row_at};
}

static hg_rect cell_area(hg_rect row, size_t column)
{
    float labels = row.width * 0.24F;
    float width = (row.width - labels - 14) / COLUMNS;
    float gap = column >= BOUND_SLOTS ? 8 : 0;
    return (hg_rect){row.x + labels + (float)column * width + gap, row.y + 6, width - 5,
                     row.height - 12};
}

static binding_place place_at(size_t row, size_t column)
{
    return (binding_place){(bound_device)(column / BOUND_SLOTS), (bound_action)row,
                           (int)(column % BOUND_SLOTS)};
}

static menu_slider dead_zone(const app *self)
{
    return (menu_slider){self->chosen.preferences.values[PREFER_DEAD_ZONE], MAX_DEAD_ZONE, 5};
}

static void rebind(app *self, binding_place place, hg_control control)
{
    static const char *const notices[] = {[REBIND_SWAPPED] = "controls_swapped",
                                          [REBIND_TAKEN] = "controls_taken",
                                          [REBIND_RESERVED] = "controls_reserved",
                                          [REBIND_LAST] = "controls_last"};
    hg_control old = bindings_at(&self->bound, place);
    rebind_result result = bindings_change(&self->bound, place, control);
    bool is_refused = result.outcome >= REBIND_RESERVED;
    const menu_fields *sounds = &media_interface(self->all)->menu;
    app_play_sound(self, is_refused ? sounds->back_sound : sounds->accept_sound);
    self->notice_end = 0; /* one about an earlier change may no longer be true */
    if (notices[result.outcome]) {
        phrase label = hints_label(self, control.kind == HG_NO_CONTROL ? old : control);
        notice_show(
            self,
            media_fill(self->all, notices[result.outcome],
                       PLACEHOLDERS({"control", label.text}, {"old", hints_label(self, old).text},
                                    {"action", action_words(self, result.other).text})),
            4);
    }
    if (!is_refused) {
        bindings_write(&self->bound, &self->chosen.preferences);
        preferences_note_controls(self);
    }
}

/* Esc, Start and anything on another device leave the place as it was. */
static void wait_for_control(app *self, rebinding *state, binding_place place)
{
    hg_control pressed = self->frame->first_pressed;
    if (pressed.kind == HG_NO_CONTROL && self->page.seconds < state->waits_until) {
        return;
    }
    hg_control cancel = bindings_first(&self->bound, place.device, BOUND_PAUSE);
    if (bindings_suits_device(pressed, place.device) && !is_same_control(pressed, cancel)) {
        rebind(self, place, pressed);
    }
    state->is_waiting = false;
    hg_input_forget_presses(self->input);
}

static void reset(app *self)
{
    preferences initial = preferences_default();
    memcpy(self->chosen.preferences.controls, initial.controls, sizeof initial.controls);
    self->chosen.preferences.values[PREFER_DEAD_ZONE] = initial.values[PREFER_DEAD_ZONE];
    preferences_note_controls(self);
}

static void choose_column(app *self, rebinding *state, hg_rect row)
{
    size_t before = state->column;
    if (hg_input_repeated(self->input, ACTION_LEFT)) {
        state->column = menu_step(state->column, COLUMNS, MENU_PREVIOUS);
    }
    if (hg_input_repeated(self->input, ACTION_RIGHT)) {
        state->column = menu_step(state->column, COLUMNS, MENU_NEXT);
    }
    for (size_t i = 0; i < COLUMNS && menu_follows_pointer(self); i++) {
        if (i == 0 || app_pointer(self).x >= cell_area(row, i).x) {
            state->column = i;
        }
    }
    menu_play_sound(self, MENU_NOTHING, state->column != before);
}

static void update_action(app *self, screen *shown, menu_event event)
{
    rebinding *state = shown->state;
    choose_column(self, state, lay_out(self).area);
    binding_place place = place_at(shown->list.selected, state->column);
    if (hg_input_pressed(self->input, ACTION_CLEAR) ||
        (event == MENU_ACCEPT && bindings_is_fixed(place))) {
        rebind(self, place, (hg_control){HG_NO_CONTROL, 0});
    } else if (event == MENU_ACCEPT) {
        state->is_waiting = true;
        state->waits_until = self->page.seconds + waiting_seconds;
    }
}

static void update_list(app *self, screen *shown)
{
    rebinding *state = shown->state;
    menu_layout layout = lay_out(self);
    menu_event event = menu_update(&shown->list, &layout, self);
    size_t row = shown->list.selected;
    if (event == MENU_BACK || (event == MENU_ACCEPT && row == ROW_BACK)) {
        stack_pop(self);
    } else if (row < BOUND_ACTIONS) {
        update_action(self, shown, event);
    } else if (row == ROW_DEAD_ZONE) {
        int value = menu_slide(&shown->list, &layout, self, event, dead_zone(self));
        if (value != dead_zone(self).value) {
            preferences_change(self, PREFER_DEAD_ZONE, value);
        }
    } else if (event == MENU_ACCEPT) {
        state->asks_to_reset = true;
        state->answers = (menu){0};
    }
}

static void update(app *self, screen *shown)
{
    rebinding *state = shown->state;
    if (shown->list.row_height == 0) {
        shown->list.row_height = ROW_HEIGHT;
        state->column = self->frame->device == HG_DEVICE_PAD ? BOUND_SLOTS : 0;
    }
    if (state->is_waiting) {
        wait_for_control(self, state, place_at(shown->list.selected, state->column));
    } else if (state->asks_to_reset) {
        answer given = question_update(&state->answers, self);
        state->asks_to_reset = given == ANSWER_NONE;
        if (given == ANSWER_YES) {
            reset(self);
        }
    } else {
        update_list(self, shown);
    }
}

static void draw_cell(const app *self, hg_rect area, binding_place place, bool is_selected)
{
    const ui *page = &self->page;
    const palette *colours = page->colours;
    hg_control control = bindings_at(&self->bound, place);
    bool is_faint = control.kind == HG_NO_CONTROL || bindings_is_fixed(place);
    hg_colour ink = is_faint ? colours->dim : colours->text;
    hg_colour fill = hg_colour_fade(colours->line, is_faint ? 0.4F : 1);
    hg_draw_rounded_rect(page->canvas, area, 5, is_selected ? colours->accent : fill);
    ui_line(page, ui_style(page, FONT_HEADING, 16, is_selected ? colours->background : ink),
            HG_ALIGN_CENTRE, ui_middle(area), area.width - 8, hints_label(self, control).text);
}

static void draw_action(const app *self, const screen *shown, hg_rect area, size_t row)
{
    const ui *page = &self->page;
    const rebinding *state = shown->state;
    bool is_selected = row == shown->list.selected;
    hg_colour ink = is_selected ? page->colours->text : page->colours->dim;
    ui_line(page, ui_style(page, FONT_HEADING, 19, ink), HG_ALIGN_LEFT,
            (hg_vec2){area.x + 18, ui_middle(area).y}, cell_area(area, 0).x - area.x - 26,
            action_words(self, (bound_action)row).text);
    for (size_t column = 0; column < COLUMNS; column++) {
        draw_cell(self, cell_area(area, column), place_at(row, column),
                  is_selected && column == state->column);
    }
}

static void draw_device_names(const ui *page, hg_rect rows)
{
    hg_text_style style = ui_style(page, FONT_HEADING, 15, page->colours->accent);
    style.spacing = 2;
    for (size_t device = 0; device < BOUND_DEVICES; device++) {
        hg_rect second = cell_area(rows, device * BOUND_SLOTS + 1);
        ui_line(
            page, style, HG_ALIGN_CENTRE, (hg_vec2){second.x - 2, rows.y - 15}, 2 * second.width,
            media_text(page->all, device == BOUND_PAD ? "controls_gamepad" : "controls_keyboard"));
    }
}

static void draw_prompt(const app *self, const rebinding *state, binding_place place)
{
    const ui *page = &self->page;
    phrase words = media_fill(
        self->all, place.device == BOUND_PAD ? "controls_press_button" : "controls_press_key",
        PLACEHOLDERS({"action", action_words(self, place.action).text}));
    ui_shade(page, 0.7F);
    ui_dialog(page, (hg_rect){-240, 280, 480, 150});
    ui_line(page, ui_style(page, FONT_HEADING, 24, page->colours->text), HG_ALIGN_CENTRE,
            (hg_vec2){0, 320}, 440, words.text);
    ui_bar(page, (hg_rect){-160, 354, 320, 6},
           (float)((state->waits_until - page->seconds) / waiting_seconds), page->colours->accent);
    ui_hints(page, 396, hints_fill(self, "hints_cancel", place.device).text);
}

static void draw(app *self, screen *shown)
{
    const ui *page = &self->page;
    const rebinding *state = shown->state;
    menu_layout layout = lay_out(self);
    ui_backdrop(page, NULL);
    ui_heading(page, "", media_text(self->all, "controls_heading"));
    ui_panel(page, (hg_rect){layout.area.x - 12, 112, layout.area.width + 24, 554});
    draw_device_names(page, layout.area);
    menu_draw(&shown->list, &layout, self);
    for (size_t row = 0; row < BOUND_ACTIONS; row++) {
        draw_action(self, shown, menu_row_area(&shown->list, &layout, row), row);
    }
    menu_draw_slider(&shown->list, &layout, self, ROW_DEAD_ZONE, dead_zone(self));

    size_t row = shown->list.selected;
    if (state->is_waiting) {
        draw_prompt(self, state, place_at(row, state->column));
    } else if (state->asks_to_reset) {
        ui_shade(page, 0.7F);
        question_draw(&state->answers, self, "controls_reset_question", "controls_reset_detail");
    } else if (row < BOUND_ACTIONS) {
        app_draw_hints(self, "hints_controls");
    } else {
        app_draw_hints(self, row == ROW_DEAD_ZONE ? "hints_options" : "hints_menu");
    }
}

const screen_kind controls_screen = {
    .name = "screen_controls", .state_size = sizeof(rebinding), .update = update, .draw = draw};

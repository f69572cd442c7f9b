/* The Controls screen: a row for each action, with two controls of each device. */
#include "menus.h"

#include <string.h>

enum {
    ROW_DEAD_ZONE = BOUND_ACTIONS,
    ROW_RESET,
    ROW_BACK,
    ROW_COUNT,
    ROW_HEIGHT = 34,
    COLUMNS = BOUND_DEVICES * BOUND_SLOTS
};

/* Whoever picked a place for a device that they do not have must be able to get out. */
static const double waiting_seconds = 6;

static const struct {
    const char *name, *prompt; /* keys in the strings */
} devices[BOUND_DEVICES] = {[BOUND_KEYBOARD] = {"controls_keyboard", "controls_press_key"},
                            [BOUND_PAD] = {"controls_gamepad", "controls_press_button"},
                            [BOUND_MOUSE] = {"controls_mouse_heading", "controls_press_mouse"}};

typedef struct rebinding {
    size_t column;
    bool is_waiting; /* for the player to press the new control */
    double waits_until;
    question about_reset;
} rebinding;

static phrase action_words(const ui *page, bound_action action)
{
    char key[32];
    snprintf(key, sizeof key, "action_%s", bound_action_name(action));
    return ui_words(page, key);
}

static menu_row row_at(const void *user, const ui *page, size_t index)
{
    const configuration *config = user;
    if (index == ROW_DEAD_ZONE) {
        return (menu_row){.label = ui_words(page, "controls_dead_zone"),
                          .is_choice = true,
                          .slider = {config_value(config, PREFER_DEAD_ZONE), MAX_DEAD_ZONE, 5}};
    }
    return menu_button(page, index == ROW_RESET ? "controls_reset" : ""); /* see draw_action */
}

/* A narrow page has no room for the mouse's second button. */
static size_t column_count(const ui *page)
{
    return page->is_wide ? COLUMNS : COLUMNS - 1;
}

static hg_rect cell_area(const ui *page, hg_rect row, size_t column)
{
    float labels = row.width * 0.18F;
    float width = (row.width - labels - 22) / (float)column_count(page);
    size_t device = column / BOUND_SLOTS;
    float gap = 8 * (float)device;
    return (hg_rect){row.x + labels + (float)column * width + gap, row.y + 5, width - 5,
                     row.height - 10};
}

static binding_place place_at(size_t row, size_t column)
{
    return (binding_place){(bound_device)(column / BOUND_SLOTS), (bound_action)row,
                           (int)(column % BOUND_SLOTS)};
}

static void rebind(const ui *page, configuration *config, binding_place place, hg_control control)
{
    static const char *const notices[] = {[REBIND_SWAPPED] = "controls_swapped",
                                          [REBIND_TAKEN] = "controls_taken",
                                          [REBIND_RESERVED] = "controls_reserved",
                                          [REBIND_LAST] = "controls_last"};
    hg_control old = bindings_at(page->bound, place);
    rebind_result result = bindings_change(&config->bound, place, control);
    bool is_refused = result.outcome >= REBIND_RESERVED;
    menu_play_sound(page, is_refused ? MENU_BACK : MENU_ACCEPT, false);
    notice_clear(page); /* one about an earlier change may no longer be true */
    if (notices[result.outcome]) {
        phrase label = hints_label(page, control.kind == HG_NO_CONTROL ? old : control);
        notice_show(
            page,
            media_fill(page->media, notices[result.outcome],
                       PLACEHOLDERS({"control", label.text}, {"old", hints_label(page, old).text},
                                    {"action", action_words(page, result.other).text})),
            4);
    }
    if (!is_refused) {
        bindings_write(page->bound, &config->settings.preferences);
        config_apply(config);
        config_note_change(config);
    }
}

/* Esc, Start and anything on another device leave the place as it was. */
static void wait_for_control(const ui *page, configuration *config, rebinding *state,
                             binding_place place)
{
    hg_control pressed = page->frame->first_pressed;
    if (pressed.kind == HG_NO_CONTROL && page->seconds < state->waits_until) {
        return;
    }
    binding_place pause = {place.device, BOUND_PAUSE, 0};
    bool cancels =
        bindings_is_fixed(pause) && is_same_control(pressed, bindings_at(page->bound, pause));
    if (bindings_suits_device(pressed, place.device) && !cancels) {
        rebind(page, config, place, pressed);
    }
    state->is_waiting = false;
    hg_input_forget_presses(page->input);
}

static void reset(configuration *config)
{
    preferences initial = preferences_default();
    memcpy(config->settings.preferences.controls, initial.controls, sizeof initial.controls);
    config->settings.preferences.values[PREFER_DEAD_ZONE] = initial.values[PREFER_DEAD_ZONE];
    config_apply(config);
    config_note_change(config);
}

static void choose_column(const ui *page, rebinding *state, hg_rect row)
{
    state->column = SDL_min(state->column, column_count(page) - 1);
    size_t before = state->column;
    if (hg_input_repeated(page->input, ACTION_LEFT)) {
        state->column = menu_step(state->column, column_count(page), MENU_PREVIOUS);
    }
    if (hg_input_repeated(page->input, ACTION_RIGHT)) {
        state->column = menu_step(state->column, column_count(page), MENU_NEXT);
    }
    for (size_t i = 0; i < column_count(page) && menu_follows_pointer(page); i++) {
        if (i == 0 || ui_pointer(page).x >= cell_area(page, row, i).x) {
            state->column = i;
        }
    }
    menu_play_sound(page, MENU_NOTHING, state->column != before);
}

static void update_action(screen *self, const ui *page, configuration *config, menu_event event)
{
    rebinding *state = self->state;
    choose_column(page, state, self->list.layout.area);
    binding_place place = place_at(self->list.selected, state->column);
    if (hg_input_pressed(page->input, ACTION_CLEAR) ||
        (event == MENU_ACCEPT && bindings_is_fixed(place))) {
        rebind(page, config, place, (hg_control){HG_NO_CONTROL, 0});
    } else if (event == MENU_ACCEPT) {
        state->is_waiting = true;
        state->waits_until = page->seconds + waiting_seconds;
    }
}

static void update_list(screen *self, const ui *page, configuration *config)
{
    rebinding *state = self->state;
    menu_event event = menu_update(&self->list, page);
    size_t row = self->list.selected;
    if (event == MENU_BACK) {
        self->request = ASK_CLOSE;
    } else if (row < BOUND_ACTIONS) {
        update_action(self, page, config, event);
    } else if (row == ROW_DEAD_ZONE) {
        int value = menu_slide(&self->list, page, event);
        if (value != config_value(config, PREFER_DEAD_ZONE)) {
            config_set(config, PREFER_DEAD_ZONE, value);
        }
    } else if (event == MENU_ACCEPT) {
        question_open(&state->about_reset);
    }
}

static void update(screen *self, const ui *page)
{
    configuration *config = self->context;
    rebinding *state = self->state;
    if (page->is_touch) {
        state->is_waiting = state->about_reset.is_open = false;
        self->request = touch_goes_back(page) ? ASK_CLOSE : ASK_NOTHING;
        return;
    }
    if (self->list.layout.count == 0) {
        state->column = page->frame->device == HG_DEVICE_PAD ? BOUND_SLOTS : 0;
    }
    float width = page->width - 24;
    self->list.layout = (menu_layout){{-width / 2, 150, width, ROW_COUNT * ROW_HEIGHT},
                                      ROW_COUNT,
                                      .row = row_at,
                                      .user = config,
                                      .ends_with_back = true,
                                      .row_height = ROW_HEIGHT};
    if (state->is_waiting) {
        wait_for_control(page, config, state, place_at(self->list.selected, state->column));
    } else if (state->about_reset.is_open) {
        if (question_update(&state->about_reset, page)) {
            reset(config);
        }
    } else {
        update_list(self, page, config);
    }
}

static void draw_cell(const ui *page, hg_rect area, binding_place place, bool is_selected)
{
    const palette *colours = page->colours;
    hg_control control = bindings_at(page->bound, place);
    bool is_faint = control.kind == HG_NO_CONTROL || bindings_is_fixed(place);
    hg_colour ink = is_faint ? colours->dim : colours->text;
    hg_colour fill = hg_colour_fade(colours->line, is_faint ? 0.4F : 1);
    hg_draw_rounded_rect(page->canvas, area, 5, is_selected ? colours->accent : fill);
    ui_line(page, ui_style(page, FONT_HEADING, 16, is_selected ? colours->background : ink),
            HG_ALIGN_CENTRE, rect_middle(area), area.width - 8, hints_label(page, control).text);
}

static void draw_action(const screen *self, const ui *page, hg_rect area, size_t row)
{
    const rebinding *state = self->state;
    bool is_selected = row == self->list.selected;
    hg_colour ink = is_selected ? page->colours->text : page->colours->dim;
    ui_line(page, ui_style(page, FONT_HEADING, 19, ink), HG_ALIGN_LEFT,
            (hg_vec2){area.x + 18, rect_middle(area).y}, cell_area(page, area, 0).x - area.x - 26,
            action_words(page, (bound_action)row).text);
    for (size_t column = 0; column < column_count(page); column++) {
        draw_cell(page, cell_area(page, area, column), place_at(row, column),
                  is_selected && column == state->column);
    }
}

static void draw_device_names(const ui *page, hg_rect rows)
{
    hg_text_style style = ui_style(page, FONT_HEADING, 15, page->colours->accent);
    style.spacing = 2;
    for (size_t device = 0; device < BOUND_DEVICES; device++) {
        size_t column = device * BOUND_SLOTS;
        float left = cell_area(page, rows, column).x;
        hg_rect last = cell_area(page, rows, SDL_min(column + BOUND_SLOTS, column_count(page)) - 1);
        float width = last.x + last.width - left;
        ui_line(page, style, HG_ALIGN_CENTRE, (hg_vec2){left + width / 2, rows.y - 15}, width,
                ui_text(page, devices[device].name));
    }
}

static void draw_prompt(const ui *page, const rebinding *state, binding_place place)
{
    phrase words = ui_fill(page, devices[place.device].prompt, "action",
                           action_words(page, place.action).text);
    ui_shade(page, 0.7F);
    ui_dialog(page, (hg_rect){-240, 280, 480, 150});
    ui_title(page, 24, 0, page->colours->text, 320, 440, words.text);
    ui_bar(page, (hg_rect){-160, 354, 320, 6},
           (float)((state->waits_until - page->seconds) / waiting_seconds), page->colours->accent);
    bound_device cancels = place.device == BOUND_PAD ? BOUND_PAD : BOUND_KEYBOARD;
    ui_hints(page, 396, hints_fill(page, "hints_cancel", cancels).text);
}

static void draw(screen *self, const ui *page)
{
    const rebinding *state = self->state;
    hg_rect rows = self->list.layout.area;
    ui_menu_page(page, NULL, "", "controls_heading");
    if (page->is_touch) {
        touch_draw_excuse(page, "controls_need_keys");
        return;
    }
    ui_panel(page, (hg_rect){rows.x - 12, 112, rows.width + 24, 554});
    draw_device_names(page, rows);
    menu_draw(&self->list, page);
    for (size_t row = 0; row < BOUND_ACTIONS; row++) {
        draw_action(self, page, menu_row_area(&self->list, row), row);
    }

    size_t row = self->list.selected;
    if (state->is_waiting) {
        draw_prompt(page, state, place_at(row, state->column));
    } else if (state->about_reset.is_open) {
        ui_shade(page, 0.7F);
        question_draw(&state->about_reset, page, "controls_reset_question",
                      "controls_reset_detail");
    } else if (row < BOUND_ACTIONS) {
        hints_draw(page, "hints_controls");
    } else {
        hints_draw(page, row == ROW_DEAD_ZONE ? "hints_options" : "hints_menu");
    }
}

const screen_kind controls_screen = {
    .state_size = sizeof(rebinding), .update = update, .draw = draw};

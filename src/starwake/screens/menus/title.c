/* The title screen: a list of the suspended run, if there is one, and the modes; and under it a
 * grid of small buttons. Its selection counts through those rows and then on through the buttons.
 */
#include "demo.h"
#include "menus.h"

#include "starwake/profile/replay/suspended.h"

#include <hangar/sdl/platform.h>

typedef struct title_entry {
    const char *name, *description;
    screen_id opens; /* SCREEN_NONE quits */
} title_entry;

static const title_entry entries[] = {
    {"menu_scores", "menu_scores_about", SCREEN_SCORES},
    {"menu_replays", "menu_replays_about", SCREEN_REPLAYS},
    {"menu_lab", "menu_lab_about", SCREEN_LAB},
    {"menu_options", "menu_options_about", SCREEN_OPTIONS},
    {"menu_mods", "menu_mods_about", SCREEN_MODS},
    {"menu_how_to_play", "menu_how_to_play_about", SCREEN_HOW_TO_PLAY},
    {"menu_about", "menu_about_about", SCREEN_ABOUT},
    {"menu_quit", "menu_quit_about", SCREEN_NONE},
};

enum {
    MAX_ENTRIES = sizeof entries / sizeof *entries,
    LINES = 2,
    COLUMNS = (MAX_ENTRIES + LINES - 1) / LINES,
    TOUCH_LINES = (MAX_ENTRIES + 1) / 2,
    ROOMY_ROWS = 5,
    TIGHT_ROWS = 6, /* in the same room, so that a suspended run pushes no mode out of sight */
    TIGHT_ROW_HEIGHT = 37
};

static const hg_vec2 button_size = {136, 42};
static const float least_logo_height = 124; /* on a touch screen */

typedef struct title {
    demo backdrop;
    bool has_suspended;
    int64_t suspended_at; /* its file's date */
    replay suspended;     /* its label; zeroed if that cannot be read */
} title;

/* Quit is the last. */
static size_t entry_count(void)
{
    return hg_platform_can(HG_ABILITY_QUIT) ? MAX_ENTRIES : MAX_ENTRIES - 1;
}

/* In each frame, since another copy of the game may suspend or continue one. */
static void look_for_suspended(screen *self, const char *user_folder)
{
    title *state = self->state;
    char *path = suspended_find(user_folder);
    int64_t modified = path ? hg_file_inspect(path).modified : 0;
    if (path && (!state->has_suspended || modified != state->suspended_at)) {
        replay_read(&state->suspended, path, REPLAY_LABEL, &(replay_problem){0});
        self->list.selected = 0;
    } else if (!path && state->has_suspended && self->list.selected > 0) {
        self->list.selected--;
    }
    state->has_suspended = path != NULL;
    state->suspended_at = modified;
    hg_free(NULL, path);
}

static bool is_suspended_row(const title *state, size_t index)
{
    return state->has_suspended && index == 0;
}

static size_t row_count(const ui *page, const title *state)
{
    const mode_row *modes = hg_tables_rows(ui_tables(page), &modes_table);
    size_t count = state->has_suspended;
    for (size_t i = 0; i < hg_tables_count(ui_tables(page), &modes_table); i++) {
        count += mode_is_playable(ui_tables(page), &modes[i]);
    }
    return count;
}

/* NULL for the suspended run, and past the last row. */
static const mode_row *mode_at(const ui *page, const title *state, size_t index)
{
    const mode_row *modes = hg_tables_rows(ui_tables(page), &modes_table);
    size_t place = state->has_suspended;
    for (size_t i = 0; i < hg_tables_count(ui_tables(page), &modes_table); i++) {
        if (mode_is_playable(ui_tables(page), &modes[i]) && place++ == index) {
            return &modes[i];
        }
    }
    return NULL;
}

static menu_row row_at(const void *user, const ui *page, size_t index)
{
    const mode_row *mode = mode_at(page, user, index);
    return menu_button(page, mode ? ui_name(page, &mode->entity.row) : "menu_continue_run");
}

/* For a finger the buttons stand two abreast, under the rows or beside them. */
static hg_rect touch_rows_area(const ui *page, size_t count)
{
    float buttons = page->is_wide ? 0 : TOUCH_LINES * TOUCH_ROW_HEIGHT + 12;
    float room = page->height - least_logo_height - buttons - 28;
    float height = fminf((float)count * TOUCH_ROW_HEIGHT, room);
    float width = page->is_wide ? 340 : 384;
    return (hg_rect){page->is_wide ? -width - 20 : -width / 2,
                     least_logo_height + 12 + (room - height) * 0.6F, width, height};
}

static menu_layout lay_out(const ui *page, const title *state)
{
    size_t count = row_count(page, state);
    if (page->is_touch) {
        return (menu_layout){touch_rows_area(page, count), count, .row = row_at, .user = state};
    }
    float row_height = count > ROOMY_ROWS ? TIGHT_ROW_HEIGHT : MENU_ROW_HEIGHT;
    float height = fminf((float)count, TIGHT_ROWS) * row_height;
    return (menu_layout){{-160, 346 - height / 2, 320, height},
                         count,
                         .row = row_at,
                         .user = state,
                         .row_height = row_height};
}

/* Each line is centred. */
static hg_rect button_area(const ui *page, const menu *list, size_t entry)
{
    hg_rect rows = list->layout.area;
    if (page->is_touch) {
        hg_rect grid = {rows.x - 16, rows.y + rows.height + 20, rows.width + 32, 0};
        if (page->is_wide) {
            grid.x = 4;
            grid.y = rect_middle(rows).y - TOUCH_LINES * TOUCH_ROW_HEIGHT / 2;
        }
        size_t down = entry / 2;
        bool is_alone = entry % 2 == 0 && entry + 1 == entry_count();
        return (hg_rect){grid.x + (float)(entry % 2) * grid.width / 2 + 4,
                         grid.y + (float)down * TOUCH_ROW_HEIGHT,
                         grid.width / (is_alone ? 1.0F : 2.0F) - 8, TOUCH_ROW_HEIGHT};
    }
    size_t line = entry / COLUMNS;
    size_t in_line = line == 0 ? COLUMNS : entry_count() - COLUMNS;
    float width = fminf(button_size.x, page->width / COLUMNS);
    return (hg_rect){((float)(entry % COLUMNS) - (float)in_line / 2) * width + 2,
                     rows.y + rows.height + 24 + (float)line * button_size.y, width - 4,
                     button_size.y};
}

/* Where the keys take the selection, unless that is from one row to another. Left and right go
 * round the buttons, and up and down round the whole screen. */
static size_t follow_keys(const ui *page, size_t rows, size_t selected)
{
    size_t last = rows + entry_count() - 1;
    bool up = hg_input_repeated(page->input, ACTION_UP);
    bool down = hg_input_repeated(page->input, ACTION_DOWN);
    if (selected < rows) {
        return up && selected == 0 ? last : down && selected == rows - 1 ? rows : selected;
    }
    size_t entry = selected - rows;
    if (up) {
        return entry >= COLUMNS ? selected - COLUMNS : rows > 0 ? rows - 1 : last;
    }
    if (down) {
        return entry >= COLUMNS ? 0 : selected + COLUMNS < last ? selected + COLUMNS : last;
    }
    if (hg_input_repeated(page->input, ACTION_LEFT)) {
        return rows + menu_step(entry, entry_count(), MENU_PREVIOUS);
    }
    if (hg_input_repeated(page->input, ACTION_RIGHT)) {
        return rows + menu_step(entry, entry_count(), MENU_NEXT);
    }
    return selected;
}

/* Returns whether the pointer is on one. */
static bool select_pointed_button(const ui *page, menu *list)
{
    for (size_t i = 0; i < entry_count(); i++) {
        if (hg_rect_contains(button_area(page, list, i), ui_pointer(page))) {
            list->selected = list->layout.count + i;
            return true;
        }
    }
    return false;
}

/* Returns whether the pointer has taken the selection to a button. */
static bool follow_mouse(const ui *page, menu *list)
{
    if (!menu_follows_pointer(page)) {
        return false;
    }
    if (list->selected >= list->layout.count &&
        hg_rect_contains(list->layout.area, ui_pointer(page))) {
        list->selected = list->first_shown; /* menu_update finds the very row */
    }
    return select_pointed_button(page, list);
}

static menu_event follow_keys_and_mouse(const ui *page, menu *list)
{
    size_t last = list->layout.count + entry_count() - 1;
    size_t before = list->selected < last ? list->selected : last; /* a mode may have gone */
    list->selected = follow_keys(page, list->layout.count, before);
    bool has_moved = list->selected != before;
    bool is_clicked = follow_mouse(page, list) && page->frame->left.pressed;
    if (list->selected < list->layout.count && !has_moved) {
        return menu_update(list, page);
    }
    menu_event event = hg_input_pressed(page->input, ACTION_BACK) ? MENU_BACK : MENU_NOTHING;
    event = is_clicked || hg_input_pressed(page->input, ACTION_ACCEPT) ? MENU_ACCEPT : event;
    menu_play_sound(page, event, list->selected != before);
    menu_keep_in_sight(list, page);
    return event;
}

static menu_event follow_finger(const ui *page, menu *list)
{
    menu_event event = menu_update(list, page);
    if (page->frame->left.pressed && select_pointed_button(page, list)) {
        menu_play_sound(page, MENU_ACCEPT, false);
        return MENU_ACCEPT;
    }
    return event;
}

static void choose(screen *self, const ui *page, run_choice *choice, size_t index)
{
    const mode_row *mode = mode_at(page, self->state, index);
    if (is_suspended_row(self->state, index)) {
        self->request = ASK_RESUME_RUN;
    } else if (mode) {
        /* The last choice stands, if this mode would offer it. */
        const aircraft_row *ship = choice->options.ship;
        choice->options.ship = ship && ship->selectable && !mode->fixed_ship ? ship : NULL;
        ship = choice->options.ship2;
        choice->options.ship2 = ship && ship->selectable && !mode->fixed_ship ? ship : NULL;
        choice->options.mode = mode;
        bool needs_stage = mode->rules == RULES_STAGE && !mode->stage;
        self->next = needs_stage ? SCREEN_STAGE_SELECT : SCREEN_SHIP_SELECT;
    } else {
        self->next = entries[index - self->list.layout.count].opens;
        self->request = self->next ? ASK_NOTHING : ASK_QUIT;
    }
}

static void update(screen *self, const ui *page)
{
    const menus_context *menus = self->context;
    *menus->choice = (run_choice){.options = {.ship = menus->choice->options.ship,
                                              .ship2 = menus->choice->options.ship2,
                                              .players = menus->choice->options.players,
                                              .difficulty = menus->choice->options.difficulty}};
    ui_play_menu_music(page);
    title *state = self->state;
    look_for_suspended(self, menus->user_folder);
    self->list.layout = lay_out(page, state);
    if (state->backdrop.is_alone && touch_finger(page).pressed) {
        hg_input_forget_presses(page->input); /* it only ends the demo, which hides the menu */
    }
    menu_event event = (page->is_touch ? follow_finger : follow_keys_and_mouse)(page, &self->list);
    if (event == MENU_ACCEPT) {
        choose(self, page, menus->choice, self->list.selected);
    } else if (event == MENU_BACK && hg_platform_can(HG_ABILITY_QUIT)) {
        self->list.selected = self->list.layout.count + entry_count() - 1;
    }
    if (self->next || self->request == ASK_RESUME_RUN) {
        demo_stop(&state->backdrop);
    } else {
        demo_update(&state->backdrop, page);
    }
}

static void release(screen *self)
{
    demo_stop(&((title *)self->state)->backdrop);
}

static void draw_logo(const ui *page, hg_rect rows)
{
    const sprite_row *logo = media_interface(page->media)->menu.logo;
    hg_vec2 size = media_sprite_size(page->media, logo);
    if (size.x > 0) {
        float height = page->is_touch ? rows.y - 12 : 260;
        float scale = fminf(fminf(page->width, 720) / size.x, fminf(height, 190) / size.y);
        media_draw_sprite(page->media, page->canvas, logo, (hg_vec2){0, height / 2}, scale);
    }
}

static void draw_mods_left_out(const ui *page, const content *loaded)
{
    const installed_mod *last = NULL;
    int count = 0;
    for (size_t i = 0; i < loaded->mod_count; i++) {
        if (loaded->mods[i].state == MOD_LEFT_OUT) {
            last = &loaded->mods[i];
            count++;
        }
    }
    if (last) {
        phrase words =
            media_fill(page->media, count == 1 ? "title_mod_left_out" : "title_mods_left_out",
                       PLACEHOLDERS({"name", last->title}, {"count", ui_number(page, count).text}));
        ui_glow(page, (hg_rect){-page->width, 8, 2 * page->width, 32}, page->colours->background);
        ui_title(page, 17, 0, page->colours->gold, 24, page->width, words.text);
    }
}

static void draw_button(const ui *page, const menu *list, size_t entry)
{
    bool is_selected = list->selected == list->layout.count + entry;
    const palette *colours = page->colours;
    hg_rect area = button_area(page, list, entry);
    hg_rect face = {area.x, area.y + 2, area.width, area.height - 4};
    hg_draw_rounded_rect(page->canvas, face, 7, colours->panel);
    hg_draw_rounded_outline(page->canvas, face, 7, 1.5F, colours->line);
    if (is_selected) {
        menu_draw_highlight(page, area);
    }
    ui_line(page,
            ui_style(page, FONT_HEADING, page->is_touch ? 19 : 17,
                     is_selected || page->is_touch ? colours->text : colours->dim),
            HG_ALIGN_CENTRE, rect_middle(area), area.width - 16,
            ui_text(page, entries[entry].name));
}

static phrase describe_suspended(const ui *page, const replay *label)
{
    if (!label->options.mode[0]) {
        return ui_words(page, "replay_unreadable");
    }
    return media_fill(
        page->media, "menu_continue_run_about",
        PLACEHOLDERS({"mode", ui_name_of_id(page, &modes_table, label->options.mode)},
                     {"time", media_clock(page->media, label->result.ticks / TICKS_A_SECOND).text},
                     {"score", ui_number(page, label->result.score).text}));
}

static phrase describe_selection(const ui *page, const title *state, size_t index)
{
    if (is_suspended_row(state, index)) {
        return describe_suspended(page, &state->suspended);
    }
    const mode_row *mode = mode_at(page, state, index);
    return ui_words(page,
                    mode ? mode->description : entries[index - row_count(page, state)].description);
}

static void draw(screen *self, const ui *page)
{
    const menus_context *menus = self->context;
    hg_rect rows = self->list.layout.area;
    title *state = self->state;
    if (!demo_draw(&state->backdrop, page)) {
        return;
    }
    draw_logo(page, rows);
    if (self->list.layout.count > 0) {
        ui_panel(page, rect_inset(rows, -12));
        menu_draw(&self->list, page);
    }
    for (size_t i = 0; i < entry_count(); i++) {
        draw_button(page, &self->list, i);
    }

    hg_rect last = button_area(page, &self->list, entry_count() - 1);
    float width = fminf(page->width, 540);
    hg_rect about = {-width / 2, fmaxf(last.y + last.height, rows.y + rows.height) + 18, width, 52};
    if (about.y + about.height <= page->height) {
        ui_paragraph(page, ui_style(page, FONT_BODY, 19, page->colours->text), HG_ALIGN_CENTRE,
                     about, describe_selection(page, state, self->list.selected).text);
    }
    draw_mods_left_out(page, menus->loaded);
    phrase hints = page->frame->device == HG_DEVICE_PAD ? hints_words(page, "controls")
                                                        : hints_for_mouse(page, "controls_mouse");
    ui_hints(page, PAGE_HEIGHT - 26, hints.text);
    if (page->frame->device != HG_DEVICE_PAD) {
        ui_hints(page, PAGE_HEIGHT - 58, hints_words(page, "controls").text);
    }
}

const screen_kind title_screen = {
    .state_size = sizeof(title), .update = update, .draw = draw, .release = release};

/* The title screen: a list of the modes, and under it a grid of small buttons. Its selection counts
 * through the modes and then on through the buttons. */
#include "demo.h"
#include "menus.h"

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
    ENTRY_COUNT = sizeof entries / sizeof *entries,
    LINES = 2,
    COLUMNS = (ENTRY_COUNT + LINES - 1) / LINES,
    MAX_MODES_SHOWN = 5
};

static const hg_vec2 button_size = {136, 42};

static size_t mode_count(const ui *page)
{
    return hg_tables_count(ui_tables(page), &modes_table);
}

/* NULL past the last. */
static const mode_row *mode_at(const ui *page, size_t index)
{
    const mode_row *modes = hg_tables_rows(ui_tables(page), &modes_table);
    return index < mode_count(page) ? &modes[index] : NULL;
}

static menu_row row_at(const void *user, const ui *page, size_t index)
{
    (void)user;
    const mode_row *mode = mode_at(page, index);
    return menu_button(page, ui_name(page, &mode->entity.row));
}

static menu_layout lay_out(const ui *page)
{
    float height = fminf((float)mode_count(page), MAX_MODES_SHOWN) * MENU_ROW_HEIGHT;
    return (menu_layout){{-160, 346 - height / 2, 320, height}, mode_count(page), .row = row_at};
}

/* Each line is centred. */
static hg_rect button_area(const ui *page, size_t entry)
{
    hg_rect rows = lay_out(page).area;
    size_t line = entry / COLUMNS;
    size_t in_line = line == 0 ? COLUMNS : ENTRY_COUNT - COLUMNS;
    float width = fminf(button_size.x, page->width / COLUMNS);
    return (hg_rect){((float)(entry % COLUMNS) - (float)in_line / 2) * width + 2,
                     rows.y + rows.height + 24 + (float)line * button_size.y, width - 4,
                     button_size.y};
}

/* Where the keys take the selection, unless that is from one mode to another. Left and right go
 * round the buttons, and up and down round the whole screen. */
static size_t follow_keys(const ui *page, size_t selected)
{
    size_t modes = mode_count(page);
    size_t last = modes + ENTRY_COUNT - 1;
    bool up = hg_input_repeated(page->input, ACTION_UP);
    bool down = hg_input_repeated(page->input, ACTION_DOWN);
    if (selected < modes) {
        return up && selected == 0 ? last : down && selected == modes - 1 ? modes : selected;
    }
    size_t entry = selected - modes;
    if (up) {
        return entry >= COLUMNS ? selected - COLUMNS : modes > 0 ? modes - 1 : last;
    }
    if (down) {
        return entry >= COLUMNS ? 0 : selected + COLUMNS < last ? selected + COLUMNS : last;
    }
    if (hg_input_repeated(page->input, ACTION_LEFT)) {
        return modes + menu_step(entry, ENTRY_COUNT, MENU_PREVIOUS);
    }
    if (hg_input_repeated(page->input, ACTION_RIGHT)) {
        return modes + menu_step(entry, ENTRY_COUNT, MENU_NEXT);
    }
    return selected;
}

/* Returns whether the pointer has taken the selection to a button. */
static bool follow_mouse(const ui *page, menu *list)
{
    if (!menu_follows_pointer(page)) {
        return false;
    }
    if (list->selected >= mode_count(page) &&
        hg_rect_contains(lay_out(page).area, ui_pointer(page))) {
        list->selected = list->first_shown; /* menu_update finds the very row */
    }
    for (size_t i = 0; i < ENTRY_COUNT; i++) {
        if (hg_rect_contains(button_area(page, i), ui_pointer(page))) {
            list->selected = mode_count(page) + i;
            return true;
        }
    }
    return false;
}

static menu_event update_menu(const ui *page, menu *list)
{
    list->layout = lay_out(page);
    size_t last = mode_count(page) + ENTRY_COUNT - 1;
    size_t before = list->selected < last ? list->selected : last; /* a mode may have gone */
    list->selected = follow_keys(page, before);
    bool has_moved = list->selected != before;
    bool is_clicked = follow_mouse(page, list) && page->frame->left.pressed;
    if (list->selected < mode_count(page) && !has_moved) {
        return menu_update(list, page);
    }
    menu_event event = hg_input_pressed(page->input, ACTION_BACK) ? MENU_BACK : MENU_NOTHING;
    event = is_clicked || hg_input_pressed(page->input, ACTION_ACCEPT) ? MENU_ACCEPT : event;
    menu_play_sound(page, event, list->selected != before);
    menu_keep_in_sight(list);
    return event;
}

static void choose(screen *self, const ui *page, run_choice *choice, size_t index)
{
    const mode_row *mode = mode_at(page, index);
    if (mode) {
        choice->options.mode = mode;
        bool needs_stage = mode->rules == RULES_STAGE && !mode->stage;
        self->next = needs_stage ? SCREEN_STAGE_SELECT : SCREEN_SHIP_SELECT;
    } else {
        self->next = entries[index - mode_count(page)].opens;
        self->request = self->next ? ASK_NOTHING : ASK_QUIT;
    }
}

static void update(screen *self, const ui *page)
{
    const menus_context *menus = self->context;
    *menus->choice = (run_choice){.options = {.ship = menus->choice->options.ship,
                                              .difficulty = menus->choice->options.difficulty}};
    ui_play_menu_music(page);
    menu_event event = update_menu(page, &self->list);
    if (event == MENU_ACCEPT) {
        choose(self, page, menus->choice, self->list.selected);
    } else if (event == MENU_BACK) {
        self->list.selected = mode_count(page) + ENTRY_COUNT - 1;
    }
    if (self->next) {
        demo_stop(self->state);
    } else {
        demo_update(self->state, page);
    }
}

static void release(screen *self)
{
    demo_stop(self->state);
}

static void draw_logo(const ui *page)
{
    const sprite_row *logo = media_interface(page->media)->menu.logo;
    hg_vec2 size = media_sprite_size(page->media, logo);
    if (size.x > 0) {
        float scale = fminf(fminf(page->width, 720) / size.x, 190 / size.y);
        media_draw_sprite(page->media, page->canvas, logo, (hg_vec2){0, 130}, scale);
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

static void draw_button(const ui *page, size_t entry, bool is_selected)
{
    const palette *colours = page->colours;
    hg_rect area = button_area(page, entry);
    hg_rect face = {area.x, area.y + 2, area.width, area.height - 4};
    hg_draw_rounded_rect(page->canvas, face, 7, colours->panel);
    hg_draw_rounded_outline(page->canvas, face, 7, 1.5F, colours->line);
    if (is_selected) {
        menu_draw_highlight(page, area);
    }
    ui_line(page, ui_style(page, FONT_HEADING, 17, is_selected ? colours->text : colours->dim),
            HG_ALIGN_CENTRE, ui_middle(area), area.width - 16, ui_text(page, entries[entry].name));
}

static void draw(screen *self, const ui *page)
{
    const menus_context *menus = self->context;
    hg_rect rows = self->list.layout.area;
    if (!demo_draw(self->state, page)) {
        return;
    }
    draw_logo(page);
    if (mode_count(page) > 0) {
        ui_panel(page, (hg_rect){rows.x - 12, rows.y - 12, rows.width + 24, rows.height + 24});
        menu_draw(&self->list, page);
    }
    for (size_t i = 0; i < ENTRY_COUNT; i++) {
        draw_button(page, i, mode_count(page) + i == self->list.selected);
    }

    size_t index = self->list.selected;
    const mode_row *mode = mode_at(page, index);
    const char *about = mode ? mode->description : entries[index - mode_count(page)].description;
    ui_paragraph(
        page, ui_style(page, FONT_BODY, 19, page->colours->text), HG_ALIGN_CENTRE,
        (hg_rect){-270, button_area(page, ENTRY_COUNT - 1).y + button_size.y + 18, 540, 52},
        ui_text(page, about));
    draw_mods_left_out(page, menus->loaded);
    hints_draw(page, page->frame->device == HG_DEVICE_PAD ? "controls" : "controls_mouse");
    if (page->frame->device != HG_DEVICE_PAD) {
        ui_hints(page, PAGE_HEIGHT - 58, hints_words(page, "controls").text);
    }
}

const screen_kind title_screen = {
    .state_size = sizeof(demo), .update = update, .draw = draw, .release = release};

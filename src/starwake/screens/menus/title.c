/* The title screen: a list of the modes, and under it a grid of small buttons. Its selection counts
 * through the modes and then on through the buttons. */
#include "demo.h"

#include "starwake/screens/screen.h"

typedef struct title_entry {
    const char *name, *description;
    const screen_kind *opens; /* NULL quits */
} title_entry;

static const title_entry entries[] = {
    {"menu_scores", "menu_scores_about", &scores_screen},
    {"menu_replays", "menu_replays_about", &replays_screen},
    {"menu_lab", "menu_lab_about", &lab_screen},
    {"menu_options", "menu_options_about", &options_screen},
    {"menu_mods", "menu_mods_about", &mods_screen},
    {"menu_how_to_play", "menu_how_to_play_about", &how_to_play_screen},
    {"menu_about", "menu_about_about", &about_screen},
    {"menu_quit", "menu_quit_about", NULL},
};

enum {
    ENTRY_COUNT = sizeof entries / sizeof *entries,
    LINES = 2,
    COLUMNS = (ENTRY_COUNT + LINES - 1) / LINES,
    MAX_MODES_SHOWN = 5
};

static const hg_vec2 button_size = {136, 42};

static size_t mode_count(const app *self)
{
    return hg_tables_count(self->loaded.tables, &modes_table);
}

/* NULL past the last. */
static const mode_row *mode_at(const app *self, size_t index)
{
    const mode_row *modes = hg_tables_rows(self->loaded.tables, &modes_table);
    return index < mode_count(self) ? &modes[index] : NULL;
}

static menu_row row_at(const app *self, size_t index)
{
    const mode_row *mode = mode_at(self, index);
    return menu_button(self, media_name(self->all, &mode->entity.row, mode->name));
}

static menu_layout lay_out(const app *self)
{
    float height = fminf((float)mode_count(self), MAX_MODES_SHOWN) * MENU_ROW_HEIGHT;
    return (menu_layout){{-160, 346 - height / 2, 320, height}, mode_count(self), row_at};
}

/* Each line is centred. */
static hg_rect button_area(const app *self, size_t entry)
{
    hg_rect rows = lay_out(self).area;
    size_t line = entry / COLUMNS;
    size_t in_line = line == 0 ? COLUMNS : ENTRY_COUNT - COLUMNS;
    float width = fminf(button_size.x, self->page.width / COLUMNS);
    return (hg_rect){((float)(entry % COLUMNS) - (float)in_line / 2) * width + 2,
                     rows.y + rows.height + 24 + (float)line * button_size.y, width - 4,
                     button_size.y};
}

/* Where the keys take the selection, unless that is from one mode to another. Left and right go
 * round the buttons, and up and down round the whole screen. */
static size_t follow_keys(const app *self, size_t selected)
{
    size_t modes = mode_count(self);
    size_t last = modes + ENTRY_COUNT - 1;
    bool up = hg_input_repeated(self->input, ACTION_UP);
    bool down = hg_input_repeated(self->input, ACTION_DOWN);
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
    if (hg_input_repeated(self->input, ACTION_LEFT)) {
        return modes + menu_step(entry, ENTRY_COUNT, MENU_PREVIOUS);
    }
    if (hg_input_repeated(self->input, ACTION_RIGHT)) {
        return modes + menu_step(entry, ENTRY_COUNT, MENU_NEXT);
    }
    return selected;
}

/* Returns whether the pointer has taken the selection to a button. */
static bool follow_mouse(const app *self, menu *list)
{
    if (!menu_follows_pointer(self)) {
        return false;
    }
    if (list->selected >= mode_count(self) &&
        hg_rect_contains(lay_out(self).area, app_pointer(self))) {
        list->selected = list->first_shown; /* menu_update finds the very row */
    }
    for (size_t i = 0; i < ENTRY_COUNT; i++) {
        if (hg_rect_contains(button_area(self, i), app_pointer(self))) {
            list->selected = mode_count(self) + i;
            return true;
        }
    }
    return false;
}

static menu_event update_menu(app *self, menu *list)
{
    menu_layout layout = lay_out(self);
    size_t last = layout.count + ENTRY_COUNT - 1;
    size_t before = list->selected < last ? list->selected : last; /* a mode may have gone */
    list->selected = follow_keys(self, before);
    bool has_moved = list->selected != before;
    bool is_clicked = follow_mouse(self, list) && self->frame->left.pressed;
    if (list->selected < layout.count && !has_moved) {
        return menu_update(list, &layout, self);
    }
    menu_event event = hg_input_pressed(self->input, ACTION_BACK) ? MENU_BACK : MENU_NOTHING;
    event = is_clicked || hg_input_pressed(self->input, ACTION_ACCEPT) ? MENU_ACCEPT : event;
    menu_play_sound(self, event, list->selected != before);
    menu_keep_in_sight(list, &layout);
    return event;
}

static void choose(app *self, size_t index)
{
    const mode_row *mode = mode_at(self, index);
    if (mode) {
        self->choice.mode = mode;
        bool needs_stage = mode->rules == RULES_STAGE && !mode->stage;
        stack_push(self, needs_stage ? &stage_select_screen : &ship_select_screen);
    } else if (entries[index - mode_count(self)].opens) {
        stack_push(self, entries[index - mode_count(self)].opens);
    } else {
        self->is_quitting = true;
    }
}

static void update(app *self, screen *shown)
{
    self->choice = (run_options){.ship = self->choice.ship, .difficulty = self->choice.difficulty};
    self->starts_at_boss = false;
    app_play_menu_music(self);
    menu_event event = update_menu(self, &shown->list);
    if (event == MENU_ACCEPT) {
        choose(self, shown->list.selected);
    } else if (event == MENU_BACK) {
        shown->list.selected = mode_count(self) + ENTRY_COUNT - 1;
    }
    demo_update(shown->state, self);
}

static void let_go(screen *shown)
{
    demo_stop(shown->state);
}

static void draw_logo(const ui *page)
{
    const sprite_row *logo = media_interface(page->all)->menu.logo;
    hg_vec2 size = media_sprite_size(page->all, logo);
    if (size.x > 0) {
        float scale = fminf(fminf(page->width, 720) / size.x, 190 / size.y);
        media_draw_sprite(page->all, page->canvas, logo, (hg_vec2){0, 130}, scale);
    }
}

static void draw_mods_left_out(const app *self)
{
    const ui *page = &self->page;
    const installed_mod *last = NULL;
    int count = 0;
    for (size_t i = 0; i < self->loaded.mod_count; i++) {
        if (self->loaded.mods[i].state == MOD_LEFT_OUT) {
            last = &self->loaded.mods[i];
            count++;
        }
    }
    if (last) {
        phrase words =
            media_fill(self->all, count == 1 ? "title_mod_left_out" : "title_mods_left_out",
                       PLACEHOLDERS({"name", last->manifest ? last->manifest->name : last->name},
                                    {"count", media_number(self->all, count).text}));
        ui_glow(page, (hg_rect){-page->width, 8, 2 * page->width, 32}, page->colours->background);
        ui_line(page, ui_style(page, FONT_HEADING, 17, page->colours->gold), HG_ALIGN_CENTRE,
                (hg_vec2){0, 24}, page->width, words.text);
    }
}

static void draw_button(const app *self, size_t entry, bool is_selected)
{
    const ui *page = &self->page;
    const palette *colours = page->colours;
    hg_rect area = button_area(self, entry);
    hg_rect face = {area.x, area.y + 2, area.width, area.height - 4};
    hg_draw_rounded_rect(page->canvas, face, 7, colours->panel);
    hg_draw_rounded_outline(page->canvas, face, 7, 1.5F, colours->line);
    if (is_selected) {
        menu_draw_highlight(page, area);
    }
    ui_line(page, ui_style(page, FONT_HEADING, 17, is_selected ? colours->text : colours->dim),
            HG_ALIGN_CENTRE, ui_middle(area), area.width - 16,
            media_text(self->all, entries[entry].name));
}

static void draw(app *self, screen *shown)
{
    const ui *page = &self->page;
    menu_layout layout = lay_out(self);
    hg_rect rows = layout.area;
    if (!demo_draw(shown->state, self)) {
        return;
    }
    draw_logo(page);
    if (layout.count > 0) {
        ui_panel(page, (hg_rect){rows.x - 12, rows.y - 12, rows.width + 24, rows.height + 24});
        menu_draw(&shown->list, &layout, self);
    }
    for (size_t i = 0; i < ENTRY_COUNT; i++) {
        draw_button(self, i, layout.count + i == shown->list.selected);
    }

    size_t index = shown->list.selected;
    const mode_row *mode = mode_at(self, index);
    const char *about = mode ? mode->description : entries[index - mode_count(self)].description;
    ui_paragraph(
        page, ui_style(page, FONT_BODY, 19, page->colours->text), HG_ALIGN_CENTRE,
        (hg_rect){-270, button_area(self, ENTRY_COUNT - 1).y + button_size.y + 18, 540, 52},
        media_text(self->all, about));
    draw_mods_left_out(self);
    app_draw_hints(self, self->frame->device == HG_DEVICE_PAD ? "controls" : "controls_mouse");
    if (self->frame->device != HG_DEVICE_PAD) {
        ui_hints(page, PAGE_HEIGHT - 58, app_hints(self, "controls").text);
    }
}

const screen_kind title_screen = {.name = "screen_title",
                                  .state_size = sizeof(demo),
                                  .update = update,
                                  .draw = draw,
                                  .let_go = let_go};

/* The title screen: a row for each mode, and then the fixed ones. */
#include "screen.h"

typedef struct title_entry {
    const char *name, *description;
    const screen_kind *opens; /* NULL quits */
} title_entry;

static const title_entry entries[] = {{"menu_mods", "menu_mods_about", &mods_screen},
                                      {"menu_quit", "menu_quit_about", NULL}};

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
    return menu_button(self, mode ? media_name(self->all, &mode->entity.row, mode->name)
                                  : entries[index - mode_count(self)].name);
}

static menu_layout lay_out(const app *self)
{
    size_t count = mode_count(self) + sizeof entries / sizeof *entries;
    float height = fminf((float)count, 7) * MENU_ROW_HEIGHT;
    return (menu_layout){{-160, 400 - height / 2, 320, height}, count, row_at};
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
    menu_layout layout = lay_out(self);
    menu_event event = menu_update(&shown->list, &layout, self);
    if (event == MENU_ACCEPT) {
        choose(self, shown->list.selected);
    } else if (event == MENU_BACK) {
        shown->list.selected = layout.count - 1;
    }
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

static void draw(app *self, screen *shown)
{
    const ui *page = &self->page;
    menu_layout layout = lay_out(self);
    hg_rect rows = layout.area;
    ui_backdrop(page, NULL);
    draw_logo(page);
    ui_panel(page, (hg_rect){rows.x - 12, rows.y - 12, rows.width + 24, rows.height + 24});
    menu_draw(&shown->list, &layout, self);

    size_t index = shown->list.selected;
    const mode_row *mode = mode_at(self, index);
    const char *about = mode ? mode->description : entries[index - mode_count(self)].description;
    ui_paragraph(page, ui_style(page, FONT_BODY, 19, page->colours->text), HG_ALIGN_CENTRE,
                 (hg_rect){-270, rows.y + rows.height + 32, 540, 52}, media_text(self->all, about));
    draw_mods_left_out(self);
    app_draw_hints(self, self->frame->device == HG_DEVICE_PAD ? "controls" : "controls_mouse");
    if (self->frame->device != HG_DEVICE_PAD) {
        ui_hints(page, PAGE_HEIGHT - 58, media_text(self->all, "controls"));
    }
}

const screen_kind title_screen = {.name = "screen_title", .update = update, .draw = draw};

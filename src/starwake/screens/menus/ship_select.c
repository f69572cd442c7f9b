/* Choosing the aircraft and the difficulty. */
#include "ship_card.h"

#include "starwake/screens/screen.h"

typedef enum entry {
    ENTRY_SHIP,
    ENTRY_DIFFICULTY,
    ENTRY_LAUNCH,
    ENTRY_BACK
} entry;

static const aircraft_row *chosen_ship(const app *self)
{
    return self->choice.ship ? self->choice.ship : self->choice.mode->ship;
}

static const difficulty_row *chosen_difficulty(const app *self)
{
    return self->choice.difficulty ? self->choice.difficulty : self->choice.mode->difficulty;
}

static entry entry_at(const app *self, size_t index)
{
    return (entry)(index + (self->choice.mode->fixed_difficulty && index >= ENTRY_DIFFICULTY));
}

static menu_row choice_row(const app *self, const char *key, const hg_row *row, const char *name)
{
    return (menu_row){app_words(self, key), media_name(self->all, row, name),
                      self->page.colours->gold, .is_choice = true};
}

static menu_row row_at(const app *self, size_t index)
{
    const aircraft_row *ship = chosen_ship(self);
    const difficulty_row *difficulty = chosen_difficulty(self);
    switch (entry_at(self, index)) {
    case ENTRY_SHIP:
        return choice_row(self, "ships_ship", &ship->entity.row, ship->name);
    case ENTRY_DIFFICULTY:
        return choice_row(self, "ships_difficulty", &difficulty->row, difficulty->name);
    case ENTRY_LAUNCH:
        return menu_button(self, "menu_launch");
    default:
        return menu_button(self, "menu_back");
    }
}

/* The part of the page that holds the menu, and above it in a wide window the figures. */
static hg_rect menu_panel(const ui *page)
{
    return page->is_wide ? (hg_rect){10, 412, 460, 244} : (hg_rect){-276, 418, 552, 244};
}

static menu_layout lay_out(const app *self)
{
    hg_rect panel = menu_panel(&self->page);
    size_t count = self->choice.mode->fixed_difficulty ? 3 : 4;
    float height = (float)count * MENU_ROW_HEIGHT;
    float top = panel.y + (count == 4 ? 12 : (panel.height - height) / 2);
    return (menu_layout){{panel.x + 12, top, panel.width - 24, height}, count, row_at};
}

static void step_choice(app *self, entry selected, menu_event event)
{
    const hg_tables *tables = self->loaded.tables;
    if (selected == ENTRY_SHIP) {
        const aircraft_row *ships = hg_tables_rows(tables, &aircraft_table);
        self->choice.ship = &ships[menu_step(chosen_ship(self)->entity.row.index,
                                             hg_tables_count(tables, &aircraft_table), event)];
    } else {
        const difficulty_row *difficulties = hg_tables_rows(tables, &difficulties_table);
        self->choice.difficulty =
            &difficulties[menu_step(chosen_difficulty(self)->row.index,
                                    hg_tables_count(tables, &difficulties_table), event)];
    }
}

static void update(app *self, screen *shown)
{
    app_play_menu_music(self);
    menu_layout layout = lay_out(self);
    menu_event event = menu_update(&shown->list, &layout, self);
    entry selected = entry_at(self, shown->list.selected);
    if (event == MENU_BACK || (event == MENU_ACCEPT && selected == ENTRY_BACK)) {
        stack_pop(self);
        return;
    }
    if (event == MENU_ACCEPT) {
        if (self->choice.mode->fixed_difficulty) {
            self->choice.difficulty = NULL;
        }
        play_start_from_menus(self);
        return;
    }
    if (event != MENU_NOTHING) {
        step_choice(self, selected, event);
    }
    if (!ship_preview_update(shown->state, &self->page, self->choice.mode, chosen_ship(self))) {
        app_fail(self, "out of memory");
    }
}

static void draw(app *self, screen *shown)
{
    const ui *page = &self->page;
    const mode_row *mode = self->choice.mode;
    ui_backdrop(page, NULL);
    ui_heading(page, media_name(self->all, &mode->entity.row, mode->name),
               media_text(self->all, "ships_heading"));
    ship_preview_draw(shown->state, page,
                      page->is_wide ? (hg_rect){-470, 116, 460, 540}
                                    : (hg_rect){-276, 112, 226, 294});
    ship_figures_draw(chosen_ship(self), page,
                      page->is_wide ? (hg_rect){10, 116, 460, 280} : (hg_rect){-38, 112, 314, 294});

    menu_layout layout = lay_out(self);
    hg_rect rows = layout.area;
    ui_panel(page, menu_panel(page));
    menu_draw(&shown->list, &layout, self);
    if (!mode->fixed_difficulty) {
        float below = rows.y + rows.height;
        ui_glow(page, (hg_rect){rows.x, below + 6, rows.width, 1}, page->colours->dim);
        ui_line(page, ui_style(page, FONT_BODY, 16, page->colours->dim), HG_ALIGN_CENTRE,
                (hg_vec2){rows.x + rows.width / 2, below + 31}, rows.width,
                media_text(self->all, chosen_difficulty(self)->description));
    }
    app_draw_hints(self, "hints_ships");
}

static void let_go(screen *shown)
{
    flight_end(shown->state);
}

const screen_kind ship_select_screen = {.name = "screen_ships",
                                        .state_size = sizeof(flight),
                                        .update = update,
                                        .draw = draw,
                                        .let_go = let_go};

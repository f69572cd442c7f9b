/* Choosing the aircraft and the difficulty. */
#include "menus.h"
#include "ship_card.h"

typedef enum entry {
    ENTRY_SHIP,
    ENTRY_DIFFICULTY,
    ENTRY_LAUNCH,
    ENTRY_BACK
} entry;

static const aircraft_row *chosen_ship(const run_choice *choice)
{
    return choice->options.ship ? choice->options.ship : choice->options.mode->ship;
}

static const difficulty_row *chosen_difficulty(const run_choice *choice)
{
    return choice->options.difficulty ? choice->options.difficulty
                                      : choice->options.mode->difficulty;
}

static entry entry_at(const run_choice *choice, size_t index)
{
    return (entry)(index + (choice->options.mode->fixed_difficulty && index >= ENTRY_DIFFICULTY));
}

static menu_row choice_row(const ui *page, const char *key, const hg_row *row, const char *name)
{
    return (menu_row){ui_words(page, key), ui_phrase(media_name(page->media, row, name)),
                      page->colours->gold, .is_choice = true};
}

static menu_row row_at(const void *user, const ui *page, size_t index)
{
    const run_choice *choice = user;
    const aircraft_row *ship = chosen_ship(choice);
    const difficulty_row *difficulty = chosen_difficulty(choice);
    switch (entry_at(choice, index)) {
    case ENTRY_SHIP:
        return choice_row(page, "ships_ship", &ship->entity.row, ship->name);
    case ENTRY_DIFFICULTY:
        return choice_row(page, "ships_difficulty", &difficulty->row, difficulty->name);
    case ENTRY_LAUNCH:
        return menu_button(page, "menu_launch");
    default:
        return menu_button(page, "menu_back");
    }
}

/* The part of the page that holds the menu, and above it in a wide window the figures. */
static hg_rect menu_panel(const ui *page)
{
    return page->is_wide ? (hg_rect){10, 412, 460, 244} : (hg_rect){-276, 418, 552, 244};
}

static menu_layout lay_out(const ui *page, const run_choice *choice)
{
    hg_rect panel = menu_panel(page);
    size_t count = choice->options.mode->fixed_difficulty ? 3 : 4;
    float height = (float)count * MENU_ROW_HEIGHT;
    float top = panel.y + (count == 4 ? 12 : (panel.height - height) / 2);
    return (menu_layout){
        {panel.x + 12, top, panel.width - 24, height}, count, .row = row_at, .user = choice};
}

static void step_choice(const ui *page, run_choice *choice, entry selected, menu_event event)
{
    const hg_tables *tables = ui_tables(page);
    if (selected == ENTRY_SHIP) {
        const aircraft_row *ships = hg_tables_rows(tables, &aircraft_table);
        choice->options.ship = &ships[menu_step(chosen_ship(choice)->entity.row.index,
                                                hg_tables_count(tables, &aircraft_table), event)];
    } else {
        const difficulty_row *difficulties = hg_tables_rows(tables, &difficulties_table);
        choice->options.difficulty =
            &difficulties[menu_step(chosen_difficulty(choice)->row.index,
                                    hg_tables_count(tables, &difficulties_table), event)];
    }
}

/* By way of the how-to-play card, if the player has never seen it. */
static void launch(screen *self, const configuration *config, run_choice *choice)
{
    if (choice->options.mode->fixed_difficulty) {
        choice->options.difficulty = NULL;
    }
    if (config_value(config, PREFER_HOW_TO_PLAY)) {
        screen_open(self, SCREEN_HOW_TO_PLAY);
    } else {
        self->request = ASK_START_RUN;
    }
}

static void update(screen *self, const ui *page)
{
    const menus_context *menus = self->context;
    ui_play_menu_music(page);
    menu_layout layout = lay_out(page, menus->choice);
    menu_event event = menu_update(&self->list, &layout, page);
    entry selected = entry_at(menus->choice, self->list.selected);
    if (event == MENU_BACK || (event == MENU_ACCEPT && selected == ENTRY_BACK)) {
        self->request = ASK_CLOSE;
        return;
    }
    if (event == MENU_ACCEPT) {
        launch(self, menus->config, menus->choice);
        return;
    }
    if (event != MENU_NOTHING) {
        step_choice(page, menus->choice, selected, event);
    }
    if (!ship_preview_update(self->state, page, menus->choice->options.mode,
                             chosen_ship(menus->choice))) {
        self->request = ASK_QUIT_OUT_OF_MEMORY;
    }
}

static void draw(screen *self, const ui *page)
{
    const menus_context *menus = self->context;
    const mode_row *mode = menus->choice->options.mode;
    ui_backdrop(page, NULL);
    ui_heading(page, media_name(page->media, &mode->entity.row, mode->name), "ships_heading");
    ship_preview_draw(self->state, page,
                      page->is_wide ? (hg_rect){-470, 116, 460, 540}
                                    : (hg_rect){-276, 112, 226, 294});
    ship_figures_draw(chosen_ship(menus->choice), page,
                      page->is_wide ? (hg_rect){10, 116, 460, 280} : (hg_rect){-38, 112, 314, 294});

    menu_layout layout = lay_out(page, menus->choice);
    hg_rect rows = layout.area;
    ui_panel(page, menu_panel(page));
    menu_draw(&self->list, &layout, page);
    if (!mode->fixed_difficulty) {
        float below = rows.y + rows.height;
        ui_glow(page, (hg_rect){rows.x, below + 6, rows.width, 1}, page->colours->dim);
        ui_line(page, ui_style(page, FONT_BODY, 16, page->colours->dim), HG_ALIGN_CENTRE,
                (hg_vec2){rows.x + rows.width / 2, below + 31}, rows.width,
                media_text(page->media, chosen_difficulty(menus->choice)->description));
    }
    hints_draw(page, "hints_ships");
}

static void release(screen *self)
{
    live_run_end(self->state);
}

const screen_kind ship_select_screen = {.name = "screen_ships",
                                        .state_size = sizeof(live_run),
                                        .update = update,
                                        .draw = draw,
                                        .release = release};

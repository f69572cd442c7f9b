/* Choosing the aircraft and the difficulty. */
#include "menus.h"
#include "ship_card.h"

typedef enum entry {
    ENTRY_SHIP,
    ENTRY_DIFFICULTY,
    ENTRY_LAUNCH,
    ENTRY_TWO_PLAYERS
} entry;

static const aircraft_row *chosen_ship(const run_options *options)
{
    return options->ship ? options->ship : options->mode->ship;
}

static const difficulty_row *chosen_difficulty(const run_options *options)
{
    return options->difficulty ? options->difficulty : options->mode->difficulty;
}

static entry entry_at(const run_options *options, size_t index)
{
    return (entry)(index + (options->mode->fixed_difficulty && index >= ENTRY_DIFFICULTY));
}

static menu_row row_at(const void *user, const ui *page, size_t index)
{
    const run_options *options = user;
    entry which = entry_at(options, index);
    if (which >= ENTRY_LAUNCH) {
        return menu_button(page, which == ENTRY_LAUNCH ? "menu_launch" : "menu_two_players");
    }
    bool is_ship = which == ENTRY_SHIP;
    const hg_row *chosen = is_ship ? &chosen_ship(user)->entity.row : &chosen_difficulty(user)->row;
    return (menu_row){ui_words(page, is_ship ? "ships_ship" : "ships_difficulty"),
                      ui_phrase(ui_name(page, chosen)), page->colours->gold,
                      .is_choice = !is_ship || !options->mode->fixed_ship};
}

/* The ship, and the menu with a line about the difficulty. */
static touch_panes touch_parts(const ui *page)
{
    hg_rect body = touch_body(page);
    return touch_split(page, body, body.height - 4 * TOUCH_ROW_HEIGHT - 62);
}

/* The part of the page that holds the menu, and above it in a wide window the figures. */
static hg_rect menu_panel(const ui *page)
{
    if (page->is_touch) {
        return touch_parts(page).second;
    }
    return page->is_wide ? (hg_rect){10, 412, 460, 244} : (hg_rect){-276, 418, 552, 244};
}

static menu_layout lay_out(const ui *page, const run_options *options)
{
    hg_rect panel = menu_panel(page);
    size_t count = options->mode->fixed_difficulty ? 4 : 5;
    if (page->is_touch) {
        float rows = (float)(count - 1) * TOUCH_ROW_HEIGHT;
        float spare = panel.height - rows - (options->mode->fixed_difficulty ? 0 : 36.0F);
        return (menu_layout){{panel.x + 12, panel.y + spare / 2, panel.width - 24, rows},
                             count,
                             .row = row_at,
                             .user = options,
                             .ends_with_back = true};
    }
    float row_height = count == 5 ? 38 : MENU_ROW_HEIGHT;
    float height = (float)count * row_height;
    float top = panel.y + (count == 5 ? 8 : (panel.height - height) / 2);
    return (menu_layout){{panel.x + 12, top, panel.width - 24, height},
                         count,
                         .row = row_at,
                         .user = options,
                         .ends_with_back = true,
                         .row_height = row_height};
}

static void step_choice(const ui *page, run_options *options, entry selected, menu_event event)
{
    const hg_tables *tables = ui_tables(page);
    if (selected == ENTRY_SHIP) {
        options->ship = ship_beside(chosen_ship(options), page, options->mode, event);
    } else {
        const difficulty_row *difficulties = hg_tables_rows(tables, &difficulties_table);
        options->difficulty =
            &difficulties[menu_step(chosen_difficulty(options)->row.index,
                                    hg_tables_count(tables, &difficulties_table), event)];
    }
}

void menus_launch(screen *self)
{
    const menus_context *menus = self->context;
    run_options *options = &menus->choice->options;
    options->difficulty = options->mode->fixed_difficulty ? NULL : options->difficulty;
    if (config_value(menus->config, PREFER_HOW_TO_PLAY)) { /* the player has never seen it */
        self->next = SCREEN_HOW_TO_PLAY;
    } else {
        self->request = ASK_START_RUN;
    }
}

static void update(screen *self, const ui *page)
{
    const menus_context *menus = self->context;
    run_options *options = &menus->choice->options;
    ui_play_menu_music(page);
    if (self->list.layout.count == 0 && options->players > 1) { /* as they last played */
        self->list.selected = ENTRY_TWO_PLAYERS - (size_t)options->mode->fixed_difficulty;
    }
    self->list.layout = lay_out(page, options);
    menu_event event = menu_update(&self->list, page);
    if (event == MENU_BACK) {
        self->request = ASK_CLOSE;
        return;
    }
    if (event == MENU_ACCEPT && entry_at(options, self->list.selected) == ENTRY_TWO_PLAYERS) {
        self->next = SCREEN_JOIN;
        return;
    }
    if (event == MENU_ACCEPT) {
        options->players = 1;
        menus_launch(self);
        return;
    }
    if (event != MENU_NOTHING) {
        step_choice(page, options, entry_at(options, self->list.selected), event);
    }
    if (!ship_preview_update(self->state, page, options->mode, chosen_ship(options))) {
        notice_fail(page, "out of memory");
    }
}

/* The preview, and the figures. */
static touch_panes ship_parts(const ui *page)
{
    if (!page->is_touch) {
        return page->is_wide ? (touch_panes){{-470, 116, 460, 540}, {10, 116, 460, 280}}
                             : (touch_panes){{-276, 112, 226, 294}, {-38, 112, 314, 294}};
    }
    hg_rect area = touch_parts(page).first;
    if (!page->is_wide && area.height > 450) {
        return touch_split(page, area, area.height - 270);
    }
    float preview = area.width * 0.31F;
    return (touch_panes){{area.x, area.y, preview, area.height},
                         {area.x + preview + 8, area.y, area.width - preview - 8, area.height}};
}

static void draw(screen *self, const ui *page)
{
    const menus_context *menus = self->context;
    const run_options *options = &menus->choice->options;
    const mode_row *mode = options->mode;
    ui_menu_page(page, NULL, ui_name(page, &mode->entity.row), "ships_heading");
    ship_preview_draw(self->state, page, ship_parts(page).first);
    ship_figures_draw(chosen_ship(options), !mode->fixed_ship, page, ship_parts(page).second);

    hg_rect rows = self->list.layout.area;
    ui_panel(page, menu_panel(page));
    menu_draw(&self->list, page);
    if (!mode->fixed_difficulty) {
        float below = rows.y + rows.height;
        ui_glow(page, (hg_rect){rows.x, below + 6, rows.width, 1}, page->colours->dim);
        ui_line(page, ui_style(page, FONT_BODY, 16, page->colours->dim), HG_ALIGN_CENTRE,
                (hg_vec2){rows.x + rows.width / 2, below + 26}, rows.width,
                ui_text(page, chosen_difficulty(options)->description));
    }
    hints_draw(page, "hints_ships");
}

static void release(screen *self)
{
    live_run_end(self->state);
}

const screen_kind ship_select_screen = {
    .state_size = sizeof(live_run), .update = update, .draw = draw, .release = release};

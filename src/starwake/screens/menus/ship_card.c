#include "ship_card.h"

/* It sways from side to side, firing. */
static player_input show_off(const run *game)
{
    const run_status *status = run_status_of(game);
    hg_vec2 target = status->options.mode->start;
    target.x += 36 * hg_heading((float)(status->ticks % 240) * 1.5F).x;
    return player_input_towards(run_status_of(game)->players, target, BUTTON_FIRE);
}

bool ship_preview_update(live_run *preview, const ui *page, const mode_row *mode,
                         const aircraft_row *ship)
{
    if (!preview->game || preview->desc.options.ship != ship ||
        run_status_of(preview->game)->stage.phase != PHASE_PLAYING) {
        live_run_end(preview);
        live_run_desc desc = {.library = page->media,
                              .options = {.mode = mode, .ship = ship, .empty_field = true},
                              .display = {.silent = true, .no_hud = true}};
        if (!live_run_begin(preview, &desc)) {
            return false;
        }
    }
    for (int due = hg_clock_advance(&preview->clock, page->seconds, 1);
         due > 0 && live_run_get_ready(preview, NULL); due--) {
        live_run_tick(preview, (player_input[]){show_off(preview->game)});
    }
    return true;
}

/* Lines that run past, as the deck would. */
static void draw_grid(const ui *page, hg_rect area)
{
    const float step = 46;
    hg_colour colour = hg_colour_fade(page->colours->accent, 0.09F);
    float offset = (float)fmod(page->seconds * 70, step);
    for (int i = 0; (float)i * step < area.height; i++) {
        hg_draw_rect(page->canvas,
                     (hg_rect){area.x, area.y + offset + (float)i * step, area.width, 1}, colour);
    }
    int half = (int)(area.width / 2 / step);
    for (int i = -half; i <= half; i++) {
        float x = area.x + area.width / 2 + (float)i * step;
        hg_draw_rect(page->canvas, (hg_rect){x, area.y, 1, area.height}, colour);
    }
}

void ship_preview_draw(live_run *preview, const ui *page, hg_rect area)
{
    ui_panel(page, area);
    hg_rect inside = rect_inset(area, 3);
    hg_canvas_set_clip(page->canvas, &inside);
    draw_grid(page, inside);

    float zoom = fminf(fminf(area.width, area.height) / 190, 1.6F);
    hg_vec2 anchor = {area.x + area.width / 2, area.y + area.height - 90 * zoom};
    hg_view close_up = {.scale = page->view.scale * zoom};
    close_up.offset =
        hg_vec2_subtract(hg_view_to_pixels(page->view, anchor),
                         hg_vec2_scale(preview->desc.options.mode->start, close_up.scale));
    hg_canvas_set_view(page->canvas, close_up);
    view_draw_entities(preview->display, preview->game, page->canvas,
                       hg_clock_fraction(&preview->clock));
    ui_reset(page);
}

const aircraft_row *ship_beside(const aircraft_row *ship, const ui *page, const mode_row *mode,
                                menu_event event)
{
    const aircraft_row *ships = hg_tables_rows(ui_tables(page), &aircraft_table);
    size_t count = hg_tables_count(ui_tables(page), &aircraft_table);
    const aircraft_row *next = ship;
    if (mode->fixed_ship) {
        return ship;
    }
    do {
        next = &ships[menu_step(next->entity.row.index, count, event)];
    } while (!next->selectable && next != mode->ship && next != ship);
    return next;
}

typedef enum figure {
    SPEED,
    HULL,
    DEFENSE,
    FIGURE_COUNT
} figure;

static float figure_of(const aircraft_row *ship, figure which)
{
    float figures[FIGURE_COUNT] = {[SPEED] = ship->thruster ? ship->thruster->speed : 0};
    for (size_t i = 0; i < ship->armors.count; i++) {
        figures[HULL] += (float)ship->armors.items[i]->max_hp;
        figures[DEFENSE] += (float)ship->armors.items[i]->defense;
    }
    return figures[which];
}

/* The bar compares it with the best of all the aircraft. */
static void draw_figure(const aircraft_row *ship, const ui *page, figure shown, hg_rect line)
{
    static const char *const names[] = {"ships_speed", "ships_hull", "ships_defense"};
    const hg_tables *tables = ui_tables(page);
    const aircraft_row *ships = hg_tables_rows(tables, &aircraft_table);
    float best = 1;
    for (size_t i = 0; i < hg_tables_count(tables, &aircraft_table); i++) {
        best = fmaxf(best, figure_of(&ships[i], shown));
    }
    ui_line(page, ui_style(page, FONT_BODY, 16, page->colours->dim), HG_ALIGN_LEFT,
            (hg_vec2){line.x, line.y}, 76, ui_text(page, names[shown]));
    ui_bar(page, (hg_rect){line.x + 84, line.y - 4, line.width - 144, 8},
           figure_of(ship, shown) / best, page->colours->accent);
    ui_line(page, ui_style(page, FONT_HEADING, 16, page->colours->text), HG_ALIGN_RIGHT,
            (hg_vec2){line.x + line.width, line.y}, 52,
            ui_number(page, llroundf(figure_of(ship, shown))).text);
}

static void draw_weapons(const aircraft_row *ship, const ui *page, hg_rect line)
{
    hg_buffer names = {0};
    for (size_t i = 0; i < ship->weapons.count; i++) {
        const weapon_row *weapon = ship->weapons.items[i];
        hg_buffer_add(&names, i > 0 ? ui_text(page, "list_separator") : "");
        hg_buffer_add(&names, media_name(page->media, &weapon->entity.row, weapon->name));
    }
    ui_line(page, ui_style(page, FONT_BODY, 16, page->colours->dim), HG_ALIGN_LEFT,
            (hg_vec2){line.x, line.y}, 76, ui_text(page, "ships_weapon"));
    ui_line(page, ui_style(page, FONT_HEADING, 17, page->colours->gold), HG_ALIGN_LEFT,
            (hg_vec2){line.x + 84, line.y}, line.width - 84,
            names.length ? names.bytes : ui_text(page, "ships_unarmed"));
    hg_buffer_free(&names);
}

static phrase place_among_ships(const aircraft_row *ship, const ui *page)
{
    const aircraft_row *ships = hg_tables_rows(ui_tables(page), &aircraft_table);
    int64_t place = 0;
    int64_t count = 0;
    for (size_t i = 0; i < hg_tables_count(ui_tables(page), &aircraft_table); i++) {
        count += ships[i].selectable || &ships[i] == ship;
        place = &ships[i] == ship ? count : place;
    }
    return ui_count(page, "count_of", place, count);
}

void ship_figures_draw(const aircraft_row *ship, bool is_one_of_many, const ui *page, hg_rect area)
{
    const float step = 32;
    hg_rect line = {area.x + 22, area.y + area.height - 30 - 3 * step, area.width - 44, step};
    ui_panel(page, area);
    ui_line(page, ui_style(page, FONT_HEADING, 32, page->colours->text), HG_ALIGN_LEFT,
            (hg_vec2){line.x, area.y + 38}, line.width - 60, ui_name(page, &ship->entity.row));
    phrase place = place_among_ships(ship, page);
    ui_line(page, ui_style(page, FONT_BODY, 16, page->colours->dim), HG_ALIGN_RIGHT,
            (hg_vec2){line.x + line.width, area.y + 38}, 54, is_one_of_many ? place.text : "");
    ui_paragraph(page, ui_style(page, FONT_BODY, 17, page->colours->text), HG_ALIGN_LEFT,
                 (hg_rect){line.x, area.y + 66, line.width, line.y - area.y - 84},
                 ui_text(page, ship->description));
    for (figure which = SPEED; which < FIGURE_COUNT; which++) {
        draw_figure(ship, page, which, line);
        line.y += step;
    }
    draw_weapons(ship, page, line);
}

/* The Lab's screen: its world, where its three parts go, and dragging on the field. */
#include "lab.h"

#include "starwake/rules/run/sandbox.h"
#include "starwake/view/inspection.h"

#include <hangar/tree.h>

static const float row_height = 38;
static const float menu_width = 400; /* in the menu's own units, as are the next two */
static const float menu_top = 64, menu_foot = 170;
static const float drop_reach = 90; /* from the ship, on the field */
static const float least_drag = 5;  /* pixels: less is a click */

/* ---- Where things go ---- */

typedef struct lab_layout {
    hg_rect menu, stage, inspector; /* in pixels */
    hg_rect about;                  /* in the menu's own units, as are the next two */
    hg_rect rows;
    float menu_height;
    hg_view menu_view, field_view;

} lab_layout;

/* On its side: three columns. Upright: the field beside the words about a row, over the menu, over
 * the inspector. */
static lab_layout lay_out_for_touch(const ui *page)
{
    hg_rect window = hg_canvas_bounds(page->canvas);
    lab_layout plan = {.menu = window, .inspector = window};
    float top = 76;
    if (page->is_wide) {
        plan.menu.width = floorf(window.width * 0.37F);
        plan.inspector.width = floorf(window.width * 0.39F);
        plan.inspector.x = window.width - plan.inspector.width;
        plan.stage =
            (hg_rect){plan.menu.width, 0, plan.inspector.x - plan.menu.width, window.height};
    } else {
        plan.menu.height = plan.inspector.y = floorf(window.height * 0.6F);
        plan.inspector.height -= plan.inspector.y;
        plan.stage.width = fminf(window.width / 2, window.height * 0.25F);
        plan.stage.height = plan.stage.width * FIELD_HEIGHT / FIELD_WIDTH;
        plan.stage.x = window.width - plan.stage.width;
    }
    float scale = page->is_wide ? plan.menu.width / menu_width : page->view.scale;
    float width = plan.menu.width / scale - 24;
    plan.menu_view = (hg_view){{plan.menu.width / 2, 0}, scale};
    plan.menu_height = plan.menu.height / scale;
    plan.field_view = hg_view_fit(FIELD_WIDTH, FIELD_HEIGHT, plan.stage);
    if (page->is_wide) {
        plan.about = (hg_rect){-width / 2, plan.menu_height - 84, width, 80};
        plan.rows = (hg_rect){-width / 2, top, width, plan.about.y - top - 18};
    } else {
        float foot = plan.stage.height / scale;
        plan.about = (hg_rect){-width / 2, top, width - plan.stage.width / scale, foot - top};
        plan.rows = (hg_rect){-width / 2, foot + 4, width, plan.menu_height - foot - 8};
    }
    return plan;
}

/* Three columns in a wide window. In a narrow one, the inspector goes below the other two. */
static lab_layout lay_out(const ui *page)
{
    if (page->is_touch) {
        return lay_out_for_touch(page);
    }
    hg_rect window = hg_canvas_bounds(page->canvas);
    lab_layout plan = {.menu = window, .inspector = window};
    if (window.width >= 1.25F * window.height) {
        plan.menu.width = floorf(fminf(window.width * 0.25F, window.height * 0.42F));
        plan.inspector.width = floorf(fminf(window.width * 0.36F, window.height * 0.6F));
        plan.inspector.x = window.width - plan.inspector.width;
        plan.stage =
            (hg_rect){plan.menu.width, 0, plan.inspector.x - plan.menu.width, window.height};
    } else {
        plan.menu.width = floorf(fminf(window.width / 2, window.height * 0.4F));
        plan.menu.height = plan.inspector.y = floorf(window.height * 0.54F);
        plan.inspector.height -= plan.inspector.y;
        plan.stage =
            (hg_rect){plan.menu.width, 0, window.width - plan.menu.width, plan.menu.height};
    }
    plan.menu_view = (hg_view){{plan.menu.width / 2, 0}, fmaxf(plan.menu.width, 1) / menu_width};
    plan.menu_height = plan.menu.height / plan.menu_view.scale;
    plan.rows = (hg_rect){16 - menu_width / 2, menu_top, menu_width - 36,
                          fmaxf(plan.menu_height - menu_top - menu_foot, row_height)};
    plan.about = (hg_rect){plan.rows.x, plan.rows.y + plan.rows.height + 18, plan.rows.width,
                           menu_foot - 66};
    plan.field_view = hg_view_fit(FIELD_WIDTH, FIELD_HEIGHT, plan.stage);
    return plan;
}

/* The menu's column, as a page of its own. */
static ui menu_page(const ui *page, const lab_layout *plan)
{
    ui column = *page;
    column.view = plan->menu_view;
    column.width = plan->menu.width / column.view.scale - 24;
    column.window = (hg_rect){-menu_width / 2, 0, menu_width, plan->menu_height};
    return column;
}

static hg_inspector_desc describe(const ui *page, const lab *state, const lab_layout *plan)
{
    hg_inspector_desc desc =
        inspection_describe(page->media, state->display, state->game, plan->field_view);
    desc.area = plan->inspector;
    return desc;
}

/* ---- The world ---- */

static void release(screen *self)
{
    lab *state = self->state;
    hg_inspector_destroy(state->inspector);
    run_destroy(state->game);
    view_destroy(state->display);
    lab_loader_free(&state->loader);
    state->inspector = NULL;
    state->game = NULL;
    state->display = NULL;
    state->dragged = NOBODY;
    state->shows = 0;
}

static bool open_world(const ui *page, lab *state, const lab_layout *plan)
{
    const hg_tables *tables = ui_tables(page);
    state->loader.real = hg_assets_loader(media_assets(page->media));
    state->loader.kind = LOADS_NORMAL; /* the mode itself must load */
    state->inspector = hg_inspector_create(NULL);
    state->display = view_create(page->media, &(view_desc){.no_hud = true});
    if (state->inspector && state->display) {
        state->game = run_create(&(run_desc){
            .tables = tables,
            .options = {.mode = hg_tables_rows(tables, &modes_table), .empty_field = true},
            .is_sandbox = true,
            .loader = lab_loader_interface(&state->loader),
            .observers = {view_observer(state->display)}});
    }
    if (!state->game) {
        return false;
    }
    hg_inspector_desc desc = describe(page, state, plan);
    hg_inspector_do(state->inspector, HG_INSPECTOR_OPEN_OR_CLOSE);
    hg_inspector_update(state->inspector, &desc, NULL);
    while (!state->has_opened && sandbox_table(state->table) != &weapons_table) {
        state->table++;
    }
    state->has_opened = true;
    if (sandbox_table(state->table) == &weapons_table) {
        lab_show(page, state); /* something to drag */
    }
    return true;
}

static void play_ticks(const ui *page, lab *state)
{
    int due = hg_inspector_advance(state->inspector, &state->clock, page->seconds, 1);
    for (; due > 0; due--) {
        state->loader.tick++;
        sandbox_tick(state->game, state->is_firing);
        view_tick(state->display, state->game);
    }
}

/* ---- Dragging ---- */

static hg_vec2 position_in(const lab *state, hg_entity entity)
{
    return hg_world_transform(run_world(state->game), entity).position;
}

static bool is_over_ship(const lab *state)
{
    hg_entity ship = sandbox_ship(state->game);
    hg_vec2 way = hg_vec2_subtract(position_in(state, ship), position_in(state, state->dragged));
    return state->has_moved && sandbox_is_fitting(state->game, state->dragged) &&
           !hg_entity_is_none(ship) && hg_vec2_length(way) <= drop_reach;
}

/* On the field a finger holds the mouse's button down, so that it can drag. */
static hg_input_frame as_mouse_on_field(const ui *page, hg_rect field)
{
    hg_input_frame frame = *page->frame;
    const hg_finger *finger = &frame.fingers[0];
    if ((finger->held || finger->released) && hg_rect_contains(field, finger->start)) {
        frame.left = (hg_button){finger->held, finger->pressed, finger->released};
    }
    return frame;
}

/* The inspector has already chosen whatever was under a press. */
static void drag(const hg_input_frame *frame, lab *state, const hg_inspector_desc *desc)
{
    hg_inspector_status status = hg_inspector_get_status(state->inspector);
    hg_vec2 pointer = hg_view_to_units(desc->view, frame->mouse);
    if (frame->left.pressed && hg_rect_contains(desc->field, frame->mouse) &&
        status.world == run_world(state->game)) {
        state->dragged = status.selected;
        state->grip = hg_vec2_subtract(position_in(state, state->dragged), pointer);
        state->press = frame->mouse;
        state->has_moved = false;
    }
    state->has_moved |= hg_vec2_length(hg_vec2_subtract(frame->mouse, state->press)) > least_drag;
    if (state->has_moved) {
        hg_vec2 place = hg_vec2_add(pointer, state->grip);
        sandbox_move(state->game, state->dragged,
                     (hg_vec2){clamp(place.x, 0, FIELD_WIDTH), clamp(place.y, 0, FIELD_HEIGHT)});
    }
    if (!frame->left.held) {
        if (is_over_ship(state)) {
            sandbox_attach(state->game, state->dragged);
        }
        state->dragged = NOBODY;
    }
}

/* ---- The screen ---- */

static void update(screen *self, const ui *page)
{
    lab *state = self->state;
    lab_layout plan = lay_out(page);
    if (hg_tables_count(ui_tables(page), &modes_table) == 0) {
        self->request = ASK_CLOSE; /* a world is some mode's */
        notice_show(page, ui_words(page, "lab_needs_mode"), 5);
        return;
    }
    if (!state->game && !open_world(page, state, &plan)) {
        notice_fail(page, "out of memory");
        return;
    }
    hg_inspector_desc desc = describe(page, state, &plan);
    hg_input_frame pointing = as_mouse_on_field(page, desc.field);
    hg_inspector_update(state->inspector, &desc, &pointing);
    drag(&pointing, state, &desc);
    play_ticks(page, state);

    self->list.layout = (menu_layout){plan.rows,
                                      LAB_ROWS,
                                      .row = lab_menu_row,
                                      .user = state,
                                      .ends_with_back = true,
                                      .row_height = row_height};
    ui column = menu_page(page, &plan);
    menu_event event = menu_update(&self->list, &column);
    lab_row row = (lab_row)self->list.selected;
    if (event == MENU_BACK) {
        self->request = ASK_CLOSE;
    } else if (event == MENU_ACCEPT && row == LAB_RESET) {
        release(self);
        self->request = ASK_UPDATE_AGAIN;
    } else if (event != MENU_NOTHING) {
        lab_menu_act(page, state, row, event);
    }
}

static void draw_field(const ui *page, const lab *state, const lab_layout *plan)
{
    const float step = 50;
    const hg_rect field = {0, 0, FIELD_WIDTH, FIELD_HEIGHT};
    hg_colour line = hg_colour_fade(page->colours->accent, 0.09F);
    hg_canvas_set_view(page->canvas, plan->field_view);
    hg_canvas_set_clip(page->canvas, &field);
    hg_draw_rect(page->canvas, field, page->colours->panel);
    for (int i = 0; (float)i * step < FIELD_HEIGHT; i++) {
        hg_draw_rect(page->canvas, (hg_rect){0, (float)i * step, FIELD_WIDTH, 1}, line);
        hg_draw_rect(page->canvas, (hg_rect){(float)i * step, 0, 1, FIELD_HEIGHT}, line);
    }
    hg_entity ship = sandbox_ship(state->game);
    if (sandbox_is_fitting(state->game, state->dragged) && !hg_entity_is_none(ship)) {
        hg_draw_circle(page->canvas, position_in(state, ship), drop_reach, 2,
                       hg_colour_fade(page->colours->gold, is_over_ship(state) ? 1 : 0.35F));
    }
    bool is_inspected = hg_inspector_get_status(state->inspector).is_open;
    view_draw_entities(state->display, state->game, page->canvas,
                       is_inspected ? 1 : hg_clock_fraction(&state->clock));
    hg_draw_rounded_outline(page->canvas, field, 0, 1, page->colours->line);
}

static void draw_menu(const screen *self, const ui *page, const lab_layout *plan)
{
    hg_rect rows = self->list.layout.area;
    float foot = rows.y + rows.height;
    ui_reset(page);
    if (page->is_touch) {
        hg_rect back = ui_back_area(page);
        ui_back_button(page);
        ui_line(page, ui_style(page, FONT_HEADING, 30, page->colours->text), HG_ALIGN_LEFT,
                (hg_vec2){back.x + back.width + 14, rect_middle(back).y},
                plan->about.width - back.width - 14, ui_text(page, "screen_lab"));
    } else {
        ui_title(page, 34, 4, page->colours->text, 32, page->width, ui_text(page, "screen_lab"));
    }
    menu_draw(&self->list, page);
    ui_glow(page, (hg_rect){rows.x, foot + 6, rows.width, 1}, page->colours->dim);
    ui_paragraph(page, ui_style(page, FONT_BODY, 20, page->colours->text),
                 page->is_touch ? HG_ALIGN_LEFT : HG_ALIGN_CENTRE, plan->about,
                 lab_menu_about(page, self->state, (lab_row)self->list.selected).text);
    ui_hints(page, plan->menu_height - 24, hints_words(page, "lab_hints").text);
}

static void draw(screen *self, const ui *page)
{
    const lab *state = self->state;
    lab_layout plan = lay_out(page);
    draw_field(page, state, &plan);
    hg_inspector_desc desc = describe(page, state, &plan);
    hg_inspector_draw(state->inspector, &desc, page->canvas);
    ui column = menu_page(page, &plan);
    draw_menu(self, &column, &plan);
}

const screen_kind lab_screen = {
    .state_size = sizeof(lab), .update = update, .draw = draw, .release = release};

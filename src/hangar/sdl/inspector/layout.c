/* Where the inspector's panels go, its toolbar, and the boxes that hold its panes. */
#include "pen.h"

#include <hangar/sdl/platform.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* In the inspector's units, which are pixels until the window is larger than 1280 by 720. */
static const float margin = 10, gap = 4, button_height = 20, graph_height = 96;
static const float touch_button_height = 42;
static const float usual_width = 370, least_width = 300, usual_height = 720, least_to_split = 520;

static const struct {
    const char *name;
    void (*draw)(hg_pen *pen);
} panes[HG_PANE_COUNT] = {[HG_PANE_POOLS] = {"Pools", hg_draw_pools},
                          [HG_PANE_TREE] = {"Tree", hg_draw_tree},
                          [HG_PANE_SYSTEMS] = {"Systems", hg_draw_systems},
                          [HG_PANE_ENTITY] = {"Entity", hg_draw_entity},
                          [HG_PANE_ROW] = {"Row", hg_draw_row},
                          [HG_PANE_QUEUES] = {"Queues", hg_draw_queues},
                          [HG_PANE_LOG] = {"Log", hg_draw_log}};

/* A set of panes, which share a box and take turns in it. */
#define PANE(name) (1U << HG_PANE_##name)

/* Cuts a strip off the top of `rest`. */
static hg_rect take_top(hg_rect *rest, float height)
{
    hg_rect top = {rest->x, rest->y, rest->width, height};
    rest->y += height + gap;
    rest->height = fmaxf(rest->height - height - gap, 0);
    return top;
}

/* Cuts a button for that many letters off the left of `rest`. */
static hg_rect take_left(const hg_pen *pen, hg_rect *rest, size_t letters)
{
    hg_rect left = {rest->x, rest->y, (float)letters * pen->column_width + 10, rest->height};
    rest->x += left.width + gap;
    rest->width -= left.width + gap;
    return left;
}

static hg_rect take_buttons(const hg_pen *pen, hg_rect *rest)
{
    return take_top(rest, pen->inspector->is_touch ? touch_button_height : button_height);
}

/* ---- The toolbar ---- */

/* A label starts with its key, which is no use to a finger. */
static const char *for_device(const hg_pen *pen, const char *label)
{
    return pen->inspector->is_touch && label[0] == 'F' ? strchr(label, ' ') + 1 : label;
}

static bool button(const hg_pen *pen, hg_rect *rest, const char *label, hg_pen_ink ink, bool is_on)
{
    label = for_device(pen, label);
    return hg_pen_button(pen, take_left(pen, rest, strlen(label)), label, ink, is_on);
}

static void draw_title(hg_pen *pen, hg_rect strip, bool can_flip)
{
    hg_inspector *inspector = pen->inspector;
    const char *name = hg_world_name(pen->world);
    char label[32];
    snprintf(label, sizeof label, "F3 %.12s", *name ? name : "world");
    pen->area = strip;
    if (button(pen, &strip, "F1 close", HG_INK_IDLE, false)) {
        hg_inspector_do(inspector, HG_INSPECTOR_OPEN_OR_CLOSE);
    }
    if (pen->desc->worlds[1] && button(pen, &strip, label, HG_INK_IDLE, false)) {
        hg_inspector_do(inspector, HG_INSPECTOR_NEXT_WORLD);
    }
    if (can_flip && button(pen, &strip, "move", HG_INK_IDLE, false)) {
        inspector->is_flipped = !inspector->is_flipped;
    }
    if (inspector->can_step_back && button(pen, &strip, "F10 back", HG_INK_LOADING, false)) {
        hg_inspector_do(inspector, HG_INSPECTOR_STEP_BACK);
    }
    pen->area = strip;
    pen->y = strip.y + (strip.height - HG_LINE) / 2;
    hg_pen_right(pen, hg_pen_columns(pen), HG_INK_TEXT, "tick %" PRIu64, hg_world_tick(pen->world));
}

static void draw_time_buttons(hg_pen *pen, hg_rect strip)
{
    hg_inspector *inspector = pen->inspector;
    char speed[16];
    snprintf(speed, sizeof speed, inspector->slowness ? "1/%d" : "x%d", 1 << inspector->slowness);
    const char *pause = hg_platform_passes_key(SDL_SCANCODE_F5) ? "F5 pause" : "pause";
    const struct {
        const char *label;
        float share;
        hg_inspector_command command;
        bool is_on;
    } buttons[] = {{pause, 0.21F, HG_INSPECTOR_PAUSE_OR_RESUME, inspector->is_paused},
                   {"F6 step", 0.19F, HG_INSPECTOR_STEP, false},
                   {"F7 -", 0.12F, HG_INSPECTOR_SLOWER, false},
                   {speed, 0.12F, HG_INSPECTOR_FASTER, inspector->slowness > 0},
                   {"F8 +", 0.12F, HG_INSPECTOR_FASTER, false},
                   {"F9 follow", 0.24F, HG_INSPECTOR_RUN_TO_CHANGE, inspector->runs_to_change}};
    pen->area = strip;
    for (size_t i = 0; i < sizeof buttons / sizeof *buttons; i++) {
        strip.width = buttons[i].share * (pen->area.width + gap) - gap;
        if (hg_pen_button(pen, strip, for_device(pen, buttons[i].label), HG_INK_LOADING,
                          buttons[i].is_on)) {
            hg_inspector_do(inspector, buttons[i].command);
        }
        strip.x += strip.width + gap;
    }
}

static void draw_overlay_buttons(hg_pen *pen, hg_rect strip)
{
    static const char *const labels[] = {"hit shapes", "points", "links"};
    static const hg_pen_ink inks[] = {HG_INK_SHOWN, HG_INK_IDLE, HG_INK_LINK};
    pen->area = strip;
    if (button(pen, &strip, "F4 overlays", HG_INK_IDLE, false)) {
        hg_inspector_do(pen->inspector, HG_INSPECTOR_OVERLAYS);
    }
    for (size_t i = 0; i < HG_OVERLAY_COUNT; i++) {
        bool is_shown = !(pen->inspector->hidden_overlays >> i & 1);
        pen->inspector->hidden_overlays ^=
            button(pen, &strip, labels[i], inks[i], is_shown) ? 1U << i : 0;
    }
}

static void draw_toolbar(hg_pen *pen, hg_rect *rest, bool can_flip)
{
    draw_title(pen, take_buttons(pen, rest), can_flip);
    draw_time_buttons(pen, take_buttons(pen, rest));
    draw_overlay_buttons(pen, take_buttons(pen, rest));
    take_top(rest, 0);
}

/* ---- Boxes ---- */

void hg_pane_raise(hg_inspector *inspector, hg_pane pane)
{
    inspector->page = pane;
    inspector->panes[pane].raised_at = ++inspector->raises;
}

static hg_pane top_pane(const hg_inspector *inspector, unsigned set)
{
    hg_pane top = HG_PANE_COUNT;
    for (hg_pane pane = 0; pane < HG_PANE_COUNT; pane++) {
        if ((set >> pane & 1) && (top == HG_PANE_COUNT || inspector->panes[pane].raised_at >
                                                              inspector->panes[top].raised_at)) {
            top = pane;
        }
    }
    return top;
}

static void draw_tabs(hg_pen *pen, hg_rect strip, unsigned set)
{
    hg_pane top = top_pane(pen->inspector, set);
    pen->area = strip;
    hg_draw_rect(pen->canvas, (hg_rect){strip.x, strip.y + strip.height - 1, strip.width, 1},
                 hg_rgb(HG_INK_RULE));
    for (hg_pane pane = 0; pane < HG_PANE_COUNT; pane++) {
        if (!(set >> pane & 1)) {
            continue;
        }
        hg_rect tab = take_left(pen, &strip, strlen(panes[pane].name));
        bool is_under = hg_rect_contains(tab, pen->pointer);
        hg_text_style style = hg_pen_style(pen, pane == top || is_under ? HG_INK_TEXT : HG_INK_DIM);
        hg_draw_text(pen->canvas, &style, (hg_vec2){tab.x + 5, tab.y + tab.height / 2 - 1},
                     panes[pane].name);
        if (pane == top) {
            hg_draw_rect(pen->canvas, (hg_rect){tab.x, tab.y + tab.height - 2, tab.width, 2},
                         hg_rgb(HG_INK_IDLE));
        }
        if (is_under && pen->inspector->is_clicked) {
            hg_pane_raise(pen->inspector, pane);
        }
    }
}

static void draw_scrolling(hg_pen *pen, hg_rect area, hg_pane pane)
{
    hg_pane_state *state = &pen->inspector->panes[pane];
    if (hg_rect_contains(area, pen->pointer)) {
        state->scroll -= pen->inspector->wheel * 3 * HG_LINE;
        state->scroll -= roundf(pen->inspector->dragged / hg_canvas_view(pen->canvas).scale);
    }
    state->scroll = floorf(fmaxf(fminf(state->scroll, state->overflow), 0));
    float top = area.y - state->scroll;
    pen->area = area;
    pen->y = top;
    hg_canvas_set_clip(pen->canvas, &(hg_rect){area.x - 4, area.y, area.width + 8, area.height});
    panes[pane].draw(pen);
    hg_canvas_set_clip(pen->canvas, NULL);

    float length = pen->y - top;
    state->height = area.height;
    state->overflow = floorf(fmaxf(length - area.height, 0));
    if (state->overflow > 0) {
        float thumb = fmaxf(area.height * area.height / length, 12);
        float y = area.y + (area.height - thumb) * fminf(state->scroll / state->overflow, 1);
        hg_draw_rect(pen->canvas, (hg_rect){area.x + area.width + 5, y, 2, thumb},
                     hg_rgb(HG_INK_FAINT));
    }
}

static void draw_box(hg_pen *pen, hg_rect box, unsigned set)
{
    draw_tabs(pen, take_buttons(pen, &box), set);
    hg_pane pane = top_pane(pen->inspector, set);
    if (pane == HG_PANE_POOLS && box.height > graph_height + 4 * HG_LINE) {
        hg_rect list = take_top(&box, box.height - graph_height - gap);
        pen->area = box;
        pen->y = box.y;
        hg_draw_pool_graph(pen);
        box = list;
    }
    draw_scrolling(pen, box, pane);
}

/* Two boxes, one above the other, or one for both sets if there is no room. */
static void draw_boxes(hg_pen *pen, hg_rect rest, float upper_share, unsigned upper, unsigned lower)
{
    if (rest.height < least_to_split) {
        draw_box(pen, rest, upper | lower);
        return;
    }
    draw_box(pen, take_top(&rest, floorf(rest.height * upper_share)), upper);
    take_top(&rest, 0);
    draw_box(pen, rest, lower);
}

/* ---- Panels ---- */

typedef struct layout {
    hg_rect panels[2]; /* in pixels; the second may be empty */
    float scale;
    bool covers_field;
} layout;

/* One panel, at a side of a wide window or over half of a tall one. */
static layout lay_out_sheet(const hg_inspector *inspector, hg_rect field, hg_rect window,
                            float scale)
{
    hg_rect sheet = window;
    bool covers_field = field.width <= 0;
    if (window.width > window.height) {
        sheet.width = fminf(usual_width * scale, window.width);
        covers_field |= field.x + field.width > window.width - sheet.width;
        sheet.x = covers_field && inspector->is_flipped ? 0 : window.width - sheet.width;
    } else {
        sheet.height = floorf(window.height / 2);
        covers_field |= field.y < sheet.height;
        sheet.y = covers_field && inspector->is_flipped ? window.height - sheet.height : 0;
    }
    return (layout){{sheet}, scale, covers_field};
}

/* A phone's pixels are small, so there a panel is as large as the window allows. */
static layout lay_out_for_touch(const hg_inspector *inspector, const hg_inspector_desc *desc,
                                hg_rect window)
{
    float scale = fminf(fminf(window.width, window.height) / usual_width,
                        fmaxf(window.width, window.height) / usual_height);
    if (desc->area.width > 0) {
        return (layout){{desc->area}, fminf(scale, desc->area.width / usual_width), false};
    }
    return lay_out_sheet(inspector, desc->field, window, scale);
}

/* For a panel that many pixels wide. */
static float scale_for(hg_rect window, float width)
{
    return fmaxf(fminf(window.height / usual_height, width / usual_width), 1);
}

static layout lay_out(const hg_inspector *inspector, const hg_inspector_desc *desc, hg_rect window)
{
    if (inspector->is_touch) {
        return lay_out_for_touch(inspector, desc, window);
    }
    if (desc->area.width > 0) {
        return (layout){{desc->area}, scale_for(window, desc->area.width), false};
    }
    float right = desc->field.x + desc->field.width;
    float side = floorf(fminf(desc->field.x, window.width - right));
    if (side < least_width) {
        return lay_out_sheet(inspector, desc->field, window, scale_for(window, window.width / 2));
    }
    float scale = scale_for(window, side);
    side = floorf(fminf(side, 1.3F * usual_width * scale));
    return (layout){{{ceilf(desc->field.x) - side, 0, side, window.height},
                     {floorf(right), 0, side, window.height}},
                    scale,
                    false};
}

/* Returns the room inside it, in units. */
static hg_rect draw_panel(const hg_pen *pen, const layout *plan, size_t which)
{
    hg_rect pixels = plan->panels[which];
    float scale = plan->scale;
    hg_rect area = {pixels.x / scale, pixels.y / scale, pixels.width / scale,
                    pixels.height / scale};
    hg_draw_rect(pen->canvas, area, hg_ink_faded(HG_INK_PANEL, plan->covers_field ? 0.92F : 1));
    hg_draw_rounded_outline(pen->canvas, area, 0, 1, hg_rgb(HG_INK_RULE));
    return (hg_rect){area.x + margin, area.y + margin, fmaxf(area.width - 2 * margin, 1),
                     fmaxf(area.height - 2 * margin, 1)};
}

static void draw_panels(hg_pen *pen, const layout *plan)
{
    hg_rect first = draw_panel(pen, plan, 0);
    draw_toolbar(pen, &first, plan->covers_field);
    if (!pen->inspector->is_open) {
        return; /* by its button, just now */
    }
    if (plan->panels[1].width > 0) {
        draw_boxes(pen, first, 0.55F, PANE(POOLS), PANE(LOG) | PANE(QUEUES));
        draw_boxes(pen, draw_panel(pen, plan, 1), 0.4F, PANE(TREE) | PANE(SYSTEMS),
                   PANE(ENTITY) | PANE(ROW));
    } else {
        draw_boxes(pen, first, 0.55F, PANE(POOLS) | PANE(TREE) | PANE(SYSTEMS),
                   PANE(ENTITY) | PANE(ROW) | PANE(QUEUES) | PANE(LOG));
    }
}

void hg_inspector_draw(hg_inspector *inspector, const hg_inspector_desc *desc, hg_canvas *canvas)
{
    if (!inspector->record.world) {
        return;
    }
    hg_view before = hg_canvas_view(canvas);
    layout plan = lay_out(inspector, desc, hg_canvas_bounds(canvas));
    memcpy(inspector->panels, plan.panels, sizeof plan.panels);
    hg_pen pen = {.inspector = inspector,
                  .desc = desc,
                  .world = inspector->record.world,
                  .canvas = canvas,
                  .pointer = hg_vec2_scale(inspector->pointer, 1 / plan.scale)};

    hg_canvas_set_view(canvas, (hg_view){.scale = 1});
    hg_canvas_set_clip(canvas, desc->field.width > 0 ? &desc->field : NULL);
    hg_canvas_set_view(canvas, (hg_view){.scale = plan.scale});
    hg_text_style style = hg_pen_style(&pen, HG_INK_TEXT);
    pen.column_width = fmaxf(hg_text_measure(canvas, &style, "0000000000").x / 10, 1);
    hg_draw_overlay(&pen);
    hg_canvas_set_clip(canvas, NULL);
    draw_panels(&pen, &plan);

    inspector->is_clicked = false;
    inspector->wheel = inspector->dragged = 0;
    hg_canvas_set_view(canvas, before);
}

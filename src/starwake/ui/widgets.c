#include "widgets.h"

#include <hangar/hash.h>
#include <hangar/sdl/platform.h>

#include <string.h>

static const float text_size = 15, least_text_size = 12, least_drag = 3;

/* A whole click or drag may fall within one slow frame. Its press is then seen where it was made,
 * and its end in the next frame. */
static void follow_mouse(widgets *gui, hg_vec2 mouse)
{
    const hg_input_frame *frame = gui->page->frame;
    if (frame->left.pressed) {
        gui->pressed_at = hg_view_to_units(gui->view, frame->left_pressed_at);
    }
    gui->has_press = frame->left.pressed || gui->owes_press;
    gui->held = gui->has_press ? 0 : gui->held;
    gui->owes_press = gui->is_newly_held = gui->saw_typing = false;
    gui->pointer = gui->has_press                ? gui->pressed_at
                   : gui->held && !gui->was_down ? gui->last_mouse
                                                 : mouse;
    gui->last_mouse = mouse;
    gui->was_down = frame->left.held;
}

void widgets_begin(widgets *gui, const ui *page, hg_view placing, bool is_drawing)
{
    gui->page = page;
    gui->view = placing;
    gui->window = rect_of_canvas(page->canvas, placing);
    gui->pointer = hg_view_to_units(placing, page->frame->mouse);
    gui->is_drawing = is_drawing;
    gui->is_covered = gui->has_press = gui->must_enter = false;
    gui->key = is_drawing ? 0 : page->frame->key;
    if (is_drawing) {
        hg_canvas_set_view(page->canvas, placing);
    } else {
        follow_mouse(gui, gui->pointer);
    }
    widgets_clip(gui, NULL);
}

void widgets_end(widgets *gui)
{
    if (gui->is_drawing) {
        ui_reset(gui->page);
        return;
    }
    gui->held = gui->was_down || gui->is_newly_held ? gui->held : 0;
    gui->typing = gui->saw_typing ? gui->typing : 0;
    if (gui->is_input_on != (gui->typing != 0)) {
        gui->is_input_on = gui->typing != 0;
        hg_input_set_typing(gui->page->input, gui->is_input_on);
    }
}

void widgets_clip(widgets *gui, const hg_rect *area)
{
    gui->clip = area ? *area : gui->window;
    if (gui->is_drawing) {
        hg_canvas_set_clip(gui->page->canvas, area);
    }
}

/* ---- Input ---- */

bool widget_is_pointed_at(const widgets *gui, hg_rect area)
{
    return !gui->is_covered && hg_rect_contains(area, gui->pointer) &&
           hg_rect_contains(gui->clip, gui->pointer);
}

bool widget_pressed(widgets *gui, hg_rect area)
{
    if (!gui->has_press || !widget_is_pointed_at(gui, area)) {
        return false;
    }
    /* It first ends the typing, and comes again in the next frame. */
    gui->owes_press = gui->typing != 0;
    gui->has_press = false;
    return !gui->typing;
}

float widget_wheel(const widgets *gui, hg_rect area)
{
    return !gui->is_drawing && widget_is_pointed_at(gui, area) ? gui->page->frame->wheel : 0;
}

bool widget_key(widgets *gui, int key, bool with_control)
{
    bool has_control = (gui->page->frame->key_modifiers & (KMOD_CTRL | KMOD_GUI)) != 0;
    if (with_control) {
        hg_platform_claim_shortcut((char)key);
    }
    if (gui->is_covered || gui->typing || gui->held || gui->key != key ||
        has_control != with_control) {
        return false;
    }
    gui->key = 0;
    return true;
}

static uint64_t id_of(const widgets *gui, const char *name)
{
    return hg_hash_text(HG_HASH_START + gui->scope, name);
}

drag_event widget_drag(widgets *gui, const char *name, hg_rect area, hg_vec2 *value, float scale)
{
    if (widget_pressed(gui, area)) {
        gui->held = id_of(gui, name);
        gui->held_to = gui->pointer;
        gui->is_newly_held = true;
        gui->held_value = *value;
        gui->has_moved = false;
        return DRAG_BEGAN;
    }
    if (gui->is_drawing || gui->is_covered || !gui->held || gui->held != id_of(gui, name)) {
        return DRAG_NOTHING;
    }
    hg_vec2 travel = hg_vec2_subtract(gui->pointer, gui->pressed_at);
    gui->has_moved |= hg_vec2_length(travel) >= least_drag;
    if (gui->has_moved && (gui->pointer.x != gui->held_to.x || gui->pointer.y != gui->held_to.y)) {
        gui->held_to = gui->pointer;
        *value = hg_vec2_add(gui->held_value, hg_vec2_scale(travel, scale));
        return DRAG_MOVED;
    }
    return gui->was_down || gui->has_moved ? DRAG_NOTHING : DRAG_CLICKED;
}

/* ---- Drawing ---- */

static bool shows(const widgets *gui, hg_rect area)
{
    return gui->is_drawing && area.y < gui->clip.y + gui->clip.height &&
           area.y + area.height > gui->clip.y;
}

void widget_fill(const widgets *gui, hg_rect area, hg_colour colour)
{
    if (shows(gui, area)) {
        hg_draw_rect(gui->page->canvas, area, colour);
    }
}

static size_t step_back(const char *text, size_t at)
{
    while (at > 0 && (text[--at] & 0xc0) == 0x80) {
    }
    return at;
}

void widget_label(const widgets *gui, hg_rect area, hg_align align, hg_colour colour,
                  const char *text)
{
    if (!shows(gui, area) || !text[0]) {
        return;
    }
    hg_text_style style = ui_style(gui->page, FONT_BODY, text_size, colour);
    style.align = align;
    style.anchor = HG_ANCHOR_MIDDLE;
    float room = fmaxf(area.width - 12, 8);
    phrase line = ui_phrase(text);
    line.text[strcspn(line.text, "\n")] = '\0';
    float width = hg_text_measure(gui->page->canvas, &style, line.text).x;
    if (width > room) {
        style.size = fmaxf(floorf(text_size * room / width), least_text_size);
        width *= style.size / text_size;
    }
    if (width > room) {
        size_t kept = step_back(line.text, (size_t)((float)strlen(line.text) * room / width));
        kept = step_back(line.text, kept);
        SDL_strlcpy(line.text + kept, "…", sizeof line.text - kept);
    }
    float x = area.x + (align == HG_ALIGN_LEFT    ? 6
                        : align == HG_ALIGN_RIGHT ? area.width - 6
                                                  : area.width / 2);
    hg_draw_text(gui->page->canvas, &style, (hg_vec2){x, area.y + area.height / 2}, line.text);
}

void widget_paragraph(const widgets *gui, hg_rect area, hg_colour colour, const char *text)
{
    if (shows(gui, area)) {
        ui_paragraph(gui->page, ui_style(gui->page, FONT_BODY, text_size, colour), HG_ALIGN_LEFT,
                     rect_inset(area, 6), text);
    }
}

bool widget_button(widgets *gui, hg_rect area, const char *text, button_look look)
{
    const palette *colours = gui->page->colours;
    bool is_hot = look != LOOK_OFF && widget_is_pointed_at(gui, area);
    float light = look == LOOK_LIT ? 0.45f : is_hot ? 0.3f : look == LOOK_OFF ? 0.05f : 0.14f;
    if (shows(gui, area)) {
        hg_draw_rounded_rect(gui->page->canvas, rect_inset(area, 2), 4,
                             hg_colour_fade(colours->accent, light));
    }
    widget_label(gui, area, HG_ALIGN_CENTRE,
                 look == LOOK_OFF ? hg_colour_fade(colours->dim, 0.6f) : colours->text, text);
    return look != LOOK_OFF && widget_pressed(gui, area);
}

bool widget_row(widgets *gui, hg_rect area, bool is_chosen)
{
    if (is_chosen || widget_is_pointed_at(gui, area)) {
        widget_fill(gui, area, hg_colour_fade(gui->page->colours->accent, is_chosen ? 0.3f : 0.1f));
    }
    return widget_pressed(gui, area);
}

hg_rect widget_scroll(widgets *gui, hg_rect area, float height, float *scroll)
{
    widgets_clip(gui, &area);
    *scroll -= widget_wheel(gui, area) * 3 * WIDGET_HEIGHT;
    hg_rect track = height > area.height ? cut_right(&area, 10) : (hg_rect){0};
    hg_vec2 grip = {0, *scroll};
    char name[32];
    snprintf(name, sizeof name, "%p", (void *)scroll);
    if (widget_drag(gui, name, track, &grip, height / area.height) == DRAG_MOVED) {
        *scroll = grip.y;
    }
    *scroll = fmaxf(fminf(*scroll, height - area.height), 0);
    if (height > area.height) {
        widget_fill(gui,
                    (hg_rect){track.x + 3, area.y + *scroll * area.height / height, 5,
                              fmaxf(area.height * area.height / height, 8)},
                    gui->page->colours->dim);
    }
    return (hg_rect){area.x, area.y - *scroll, area.width, height};
}

/* ---- Text ---- */

bool widget_start_typing(widgets *gui, const char *name, const char *text)
{
    if (SDL_strlcpy(gui->typed, text, sizeof gui->typed) >= sizeof gui->typed) {
        return false;
    }
    gui->typing = id_of(gui, name);
    gui->caret = strlen(text);
    gui->is_all_chosen = gui->saw_typing = true;
    return true;
}

bool widget_is_typing(const widgets *gui, const char *name)
{
    return gui->typing && gui->typing == id_of(gui, name);
}

static void type_byte(widgets *gui, char byte)
{
    if (gui->is_all_chosen) {
        gui->typed[0] = '\0';
        gui->caret = 0;
        gui->is_all_chosen = false;
    }
    char *at = gui->typed + gui->caret;
    if (byte == HG_TYPED_BACKSPACE) {
        gui->caret = step_back(gui->typed, gui->caret);
        memmove(gui->typed + gui->caret, at, strlen(at) + 1);
    } else if (strlen(gui->typed) + 1 < sizeof gui->typed) {
        memmove(at + 1, at, strlen(at) + 1);
        *at = byte;
        gui->caret++;
    }
}

static void step_on(widgets *gui)
{
    while (gui->typed[gui->caret] && (gui->typed[++gui->caret] & 0xc0) == 0x80) {
    }
}

static void move_caret(widgets *gui)
{
    if (gui->key == SDLK_LEFT || gui->key == SDLK_HOME) {
        gui->caret = gui->key == SDLK_HOME ? 0 : step_back(gui->typed, gui->caret);
    } else if (gui->key == SDLK_RIGHT) {
        step_on(gui);
    } else if (gui->key == SDLK_END) {
        gui->caret = strlen(gui->typed);
    } else {
        return;
    }
    gui->is_all_chosen = false;
}

static bool take_typing(widgets *gui, hg_rect area)
{
    const hg_input_frame *frame = gui->page->frame;
    const char *next = frame->typed;
    for (; *next && *next != HG_TYPED_ENTER && *next != HG_TYPED_ESCAPE; next++) {
        type_byte(gui, *next);
    }
    if (gui->must_enter) {
        gui->typing = 0;
        return *next != HG_TYPED_ESCAPE;
    }
    move_caret(gui);
    if (gui->key == SDLK_DELETE && (gui->is_all_chosen || gui->typed[gui->caret])) {
        step_on(gui);
        type_byte(gui, HG_TYPED_BACKSPACE);
    }
    hg_input_place_typing(gui->page->input,
                          hg_view_to_pixels(gui->view, (hg_vec2){area.x, area.y + area.height}));
    bool is_inside = hg_rect_contains(area, gui->pointer);
    bool is_left = frame->left.pressed && !is_inside;
    gui->is_all_chosen &= !frame->left.pressed || !is_inside;
    gui->has_press &= !is_inside;
    gui->owes_press &= !is_inside;
    gui->key = 0;
    gui->saw_typing = !*next && !is_left;
    return *next == HG_TYPED_ENTER || (is_left && !*next);
}

static void draw_typing(widgets *gui, hg_rect area)
{
    const ui *page = gui->page;
    hg_text_style style = ui_style(page, FONT_BODY, text_size, page->colours->text);
    style.anchor = HG_ANCHOR_MIDDLE;
    char kept = gui->typed[gui->caret];
    gui->typed[gui->caret] = '\0';
    float before = hg_text_measure(page->canvas, &style, gui->typed).x;
    gui->typed[gui->caret] = kept;
    hg_vec2 at = {area.x + fminf(6, area.width - 8 - before), area.y + area.height / 2};
    hg_draw_rounded_outline(page->canvas, rect_inset(area, 1), 3, 1, page->colours->accent);
    hg_canvas_set_clip(page->canvas, &area);
    if (gui->is_all_chosen) {
        widget_fill(gui, (hg_rect){at.x, at.y - 9, before, 18},
                    hg_colour_fade(page->colours->accent, 0.4f));
    }
    hg_draw_text(page->canvas, &style, at, gui->typed);
    hg_draw_text(page->canvas, &style, (hg_vec2){at.x + before, at.y}, page->frame->composing);
    widget_fill(gui, (hg_rect){at.x + before, at.y - 9, 1, 18}, page->colours->text);
    hg_canvas_set_clip(page->canvas, &gui->clip);
}

bool widget_text(widgets *gui, const char *name, hg_rect area, const char *text, hg_colour colour)
{
    float light = widget_is_pointed_at(gui, area) ? 0.16f : 0.07f;
    widget_fill(gui, rect_inset(area, 2), hg_colour_fade(gui->page->colours->text, light));
    if (!widget_is_typing(gui, name)) {
        widget_label(gui, area, HG_ALIGN_LEFT, colour, text);
    } else if (gui->is_drawing) {
        draw_typing(gui, area);
    } else if (!gui->is_covered && gui->is_input_on) {
        return take_typing(gui, area);
    }
    return false;
}

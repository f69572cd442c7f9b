#include "menu.h"

#include "bindings.h"

static const float inset = 18, arrow_width = 26, figure_width = 62;
static const float friction = 4;      /* a flung list loses all but 1/e of its speed in 1/4 s */
static const float least_fling = 150; /* units a second: a touch only stops a list that is faster */

float menu_row_height(const ui *page)
{
    return page->is_touch ? TOUCH_ROW_HEIGHT : MENU_ROW_HEIGHT;
}

static float row_height(const menu *list)
{
    if (list->is_touch) {
        return TOUCH_ROW_HEIGHT;
    }
    return list->layout.row_height > 0 ? list->layout.row_height : MENU_ROW_HEIGHT;
}

static bool is_back_row(const menu *list, size_t index)
{
    return list->layout.ends_with_back && index == list->layout.count - 1;
}

static menu_row row_at(const menu *list, const ui *page, size_t index)
{
    const menu_layout *layout = &list->layout;
    if (is_back_row(list, index)) {
        return menu_button(page, "menu_back");
    }
    return layout->buttons ? menu_button(page, layout->buttons[index])
                           : layout->row(layout->user, page, index);
}

/* Of all the rows that a finger has. */
static float touch_height(const menu *list)
{
    return (float)(list->layout.count - list->layout.ends_with_back) * TOUCH_ROW_HEIGHT;
}

static float scrolled(const menu *list)
{
    return (float)list->first_shown * row_height(list) + list->overhang;
}

hg_rect menu_list_area(const ui *page, hg_rect usual, size_t count, float room_below)
{
    if (!page->is_touch) {
        return usual;
    }
    hg_rect body = touch_body(page);
    float width = fminf(body.width, 640) - 24;
    return (hg_rect){-width / 2, body.y + 12, width,
                     fminf((float)(count - 1) * TOUCH_ROW_HEIGHT, body.height - 12 - room_below)};
}

static size_t rows_shown(const menu *list)
{
    size_t room = (size_t)(list->layout.area.height / row_height(list));
    return list->layout.count < room ? list->layout.count : room;
}

hg_rect menu_row_area(const menu *list, size_t index)
{
    float y = list->layout.area.y + (float)index * row_height(list) - scrolled(list);
    return (hg_rect){list->layout.area.x, y, list->layout.area.width, row_height(list)};
}

/* Where a choice's value sits, with an arrow at each end. */
static hg_rect value_area(hg_rect row)
{
    return (hg_rect){row.x + row.width * 0.42F, row.y, row.width * 0.58F - inset, row.height};
}

static size_t clamp(size_t value, size_t low, size_t high)
{
    return value < low ? low : value > high ? high : value;
}

size_t menu_step(size_t index, size_t count, menu_event event)
{
    return (index + (event == MENU_PREVIOUS ? count - 1 : 1)) % count;
}

void menu_keep_in_sight(menu *list, const ui *page)
{
    list->is_touch = page->is_touch;
    list->overhang = 0;
    size_t shown = rows_shown(list);
    if (list->selected < list->layout.count) {
        size_t lowest = list->selected < shown ? 0 : list->selected + 1 - shown;
        list->first_shown = clamp(list->first_shown, lowest, list->selected);
    }
    list->first_shown = clamp(list->first_shown, 0, list->layout.count - shown);
}

static void follow_keys(menu *list, const ui *page)
{
    list->selected = clamp(list->selected, 0, list->layout.count - 1);
    if (hg_input_repeated(page->input, ACTION_UP)) {
        list->selected = menu_step(list->selected, list->layout.count, MENU_PREVIOUS);
    }
    if (hg_input_repeated(page->input, ACTION_DOWN)) {
        list->selected = menu_step(list->selected, list->layout.count, MENU_NEXT);
    }
    menu_keep_in_sight(list, page);
}

bool menu_follows_pointer(const ui *page)
{
    const hg_input_frame *frame = page->frame;
    bool has_moved = frame->mouse_moved && frame->device == HG_DEVICE_MOUSE;
    return has_moved || frame->wheel != 0 || frame->left.pressed;
}

/* Returns whether the pointer is on a row. */
static bool follow_mouse(menu *list, const ui *page)
{
    const hg_input_frame *frame = page->frame;
    hg_vec2 pointer = ui_pointer(page);
    size_t shown = rows_shown(list);
    hg_rect rows = list->layout.area;
    rows.height = (float)shown * row_height(list);
    if (!hg_rect_contains(rows, pointer)) {
        return false;
    }
    list->wheel += frame->wheel;
    float first = fmaxf((float)list->first_shown - truncf(list->wheel), 0);
    list->wheel -= truncf(list->wheel);
    list->first_shown = clamp((size_t)first, 0, list->layout.count - shown);
    if (menu_follows_pointer(page) && !list->is_dragging) {
        size_t place = (size_t)((pointer.y - rows.y) / row_height(list));
        list->selected = list->first_shown + clamp(place, 0, shown - 1);
    }
    return true;
}

static void scroll_by_finger(menu *list, const ui *page, hg_finger finger)
{
    float seconds = fminf((float)(page->seconds - list->updated), 0.1F);
    float by = finger.held ? 0 : list->speed * seconds;
    list->updated = page->seconds;
    list->speed *= expf(-friction * seconds);
    if (list->grip == GRIP_SCROLLING) {
        by = -finger.movement.y;
        list->speed = seconds > 0 ? (list->speed + by / seconds) / 2 : list->speed;
    }
    float to = fmaxf(fminf(scrolled(list) + by, touch_height(list) - list->layout.area.height), 0);
    list->speed = to == scrolled(list) && by != 0 ? 0 : list->speed;
    list->first_shown = (size_t)(to / TOUCH_ROW_HEIGHT);
    list->overhang = to - (float)list->first_shown * TOUCH_ROW_HEIGHT;
}

/* A touch selects a row, so that it can be read about. Returns whether a row was tapped. */
static bool follow_finger(menu *list, const ui *page)
{
    hg_finger finger = touch_finger(page);
    list->selected = list->selected < list->layout.count ? list->selected : 0;
    float depth = finger.start.y - list->layout.area.y + scrolled(list);
    if (finger.pressed || (!finger.held && !finger.released)) {
        list->grip = GRIP_NONE;
    }
    if (finger.pressed && hg_rect_contains(list->layout.area, finger.start) &&
        depth < touch_height(list)) {
        list->grip = fabsf(list->speed) > least_fling ? GRIP_SCROLLING : GRIP_TAPPING;
        list->selected = (size_t)(depth / TOUCH_ROW_HEIGHT);
        list->speed = 0;
    }
    if (list->grip == GRIP_TAPPING && !finger.is_tap) {
        hg_vec2 way = hg_vec2_subtract(finger.position, finger.start);
        bool slides = row_at(list, page, list->selected).slider.most > 0 &&
                      fabsf(way.x) > fabsf(way.y) &&
                      finger.start.x > value_area(list->layout.area).x - inset;
        list->grip = slides ? GRIP_SLIDING : GRIP_SCROLLING;
    }
    list->is_dragging = list->grip == GRIP_SLIDING;
    scroll_by_finger(list, page, finger);
    return list->grip == GRIP_TAPPING && finger.released;
}

static menu_event find_event(const menu *list, const ui *page, bool is_clicked)
{
    bool is_choice = row_at(list, page, list->selected).is_choice;
    if (is_choice && is_clicked) {
        hg_rect value = value_area(list->layout.area);
        if (list->is_touch && ui_pointer(page).x < value.x - inset) {
            return MENU_NOTHING;
        }
        return ui_pointer(page).x < value.x + value.width / 3 ? MENU_PREVIOUS : MENU_NEXT;
    }
    if (is_choice && hg_input_repeated(page->input, ACTION_LEFT)) {
        return MENU_PREVIOUS;
    }
    if (is_choice && hg_input_repeated(page->input, ACTION_RIGHT)) {
        return MENU_NEXT;
    }
    if (is_clicked || hg_input_pressed(page->input, ACTION_ACCEPT)) {
        return MENU_ACCEPT;
    }
    bool goes_back = list->layout.ends_with_back && touch_goes_back(page);
    return goes_back || hg_input_pressed(page->input, ACTION_BACK) ? MENU_BACK : MENU_NOTHING;
}

void menu_play_sound(const ui *page, menu_event event, bool has_moved)
{
    const menu_fields *sounds = &media_interface(page->media)->menu;
    const sound_row *sound = event == MENU_ACCEPT ? sounds->accept_sound
                             : event == MENU_BACK ? sounds->back_sound
                                                  : sounds->move_sound;
    if (event != MENU_NOTHING || has_moved) {
        media_play_sound(page->media, sound, HG_BUS_INTERFACE, 0);
    }
}

/* Returns whether a row was clicked. */
static bool follow_keys_and_mouse(menu *list, const ui *page)
{
    size_t before = list->selected;
    follow_keys(list, page);
    list->is_dragging &=
        page->frame->left.held && !page->frame->left.pressed && list->selected == before;
    return follow_mouse(list, page) && page->frame->left.pressed;
}

menu_event menu_update(menu *list, const ui *page)
{
    size_t before = list->selected;
    list->is_touch = page->is_touch;
    bool is_clicked = (page->is_touch ? follow_finger : follow_keys_and_mouse)(list, page);
    menu_event event = find_event(list, page, is_clicked);
    menu_play_sound(page, event, list->selected != before);
    return event == MENU_ACCEPT && is_back_row(list, list->selected) ? MENU_BACK : event;
}

static hg_rect bar_area(const menu *list, size_t index)
{
    hg_rect area = value_area(menu_row_area(list, index));
    float end = list->is_touch ? 4 : arrow_width; /* a finger has no arrows, and a longer bar */
    return (hg_rect){area.x + end, area.y, area.width - 2 * end - figure_width, area.height};
}

int menu_slide(menu *list, const ui *page, menu_event event)
{
    menu_slider slider = row_at(list, page, list->selected).slider;
    hg_rect bar = bar_area(list, list->selected);
    hg_vec2 pointer = ui_pointer(page);
    bool is_clicked = page->frame->left.pressed && (!list->is_touch || list->grip == GRIP_TAPPING);
    list->is_dragging |= is_clicked && hg_rect_contains(bar, pointer);
    int value = slider.value;
    if (list->is_dragging) {
        float steps = (pointer.x - bar.x) / bar.width * (float)slider.most / (float)slider.step;
        value = (int)roundf(steps) * slider.step;
    } else if (is_clicked && pointer.x < bar.x - arrow_width) {
        return value; /* a click on its name only chooses the row */
    } else if (event == MENU_PREVIOUS || event == MENU_NEXT) {
        value += event == MENU_NEXT ? slider.step : -slider.step;
    }
    return value < 0 ? 0 : value > slider.most ? slider.most : value;
}

void menu_draw_arrow(const ui *page, hg_vec2 centre, float direction, hg_colour colour)
{
    hg_vec2 tip = {centre.x + 3 * direction, centre.y};
    float back = centre.x - 3 * direction;
    hg_draw_line(page->canvas, (hg_vec2){back, centre.y - 7}, tip, 2.5F, colour);
    hg_draw_line(page->canvas, (hg_vec2){back, centre.y + 7}, tip, 2.5F, colour);
}

void menu_draw_highlight(const ui *page, hg_rect area)
{
    float pulse = 0.5F + 0.5F * (float)sin(page->seconds * 4);
    hg_colour accent = page->colours->accent;
    area.y += 2;
    area.height -= 4;
    hg_draw_rounded_rect(page->canvas, area, 7, hg_colour_fade(accent, 0.1F));
    ui_glow(page, area, hg_colour_fade(accent, 0.16F + 0.1F * pulse));
    hg_draw_rounded_outline(page->canvas, area, 7, 1.5F, accent);
}

/* A finger's row is high enough for two lines, which are easier to read than one that is shrunk. */
static void draw_label(const ui *page, hg_text_style style, hg_rect area, const char *text)
{
    if (page->is_touch && hg_text_measure(page->canvas, &style, text).x > 1.1F * area.width) {
        hg_text_style wrapped = style;
        wrapped.size = 17;
        wrapped.wrap_width = area.width;
        if (hg_text_measure(page->canvas, &wrapped, text).y < area.height) {
            style = wrapped;
        }
    }
    ui_line(page, style, HG_ALIGN_LEFT, (hg_vec2){area.x, rect_middle(area).y}, area.width, text);
}

static void draw_row(const ui *page, const menu_row *row, hg_rect area, bool is_selected)
{
    const palette *colours = page->colours;
    hg_text_style style = ui_style(page, FONT_HEADING, 22,
                                   is_selected || page->is_touch ? colours->text : colours->dim);
    float y = area.y + area.height / 2;
    float room = area.width - 2 * inset;
    if (!row->value.text[0] && !row->is_choice) {
        style.spacing = 1;
        ui_line(page, style, HG_ALIGN_CENTRE, (hg_vec2){area.x + area.width / 2, y}, room,
                row->label.text);
        return;
    }
    style.size = 19;
    draw_label(
        page, style,
        (hg_rect){area.x + inset, area.y, room * (row->is_choice ? 0.38F : 0.68F), area.height},
        row->label.text);
    style.colour = row->value_colour;
    if (!row->is_choice) {
        style.size = page->is_touch ? 17 : 15;
        ui_line(page, style, HG_ALIGN_RIGHT, (hg_vec2){area.x + inset + room, y}, room * 0.3F,
                row->value.text);
        return;
    }
    hg_rect value = value_area(area);
    hg_colour arrows = is_selected ? colours->accent : colours->dim;
    ui_line(page, style, HG_ALIGN_CENTRE, (hg_vec2){value.x + value.width / 2, y}, value.width - 44,
            row->value.text);
    if (!page->is_touch || row->slider.most == 0) {
        menu_draw_arrow(page, (hg_vec2){value.x + 6, y}, -1, arrows);
        menu_draw_arrow(page, (hg_vec2){value.x + value.width - 6, y}, 1, arrows);
    }
}

static void draw_slider(const menu *list, const ui *page, size_t index, menu_slider slider)
{
    hg_rect bar = bar_area(list, index);
    float y = rect_middle(bar).y;
    float share = (float)slider.value / (float)slider.most;
    ui_bar(page, (hg_rect){bar.x, y - 3, bar.width, 6}, share, page->colours->gold);
    hg_draw_disc(page->canvas, (hg_vec2){bar.x + share * bar.width, y}, list->is_touch ? 11 : 7,
                 index == list->selected ? page->colours->text : page->colours->gold);
    phrase figure = ui_fill(page, "options_percent", "percent", ui_number(page, slider.value).text);
    ui_line(page, ui_style(page, FONT_HEADING, 18, page->colours->gold), HG_ALIGN_RIGHT,
            (hg_vec2){bar.x + bar.width + figure_width + (list->is_touch ? 8.0F : 0), y},
            figure_width - 12, figure.text);
}

void menu_draw(const menu *list, const ui *page)
{
    hg_rect whole = list->layout.area;
    float total =
        list->is_touch ? touch_height(list) : (float)list->layout.count * row_height(list);
    float shown =
        list->is_touch ? fminf(whole.height, total) : (float)rows_shown(list) * row_height(list);
    hg_canvas_set_clip(page->canvas, &whole);
    for (size_t i = list->first_shown; menu_row_area(list, i).y < whole.y + shown - 1; i++) {
        hg_rect area = menu_row_area(list, i);
        menu_row row = row_at(list, page, i);
        if (i == list->selected) {
            menu_draw_highlight(page, area);
        }
        draw_row(page, &row, area, i == list->selected);
        if (row.slider.most > 0) {
            draw_slider(list, page, i, row.slider);
        }
    }
    hg_canvas_set_clip(page->canvas, NULL);
    ui_scroll_bar(page, whole, scrolled(list), shown, total);
}

menu_row menu_button(const ui *page, const char *key)
{
    return (menu_row){.label = ui_words(page, key)};
}

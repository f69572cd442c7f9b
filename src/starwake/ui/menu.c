#include "menu.h"

#include "controls.h"

static const float inset = 18;

static float row_height(const menu *list)
{
    return list->row_height > 0 ? list->row_height : MENU_ROW_HEIGHT;
}

static menu_row row_at(const menu_layout *layout, const ui *page, size_t index)
{
    return layout->buttons ? menu_button(page, layout->buttons[index])
                           : layout->row(layout->user, page, index);
}

static size_t rows_shown(const menu *list, const menu_layout *layout)
{
    size_t room = (size_t)(layout->area.height / row_height(list));
    return layout->count < room ? layout->count : room;
}

hg_rect menu_row_area(const menu *list, const menu_layout *layout, size_t index)
{
    float y = layout->area.y + (float)(index - list->first_shown) * row_height(list);
    return (hg_rect){layout->area.x, y, layout->area.width, row_height(list)};
}

hg_rect menu_value_area(hg_rect row)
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

void menu_keep_in_sight(menu *list, const menu_layout *layout)
{
    size_t shown = rows_shown(list, layout);
    if (list->selected < layout->count) {
        size_t lowest = list->selected < shown ? 0 : list->selected + 1 - shown;
        list->first_shown = clamp(list->first_shown, lowest, list->selected);
    }
    list->first_shown = clamp(list->first_shown, 0, layout->count - shown);
}

static void follow_keys(menu *list, const menu_layout *layout, const hg_input *input)
{
    list->selected = clamp(list->selected, 0, layout->count - 1);
    if (hg_input_repeated(input, ACTION_UP)) {
        list->selected = menu_step(list->selected, layout->count, MENU_PREVIOUS);
    }
    if (hg_input_repeated(input, ACTION_DOWN)) {
        list->selected = menu_step(list->selected, layout->count, MENU_NEXT);
    }
    menu_keep_in_sight(list, layout);
}

bool menu_follows_pointer(const ui *page)
{
    const hg_input_frame *frame = page->frame;
    bool has_moved = frame->mouse_moved && frame->device == HG_DEVICE_MOUSE;
    return has_moved || frame->wheel != 0 || frame->left.pressed;
}

/* Returns whether the pointer is on a row. */
static bool follow_mouse(menu *list, const menu_layout *layout, const ui *page)
{
    const hg_input_frame *frame = page->frame;
    hg_vec2 pointer = ui_pointer(page);
    size_t shown = rows_shown(list, layout);
    hg_rect rows = layout->area;
    rows.height = (float)shown * row_height(list);
    if (!hg_rect_contains(rows, pointer)) {
        return false;
    }
    list->wheel += frame->wheel;
    float first = fmaxf((float)list->first_shown - truncf(list->wheel), 0);
    list->wheel -= truncf(list->wheel);
    list->first_shown = clamp((size_t)first, 0, layout->count - shown);
    if (menu_follows_pointer(page) && !list->is_dragging) {
        size_t place = (size_t)((pointer.y - rows.y) / row_height(list));
        list->selected = list->first_shown + clamp(place, 0, shown - 1);
    }
    return true;
}

static menu_event find_event(const menu *list, const menu_layout *layout, const ui *page,
                             bool is_clicked)
{
    bool is_choice = row_at(layout, page, list->selected).is_choice;
    if (is_choice && is_clicked) {
        hg_rect value = menu_value_area(layout->area);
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
    return hg_input_pressed(page->input, ACTION_BACK) ? MENU_BACK : MENU_NOTHING;
}

void menu_play_sound(const ui *page, menu_event event, bool has_moved)
{
    const menu_fields *sounds = &media_interface(page->media)->menu;
    if (event == MENU_ACCEPT) {
        ui_play_sound(page, sounds->accept_sound);
    } else if (event == MENU_BACK) {
        ui_play_sound(page, sounds->back_sound);
    } else if (event != MENU_NOTHING || has_moved) {
        ui_play_sound(page, sounds->move_sound);
    }
}

menu_event menu_update(menu *list, const menu_layout *layout, const ui *page)
{
    size_t before = list->selected;
    follow_keys(list, layout, page->input);
    list->is_dragging &=
        page->frame->left.held && !page->frame->left.pressed && list->selected == before;
    bool is_clicked = follow_mouse(list, layout, page) && page->frame->left.pressed;
    menu_event event = find_event(list, layout, page, is_clicked);
    menu_play_sound(page, event, list->selected != before);
    return event;
}

/* It points right for a direction of 1, and left for -1. */
static void draw_arrow(const ui *page, hg_vec2 centre, float direction, hg_colour colour)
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

static void draw_row(const ui *page, const menu_row *row, hg_rect area, bool is_selected)
{
    const palette *colours = page->colours;
    hg_text_style style =
        ui_style(page, FONT_HEADING, 22, is_selected ? colours->text : colours->dim);
    float y = area.y + area.height / 2;
    float room = area.width - 2 * inset;
    if (!row->value.text[0] && !row->is_choice) {
        style.spacing = 1;
        ui_line(page, style, HG_ALIGN_CENTRE, (hg_vec2){area.x + area.width / 2, y}, room,
                row->label.text);
        return;
    }
    style.size = 19;
    ui_line(page, style, HG_ALIGN_LEFT, (hg_vec2){area.x + inset, y},
            room * (row->is_choice ? 0.38F : 0.68F), row->label.text);
    style.colour = row->value_colour;
    if (!row->is_choice) {
        style.size = 15;
        ui_line(page, style, HG_ALIGN_RIGHT, (hg_vec2){area.x + inset + room, y}, room * 0.3F,
                row->value.text);
        return;
    }
    hg_rect value = menu_value_area(area);
    hg_colour arrows = is_selected ? colours->accent : colours->dim;
    ui_line(page, style, HG_ALIGN_CENTRE, (hg_vec2){value.x + value.width / 2, y}, value.width - 44,
            row->value.text);
    draw_arrow(page, (hg_vec2){value.x + 6, y}, -1, arrows);
    draw_arrow(page, (hg_vec2){value.x + value.width - 6, y}, 1, arrows);
}

void menu_draw(const menu *list, const menu_layout *layout, const ui *page)
{
    size_t shown = rows_shown(list, layout);
    for (size_t i = list->first_shown; i < list->first_shown + shown; i++) {
        hg_rect area = menu_row_area(list, layout, i);
        menu_row row = row_at(layout, page, i);
        if (i == list->selected) {
            menu_draw_highlight(page, area);
        }
        draw_row(page, &row, area, i == list->selected);
    }
    ui_scroll_bar(page, layout->area, (float)list->first_shown, (float)shown, (float)layout->count);
}

menu_row menu_button(const ui *page, const char *key)
{
    return (menu_row){.label = ui_words(page, key)};
}

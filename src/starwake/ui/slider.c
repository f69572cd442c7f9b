/* A menu row that is a percentage: stepped with its arrows, or dragged along its bar. */
#include "menu.h"

static const float arrow_width = 26, figure_width = 62;

static hg_rect bar_area(const menu *list, const menu_layout *layout, size_t index)
{
    hg_rect area = menu_value_area(menu_row_area(list, layout, index));
    return (hg_rect){area.x + arrow_width, area.y, area.width - 2 * arrow_width - figure_width,
                     area.height};
}

int menu_slide(menu *list, const menu_layout *layout, const ui *page, menu_event event,
               menu_slider slider)
{
    hg_rect bar = bar_area(list, layout, list->selected);
    hg_vec2 pointer = ui_pointer(page);
    bool is_clicked = page->frame->left.pressed;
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

void menu_draw_slider(const menu *list, const menu_layout *layout, const ui *page, size_t index,
                      menu_slider slider)
{
    hg_rect bar = bar_area(list, layout, index);
    float y = ui_middle(bar).y;
    float share = (float)slider.value / (float)slider.most;
    ui_bar(page, (hg_rect){bar.x, y - 3, bar.width, 6}, share, page->colours->gold);
    hg_draw_disc(page->canvas, (hg_vec2){bar.x + share * bar.width, y}, 7,
                 index == list->selected ? page->colours->text : page->colours->gold);
    phrase figure =
        media_fill(page->media, "options_percent",
                   PLACEHOLDERS({"percent", media_number(page->media, slider.value).text}));
    ui_line(page, ui_style(page, FONT_HEADING, 18, page->colours->gold), HG_ALIGN_RIGHT,
            (hg_vec2){bar.x + bar.width + figure_width, y}, figure_width - 12, figure.text);
}

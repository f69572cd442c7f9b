#include "touch.h"

static const float body_top = 86, gap = 10;

hg_finger touch_finger(const ui *page)
{
    for (size_t i = 0; i < HG_FINGER_MOST; i++) {
        hg_finger finger = page->frame->fingers[i];
        if (finger.held || finger.released) {
            finger.start = hg_view_to_units(page->view, finger.start);
            finger.position = hg_view_to_units(page->view, finger.position);
            finger.movement = hg_vec2_scale(finger.movement, 1 / page->view.scale);
            return finger;
        }
    }
    return (hg_finger){0};
}

float touch_drag(const ui *page, hg_rect area)
{
    hg_finger finger = touch_finger(page);
    return !finger.is_tap && hg_rect_contains(area, finger.start) ? finger.movement.y : 0;
}

bool touch_goes_back(const ui *page)
{
    hg_rect target = rect_inset(ui_back_area(page), -gap);
    return page->is_touch && page->frame->left.pressed &&
           hg_rect_contains(target, ui_pointer(page));
}

hg_rect touch_body(const ui *page)
{
    return (hg_rect){-page->width / 2, body_top, page->width, page->height - body_top - gap};
}

touch_panes touch_split(const ui *page, hg_rect area, float first_height)
{
    touch_panes panes = {area, area};
    if (page->is_wide) {
        panes.first.width = panes.second.width = (area.width - gap) / 2;
        panes.second.x += panes.first.width + gap;
    } else {
        panes.first.height = first_height;
        panes.second.y += first_height + gap;
        panes.second.height -= first_height + gap;
    }
    return panes;
}

void touch_draw_excuse(const ui *page, const char *key)
{
    hg_rect panel = {-208, page->height / 2 - 90, 416, 180};
    ui_panel(page, panel);
    ui_middle_paragraph(page, ui_style(page, FONT_BODY, 20, page->colours->text),
                        (hg_rect){panel.x + 24, panel.y + 16, panel.width - 48, panel.height - 32},
                        ui_text(page, key));
}

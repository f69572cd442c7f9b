#include "question.h"

enum {
    ANSWER_NO,
    ANSWER_YES,
    ANSWER_COUNT
};

void question_open(question *asked)
{
    static const char *const buttons[ANSWER_COUNT] = {"menu_no", "menu_yes"};
    *asked = (question){true, {.layout = {.count = ANSWER_COUNT, .buttons = buttons}}};
}

static hg_rect answers_area(const ui *page)
{
    return (hg_rect){-150, ui_level(page, 364), 300, ANSWER_COUNT * menu_row_height(page)};
}

bool question_update(question *asked, const ui *page)
{
    asked->answers.layout.area = answers_area(page);
    menu_event event = menu_update(&asked->answers, page);
    asked->is_open = event == MENU_NOTHING;
    return event == MENU_ACCEPT && asked->answers.selected == ANSWER_YES;
}

void question_draw(const question *asked, const ui *page, const char *heading, const char *detail)
{
    menu shown = asked->answers; /* a new question is drawn before its first update */
    shown.layout.area = answers_area(page);
    shown.is_touch = page->is_touch;
    float width = fminf(page->width, 440);
    float top = ui_level(page, 226);
    ui_dialog(page, (hg_rect){-width / 2, top, width, 154 + shown.layout.area.height});
    ui_title(page, 28, 0, page->colours->text, top + 38, width - 40, ui_text(page, heading));
    ui_paragraph(page, ui_style(page, FONT_BODY, 17, page->colours->dim), HG_ALIGN_CENTRE,
                 (hg_rect){-170, top + 68, 340, 48}, ui_text(page, detail));
    ui_glow(page, (hg_rect){-200, top + 126, 400, 1}, page->colours->dim);
    menu_draw(&shown, page);
}

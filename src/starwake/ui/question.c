#include "question.h"

static const char *const buttons[] = {"menu_no", "menu_yes"};
static const menu_layout layout = {{-150, 364, 300, 2 * MENU_ROW_HEIGHT}, 2, .buttons = buttons};

answer question_update(menu *answers, const ui *page)
{
    menu_event event = menu_update(answers, &layout, page);
    if (event == MENU_NOTHING) {
        return ANSWER_NONE;
    }
    return event == MENU_ACCEPT && answers->selected == 1 ? ANSWER_YES : ANSWER_NO;
}

void question_draw(const menu *answers, const ui *page, const char *question, const char *detail)
{
    ui_dialog(page, (hg_rect){-220, 226, 440, 242});
    ui_line(page, ui_style(page, FONT_HEADING, 28, page->colours->text), HG_ALIGN_CENTRE,
            (hg_vec2){0, 264}, 400, media_text(page->media, question));
    ui_paragraph(page, ui_style(page, FONT_BODY, 17, page->colours->dim), HG_ALIGN_CENTRE,
                 (hg_rect){-170, 294, 340, 48}, media_text(page->media, detail));
    ui_glow(page, (hg_rect){-200, 352, 400, 1}, page->colours->dim);
    menu_draw(answers, &layout, page);
}

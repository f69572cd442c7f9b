#include "question.h"

#include "starwake/screens/screen.h"

static menu_row row_at(const app *self, size_t index)
{
    return menu_button(self, index == 0 ? "menu_no" : "menu_yes");
}

static const menu_layout layout = {{-150, 364, 300, 2 * MENU_ROW_HEIGHT}, 2, row_at};

answer question_update(menu *answers, app *self)
{
    menu_event event = menu_update(answers, &layout, self);
    if (event == MENU_NOTHING) {
        return ANSWER_NONE;
    }
    return event == MENU_ACCEPT && answers->selected == 1 ? ANSWER_YES : ANSWER_NO;
}

void question_draw(const menu *answers, const app *self, const char *question, const char *detail)
{
    const ui *page = &self->page;
    ui_dialog(page, (hg_rect){-220, 226, 440, 242});
    ui_line(page, ui_style(page, FONT_HEADING, 28, page->colours->text), HG_ALIGN_CENTRE,
            (hg_vec2){0, 264}, 400, media_text(self->all, question));
    ui_paragraph(page, ui_style(page, FONT_BODY, 17, page->colours->dim), HG_ALIGN_CENTRE,
                 (hg_rect){-170, 294, 340, 48}, media_text(self->all, detail));
    ui_glow(page, (hg_rect){-200, 352, 400, 1}, page->colours->dim);
    menu_draw(answers, &layout, self);
}

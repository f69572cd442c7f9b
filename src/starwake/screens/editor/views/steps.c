#include "views.h"

#include <string.h>

static const float step_height = 46;

static size_t count_steps(const editor *self, const char *owner)
{
    size_t own = value_count(value_at(self->work.tables, phrase_of("%s/steps", owner).text));
    size_t count = own;
    for (size_t i = 0; i < own; i++) {
        count += count_steps(self, phrase_of("%s/steps/%zu", owner, i).text);
    }
    return count;
}

/* What it does on one line, and how on the next. */
static void describe_step(const editor *self, hg_rect line, table_value step, size_t index)
{
    const palette *colours = self->gui.page->colours;
    phrase words = control_summary(self, step);
    char *rest = words.text;
    for (int depth = 0; *rest && (*rest != ',' || depth > 0); rest++) {
        depth += (*rest == '[' || *rest == '(') - (*rest == ']' || *rest == ')');
    }
    const char *details = *rest ? rest + 2 : rest;
    *rest = '\0';
    line = rect_inset(line, 2);
    widget_label(&self->gui, cut_left(&line, 26), HG_ALIGN_CENTRE, colours->accent,
                 phrase_of("%zu", index).text);
    if (step.fields == step_fields) {
        editor_picture(self,
                       rect_inset(cut_right(&(hg_rect){line.x, line.y, line.width, 24}, 24), 2),
                       ((const pattern_step *)step.address)->fire);
    }
    widget_label(&self->gui, cut_top(&line, line.height / 2), HG_ALIGN_LEFT, colours->text,
                 words.text);
    widget_label(&self->gui, line, HG_ALIGN_LEFT, colours->dim, details);
}

static void list_steps(editor *self, hg_rect *rest, const char *owner, float indent)
{
    table_value steps = value_at(self->work.tables, phrase_of("%s/steps", owner).text);
    for (size_t i = 0; i < value_count(steps); i++) {
        phrase path = phrase_of("%s/steps/%zu", owner, i);
        hg_rect line = cut_top(rest, step_height);
        if (widget_row(&self->gui, line,
                       strcmp(editor_tab_state(self)->chosen.text, path.text) == 0)) {
            editor_choose(self, path.text);
        }
        cut_left(&line, indent);
        if (self->gui.is_drawing) {
            describe_step(self, line, value_child(steps, i), i);
        }
        list_steps(self, rest, path.text, indent + 14);
    }
}

void steps_run(editor *self, hg_rect area)
{
    widgets *gui = &self->gui;
    tab_state *tab = editor_tab_state(self);
    phrase path = tab->chosen;
    table_value list = value_at(self->work.tables, path_parent(path.text).text);
    bool is_step = list.shape == VALUE_LIST && list.fields;
    hg_rect strip = cut_top(&area, 30);
    for (int by = -1; by <= 1; by += 2) {
        if (widget_button(gui, cut_left(&strip, 40), by < 0 ? "↑" : "↓",
                          is_step ? LOOK_PLAIN : LOOK_OFF)) {
            editor_move_item(self, path.text, by);
        }
    }
    if (editor_button(self, &strip, 2, "copy", is_step) ||
        (is_step && widget_key(gui, SDLK_d, true))) {
        editor_copy(self, path.text);
    }
    bool can_go = is_step && value_count(list) > list.field->min_count;
    if (editor_button(self, &strip, 1, "delete", can_go) ||
        (can_go && widget_key(gui, SDLK_DELETE, false))) {
        editor_delete(self, path.text);
    }
    float height = (float)count_steps(self, tab->row.text) * step_height;
    hg_rect rest = widget_scroll(gui, area, height, &tab->scroll);
    list_steps(self, &rest, tab->row.text, 0);
    widgets_clip(gui, NULL);
}

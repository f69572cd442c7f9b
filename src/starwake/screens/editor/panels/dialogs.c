#include "panels.h"

#include <string.h>

static const char dialog_box[] = "dialog";

static bool can_be_id(const char *name)
{
    return !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")];
}

/* The answer may open another dialog. */
static void give_answer(editor *self, const char *words)
{
    dialog asked = self->asked;
    phrase answer = ui_phrase(words);
    self->asked = (dialog){0};
    asked.answer(self, asked.path.text, answer.text);
}

static hg_rect open_box(editor *self, float width, float height)
{
    const widgets *gui = &self->gui;
    hg_vec2 middle = rect_middle(gui->window);
    hg_rect box = {middle.x - width / 2, middle.y - height / 2, width, height};
    widget_fill(gui, gui->window, hg_colour_fade(gui->page->colours->background, 0.7f));
    if (gui->is_drawing) {
        ui_dialog(gui->page, box);
    }
    return rect_inset(box, 16);
}

/* A box that is typed in for as long as the dialog is open. True for Enter. */
static bool run_typing(editor *self, hg_rect area)
{
    widgets *gui = &self->gui;
    if (!gui->is_drawing && !widget_is_typing(gui, dialog_box)) {
        widget_start_typing(gui, dialog_box, "");
    }
    bool is_entered = widget_text(gui, dialog_box, area, "", gui->page->colours->text) &&
                      !gui->page->frame->left.pressed;
    gui->saw_typing = true;
    if (!gui->is_drawing && strchr(gui->page->frame->typed, HG_TYPED_ESCAPE)) {
        self->asked.kind = DIALOG_NONE;
    }
    return is_entered;
}

static void run_question(editor *self)
{
    widgets *gui = &self->gui;
    hg_rect area = open_box(self, 560, 160);
    hg_rect buttons = cut_bottom(&area, 38);
    widget_paragraph(gui, area, gui->page->colours->text, self->asked.title.text);
    int count = self->asked.buttons[2] ? 3 : 2;
    for (int i = 0; i < count; i++) {
        if (widget_button(gui, cut_left(&buttons, buttons.width / (float)(count - i)),
                          editor_text(self, self->asked.buttons[i]),
                          i == 0 ? LOOK_LIT : LOOK_PLAIN) ||
            (i == 0 && widget_key(gui, SDLK_RETURN, false))) {
            give_answer(self, self->asked.buttons[i]);
            return;
        }
    }
    if (widget_key(gui, SDLK_ESCAPE, false)) {
        give_answer(self, "");
    }
}

static void run_name(editor *self)
{
    widgets *gui = &self->gui;
    hg_rect area = open_box(self, 560, 160);
    hg_rect buttons = cut_bottom(&area, 38);
    cut_bottom(&area, 10);
    bool is_entered = run_typing(self, cut_bottom(&area, 32));
    uint64_t typing = gui->typing;
    gui->typing = 0; /* so that a press counts at once */
    widget_paragraph(gui, area, gui->page->colours->text, self->asked.title.text);
    is_entered |= editor_button(self, &buttons, 2, "create", gui->typed[0]);
    if (editor_button(self, &buttons, 1, "cancel", true)) {
        self->asked.kind = DIALOG_NONE;
    } else if (is_entered && self->asked.kind == DIALOG_ID && !can_be_id(gui->typed)) {
        /* It stays open, or the letters of a second try would be taken as commands. */
        notice_show(gui->page, ui_words(gui->page, "editor_no_id"), 4);
        gui->caret = strlen(gui->typed);
        gui->is_all_chosen = true;
    } else if (is_entered && gui->typed[0]) {
        give_answer(self, gui->typed);
    }
    gui->typing = self->asked.kind ? typing : 0;
}

/* ---- Choosing ---- */

/* The word for a choice, or NULL past the last; and its row, if it has one. */
static const char *choice_at(const editor *self, size_t index, const hg_row **row)
{
    if (self->asked.kind == DIALOG_KEYWORD) {
        return self->asked.keywords[index];
    }
    *row = row_among(self->work.tables, self->asked.targets, index);
    return *row ? (*row)->id : NULL;
}

/* Enter takes the word that was typed whole, or else the first that has it. */
static bool run_choices(editor *self, hg_rect area, bool is_entered, phrase *answer)
{
    widgets *gui = &self->gui;
    const hg_table *table = self->asked.targets ? table_named(self->asked.targets) : NULL;
    bool has_pictures = table && (table == &sprites_table || is_field_table(table));
    size_t columns = has_pictures ? 7 : 4;
    float height = has_pictures ? 96 : 32;
    const hg_row *row = NULL;
    const char *word;
    size_t count = 0;
    for (size_t i = 0; (word = choice_at(self, i, &row)); i++) {
        count += strstr(word, gui->typed) != NULL;
    }
    size_t lines = (count + columns - 1) / columns;
    area = widget_scroll(gui, area, (float)lines * height, &self->asked.scroll);
    float width = area.width / (float)columns;
    bool is_answered = false;
    for (size_t i = 0, shown = 0; (word = choice_at(self, i, &row)); i++) {
        if (!strstr(word, gui->typed)) {
            continue;
        }
        size_t line = shown / columns;
        hg_rect cell = {area.x + (float)(shown++ % columns) * width, area.y + (float)line * height,
                        width, height};
        if (widget_button(gui, cell, "", LOOK_PLAIN) ||
            (is_entered && (!is_answered || strcmp(word, gui->typed) == 0))) {
            *answer =
                row ? reference_to(self->work.tables, self->asked.targets, row) : ui_phrase(word);
            is_answered = true;
        }
        bool is_new = row && !hg_tables_find(self->work.below, row->table, word);
        widget_label(gui, cut_bottom(&cell, has_pictures ? WIDGET_HEIGHT : height), HG_ALIGN_CENTRE,
                     is_new ? gui->page->colours->gold : gui->page->colours->text, word);
        editor_picture(self, rect_inset(cell, 7), row);
    }
    widgets_clip(gui, NULL);
    return is_answered;
}

static void run_chooser(editor *self)
{
    widgets *gui = &self->gui;
    bool is_small = self->asked.kind == DIALOG_KEYWORD;
    hg_rect area = open_box(self, 880, is_small ? 340 : 600);
    hg_rect top = cut_top(&area, 32);
    cut_top(&area, 8);
    widget_label(gui, cut_left(&top, 230), HG_ALIGN_LEFT, gui->page->colours->accent,
                 self->asked.title.text);
    widget_label(gui, cut_left(&top, 80), HG_ALIGN_RIGHT, gui->page->colours->dim,
                 editor_text(self, "find"));
    bool is_entered = run_typing(self, cut_left(&top, 280));
    uint64_t typing = gui->typing;
    gui->typing = 0;
    cut_left(&top, 30);
    phrase answer = {""};
    bool is_none = editor_button(self, &top, 2, "none", self->asked.offers_none && !is_small);
    if (run_choices(self, area, is_entered, &answer) || is_none) {
        give_answer(self, answer.text);
    } else if (editor_button(self, &top, 1, "cancel", true)) {
        self->asked.kind = DIALOG_NONE;
    }
    gui->typing = self->asked.kind == DIALOG_ROW || self->asked.kind == DIALOG_KEYWORD ? typing : 0;
}

/* ---- Problems ---- */

/* A message begins "stages.one.on.start.steps[2].wait: ". */
static phrase place_of(const hg_diagnostic *problem)
{
    phrase path = {""};
    size_t length = 0;
    for (const char *next = problem->message; *next && *next != ':' && length < 500; next++) {
        if (*next != ']') {
            path.text[length++] = (char)(*next == '.' || *next == '[' ? '/' : *next);
        }
    }
    return path;
}

static void run_problems(editor *self)
{
    const float height = 70;
    widgets *gui = &self->gui;
    const palette *colours = gui->page->colours;
    const hg_diagnostics *found = &self->work.problems;
    hg_rect area = open_box(self, 880, 600);
    hg_rect top = cut_top(&area, 32);
    if (widget_button(gui, cut_right(&top, 110), editor_text(self, "close"), LOOK_PLAIN) ||
        widget_key(gui, SDLK_ESCAPE, false)) {
        self->asked.kind = DIALOG_NONE;
    }
    widget_label(gui, top, HG_ALIGN_LEFT, colours->accent,
                 editor_text(self, found->count ? "problems_help" : "no_problems"));
    cut_top(&area, 8);
    area = widget_scroll(gui, area, (float)found->count * height, &self->asked.scroll);
    for (size_t i = 0; i < found->count; i++) {
        const hg_diagnostic *problem = &found->items[i];
        hg_rect line = cut_top(&area, height);
        if (widget_row(gui, line, false)) {
            self->asked.kind = DIALOG_NONE;
            editor_go_to(self, place_of(problem).text);
        }
        const char *file = problem->file;
        size_t length = strlen(self->work.doc.folder);
        file += path_is_within(file, self->work.doc.folder) && file[length] ? length + 1 : 0;
        widget_label(gui, cut_top(&line, 22), HG_ALIGN_LEFT,
                     problem->severity == HG_ERROR ? colours->danger : colours->gold,
                     phrase_of("%s:%d", file, problem->line).text);
        line.y -= 6;
        widget_paragraph(gui, line, colours->text, problem->message);
    }
    widgets_clip(gui, NULL);
}

void dialog_run(editor *self)
{
    switch (self->asked.kind) {
    case DIALOG_QUESTION:
        run_question(self);
        break;
    case DIALOG_NAME:
    case DIALOG_ID:
        run_name(self);
        break;
    case DIALOG_ROW:
    case DIALOG_KEYWORD:
        run_chooser(self);
        break;
    case DIALOG_PROBLEMS:
        run_problems(self);
        break;
    case DIALOG_NONE:
        break;
    }
}

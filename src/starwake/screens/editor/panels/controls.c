#include "panels.h"

#include <stdlib.h>
#include <string.h>

phrase control_summary(const editor *self, table_value value)
{
    hg_buffer json = {0};
    value_write(self->work.tables, value, &json);
    phrase words = {""};
    size_t length = 0;
    for (const char *next = hg_buffer_text(&json); *next && length < 200; next++) {
        if (!strchr("{}\"\n", *next) && (*next != ':' || next[-1] != '"')) {
            words.text[length++] = *next;
        }
    }
    hg_buffer_free(&json);
    return strcmp(words.text, "null") == 0 ? ui_phrase("–") : words;
}

/* ---- Numbers ---- */

/* How much one unit of dragging adds, as a power of ten. */
static float speed_for(const hg_field *field, double number)
{
    bool is_time = field->unit
                       ? strcmp(field->unit, "s") == 0
                       : strcmp(field->name, "wait") == 0 || strcmp(field->name, "time") == 0;
    bool is_small = field->max > field->min && field->max - field->min <= 20;
    bool is_count = field->type == HG_FIELD_INT || strcmp(field->name, "count") == 0 ||
                    strcmp(field->name, "repeat") == 0;
    if (fabs(number) >= 1000) {
        return powf(10, floorf(log10f(fabsf((float)number))) - 2);
    }
    if (is_count) {
        return fabs(number) < 50 ? 0.125f : 1;
    }
    return is_time || is_small ? (fabs(number) < 10 ? 0.01f : 0.1f) : 1;
}

/* True when it has been dragged to another value. A click begins typing over `text`. */
static bool drag_number(editor *self, hg_rect area, const char *name, const hg_field *field,
                        double *number, const char *text)
{
    widgets *gui = &self->gui;
    hg_vec2 value = {(float)*number, 0};
    drag_event event = widget_drag(gui, name, area, &value, self->grip_speed);
    if (event == DRAG_BEGAN) {
        self->grip_speed = speed_for(field, *number);
    } else if (event == DRAG_CLICKED) {
        widget_start_typing(gui, name, text);
    } else if (event == DRAG_MOVED) {
        double grain = self->grip_speed == 0.125f ? 1 : self->grip_speed;
        *number = round(value.x / grain) * grain;
    }
    return event == DRAG_MOVED;
}

static bool run_number(editor *self, hg_rect area, const char *name, const hg_field *field,
                       double *number, hg_colour colour)
{
    widgets *gui = &self->gui;
    phrase text = phrase_of(field->type == HG_FIELD_INT ? "%.0f" : "%.7g", *number);
    bool is_dragged = drag_number(self, area, name, field, number, text.text);
    if (!widget_text(gui, name, area, text.text, colour) || strcmp(gui->typed, text.text) == 0) {
        return is_dragged;
    }
    char *end;
    *number = strtod(gui->typed, &end);
    bool is_number = end != gui->typed && !end[strspn(end, " ")] && isfinite(*number);
    if (!is_number) {
        notice_show(gui->page, ui_fill(gui->page, "editor_no_number", "text", gui->typed), 4);
    }
    return is_number;
}

static void run_numbers(editor *self, hg_rect area, const char *path, table_value value,
                        hg_colour colour)
{
    const hg_field *field = value.field;
    phrase owner = path_parent(path);
    if (field->type != HG_FIELD_VEC2) {
        double number = field->type == HG_FIELD_INT ? (double)*(const int *)value.address
                                                    : (double)*(const float *)value.address;
        if (run_number(self, area, path, field, &number, colour)) {
            workspace_set_number(&self->work, owner.text, path_last(path), number);
        }
        return;
    }
    double x = ((const hg_vec2 *)value.address)->x;
    double y = ((const hg_vec2 *)value.address)->y;
    bool is_new = run_number(self, cut_left(&area, area.width / 2), path, field, &x, colour);
    is_new |= run_number(self, area, phrase_of("%s/1", path).text, field, &y, colour);
    if (is_new) {
        workspace_set_point(&self->work, owner.text, path_last(path),
                            (hg_vec2){(float)x, (float)y});
    }
}

/* ---- Words ---- */

static void set_words(editor *self, const char *path, const char *words)
{
    const hg_field *field = value_at(self->work.tables, path).field;
    hg_buffer json = {0};
    if (field && (words[0] || (field->type == HG_FIELD_TEXT && !field->or_number))) {
        value_write_words(field, words, &json);
    } else {
        hg_buffer_add(&json, "null");
    }
    if (!json.failed) {
        workspace_set(&self->work, path, json.bytes);
    }
    hg_buffer_free(&json);
}

/* Dragging a formula changes the number that it begins with. */
static void run_words(editor *self, hg_rect area, const char *path, const hg_field *field,
                      const char *text, hg_colour colour)
{
    widgets *gui = &self->gui;
    char *rest;
    double number = strtod(text, &rest);
    bool begins_with_number = !text[0] || (rest != text && !SDL_isalpha(text[0]));
    if (field->or_number && begins_with_number && strlen(rest) < 400) {
        if (drag_number(self, area, path, field, &number, text)) {
            set_words(self, path, phrase_of("%.6g%s", number + 0.0, rest).text);
        }
    } else if (widget_pressed(gui, area) && !widget_start_typing(gui, path, text)) {
        notice_show(gui->page, ui_words(gui->page, "editor_too_long"), 4);
    }
    if (widget_text(gui, path, area, text, colour) && strcmp(gui->typed, text) != 0) {
        set_words(self, path, gui->typed);
    }
}

static void run_choice(editor *self, hg_rect area, const char *path, table_value value,
                       hg_colour colour)
{
    widgets *gui = &self->gui;
    const hg_field *field = value.field;
    const hg_row *row = field->target ? *(const hg_row *const *)value.address : NULL;
    if (row && widget_button(gui, cut_right(&area, WIDGET_HEIGHT), "›", LOOK_PLAIN)) {
        editor_go_to(self, path_of_row(row).text);
    }
    if (widget_button(gui, area, "", LOOK_PLAIN)) {
        self->asked = (dialog){field->target ? DIALOG_ROW : DIALOG_KEYWORD,
                               ui_phrase(field->name),
                               ui_phrase(path),
                               .targets = field->target,
                               .keywords = field->keywords,
                               .offers_none = !field->required && !field->list,
                               .answer = set_words};
    }
    editor_picture(self, rect_inset(cut_right(&area, row ? WIDGET_HEIGHT : 0), 3), row);
    widget_label(gui, area, HG_ALIGN_LEFT, colour, control_summary(self, value).text);
}

void control_run(editor *self, hg_rect area, const char *path, table_value value, hg_colour colour)
{
    const hg_field *field = value.field;
    switch (field->type) {
    case HG_FIELD_BOOL: {
        bool is_on = *(const bool *)value.address;
        if (widget_button(&self->gui, cut_left(&area, 64), editor_text(self, is_on ? "yes" : "no"),
                          is_on ? LOOK_LIT : LOOK_PLAIN)) {
            workspace_set(&self->work, path, is_on ? "false" : "true");
        }
        break;
    }
    case HG_FIELD_INT:
    case HG_FIELD_FLOAT:
    case HG_FIELD_VEC2:
        run_numbers(self, area, path, value, colour);
        break;
    case HG_FIELD_KEYWORD:
    case HG_FIELD_REFERENCE:
        run_choice(self, area, path, value, colour);
        break;
    case HG_FIELD_COLOUR:
        widget_fill(&self->gui, rect_inset(cut_right(&area, WIDGET_HEIGHT), 3),
                    colour_of(*(const rgba *)value.address));
        run_words(self, area, path, field, control_summary(self, value).text, colour);
        break;
    default: {
        const char *text = *(const char *const *)value.address;
        run_words(self, area, path, field, text ? text : "", colour);
    }
    }
}

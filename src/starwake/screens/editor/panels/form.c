/* One form for every table. An object, a list or some entries is a page; what it holds are lines.
 */
#include "panels.h"

#include <string.h>

enum {
    LONG_FORM = 20 /* fields; past this, those that are set come first */
};

/* The least that the fields ask for may not satisfy the table's own rules, and what does not load
 * has no form to mend it in. So the second try is like the last item, or else names some row. */
static void write_second_try(const editor *self, table_value holder, hg_buffer *out)
{
    const hg_field *field = holder.fields;
    while (field && field->name && (!field->target || field->list || field->entry_size)) {
        field++;
    }
    if (value_count(holder) > 0) {
        value_write(self->work.tables, value_child(holder, value_count(holder) - 1), out);
    } else if (field && field->name) {
        hg_buffer_format(out, "{\"%s\": ", field->name);
        value_write_new(self->work.tables, field, NULL, out);
        hg_buffer_add(out, "}");
    }
}

static void add_entry(editor *self, const char *path, const char *name)
{
    table_value holder = value_at(self->work.tables, path);
    hg_buffer json = {0};
    if (holder.shape == VALUE_ENTRIES && holder.field->list) {
        hg_buffer_add(&json, "[]");
    } else if (holder.field) {
        value_write_new(self->work.tables, holder.field, holder.fields, &json);
    }
    if (json.length && !json.failed) {
        editor_add(self, path, name, json.bytes);
        hg_buffer_free(&json);
        write_second_try(self, holder, &json);
        if (json.length && !json.failed && workspace_undo_if_broken(&self->work)) {
            editor_add(self, path, name, json.bytes);
        }
    }
    hg_buffer_free(&json);
}

/* While the tables do not load they hold an old value, so the line shows the text that is wrong. */
static bool run_faulty(editor *self, hg_rect area, const char *path, table_value value)
{
    size_t length;
    const char *written =
        self->work.problems.errors ? workspace_written(&self->work, path, &length) : NULL;
    if (!written || length > 400 || strchr("{[", written[0])) {
        return false;
    }
    phrase text = phrase_of("%.*s", (int)length, written);
    hg_buffer known = {0};
    value_write(self->work.tables, value, &known);
    bool differs = strcmp(hg_buffer_text(&known), text.text) != 0;
    hg_buffer_free(&known);
    if (differs) {
        widget_label(&self->gui, area, HG_ALIGN_RIGHT, self->gui.page->colours->danger, text.text);
    }
    return differs;
}

static void run_buttons(editor *self, hg_rect *line, const char *path, value_shape holder,
                        bool is_ours)
{
    widgets *gui = &self->gui;
    hg_rect last = cut_right(line, WIDGET_HEIGHT);
    if (holder == VALUE_OBJECT) {
        if (is_ours && widget_button(gui, last, "×", LOOK_PLAIN)) {
            workspace_reset(&self->work, path);
        }
    } else if (widget_button(gui, last, "×", LOOK_PLAIN)) {
        editor_delete(self, path);
    }
    for (int by = 1; holder == VALUE_LIST && by >= -1; by -= 2) {
        if (widget_button(gui, cut_right(line, WIDGET_HEIGHT), by > 0 ? "↓" : "↑", LOOK_PLAIN)) {
            editor_move_item(self, path, by);
        }
    }
}

static void run_line(editor *self, hg_rect line, const char *path, value_shape holder,
                     table_value value, bool is_set)
{
    widgets *gui = &self->gui;
    const palette *colours = gui->page->colours;
    bool is_ours = workspace_written(&self->work, path, &(size_t){0}) != NULL;
    if (strcmp(path, self->marked.text) == 0) {
        widget_fill(gui, line, hg_colour_fade(colours->danger, 0.3f));
    }
    hg_colour colour = is_set ? colours->text : colours->dim;
    widget_label(gui, cut_left(&line, holder == VALUE_LIST ? 34 : 128), HG_ALIGN_LEFT,
                 is_ours ? colours->gold : colour, path_last(path));
    run_buttons(self, &line, path, holder, is_ours);
    if (value.shape == VALUE_SINGLE) {
        if (run_faulty(self,
                       (hg_rect){line.x + line.width / 2, line.y, line.width / 2, line.height},
                       path, value)) {
            line.width /= 2;
        }
        control_run(self, line, path, value, colour);
        return;
    }
    if (widget_button(gui, line, "", LOOK_PLAIN)) {
        editor_choose(self, path);
    }
    widget_label(gui, cut_right(&line, 22), HG_ALIGN_CENTRE, colours->text, "›");
    if (gui->is_drawing) {
        widget_label(gui, line, HG_ALIGN_LEFT, colour,
                     value.shape == VALUE_OBJECT ? control_summary(self, value).text
                                                 : phrase_of("[ %zu ]", value_count(value)).text);
    }
}

/* A step has many actions and takes one, so what goes with any action is listed before the rest. */
static size_t first_unset_field(table_value holder)
{
    size_t index = 0;
    while (holder.fields == step_fields && strcmp(value_child(holder, index).name, "when") != 0) {
        index++;
    }
    return index;
}

/* Returns the field that the pointer is on, or NULL. */
static const hg_field *run_lines(editor *self, hg_rect area, const char *path, table_value holder)
{
    widgets *gui = &self->gui;
    const hg_field *pointed = NULL;
    size_t count = value_count(holder);
    bool is_object = holder.shape == VALUE_OBJECT;
    bool is_sorted = is_object && count > LONG_FORM;
    size_t first_unset = is_sorted ? first_unset_field(holder) : 0;
    hg_rect rest =
        widget_scroll(gui, area, (float)(count + !is_object) * WIDGET_HEIGHT, &self->form_scroll);
    for (size_t turn = 0; turn < (is_sorted ? 2 : 1) * count; turn++) {
        size_t index = turn < count ? turn : (turn + first_unset) % count;
        table_value child = value_child(holder, index);
        bool is_set = !is_object || value_is_set(self->work.tables, child);
        if (is_sorted && is_set != (turn < count)) {
            continue;
        }
        hg_rect line = cut_top(&rest, WIDGET_HEIGHT);
        phrase place = path_of_child(path, child, index);
        if (strcmp(place.text, self->marked.text) == 0 && self->form_scroll == 0) {
            self->form_scroll = fmaxf(line.y + line.height - area.y - area.height, 0);
        }
        if (gui->held || (line.y + line.height > area.y && line.y < area.y + area.height)) {
            pointed = widget_is_pointed_at(gui, line) ? child.field : pointed;
            run_line(self, line, place.text, holder.shape, child, is_set);
        }
    }
    rest.height = WIDGET_HEIGHT;
    if (holder.shape > VALUE_OBJECT && editor_button(self, &rest, 1, "add", true)) {
        if (holder.shape == VALUE_LIST) {
            add_entry(self, path, "");
        } else {
            self->asked = (dialog){DIALOG_ID, ui_words(gui->page, "editor_ask_id"), ui_phrase(path),
                                   .answer = add_entry};
        }
    }
    widgets_clip(gui, NULL);
    return pointed;
}

static void show_help(const editor *self, hg_rect area, const hg_field *field)
{
    const widgets *gui = &self->gui;
    const palette *colours = gui->page->colours;
    widget_fill(gui, cut_top(&area, 1), colours->line);
    if (!field) {
        widget_paragraph(gui, area, colours->dim, editor_text(self, "form_help"));
        return;
    }
    hg_rect title = cut_top(&area, WIDGET_HEIGHT);
    phrase range = field->max > field->min   ? phrase_of("%.10g … %.10g", field->min, field->max)
                   : field->max < field->min ? phrase_of("%.10g …", field->min)
                                             : ui_phrase("");
    widget_label(gui, cut_left(&title, 128), HG_ALIGN_LEFT, colours->accent, field->name);
    widget_label(gui, title, HG_ALIGN_RIGHT, colours->dim,
                 phrase_of("%s %s", range.text, field->unit ? field->unit : "").text);
    area.y -= 6;
    widget_paragraph(gui, area, colours->text, field->help ? field->help : "");
}

void form_run(editor *self, hg_rect area)
{
    widgets *gui = &self->gui;
    phrase path = editor_tab_state(self)->chosen;
    table_value holder = value_at(self->work.tables, path.text);
    hg_rect title = cut_top(&area, 32);
    hg_rect help = cut_bottom(&area, 104);
    if (widget_button(gui, cut_left(&title, 32), "‹", holder.field ? LOOK_PLAIN : LOOK_OFF)) {
        editor_choose(self, path_parent(path.text).text);
    }
    widget_label(gui, title, HG_ALIGN_LEFT, gui->page->colours->accent, path.text);
    cut_top(&area, 4);
    show_help(self, help, run_lines(self, area, path.text, holder));
}

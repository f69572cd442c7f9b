/* The Tables view: every table, and the rows of one. */
#include "views.h"

#include <string.h>

static void list_tables(editor *self, hg_rect side, const hg_table *shown)
{
    widgets *gui = &self->gui;
    size_t count = 0;
    while (all_tables()[count]) {
        count++;
    }
    hg_rect rest =
        widget_scroll(gui, side, (float)count * WIDGET_HEIGHT, &editor_tab_state(self)->scroll);
    for (size_t i = 0; i < count; i++) {
        const hg_table *table = all_tables()[i];
        hg_rect line = cut_top(&rest, WIDGET_HEIGHT);
        if (widget_row(gui, line, table == shown)) {
            editor_tab_state(self)->row = phrase_of("%s/", table->name);
            self->rows_scroll = 0;
        }
        widget_label(gui, cut_right(&line, 56), HG_ALIGN_RIGHT, gui->page->colours->dim,
                     phrase_of("%zu", hg_tables_count(self->work.tables, table)).text);
        widget_label(gui, line, HG_ALIGN_LEFT, gui->page->colours->text, table->name);
    }
    widgets_clip(gui, NULL);
}

static void list_rows(editor *self, hg_rect area, const hg_table *table, const hg_row *shown)
{
    widgets *gui = &self->gui;
    const palette *colours = gui->page->colours;
    const size_t columns = 3;
    const float height = 40;
    size_t count = hg_tables_count(self->work.tables, table);
    size_t lines = (count + columns - 1) / columns;
    area = widget_scroll(gui, area, (float)lines * height, &self->rows_scroll);
    for (size_t i = 0; i < count; i++) {
        const hg_row *row = row_among(self->work.tables, table->name, i);
        size_t line = i / columns;
        float width = area.width / (float)columns;
        hg_rect cell = {area.x + (float)(i % columns) * width, area.y + (float)line * height, width,
                        height};
        if (cell.y + height < gui->clip.y || cell.y > gui->clip.y + gui->clip.height) {
            continue;
        }
        phrase path = path_of_row(row);
        if (widget_row(gui, cell, row == shown)) {
            editor_tab_state(self)->row = path;
            editor_choose(self, path.text);
        }
        if (table == &sprites_table || is_field_table(table)) {
            editor_picture(self, rect_inset(cut_left(&cell, height), 3), row);
        }
        widget_label(gui, cell, HG_ALIGN_LEFT,
                     workspace_written(&self->work, path.text, &(size_t){0}) ? colours->gold
                                                                             : colours->text,
                     row->id);
    }
    widgets_clip(gui, NULL);
}

static void run_tables(editor *self, const void *row, hg_rect side, hg_rect middle)
{
    const hg_table *table = table_named(editor_tab_state(self)->row.text);
    list_tables(self, side, table);
    middle = rect_inset(middle, 6);
    widget_paragraph(&self->gui, cut_top(&middle, 56), self->gui.page->colours->dim,
                     table->help ? table->help : "");
    list_rows(self, middle, table, row);
}

const editor_view tables_view = {.name = "tables", .run = run_tables};

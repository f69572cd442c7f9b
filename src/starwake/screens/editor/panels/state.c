#include "state.h"

#include <stdlib.h>
#include <string.h>

const char *editor_text(const editor *self, const char *key)
{
    phrase whole = phrase_of("editor_%s", key);
    const char *words = ui_text(self->gui.page, whole.text);
    return words == whole.text ? key : words;
}

tab_state *editor_tab_state(editor *self)
{
    return &self->tabs[self->tab];
}

phrase editor_name_for(const char *id)
{
    phrase name = ui_phrase(id);
    name.text[0] = (char)SDL_toupper(name.text[0]);
    for (char *gap = name.text; (gap = strchr(gap, '_'));) {
        *gap = ' ';
    }
    return name;
}

const void *editor_find(const editor *self, const char *path)
{
    return value_at(self->work.tables, path).address;
}

void editor_choose(editor *self, const char *path)
{
    tab_state *tab = editor_tab_state(self);
    if (strcmp(tab->chosen.text, path) != 0) {
        tab->chosen = ui_phrase(path);
        self->form_scroll = 0;
        self->marked.text[0] = '\0';
    }
}

void editor_go_to(editor *self, const char *path)
{
    const hg_table *const tables[] = {&stages_table, &paths_table, &patterns_table, &bosses_table};
    phrase place = ui_phrase(path);
    phrase marked = {""};
    while (place.text[0] && value_at(self->work.tables, place.text).shape <= VALUE_SINGLE) {
        marked = place;
        place = path_parent(place.text);
    }
    if (!place.text[0]) {
        return;
    }
    for (self->tab = 0; self->tab < TAB_TABLES && tables[self->tab] != table_named(path);) {
        self->tab++;
    }
    phrase row = place;
    while (strchr(path_parent(row.text).text, '/')) {
        row = path_parent(row.text);
    }
    editor_tab_state(self)->row = row;
    editor_choose(self, place.text);
    self->marked = marked;
}

void editor_add(editor *self, const char *holder, const char *stem, const char *json)
{
    table_value list = value_at(self->work.tables, holder);
    phrase path = list.shape == VALUE_LIST ? phrase_of("%s/%zu", holder, value_count(list))
                                           : workspace_free_path(&self->work, holder, stem);
    workspace_set(&self->work,
                  list.shape == VALUE_LIST ? phrase_of("%s/+", holder).text : path.text, json);
    if (!strchr(holder, '/')) {
        editor_tab_state(self)->row = path;
    }
    if (json[0] == '{') {
        editor_choose(self, path.text);
    }
}

void editor_copy(editor *self, const char *path)
{
    table_value value = value_at(self->work.tables, path);
    hg_buffer json = {0};
    if (value.shape) {
        value_write(self->work.tables, value, &json);
    }
    if (json.length && !json.failed) {
        editor_add(self, path_parent(path).text, ui_phrase(path_last(path)).text, json.bytes);
    }
    hg_buffer_free(&json);
}

void editor_move_item(editor *self, const char *path, int by)
{
    phrase other =
        phrase_of("%s/%ld", path_parent(path).text, strtol(path_last(path), NULL, 10) + by);
    if (editor_find(self, other.text)) {
        workspace_swap(&self->work, path, other.text);
        if (strcmp(editor_tab_state(self)->chosen.text, path) == 0) {
            editor_choose(self, other.text);
        }
    }
}

void editor_delete(editor *self, const char *path)
{
    workspace_delete(&self->work, path);
    if (path_is_within(editor_tab_state(self)->chosen.text, path)) {
        editor_choose(self, path_parent(path_parent(path).text).text);
    }
}

bool editor_button(editor *self, hg_rect *strip, int count, const char *key, bool is_enabled)
{
    return widget_button(&self->gui, cut_left(strip, strip->width / (float)count),
                         editor_text(self, key), is_enabled ? LOOK_PLAIN : LOOK_OFF);
}

void editor_picture(const editor *self, hg_rect area, const void *row)
{
    const hg_rect *clip = &self->gui.clip;
    if (!row || !self->gui.is_drawing || area.y > clip->y + clip->height ||
        area.y + area.height < clip->y) {
        return;
    }
    const hg_table *table = ((const hg_row *)row)->table;
    const sprite_row *sprite = table == &sprites_table ? row
                               : is_field_table(table) ? ((const entity_row *)row)->sprite
                                                       : NULL;
    if (!sprite && is_field_table(table)) { /* it is never seen, but may fire or carry parts */
        hg_draw_circle(self->gui.page->canvas, rect_middle(area), area.height / 4, 1.5f,
                       self->gui.page->colours->dim);
    }
    hg_vec2 size = media_sprite_size(self->show.library, sprite);
    if (size.x > 0 && size.y > 0) {
        media_draw_sprite(self->show.library, self->gui.page->canvas, sprite, rect_middle(area),
                          fminf(fminf(area.width / size.x, area.height / size.y), 1.5f));
    }
}

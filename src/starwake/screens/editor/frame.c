#include "frame.h"

#include <hangar/sdl/platform.h>

#include <string.h>

static const editor_view *const views[TAB_COUNT] = {&stage_view, &paths_view, &patterns_view,
                                                    &bosses_view, &tables_view};
static const float least_width = 1280, least_height = 720;
static const float side_width = 250, form_width = 370;

/* ---- What is shown ---- */

static const hg_table *table_of(const editor *self, editor_tab tab)
{
    const hg_table *table =
        views[tab]->table ? views[tab]->table : table_named(self->tabs[tab].row.text);
    return table ? table : &enemies_table;
}

/* One that the mod writes, if there is any. */
static phrase first_row(const editor *self, const hg_table *table)
{
    const hg_row *row;
    for (size_t i = 0; (row = row_among(self->work.tables, table->name, i)); i++) {
        if (workspace_written(&self->work, path_of_row(row).text, &(size_t){0})) {
            return path_of_row(row);
        }
    }
    row = row_among(self->work.tables, table->name, 0);
    return phrase_of("%s/%s", table->name, row ? row->id : "");
}

float frame_length(const editor *self)
{
    const void *row = editor_find(self, self->tabs[self->tab].row.text);
    return row && views[self->tab]->length ? views[self->tab]->length(row) : 0;
}

subject frame_settle(editor *self)
{
    for (editor_tab i = 0; i < TAB_COUNT; i++) {
        tab_state *tab = &self->tabs[i];
        if (!editor_find(self, tab->row.text)) {
            tab->chosen = tab->row = first_row(self, table_of(self, i));
        }
        if (value_at(self->work.tables, tab->chosen.text).shape <= VALUE_SINGLE) {
            tab->chosen = tab->row;
        }
    }
    tab_state *tab = editor_tab_state(self);
    tab->time = clamp(tab->time, 0, frame_length(self));
    subject wanted = {.difficulty = hg_tables_find(self->work.tables, &difficulties_table,
                                                   self->difficulty.text)};
    const void *row = editor_find(self, tab->row.text);
    wanted.stage = self->tab == TAB_STAGE ? row : NULL;
    wanted.pattern = self->tab == TAB_PATTERNS ? row : NULL;
    if (self->tab == TAB_BOSSES) {
        wanted.boss = row;
        wanted.phase =
            editor_find(self, phrase_of("%s/phases/%s", tab->row.text, self->phase.text).text);
    }
    return wanted;
}

/* ---- The row ---- */

static void show_row(editor *self, const char *table, const char *id)
{
    tab_state *tab = editor_tab_state(self);
    tab->row = phrase_of("%s/%s", table, id);
    tab->scroll = 0;
    editor_choose(self, tab->row.text);
    if (self->tab == TAB_STAGE) {
        tab->time = self->loop_from = self->loop_to = 0;
    }
}

static void add_row(editor *self, const char *table, const char *id, const char *json)
{
    editor_add(self, table, id, json);
    show_row(self, table, ui_phrase(path_last(editor_tab_state(self)->row.text)).text);
}

static void derive_row(editor *self, const char *table, const char *id)
{
    add_row(self, table, id,
            phrase_of("{\"extends\": \"%s\"}", path_last(editor_tab_state(self)->row.text)).text);
}

static void make_row(editor *self, const char *table, const char *id)
{
    const void *shown = editor_find(self, editor_tab_state(self)->row.text);
    hg_buffer json = {0};
    if (views[self->tab]->new_row) {
        hg_buffer_add(&json,
                      views[self->tab]->new_row(self, shown, phrase_of("%.90s", id).text).text);
    } else {
        value_write_new(self->work.tables, NULL, table_named(table)->fields, &json);
    }
    phrase model = editor_tab_state(self)->row;
    if (!json.failed) {
        add_row(self, table, id, json.bytes);
    }
    if (shown && workspace_undo_if_broken(&self->work)) { /* the table's own rules ask for more */
        editor_tab_state(self)->row = model;
        derive_row(self, table, id);
    }
    hg_buffer_free(&json);
}

static void run_row_picker(editor *self, hg_rect *side, const hg_row *row)
{
    widgets *gui = &self->gui;
    const hg_table *table = table_of(self, self->tab);
    phrase name = ui_phrase(table->name);
    hg_rect strip = cut_top(side, 32);
    if (widget_button(gui, cut_right(&strip, strip.width / 3), editor_text(self, "open"),
                      LOOK_PLAIN)) {
        self->asked = (dialog){DIALOG_ROW, name, name, .targets = table->name, .answer = show_row};
    }
    if (widget_button(gui, strip, row ? row->id : "–", LOOK_LIT)) {
        editor_choose(self, editor_tab_state(self)->row.text);
    }
    strip = cut_top(side, 30);
    bool is_new = editor_button(self, &strip, 3, "new", true) || widget_key(gui, SDLK_n, true);
    if (editor_button(self, &strip, 2, "extend", row) || is_new) {
        self->asked = (dialog){DIALOG_ID, ui_words(gui->page, "editor_ask_id"), name,
                               .answer = is_new ? make_row : derive_row};
    }
    if (editor_button(self, &strip, 1, "delete", row) && row) {
        editor_delete(self, path_of_row(row).text);
    }
    cut_top(side, 5);
    widget_fill(gui, cut_top(side, 1), gui->page->colours->line);
    cut_top(side, 5);
}

/* ---- The bars ---- */

SDL_Keycode frame_fly_key(void)
{
    return hg_platform_passes_key(SDL_SCANCODE_F5) ? SDLK_F5 : SDLK_F9;
}

static bool bar_button(editor *self, hg_rect *bar, const char *key, bool is_enabled)
{
    return widget_button(&self->gui, cut_right(bar, 84), editor_text(self, key),
                         is_enabled ? LOOK_PLAIN : LOOK_OFF);
}

static void run_history(editor *self, hg_rect *bar)
{
    widgets *gui = &self->gui;
    document *doc = &self->work.doc;
    bool has_shift = (gui->page->frame->key_modifiers & KMOD_SHIFT) != 0;
    if (bar_button(self, bar, "redo", doc->done < doc->change_count) ||
        widget_key(gui, SDLK_y, true) || (has_shift && widget_key(gui, SDLK_z, true))) {
        document_redo(doc);
    }
    if (bar_button(self, bar, "undo", doc->done > 0) || widget_key(gui, SDLK_z, true)) {
        document_undo(doc);
    }
}

static frame_request run_bar(editor *self, hg_rect bar)
{
    widgets *gui = &self->gui;
    for (editor_tab i = 0; i < TAB_COUNT; i++) {
        if (widget_button(gui, cut_left(&bar, 96), editor_text(self, views[i]->name),
                          i == self->tab ? LOOK_LIT : LOOK_PLAIN) ||
            widget_key(gui, SDLK_1 + (int)i, false)) {
            self->tab = i;
            self->form_scroll = 0;
        }
    }
    frame_request request = FRAME_NOTHING;
    bool is_unsaved = document_is_unsaved(&self->work.doc);
    if (bar_button(self, &bar, "leave", true) || widget_key(gui, SDLK_ESCAPE, false)) {
        request = FRAME_LEAVE;
    }
    request = bar_button(self, &bar, "pack", true) ? FRAME_PACK : request;
    if (bar_button(self, &bar, "save", is_unsaved) || widget_key(gui, SDLK_s, true)) {
        request = FRAME_SAVE;
    }
    cut_right(&bar, 12);
    run_history(self, &bar);
    cut_right(&bar, 12);
    phrase fly = ui_fill(gui->page, "editor_fly", "key", SDL_GetKeyName(frame_fly_key()));
    if (widget_button(gui, cut_right(&bar, 84), fly.text, LOOK_PLAIN) ||
        widget_key(gui, frame_fly_key(), false)) {
        request = FRAME_FLY;
    }
    widget_label(
        gui, bar, HG_ALIGN_CENTRE, is_unsaved ? gui->page->colours->gold : gui->page->colours->dim,
        phrase_of("%.200s%s", path_last(self->work.doc.folder), is_unsaved ? " *" : "").text);
    return request;
}

/* An error takes the place of the hints, since the view is out of date until it is mended. */
static void run_status_line(editor *self, hg_rect area)
{
    widgets *gui = &self->gui;
    const palette *colours = gui->page->colours;
    const hg_diagnostics *found = &self->work.problems;
    hg_rect button = cut_right(&area, 130);
    if (widget_button(gui, button, "", LOOK_PLAIN) ||
        (found->errors && widget_pressed(gui, area))) {
        self->asked = (dialog){.kind = DIALOG_PROBLEMS};
    }
    widget_label(gui, button, HG_ALIGN_CENTRE,
                 found->errors     ? colours->danger
                 : found->warnings ? colours->gold
                                   : colours->good,
                 media_fill_number(gui->page->media, "editor_problems", "count",
                                   (int64_t)(found->errors + found->warnings))
                     .text);
    for (size_t i = 0; i < found->count; i++) {
        if (found->items[i].severity == HG_ERROR) {
            widget_label(gui, area, HG_ALIGN_LEFT, colours->danger, found->items[i].message);
            return;
        }
    }
    widget_label(gui, area, HG_ALIGN_LEFT, colours->dim,
                 editor_text(self, phrase_of("%s_help", views[self->tab]->name).text));
}

static frame_request run_panels(editor *self)
{
    widgets *gui = &self->gui;
    hg_colour panel = hg_colour_fade(gui->page->colours->text, 0.05f);
    hg_rect middle = gui->window;
    hg_rect bar = cut_top(&middle, 40);
    hg_rect status = cut_bottom(&middle, 28);
    hg_rect form = cut_right(&middle, form_width);
    hg_rect side = cut_left(&middle, side_width);
    const hg_rect panels[] = {bar, status, form, side};
    for (size_t i = 0; i < SDL_arraysize(panels); i++) {
        widget_fill(gui, rect_inset(panels[i], 1), panel);
    }
    side = rect_inset(side, 4);
    const editor_view *shown = views[self->tab];
    const void *row = editor_find(self, editor_tab_state(self)->row.text);
    run_row_picker(self, &side, row);
    if (row || !shown->table) {
        shown->run(self, row, side, middle);
    }
    form_run(self, rect_inset(form, 4));
    run_status_line(self, status);
    return run_bar(self, rect_inset(bar, 4));
}

/* Both are meant for what is half typed too. Ctrl with Alt is AltGr, which types letters. */
static bool has_key_to_save_or_fly(const widgets *gui)
{
    bool has_control = (gui->page->frame->key_modifiers & (KMOD_CTRL | KMOD_GUI)) != 0;
    bool has_alt = (gui->page->frame->key_modifiers & KMOD_ALT) != 0;
    return gui->key == frame_fly_key() || (gui->key == SDLK_s && has_control && !has_alt);
}

frame_request frame_run(editor *self, const ui *page, bool is_drawing)
{
    widgets *gui = &self->gui;
    hg_rect pixels = hg_canvas_bounds(page->canvas);
    float scale = fminf(pixels.width / least_width, pixels.height / least_height);
    widgets_begin(gui, page, (hg_view){.scale = scale}, is_drawing);
    gui->is_covered = self->asked.kind != DIALOG_NONE;
    gui->must_enter = has_key_to_save_or_fly(gui);
    frame_request request = self->work.tables ? run_panels(self) : FRAME_NOTHING;
    gui->is_covered = gui->must_enter = false;
    dialog_run(self);
    widgets_end(gui);
    return request;
}

/* The Stage view: waves in a list, on the field and along the timeline. */
#include "views.h"

#include <string.h>

static const float timeline_height = 156;
static const float seconds_after_wave = 1.5f; /* by which a wave is in sight */

static float length_of(const void *row)
{
    const stage_row *stage = row;
    float last = stage->waves.count ? stage->waves.items[stage->waves.count - 1].at : 0;
    return fmaxf(stage->length + (stage->boss ? stage->warning_time + 10 : 0), last + 2);
}

static phrase new_stage(const editor *self, const void *shown, const char *id)
{
    const stage_row *model = shown;
    (void)self;
    const backdrop_row *sky = model ? model->backdrop : NULL;
    const music_row *music = model ? model->music : NULL;
    return phrase_of("{\n  \"name\": \"%s\",\n  \"length\": 40%s%s\n}", editor_name_for(id).text,
                     sky ? phrase_of(",\n  \"backdrop\": \"%s\"", sky->row.id).text : "",
                     music ? phrase_of(",\n  \"music\": \"%s\"", music->row.id).text : "");
}

static phrase path_of(const stage_row *stage, const wave_entry *wave)
{
    return phrase_of("%s/waves/%s", path_of_row(stage).text, wave->id);
}

static void add_wave(editor *self, const char *path, const char *enemy)
{
    float *time = &editor_tab_state(self)->time;
    editor_add(self, path, strchr(enemy, '.') ? strchr(enemy, '.') + 1 : enemy,
               phrase_of("{\"at\": %g, \"enemy\": \"%s\"}", round(*time * 10.0) / 10, enemy).text);
    *time += seconds_after_wave;
}

static void run_buttons(editor *self, hg_rect *side, const stage_row *stage, const wave_entry *wave)
{
    widgets *gui = &self->gui;
    tab_state *tab = editor_tab_state(self);
    phrase path = tab->chosen;
    hg_rect strip = cut_top(side, 30);
    if (editor_button(self, &strip, 1, "add_wave", true) || widget_key(gui, SDLK_a, false)) {
        self->asked = (dialog){DIALOG_ROW, ui_words(gui->page, "editor_add_wave"),
                               phrase_of("%s/waves", path_of_row(stage).text),
                               .targets = WAVE_TABLES, .answer = add_wave};
    }
    strip = cut_top(side, 30);
    if (editor_button(self, &strip, 3, "mirror", wave) ||
        (wave && widget_key(gui, SDLK_m, false))) {
        workspace_set(&self->work, phrase_of("%s/mirror", path.text).text,
                      wave && wave->mirror ? "false" : "true");
    }
    if (editor_button(self, &strip, 2, "copy", wave) || (wave && widget_key(gui, SDLK_d, true))) {
        editor_copy(self, path.text);
        workspace_set_number(&self->work, tab->chosen.text, "at", round(tab->time * 10.0) / 10);
        tab->time += seconds_after_wave;
    }
    if (editor_button(self, &strip, 1, "delete", wave) ||
        (wave && widget_key(gui, SDLK_DELETE, false))) {
        editor_delete(self, path.text);
    }
}

static void run_list(editor *self, hg_rect side, const stage_row *stage, const wave_entry *chosen)
{
    widgets *gui = &self->gui;
    const palette *colours = gui->page->colours;
    tab_state *tab = editor_tab_state(self);
    if (chosen && strcmp(self->listed_wave.text, chosen->id) != 0) { /* bring it into sight, once */
        float top = (float)(chosen - stage->waves.items) * WIDGET_HEIGHT;
        tab->scroll = clamp(tab->scroll, top + WIDGET_HEIGHT - side.height, top);
        self->listed_wave = ui_phrase(chosen->id);
    }
    hg_rect rest =
        widget_scroll(gui, side, (float)stage->waves.count * WIDGET_HEIGHT, &tab->scroll);
    for (size_t i = 0; i < stage->waves.count; i++) {
        const wave_entry *wave = &stage->waves.items[i];
        hg_rect line = cut_top(&rest, WIDGET_HEIGHT);
        if (widget_row(gui, line, chosen && wave == chosen)) {
            editor_choose(self, path_of(stage, wave).text);
            tab->time = wave->at + seconds_after_wave;
        }
        widget_label(gui, cut_left(&line, 52), HG_ALIGN_RIGHT, colours->dim,
                     phrase_of("%.1f", (double)wave->at).text);
        editor_picture(self, rect_inset(cut_left(&line, WIDGET_HEIGHT), 2), wave->enemy);
        widget_label(gui, line, HG_ALIGN_LEFT, colours->text, wave->id);
    }
    widgets_clip(gui, NULL);
}

static hg_vec2 mirrored(hg_vec2 place, bool mirror)
{
    return (hg_vec2){mirror ? FIELD_WIDTH - place.x : place.x, place.y};
}

static void run_handle(editor *self, const field_map *map, const stage_row *stage,
                       const wave_entry *wave)
{
    phrase path = path_of(stage, wave);
    hg_vec2 place = mirrored(wave->position, wave->mirror);
    if (field_handle(self, map, path.text, " ", &place) == DRAG_MOVED) {
        workspace_set_point(&self->work, path.text, "position", mirrored(place, wave->mirror));
    }
}

/* The waves that have lately come have a handle where they start. The chosen one's lies on top. */
static void run_field(editor *self, hg_rect area, const stage_row *stage, const wave_entry *chosen)
{
    field_map map =
        field_open(self, area, (hg_rect){-60, -110, FIELD_WIDTH + 120, FIELD_HEIGHT + 120});
    float time = editor_tab_state(self)->time;
    if (chosen && self->gui.is_drawing) {
        path_trace trace;
        field_trace(&trace, path_of_wave(chosen), mirrored(chosen->position, chosen->mirror),
                    stage->scroll_speed, chosen->mirror);
        field_draw_trace(self, &map, &trace, self->gui.page->colours->gold);
    } else if (chosen) {
        run_handle(self, &map, stage, chosen);
    }
    for (size_t i = 0; i < stage->waves.count; i++) {
        const wave_entry *wave = &stage->waves.items[i];
        if (wave != chosen && wave->at <= time && wave->at > time - 5) {
            run_handle(self, &map, stage, wave);
        }
    }
    if (chosen && self->gui.is_drawing) {
        run_handle(self, &map, stage, chosen);
    }
    widgets_clip(&self->gui, NULL);
}

static void run_stage(editor *self, const void *row, hg_rect side, hg_rect middle)
{
    const stage_row *stage = row;
    table_value chosen = value_at(self->work.tables, editor_tab_state(self)->chosen.text);
    bool is_wave = chosen.shape == VALUE_OBJECT && chosen.fields == wave_fields;
    is_wave &= strcmp(path_parent(editor_tab_state(self)->chosen.text).text,
                      phrase_of("%s/waves", path_of_row(stage).text).text) == 0;
    const wave_entry *wave = is_wave ? chosen.address : NULL;
    hg_rect strip = cut_bottom(&middle, timeline_height);
    cut_bottom(&side, timeline_height);
    strip.width += strip.x - side.x;
    strip.x = side.x;
    run_buttons(self, &side, stage, wave);
    run_list(self, side, stage, wave);
    transport_run(self, cut_bottom(&middle, 32), 0);
    run_field(self, middle, stage, wave);
    time_bar_run(self, strip, stage, length_of(stage));
}

const editor_view stage_view = {"stage", &stages_table, run_stage, length_of, new_stage};

/* The Paths view: a path drawn on the field, with a point to drag for each step. */
#include "views.h"

#include <string.h>

static const float glide_speed = 170, usual_scroll = 60;

static float length_of(const void *row)
{
    const path_row *path = row;
    float length = 3;
    for (size_t i = 0; i < path->steps.count; i++) {
        length += path->steps.items[i].time;
    }
    return fminf(length, TRACE_TICKS * TICK_SECONDS);
}

static phrase new_path(const editor *self, const void *shown, const char *id)
{
    (void)self, (void)shown, (void)id;
    return ui_phrase(
        "{\"steps\": [\n  {\"move\": \"to\", \"point\": [300, 200], \"time\": 1.5}\n]}");
}

/* The wave that is chosen in the Stage view, or NULL. */
static const wave_entry *chosen_wave(const editor *self)
{
    table_value chosen = value_at(self->work.tables, self->tabs[TAB_STAGE].chosen.text);
    return chosen.shape == VALUE_OBJECT && chosen.fields == wave_fields ? chosen.address : NULL;
}

/* A path has no start of its own: it is shown as some wave takes it. May be NULL. */
static const wave_entry *example_wave(const editor *self, const path_row *path)
{
    const wave_entry *chosen = chosen_wave(self);
    const stage_row *stages = hg_tables_rows(self->work.tables, &stages_table);
    size_t count = hg_tables_count(self->work.tables, &stages_table);
    for (size_t i = 0; i < count && !(chosen && path_of_wave(chosen) == path); i++) {
        for (size_t k = 0; k < stages[i].waves.count; k++) {
            if (path_of_wave(&stages[i].waves.items[k]) == path) {
                return &stages[i].waves.items[k];
            }
        }
    }
    return chosen && (path_of_wave(chosen) == path ||
                      !hg_tables_find(self->work.below, &paths_table, path->row.id))
               ? chosen
               : NULL;
}

static void run_glide(editor *self, const field_map *map, const char *path, const path_step *step,
                      hg_vec2 start, hg_vec2 end)
{
    hg_vec2 way = hg_vec2_subtract(end, start);
    hg_vec2 right = hg_heading(hg_vec2_angle(way) + 90);
    hg_vec2 half_way = hg_vec2_add(start, hg_vec2_scale(way, 0.5f));
    hg_vec2 bulge = hg_vec2_add(half_way, hg_vec2_scale(right, step->bend));
    if (field_handle(self, map, path, path_last(path), &end) == DRAG_MOVED) {
        hg_vec2 point = step->move == MOVE_BY ? hg_vec2_subtract(end, start) : end;
        workspace_set_point(&self->work, path, "point",
                            (hg_vec2){roundf(point.x), roundf(point.y)});
    }
    if (field_handle(self, map, path, "", &bulge) == DRAG_MOVED) {
        workspace_set_number(&self->work, path, "bend",
                             roundf(hg_vec2_dot(hg_vec2_subtract(bulge, half_way), right)));
    }
}

/* The handle of a flight is where it would be if it did not turn. */
static void run_flight(editor *self, const field_map *map, const char *path, const path_step *step,
                       hg_vec2 start, float speed)
{
    float seconds = step->time > 0 ? step->time : 1;
    hg_vec2 tip = hg_vec2_add(start, hg_vec2_scale(hg_heading(step->direction), speed * seconds));
    field_line(self, map, start, tip, hg_colour_fade(self->gui.page->colours->dim, 0.5f));
    if (field_handle(self, map, path, path_last(path), &tip) == DRAG_MOVED) {
        hg_vec2 way = hg_vec2_subtract(tip, start);
        workspace_set_number(&self->work, path, "direction",
                             fmodf(roundf(hg_vec2_angle(way)) + 360, 360));
        workspace_set_number(&self->work, path, "speed",
                             fmaxf(roundf(hg_vec2_length(way) / seconds), 1));
    }
}

/* Returns where the last step that ends does. */
static hg_vec2 run_handles(editor *self, const field_map *map, const path_row *row,
                           const path_trace *trace)
{
    uint32_t began = 0;
    for (size_t i = 0; i < row->steps.count && i < TRACED_STEPS && began < TRACE_TICKS; i++) {
        const path_step *step = &row->steps.items[i];
        phrase path = phrase_of("%s/steps/%zu", path_of_row(row).text, i);
        uint32_t ended =
            trace->ends[i] ? trace->ends[i] : SDL_min(began + TICKS_A_SECOND, TRACE_TICKS);
        hg_vec2 start = trace->places[began];
        hg_vec2 end = trace->places[ended];
        if (step->move == MOVE_FLY) {
            float speed =
                hg_vec2_length(hg_vec2_subtract(trace->places[began + 1], start)) * TICKS_A_SECOND;
            run_flight(self, map, path.text, step, start, step->speed > 0 ? step->speed : speed);
        } else if (step->move == MOVE_TO || step->move == MOVE_BY) {
            run_glide(self, map, path.text, step, start, end);
        } else if (step->move != MOVE_HOLD) {
            field_handle(self, map, path.text, path_last(path.text), &end); /* only to choose it */
        }
        began = ended;
    }
    return trace->places[began];
}

static void add_point(editor *self, const path_row *row, hg_vec2 from, hg_vec2 to)
{
    phrase steps = phrase_of("%s/steps", path_of_row(row).text);
    size_t last = row->steps.count - 1;
    if (row->steps.items[last].time == 0) { /* or it would never end */
        workspace_set_number(&self->work, phrase_of("%s/%zu", steps.text, last).text, "time", 1);
    }
    double seconds =
        fmax(round(hg_vec2_length(hg_vec2_subtract(to, from)) / glide_speed * 10.0) / 10, 0.2);
    editor_add(self, steps.text, "",
               phrase_of("{\"move\": \"to\", \"point\": [%ld, %ld], \"time\": %g}", lroundf(to.x),
                         lroundf(to.y), seconds)
                   .text);
}

static void run_paths(editor *self, const void *row, hg_rect side, hg_rect middle)
{
    widgets *gui = &self->gui;
    const path_row *path = row;
    const wave_entry *chosen = chosen_wave(self);
    if (widget_button(
            gui, cut_top(&side, 30),
            ui_fill(gui->page, "editor_give_to_wave", "name", chosen ? chosen->id : "").text,
            chosen && chosen->path != path ? LOOK_PLAIN : LOOK_OFF)) {
        workspace_set(&self->work, phrase_of("%s/path", self->tabs[TAB_STAGE].chosen.text).text,
                      phrase_of("\"%s\"", path->row.id).text);
    }
    steps_run(self, side);
    transport_run(self, cut_bottom(&middle, 32), length_of(path));

    const wave_entry *wave = example_wave(self, path);
    path_trace trace;
    field_trace(&trace, path, wave ? wave->position : (hg_vec2){FIELD_WIDTH / 2, -50}, usual_scroll,
                false);
    field_map map =
        field_open(self, middle, (hg_rect){-100, -110, FIELD_WIDTH + 200, FIELD_HEIGHT + 180});
    field_draw_trace(self, &map, &trace, gui->page->colours->gold);
    hg_vec2 now = trace.places[SDL_min(ticks_of(editor_tab_state(self)->time), TRACE_TICKS)];
    hg_rect mover = rect_around(hg_view_to_pixels(map.placing, now), 18);
    widget_fill(gui, rect_inset(mover, 14), gui->page->colours->text);
    editor_picture(self, mover, wave ? wave->enemy : NULL);
    hg_vec2 end = run_handles(self, &map, path, &trace);
    if (widget_pressed(gui, middle)) {
        add_point(self, path, end, hg_view_to_units(map.placing, gui->pointer));
    }
    widgets_clip(gui, NULL);
}

const editor_view paths_view = {"paths", &paths_table, run_paths, length_of, new_path};

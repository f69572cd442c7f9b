#include "views.h"

#include <string.h>

enum {
    LANES = 4
};

static const float chip_size = 22;

static void choose_difficulty(editor *self, const char *path, const char *id)
{
    (void)path;
    self->difficulty = ui_phrase(id);
}

/* Where a press on the area, or a drag from it, is: from 0 to 1. False with neither. */
static bool scrub(editor *self, const char *name, hg_rect area, float *share)
{
    drag_event event = widget_drag(&self->gui, name, area, &(hg_vec2){0}, 1);
    *share = clamp((self->gui.pointer.x - area.x) / area.width, 0, 1);
    return event != DRAG_NOTHING;
}

static void run_difficulties(editor *self, hg_rect *area)
{
    widgets *gui = &self->gui;
    const difficulty_row *rows = hg_tables_rows(self->work.tables, &difficulties_table);
    size_t count = hg_tables_count(self->work.tables, &difficulties_table);
    const difficulty_row *present =
        self->show.game ? run_status_of(self->show.game)->options.difficulty : NULL;
    if (count > 4 &&
        widget_button(gui, cut_right(area, 140), present ? present->row.id : "–", LOOK_PLAIN)) {
        self->asked = (dialog){DIALOG_ROW, ui_phrase(difficulties_table.name),
                               .targets = difficulties_table.name, .answer = choose_difficulty};
    }
    for (size_t i = count; count <= 4 && i-- > 0;) {
        if (widget_button(gui, cut_right(area, 68),
                          media_name(self->show.library, &rows[i].row, rows[i].name),
                          &rows[i] == present ? LOOK_LIT : LOOK_PLAIN)) {
            choose_difficulty(self, "", rows[i].row.id);
        }
    }
}

void transport_run(editor *self, hg_rect area, float length)
{
    widgets *gui = &self->gui;
    const palette *colours = gui->page->colours;
    float *time = &editor_tab_state(self)->time;
    if (widget_button(gui, cut_left(&area, 80),
                      editor_text(self, self->is_playing ? "pause" : "play"),
                      self->is_playing ? LOOK_LIT : LOOK_PLAIN) ||
        widget_key(gui, SDLK_SPACE, false)) {
        self->is_playing = !self->is_playing;
    }
    float stride = gui->page->frame->key_modifiers & KMOD_SHIFT ? TICK_SECONDS : 0.5f;
    *time += widget_key(gui, SDLK_RIGHT, false) ? stride : 0;
    *time -= widget_key(gui, SDLK_LEFT, false) ? stride : 0;
    *time = widget_key(gui, SDLK_HOME, false) ? 0 : *time;
    widget_label(gui, cut_left(&area, 76), HG_ALIGN_RIGHT, colours->text,
                 phrase_of("%.2f s", (double)*time).text);
    if (self->tab != TAB_PATHS) {
        run_difficulties(self, &area);
    }
    cut_left(&area, 10);
    cut_right(&area, 14);
    float share;
    if (length > 0 && scrub(self, "transport", area, &share)) {
        *time = share * length;
    }
    if (length > 0 && gui->is_drawing) {
        hg_vec2 knob = {area.x + area.width * *time / length, rect_middle(area).y};
        widget_fill(gui, (hg_rect){area.x, knob.y - 2, area.width, 4}, colours->line);
        hg_draw_disc(gui->page->canvas, knob, 7, colours->accent);
    }
}

/* ---- The stage's timeline ---- */

typedef struct ruler {
    float left, first, scale; /* units for each second */
    float span;
} ruler;

static float x_of(ruler measure, float seconds)
{
    return measure.left + (seconds - measure.first) * measure.scale;
}

/* The wheel zooms about the pointer, and the right button drags it along. */
static ruler place_ruler(editor *self, hg_rect area, float length)
{
    widgets *gui = &self->gui;
    float share = (gui->pointer.x - area.x) / area.width;
    float before = length / exp2f(self->zoom);
    self->zoom = clamp(self->zoom + widget_wheel(gui, area) / 2, 0, log2f(fmaxf(length / 4, 1)));
    float span = length / exp2f(self->zoom);
    float time = editor_tab_state(self)->time;
    self->first_shown += (before - span) * share;
    if (!gui->is_drawing && gui->page->frame->right.held && widget_is_pointed_at(gui, area)) {
        self->first_shown -=
            gui->page->frame->mouse_movement.x / gui->view.scale / area.width * span;
    } else if (self->is_playing && (time < self->first_shown || time > self->first_shown + span)) {
        self->first_shown = time;
    }
    self->first_shown = clamp(self->first_shown, 0, length - span);
    return (ruler){area.x, self->first_shown, area.width / span, span};
}

static void draw_marks(const editor *self, hg_rect area, ruler measure)
{
    static const int strides[] = {1, 2, 5, 10, 30, 60, 300, 600};
    const int *stride = strides;
    while ((float)*stride * measure.scale < 44 && *stride < 600) {
        stride++;
    }
    const palette *colours = self->gui.page->colours;
    for (int second = (int)measure.first / *stride * *stride;
         (float)second <= measure.first + measure.span; second += *stride) {
        float x = x_of(measure, (float)second);
        widget_fill(&self->gui, (hg_rect){x, area.y, 1, area.height},
                    hg_colour_fade(colours->line, 0.6f));
        widget_label(&self->gui, (hg_rect){x - 2, area.y, 60, 22}, HG_ALIGN_LEFT, colours->dim,
                     phrase_of("%d", second).text);
    }
}

static void draw_graph(const editor *self, hg_rect area, ruler measure, float length)
{
    const uint16_t *bullets = self->show.bullets;
    const palette *colours = self->gui.page->colours;
    int most = 0;
    for (size_t i = 0; i < SDL_min(ticks_of(length) / GRAPH_STEP, GRAPH_POINTS); i++) {
        most = SDL_max(most, bullets[i]);
    }
    for (int x = 0; (float)x < area.width; x += 2) {
        size_t point = ticks_of(measure.first + (float)x / measure.scale) / GRAPH_STEP;
        float height = point < GRAPH_POINTS
                           ? area.height * (float)bullets[point] / (float)SDL_max(most, 20)
                           : 0;
        if (height > 0) {
            widget_fill(&self->gui,
                        (hg_rect){area.x + (float)x, area.y + area.height - height, 2, height},
                        hg_colour_fade(colours->danger, 0.55f));
        }
    }
    widget_label(&self->gui, cut_top(&area, 20), HG_ALIGN_LEFT, colours->text,
                 media_fill_number(self->gui.page->media, "editor_bullets", "count", most).text);
}

static void run_loop(editor *self, hg_rect area, ruler measure)
{
    float pointed = measure.first + (self->gui.pointer.x - area.x) / measure.scale;
    hg_vec2 from = {pointed, 0};
    drag_event event = widget_drag(&self->gui, "loop", area, &from, 0);
    if (event) {
        self->loop_from = fmaxf(fminf(from.x, pointed), 0);
        self->loop_to = fmaxf(from.x, pointed);
    }
}

static void run_waves(editor *self, hg_rect area, ruler measure, const stage_row *stage)
{
    widgets *gui = &self->gui;
    const palette *colours = gui->page->colours;
    float last_in[LANES] = {-1e9f, -1e9f, -1e9f, -1e9f};
    for (size_t i = 0; i < stage->waves.count; i++) {
        const wave_entry *wave = &stage->waves.items[i];
        float x = x_of(measure, wave->at);
        size_t lane = 0; /* the first with room, or else the least crowded */
        for (size_t k = 1; k < LANES && last_in[lane] + chip_size > x; k++) {
            lane = last_in[k] < last_in[lane] ? k : lane;
        }
        last_in[lane] = x;
        hg_rect chip = {x, area.y + (float)lane * (chip_size + 1), chip_size, chip_size};
        phrase path = phrase_of("%s/waves/%s", path_of_row(stage).text, wave->id);
        bool is_chosen = path_is_within(editor_tab_state(self)->chosen.text, path.text);
        hg_colour colour = is_chosen ? colours->gold : colours->accent;
        widget_fill(
            gui, chip,
            hg_colour_fade(colour, is_chosen || widget_is_pointed_at(gui, chip) ? 0.55f : 0.16f));
        widget_fill(gui, (hg_rect){x, chip.y, 1, chip_size}, colour);
        editor_picture(self, rect_inset(chip, 1), wave->enemy);
        hg_vec2 moved = {wave->at, 0};
        drag_event event = widget_drag(gui, path.text, chip, &moved, 1 / measure.scale);
        if (event == DRAG_MOVED) {
            workspace_set_number(&self->work, path.text, "at", round(moved.x * 10.0) / 10);
        } else if (event) {
            editor_choose(self, path.text);
            editor_tab_state(self)->time =
                event == DRAG_CLICKED ? wave->at + 1.5f : editor_tab_state(self)->time;
        }
    }
}

void time_bar_run(editor *self, hg_rect area, const stage_row *stage, float length)
{
    widgets *gui = &self->gui;
    const palette *colours = gui->page->colours;
    float *time = &editor_tab_state(self)->time;
    widgets_clip(gui, &area);
    widget_fill(gui, area, colours->background);
    ruler measure = place_ruler(self, area, length);
    hg_rect rest = area;
    hg_rect graph = cut_bottom(&rest, 38);
    hg_rect lanes = rest;
    widget_fill(gui, cut_top(&lanes, 24), hg_colour_fade(colours->accent, 0.14f));
    widget_fill(gui, graph, hg_colour_fade(colours->danger, 0.08f));
    hg_rect after = {x_of(measure, stage->length), lanes.y, area.width, lanes.height};
    widget_fill(gui, after, hg_colour_fade(colours->text, 0.07f));
    editor_picture(self, rect_inset(cut_left(&after, 60), 6), stage->boss);
    draw_marks(self, area, measure);
    draw_graph(self, graph, measure, length);
    if (self->loop_to > self->loop_from) {
        widget_fill(gui,
                    (hg_rect){x_of(measure, self->loop_from), area.y,
                              (self->loop_to - self->loop_from) * measure.scale, area.height},
                    hg_colour_fade(colours->good, 0.2f));
    }
    run_waves(self, lanes, measure, stage);
    run_loop(self, graph, measure);
    float share;
    if (scrub(self, "timeline", rest, &share)) {
        *time = measure.first + share * measure.span;
    }
    widget_fill(gui, (hg_rect){x_of(measure, *time) - 1, area.y, 2, area.height}, colours->text);
    widgets_clip(gui, NULL);
}

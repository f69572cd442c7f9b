#include "views.h"

#include "starwake/rules/foes/course.h"

#include <string.h>

static const hg_vec2 usual_target = {FIELD_WIDTH / 2, FIELD_HEIGHT - 100};

static hg_rect rect_through(hg_view placing, hg_rect area)
{
    hg_vec2 corner = hg_view_to_pixels(placing, (hg_vec2){area.x, area.y});
    return (hg_rect){corner.x, corner.y, area.width * placing.scale, area.height * placing.scale};
}

field_map field_open(editor *self, hg_rect area, hg_rect part)
{
    widgets *gui = &self->gui;
    field_map map = {area, hg_view_fit(part.width, part.height, area)};
    map.placing.offset = hg_view_to_pixels(map.placing, (hg_vec2){-part.x, -part.y});
    widgets_clip(gui, &area);
    if (!gui->is_drawing) {
        return map;
    }
    const hg_rect whole = {0, 0, FIELD_WIDTH, FIELD_HEIGHT};
    const palette *colours = gui->page->colours;
    hg_canvas *canvas = gui->page->canvas;
    hg_view through = {hg_view_to_pixels(gui->view, map.placing.offset),
                       gui->view.scale * map.placing.scale};
    hg_draw_rect(canvas, rect_through(map.placing, whole), hg_colour_fade(colours->accent, 0.07f));
    hg_canvas_set_view(canvas, through);
    preview_draw_backdrop(&self->show, canvas, whole);
    hg_canvas_set_view(canvas, gui->view);
    widgets_clip(gui, &area);
    hg_canvas_set_view(canvas, through);
    if (self->tab != TAB_PATHS) {
        preview_draw(&self->show, canvas);
    }
    hg_canvas_set_view(canvas, gui->view);
    widgets_clip(gui, &area);
    hg_draw_rounded_outline(canvas, rect_through(map.placing, whole), 0, 1, colours->line);
    return map;
}

void field_line(const editor *self, const field_map *map, hg_vec2 from, hg_vec2 to,
                hg_colour colour)
{
    from = hg_view_to_pixels(map->placing, from);
    to = hg_view_to_pixels(map->placing, to);
    if (self->gui.is_drawing &&
        (hg_rect_contains(map->area, from) || hg_rect_contains(map->area, to))) {
        hg_draw_line(self->gui.page->canvas, from, to, 1.5f, colour);
    }
}

drag_event field_handle(editor *self, const field_map *map, const char *path, const char *label,
                        hg_vec2 *place)
{
    widgets *gui = &self->gui;
    const palette *colours = gui->page->colours;
    /* One that is out of sight waits at the edge. */
    hg_rect within = rect_inset(map->area, 10);
    hg_vec2 at = hg_view_to_pixels(map->placing, *place);
    at = (hg_vec2){clamp(at.x, within.x, within.x + within.width),
                   clamp(at.y, within.y, within.y + within.height)};
    float radius = label[0] ? 9 : 6;
    hg_rect area = rect_around(at, radius + 2);
    if (gui->is_drawing) {
        bool is_chosen = strcmp(editor_tab_state(self)->chosen.text, path) == 0;
        hg_colour colour = widget_is_pointed_at(gui, area) ? colours->text
                           : is_chosen                     ? colours->gold
                                                           : colours->accent;
        hg_draw_disc(gui->page->canvas, at, radius, hg_colour_fade(colours->background, 0.8f));
        hg_draw_circle(gui->page->canvas, at, radius, 2, colour);
        widget_label(gui, rect_around(at, 20), HG_ALIGN_CENTRE, colour, label);
    }
    hg_vec2 moved = hg_view_to_units(map->placing, at);
    drag_event event = widget_drag(gui, phrase_of("%s handle %s", path, label).text, area, &moved,
                                   1 / map->placing.scale);
    if (event == DRAG_MOVED) {
        *place = (hg_vec2){roundf(moved.x), roundf(moved.y)};
    } else if (event) {
        editor_choose(self, path);
    }
    return event;
}

void field_trace(path_trace *trace, const path_row *path, hg_vec2 start, float scroll, bool mirror)
{
    course way = {.path = path, .heading = 180, .speed = scroll, .mirror = mirror};
    memset(trace->ends, 0, sizeof trace->ends);
    trace->places[0] = start;
    for (uint32_t tick = 1; tick <= TRACE_TICKS; tick++) {
        uint32_t step = way.step;
        hg_vec2 velocity = course_advance(&way, trace->places[tick - 1], usual_target);
        trace->places[tick] =
            hg_vec2_add(trace->places[tick - 1], hg_vec2_scale(velocity, TICK_SECONDS));
        if (way.ticks == 0 && step < TRACED_STEPS && !trace->ends[step]) {
            trace->ends[step] = tick;
        }
    }
}

void field_draw_trace(const editor *self, const field_map *map, const path_trace *trace,
                      hg_colour colour)
{
    for (size_t tick = 0; tick + 3 <= TRACE_TICKS; tick += 3) {
        field_line(self, map, trace->places[tick], trace->places[tick + 3], colour);
    }
}

const path_row *path_of_wave(const wave_entry *wave)
{
    const foe_row *row = as_foe(&wave->enemy->row);
    return wave->path || !row ? wave->path : row->path;
}

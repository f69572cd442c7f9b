/* What the inspector draws on the field, and which entity a click there means. */
#include "pen.h"

#include <hangar/collision.h>
#include <hangar/component.h>
#include <hangar/query.h>
#include <hangar/tree.h>

enum {
    MAX_SHAPES = 32,
    CAPSULE_CIRCLES = 8,
    MAX_LOADING_MARKS = 64
};

/* In pixels: how near a click must be, and how large a mark is. */
static const float reach = 14;

static hg_view world_view(const hg_inspector_desc *desc)
{
    return desc->view.scale > 0 ? desc->view : (hg_view){.scale = 1};
}

/* A capsule is shown as a row of circles. */
static size_t colliders_of(const hg_world *world, hg_entity entity, hg_hit_shape *out)
{
    size_t count = 0;
    hg_shape shape;
    for (size_t part = 0; hg_collision_get_shape(world, entity, part, &shape); part++) {
        int circles = shape.span.x == 0 && shape.span.y == 0 ? 1 : CAPSULE_CIRCLES;
        for (int i = 0; i < circles && count < MAX_SHAPES; i++) {
            hg_vec2 along = hg_vec2_scale(shape.span, (float)i / (CAPSULE_CIRCLES - 1));
            out[count++] = (hg_hit_shape){hg_vec2_add(shape.to, along), shape.radius};
        }
    }
    return count;
}

static size_t shapes_of(const hg_inspector_desc *desc, const hg_world *world, hg_entity entity,
                        hg_hit_shape *out)
{
    if (hg_entity_state(world, entity) == HG_STATE_LOADING) {
        return 0;
    }
    return desc->hit_shapes ? desc->hit_shapes(world, entity, out, MAX_SHAPES, desc->user)
                            : colliders_of(world, entity, out);
}

/* A loading child has not been placed yet, so it is taken to be with its parent. */
static hg_vec2 position_of(const hg_world *world, hg_entity entity)
{
    while (hg_entity_state(world, entity) == HG_STATE_LOADING &&
           !hg_entity_is_none(hg_parent(world, entity))) {
        entity = hg_parent(world, entity);
    }
    return hg_world_transform(world, entity).position;
}

/* ---- Picking ---- */

/* The nearest centre, among the entities that the click is on or near. */
hg_entity hg_overlay_pick(const hg_inspector *inspector, const hg_inspector_desc *desc,
                          hg_vec2 pixel)
{
    const hg_world *world = inspector->record.world;
    hg_view view = world_view(desc);
    hg_vec2 place = hg_view_to_units(view, pixel);
    hg_entity best = {0, 0};
    float least = INFINITY;
    hg_query query = {.filter = {.required = {HG_POSITION},
                                 .states = HG_STATE_LOADING | HG_STATE_SHOWN | HG_STATE_HIDDEN}};
    while (hg_query_next(world, &query)) {
        hg_hit_shape shapes[MAX_SHAPES];
        size_t count = shapes_of(desc, world, query.entity, shapes);
        float distance = hg_vec2_length(hg_vec2_subtract(position_of(world, query.entity), place));
        bool is_hit = distance <= 1.5F * reach / view.scale;
        for (size_t i = 0; i < count; i++) {
            is_hit |= hg_vec2_length(hg_vec2_subtract(shapes[i].centre, place)) <= shapes[i].radius;
        }
        /* Of two in one place, the parent is the one that was meant. */
        distance += hg_entity_is_none(hg_parent(world, query.entity)) ? 0 : 1 / view.scale;
        if (is_hit && distance < least) {
            best = query.entity;
            least = distance;
        }
    }
    return best;
}

/* ---- Drawing, in the pen's units, so that lines keep their thickness at any zoom ---- */

static float zoom_of(const hg_pen *pen)
{
    return world_view(pen->desc).scale / hg_canvas_view(pen->canvas).scale;
}

static hg_vec2 on_page(const hg_pen *pen, hg_vec2 place)
{
    return hg_view_to_units(hg_canvas_view(pen->canvas),
                            hg_view_to_pixels(world_view(pen->desc), place));
}

static void draw_shapes(const hg_pen *pen, hg_entity entity)
{
    hg_hit_shape shapes[MAX_SHAPES];
    size_t count = shapes_of(pen->desc, pen->world, entity, shapes);
    hg_pen_ink ink = hg_state_ink(hg_entity_state(pen->world, entity));
    for (size_t i = 0; i < count; i++) {
        hg_draw_circle(pen->canvas, on_page(pen, shapes[i].centre), shapes[i].radius * zoom_of(pen),
                       1.5F, hg_rgb(ink));
    }
}

static void draw_points(const hg_pen *pen, hg_entity entity)
{
    const hg_type_desc *type = hg_type_describe(pen->world, hg_entity_type(pen->world, entity));
    hg_transform at = hg_world_transform(pen->world, entity);
    for (size_t i = 0; i < type->point_count; i++) {
        hg_vec2 offset = hg_vec2_scale(type->points[i].position, at.scale);
        hg_vec2 point =
            on_page(pen, hg_vec2_add(at.position, hg_vec2_turn(offset, hg_heading(at.rotation))));
        hg_draw_disc(pen->canvas, point, 3.5F, hg_rgb(HG_INK_PANEL));
        hg_draw_circle(pen->canvas, point, 3, 1.25F, hg_rgb(HG_INK_IDLE));
    }
}

static void draw_link(const hg_pen *pen, hg_entity entity)
{
    hg_entity parent = hg_parent(pen->world, entity);
    if (hg_has(pen->world, parent, HG_POSITION)) {
        hg_vec2 child = on_page(pen, position_of(pen->world, entity));
        hg_draw_line(pen->canvas, on_page(pen, position_of(pen->world, parent)), child, 1.25F,
                     hg_rgb(HG_INK_LINK));
        hg_draw_disc(pen->canvas, child, 2, hg_rgb(HG_INK_LINK));
    }
}

/* A loading entity has no picture yet. A ring of dots stands for it, and fills as it loads. */
static void draw_loading(const hg_pen *pen)
{
    enum {
        DOTS = 12
    };
    hg_waiting queue[MAX_LOADING_MARKS];
    size_t count = hg_list_loading(pen->world, queue, MAX_LOADING_MARKS);
    for (size_t i = 0; i < count && i < MAX_LOADING_MARKS; i++) {
        hg_vec2 centre = on_page(pen, position_of(pen->world, queue[i].entity));
        for (int dot = 0; dot < DOTS && hg_has(pen->world, queue[i].entity, HG_POSITION); dot++) {
            float share = (float)dot / DOTS;
            hg_draw_disc(pen->canvas,
                         hg_vec2_add(centre, hg_vec2_scale(hg_heading(360 * share), reach)), 2,
                         hg_ink_faded(HG_INK_LOADING, share < queue[i].progress ? 1 : 0.3F));
        }
    }
}

static void draw_selection(const hg_pen *pen, hg_entity entity)
{
    const float half = reach + 8;
    const float arm = 7;
    hg_vec2 centre = on_page(pen, position_of(pen->world, entity));
    hg_colour colour = hg_rgb(HG_INK_TEXT);
    for (int corner = 0; corner < 4; corner++) {
        hg_vec2 way = {corner & 1 ? 1 : -1, corner & 2 ? 1 : -1};
        hg_vec2 tip = hg_vec2_add(centre, hg_vec2_scale(way, half));
        hg_draw_line(pen->canvas, tip, (hg_vec2){tip.x - way.x * arm, tip.y}, 1.5F, colour);
        hg_draw_line(pen->canvas, tip, (hg_vec2){tip.x, tip.y - way.y * arm}, 1.5F, colour);
    }
}

void hg_draw_overlay(const hg_pen *pen)
{
    static void (*const draw[HG_OVERLAY_COUNT])(const hg_pen *,
                                                hg_entity) = {[HG_OVERLAY_SHAPES] = draw_shapes,
                                                              [HG_OVERLAY_POINTS] = draw_points,
                                                              [HG_OVERLAY_LINKS] = draw_link};
    unsigned hidden = pen->inspector->hidden_overlays;
    if (hidden != HG_ALL_OVERLAYS) { /* thin lines are lost on a bright picture */
        hg_draw_rect(pen->canvas, hg_canvas_bounds(pen->canvas), hg_ink_faded(HG_INK_PANEL, 0.35F));
    }
    for (size_t i = 0; i < HG_OVERLAY_COUNT; i++) {
        hg_query query = {
            .filter = {.required = {HG_POSITION}, .states = HG_STATE_SHOWN | HG_STATE_HIDDEN}};
        while (!(hidden >> i & 1) && hg_query_next(pen->world, &query)) {
            draw[i](pen, query.entity);
        }
    }
    draw_loading(pen);
    hg_entity selected = pen->inspector->record.history.entity;
    if (hg_has(pen->world, selected, HG_POSITION)) {
        draw_selection(pen, selected);
    }
}

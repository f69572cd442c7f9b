/* Every entity in one order, parents above their children, and the pane that lists them. */
#include "pen.h"

#include <hangar/query.h>
#include <hangar/sort.h>
#include <hangar/tree.h>

#include <string.h>

enum {
    DEEPEST_INDENT = 8
};

/* Out of memory, the list is only cut short. */
static void add_row(hg_inspector *inspector, size_t *count, hg_tree_row row)
{
    hg_tree_row *rows = hg_grow(&inspector->allocator, inspector->rows, &inspector->row_capacity,
                                *count + 1, sizeof *rows);
    if (rows) {
        inspector->rows = rows;
        rows[(*count)++] = row;
    }
}

static int by_group_then_age(const void *left, const void *right)
{
    const hg_tree_row *a = left;
    const hg_tree_row *b = right;
    if (a->group_order != b->group_order) {
        return a->group_order < b->group_order ? -1 : 1;
    }
    return (a->serial > b->serial) - (a->serial < b->serial);
}

static size_t list_roots(hg_inspector *inspector)
{
    const hg_world *world = inspector->record.world;
    size_t count = 0;
    hg_query query = {.filter = {.roots_only = true,
                                 .states = HG_STATE_LOADING | HG_STATE_SHOWN | HG_STATE_HIDDEN}};
    while (hg_query_next(world, &query)) {
        int order = hg_group_describe(world, hg_entity_group(world, query.entity))->order;
        add_row(inspector, &count,
                (hg_tree_row){query.entity, order, 0, hg_entity_serial(world, query.entity)});
    }
    hg_sort(inspector->rows, count, sizeof *inspector->rows, by_group_then_age);
    return count;
}

static int indent_of(const hg_world *world, hg_entity entity)
{
    int depth = 0;
    while (depth < DEEPEST_INDENT && !hg_entity_is_none(entity = hg_parent(world, entity))) {
        depth++;
    }
    return depth;
}

/* Fills inspector->rows, and returns how many there are. */
static size_t list_entities(hg_inspector *inspector)
{
    const hg_world *world = inspector->record.world;
    size_t roots = list_roots(inspector);
    size_t count = roots;
    for (size_t i = 0; i < roots; i++) {
        hg_entity root = inspector->rows[i].entity;
        for (hg_entity each = root; !hg_entity_is_none(each);
             each = hg_next_descendant(world, root, each)) {
            add_row(inspector, &count,
                    (hg_tree_row){.entity = each, .depth = indent_of(world, each)});
        }
    }
    if (count > roots) {
        memmove(inspector->rows, inspector->rows + roots,
                (count - roots) * sizeof *inspector->rows);
    }
    return count - roots;
}

/* `count` if the chosen entity is not listed. */
static size_t selected_row(const hg_inspector *inspector, size_t count)
{
    size_t row = 0;
    while (row < count &&
           !hg_entity_equal(inspector->rows[row].entity, inspector->record.history.entity)) {
        row++;
    }
    return row;
}

void hg_tree_select_neighbour(hg_inspector *inspector, bool is_below)
{
    size_t count = inspector->record.world ? list_entities(inspector) : 0;
    if (count == 0) {
        return;
    }
    size_t row = selected_row(inspector, count);
    if (is_below) {
        row = row + 1 < count ? row + 1 : 0;
    } else {
        row = (row > 0 ? row : count) - 1;
    }
    hg_inspector_select(inspector, inspector->rows[row].entity);
}

static void draw_tree_row(const hg_pen *pen, const hg_tree_row *row)
{
    hg_state state = hg_entity_state(pen->world, row->entity);
    hg_pen_ink ink = hg_state_ink(state);
    hg_handle_text handle = hg_handle_name(row->entity);
    float end = hg_pen_columns(pen);
    float indent = 1.5F * (float)row->depth;
    hg_vec2 dot = {pen->area.x + (indent + 0.5F) * pen->column_width, pen->y + HG_LINE / 2};
    hg_pen_entity_row(pen, row->entity);
    for (int level = 1; level <= row->depth; level++) {
        float x = dot.x - 1.5F * (float)level * pen->column_width;
        hg_draw_rect(pen->canvas, (hg_rect){x, pen->y, 1, HG_LINE}, hg_rgb(HG_INK_RULE));
    }
    hg_draw_disc(pen->canvas, dot, 2.5F, hg_rgb(ink));
    const char *label =
        pen->desc->label ? pen->desc->label(pen->world, row->entity, pen->desc->user) : NULL;
    const char *note = state == HG_STATE_LOADING ? " (loading)" : " (hidden)";
    hg_pen_text(pen, indent + 1.5F, end - (float)strlen(handle.text) - 1,
                state == HG_STATE_SHOWN ? HG_INK_TEXT : ink, "%s%s%s%s",
                hg_pen_type_name(pen, hg_entity_type(pen->world, row->entity)), label ? " " : "",
                label ? label : "", state == HG_STATE_SHOWN ? "" : note);
    hg_pen_right(pen, end, HG_INK_FAINT, "%s", handle.text);
}

static void reveal_selection(hg_pen *pen, size_t count)
{
    hg_pane_state *pane = &pen->inspector->panes[HG_PANE_TREE];
    size_t row = selected_row(pen->inspector, count);
    float y = (float)row * HG_LINE;
    if (row < count) {
        pane->scroll = fminf(fmaxf(pane->scroll, y + HG_LINE - pen->area.height), y);
    }
    pen->y = pen->area.y - pane->scroll;
    pen->inspector->must_reveal_selection = false;
}

void hg_draw_tree(hg_pen *pen)
{
    size_t count = list_entities(pen->inspector);
    float top = pen->y;
    if (pen->inspector->must_reveal_selection) {
        reveal_selection(pen, count);
    }
    for (size_t i = 0; i < count; i++) {
        if (hg_pen_is_in_sight(pen)) {
            draw_tree_row(pen, &pen->inspector->rows[i]);
        }
        pen->y += HG_LINE;
    }
    pen->y = top + (float)count * HG_LINE; /* the pane's length, wherever it has scrolled to */
}

/* The panes of the chosen entity: where its instance is in the lifecycle, its components, and the
 * table row that it came from. */
#include "pen.h"

#include <hangar/component.h>
#include <hangar/prefab.h>
#include <hangar/tree.h>

#include <string.h>

enum {
    VALUE_COLUMN = 12,
    MAX_BYTES_SHOWN = 12
};

static bool has_selection(hg_pen *pen)
{
    bool has_one = !hg_entity_is_none(pen->inspector->record.history.entity);
    if (!has_one) {
        hg_pen_paragraph(pen, 0, HG_INK_DIM,
                         "Click an entity on the field or in the tree, or press Page Down.");
    }
    return has_one;
}

/* Free it. Its lines can be cut apart in place. */
static hg_buffer describe_row(const hg_pen *pen)
{
    hg_buffer text = {.allocator = pen->inspector->allocator};
    hg_type type = pen->inspector->record.history.type;
    const hg_tables *tables = hg_prefabs_tables(pen->world);
    if (pen->desc->describe_row) {
        pen->desc->describe_row(pen->world, type, &text, pen->desc->user);
        return text;
    }
    /* Searched for, since the data of a type that is no prefab may be anything. */
    for (size_t i = 0; type && tables && i < hg_tables_total(tables); i++) {
        if (hg_prefab_type(pen->world, hg_tables_row(tables, i)) == type) {
            hg_inspector_describe_row(tables, hg_tables_row(tables, i), &text);
        }
    }
    return text;
}

/* Ends the text at its first `separator`, and returns what followed. */
static char *cut_at(char *text, char separator)
{
    char *found = strchr(text, separator);
    if (!found) {
        return text + strlen(text);
    }
    *found = '\0';
    return found + 1;
}

static void draw_field(hg_pen *pen, const char *name, hg_pen_ink ink, const char *value)
{
    hg_pen_text(pen, 0, VALUE_COLUMN - 1, HG_INK_DIM, "%s", name);
    hg_pen_paragraph(pen, VALUE_COLUMN, ink, value);
}

/* ---- The lifecycle ---- */

static void draw_stages(hg_pen *pen, hg_state state, bool is_idle)
{
    const struct {
        const char *name;
        hg_pen_ink ink;
        bool is_here;
    } stages[] = {{"loading", HG_INK_LOADING, state == HG_STATE_LOADING},
                  {"shown", HG_INK_SHOWN, state == HG_STATE_SHOWN},
                  {"hidden", HG_INK_HIDDEN, state == HG_STATE_HIDDEN},
                  {"in pool", HG_INK_IDLE, is_idle}};
    const float arrow = 16;
    hg_rect box = {pen->area.x, pen->y + 3, (pen->area.width - 3 * arrow) / 4, HG_LINE + 5};
    hg_text_style style = hg_pen_style(pen, HG_INK_FAINT);
    style.align = HG_ALIGN_CENTRE;
    for (size_t i = 0; i < sizeof stages / sizeof *stages; i++) {
        if (i > 0) {
            hg_draw_text(pen->canvas, &style, (hg_vec2){box.x - arrow / 2, box.y + box.height / 2},
                         ">");
        }
        hg_pen_chip(pen, box, stages[i].name, stages[i].ink, stages[i].is_here);
        box.x += box.width + arrow;
    }
    pen->y += box.height + 6;
}

static const char *explain_state(const hg_history *history, hg_state state)
{
    size_t last = (history->step_count + HG_HISTORY_LENGTH - 1) % HG_HISTORY_LENGTH;
    switch (state) {
    case HG_STATE_LOADING:
        return "It waits for its asset or its parent.";
    case HG_STATE_SHOWN:
        return NULL;
    case HG_STATE_HIDDEN:
        return "It waits in the recycle queue for a tick.";
    default:
        break;
    }
    if (history->has_instance) {
        return "The handle is stale. The instance is idle.";
    }
    switch (history->steps[last].event) {
    case HG_EVENT_SHOW_FAILED:
        return history->steps[last].reason;
    case HG_EVENT_RELEASED:
        return "A sweep has released the instance.";
    case HG_EVENT_RECYCLED:
        return "A loading entity has taken the instance.";
    default:
        return "Cancelled: it never had an instance.";
    }
}

static void draw_history(hg_pen *pen, const hg_history *history)
{
    if (history->step_count > 0) {
        hg_pen_heading(pen, "this instance");
    }
    for (size_t age = 1; age <= history->step_count && age <= HG_HISTORY_LENGTH; age++) {
        const hg_log_line *step = &history->steps[(history->step_count - age) % HG_HISTORY_LENGTH];
        hg_draw_event(pen, step);
        hg_pen_text(pen, HG_EVENT_COLUMNS, hg_pen_columns(pen), HG_INK_DIM, "as %s",
                    hg_handle_name(step->entity).text);
        if (!hg_entity_is_none(step->parent)) {
            hg_pen_right(pen, hg_pen_columns(pen), HG_INK_FAINT, "parent %s",
                         hg_handle_name(step->parent).text);
        }
        pen->y += HG_LINE;
    }
}

/* ---- Components ---- */

void hg_describe_value(const hg_pen *pen, hg_component kind, const void *value, hg_buffer *out)
{
    const hg_component_desc *desc = hg_component_describe(pen->world, kind);
    if (kind >= HG_FIRST_COMPONENT && pen->desc->describe_component) {
        pen->desc->describe_component(pen->world, kind, value, out, pen->desc->user);
    }
    if (out->length == 0 && desc->fields) {
        hg_fields_format(desc->fields, value, out);
    }
    size_t size = out->length == 0 ? desc->size : 0;
    for (size_t i = 0; i < size && i <= MAX_BYTES_SHOWN; i++) {
        hg_buffer_format(out, i < MAX_BYTES_SHOWN ? "%02x%s" : "...",
                         ((const unsigned char *)value)[i], i % 4 == 3 ? " " : "");
    }
}

static void draw_components(hg_pen *pen, hg_entity entity)
{
    hg_pen_heading(pen, "components");
    for (hg_component kind = 1; kind < HG_COMPONENT_KINDS; kind++) {
        const hg_component_desc *desc = hg_component_describe(pen->world, kind);
        const unsigned char *values = desc ? hg_get(pen->world, entity, kind) : NULL;
        for (size_t i = 0; desc && i < hg_count(pen->world, entity, kind); i++) {
            bool is_enabled = hg_is_enabled(pen->world, entity, kind);
            hg_buffer text = {.allocator = pen->inspector->allocator};
            if (values && desc->size > 0) {
                hg_describe_value(pen, kind, values + i * desc->size, &text);
            }
            hg_buffer_add(&text, is_enabled ? "" : " (disabled)");
            draw_field(pen, i == 0 ? desc->name : "", is_enabled ? HG_INK_TEXT : HG_INK_FAINT,
                       hg_buffer_text(&text));
            hg_buffer_free(&text);
        }
    }
}

/* ---- The panes ---- */

static void draw_relations(hg_pen *pen, const hg_history *history)
{
    hg_entity parent = hg_parent(pen->world, history->entity);
    const char *name = hg_name(pen->world, history->entity);
    hg_group group = hg_type_describe(pen->world, history->type)->group;
    hg_buffer row = describe_row(pen);
    if (row.length > 0) {
        cut_at(row.bytes, '\n');
        draw_field(pen, "row", HG_INK_TEXT, row.bytes);
    }
    hg_buffer_free(&row);
    draw_field(pen, "group", HG_INK_TEXT, hg_group_describe(pen->world, group)->name);
    if (name) {
        draw_field(pen, "name", HG_INK_TEXT, name);
    }
    if (!hg_entity_is_none(parent)) {
        hg_pen_entity_row(pen, parent);
        draw_field(pen, "parent", HG_INK_LINK,
                   hg_pen_type_name(pen, hg_entity_type(pen->world, parent)));
    }
}

void hg_draw_entity(hg_pen *pen)
{
    if (!has_selection(pen)) {
        return;
    }
    hg_history history = pen->inspector->record.history; /* a click below may choose another */
    hg_state state = hg_entity_state(pen->world, history.entity);
    hg_handle_text handle = hg_handle_name(history.entity);
    float end = hg_pen_columns(pen);
    hg_pen_text(pen, 0, end - (float)strlen(handle.text) - 8, HG_INK_TEXT, "%s",
                hg_pen_type_name(pen, history.type));
    hg_pen_right(pen, end, hg_state_ink(state), "handle %s", handle.text);
    pen->y += HG_LINE;
    draw_stages(pen, state, state == HG_STATE_STALE && history.has_instance);
    const char *explanation = explain_state(&history, state);
    if (explanation) {
        hg_pen_paragraph(pen, 0, state ? hg_state_ink(state) : HG_INK_IDLE, explanation);
    }
    draw_relations(pen, &history);
    draw_history(pen, &history);
    if (state != HG_STATE_STALE) {
        draw_components(pen, history.entity);
    }
}

static void draw_row_line(hg_pen *pen, char *line)
{
    const char *note = cut_at(line, '\t');
    float end = hg_pen_columns(pen);
    hg_pen_paragraph(pen, 0, HG_INK_TEXT, line);
    if (*note) {
        pen->y -= (float)(strlen(line) + strlen(note)) < end ? HG_LINE : 0;
        hg_pen_right(pen, end, HG_INK_FAINT, "%s", note);
        pen->y += HG_LINE;
    }
}

void hg_draw_row(hg_pen *pen)
{
    if (!has_selection(pen)) {
        return;
    }
    hg_buffer row = describe_row(pen);
    hg_pen_heading(pen, hg_pen_type_name(pen, pen->inspector->record.history.type));
    if (row.length == 0) {
        hg_pen_paragraph(pen, 0, HG_INK_DIM, "This type does not come from a table.");
    }
    for (char *line = row.bytes; row.length > 0 && *line;) {
        char *next = cut_at(line, '\n');
        draw_row_line(pen, line);
        line = next;
    }
    hg_buffer_free(&row);
}

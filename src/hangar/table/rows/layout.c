#include "layout.h"

#include "hangar/table/bind/merge.h"
#include "hangar/table/bind/read.h"
#include "hangar/table/json/names.h"

#include <hangar/sort.h>

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const hg_field row_keys[] = {
    [HG_SLOT_EXTENDS] = {.name = "extends",
                         .type = HG_FIELD_ID,
                         .help = "The row of this table to start from."},
    [HG_SLOT_ABSTRACT] = {.name = "abstract",
                          .type = HG_FIELD_BOOL,
                          .help = "Makes this row only a template for others to extend."}};

hg_shape hg_field_shape(const hg_field *field)
{
    return field->entry_size ? HG_SHAPE_KEYED : hg_field_shape_inside(field, HG_SHAPE_KEYED);
}

hg_shape hg_field_shape_inside(const hg_field *field, hg_shape shape)
{
    return shape == HG_SHAPE_KEYED && field->list ? HG_SHAPE_LIST : HG_SHAPE_SINGLE;
}

size_t hg_field_size(const hg_field *field, hg_shape shape)
{
    static const size_t sizes[] = {
        [HG_FIELD_BOOL] = sizeof(bool),    [HG_FIELD_INT] = sizeof(int),
        [HG_FIELD_FLOAT] = sizeof(float),  [HG_FIELD_TEXT] = sizeof(char *),
        [HG_FIELD_ID] = sizeof(char *),    [HG_FIELD_KEYWORD] = sizeof(int),
        [HG_FIELD_VEC2] = sizeof(hg_vec2), [HG_FIELD_COLOUR] = 4,
        [HG_FIELD_ASSET] = sizeof(char *), [HG_FIELD_REFERENCE] = sizeof(void *)};
    if (shape != HG_SHAPE_SINGLE) {
        return sizeof(hg_any_list);
    }
    if (field->type >= HG_FIELD_OBJECT) {
        return field->entry_size && !field->list ? field->entry_size : field->size;
    }
    return sizes[field->type];
}

size_t hg_field_entry_offset(const hg_field *field)
{
    return field->type == HG_FIELD_OBJECT && !field->list ? 0 : sizeof(char *);
}

hg_range hg_field_range(const hg_field *field)
{
    if (field->min == 0 && field->max == 0) {
        return (hg_range){-INFINITY, INFINITY};
    }
    return (hg_range){field->min, field->max < field->min ? INFINITY : field->max};
}

size_t hg_table_index(const hg_table *const *tables, const char *name)
{
    size_t index = 0;
    while (tables[index] && strcmp(tables[index]->name, name) != 0) {
        index++;
    }
    return index;
}

hg_value *hg_slot_defaults(const hg_slot *slot, hg_value *initial)
{
    return initial ? initial : slot->layout->initial;
}

static int compare_to_slot(const void *name, const void *slot)
{
    return strcmp(name, (*(const hg_slot *const *)slot)->field->name);
}

static int compare_slots(const void *a, const void *b)
{
    return compare_to_slot((*(const hg_slot *const *)a)->field->name, b);
}

const hg_slot *hg_layout_find(const hg_layout *layout, const char *name)
{
    const hg_slot **found =
        bsearch(name, layout->by_name, layout->key_count, sizeof *found, compare_to_slot);
    return found ? *found : NULL;
}

/* An assertion that names the field, since the line number would not. */
static void require(bool condition, const hg_field *field, const char *mistake)
{
    if (!condition) {
        fprintf(stderr, "the description of the field \"%s\" %s\n", field->name, mistake);
        assert(false && "a field's description is wrong");
    }
}

static void check_description(const hg_field *field)
{
    size_t size = hg_field_size(field, HG_SHAPE_SINGLE);
    size_t entry_size = hg_field_entry_offset(field) +
                        hg_field_size(field, hg_field_shape_inside(field, HG_SHAPE_KEYED));
    require(hg_is_id(field->name), field, "has a name that is not an id");
    require(size > 0 && (field->entry_size ? field->entry_size >= entry_size : field->size == size),
            field, "has a type that does not fit its member");
    require((field->type == HG_FIELD_KEYWORD) == !!field->keywords, field, "misuses .keywords");
    require((field->type == HG_FIELD_REFERENCE) == !!field->target, field, "misuses .target");
    require((field->type == HG_FIELD_ASSET) == !!field->asset_kind, field, "misuses .asset_kind");
    require((field->type >= HG_FIELD_OBJECT) == !!field->fields, field, "misuses .fields");
}

static size_t count_slots(const hg_field *fields)
{
    size_t count = 0;
    for (const hg_field *field = fields; field && field->name; field++) {
        check_description(field);
        count += field->type == HG_FIELD_EMBEDDED ? count_slots(field->fields) : 1;
    }
    return count;
}

static hg_slot *flatten(hg_slot *next, const hg_field *fields, size_t offset, bool cosmetic)
{
    for (const hg_field *field = fields; field && field->name; field++) {
        hg_slot slot = {
            field, offset + field->offset, cosmetic || field->cosmetic, field->optional, NULL, NULL,
            0};
        if (field->type == HG_FIELD_EMBEDDED) {
            next = flatten(next, field->fields, slot.offset, slot.cosmetic);
        } else {
            *next++ = slot;
        }
    }
    return next;
}

static void index_names(hg_layout *layout)
{
    for (size_t i = 0; i < layout->key_count; i++) {
        if (i >= layout->count) {
            layout->slots[i].field = &row_keys[i - layout->count];
        }
        layout->by_name[i] = &layout->slots[i];
    }
    hg_sort(layout->by_name, layout->key_count, sizeof *layout->by_name, compare_slots);
    for (size_t i = 1; i < layout->key_count; i++) {
        require(compare_slots(&layout->by_name[i - 1], &layout->by_name[i]) != 0,
                layout->by_name[i]->field, "has a name that is taken");
    }
}

static void find_targets(hg_layouts *layouts, hg_slot *slot)
{
    hg_name name;
    for (const char *list = slot->field->target; hg_next_word(&list, &name);) {
        size_t index = hg_table_index(layouts->tables, name.text);
        require(layouts->tables[index], slot->field, "targets a table that does not exist");
        slot->targets =
            hg_arena_extend(layouts->arena, slot->targets, slot->target_count, sizeof index);
        if (!slot->targets) {
            return;
        }
        slot->targets[slot->target_count++] = index;
    }
}

/* Lays a default's JSON over `base`, through the same reader as any file. */
static hg_value *read_default(hg_arena *arena, const hg_slot *slot, hg_value *base)
{
    const char *text = slot->field->initial;
    hg_diagnostics problems = {.allocator = arena->allocator};
    hg_site site = {.diagnostics = &problems, .name = slot->field->name};
    const hg_source *source = hg_source_create(arena, NULL, "default", text, strlen(text));
    hg_json json;
    hg_value *value = NULL;
    if (hg_json_parse(&json, arena, source, HG_NESTING_LIMIT, &problems) &&
        hg_json_build(&json, 0)) {
        hg_value *patch = hg_read(&json, json.tree, slot, hg_field_shape(slot->field), &site);
        value = hg_merge(&(hg_merger){.arena = arena}, slot, base, patch, base, &site);
    }
    hg_json_free(&json);
    if (!arena->failed) {
        hg_diagnostics_print(&problems, stderr);
        require(problems.errors + problems.warnings == 0, slot->field, "has a bad default");
    }
    hg_diagnostics_free(&problems);
    return value;
}

/* The default of a field that gives none: zero or empty where that is allowed, else absent. */
static hg_value *zero_value(hg_arena *arena, const hg_slot *slot)
{
    const hg_field *field = slot->field;
    hg_shape shape = hg_field_shape(field);
    hg_range range = hg_field_range(field);
    hg_spot nowhere = {0};
    if (shape == HG_SHAPE_SINGLE && slot->layout) {
        return field->required ? NULL : slot->layout->initial;
    }
    if (field->required || field->optional || field->min_count > 0) {
        return NULL;
    }
    if (shape != HG_SHAPE_SINGLE) {
        return hg_value_create(arena, shape == HG_SHAPE_LIST ? HG_VALUE_LIST : HG_VALUE_ENTRIES,
                               nowhere, 0);
    }
    if (field->type == HG_FIELD_TEXT) {
        hg_value *empty = hg_value_create(arena, HG_VALUE_TEXT, nowhere, 0);
        if (empty) {
            empty->text = "";
        }
        return empty;
    }
    if (field->type == HG_FIELD_ID || field->target || field->asset_kind || range.min > 0 ||
        range.max < 0) {
        return NULL;
    }
    return hg_value_create(arena, field->type == HG_FIELD_VEC2 ? HG_VALUE_VEC2 : HG_VALUE_NUMBER,
                           nowhere, 0);
}

static bool lacks_required(const hg_layout *layout, const hg_value *object)
{
    for (size_t i = 0; i < layout->count; i++) {
        if (layout->slots[i].field->required && !object->items[i]) {
            return true;
        }
    }
    return false;
}

static void prepare_slot(hg_layouts *layouts, hg_layout *layout, size_t index)
{
    hg_slot *slot = &layout->slots[index];
    find_targets(layouts, slot);
    if (slot->field->type == HG_FIELD_OBJECT) {
        slot->layout = hg_layout_get(layouts, slot->field->fields, false);
    }
    if (layouts->arena->failed) {
        return;
    }
    const char *order_by = slot->field->order_by;
    require(!order_by || (slot->layout && hg_layout_find(slot->layout, order_by)), slot->field,
            "is ordered by a field that does not exist");
    hg_value *initial = zero_value(layouts->arena, slot);
    if (slot->field->initial) {
        initial = read_default(layouts->arena, slot, initial);
    }
    layout->initial->items[index] = initial;
    /* An object that its defaults leave incomplete can only be there or absent. */
    slot->optional |= slot->layout && hg_value_is(initial, HG_VALUE_OBJECT) &&
                      lacks_required(slot->layout, initial);
}

/* Inner structs first, so that the outermost has the last word. */
static void apply_embedded_defaults(hg_arena *arena, hg_layout *layout, const hg_field *fields)
{
    for (const hg_field *field = fields; field && field->name; field++) {
        if (field->type != HG_FIELD_EMBEDDED) {
            continue;
        }
        apply_embedded_defaults(arena, layout, field->fields);
        if (field->initial) {
            hg_slot whole = {.field = field, .layout = layout};
            const hg_value *changed = read_default(arena, &whole, layout->initial);
            if (hg_value_is(changed, HG_VALUE_OBJECT)) {
                memmove(layout->initial->items, changed->items, layout->count * sizeof(hg_value *));
            }
        }
    }
}

const hg_layout *hg_layout_get(hg_layouts *layouts, const hg_field *fields, bool is_row)
{
    for (const hg_layout *made = layouts->newest; made; made = made->older) {
        if (made->fields == fields && made->is_row == is_row) {
            return made;
        }
    }
    hg_arena *arena = layouts->arena;
    size_t count = count_slots(fields);
    hg_layout filled = {.fields = fields,
                        .is_row = is_row,
                        .count = count,
                        .key_count = count + (is_row ? 2 : 0),
                        .number = layouts->newest ? layouts->newest->number + 1 : 0,
                        .older = layouts->newest};
    filled.slots = hg_arena_allocate(arena, filled.key_count, sizeof *filled.slots);
    filled.by_name = hg_arena_allocate(arena, filled.key_count, sizeof *filled.by_name);
    filled.initial = hg_value_create(arena, HG_VALUE_OBJECT, (hg_spot){0}, count);
    hg_layout *layout = hg_arena_allocate(arena, 1, sizeof *layout);
    if (!layout) {
        return NULL;
    }
    /* Listed before its slots are prepared, since one of them may lead back to it. */
    *layout = filled;
    layouts->newest = layout;
    flatten(layout->slots, fields, 0, false);
    index_names(layout);
    for (size_t i = 0; i < count; i++) {
        prepare_slot(layouts, layout, i);
    }
    if (!arena->failed) {
        apply_embedded_defaults(arena, layout, fields);
    }
    return arena->failed ? NULL : layout;
}

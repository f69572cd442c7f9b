/* Makes a layout from a program's field descriptions. A default is JSON, read and merged as a
 * file's value is. */
#include "bind.h"
#include "read.h"

#include <hangar/sort.h>

#include <assert.h>
#include <string.h>

static const hg_field row_keys[] = {
    [HG_SLOT_EXTENDS] = {.name = "extends",
                         .type = HG_FIELD_ID,
                         .help = "The row of this table to start from."},
    [HG_SLOT_ABSTRACT] = {.name = "abstract",
                          .type = HG_FIELD_BOOL,
                          .help = "Makes this row only a template for others to extend."}};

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
    require(hg_is_id(field->name), field, "has a name that is not an id");
    const char *mistake = hg_field_mistake(field);
    require(!mistake, field, mistake ? mistake : "");
}

static size_t count_slots(const hg_field *fields)
{
    size_t count = 0;
    for (const hg_field *field = fields; field && field->name; field++) {
        check_description(field);
        count += field->type == HG_FIELD_EMBEDDED ? count_slots(field->fields)
                                                  : field->type != HG_FIELD_ENTITY;
    }
    return count;
}

static hg_slot *flatten(hg_slot *next, const hg_field *fields, size_t offset, bool cosmetic)
{
    for (const hg_field *field = fields; field && field->name; field++) {
        hg_slot slot = {field, offset + field->offset, cosmetic || field->cosmetic,
                        .optional = field->optional};
        if (field->type == HG_FIELD_EMBEDDED) {
            next = flatten(next, field->fields, slot.offset, slot.cosmetic);
        } else if (field->type != HG_FIELD_ENTITY) {
            *next++ = slot;
        }
    }
    return next;
}

static int compare_slots(const void *a, const void *b)
{
    return strcmp((*(const hg_slot *const *)a)->field->name,
                  (*(const hg_slot *const *)b)->field->name);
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
static hg_parsed *read_default(hg_arena *arena, const hg_slot *slot, hg_parsed *base)
{
    const char *text = slot->field->initial;
    hg_diagnostics problems = {.allocator = arena->allocator};
    hg_site site = {.diagnostics = &problems, .name = slot->field->name};
    const hg_source *source = hg_source_create(arena, NULL, "default", text, strlen(text));
    hg_json json;
    hg_parsed *value = NULL;
    if (hg_json_parse(&json, arena, source, HG_NESTING_LIMIT, &problems) &&
        hg_json_build(&json, 0)) {
        hg_parsed *patch = hg_read(&json, json.tree, slot, hg_field_form(slot->field), &site);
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
static hg_parsed *zero_value(hg_arena *arena, const hg_slot *slot)
{
    const hg_field *field = slot->field;
    hg_form form = hg_field_form(field);
    hg_range range = hg_field_range(field);
    hg_spot nowhere = {0};
    if (form == HG_FORM_SINGLE && slot->layout) {
        return field->required ? NULL : slot->layout->initial;
    }
    if (field->required || field->optional || field->min_count > 0) {
        return NULL;
    }
    if (form != HG_FORM_SINGLE) {
        return hg_parsed_create(arena, form == HG_FORM_LIST ? HG_PARSED_LIST : HG_PARSED_ENTRIES,
                                nowhere, 0);
    }
    if (field->type == HG_FIELD_TEXT) {
        return hg_parsed_keep(arena, (hg_parsed){.kind = HG_PARSED_TEXT, .text = ""});
    }
    if (field->type == HG_FIELD_ID || field->target || field->asset_kind || range.min > 0 ||
        range.max < 0) {
        return NULL;
    }
    return hg_parsed_create(arena, field->type == HG_FIELD_VEC2 ? HG_PARSED_VEC2 : HG_PARSED_NUMBER,
                            nowhere, 0);
}

static bool lacks_required(const hg_layout *layout, const hg_parsed *object)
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
    require(!layout->is_row || slot->offset >= sizeof(hg_row), slot->field,
            "overlaps the hg_row that its struct must begin with");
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
    hg_parsed *initial = zero_value(layouts->arena, slot);
    if (slot->field->initial) {
        initial = read_default(layouts->arena, slot, initial);
    }
    layout->initial->items[index] = initial;
    /* An object that its defaults leave incomplete can only be there or absent. */
    slot->optional |= slot->layout && hg_parsed_is(initial, HG_PARSED_OBJECT) &&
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
            const hg_parsed *changed = read_default(arena, &whole, layout->initial);
            if (hg_parsed_is(changed, HG_PARSED_OBJECT)) {
                memmove(layout->initial->items, changed->items,
                        layout->count * sizeof(hg_parsed *));
            }
        }
    }
}

const hg_layout *hg_layout_get(hg_layouts *layouts, const hg_field *fields, bool is_row)
{
    static const hg_field any_object = {.type = HG_FIELD_OBJECT};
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
    filled.initial = hg_parsed_create(arena, HG_PARSED_OBJECT, (hg_spot){0}, count);
    hg_layout *layout = hg_arena_allocate(arena, 1, sizeof *layout);
    if (!layout) {
        return NULL;
    }
    /* Listed before its slots are prepared, since one of them may lead back to it. */
    *layout = filled;
    layout->whole = (hg_slot){.field = &any_object, .layout = layout};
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

/* From an address in a loaded row back to its name and its place in a file. */
#include "tables.h"

#include <assert.h>
#include <string.h>

typedef struct trace {
    const hg_parsed *value;
    hg_spot spot;   /* of the value, or of the nearest thing around it that a file set */
    hg_buffer name; /* starts as failed when the name is not wanted */
} trace;

void hg_places_add(hg_tables *tables, hg_bound_array array)
{
    hg_arena *arena = &tables->arena;
    hg_ranked *arrays = hg_arena_extend(arena, tables->arrays, tables->array_count, sizeof *arrays);
    hg_bound_array *kept = hg_arena_allocate(arena, 1, sizeof *kept);
    if (kept) {
        *kept = array;
        arrays[tables->array_count++] = (hg_ranked){0, (uintptr_t)array.start, "", kept};
        tables->arrays = arrays;
    }
}

static const hg_bound_array *find_array(const hg_tables *tables, uintptr_t address)
{
    size_t low = 0;
    size_t high = tables->array_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (address < tables->arrays[middle].prefix) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    const hg_bound_array *array = low ? tables->arrays[low - 1].item : NULL;
    return array && address - (uintptr_t)array->start < array->count * array->stride ? array : NULL;
}

static void enter(trace *t, const char *name, const hg_parsed *value)
{
    if (name) {
        hg_buffer_add(&t->name, ".");
        hg_buffer_add(&t->name, name);
    }
    t->value = value;
    t->spot = hg_parsed_is_set(value) ? value->spot : t->spot;
}

/* Goes down through the fields of a struct while one of them holds all of the place. */
static void descend(trace *t, const hg_layout *layout, size_t whole_size, size_t offset,
                    size_t size)
{
    for (size_t i = 0; layout && size < whole_size && hg_parsed_is(t->value, HG_PARSED_OBJECT) &&
                       i < layout->count;
         i++) {
        const hg_slot *slot = &layout->slots[i];
        size_t slot_size = hg_field_size(slot->field, hg_field_form(slot->field));
        if (offset >= slot->offset && offset + size <= slot->offset + slot_size) {
            enter(t, slot->field->name, t->value->items[i]);
            descend(t, slot->layout, slot_size, offset - slot->offset, size);
            return;
        }
    }
}

static void follow(const hg_tables *tables, hg_place place, trace *t)
{
    const hg_bound_array *array = find_array(tables, (uintptr_t)place.address);
    assert(array && "the place is not in a loaded row; is it a copy?");
    if (!array) {
        return;
    }
    size_t distance = (size_t)((const char *)place.address - array->start);
    size_t index = distance / array->stride;
    const char *id = NULL; /* rows and entries both begin with one */
    if (array->sheet || array->form == HG_FORM_KEYED) {
        memcpy(&id, array->start + index * array->stride, sizeof id);
    }
    if (array->sheet) {
        hg_buffer_add(&t->name, array->sheet->table->name);
    } else {
        follow(tables, (hg_place){array->owner, 1}, t);
    }
    if (!id && !array->sheet && !t->name.failed) {
        hg_buffer_format(&t->name, "[%zu]", index);
    }
    enter(t, id && id[0] ? id : NULL, array->values[index]); /* a document's id is empty */
    descend(t, array->sheet ? array->sheet->layout : array->slot->layout, SIZE_MAX,
            distance % array->stride, place.size);
}

hg_place hg_place_at(const void *address, size_t size)
{
    return (hg_place){address, size};
}

bool hg_tables_is_set(const hg_tables *tables, hg_place place)
{
    trace t = {.name.failed = true};
    follow(tables, place, &t);
    return hg_parsed_is_set(t.value);
}

hg_origin hg_tables_origin(const hg_tables *tables, hg_place place)
{
    trace t = {.name.failed = true};
    follow(tables, place, &t);
    if (!t.spot.source) {
        return (hg_origin){"", "", 0, 0};
    }
    hg_text_position position = hg_spot_position(t.spot);
    return (hg_origin){t.spot.source->mod->id, t.spot.source->name, position.line, position.column};
}

/* Rows share what they inherit, so one slip in a template would be told once for each heir. */
static bool was_told(const hg_diagnostics *diagnostics, hg_spot spot, const char *words)
{
    if (!spot.source || diagnostics->errors + diagnostics->warnings != diagnostics->count) {
        return false; /* past the limit, problems are only counted */
    }
    hg_text_position position = hg_spot_position(spot);
    for (size_t i = 0; i < diagnostics->count; i++) {
        const hg_diagnostic *told = &diagnostics->items[i];
        const char *after_name = strstr(told->message, ": ");
        if (told->line == position.line && told->column == position.column && after_name &&
            strcmp(after_name + 2, words) == 0 && strcmp(told->file, spot.source->name) == 0) {
            return true;
        }
    }
    return false;
}

static void report(const hg_check *check, hg_severity severity, hg_place place, const char *format,
                   va_list arguments)
{
    trace t = {.name.allocator = check->diagnostics->allocator};
    follow(check->tables, place, &t);
    if (t.name.failed) {
        hg_diagnostics_note_out_of_memory(check->diagnostics);
    }
    hg_site site = {
        .diagnostics = check->diagnostics, .spot = t.spot, .name = hg_buffer_text(&t.name)};
    hg_buffer words = hg_site_buffer(&site);
    hg_buffer_format_list(&words, format, arguments);
    if (words.failed) {
        hg_diagnostics_note_out_of_memory(check->diagnostics);
    } else if (!was_told(check->diagnostics, t.spot, hg_buffer_text(&words))) {
        (severity == HG_ERROR ? hg_site_error : hg_site_warning)(&site, "%s",
                                                                 hg_buffer_text(&words));
    }
    hg_buffer_free(&words);
    hg_buffer_free(&t.name);
}

void hg_check_error(const hg_check *check, hg_place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(check, HG_ERROR, place, format, arguments);
    va_end(arguments);
}

void hg_check_warning(const hg_check *check, hg_place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(check, HG_WARNING, place, format, arguments);
    va_end(arguments);
}

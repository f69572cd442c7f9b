/* From an address in a loaded row back to its name and its place in a file. */
#include "tables.h"

#include <assert.h>
#include <string.h>

typedef struct trace {
    const hg_value *value;
    hg_spot spot;   /* of the value, or of the nearest thing around it that a file set */
    hg_buffer name; /* starts as failed when the name is not wanted */
} trace;

void hg_blocks_add(hg_tables *tables, hg_block block)
{
    hg_arena *arena = &tables->arena;
    hg_ranked *blocks = hg_arena_extend(arena, tables->blocks, tables->block_count, sizeof *blocks);
    hg_block *kept = hg_arena_allocate(arena, 1, sizeof *kept);
    if (kept) {
        *kept = block;
        blocks[tables->block_count++] = (hg_ranked){0, (uintptr_t)block.start, "", kept};
        tables->blocks = blocks;
    }
}

void hg_blocks_sort(hg_tables *tables)
{
    hg_ranking_sort(&tables->arena, tables->blocks, tables->block_count);
}

static const hg_block *find_block(const hg_tables *tables, uintptr_t address)
{
    size_t low = 0;
    size_t high = tables->block_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (address < tables->blocks[middle].prefix) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    const hg_block *block = low ? tables->blocks[low - 1].item : NULL;
    return block && address - (uintptr_t)block->start < block->count * block->stride ? block : NULL;
}

static void enter(trace *t, const char *name, const hg_value *value)
{
    if (name) {
        hg_buffer_add(&t->name, ".");
        hg_buffer_add(&t->name, name);
    }
    t->value = value;
    t->spot = hg_value_is_set(value) ? value->spot : t->spot;
}

/* Goes down through the fields of a struct while one of them holds all of the place. */
static void descend(trace *t, const hg_layout *layout, size_t whole_size, size_t offset,
                    size_t size)
{
    for (size_t i = 0;
         layout && size < whole_size && hg_value_is(t->value, HG_VALUE_OBJECT) && i < layout->count;
         i++) {
        const hg_slot *slot = &layout->slots[i];
        size_t slot_size = hg_field_size(slot->field, hg_field_shape(slot->field));
        if (offset >= slot->offset && offset + size <= slot->offset + slot_size) {
            enter(t, slot->field->name, t->value->items[i]);
            descend(t, slot->layout, slot_size, offset - slot->offset, size);
            return;
        }
    }
}

static void follow(const hg_tables *tables, hg_place place, trace *t)
{
    const hg_block *block = find_block(tables, (uintptr_t)place.address);
    assert(block && "the place is not in a loaded row; is it a copy?");
    if (!block) {
        return;
    }
    size_t distance = (size_t)((const char *)place.address - block->start);
    size_t index = distance / block->stride;
    const char *id = NULL; /* rows and entries both begin with one */
    if (block->sheet || block->shape == HG_SHAPE_KEYED) {
        memcpy(&id, block->start + index * block->stride, sizeof id);
    }
    if (block->sheet) {
        hg_buffer_add(&t->name, block->sheet->table->name);
    } else {
        follow(tables, (hg_place){block->owner, 1}, t);
    }
    if (!id && !t->name.failed) {
        hg_buffer_format(&t->name, "[%zu]", index);
    }
    enter(t, id, block->values[index]);
    descend(t, block->sheet ? block->sheet->layout : block->slot->layout, SIZE_MAX,
            distance % block->stride, place.size);
}

hg_place hg_place_at(const void *address, size_t size)
{
    return (hg_place){address, size};
}

bool hg_tables_is_set(const hg_tables *tables, hg_place place)
{
    trace t = {.name.failed = true};
    follow(tables, place, &t);
    return hg_value_is_set(t.value);
}

hg_origin hg_tables_origin(const hg_tables *tables, hg_place place)
{
    trace t = {.name.failed = true};
    follow(tables, place, &t);
    if (!t.spot.source) {
        return (hg_origin){"", "", 0, 0};
    }
    hg_position position = hg_spot_position(t.spot);
    return (hg_origin){t.spot.source->mod->id, t.spot.source->name, position.line, position.column};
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
    hg_site_report(&site, severity, format, arguments);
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

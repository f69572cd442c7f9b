#include "write.h"

#include "hangar/table/rows/describe.h"

void hg_write_open(hg_writer *writer, const char *bracket)
{
    hg_buffer_add(writer->out, bracket);
    writer->depth++;
}

static void break_line(const hg_writer *writer)
{
    hg_buffer_add(writer->out, "\n");
    for (int i = 0; i < writer->depth; i++) {
        hg_buffer_add(writer->out, "  ");
    }
}

void hg_write_item(hg_writer *writer, const char *key, size_t count)
{
    bool is_packed = writer->style == HG_WRITE_PACKED;
    hg_buffer_add(writer->out, count ? "," : "");
    if (writer->style == HG_WRITE_INDENTED) {
        break_line(writer);
    } else if (count && !is_packed) {
        hg_buffer_add(writer->out, " ");
    }
    if (key) {
        hg_buffer_add_json(writer->out, key);
        hg_buffer_add(writer->out, is_packed ? ":" : ": ");
    }
}

void hg_write_close(hg_writer *writer, const char *bracket, size_t count)
{
    writer->depth--;
    if (count && writer->style == HG_WRITE_INDENTED) {
        break_line(writer);
    }
    hg_buffer_add(writer->out, bracket);
}

static void write_object(hg_writer *writer, const hg_layout *layout, const hg_parsed *object,
                         const hg_parsed *defaults)
{
    size_t count = 0;
    hg_write_open(writer, "{");
    for (size_t i = 0; i < layout->count; i++) {
        const hg_slot *slot = &layout->slots[i];
        bool is_default = object->items[i] == defaults->items[i];
        /* In a dump, a row that extends another and changes nothing is the same as that one. */
        bool is_left_out = slot->field->lists_ancestors && writer->style == HG_WRITE_INDENTED;
        if (!is_left_out && (!is_default || writer->style < HG_WRITE_BRIEF)) {
            hg_write_item(writer, slot->field->name, count++);
            hg_write(writer, slot, is_default && slot->optional ? NULL : object->items[i],
                     defaults->items[i]);
        }
    }
    hg_write_close(writer, "}", count);
}

static void write_entries(hg_writer *writer, const hg_slot *slot, const hg_parsed *keyed,
                          const hg_parsed *initial)
{
    size_t count = 0;
    hg_write_open(writer, "{");
    for (size_t i = 0; i < keyed->count; i++) {
        const hg_keyed *entry = &keyed->entries[i];
        hg_write_item(writer, entry->id, count++);
        hg_write(writer, slot, entry->value, hg_parsed_entry(initial, entry->id));
    }
    /* A default entry that was deleted would otherwise come back on reading. */
    for (size_t i = 0; initial && initial != keyed && i < initial->count; i++) {
        if (!hg_parsed_entry(keyed, initial->entries[i].id)) {
            hg_write_item(writer, initial->entries[i].id, count++);
            hg_buffer_add(writer->out, "null");
        }
    }
    hg_write_close(writer, "}", count);
}

static void write_list(hg_writer writer, const hg_slot *slot, const hg_parsed *list)
{
    if (writer.style == HG_WRITE_INDENTED && !slot->layout) {
        writer.style = HG_WRITE_LINE;
    }
    hg_write_open(&writer, "[");
    for (size_t i = 0; i < list->count; i++) {
        hg_write_item(&writer, NULL, i);
        hg_write(&writer, slot, list->items[i], NULL);
    }
    hg_write_close(&writer, "]", list->count);
}

static void write_number(hg_buffer *out, const hg_field *field, double number)
{
    if (field->type == HG_FIELD_BOOL) {
        hg_buffer_add(out, number != 0 ? "true" : "false");
    } else if (field->type == HG_FIELD_KEYWORD) {
        hg_buffer_add_json(out, field->keywords[(size_t)number]);
    } else if (field->type == HG_FIELD_COLOUR) {
        unsigned long bits = (unsigned long)number;
        bool is_opaque = (bits & 0xff) == 0xff;
        hg_buffer_format(out, "\"#%0*lx\"", is_opaque ? 6 : 8, is_opaque ? bits >> 8 : bits);
    } else if (field->type == HG_FIELD_INT) {
        hg_describe_number(number, out);
    } else {
        hg_buffer_add_float(out, (float)number);
    }
}

static void write_text(const hg_writer *writer, const hg_slot *slot, const char *text)
{
    const hg_tables *tables = writer->tables;
    const hg_draft *row =
        tables && slot->target_count ? hg_reference_find(tables, slot, text) : NULL;
    const hg_mod_asset *asset =
        tables && slot->field->asset_kind ? hg_tables_find_asset(tables, text) : NULL;
    bool is_bare =
        row && slot->field->prefers_first_target && row->sheet == &tables->sheets[slot->targets[0]];
    if (row && slot->target_count > 1 && !is_bare) {
        hg_buffer_format(writer->out, "\"%s.%s\"", row->sheet->table->name, row->id);
    } else {
        hg_buffer_add_json(writer->out, row ? row->id : asset ? asset->path : text);
    }
}

void hg_write(hg_writer *writer, const hg_slot *slot, hg_parsed *value, hg_parsed *initial)
{
    switch (value ? value->kind : HG_PARSED_NULL) {
    case HG_PARSED_OBJECT:
        write_object(writer, slot->layout, value, hg_slot_defaults(slot, initial));
        break;
    case HG_PARSED_ENTRIES:
        write_entries(writer, slot, value, initial);
        break;
    case HG_PARSED_LIST:
        write_list(*writer, slot, value);
        break;
    case HG_PARSED_NUMBER:
        write_number(writer->out, slot->field, value->number);
        break;
    case HG_PARSED_TEXT:
        write_text(writer, slot, value->text);
        break;
    case HG_PARSED_VEC2:
        hg_buffer_add(writer->out, "[");
        hg_buffer_add_float(writer->out, value->vec2.x);
        hg_buffer_add(writer->out, writer->style == HG_WRITE_PACKED ? "," : ", ");
        hg_buffer_add_float(writer->out, value->vec2.y);
        hg_buffer_add(writer->out, "]");
        break;
    default:
        hg_buffer_add(writer->out, "null");
    }
}

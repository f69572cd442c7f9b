/* Scores and replays are filed under this hash, so what goes into it must never change. */
#include "hangar/table/rows/tables.h"

#include <hangar/hash.h>

#include <string.h>

static uint64_t hash_value(const hg_tables *tables, const hg_slot *slot, hg_parsed *value,
                           hg_parsed *initial);

static uint64_t hash_object(const hg_tables *tables, const hg_layout *layout,
                            const hg_parsed *object, const hg_parsed *defaults)
{
    uint64_t hash = HG_HASH_START;
    for (size_t i = 0; i < layout->key_count; i++) {
        const hg_slot *slot = layout->by_name[i];
        size_t index = (size_t)(slot - layout->slots);
        if (index >= layout->count || slot->cosmetic ||
            object->items[index] == defaults->items[index]) {
            continue;
        }
        hg_parsed *initial = defaults->items[index];
        uint64_t member = hash_value(tables, slot, object->items[index], initial);
        if (slot->optional || !initial || member != hash_value(tables, slot, initial, initial)) {
            hash = hg_hash_integer(hg_hash_text(hash, slot->field->name), member);
        }
    }
    return hash;
}

static uint64_t hash_number(const hg_field *field, double number)
{
    if (field->type == HG_FIELD_KEYWORD) {
        return hg_hash_text(HG_HASH_START, field->keywords[(size_t)number]);
    }
    return field->type == HG_FIELD_FLOAT
               ? hg_hash_float(HG_HASH_START, (float)number)
               : hg_hash_integer(HG_HASH_START, (uint64_t)(int64_t)number);
}

static uint64_t hash_text(const hg_tables *tables, const hg_slot *slot, const char *text)
{
    const hg_draft *row = hg_reference_find(tables, slot, text);
    if (row) {
        return hg_hash_text(hg_hash_text(HG_HASH_START, row->sheet->table->name), row->id);
    }
    if (slot->field->type == HG_FIELD_ASSET) {
        char key[HG_PATH_LIMIT + 1];
        hg_asset_key(text, key);
        return hg_hash_text(HG_HASH_START, key);
    }
    return hg_hash_text(HG_HASH_START, text);
}

static uint64_t hash_value(const hg_tables *tables, const hg_slot *slot, hg_parsed *value,
                           hg_parsed *initial)
{
    uint64_t hash = HG_HASH_START;
    switch (value->kind) {
    case HG_PARSED_OBJECT:
        return hash_object(tables, slot->layout, value, hg_slot_defaults(slot, initial));
    case HG_PARSED_LIST:
        for (size_t i = 0; i < value->count; i++) {
            hash = hg_hash_integer(hash, hash_value(tables, slot, value->items[i], NULL));
        }
        return hash;
    case HG_PARSED_ENTRIES:
        for (size_t i = 0; i < value->count; i++) {
            const hg_keyed *entry = &value->entries[i];
            uint64_t inner =
                hash_value(tables, slot, entry->value, hg_parsed_entry(initial, entry->id));
            hash = hg_hash_integer(hg_hash_text(hash, entry->id), inner);
        }
        return hash;
    case HG_PARSED_VEC2:
        return hg_hash_float(hg_hash_float(hash, value->vec2.x), value->vec2.y);
    case HG_PARSED_TEXT:
        return hash_text(tables, slot, value->text);
    default:
        return hash_number(slot->field, value->number);
    }
}

/* The sheet whose name comes first after `name`, or NULL. */
static const hg_sheet *sheet_after(const hg_tables *tables, const char *name)
{
    const hg_sheet *next = NULL;
    for (size_t i = 0; i < tables->sheet_count; i++) {
        const char *other = tables->sheets[i].table->name;
        if (strcmp(other, name) > 0 && (!next || strcmp(other, next->table->name) < 0)) {
            next = &tables->sheets[i];
        }
    }
    return next;
}

uint64_t hg_tables_hash(const hg_tables *tables)
{
    uint64_t hash = HG_HASH_START;
    for (const hg_sheet *sheet = sheet_after(tables, ""); sheet;
         sheet = sheet_after(tables, sheet->table->name)) {
        for (size_t i = 0; !sheet->table->cosmetic && i < sheet->row_count; i++) {
            const hg_draft *draft = tables->rows[sheet->first_number + i];
            hash = hg_hash_text(hg_hash_text(hash, sheet->table->name), draft->id);
            hash = hg_hash_integer(
                hash, hash_object(tables, sheet->layout, draft->value, sheet->layout->initial));
        }
    }
    return hash;
}

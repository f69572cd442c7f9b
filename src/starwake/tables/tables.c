#include "tables.h"

#include <string.h>

typedef HG_LIST(char) any_list;

const hg_row *table_row_at(const hg_tables *tables, const hg_table *table, size_t index)
{
    return (const void *)((const char *)hg_tables_rows(tables, table) + index * table->size);
}

const void *same_row_in(const hg_tables *tables, const void *row)
{
    const hg_row *head = row;
    return head ? hg_tables_find(tables, head->table, head->id) : NULL;
}

static void visit_fields(const value_visitor *visitor, const hg_field *fields, const char *base);

static void visit_value(const value_visitor *visitor, const hg_field *field, const char *value)
{
    if (field->fields) {
        visit_fields(visitor, field->fields, value);
    } else {
        visitor->visit(field, value, visitor->user);
    }
}

static void visit_value_or_list(const value_visitor *visitor, const hg_field *field,
                                const char *member)
{
    if (!field->list) {
        visit_value(visitor, field, member);
        return;
    }
    any_list list;
    memcpy(&list, member, sizeof list);
    size_t size = field->size ? field->size : sizeof(void *);
    for (size_t i = 0; i < list.count; i++) {
        visit_value(visitor, field, list.items + i * size);
    }
}

static void visit_entries(const value_visitor *visitor, const hg_field *field, const char *member)
{
    any_list entries;
    memcpy(&entries, member, sizeof entries);
    bool shares_struct_with_id = field->type == HG_FIELD_OBJECT && !field->list;
    size_t offset = shares_struct_with_id ? 0 : sizeof(const char *);
    for (size_t i = 0; i < entries.count; i++) {
        visit_value_or_list(visitor, field, entries.items + i * field->entry_size + offset);
    }
}

static void visit_fields(const value_visitor *visitor, const hg_field *fields, const char *base)
{
    for (const hg_field *field = fields; field->name; field++) {
        const char *member = base + field->offset;
        bool is_wanted = field->type == visitor->type || field->fields;
        for (size_t i = 0; i < sizeof visitor->skipped / sizeof *visitor->skipped; i++) {
            is_wanted &= member != visitor->skipped[i];
        }
        if (is_wanted) {
            (field->entry_size ? visit_entries : visit_value_or_list)(visitor, field, member);
        }
    }
}

void visit_values(const hg_row *row, const value_visitor *visitor)
{
    visit_fields(visitor, row->table->fields, (const char *)row);
}

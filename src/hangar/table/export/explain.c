/* One row's values, each with the file that set it. */
#include <hangar/table_export.h>

#include "hangar/table/bind/write.h"

static void add_origin(hg_spot spot, hg_buffer *out)
{
    if (!spot.source || !spot.source->mod) {
        hg_buffer_add(out, "  (default)\n");
        return;
    }
    hg_buffer_format(out, "  (%s, ", spot.source->mod->id);
    hg_buffer_add_printable(out, spot.source->name);
    hg_buffer_format(out, ":%d)\n", hg_spot_position(spot).line);
}

/* The value, then each earlier one that a $ operation built on. */
static void explain_leaf(hg_writer *writer, const hg_slot *slot, hg_parsed *value,
                         const hg_site *site)
{
    hg_buffer_add(writer->out, "  ");
    hg_site_add_name(site, writer->out);
    hg_buffer_add(writer->out, " = ");
    hg_write(writer, slot, value, NULL);
    add_origin(value ? value->spot : (hg_spot){0}, writer->out);
    for (hg_parsed *before = value ? value->before : NULL; before; before = before->before) {
        hg_buffer_add(writer->out, "      changed from ");
        hg_write(writer, slot, before, NULL);
        add_origin(before->spot, writer->out);
    }
}

static void explain(hg_writer *writer, const hg_slot *slot, hg_parsed *value, const hg_site *site)
{
    if (slot->optional && !hg_parsed_is_set(value)) {
        explain_leaf(writer, slot, NULL, site);
    } else if (hg_parsed_is(value, HG_PARSED_OBJECT)) {
        for (size_t i = 0; i < slot->layout->count; i++) {
            const hg_slot *inner = &slot->layout->slots[i];
            hg_site member = hg_site_member(site, inner->field->name, site->spot);
            explain(writer, inner, value->items[i], &member);
        }
    } else if (hg_parsed_is(value, HG_PARSED_ENTRIES) && value->count > 0) {
        for (size_t i = 0; i < value->count; i++) {
            hg_site member = hg_site_member(site, value->entries[i].id, site->spot);
            explain(writer, slot, value->entries[i].value, &member);
        }
    } else {
        explain_leaf(writer, slot, value, site);
    }
}

static void explain_row(const hg_tables *tables, const hg_draft *draft, hg_buffer *out)
{
    hg_buffer_format(out, "%s.%s%s", draft->sheet->table->name, draft->id,
                     draft->abstract ? ", abstract" : "");
    add_origin(draft->first->key, out);
    for (const hg_definition *patch = draft->first->later; patch; patch = patch->later) {
        hg_buffer_add(out, "      patched");
        add_origin(patch->key, out);
    }
    if (draft->replaced_by) {
        const hg_layer *layer = (const hg_layer *)draft->replaced_by;
        hg_buffer_add(out, "      set aside");
        add_origin(layer->manifest->items[HG_MANIFEST_REPLACES_TABLES]->spot, out);
    }
    if (draft->extends) {
        hg_buffer_format(out, "  extends = \"%s\"", draft->extends->text);
        add_origin(draft->extends->spot, out);
    }
    explain(&(hg_writer){tables, out, HG_WRITE_BRIEF, 0}, &draft->sheet->layout->whole,
            draft->value, &(hg_site){0});
}

bool hg_export_explain(const hg_tables *tables, const char *table, const char *id, hg_buffer *out,
                       hg_diagnostics *diagnostics)
{
    hg_site site = {.diagnostics = diagnostics};
    size_t index = hg_table_index_or_report(tables->layouts.tables, table, &site);
    if (index == tables->sheet_count) {
        return false;
    }
    hg_name name = hg_name_fold(id);
    const hg_draft *draft = hg_map_get(&tables->sheets[index].by_id, name.text);
    if (!draft || !draft->first) {
        hg_report_missing_row(&(size_t){0}, &tables->sheets[index], name.text, &site);
        return false;
    }
    explain_row(tables, draft, out);
    return true;
}

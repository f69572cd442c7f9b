/* A manifest's "replaces_tables": the base game's rows there become templates. Deleting them one by
 * one would miss those that a later version adds, and break every mod that extends one. */
#include "mods.h"

#include <string.h>

static bool replaces(const hg_mod *mod, const hg_sheet *sheet)
{
    for (size_t i = 0; i < mod->replaces_tables.count; i++) {
        if (strcmp(mod->replaces_tables.items[i], sheet->table->name) == 0) {
            return true;
        }
    }
    return false;
}

/* A row stays if a mod that replaces its table writes it, or if any mod settles "abstract". */
static bool is_kept(const hg_draft *draft)
{
    size_t abstract = draft->sheet->layout->count + HG_SLOT_ABSTRACT;
    for (const hg_definition *next = draft->first->later; next; next = next->later) {
        if (replaces(next->key.source->mod, draft->sheet) ||
            (next->patch->kind == HG_PARSED_OBJECT && next->patch->items[abstract])) {
            return true;
        }
    }
    return false;
}

static void replace_sheet(const hg_sheet *sheet, const hg_mod *base, const hg_mod *mod)
{
    for (size_t i = 0; i < sheet->draft_count; i++) {
        hg_draft *draft = sheet->drafts[i];
        if (hg_draft_is_row(draft) && draft->first->key.source->mod == base && !is_kept(draft)) {
            draft->abstract = true;
            draft->replaced_by = mod;
        }
    }
}

void hg_replace_tables(hg_tables *tables)
{
    for (size_t rank = 1; rank < tables->layer_count; rank++) {
        const hg_layer *layer = tables->layers[rank];
        const hg_parsed *names = layer->manifest->items[HG_MANIFEST_REPLACES_TABLES];
        for (size_t i = 0; i < layer->mod.replaces_tables.count; i++) {
            const char *name = layer->mod.replaces_tables.items[i];
            if (!name[0]) {
                continue; /* it was no id, and that has been reported */
            }
            hg_site site = hg_load_site(tables, "replaces_tables", names->items[i]->spot);
            size_t index = hg_table_index_or_report(tables->layouts.tables, name, &site);
            if (index < tables->sheet_count) {
                replace_sheet(&tables->sheets[index], &tables->layers[0]->mod, &layer->mod);
            }
        }
    }
}

/* The steps from patches to a program's structs. Each may stop early once the arena has failed. */
#ifndef HANGAR_TABLE_BIND_H
#define HANGAR_TABLE_BIND_H

#include "hangar/table/rows/tables.h"

/* Makes the layout, and those inside it, once. NULL when out of memory. */
const hg_layout *hg_layout_get(hg_layouts *layouts, const hg_field *fields, bool is_row);

typedef struct hg_merger {
    hg_arena *arena;
    const hg_tables *tables; /* lets $remove match "id" with "table.id"; may be NULL */
    size_t searched;         /* the JSON that $remove has compared so far, in bytes */
} hg_merger;

/* Lays a patch over a value. Neither is changed; the result shares what it can with both.
 * `initial` is the default, which null goes back to. Any of the three may be NULL. If the arena
 * fails, the result must not be used. */
hg_parsed *hg_merge(hg_merger *merger, const hg_slot *slot, hg_parsed *base, hg_parsed *patch,
                    hg_parsed *initial, const hg_site *site);

/* Merges the patches of each row, over those of the row that it extends. */
void hg_inherit_sheet(hg_tables *tables, hg_sheet *sheet);

/* Each checks merged values and stores them: in the structs of all rows, or in one other. */
void hg_bind_rows(hg_tables *tables);
void hg_bind_record(hg_tables *tables, const hg_layout *layout, hg_parsed *value, void *record,
                    const hg_site *site);

/* Takes a document through every step, into the one row of the one sheet. */
void hg_bind_document(hg_tables *tables, const hg_document_desc *desc);

/* Runs the program's own checks, and warns of rows that nothing reaches. */
void hg_verify(hg_tables *tables, size_t errors_before);

#endif

/* Laying a patch over a value. Neither is changed; the result shares what it can with both. */
#ifndef HANGAR_TABLE_MERGE_H
#define HANGAR_TABLE_MERGE_H

#include "hangar/table/rows/layout.h"

typedef struct hg_merger {
    hg_arena *arena;
    const hg_tables *tables; /* lets $remove match "id" with "table.id"; may be NULL */
    size_t searched;         /* the JSON that $remove has compared so far, in bytes */
} hg_merger;

/* `initial` is the default, which null goes back to. Any of the three may be NULL. If the arena
 * fails, the result must not be used. */
hg_value *hg_merge(hg_merger *merger, const hg_slot *slot, hg_value *base, hg_value *patch,
                   hg_value *initial, const hg_site *site);

/* The same for a row or a manifest, whose patch is an object. */
hg_value *hg_merge_record(hg_merger *merger, const hg_layout *layout, hg_value *base,
                          hg_value *patch, const hg_site *site);

#endif

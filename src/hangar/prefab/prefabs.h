/* From tables to types:
 *
 *     types_table.c   describes data/types.json, from the world's components
 *     checks.c        finds unknown logic and points, and endless families
 *     type_rows.c     makes a row into an hg_type_desc
 *     prefabs.c       adds the types, and shows their children
 */
#ifndef HANGAR_PREFAB_PREFABS_H
#define HANGAR_PREFAB_PREFABS_H

#include "type_rows.h"

#include "hangar/setup/setup.h"

/* What has become of a row. */
typedef struct hg_prefab {
    const char *name; /* NULL if the row is no type */
    hg_type type;
    hg_child_list children;
    hg_callback on_show;    /* the logic's own, where there are children to show first */
    size_t entities, depth; /* that a show brings; zero until they are counted */
    bool is_being_counted;
} hg_prefab;

typedef struct hg_prefab_set {
    hg_prefabs handle; /* first, so that the world's pointer to it is one to the set */
    hg_arena arena;
    const hg_tables *tables;
    hg_tables *own_tables;
    hg_prefab *rows; /* by hg_row.number */
} hg_prefab_set;

/* The table "types", in the arena; NULL if that fails. */
const hg_table *hg_types_table(const hg_world *world, hg_arena *arena);

/* Reports each row that cannot be added to the world. */
void hg_prefabs_check(const hg_world *world, hg_prefab_set *set, const hg_named_logic *logic,
                      hg_diagnostics *diagnostics);

#endif

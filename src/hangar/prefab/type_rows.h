/* Reading a type's row, whatever its struct: fields are found by their names. */
#ifndef HANGAR_PREFAB_TYPE_ROWS_H
#define HANGAR_PREFAB_TYPE_ROWS_H

#include "hangar/core/arena.h"

#include <hangar/prefab.h>

typedef struct hg_child_entry {
    const char *point;
    const hg_row *type;
} hg_child_entry;

typedef HG_LIST(hg_vec2_entry) hg_point_list;
typedef HG_LIST(hg_child_entry) hg_child_list;

/* A member of a row, and its description. Both are NULL if its table has no such field. */
typedef struct hg_row_member {
    const void *address;
    const hg_field *field;
} hg_row_member;

hg_row_member hg_type_row_find(const hg_row *row, const char *name, hg_field_type type);

/* Each is empty or NULL if the row has none. */
hg_point_list hg_type_row_points(const hg_row *row);
hg_child_list hg_type_row_children(const hg_row *row);
const hg_named_logic *hg_type_row_logic(const hg_row *row, const hg_named_logic *all);

/* Whether a field of `components` only says that the type has the kind, and gives no value. */
bool hg_field_is_switch(const hg_field *field, const hg_component_desc *kind);

/* All but the name and the logic. The arena holds what it points to, and may fail. */
hg_type_desc hg_type_row_describe(hg_world *world, const hg_tables *tables, const hg_row *row,
                                  hg_arena *arena);

#endif

/* Prefabs are entity types that are written in JSON. One call turns the rows of data/groups.json
 * into groups, and those of data/types.json into types. Showing a ship then shows its guns.
 *
 *     {"gun":  {"logic": "gun", "components": {"reload": {"seconds": 0.2}}},
 *      "ship": {"group": "ships", "asset": "ship.png", "components": {"position": [300, 700]},
 *               "points": {"left": [-20, 0], "right": [20, 0]},
 *               "children": {"left": "gun", "right": "gun"}}}
 *
 *     hg_component_register(world, &(hg_component_desc){
 *         HG_COMPONENT(reload), .fields = HG_FIELDS({HG_MEMBER(reload, seconds)})});
 *     const char *folders[] = {"game", "mods/bigger_guns"};
 *     hg_named_logic logic[] = {{"gun", {.on_update = fire}}, {0}};
 *     hg_tables_desc files = {.folders = folders, .folder_count = 2};
 *     hg_prefabs_load(world, &files, logic, NULL);
 *     hg_show(world, hg_type_find(world, "ship"), NULL);
 *
 * A type has its row's id as its name, and its row as its data. Every field is optional:
 *
 *     group        a row of groups; with none, a group without limits that has the table's name
 *     asset        a path under assets/, for the world's loader
 *     logic        the name of one of the program's hg_named_logic
 *     components   from a kind's name to its value, as below; every type has a position
 *     points       from a name to [x, y]
 *     children     from a point to the type that is shown there, as below
 *     load_priority, pool_priority, locked, prewarm      as in hg_type_desc
 *
 * A component's value is an object of its fields, the value itself for an HG_BARE_FIELD, true for a
 * kind with no fields, or a list if it allows several. What is left out has the field's `initial`,
 * or else the kind's. A kind can be named only if its name is an id: a-z, 0-9 and _.
 *
 * A child has its point's name as its own. Children are shown just before the parent's on_show, in
 * the order of those names.
 *
 * A row of groups has the fields of hg_group_row, which mean what they do in hg_group_desc.
 * Left out, `capacity` is 16, `expire_time` 60 and `release_interval` 5.
 *
 * Rows extend one another, and mods patch them, as in any table: see <hangar/tables.h>.
 */
#ifndef HANGAR_PREFAB_H
#define HANGAR_PREFAB_H

#include <hangar/component.h>
#include <hangar/tables.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    HG_PREFAB_DEPTH_MOST = 32,    /* types in a chain of children */
    HG_PREFAB_ENTITY_MOST = 10000 /* that one show brings */
};

/* An array of these ends with {0}. */
typedef struct hg_named_logic {
    const char *name;
    hg_logic logic;
} hg_named_logic;

/* Loads the tables "groups" and "types", and adds their rows to the world. Register the components
 * first. `desc->tables` is NULL, or more tables of yours to load with them; a field of those, or of
 * a component, refers to a type with `.target = "types"`. `logic` may be NULL.
 *
 * The world owns the tables that are returned. After an error it returns NULL and, unless memory
 * ran out, has added nothing; once it has succeeded, the world takes no more prefabs. With NULL for
 * `diagnostics`, here and below, they are printed on standard error. */
const hg_tables *hg_prefabs_load(hg_world *world, const hg_tables_desc *desc,
                                 const hg_named_logic *logic, hg_diagnostics *diagnostics);

/* The tables that the world's prefabs came from, or NULL. For their schemas, give
 * hg_tables_describe of them to hg_export_schema. */
const hg_tables *hg_prefabs_tables(const hg_world *world);

/* The type that was made of a row; zero for NULL, or a row that is no type. O(1). */
hg_type hg_prefab_type(const hg_world *world, const void *row);

/* Shows the type of that name at a position, as hg_show does. An unknown name is a slip. */
hg_entity hg_prefab_show(hg_world *world, const char *name, hg_vec2 position);

/* ---- For a program with row structs of its own, or several worlds on one set of tables ---- */

typedef struct hg_group_row {
    hg_row row;
    int order;
    int capacity;
    float expire_time, release_interval;
} hg_group_row;

/* The table "groups", of hg_group_row. */
extern const hg_table hg_groups_table;

/* The world's group with the row's id, added if there is none. Zero when out of memory. */
hg_group hg_prefab_group(hg_world *world, const hg_group_row *row);

typedef struct hg_prefabs_desc {
    /* Those whose rows are types, ending with NULL. Of the fields above, each may have any that it
     * likes, described as: `group`, a reference; `asset`, an asset; `logic`, an id; `components`,
     * an object with a member of each kind's C type, or a bool for a kind with no fields (an
     * `optional` member counts only where it is set); `points`, keyed vec2s; `children`, keyed
     * references; `locked`, a bool; and the rest, ints. */
    const hg_table *const *tables;
    const hg_named_logic *logic;
    bool full_names; /* name each type TABLE.ID, so that two tables may use one id */
    /* May change a type just before it is added, but for its `data`, which is the row. What it
     * points to is copied after the call. Optional. */
    void (*adjust)(hg_type_desc *type, void *user);
    void *user;
} hg_prefabs_desc;

/* Adds the rows of tables that you have loaded, and that must outlive the world: the groups if
 * hg_groups_table is among them, then the types, in order. Returns false where hg_prefabs_load
 * returns NULL. */
bool hg_prefabs_add(hg_world *world, const hg_tables *tables, const hg_prefabs_desc *desc,
                    hg_diagnostics *diagnostics);

#ifdef __cplusplus
}
#endif

#endif

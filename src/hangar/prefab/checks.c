/* What the tables' own checks cannot know: the program's logic and components, and whether a
 * family of children ends. */
#include "prefabs.h"

typedef struct checker {
    hg_check check;
    const hg_world *world;
    hg_prefab *rows;
} checker;

static hg_place place_of(const hg_row *row)
{
    return hg_place_at(row, row->table->size);
}

static void check_logic(const checker *with, const hg_row *row, const hg_named_logic *all)
{
    const char *const *name = hg_type_row_find(row, "logic", HG_FIELD_ID).address;
    if (!name || !(*name)[0] || hg_type_row_logic(row, all)) {
        return;
    }
    hg_suggestion guess = {.word = *name};
    for (; all && all->name; all++) {
        hg_suggestion_offer(&guess, all->name);
    }
    hg_check_error(&with->check, HG_AT(*name), "the program has no logic \"%s\"%s", *name,
                   guess.text);
}

static void check_components(const checker *with, const hg_row *row)
{
    hg_row_member all = hg_type_row_find(row, "components", HG_FIELD_OBJECT);
    for (const hg_field *field = all.field ? all.field->fields : NULL; field && field->name;
         field++) {
        const hg_component_desc *kind =
            hg_component_describe(with->world, hg_component_find(with->world, field->name));
        if (!kind || field->entry_size ||
            (field->size < kind->size && !hg_field_is_switch(field, kind))) {
            hg_check_error(&with->check, place_of(row), "the field \"components.%s\" %s",
                           field->name,
                           kind ? "does not have its component's C type"
                                : "names no component that the program has registered");
        }
    }
}

static void check_children(const checker *with, const hg_row *row)
{
    hg_point_list points = hg_type_row_points(row);
    hg_child_list children = with->rows[row->number].children;
    for (size_t i = 0; i < children.count; i++) {
        const hg_child_entry *child = &children.items[i];
        if (!with->rows[child->type->number].name) {
            hg_check_error(&with->check, HG_AT(*child), "the rows of %s are not entity types",
                           child->type->table->name);
        }
        if (hg_entry_find(points.items, points.count, sizeof *points.items, child->point)) {
            continue;
        }
        hg_suggestion guess = {.word = child->point};
        for (size_t k = 0; k < points.count && with->check.diagnostics->errors < HG_DIAGNOSTIC_MOST;
             k++) {
            hg_suggestion_offer(&guess, points.items[k].id);
        }
        hg_check_error(&with->check, HG_AT(*child), "there is no point \"%s\" in its \"points\"%s",
                       child->point, guess.text);
    }
}

/* Counts what a show of the row brings. False after reporting that it is too much. */
static bool measure(const checker *with, const hg_row *row, size_t above)
{
    hg_prefab *own = &with->rows[row->number];
    if (own->entities != 0) {
        return true;
    }
    size_t entities = 1;
    size_t below = 0;
    own->is_being_counted = true;
    for (size_t i = 0; i < own->children.count; i++) {
        const hg_child_entry *entry = &own->children.items[i];
        const hg_prefab *child = &with->rows[entry->type->number];
        if (child->is_being_counted) {
            hg_check_error(&with->check, HG_AT(*entry), "\"%s\" is among its own children",
                           entry->type->id);
            return false;
        }
        if (above < HG_PREFAB_DEPTH_MOST && !measure(with, entry->type, above + 1)) {
            return false;
        }
        if (child->depth == 0 || above + 1 + child->depth > HG_PREFAB_DEPTH_MOST) {
            hg_check_error(&with->check, HG_AT(*entry),
                           "with \"%s\", children go more than %d deep", entry->type->id,
                           HG_PREFAB_DEPTH_MOST);
            return false;
        }
        below = child->depth > below ? child->depth : below;
        entities += child->entities;
        if (entities > HG_PREFAB_ENTITY_MOST) {
            hg_check_error(&with->check, place_of(row),
                           "with all its children it is more than the limit of %d entities",
                           HG_PREFAB_ENTITY_MOST);
            return false;
        }
    }
    own->is_being_counted = false;
    own->entities = entities;
    own->depth = below + 1;
    return true;
}

void hg_prefabs_check(const hg_world *world, hg_prefab_set *set, const hg_named_logic *logic,
                      hg_diagnostics *diagnostics)
{
    checker with = {{set->tables, diagnostics, NULL}, world, set->rows};
    hg_map names = {0};
    bool are_families_sound = true;
    for (size_t number = 0; number < hg_tables_total(set->tables); number++) {
        const hg_row *row = hg_tables_row(set->tables, number);
        const char *name = set->rows[number].name;
        if (!name) {
            continue;
        }
        if (hg_type_find(world, name) || hg_map_get(&names, name)) {
            hg_check_error(&with.check, place_of(row), "another type has the name \"%s\"", name);
        }
        hg_map_set(&names, &set->arena, name, set);
        if (row->index == 0) {
            check_components(&with, row);
        }
        check_logic(&with, row, logic);
        check_children(&with, row);
        are_families_sound = are_families_sound && measure(&with, row, 0);
    }
}

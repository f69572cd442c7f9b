#include "prefabs.h"

#include "hangar/table/json/site.h"

/* ---- Finding and showing ---- */

static const hg_prefab_set *set_of(const hg_world *world)
{
    return (const hg_prefab_set *)world->upper.prefabs;
}

const hg_tables *hg_prefabs_tables(const hg_world *world)
{
    return set_of(world) ? set_of(world)->tables : NULL;
}

hg_type hg_prefab_type(const hg_world *world, const void *row)
{
    const hg_tables *tables = hg_prefabs_tables(world);
    size_t number = row ? ((const hg_row *)row)->number : SIZE_MAX;
    bool is_ours =
        tables && number < hg_tables_total(tables) && hg_tables_row(tables, number) == row;
    return is_ours ? set_of(world)->rows[number].type : 0;
}

hg_entity hg_prefab_show(hg_world *world, const char *name, hg_vec2 position)
{
    hg_type type = hg_type_find(world, name);
    if (type) {
        return hg_show(world, type, &(hg_show_desc){.values = HG_VALUES({HG_POSITION, &position})});
    }
    hg_suggestion guess = {.word = name};
    for (type = 1; hg_type_describe(world, type); type++) {
        hg_suggestion_offer(&guess, hg_type_describe(world, type)->name);
    }
    hg_world_log(world, "hg_prefab_show: there is no type \"%s\"%s", name, guess.text);
    world->error = HG_UNKNOWN_TYPE;
    return HG_NO_ENTITY;
}

/* The on_show of a type that has children. */
static void show_children(const hg_call *call)
{
    const hg_prefab *rows = set_of(call->world)->rows;
    const hg_prefab *own = &rows[((const hg_row *)call->type_data)->number];
    for (size_t i = 0; i < own->children.count; i++) {
        const hg_child_entry *child = &own->children.items[i];
        const char *name = strlen(child->point) < HG_DATA_MOST ? child->point : NULL;
        hg_show(call->world, rows[child->type->number].type,
                &(hg_show_desc){.parent = call->self, .point = child->point, .name = name});
    }
    if (own->on_show) {
        own->on_show(call);
    }
}

/* ---- Adding ---- */

static void destroy_set(hg_prefabs *handle)
{
    hg_prefab_set *set = (hg_prefab_set *)handle;
    hg_allocator allocator = set->arena.allocator;
    hg_tables_destroy(set->own_tables);
    hg_arena_free(&set->arena);
    hg_free(&allocator, set);
}

/* NULL after an error. */
static hg_prefab_set *create_set(const hg_world *world, hg_diagnostics *diagnostics)
{
    if (set_of(world)) {
        hg_site_error(&(hg_site){.diagnostics = diagnostics}, "the world has its prefabs already");
        return NULL;
    }
    hg_prefab_set *set = hg_allocate(&world->desc.allocator, 1, sizeof *set);
    if (!set) {
        hg_diagnostics_note_out_of_memory(diagnostics);
        return NULL;
    }
    *set = (hg_prefab_set){.handle = {destroy_set}, .arena.allocator = world->desc.allocator};
    return set;
}

static const char *name_of(const hg_row *row, bool is_full, hg_arena *arena)
{
    if (!is_full) {
        return row->id;
    }
    hg_buffer text = {.allocator = arena->allocator};
    hg_buffer_format(&text, "%s.%s", row->table->name, row->id);
    const char *name = hg_arena_take_text(arena, &text);
    return name ? name : row->id; /* the arena has failed, and the checks need some name */
}

static void list_rows(hg_prefab_set *set, const hg_prefabs_desc *desc)
{
    set->rows = hg_arena_allocate(&set->arena, hg_tables_total(set->tables), sizeof *set->rows);
    for (const hg_table *const *table = desc->tables; set->rows && *table; table++) {
        const char *rows = hg_tables_rows(set->tables, *table);
        for (size_t i = 0; i < hg_tables_count(set->tables, *table); i++) {
            const hg_row *row = (const hg_row *)(rows + i * (*table)->size);
            set->rows[row->number] =
                (hg_prefab){.name = name_of(row, desc->full_names, &set->arena),
                            .children = hg_type_row_children(row)};
        }
    }
}

static bool add_type(hg_world *world, hg_prefab_set *set, const hg_row *row,
                     const hg_prefabs_desc *desc)
{
    hg_prefab *own = &set->rows[row->number];
    const hg_named_logic *named = hg_type_row_logic(row, desc->logic);
    hg_type_desc type = hg_type_row_describe(world, set->tables, row, &set->arena);
    if (set->arena.failed || !type.group) {
        return false;
    }
    type.name = own->name;
    type.logic = named ? &named->logic : NULL;
    if (desc->adjust) {
        desc->adjust(&type, desc->user);
    }
    hg_logic logic = type.logic ? *type.logic : (hg_logic){0};
    if (own->children.count != 0) {
        own->on_show = logic.on_show;
        logic.on_show = show_children;
    }
    type.logic = &logic;
    type.data = row;
    own->type = hg_type_add(world, &type);
    if (own->type) {
        world->types[own->type]->prefab = own;
    }
    return own->type != 0;
}

static void add_rows(hg_world *world, hg_prefab_set *set, const hg_prefabs_desc *desc,
                     hg_diagnostics *diagnostics)
{
    size_t total = hg_tables_total(set->tables);
    const hg_row *row = NULL;
    bool is_whole = true;
    for (size_t number = 0; is_whole && number < total; number++) {
        row = hg_tables_row(set->tables, number);
        is_whole =
            row->table != &hg_groups_table || hg_prefab_group(world, (const hg_group_row *)row);
    }
    for (size_t number = 0; is_whole && number < total; number++) {
        row = hg_tables_row(set->tables, number);
        is_whole = !set->rows[number].name || add_type(world, set, row, desc);
    }
    if (!is_whole && (set->arena.failed || world->error == HG_OUT_OF_MEMORY)) {
        hg_diagnostics_note_out_of_memory(diagnostics);
    } else if (!is_whole) {
        hg_check_error(&(hg_check){set->tables, diagnostics, NULL},
                       hg_place_at(row, row->table->size), "the world refuses it: %s",
                       hg_result_text(world->error));
    }
}

/* Gives the set to the world, or destroys it. It has no tables if they did not load. */
static bool add_set(hg_world *world, hg_prefab_set *set, const hg_prefabs_desc *desc,
                    hg_diagnostics *diagnostics)
{
    size_t errors_before = diagnostics->errors;
    if (set->tables) {
        list_rows(set, desc);
    }
    if (set->rows) {
        hg_prefabs_check(world, set, desc->logic, diagnostics);
    }
    if (set->arena.failed) {
        hg_diagnostics_note_out_of_memory(diagnostics);
    }
    if (!set->rows || set->arena.failed || diagnostics->errors > errors_before) {
        destroy_set(&set->handle);
        return false;
    }
    world->upper.prefabs = &set->handle;
    add_rows(world, set, desc, diagnostics);
    return diagnostics->errors == errors_before;
}

static void print_and_free(hg_diagnostics *diagnostics)
{
    hg_diagnostics_print(diagnostics, stderr);
    hg_diagnostics_free(diagnostics);
}

bool hg_prefabs_add(hg_world *world, const hg_tables *tables, const hg_prefabs_desc *desc,
                    hg_diagnostics *diagnostics)
{
    hg_diagnostics own = {.allocator = world->desc.allocator};
    diagnostics = diagnostics ? diagnostics : &own;
    hg_prefab_set *set = create_set(world, diagnostics);
    if (set) {
        set->tables = tables;
    }
    bool is_added = set && add_set(world, set, desc, diagnostics);
    print_and_free(&own);
    return is_added;
}

/* Returns the table of types. */
static const hg_table *load_tables(const hg_world *world, hg_prefab_set *set, hg_tables_desc desc,
                                   hg_diagnostics *diagnostics)
{
    if (desc.folder_count == 0 && !desc.dump) {
        hg_site_error(&(hg_site){.diagnostics = diagnostics},
                      "there is no folder to load; set hg_tables_desc.folders and .folder_count");
        return NULL;
    }
    size_t count = 0;
    while (desc.tables && desc.tables[count]) {
        count++;
    }
    const hg_table **all = hg_arena_allocate(&set->arena, count + 3, sizeof *all);
    const hg_table *types = hg_types_table(world, &set->arena);
    if (all && types) {
        all[0] = &hg_groups_table;
        all[1] = types;
        for (size_t i = 0; i < count; i++) {
            all[i + 2] = desc.tables[i];
        }
        desc.tables = all;
        desc.allocator = desc.allocator.resize ? desc.allocator : world->desc.allocator;
        set->tables = set->own_tables = hg_tables_load(&desc, diagnostics);
    }
    return types;
}

const hg_tables *hg_prefabs_load(hg_world *world, const hg_tables_desc *desc,
                                 const hg_named_logic *logic, hg_diagnostics *diagnostics)
{
    hg_diagnostics own = {.allocator = world->desc.allocator};
    diagnostics = diagnostics ? diagnostics : &own;
    hg_prefab_set *set = create_set(world, diagnostics);
    const hg_table *types[] = {set ? load_tables(world, set, *desc, diagnostics) : NULL, NULL};
    bool is_added = set && add_set(world, set, &(hg_prefabs_desc){.tables = types, .logic = logic},
                                   diagnostics);
    print_and_free(&own);
    return is_added ? hg_prefabs_tables(world) : NULL;
}

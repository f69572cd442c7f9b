/* Finding all that is wrong with a save before any of it is restored. */
#include "format.h"

#include <hangar/prefab.h>

#include <string.h>

typedef struct reader {
    hg_save *save;
    hg_check check;
    const char *component; /* in hand */
} reader;

static bool is_entity(const reader *from, const int *number)
{
    size_t count = from->save->saved->entities.count;
    if (*number < 0 || (size_t)*number >= count) {
        hg_check_error(&from->check, HG_AT(*number),
                       "there is no entity %d; they are numbered from 0 to %zu", *number,
                       count - 1);
        return false;
    }
    return true;
}

static void check_field(const hg_field *field, size_t offset, void *user)
{
    const reader *from = user;
    const void *member = from->component + offset;
    const char *const *text = member;
    if (field->type == HG_FIELD_ENTITY && *(const int *)member != -1) {
        is_entity(from, member);
    } else if (field->target && (*text)[0] && !hg_saved_row(from->save, field, *text)) {
        hg_check_error(&from->check, HG_AT(*text), "there is no row \"%.100s\" in %s", *text,
                       field->target);
    }
}

static void check_components(reader *from, size_t index)
{
    const hg_save *save = from->save;
    for (hg_component kind = 1; kind < HG_COMPONENT_KINDS; kind++) {
        size_t count =
            save->by_kind[kind] ? hg_saved_components(save, index, kind, &from->component) : 0;
        for (; count > 0; count--, from->component += save->by_kind[kind]->size) {
            hg_saved_fields_each(hg_component_describe(save->world, kind)->fields, 0, check_field,
                                 from);
        }
    }
}

static bool may_suggest(const reader *from)
{
    return from->check.diagnostics->errors < HG_DIAGNOSTIC_MOST;
}

static void check_entity(reader *from, size_t index)
{
    const hg_world *world = from->save->world;
    const hg_saved_entity *saved = hg_saved_at(from->save, index);
    from->save->notes[index] =
        (hg_save_note){.type = hg_type_find(world, saved->type), .parent = -1};
    if (!from->save->notes[index].type) {
        hg_suggestion guess = {.word = saved->type};
        for (hg_type type = 1; may_suggest(from) && hg_type_describe(world, type); type++) {
            hg_suggestion_offer(&guess, hg_type_describe(world, type)->name);
        }
        hg_check_error(&from->check, HG_AT(saved->type), "there is no type \"%.100s\"%s",
                       saved->type, guess.text);
    }
    if (strlen(saved->name) >= HG_DATA_MOST) {
        hg_check_error(&from->check, HG_AT(saved->name), "a name may have at most %d bytes",
                       HG_DATA_MOST - 1);
    }
    check_components(from, index);
}

static void check_point(const reader *from, const hg_saved_entity *child, hg_type parent)
{
    const hg_world *world = from->save->world;
    hg_suggestion guess = {.word = child->point};
    const hg_point *point;
    for (size_t i = 0; (point = hg_type_point(world, parent, i)); i++) {
        if (strcmp(point->name, child->point) == 0) {
            return;
        }
        hg_suggestion_offer(&guess, point->name);
    }
    hg_check_error(&from->check, HG_AT(child->point),
                   "its parent's type, \"%s\", has no point \"%.100s\"%s",
                   hg_type_describe(world, parent)->name, child->point, guess.text);
}

static void link_children(const reader *from, size_t index)
{
    hg_save_note *notes = from->save->notes;
    const hg_saved_entity *saved = hg_saved_at(from->save, index);
    for (size_t i = 0; i < saved->children.count; i++) {
        const int *number = &saved->children.items[i];
        if (!is_entity(from, number)) {
            continue;
        }
        if (notes[*number].parent >= 0) {
            hg_check_error(&from->check, HG_AT(*number),
                           "entity %d is a child of entity %d already", *number,
                           notes[*number].parent);
        }
        notes[*number].parent = (int)index;
        const hg_saved_entity *child = hg_saved_at(from->save, (size_t)*number);
        if (child->point[0] && notes[index].type) {
            check_point(from, child, notes[index].type);
        }
    }
}

/* False after an error, which all the rest of that family would repeat. */
static bool check_depth(const reader *from, size_t index)
{
    const hg_save *save = from->save;
    size_t limit = hg_world_describe(save->world)->depth_limit;
    size_t depth = 1;
    for (int above = save->notes[index].parent; above >= 0; above = save->notes[above].parent) {
        if (++depth > limit || depth > save->saved->entities.count) {
            hg_check_error(&from->check, hg_place_at(hg_saved_at(save, index), save->entity_size),
                           "it is its own ancestor, or has more than the world's limit of %zu",
                           limit - 1);
            return false;
        }
    }
    return true;
}

static void check_entities(reader *from)
{
    const hg_saved_world *saved = from->save->saved;
    size_t limit = hg_world_describe(from->save->world)->entity_limit;
    if (saved->entities.count > limit) {
        hg_check_error(&from->check, HG_AT(saved->entities),
                       "there are more than the world's limit of %zu", limit);
        return;
    }
    for (size_t i = 0; i < saved->entities.count; i++) {
        check_entity(from, i);
    }
    for (size_t i = 0; i < saved->entities.count; i++) {
        link_children(from, i);
    }
    for (size_t i = 0; i < saved->entities.count && check_depth(from, i);) {
        i++;
    }
}

/* Asked of the version alone, since all else in a newer format may be strange. */
static bool is_too_new(hg_document_desc desc, hg_diagnostics *diagnostics)
{
    const hg_table table = {HG_TABLE("world", hg_saved_world),
                            .fields = HG_FIELDS({HG_MEMBER(hg_saved_world, version)})};
    hg_diagnostics unheard = {.allocator = desc.allocator};
    desc.table = &table;
    hg_tables *document = hg_tables_load_document(&desc, &unheard);
    const hg_saved_world *saved = document ? hg_tables_rows(document, &table) : NULL;
    bool is_so = saved && saved->version > HG_SAVE_VERSION;
    if (is_so) {
        hg_check_error(
            &(hg_check){document, diagnostics, NULL}, HG_AT(saved->version),
            "this is version %d of the format, and needs a newer program; this one reads up to %d",
            saved->version, HG_SAVE_VERSION);
    }
    hg_tables_destroy(document);
    hg_diagnostics_free(&unheard);
    return is_so;
}

/* False only when out of memory here; the reader of tables reports its own. */
static bool read_text(hg_save *save, const hg_save_desc *desc, hg_diagnostics *diagnostics)
{
    hg_document_desc document = {&save->table, desc->text, desc->size,
                                 desc->name ? desc->name : "save", save->allocator};
    if (is_too_new(document, diagnostics) ||
        !(save->document = hg_tables_load_document(&document, diagnostics))) {
        return true;
    }
    save->saved = hg_tables_rows(save->document, &save->table);
    save->notes = hg_allocate(&save->allocator, save->saved->entities.count, sizeof *save->notes);
    if (save->notes) {
        check_entities(&(reader){.save = save, .check = {save->document, diagnostics, NULL}});
    }
    return save->notes != NULL;
}

static hg_save *read_save(hg_world *world, const hg_save_desc *desc, hg_diagnostics *diagnostics)
{
    size_t errors_before = diagnostics->errors;
    hg_allocator allocator = hg_world_describe(world)->allocator;
    hg_save *save = hg_allocate(&allocator, 1, sizeof *save);
    if (save) {
        *save = (hg_save){.world = world,
                          .tables = desc->tables ? desc->tables : hg_prefabs_tables(world),
                          .allocator = allocator};
    }
    if (!save || !hg_save_describe(save) || !read_text(save, desc, diagnostics)) {
        diagnostics->out_of_memory = true;
        diagnostics->errors++;
    }
    if (diagnostics->errors > errors_before) {
        hg_save_destroy(save);
        return NULL;
    }
    return save;
}

hg_save *hg_save_read(hg_world *world, const hg_save_desc *desc, hg_diagnostics *diagnostics)
{
    hg_diagnostics own = {.allocator = hg_world_describe(world)->allocator};
    hg_save *save = read_save(world, desc, diagnostics ? diagnostics : &own);
    hg_diagnostics_print(&own, stderr);
    hg_diagnostics_free(&own);
    return save;
}

void hg_save_destroy(hg_save *save)
{
    if (save) {
        hg_allocator allocator = save->allocator;
        hg_tables_destroy(save->document);
        hg_free(&allocator, save->notes);
        hg_free(&allocator, save->fields);
        hg_free(&allocator, save);
    }
}

/* What writing, reading and restoring a save share. The reader is that of tables: format.c
 * describes the file to it, with a field for each kind of component that the world has.
 * As an add-on, it uses the public headers alone. */
#ifndef HANGAR_ADDONS_SAVE_FORMAT_H
#define HANGAR_ADDONS_SAVE_FORMAT_H

#include <hangar/component.h>
#include <hangar/save.h>
#include <hangar/tree.h>

typedef HG_LIST(const char *) hg_saved_names;

/* Its components follow it. Each has its own struct's offsets, with a number in place of a handle
 * and "TABLE.ID" in place of a reference. */
typedef struct hg_saved_entity {
    const char *type, *name, *point;
    bool loading; /* it has had no on_show, so what that does is to stand */
    hg_transform local;
    HG_LIST(int) children;
    hg_saved_names removed, disabled; /* the first: of its type's components */
} hg_saved_entity;

typedef struct hg_saved_world {
    hg_row row;
    int version;
    HG_LIST(char) entities; /* of hg_save.entity_size each */
} hg_saved_world;

/* What is worked out about a saved entity. */
typedef struct hg_save_note {
    hg_type type;
    int parent; /* -1 for a root */
    hg_entity entity;
    size_t next_spare, end_of_spares; /* see restore.c */
} hg_save_note;

struct hg_save {
    hg_world *world;
    const hg_tables *tables;
    hg_allocator allocator;
    hg_table table;
    hg_field *fields;                            /* all that the table needs */
    const hg_field *by_kind[HG_COMPONENT_KINDS]; /* NULL for a kind that is not saved */
    size_t entity_size;
    hg_tables *document;
    const hg_saved_world *saved;
    hg_save_note *notes;
};

extern const hg_field hg_transform_fields[];

/* Fills in the table and what goes with it. False when out of memory. */
bool hg_save_describe(hg_save *save);

/* A kind is a key in the file, so its name must be an id. */
bool hg_save_can_name(const hg_component_desc *kind);

/* The entity's saved components of a kind: how many, and where the first is. */
size_t hg_saved_components(const hg_save *save, size_t index, hg_component kind,
                           const char **first);

/* NULL if the field may not refer to a row of that name. */
const hg_row *hg_saved_row(const hg_save *save, const hg_field *field, const char *name);

/* The value that the type's `nth` component of the kind starts with; NULL if it has none. */
const void *hg_starting_value(const hg_type_desc *type, hg_component kind, size_t nth);

/* Calls `visit` for each field of one value, however nested, with its offset from the start. */
typedef void (*hg_field_visitor)(const hg_field *field, size_t offset, void *user);
void hg_saved_fields_each(const hg_field *fields, size_t offset, hg_field_visitor visit,
                          void *user);

/* For sorting and searching structs that begin with a handle. */
int hg_save_by_handle(const void *left, const void *right);

static inline bool hg_field_is_saved(const hg_field *field)
{
    return !field->list && !field->entry_size;
}

static inline bool hg_kind_has_values(const hg_component_desc *kind)
{
    return kind->fields && (kind->fields->name[0] || hg_field_is_saved(kind->fields));
}

static inline const hg_saved_entity *hg_saved_at(const hg_save *save, size_t index)
{
    return (const void *)(save->saved->entities.items + index * save->entity_size);
}

#endif

/* Any part of any loaded row, found by its path and read through its field's description. A path
 * begins with the table and the row: "stages/harbor/waves/first/at". */
#ifndef STARWAKE_SCREENS_EDITOR_DOCUMENT_VALUES_H
#define STARWAKE_SCREENS_EDITOR_DOCUMENT_VALUES_H

#include "starwake/profile/file_names.h"
#include "starwake/rules/kinds.h"
#include "starwake/view/media/media.h"

typedef enum value_shape {
    VALUE_MISSING,
    VALUE_SINGLE,
    VALUE_OBJECT,
    VALUE_LIST,
    VALUE_ENTRIES
} value_shape;

typedef struct table_value {
    value_shape shape;
    const hg_field *field;  /* NULL for a row */
    const hg_field *fields; /* of an object */
    const void *address;
    size_t size;
    const char *name; /* NULL in a list */
} table_value;

phrase phrase_of(const char *format, ...) HG_PRINTF(1);
phrase path_parent(const char *path);
bool path_is_within(const char *path, const char *outer); /* or is the same */
phrase path_of_row(const void *row);
phrase path_of_child(const char *path, table_value child, size_t index);

/* The table that the path, or a list of names, begins with; or NULL. */
const hg_table *table_named(const char *path);

/* The rows of the tables that are named, with spaces between, as if they were one. NULL past the
 * last. */
const hg_row *row_among(const hg_tables *tables, const char *names, size_t index);

table_value value_at(const hg_tables *tables, const char *path);

/* VALUE_MISSING past the last. */
table_value value_child(table_value parent, size_t index);
size_t value_count(table_value parent);

/* Whether a file gave this member of an object. */
bool value_is_set(const hg_tables *tables, table_value member);

/* Adds it as JSON, without what is left to its default. */
void value_write(const hg_tables *tables, table_value value, hg_buffer *out);

/* Adds the least that a new object must have; or, with no `fields`, a first value for `field`. */
void value_write_new(const hg_tables *tables, const hg_field *field, const hg_field *fields,
                     hg_buffer *out);

/* Adds what was typed for that field, as JSON. */
void value_write_words(const hg_field *field, const char *words, hg_buffer *out);

/* How a field with those targets names the row: with its table only if it must. */
phrase reference_to(const hg_tables *tables, const char *targets, const hg_row *row);

#endif

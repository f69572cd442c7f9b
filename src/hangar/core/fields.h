/* What tables and components both need to know about a field's description. */
#ifndef HANGAR_CORE_FIELDS_H
#define HANGAR_CORE_FIELDS_H

#include <hangar/fields.h>

static inline bool hg_field_is_struct(const hg_field *field)
{
    return field->type == HG_FIELD_OBJECT || field->type == HG_FIELD_EMBEDDED;
}

/* The size in memory of one value. */
size_t hg_field_value_size(const hg_field *field);

/* Where an entry's value starts: an object shares the entry's struct with the id. */
size_t hg_field_entry_offset(const hg_field *field);

/* What is wrong with the description, to follow its name in a sentence; or NULL. */
const char *hg_field_mistake(const hg_field *field);

#endif

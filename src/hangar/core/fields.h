/* What tables and components both need to know about a field's description. */
#ifndef HANGAR_CORE_FIELDS_H
#define HANGAR_CORE_FIELDS_H

#include <hangar/fields.h>

/* What every HG_LIST is. */
typedef struct hg_any_list {
    const void *items;
    size_t count;
} hg_any_list;

/* Neither a list nor keyed entries. */
static inline bool hg_field_is_single(const hg_field *field)
{
    return !field->list && !field->entry_size;
}

static inline bool hg_field_is_struct(const hg_field *field)
{
    return field->type == HG_FIELD_OBJECT || field->type == HG_FIELD_EMBEDDED;
}

/* The HG_BARE_FIELD that stands for a whole component, or NULL. Accepts NULL. */
static inline const hg_field *hg_fields_bare(const hg_field *fields)
{
    return fields && !fields->name[0] ? fields : NULL;
}

/* The size of the struct's member: the value, or the list that points to the values. */
static inline size_t hg_field_member_size(const hg_field *field)
{
    return hg_field_is_single(field) ? field->size : sizeof(hg_any_list);
}

/* The size in memory of one value. */
size_t hg_field_value_size(const hg_field *field);

/* Where an entry's value starts: an object shares the entry's struct with the id. */
size_t hg_field_entry_offset(const hg_field *field);

/* What is wrong with the description, to follow its name in a sentence; or NULL. */
const char *hg_field_mistake(const hg_field *field);

#endif

/* From table rows to entity types. To add a kind of entity, write its file with a blueprint_maker,
 * and list that in entity_types.c. */
#ifndef STARWAKE_RULES_ENTITY_TYPES_H
#define STARWAKE_RULES_ENTITY_TYPES_H

#include "scene.h"

/* A type in the making. The values that it is given are copied. */
typedef struct blueprint {
    const scene *scene;
    const hg_logic *logic;
    hg_value values[32];
    size_t value_count;
    _Alignas(max_align_t) unsigned char bytes[1024];
    size_t bytes_used;
} blueprint;

/* Sets the logic and the starting components for one row. */
typedef void (*blueprint_maker)(blueprint *plan, const void *row);

/* Gives it a component; NULL bytes for the kind's own value. */
void blueprint_add(blueprint *plan, hg_component kind, const void *bytes);

/* Gives it position, rotation and history: what it takes to be on the field. */
void blueprint_add_presence(blueprint *plan);

/* Adds a group for each row of `groups`, and a type named TABLE.ID for each entity row. */
bool add_entity_types(scene *all);

#endif

/* The entities of the view's own world: particles, health bars and pop-ups. Each kind is one type,
 * one component and one system. They come from pools like any entity. */
#ifndef STARWAKE_VIEW_EFFECTS_COSMETICS_H
#define STARWAKE_VIEW_EFFECTS_COSMETICS_H

#include "starwake/rules/scene/cues.h"
#include "starwake/view/field/field.h"

#include <hangar/component.h>
#include <hangar/system.h>

/* It must stay where it is once it is registered. */
typedef struct cosmetic_kind {
    hg_world *world;
    hg_type type;
    hg_component component;
    size_t live;
} cosmetic_kind;

typedef struct cosmetic_desc {
    const char *name;
    const group_row *group;
    size_t size; /* of its component */
    void (*update)(const hg_run *rows);
    void *user; /* for `update` */
} cosmetic_desc;

/* False when out of memory. */
bool cosmetic_register(cosmetic_kind *kind, hg_world *world, const cosmetic_desc *desc);
hg_entity cosmetic_show(const cosmetic_kind *kind, const void *component);

/* Finds each in turn: while (cosmetic_next(kind, &query)), from a zeroed query. */
void *cosmetic_next(const cosmetic_kind *kind, hg_query *query);

#endif

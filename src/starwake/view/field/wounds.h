/* What the view remembers of each entity that has been hurt. The rules' world has no room for it,
 * so it is kept here by the entity's slot. Zeroed notes are empty. */
#ifndef STARWAKE_VIEW_FIELD_WOUNDS_H
#define STARWAKE_VIEW_FIELD_WOUNDS_H

#include <hangar/entity.h>

typedef struct wound {
    uint32_t generation;  /* of the entity that it is about */
    uint64_t tick;        /* of the latest hit; 0 for none */
    float heat;           /* about how many hits it had taken just before that */
    hg_entity health_bar; /* in the view's world */
} wound;

typedef struct wound_notes {
    wound *items;
    size_t capacity;
} wound_notes;

/* Leaves them empty and ready for use again. */
void wounds_free(wound_notes *notes);

/* The entity's note, new if need be, and good until the next call. NULL when out of memory. */
wound *wounds_open(wound_notes *notes, hg_entity entity);

void wound_add_hit(wound *note, uint64_t tick);

/* How white to draw the entity, whose picture is `size` units across. Large things, and those under
 * constant fire, flash faintly, so that they can still be made out. */
float wounds_flash(const wound_notes *notes, hg_entity entity, uint64_t tick, float size);

#endif

/* An entity's type is for life. So to become another row is to be replaced: one of that row is
 * shown with the old one's components, and takes over all that pointed to it. */
#ifndef STARWAKE_RULES_SCRIPT_BECOME_H
#define STARWAKE_RULES_SCRIPT_BECOME_H

#include "starwake/rules/scene/scene.h"

/* The entity must be shown, and the row of its own table. */
void become_row(const scene *all, hg_entity old, const entity_row *row);

/* For the shown event of an entity that is_new_form. */
void become_finish(const scene *all, const hg_event *shown);

#endif

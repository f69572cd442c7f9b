/* Reactions. An event only joins a queue, once for each entry that it sets off; at the end of the
 * tick each of those starts a track. What they raise joins the same queue, so however they set each
 * other off there is no recursion, and the step budget ends it. */
#ifndef STARWAKE_RULES_SCRIPT_REACTIONS_H
#define STARWAKE_RULES_SCRIPT_REACTIONS_H

#include "starwake/rules/shots/track.h"

/* After the scene has its types. False when out of memory; close it even so. */
bool reactions_open(scene *all);
void reactions_close(scene *all);

/* Empties the queue, with a step budget of its own. */
void reactions_run(scene *all);

/* The tracks of a mode's `started` reactions, which last from stage to stage. */
typedef struct lasting_tracks {
    track *items;
    size_t count, capacity;
} lasting_tracks;

/* The first copies them out of a scene. The second starts them in the next, and frees the list. */
lasting_tracks reactions_pack_up(const scene *all);
void reactions_unpack(const scene *all, lasting_tracks list);

#endif

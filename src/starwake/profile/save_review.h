/* Says what in a saved file could not be used. It knows no member by name: it compares the file
 * with what the game made of it, as the game would write that. */
#ifndef STARWAKE_PROFILE_SAVE_REVIEW_H
#define STARWAKE_PROFILE_SAVE_REVIEW_H

#include "save_json.h"

/* Why a text cannot be used at a path such as "controls.pad.fire", or NULL if it can. */
typedef const char *(*save_judge)(const void *user, const char *path, const char *text);

typedef struct save_reviewer {
    save_report *report; /* takes the remarks */
    bool is_newer;       /* a later version wrote the file, so unknown members are no mistake */
    save_judge judge;    /* may be NULL */
    const void *user;
} save_reviewer;

/* `path` is that of `found`: "" for the whole file. Lists are taken to be of text. */
void save_review(const save_reviewer *reviewer, const char *path, const struct cJSON *found,
                 const struct cJSON *used);

#endif

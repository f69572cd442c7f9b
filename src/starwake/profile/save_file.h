/* A JSON file of the player's, kept so that nothing in it is ever lost. A save reads the file
 * afresh under a lock, changes the members that it knows and writes it back, so that what a newer
 * version or another running copy put there survives.
 *
 *     static bool put_name(cJSON *root, const void *name) { ...change it... }
 *     save_report report = save_file_change(&file, put_name, "Ada");
 */
#ifndef STARWAKE_PROFILE_SAVE_FILE_H
#define STARWAKE_PROFILE_SAVE_FILE_H

#include "save_json.h"

typedef struct save_file {
    const char *folder; /* may not exist yet; NULL if there is nowhere to save */
    const char *name;
    int format;
    /* False if a save would have to replace a member that is of the wrong kind. */
    bool (*fits)(const struct cJSON *root);
} save_file;

/* The file's object, with a "format". If the file is missing, or is unreadable and has now been set
 * aside, a new object. NULL, with an error in the report, if writing would destroy something. */
struct cJSON *save_file_read(const save_file *file, save_report *report);

/* False when out of memory. */
typedef bool (*save_change)(struct cJSON *root, const void *user);

/* The file ends up wholly new, or stays as it was and the report has an error. If the save drops
 * comments, or what does not fit, the file is first copied to NAME.typed-N. */
save_report save_file_change(const save_file *file, save_change change, const void *user);

#endif

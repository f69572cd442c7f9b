/* A JSON file of the player's, kept so that nothing in it is ever lost. To save, read the file
 * afresh, change the members that you know and write it back: those of a newer version survive.
 *
 *     save_report report = {0};
 *     cJSON *root = save_file_read(&file, &report);
 *     if (root) { ...change it...; save_file_write(&file, root, &report); }
 *     cJSON_Delete(root);
 */
#ifndef STARWAKE_PROFILE_SAVE_FILE_H
#define STARWAKE_PROFILE_SAVE_FILE_H

#include <hangar/files.h>

struct cJSON;

typedef struct save_file {
    const char *folder; /* may not exist yet; NULL if there is nowhere to save */
    const char *name;
    int format;
    bool (*is_sound)(const struct cJSON *root); /* whether the known members make sense */
} save_file;

/* What the player should be told. Zeroed, all went well. */
typedef struct save_report {
    hg_file_error error;
    char set_aside[64]; /* the new name of a file that could not be read */
} save_report;

/* The file's object, with a "format". If the file is missing, or is unreadable and has now been set
 * aside, a new object. NULL, with an error in the report, if writing would destroy something. */
struct cJSON *save_file_read(const save_file *file, save_report *report);

/* The file ends up wholly new, or stays as it was and the report has an error. */
void save_file_write(const save_file *file, const struct cJSON *root, save_report *report);

#endif

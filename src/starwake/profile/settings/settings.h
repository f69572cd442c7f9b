/* What the player has chosen, remembered in settings.json in the user folder. */
#ifndef STARWAKE_PROFILE_SETTINGS_SETTINGS_H
#define STARWAKE_PROFILE_SETTINGS_SETTINGS_H

#include "preferences.h"

#include "starwake/profile/save_file.h"
#include "starwake/profile/save_review.h"

typedef struct settings {
    const char *folder;
    char **mods; /* the names of folders in mods/, in the order that they were switched on */
    size_t mod_count, mod_capacity;
    char language[256]; /* the id of a row of strings; empty for the system's */
    preferences preferences;

    /* As last loaded or saved. Only what has changed since is written. */
    char saved_language[256];
    preferences saved;
    struct cJSON *switched_mods; /* a list of their names, or NULL */
} settings;

/* Always leaves settings to use and to free: the defaults, if need be. `user_folder` must outlive
 * them; it may be NULL, or not exist yet. */
save_report settings_load(settings *chosen, const char *user_folder);
save_report settings_save(settings *chosen);
void settings_free(settings *chosen);

/* Soon after loading: a remark on each thing in the file that could not be used. */
save_report settings_review(const settings *chosen, save_judge judge, const void *user);

bool settings_has_mod(const settings *chosen, const char *name);

/* False when out of memory. */
bool settings_switch_mod(settings *chosen, const char *name, bool on);

#endif

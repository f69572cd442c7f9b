/* The tables that the windowed game plays with: the base game's, with each mod that the player has
 * switched on and that works. A content is loaded whole and then never changes. */
#ifndef STARWAKE_SCREENS_CONTENT_H
#define STARWAKE_SCREENS_CONTENT_H

#include "problems.h"

#include "starwake/profile/settings/settings.h"

#include <hangar/mods.h>

typedef enum mod_state {
    MOD_OFF,
    MOD_UNUSABLE, /* off, with no manifest that can be read: it may be no mod at all */
    MOD_ON,
    MOD_LEFT_OUT, /* switched on, but the game does not load with it */
    MOD_GIVEN     /* on the command line as well, so it is on whatever the settings say */
} mod_state;

typedef struct installed_mod {
    char *name, *folder; /* the name of its folder or zip in mods/, and its path */
    hg_mod *manifest;    /* NULL if that has an error */
    const char *title;   /* the manifest's name, or else `name` */
    mod_state state;
    problems faults; /* why it is left out, or else what is wrong with its manifest */
} installed_mod;

typedef struct content {
    hg_tables *tables;
    problems messages;       /* the warnings; or, with no tables, the errors */
    const char *mods_folder; /* as in its content_desc */
    installed_mod *mods;
    size_t mod_count;
} content;

typedef struct content_desc {
    const char *const *folders; /* the base game, then each --mod */
    size_t folder_count;
    const char *mods_folder; /* may be NULL, or not exist */
    const settings *settings;
    const content *present; /* the files that it uses are not decoded again to check them */
    media *library;
    const char *pattern; /* of --pattern, which is thereby in use; or NULL */
} content_desc;

/* False if there are no tables. Free it either way. With `keep_mods` it fails rather than leave out
 * a mod that is on in `present`. */
bool content_load(content *fresh, const content_desc *desc, bool keep_mods);
void content_free(content *loaded);

/* By its name in mods/; NULL if there is none. */
installed_mod *content_find_mod(const content *loaded, const char *name);

/* Of every folder that content_load would try. False when out of memory. */
bool content_fingerprint(const content_desc *desc, hg_fingerprint *fingerprint);

/* Whether `tables` has the same file at that asset's path, unchanged. */
bool content_asset_is_in(const hg_mod_asset *asset, const hg_tables *tables);

/* Reports each file that a row names and that does not decode. That is slow, so it leaves out those
 * that are the same in tables which were checked before. Either of these may be NULL. */
void content_check_assets(const media *library, const hg_check *check, const hg_tables *checked,
                          const hg_tables *also_checked);

#endif

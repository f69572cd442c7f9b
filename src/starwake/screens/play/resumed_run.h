/* A suspended run that has been opened. It goes on under the tables that it began with, whatever
 * mods are on now, so those take the place of the player's in the media until it is closed. */
#ifndef STARWAKE_SCREENS_PLAY_RESUMED_RUN_H
#define STARWAKE_SCREENS_PLAY_RESUMED_RUN_H

#include "starwake/profile/replay/replay_tables.h"
#include "starwake/profile/replay/suspended.h"
#include "starwake/screens/content.h"
#include "starwake/ui/ui.h"

/* Zeroed, it is closed. */
typedef struct resumed_run {
    replay recorded;
    replay_tables loaded;
    const hg_tables *usual_tables; /* to go back to */
    hg_file_lock lock;             /* held while the run is still the suspended one */
} resumed_run;

/* No view of the media's tables may exist. On failure the player is told why, and it is closed. */
bool resumed_run_open(resumed_run *resumed, const ui *page, const char *user_folder,
                      const content *installed);

/* Whether playing its input again has led to where it was suspended. If not, the player is told. */
bool resumed_run_has_arrived(const resumed_run *resumed, const ui *page, const run *game);

/* Once its run and view have gone. If the media cannot go back, the game is ending, and what is
 * left must be freed after the media. */
void resumed_run_close(resumed_run *resumed, const ui *page);
void resumed_run_free(resumed_run *resumed);

#endif

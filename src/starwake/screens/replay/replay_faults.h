/* What the player is told of a replay, or a suspended run, that does not open as it should. */
#ifndef STARWAKE_SCREENS_REPLAY_REPLAY_FAULTS_H
#define STARWAKE_SCREENS_REPLAY_REPLAY_FAULTS_H

#include "starwake/profile/replay/replay_tables.h"
#include "starwake/ui/ui.h"

const char *replay_fault_words(const ui *page, replay_fault fault);

/* Says so, if it had to be loaded without the player's mods. */
void replay_tell_of_lost_mod(const ui *page, const replay_tables *loaded);

#endif

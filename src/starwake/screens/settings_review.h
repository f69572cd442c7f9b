#ifndef STARWAKE_SCREENS_SETTINGS_REVIEW_H
#define STARWAKE_SCREENS_SETTINGS_REVIEW_H

#include "content.h"

#include "starwake/ui/ui.h"

/* Tells the player what in settings.json cannot be used, once the mods, and so the languages, are
 * known. */
void review_settings(const ui *page, const settings *chosen, const content *loaded);

#endif

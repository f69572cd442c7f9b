/* The screenshot key. */
#ifndef STARWAKE_APP_SCREENSHOT_H
#define STARWAKE_APP_SCREENSHOT_H

#include "starwake/ui/ui.h"

/* Saves what has been drawn under a new name in the user folder, and says where. */
void screenshot_take(const ui *page, const char *user_folder);

#endif

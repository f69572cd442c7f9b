/* What the game has to tell the player, over whichever screen is showing. */
#ifndef STARWAKE_UI_NOTICES_H
#define STARWAKE_UI_NOTICES_H

#include "ui.h"

#include "starwake/profile/settings/settings.h"

typedef struct ui_notice {
    phrase words;
    double end; /* in the page's seconds */
} ui_notice;

void notice_show(const ui *page, phrase words, double seconds);

/* The same for a good while, and on standard error too. */
void notice_warn(const ui *page, phrase words);

/* The error in the player's language. */
const char *notice_file_error(const ui *page, hg_file_error error);

/* Tells the player, if there is anything to tell. */
void notice_save_report(const ui *page, save_report report);

void notice_draw(const ui *page);

#endif

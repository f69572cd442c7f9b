/* What the game has to tell the player, over whichever screen is showing. */
#ifndef STARWAKE_UI_NOTICES_H
#define STARWAKE_UI_NOTICES_H

#include "ui.h"

#include "starwake/profile/settings/settings.h"

typedef struct ui_notice {
    phrase words;
    double end;      /* in the page's seconds */
    int exit_status; /* 0 until notice_fail */
    bool ends_badly; /* the status will be 1, but the game goes on until then */
} ui_notice;

void notice_show(const ui *page, phrase words, double seconds);

/* The same for a good while, and on standard error too. */
void notice_warn(const ui *page, phrase words);

/* Says why on standard error. The game then ends, with status 1. */
void notice_fail(const ui *page, const char *why);

/* The error in the player's language. */
const char *notice_file_error(const ui *page, hg_file_error error);

typedef struct report_keys {
    const char *failed, *cut_short, *set_aside;
} report_keys;

/* Tells the player, if there is anything to tell: in those words, or in the usual ones. */
void notice_report(const ui *page, save_report report, report_keys keys);
void notice_save_report(const ui *page, save_report report);

void notice_draw(const ui *page);

#endif

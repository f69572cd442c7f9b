/* What the game has to tell the player, over whichever screen is showing. */
#ifndef STARWAKE_UI_NOTICES_H
#define STARWAKE_UI_NOTICES_H

#include "ui.h"

#include "starwake/profile/settings/settings.h"

/* Words that wait until a file is known to be saved. */
typedef struct waiting_notice {
    phrase words, path; /* no path if there are none */
    double seconds;     /* to show them for */
    double since;       /* in the page's seconds */
} waiting_notice;

typedef struct ui_notice {
    phrase words;
    double end;      /* in the page's seconds */
    int exit_status; /* 0 until notice_fail */
    bool ends_badly; /* the status will be 1, but the game goes on until then */
    waiting_notice waiting;
    bool has_tried_to_save; /* since the player was last told that it does not work */
    double next_reminder;   /* of that; 0 before the first */
} ui_notice;

void notice_show(const ui *page, phrase words, double seconds);

/* The same for a good while, and on standard error too. */
void notice_warn(const ui *page, phrase words);

/* Ends what is showing, and forgets any words that wait for a save. */
void notice_clear(const ui *page);

/* As much of it as fits. `lines` may be empty. */
phrase notice_add_line(phrase lines, phrase line);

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

/* A browser takes a few frames to save, and may then refuse. This shows the words once the file at
 * `path` is saved, or else says why it is not. */
void notice_when_saved(const ui *page, const char *path, phrase words, double seconds);

/* In each frame, after the screens. While the player `is_busy`, only the first refusal is told. */
void notice_follow_saves(const ui *page, const char *user_folder, bool is_busy);

/* An error of hg_platform_check_saved in the player's language. */
const char *notice_storage_error(const ui *page, hg_file_error error);

void notice_draw(const ui *page);

#endif

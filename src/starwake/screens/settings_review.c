#include "settings_review.h"

#include "starwake/ui/notices.h"

#include <string.h>

typedef struct known_names {
    const settings *chosen;
    const content *loaded;
} known_names;

static const char *judge(const void *user, const char *path, const char *text)
{
    const known_names *known = user;
    const char *language = known->chosen->language;
    if (strcmp(path, "language") == 0 && *language &&
        !hg_tables_find(known->loaded->tables, &strings_table, language)) {
        return "which is the id of no language of the game or of a mod that is on";
    }
    if (preferences_judge_word(path, text)) {
        return preferences_judge_word(path, text);
    }
    if (strncmp(path, "controls.", strlen("controls.")) == 0 && *text &&
        hg_control_from_name(preferences_control_name(text).slots[0]).kind == HG_NO_CONTROL) {
        return "which names no control; write it like \"key:Space\" or \"pad:a\"";
    }
    return NULL;
}

static const char *judge_mod(const void *user, const char *path, const char *text)
{
    const known_names *known = user;
    bool is_missing = strcmp(path, "mods") == 0 && !content_find_mod(known->loaded, text);
    return is_missing ? "which is not in mods/" : judge(user, path, text);
}

void review_settings(const ui *page, const settings *chosen, const content *loaded)
{
    known_names known = {chosen, loaded};
    save_report report = settings_review(chosen, judge_mod, &known);
    /* Deleting a mod is an ordinary way to be rid of it, and no screen could end the reminder. */
    if (report.remark_count > 0 && settings_review(chosen, judge, &known).remark_count == 0) {
        fputs(report.remarks, stderr);
    } else {
        notice_save_report(page, report);
    }
}

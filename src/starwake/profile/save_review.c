#include "save_review.h"

#include "hangar/core/utf8.h"
#include "hangar/table/json/names.h"

#include <cjson/cJSON.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

static void remark(const save_reviewer *reviewer, const char *path, const cJSON *found,
                   const char *why)
{
    char *text = found->child ? NULL : cJSON_PrintUnformatted(found);
    const char *container = cJSON_IsArray(found) ? "a list" : "an object";
    save_report_remark(reviewer->report, found->valueint, "%s: found %.60s, %s", path,
                       text ? text : container, why);
    cJSON_free(text);
}

static void review_text(const save_reviewer *reviewer, const char *path, const cJSON *found)
{
    const char *why = NULL;
    if (!cJSON_IsString(found)) {
        why = "but expected text in quotes";
    } else if (reviewer->judge) {
        why = reviewer->judge(reviewer->user, path, found->valuestring);
    } else if (!hg_utf8_is_valid(found->valuestring)) {
        why = "which is not UTF-8; save the file as UTF-8";
    }
    if (why) {
        remark(reviewer, path, found, why);
    }
}

static void review_number(const save_reviewer *reviewer, const char *path, const cJSON *found,
                          double used)
{
    double number = json_number(found);
    if (isnan(number)) {
        remark(reviewer, path, found, "but expected a plain number, such as 40 or 1500");
    } else if (fabs(number - used) >= 1) {
        char why[80];
        snprintf(why, sizeof why, "which is out of range; %.0f is used", used);
        remark(reviewer, path, found, why);
    }
}

static bool lists(const cJSON *list, const char *text)
{
    hg_name wanted = hg_name_fold(text);
    const cJSON *item = list->child;
    while (item && strcmp(hg_name_fold(item->valuestring).text, wanted.text) != 0) {
        item = item->next;
    }
    return item != NULL;
}

static void review_list(const save_reviewer *reviewer, const char *path, const cJSON *found,
                        const cJSON *used)
{
    if (!cJSON_IsArray(found) && !cJSON_IsString(found)) {
        remark(reviewer, path, found, "but expected a list between [ and ]");
    }
    for (const cJSON *item = json_first(found); item; item = json_next(found, item)) {
        if (cJSON_IsString(item) && *item->valuestring && !lists(used, item->valuestring)) {
            remark(reviewer, path, item, "for which the list has no room");
        } else {
            review_text(reviewer, path, item);
        }
    }
}

static void review_member(const save_reviewer *reviewer, const char *parent, const cJSON *object,
                          const cJSON *member, const cJSON *used)
{
    hg_name key = hg_name_fold(member->string);
    char path[256];
    snprintf(path, sizeof path, "%.100s%s%.100s", parent, *parent ? "." : "", key.text);
    const cJSON *known = json_get(used, key.text);
    const cJSON *taken = known ? json_get(object, key.text) : NULL;
    if (known && taken == member) {
        save_review(reviewer, path, member, known);
    } else if (known) {
        save_report_remark(reviewer->report, member->valueint,
                           "%s: given twice; the one on line %d is used", path, taken->valueint);
    } else if (!reviewer->is_newer && !hg_is_comment_key(member->string)) {
        hg_suggestion guess = {.word = key.text};
        for (known = used->child; known; known = known->next) {
            hg_suggestion_offer(&guess, known->string);
        }
        save_report_remark(reviewer->report, member->valueint, "%s: not known to this version%s",
                           path, guess.text);
    }
}

void save_review(const save_reviewer *reviewer, const char *path, const cJSON *found,
                 const cJSON *used)
{
    if (cJSON_IsObject(used) && cJSON_IsObject(found)) {
        for (const cJSON *member = found->child; member; member = member->next) {
            review_member(reviewer, path, found, member, used);
        }
    } else if (cJSON_IsObject(used)) {
        remark(reviewer, path, found, "but expected members between { and }");
    } else if (cJSON_IsArray(used)) {
        review_list(reviewer, path, found, used);
    } else if (cJSON_IsBool(used) && json_flag(found, -1) < 0) {
        remark(reviewer, path, found, "but expected true or false");
    } else if (cJSON_IsNumber(used) || cJSON_IsRaw(used)) {
        review_number(reviewer, path, found, used->valuedouble);
    } else if (cJSON_IsString(used) && (cJSON_IsString(found) || !*used->valuestring)) {
        review_text(reviewer, path, found);
    }
}

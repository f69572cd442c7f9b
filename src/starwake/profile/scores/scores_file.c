/* The scores as JSON. docs/saves.md describes the file. */
#include "scores.h"

#include "hangar/core/utf8.h"
#include "hangar/table/json/names.h"
#include "starwake/profile/save_review.h"

#include <cjson/cJSON.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FORMAT = 1
};

typedef enum member_kind {
    MEMBER_TEXT,
    MEMBER_ID, /* text in which capitals do not count */
    MEMBER_COUNT,
    MEMBER_FLAG
} member_kind;

typedef struct member {
    const char *key;
    member_kind kind;
    size_t offset, size;
} member;

#define PLACE(field) offsetof(score_entry, field), sizeof(((score_entry *)0)->field)

static const member members[] = {{"id", MEMBER_TEXT, PLACE(id)},
                                 {"name", MEMBER_TEXT, PLACE(name)},
                                 {"score", MEMBER_COUNT, PLACE(score)},
                                 {"data_hash", MEMBER_ID, PLACE(table.data_hash)},
                                 {"rules_level", MEMBER_COUNT, PLACE(table.rules_level)},
                                 {"mode", MEMBER_ID, PLACE(table.mode)},
                                 {"stage", MEMBER_ID, PLACE(table.stage)},
                                 {"from_boss", MEMBER_FLAG, PLACE(table.from_boss)},
                                 {"difficulty", MEMBER_ID, PLACE(table.difficulty)},
                                 {"ship", MEMBER_ID, PLACE(ship)},
                                 {"seed", MEMBER_TEXT, PLACE(seed)},
                                 {"date", MEMBER_TEXT, PLACE(date)},
                                 {"stage_reached", MEMBER_COUNT, PLACE(stage_reached)},
                                 {"seconds", MEMBER_COUNT, PLACE(seconds)},
                                 {"continues", MEMBER_COUNT, PLACE(continues)},
                                 {"cleared", MEMBER_FLAG, PLACE(is_cleared)},
                                 {"version", MEMBER_TEXT, PLACE(version)},
                                 {"mods", MEMBER_TEXT, PLACE(mods)},
                                 {"two_players", MEMBER_FLAG, PLACE(table.is_for_two)},
                                 {"name2", MEMBER_TEXT, PLACE(name2)},
                                 {"ship2", MEMBER_ID, PLACE(ship2)},
                                 {0}};

static const char *text_of(const cJSON *value)
{
    return cJSON_IsString(value) || cJSON_IsRaw(value) ? value->valuestring : "";
}

/* One bad entry is skipped and left in the file, so that it does not cost the rest. */
static bool fits(const cJSON *root)
{
    const cJSON *entries = json_get(root, "scores");
    const cJSON *reached = json_get(root, "reached");
    return (!entries || cJSON_IsArray(entries)) && (!reached || cJSON_IsArray(reached));
}

static save_file file_of(const scores *board)
{
    return (save_file){board->folder, "scores.json", .format = FORMAT, .fits = fits};
}

/* ---- Reading ---- */

/* As one line of whole characters, whatever the file holds. */
static void read_text(const cJSON *value, char *out, size_t size)
{
    if (cJSON_IsNumber(value)) { /* a seed that has lost its quotes */
        snprintf(out, size, "%.15g", value->valuedouble);
        return;
    }
    size_t used = 0;
    for (const char *text = text_of(value); *text;) {
        hg_character next = hg_utf8_read(text);
        if (used + next.size >= size) {
            break;
        }
        if (next.code != HG_UTF8_INVALID && !hg_utf8_is_control(next.code)) {
            memcpy(out + used, text, next.size);
            used += next.size;
        }
        text += next.size;
    }
    out[used] = '\0';
}

static void read_id(const cJSON *value, char *out, size_t size)
{
    read_text(value, out, size);
    hg_name id = hg_name_fold(out);
    memcpy(out, id.text, strlen(id.text) + 1);
}

/* A number that is too long for a double arrives as raw text. */
static int64_t read_count(const cJSON *value)
{
    if (cJSON_IsRaw(value)) {
        long long count = strtoll(value->valuestring, NULL, 10);
        return count > 0 ? count : 0;
    }
    double number = json_number(value);
    return number > 0 && number < (double)INT64_MAX ? (int64_t)number : 0;
}

static score_entry read_entry(const cJSON *object)
{
    score_entry entry = {0};
    for (const member *each = members; each->key; each++) {
        const cJSON *value = json_get(object, each->key);
        void *place = (char *)&entry + each->offset;
        if (each->kind == MEMBER_TEXT) {
            read_text(value, place, each->size);
        } else if (each->kind == MEMBER_ID) {
            read_id(value, place, each->size);
        } else if (each->kind == MEMBER_COUNT) {
            *(int64_t *)place = read_count(value);
        } else {
            *(bool *)place = json_flag(value, false);
        }
    }
    entry.table.rules_level += entry.table.rules_level == 0; /* release 1.0 wrote none */
    return entry;
}

static bool add_entry(scores *board, const cJSON *object)
{
    score_entry entry = read_entry(object);
    if (entry.score == 0 || !*entry.table.mode) {
        return true;
    }
    score_entry *entries =
        hg_grow(NULL, board->entries, &board->capacity, board->count + 1, sizeof *entries);
    if (entries) {
        board->entries = entries;
        entries[board->count++] = entry;
    }
    return entries != NULL;
}

static bool read_board(scores *board, const cJSON *root)
{
    bool worked = true;
    const cJSON *item = NULL;
    read_text(json_get(root, "last_name"), board->last_name, sizeof board->last_name);
    cJSON_ArrayForEach(item, json_get(root, "scores"))
    {
        worked = worked && add_entry(board, item);
    }
    const cJSON *reached = json_get(root, "reached");
    for (item = json_first(reached); item; item = json_next(reached, item)) {
        reached_stage stage;
        read_id(item, stage.id, sizeof stage.id);
        worked = worked && (!*stage.id || scores_reach(board, stage.id));
    }
    board->is_unsaved = false;
    return worked;
}

static bool carry_unsaved(scores *fresh, const scores *old)
{
    bool worked = true;
    for (size_t i = 0; worked && i < old->count; i++) {
        worked = !old->entries[i].is_unsaved || scores_post(fresh, &old->entries[i]);
    }
    for (size_t i = 0; worked && old->is_unsaved && i < old->reached_count; i++) {
        worked = scores_reach(fresh, old->reached[i].id);
    }
    if (old->is_name_unsaved) {
        scores_remember_name(fresh, old->last_name);
    }
    return worked;
}

static void review(const scores *board, cJSON *root, save_report *report);

static save_report read_file(scores *board, bool is_reviewed)
{
    save_file file = file_of(board);
    save_report report;
    cJSON *root = save_file_read(&file, &report);
    scores fresh = {.folder = board->folder};
    if (root && read_board(&fresh, root) && carry_unsaved(&fresh, board)) {
        scores_free(board);
        *board = fresh;
        if (is_reviewed) {
            review(board, root, &report);
        }
    } else {
        report.error = root ? HG_FILE_OUT_OF_MEMORY : report.error;
        scores_free(&fresh);
    }
    cJSON_Delete(root);
    return report;
}

save_report scores_refresh(scores *board)
{
    return read_file(board, false);
}

save_report scores_load(scores *board, const char *user_folder)
{
    *board = (scores){.folder = user_folder};
    return read_file(board, true);
}

/* ---- Writing ---- */

static cJSON *value_of(const score_entry *entry, const member *which)
{
    const void *place = (const char *)entry + which->offset;
    if (which->kind == MEMBER_COUNT) {
        char digits[24];
        snprintf(digits, sizeof digits, "%" PRId64, *(const int64_t *)place);
        cJSON *raw = cJSON_CreateRaw(digits);
        if (raw) {
            raw->valuedouble = (double)*(const int64_t *)place;
        }
        return raw;
    }
    return which->kind == MEMBER_FLAG ? cJSON_CreateBool(*(const bool *)place)
                                      : cJSON_CreateString(place);
}

/* The item that is `text`, or with a `key` the one whose member is; or NULL. */
static cJSON *find(const cJSON *list, const char *key, const char *text)
{
    cJSON *item = list->child;
    while (item && strcmp(text_of(key ? json_get(item, key) : item), text) != 0) {
        item = item->next;
    }
    return item;
}

static bool put_entry(cJSON *list, const score_entry *entry)
{
    cJSON *object = find(list, "id", entry->id);
    if (!object) {
        object = cJSON_CreateObject();
        cJSON_AddItemToArray(list, object);
    }
    bool worked = object != NULL;
    for (const member *each = members; worked && each->key; each++) {
        worked = json_put(object, each->key, value_of(entry, each));
    }
    return worked;
}

static cJSON *list_at(cJSON *root, const char *key)
{
    bool is_there = cJSON_IsArray(json_get(root, key)) || json_put(root, key, cJSON_CreateArray());
    return is_there ? json_get(root, key) : NULL;
}

static bool put_unsaved(cJSON *root, const void *user)
{
    const scores *board = user;
    cJSON *reached = list_at(root, "reached");
    cJSON *entries = list_at(root, "scores");
    bool worked = reached && entries;
    if (worked && board->is_name_unsaved) {
        worked = json_put(root, "last_name", cJSON_CreateString(board->last_name));
    }
    for (size_t i = 0; worked && i < board->reached_count; i++) {
        const char *stage = board->reached[i].id;
        worked =
            find(reached, NULL, stage) || cJSON_AddItemToArray(reached, cJSON_CreateString(stage));
    }
    for (size_t i = 0; worked && i < board->count; i++) {
        worked = !board->entries[i].is_unsaved || put_entry(entries, &board->entries[i]);
    }
    return worked;
}

save_report scores_save(scores *board)
{
    save_file file = file_of(board);
    save_report report = save_file_change(&file, put_unsaved, board);
    if (report.error) {
        return report;
    }
    board->is_unsaved = board->is_name_unsaved = false;
    for (size_t i = 0; i < board->count; i++) {
        board->entries[i].is_unsaved = false;
    }
    save_report reread = scores_refresh(board);
    return reread.set_aside[0] ? reread : report;
}

/* ---- What could not be used ---- */

static void review_entry(const save_reviewer *reviewer, const cJSON *found)
{
    score_entry entry = read_entry(found);
    cJSON *used = cJSON_CreateArray();
    int before = reviewer->report->remark_count;
    if (used && put_entry(used, &entry)) {
        save_review(reviewer, "scores", found, used->child);
    }
    if (reviewer->report->remark_count == before && (entry.score == 0 || !*entry.table.mode)) {
        save_report_remark(reviewer->report, found->valueint,
                           "scores: an entry needs a mode, and a score above 0");
    }
    cJSON_Delete(used);
}

/* It takes the entries out of `root`. */
static void review(const scores *board, cJSON *root, save_report *report)
{
    double format = json_number(json_get(root, "format"));
    save_reviewer reviewer = {report, .is_newer = format > FORMAT};
    cJSON *entries = json_get(root, "scores");
    while (cJSON_IsArray(entries) && entries->child) {
        review_entry(&reviewer, entries->child);
        cJSON_DeleteItemFromArray(entries, 0);
    }
    scores rest = *board;
    rest.count = 0;
    rest.is_name_unsaved = true;
    cJSON *used = cJSON_CreateObject();
    if (cJSON_AddNumberToObject(used, "format", format) && put_unsaved(used, &rest)) {
        save_review(&reviewer, "", root, used);
    }
    cJSON_Delete(used);
}

/* The JSON of a file that the player may have edited. It is read as kindly as a table is. */
#ifndef STARWAKE_PROFILE_SAVE_JSON_H
#define STARWAKE_PROFILE_SAVE_JSON_H

#include "save_folder.h"

struct cJSON;

/* The file's object. Each node's `valueint` is its line, and a number that cJSON would round is
 * raw text. NULL on failure, with HG_FILE_FAILED and a remark in the report if the text is at
 * fault. */
struct cJSON *json_parse(hg_file text, bool *has_comments, save_report *report);

/* The member with that key, or else with it in other capitals, or NULL. `object` may be NULL, or
 * no object. */
struct cJSON *json_get(const struct cJSON *object, const char *key);

/* Takes `value`, and keeps the member's place in the file. False if either is NULL. */
bool json_put(struct cJSON *object, const char *key, struct cJSON *value);

/* That member, made anew unless it is an object. NULL when out of memory, or if `parent` is. */
struct cJSON *json_object_at(struct cJSON *parent, const char *key);

/* A number, in quotes or not. NAN for anything else. */
double json_number(const struct cJSON *value);

/* 1 for true, "yes", "on" or 1, and 0 for their opposites. `otherwise` for anything else. */
int json_flag(const struct cJSON *value, int otherwise);

/* The first item of a list, or a text that stands alone for a list of one, or NULL; and the item
 * after one of those. */
const struct cJSON *json_first(const struct cJSON *list);
const struct cJSON *json_next(const struct cJSON *list, const struct cJSON *item);

#endif

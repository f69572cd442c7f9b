#include "save_json.h"

#include "hangar/core/utf8.h"
#include "hangar/table/json/json.h"
#include "hangar/table/json/names.h"

#include <math.h>
#include <string.h>

enum {
    EXACT_DIGITS = 15 /* that cJSON prints as it read them */
};

/* ---- Parsing ---- */

/* The table reader refuses bytes that are not UTF-8, but a mod's folder may have them in its name,
 * and that name is saved. So it is shown a copy with a stand-in for each. */
static const hg_source *with_stand_ins(hg_arena *arena, const hg_source *source)
{
    char *text = source ? hg_arena_copy_bytes(arena, source->text, source->size) : NULL;
    for (size_t at = 0; text && at < source->size;) {
        hg_character next = hg_utf8_read(text + at);
        if (next.code == HG_UTF8_INVALID) {
            text[at] = '?';
        }
        at += next.size;
    }
    return text ? hg_source_create(arena, NULL, "", text, source->size) : NULL;
}

/* Undoes that. Returns whether the reader blanked any comment. */
static bool restore(hg_json *json, const hg_source *source)
{
    bool has_comments = false;
    for (size_t at = 0; at < source->size; at++) {
        has_comments |= source->text[at] == '/' && json->text[at] == ' ';
        if (json->text[at] == '?') {
            json->text[at] = source->text[at];
        }
    }
    return has_comments;
}

/* Gives each node what it needs to outlive the text. False when out of memory. */
static bool detach(const hg_json *json, cJSON *node)
{
    const char *text = json->text + hg_json_mark(json, node).value;
    size_t length = cJSON_IsNumber(node) ? strspn(text, "+-.0123456789eE") : 0;
    node->valueint = hg_spot_position(hg_json_key_spot(json, node)).line;
    if (length > EXACT_DIGITS || !isfinite(node->valuedouble)) {
        node->valuestring = cJSON_malloc(length + 1);
        if (!node->valuestring) {
            return false;
        }
        memcpy(node->valuestring, text, length);
        node->valuestring[length] = '\0';
        node->type = cJSON_Raw;
    }
    cJSON *child = node->child;
    while (child && detach(json, child)) {
        child = child->next;
    }
    return !child;
}

cJSON *json_parse(hg_file text, bool *has_comments, save_report *report)
{
    hg_arena arena = {0};
    hg_diagnostics found = {0};
    hg_json json;
    cJSON *root = NULL;
    const hg_source *source = hg_source_create(&arena, NULL, "", text.bytes, text.size);
    report->error = HG_FILE_FAILED;
    if (!hg_json_parse(&json, &arena, with_stand_ins(&arena, source), HG_NESTING_LIMIT, &found)) {
        for (size_t i = 0; i < found.count; i++) {
            save_report_remark(report, found.items[i].line, "%s", found.items[i].message);
        }
        report->error = arena.failed || found.out_of_memory ? HG_FILE_OUT_OF_MEMORY : report->error;
    } else if (text.size == 0) {
        /* A table may be empty, but here it means that something was lost. */
        save_report_remark(report, 1, "the file is empty");
    } else if (!hg_json_is_object(&json, 0)) {
        save_report_remark(report, 1, "the whole file must be between { and }");
    } else {
        *has_comments = restore(&json, source);
        if (hg_json_build(&json, 0) && detach(&json, json.tree)) {
            root = json.tree;
            json.tree = NULL;
        }
        report->error = root ? HG_FILE_OK : HG_FILE_OUT_OF_MEMORY;
    }
    hg_json_free(&json);
    hg_diagnostics_free(&found);
    hg_arena_free(&arena);
    return root;
}

/* ---- Members ---- */

cJSON *json_get(const cJSON *object, const char *key)
{
    if (!cJSON_IsObject(object)) {
        return NULL;
    }
    cJSON *member = cJSON_GetObjectItemCaseSensitive(object, key);
    for (cJSON *other = object->child; other && !member; other = other->next) {
        member = strcmp(hg_name_fold(other->string).text, key) == 0 ? other : NULL;
    }
    return member;
}

bool json_put(cJSON *object, const char *key, cJSON *value)
{
    const cJSON *old = json_get(object, key);
    bool worked = value && (old ? cJSON_ReplaceItemInObjectCaseSensitive(object, old->string, value)
                                : cJSON_AddItemToObject(object, key, value));
    if (!worked) {
        cJSON_Delete(value);
    }
    return worked;
}

cJSON *json_object_at(cJSON *parent, const char *key)
{
    bool is_there =
        cJSON_IsObject(json_get(parent, key)) || json_put(parent, key, cJSON_CreateObject());
    return is_there ? json_get(parent, key) : NULL;
}

double json_number(const cJSON *value)
{
    if (cJSON_IsNumber(value) || cJSON_IsRaw(value)) {
        return value->valuedouble;
    }
    cJSON *quoted = cJSON_IsString(value)
                        ? cJSON_ParseWithOpts(hg_name_fold(value->valuestring).text, NULL, true)
                        : NULL;
    double number = cJSON_GetNumberValue(quoted);
    cJSON_Delete(quoted);
    return number;
}

int json_flag(const cJSON *value, int otherwise)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on"};
    hg_name word = hg_name_fold(cJSON_IsString(value) ? value->valuestring : "");
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (strcmp(word.text, words[i]) == 0) {
            return (int)(i % 2);
        }
    }
    double number = cJSON_IsBool(value) ? cJSON_IsTrue(value) : json_number(value);
    return number == 0 || number == 1 ? (int)number : otherwise;
}

const cJSON *json_first(const cJSON *list)
{
    return cJSON_IsArray(list) ? list->child : cJSON_IsString(list) ? list : NULL;
}

const cJSON *json_next(const cJSON *list, const cJSON *item)
{
    return item && item != list ? item->next : NULL;
}

#include "settings.h"

#include "hangar/table/json/names.h"

#include <cjson/cJSON.h>

#include <stdio.h>
#include <string.h>

enum {
    FORMAT = 1
};

static bool fits(const cJSON *root)
{
    const cJSON *mods = json_get(root, "mods");
    const cJSON *name = NULL;
    cJSON_ArrayForEach(name, mods)
    {
        if (!cJSON_IsString(name)) {
            return false;
        }
    }
    return (!mods || cJSON_IsArray(mods) || cJSON_IsString(mods)) && preferences_fit(root);
}

static save_file file_of(const settings *chosen)
{
    return (save_file){chosen->folder, "settings.json", .format = FORMAT, .fits = fits};
}

static void note_saved(settings *chosen)
{
    memcpy(chosen->saved_language, chosen->language, sizeof chosen->language);
    chosen->saved = chosen->preferences;
    cJSON_Delete(chosen->switched_mods);
    chosen->switched_mods = NULL;
}

save_report settings_load(settings *chosen, const char *user_folder)
{
    *chosen = (settings){.folder = user_folder};
    save_file file = file_of(chosen);
    save_report report = {0};
    cJSON *root = save_file_read(&file, &report);
    const cJSON *mods = json_get(root, "mods");
    for (const cJSON *name = json_first(mods); name; name = json_next(mods, name)) {
        if (cJSON_IsString(name) && !settings_switch_mod(chosen, name->valuestring, true)) {
            report.error = HG_FILE_OUT_OF_MEMORY;
        }
    }
    const char *language = cJSON_GetStringValue(json_get(root, "language"));
    snprintf(chosen->language, sizeof chosen->language, "%s",
             hg_name_fold(language ? language : "").text);
    for (char *dash = chosen->language; (dash = strchr(dash, '-'));) {
        *dash = '_'; /* as in zh-Hans */
    }
    chosen->preferences = preferences_read(root);
    note_saved(chosen);
    cJSON_Delete(root);
    return report;
}

static bool is_listed(const cJSON *list, const char *name)
{
    const cJSON *item = json_first(list);
    while (item && !(cJSON_IsString(item) && strcmp(item->valuestring, name) == 0)) {
        item = json_next(list, item);
    }
    return item != NULL;
}

/* A mod that this copy of the game has not switched stays as the file has it. */
static bool put_mods(cJSON *root, const settings *chosen)
{
    const cJSON *old = json_get(root, "mods");
    if (old && !chosen->switched_mods) {
        return true;
    }
    cJSON *mods = cJSON_CreateArray();
    bool worked = true;
    for (const cJSON *name = json_first(old); name; name = json_next(old, name)) {
        if (cJSON_IsString(name) && !is_listed(chosen->switched_mods, name->valuestring)) {
            worked &= cJSON_AddItemToArray(mods, cJSON_CreateString(name->valuestring)) != 0;
        }
    }
    for (size_t i = 0; i < chosen->mod_count; i++) {
        if (!old || is_listed(chosen->switched_mods, chosen->mods[i])) {
            worked &= cJSON_AddItemToArray(mods, cJSON_CreateString(chosen->mods[i])) != 0;
        }
    }
    return json_put(root, "mods", mods) && worked;
}

static bool put_language(cJSON *root, const settings *chosen)
{
    if (strcmp(chosen->language, chosen->saved_language) == 0 && json_get(root, "language")) {
        return true;
    }
    return json_put(root, "language", cJSON_CreateString(chosen->language));
}

static bool put_settings(cJSON *root, const void *user)
{
    const settings *chosen = user;
    return put_mods(root, chosen) && put_language(root, chosen) &&
           preferences_write(root, &chosen->preferences, &chosen->saved);
}

save_report settings_save(settings *chosen)
{
    save_file file = file_of(chosen);
    save_report report = save_file_change(&file, put_settings, chosen);
    if (!report.error) {
        note_saved(chosen);
    }
    return report;
}

save_report settings_review(const settings *chosen, save_judge judge, const void *user)
{
    save_file file = file_of(chosen);
    save_report report;
    cJSON *root = save_file_read(&file, &report);
    cJSON *used = cJSON_CreateObject();
    double format = json_number(json_get(root, "format"));
    if (root && cJSON_AddNumberToObject(used, "format", format) && put_settings(used, chosen)) {
        save_review(&(save_reviewer){&report, format > FORMAT, judge, user}, "", root, used);
    }
    cJSON_Delete(used);
    cJSON_Delete(root);
    return root ? report : (save_report){0}; /* loading has told of that */
}

void settings_free(settings *chosen)
{
    for (size_t i = 0; i < chosen->mod_count; i++) {
        hg_free(NULL, chosen->mods[i]);
    }
    hg_free(NULL, chosen->mods);
    cJSON_Delete(chosen->switched_mods);
    *chosen = (settings){0};
}

/* `mod_count` if it is not there. */
static size_t find_mod(const settings *chosen, const char *name)
{
    size_t index = 0;
    while (index < chosen->mod_count && strcmp(chosen->mods[index], name) != 0) {
        index++;
    }
    return index;
}

bool settings_has_mod(const settings *chosen, const char *name)
{
    return find_mod(chosen, name) < chosen->mod_count;
}

static bool add_mod(settings *chosen, const char *name)
{
    char **mods =
        hg_grow(NULL, chosen->mods, &chosen->mod_capacity, chosen->mod_count + 1, sizeof *mods);
    if (!mods) {
        return false;
    }
    chosen->mods = mods;
    mods[chosen->mod_count] = hg_copy_text(NULL, name);
    if (!mods[chosen->mod_count]) {
        return false;
    }
    chosen->mod_count++;
    return true;
}

bool settings_switch_mod(settings *chosen, const char *name, bool on)
{
    size_t index = find_mod(chosen, name);
    if (on == (index < chosen->mod_count)) {
        return true;
    }
    chosen->switched_mods = chosen->switched_mods ? chosen->switched_mods : cJSON_CreateArray();
    if (!chosen->switched_mods ||
        !cJSON_AddItemToArray(chosen->switched_mods, cJSON_CreateString(name))) {
        return false;
    }
    if (on) {
        return add_mod(chosen, name);
    }
    hg_free(NULL, chosen->mods[index]);
    chosen->mod_count--;
    memmove(&chosen->mods[index], &chosen->mods[index + 1],
            (chosen->mod_count - index) * sizeof *chosen->mods);
    return true;
}

#include "preferences.h"

#include "hangar/table/json/names.h"
#include "starwake/profile/save_json.h"

#include <cjson/cJSON.h>

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct member {
    const char *group, *name;
    int initial, min, max;                           /* a `max` of 1 makes it true or false */
    const char *words[PREFERENCE_WORDS], *complaint; /* for one that is written as a word */
} member;

static const member members[PREFERENCES] = {
    [PREFER_MUSIC_VOLUME] = {"volume", "music", 100, 0, .max = 100},
    [PREFER_EFFECTS_VOLUME] = {"volume", "effects", 100, 0, .max = 100},
    [PREFER_INTERFACE_VOLUME] = {"volume", "interface", 100, 0, .max = 100},
    [PREFER_FULLSCREEN] = {"window", "fullscreen", 0, 0, .max = 1},
    [PREFER_WIDTH] = {"window", "width", 1280, 320, .max = 16384},
    [PREFER_HEIGHT] = {"window", "height", 720, 240, .max = 16384},
    [PREFER_MAXIMISED] = {"window", "maximised", 0, 0, .max = 1},
    [PREFER_VSYNC] = {"window", "vsync", 1, 0, .max = 1},
    [PREFER_TURN] = {"window",
                     "turn",
                     0,
                     0,
                     2,
                     {"none", "right", "left"},
                     "but expected \"none\", \"right\" or \"left\""},
    [PREFER_SHAKE] = {"comfort", "shake", 100, 0, .max = 100},
    [PREFER_FLASH] = {"comfort", "flash", 100, 0, .max = 100},
    [PREFER_COLOUR_BLIND] = {"comfort", "colour_blind", 0, 0, .max = 1},
    [PREFER_HIT_POINT] = {"comfort",
                          "hit_point",
                          0,
                          0,
                          2,
                          {"auto", "always", "focus"},
                          "but expected \"auto\", \"always\" or \"focus\""},
    [PREFER_AUTO_FIRE] = {"controls", "auto_fire", 0, 0, .max = 1},
    [PREFER_DEAD_ZONE] = {"controls", "dead_zone", 20, 0, .max = MAX_DEAD_ZONE},
    [PREFER_HOW_TO_PLAY] = {"help", "how_to_play", 1, 0, .max = 1}};

static const char *const device_names[BOUND_DEVICES] = {"keyboard", "pad", "mouse"};

static const struct {
    const char *name;
    control_names initial[BOUND_DEVICES];
} actions[BOUND_ACTIONS] = {
    [BOUND_UP] = {"up", {{{"key:Up", "key:W"}}, {{"pad:lefty-", "pad:dpup"}}}},
    [BOUND_DOWN] = {"down", {{{"key:Down", "key:S"}}, {{"pad:lefty+", "pad:dpdown"}}}},
    [BOUND_LEFT] = {"left", {{{"key:Left", "key:A"}}, {{"pad:leftx-", "pad:dpleft"}}}},
    [BOUND_RIGHT] = {"right", {{{"key:Right", "key:D"}}, {{"pad:leftx+", "pad:dpright"}}}},
    [BOUND_FIRE] = {"fire", {{{"key:Space", "key:Z"}}, {{"pad:a"}}, {{"mouse:left"}}}},
    [BOUND_FOCUS] = {"focus",
                     {{{"key:Left Shift", "key:Right Shift"}},
                      {{"pad:leftshoulder", "pad:rightshoulder"}},
                      {{"mouse:forward"}}}},
    [BOUND_BOMB] = {"bomb", {{{"key:X"}}, {{"pad:b"}}, {{"mouse:right"}}}},
    [BOUND_SPECIAL] = {"special", {{{"key:C"}}, {{"pad:x"}}, {{"mouse:back"}}}},
    [BOUND_PAUSE] = {"pause", {{{"key:Escape", "key:P"}}, {{"pad:start"}}, {{"mouse:middle"}}}},
    [BOUND_RETRY] = {"retry", {{{"key:R"}}, {{"pad:back"}}}},
    [BOUND_REWIND] = {"rewind", {{{"key:Q"}}, {{"pad:lefttrigger+"}}}},
    [BOUND_SCREENSHOT] = {"screenshot", {{{"key:F12"}}, {{""}}}}};

const char *bound_action_name(bound_action action)
{
    return actions[action].name;
}

preferences preferences_default(void)
{
    return preferences_read(NULL);
}

static int nearest_in_range(const member *about, double value)
{
    return (int)lround(fmin(fmax(value, about->min), about->max));
}

void preferences_set(preferences *current, preference which, int value)
{
    current->values[which] = nearest_in_range(&members[which], value);
}

static bool is_object_or_missing(const cJSON *item)
{
    return !item || cJSON_IsObject(item);
}

bool preferences_fit(const cJSON *root)
{
    bool is_valid = true;
    for (int i = 0; i < PREFERENCES; i++) {
        is_valid &= is_object_or_missing(json_get(root, members[i].group));
    }
    for (int i = 0; i < BOUND_DEVICES; i++) {
        is_valid &= is_object_or_missing(json_get(json_get(root, "controls"), device_names[i]));
    }
    return is_valid;
}

const char *preference_word(preference which, int value)
{
    return members[which].words[value];
}

/* -1 if it is none of them. */
static int value_of_word(const member *about, const char *text)
{
    int value = about->max;
    while (value >= 0 && strcmp(hg_name_fold(text).text, about->words[value]) != 0) {
        value--;
    }
    return value;
}

const char *preferences_judge_word(const char *path, const char *text)
{
    for (const member *about = members; about < members + PREFERENCES; about++) {
        char own[64];
        snprintf(own, sizeof own, "%s.%s", about->group, about->name);
        if (about->words[0] && strcmp(own, path) == 0 && value_of_word(about, text) < 0) {
            return about->complaint;
        }
    }
    return NULL;
}

static int read_value(const cJSON *root, const member *about)
{
    const cJSON *item = json_get(json_get(root, about->group), about->name);
    if (about->words[0]) {
        int value = cJSON_IsString(item) ? value_of_word(about, item->valuestring) : -1;
        return value < 0 ? about->initial : value;
    }
    if (about->max == 1) {
        return json_flag(item, about->initial);
    }
    double number = json_number(item);
    return isnan(number) ? about->initial : nearest_in_range(about, number);
}

control_names preferences_control_name(const char *typed)
{
    control_names names = {0};
    size_t size = strlen(typed);
    typed = hg_trim(typed, &size);
    snprintf(names.slots[0], sizeof names.slots[0], "%.*s", (int)size, typed);
    for (char *letter = names.slots[0]; *letter && *letter != ':'; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    return names;
}

static control_names read_controls(const cJSON *list, control_names initial)
{
    if (!cJSON_IsArray(list) && !cJSON_IsString(list)) {
        return initial;
    }
    control_names names = {0};
    const cJSON *item = json_first(list);
    for (int i = 0; i < BOUND_SLOTS; i++, item = json_next(list, item)) {
        control_names one = preferences_control_name(cJSON_IsString(item) ? item->valuestring : "");
        memcpy(names.slots[i], one.slots[0], sizeof names.slots[i]);
    }
    return names;
}

preferences preferences_read(const cJSON *root)
{
    preferences current;
    for (int i = 0; i < PREFERENCES; i++) {
        current.values[i] = read_value(root, &members[i]);
    }
    for (int device = 0; device < BOUND_DEVICES; device++) {
        const cJSON *lists = json_get(json_get(root, "controls"), device_names[device]);
        for (int i = 0; i < BOUND_ACTIONS; i++) {
            current.controls[device][i] =
                read_controls(json_get(lists, actions[i].name), actions[i].initial[device]);
        }
    }
    return current;
}

static bool write_value(cJSON *root, const member *about, int value, int before)
{
    cJSON *group = json_object_at(root, about->group);
    if (value == before && json_get(group, about->name)) {
        return true;
    }
    if (about->words[0]) {
        return json_put(group, about->name, cJSON_CreateString(about->words[value]));
    }
    return json_put(group, about->name,
                    about->max == 1 ? cJSON_CreateBool(value) : cJSON_CreateNumber(value));
}

static bool write_controls(cJSON *lists, const char *action, const control_names *names,
                           const control_names *before)
{
    const char *texts[BOUND_SLOTS];
    bool is_same = json_get(lists, action) != NULL;
    for (int i = 0; i < BOUND_SLOTS; i++) {
        texts[i] = names->slots[i];
        is_same &= strcmp(texts[i], before->slots[i]) == 0;
    }
    return is_same || json_put(lists, action, cJSON_CreateStringArray(texts, BOUND_SLOTS));
}

bool preferences_write(cJSON *root, const preferences *current, const preferences *before)
{
    bool is_whole = true;
    for (int i = 0; i < PREFERENCES; i++) {
        is_whole &= write_value(root, &members[i], current->values[i], before->values[i]);
    }
    for (int device = 0; device < BOUND_DEVICES; device++) {
        cJSON *lists = json_object_at(json_get(root, "controls"), device_names[device]);
        for (int i = 0; i < BOUND_ACTIONS; i++) {
            is_whole &= write_controls(lists, actions[i].name, &current->controls[device][i],
                                       &before->controls[device][i]);
        }
    }
    return is_whole;
}

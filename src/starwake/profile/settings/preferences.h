/* The choices on the Options and Controls screens, and their place in settings.json. */
#ifndef STARWAKE_PROFILE_SETTINGS_PREFERENCES_H
#define STARWAKE_PROFILE_SETTINGS_PREFERENCES_H

#include <stdbool.h>

struct cJSON;

typedef enum preference {
    PREFER_MUSIC_VOLUME, /* these three in per cent */
    PREFER_EFFECTS_VOLUME,
    PREFER_INTERFACE_VOLUME,
    PREFER_FULLSCREEN,
    PREFER_WIDTH,
    PREFER_HEIGHT,
    PREFER_MAXIMISED, /* the width and height are then for afterwards */
    PREFER_VSYNC,
    PREFER_TURN,  /* an hg_turn */
    PREFER_SHAKE, /* these two in per cent */
    PREFER_FLASH,
    PREFER_COLOUR_BLIND,
    PREFER_HIT_POINT, /* a hit_point_rule */
    PREFER_AUTO_FIRE,
    PREFER_DEAD_ZONE,   /* per cent of a stick's travel */
    PREFER_HOW_TO_PLAY, /* whether the card is still to be shown before a run */
    PREFERENCES
} preference;

/* What a player may choose the controls for. */
typedef enum bound_action {
    BOUND_UP,
    BOUND_DOWN,
    BOUND_LEFT,
    BOUND_RIGHT,
    BOUND_FIRE,
    BOUND_FOCUS,
    BOUND_BOMB,
    BOUND_SPECIAL,
    BOUND_PAUSE,
    BOUND_RETRY,
    BOUND_REWIND,
    BOUND_SCREENSHOT,
    BOUND_ACTIONS
} bound_action;

typedef enum bound_device {
    BOUND_KEYBOARD,
    BOUND_PAD,
    BOUND_MOUSE,
    BOUND_DEVICES
} bound_device;

enum {
    PREFERENCE_WORDS = 3,
    BOUND_SLOTS = 2,
    MAX_DEAD_ZONE = 80
};

/* As hg_control_name gives them; empty for none. */
typedef struct control_names {
    char slots[BOUND_SLOTS][48];
} control_names;

typedef struct preferences {
    int values[PREFERENCES]; /* a switch is 0 or 1 */
    control_names controls[BOUND_DEVICES][BOUND_ACTIONS];
} preferences;

preferences preferences_default(void);

/* Takes the nearest value that is in range. */
void preferences_set(preferences *current, preference which, int value);

/* For a choice between PREFERENCE_WORDS words: the file's word for that value. */
const char *preference_word(preference which, int value);

/* Why that is no value for the member at `path`, such as "window.turn"; NULL if it is one, or if
 * that is no such choice. */
const char *preferences_judge_word(const char *path, const char *text);

/* Its name in the file, such as "fire". */
const char *bound_action_name(bound_action action);

/* False if a group of members is not an object, so that saving would have to destroy it. */
bool preferences_fit(const struct cJSON *root);

/* A name as it was typed, tidied, in the first slot. */
control_names preferences_control_name(const char *typed);

/* What is missing or of the wrong type is the default. `root` may be NULL. */
preferences preferences_read(const struct cJSON *root);

/* Writes only what differs from `before`, or is missing: a value that a newer version or another
 * copy of the game wrote stays until the player changes it here. False when out of memory. */
bool preferences_write(struct cJSON *root, const preferences *current, const preferences *before);

#endif

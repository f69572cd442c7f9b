/* Changing JSON as text, so that a person's comments, order and layout stay as they were.
 *
 * A path is names with '/' between them, and a number for an item of a list: "hover/steps/0/time".
 * Each change returns a new text for hg_free; or NULL if the text is broken, the path cannot be
 * followed or memory runs out. */
#ifndef STARWAKE_SCREENS_EDITOR_DOCUMENT_JSON_TEXT_H
#define STARWAKE_SCREENS_EDITOR_DOCUMENT_JSON_TEXT_H

#include <hangar/buffer.h>

/* Offsets in the text. In a list, `key` is `start`. */
typedef struct json_span {
    size_t key, start, end;
} json_span;

/* `end` is 0 if there is nothing at that path. */
json_span json_text_find(const char *text, const char *path);

/* Makes any objects that are missing on the way. As the last name, "+" adds to a list. */
char *json_text_set(const char *text, const char *path, const char *value);

char *json_text_remove(const char *text, const char *path);

/* Exchanges two values, of which neither holds the other. */
char *json_text_swap(const char *text, const char *path, const char *other);

#endif

/* Names as people type them. Letter case and spaces at either end are forgiven everywhere. */
#ifndef HANGAR_TABLE_NAMES_H
#define HANGAR_TABLE_NAMES_H

#include "site.h"

enum {
    HG_ID_LIMIT = 100,
    HG_PATH_LIMIT = 500
};

/* Room for an id, or "table.id". */
typedef struct hg_name {
    char text[2 * HG_ID_LIMIT + 2];
} hg_name;

/* Skips the spaces that start the first `*size` bytes, and takes those at both ends off `*size`. */
const char *hg_trim(const char *text, size_t *size);

/* Lower-cases ASCII in place, whatever the locale. */
void hg_lower(char *text);

/* Trimmed and lower-cased; empty if it is too long to be a name. */
hg_name hg_name_fold(const char *text);

/* Warns if `name` was written in another way. */
void hg_name_compare_spelling(const hg_site *site, const char *written, const char *name);

/* Advice to end a message with if the text has full-width letters or digits; otherwise "". */
const char *hg_width_advice(const char *text);

bool hg_is_id(const char *text);

/* Folds an id, or reports why it is none. */
bool hg_id_read(const hg_site *site, const char *written, hg_name *id);

/* Whether the key is "$comment" or "$schema". */
bool hg_is_comment_key(const char *key);

/* Takes the next word from a list with spaces between. False at its end, or if it is NULL. */
bool hg_next_word(const char **list, hg_name *word);

#endif

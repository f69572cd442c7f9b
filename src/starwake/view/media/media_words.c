/* Words come from mods, so none of them is ever a format string. */
#include "media_private.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

void media_set_language(media *library, const strings_row *language)
{
    library->rows.language = language;
}

const strings_row *media_language(const media *library)
{
    return library->rows.language ? library->rows.language : library->rows.interface->language;
}

const char *media_text(const media *library, const char *key)
{
    const hg_text_entry *entry = find_words(media_language(library), key);
    if (!entry) {
        entry = find_words(library->rows.interface->language, key);
    }
    return entry ? entry->value : key;
}

const char *media_name(const media *library, const hg_row *row, const char *name)
{
    return *name ? media_text(library, name) : row->id;
}

static bool continues_a_character(char byte)
{
    return ((unsigned char)byte & 0xc0U) == 0x80U;
}

/* Returns whether all of it fitted. */
static bool append(phrase *out, const char *text, size_t length)
{
    size_t used = strlen(out->text);
    size_t room = sizeof out->text - 1 - used;
    size_t taken = length < room ? length : room;
    while (taken > 0 && taken < length && continues_a_character(text[taken])) {
        taken--;
    }
    memcpy(out->text + used, text, taken);
    out->text[used + taken] = '\0';
    return taken == length;
}

/* The one whose {name} begins the text, or NULL. */
static const placeholder *placeholder_at(const char *text, const placeholder *values)
{
    for (; *text == '{' && values && values->name; values++) {
        size_t length = strlen(values->name);
        if (strncmp(text + 1, values->name, length) == 0 && text[length + 1] == '}') {
            return values;
        }
    }
    return NULL;
}

phrase media_fill(const media *library, const char *key, const placeholder *values)
{
    phrase out = {""};
    bool fits = true;
    for (const char *text = media_text(library, key); *text && fits;) {
        const placeholder *found = placeholder_at(text, values);
        size_t length = found ? strlen(found->name) + 2 : 1 + strcspn(text + 1, "{");
        fits =
            found ? append(&out, found->value, strlen(found->value)) : append(&out, text, length);
        text += length;
    }
    return out;
}

phrase media_number(const media *library, int64_t number)
{
    char digits[24];
    int count = snprintf(digits, sizeof digits, "%" PRId64, number);
    const char *separator = media_language(library)->thousands;
    phrase out = {""};
    for (int i = 0; i < count; i++) {
        append(&out, &digits[i], 1);
        int left = count - 1 - i;
        if (left > 0 && left % 3 == 0 && digits[i] != '-') {
            append(&out, separator, strlen(separator));
        }
    }
    return out;
}

phrase media_fill_number(const media *library, const char *key, const char *name, int64_t number)
{
    return media_fill(library, key, PLACEHOLDERS({name, media_number(library, number).text}));
}

phrase media_clock(const media *library, uint64_t seconds)
{
    char minutes[24];
    char rest[4];
    snprintf(minutes, sizeof minutes, "%" PRIu64, seconds / 60);
    snprintf(rest, sizeof rest, "%02u", (unsigned)(seconds % 60));
    return media_fill(library, "hud_clock", PLACEHOLDERS({"minutes", minutes}, {"seconds", rest}));
}

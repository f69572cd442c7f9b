#include "names.h"

#include "hangar/core/utf8.h"

#include <assert.h>
#include <string.h>

const char *hg_trim(const char *text, size_t *size)
{
    size_t start = 0;
    size_t end = 0;
    for (size_t at = 0; at < *size;) {
        hg_character next = hg_utf8_read(text + at);
        if (!hg_utf8_is_space(next.code)) {
            start = end ? start : at;
            end = at + next.size;
        }
        at += next.size;
    }
    *size = end - start;
    return text + start;
}

static char lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

void hg_lower(char *text)
{
    for (; *text; text++) {
        *text = lower(*text);
    }
}

hg_name hg_name_fold(const char *text)
{
    hg_name name = {{0}};
    size_t size = strlen(text);
    text = hg_trim(text, &size);
    if (size < sizeof name.text) {
        memcpy(name.text, text, size);
        hg_lower(name.text);
    }
    return name;
}

void hg_name_compare_spelling(const hg_site *site, const char *written, const char *name)
{
    if (strcmp(written, name) != 0) {
        hg_site_warning(site, "\"%.100s\" is read as \"%s\"; write it that way", written, name);
    }
}

const char *hg_width_advice(const char *text)
{
    for (hg_character next; *text; text += next.size) {
        next = hg_utf8_read(text);
        if (next.code >= 0xff01 && next.code <= 0xff5e) {
            return "; it has full-width characters, so type it again in plain ones";
        }
    }
    return "";
}

bool hg_is_id(const char *text)
{
    size_t size = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_");
    return size > 0 && size <= HG_ID_LIMIT && !text[size];
}

bool hg_id_read(const hg_site *site, const char *written, hg_name *id)
{
    *id = hg_name_fold(written);
    if (hg_is_id(id->text)) {
        hg_name_compare_spelling(site, written, id->text);
        return true;
    }
    for (char *gap = strpbrk(id->text, " -"); gap; gap = strpbrk(gap, " -")) {
        *gap = '_';
    }
    hg_suggestion guess = {.word = id->text};
    if (hg_is_id(id->text)) {
        hg_suggestion_offer(&guess, id->text);
    }
    hg_site_error(site,
                  "expected an id of 1 to %d characters from a-z, 0-9 and _, found \"%.100s\"%s",
                  HG_ID_LIMIT, written, guess.text[0] ? guess.text : hg_width_advice(id->text));
    return false;
}

bool hg_is_comment_key(const char *key)
{
    if (!strchr(key, '$')) {
        return false;
    }
    hg_name name = hg_name_fold(key);
    return strcmp(name.text, "$comment") == 0 || strcmp(name.text, "$schema") == 0;
}

bool hg_next_word(const char **list, hg_name *word)
{
    if (!*list) {
        return false;
    }
    *list += strspn(*list, " ");
    size_t size = strcspn(*list, " ");
    assert(size <= HG_ID_LIMIT);
    memcpy(word->text, *list, size);
    word->text[size] = '\0';
    *list += size;
    return size > 0;
}

/* Whether `edits` insertions, deletions, changes or swaps are enough to turn `a` into `b`. */
static bool is_within(const char *a, const char *b, size_t edits)
{
    for (; *a && lower(*a) == lower(*b); a++, b++) {
    }
    if (!*a || !*b) {
        return strlen(a) + strlen(b) <= edits;
    }
    if (edits-- == 0) {
        return false;
    }
    bool is_swap = a[0] == b[1] && a[1] == b[0];
    return is_within(a + 1, b + 1, edits) || is_within(a + 1, b, edits) ||
           is_within(a, b + 1, edits) || (is_swap && is_within(a + 2, b + 2, edits));
}

void hg_suggestion_offer(hg_suggestion *suggestion, const char *name)
{
    const char *word = suggestion->word;
    size_t length = strlen(word);
    if (length > HG_PATH_LIMIT || strlen(name) > HG_ID_LIMIT) {
        return;
    }
    size_t allowed = length <= 4 ? 1 : length <= 8 ? 2 : 3;
    size_t distance = 0;
    while (distance <= allowed && !is_within(word, name, distance)) {
        distance++;
    }
    /* Failing that, part of a name will do: "hp" for "max_hp". */
    bool is_close = distance <= allowed || (length >= 2 && strstr(name, word)) ||
                    (strlen(name) >= 4 && strstr(word, name));
    if (is_close && (!suggestion->text[0] || distance < suggestion->distance)) {
        suggestion->distance = distance;
        snprintf(suggestion->text, sizeof suggestion->text, "; did you mean \"%s\"?", name);
    }
}

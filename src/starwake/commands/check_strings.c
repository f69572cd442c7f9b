/* A mod answers for the languages that it writes in, and for no other: one that adds only English
 * words hears nothing about Korean. */
#include "check_strings.h"

#include "starwake/tables/tables.h"

#include <hangar/mods.h>

#include <string.h>

enum {
    MAX_KEYS_NAMED = 12
};

static const char key_characters[] = "abcdefghijklmnopqrstuvwxyz0123456789_";

typedef struct survey {
    hg_check check;
    const strings_row *languages;
    size_t language_count;
    const strings_row *fallback; /* the interface's language, which should have every key */
} survey;

static bool is_by(const survey *state, const hg_text_entry *words, const hg_mod *mod)
{
    return strcmp(hg_tables_origin(state->check.tables, HG_AT(words->value)).mod, mod->id) == 0;
}

static const hg_mod *base_game(const survey *state)
{
    return hg_tables_mod(state->check.tables, 0);
}

/* ---- Missing words ---- */

static const hg_text_entry *first_words_by(const survey *state, const strings_row *language,
                                           const hg_mod *mod)
{
    for (size_t i = 0; i < language->text.count; i++) {
        if (is_by(state, &language->text.items[i], mod)) {
            return &language->text.items[i];
        }
    }
    return NULL;
}

/* One warning for all of a mod's keys that the language lacks. */
static void check_missing(const survey *state, const strings_row *language, const hg_mod *mod)
{
    const hg_text_entry *first =
        mod == base_game(state) ? NULL : first_words_by(state, language, mod);
    if (!first && mod != base_game(state)) {
        return;
    }
    hg_buffer keys = {0};
    size_t count = 0;
    for (size_t i = 0; i < state->fallback->text.count; i++) {
        const hg_text_entry *words = &state->fallback->text.items[i];
        if (!find_words(language, words->id) && is_by(state, words, mod) &&
            count++ < MAX_KEYS_NAMED) {
            hg_buffer_format(&keys, "%s%s", count > 1 ? ", " : "", words->id);
        }
    }
    if (count > MAX_KEYS_NAMED) {
        hg_buffer_format(&keys, " and %zu more", count - MAX_KEYS_NAMED);
    }
    if (count > 0) {
        hg_check_warning(&state->check, first ? HG_AT(first->value) : HG_AT(*language),
                         "\"%s\" is missing %zu of the strings of \"%s\", and shows them as in "
                         "\"%s\": %s",
                         language->row.id, count, mod->id, state->fallback->row.id,
                         hg_buffer_text(&keys));
    }
    hg_buffer_free(&keys);
}

static void warn_of_key(const survey *state, hg_place place, const char *key)
{
    hg_suggestion guess = {.word = key};
    for (size_t i = 0; i < state->fallback->text.count; i++) {
        hg_suggestion_offer(&guess, state->fallback->text.items[i].id);
    }
    hg_check_warning(&state->check, place, "the key \"%s\" is missing from strings.%s%s", key,
                     state->fallback->row.id, guess.text);
}

/* Any language may name a key or button, such as control_caps_lock, that the others leave as is. */
static void check_unknown(const survey *state, const strings_row *language)
{
    size_t count = 0;
    for (size_t i = 0; i < language->text.count && count < MAX_KEYS_NAMED; i++) {
        const hg_text_entry *words = &language->text.items[i];
        if (!find_words(state->fallback, words->id) && strncmp(words->id, "control_", 8) != 0) {
            warn_of_key(state, HG_AT(words->value), words->id);
            count++;
        }
    }
}

/* The fields, in whichever table, that hold a key or else the words themselves. */
static const char *const shown_fields[] = {"name",   "description", "title", "heading", "story",
                                           "remark", "labels",      "say",   "speaker"};

static void check_words(const hg_field *field, const void *value, void *user)
{
    const survey *state = user;
    const char *const *text = value;
    /* Nobody means "ship_stingray" as words. */
    bool is_key = strchr(*text, '_') && (*text)[strspn(*text, key_characters)] == '\0';
    word_list shown = {shown_fields, sizeof shown_fields / sizeof *shown_fields};
    if (is_key && word_list_has(shown, field->name) && !find_words(state->fallback, *text)) {
        warn_of_key(state, HG_AT(*text), *text);
    }
}

/* ---- Placeholders ---- */

static bool contains(const char *text, const char *part, size_t length)
{
    while ((text = strchr(text, '{')) && strncmp(text, part, length) != 0) {
        text++;
    }
    return text != NULL;
}

/* Says "`verb` {name}" of each placeholder in `text` that `other` does not have. */
static void list_extras(hg_buffer *out, const char *verb, const char *text, const char *other)
{
    for (; (text = strchr(text, '{')); text++) {
        size_t length = strcspn(text + 1, "{} \n") + 2;
        if (text[length - 1] == '}' && !contains(other, text, length)) {
            hg_buffer_format(out, "%s%s %.*s", out->length ? ", " : "", verb, (int)length, text);
        }
    }
}

/* The language whose words for a key show what the game fills in. The base game's own know best,
 * and where a mod has replaced its English, its translations are still there. */
static const strings_row *model_for(const survey *state, const char *key)
{
    const hg_text_entry *usual = find_words(state->fallback, key);
    bool is_original = usual && is_by(state, usual, base_game(state));
    for (size_t i = 0; !is_original && i < state->language_count; i++) {
        const hg_text_entry *words = find_words(&state->languages[i], key);
        if (words && is_by(state, words, base_game(state))) {
            return &state->languages[i];
        }
    }
    return usual ? state->fallback : NULL;
}

static void check_placeholders(const survey *state, const hg_text_entry *words)
{
    const strings_row *model = model_for(state, words->id);
    if (!model) {
        return;
    }
    const char *expected = find_words(model, words->id)->value;
    hg_buffer faults = {0};
    list_extras(&faults, "lacks", expected, words->value);
    list_extras(&faults, "has an extra", words->value, expected);
    if (faults.length > 0) {
        hg_check_warning(&state->check, HG_AT(words->value),
                         "the placeholders differ from those in \"%s\": it %s", model->row.id,
                         hg_buffer_text(&faults));
    }
    hg_buffer_free(&faults);
}

void check_strings(const hg_tables *tables, hg_diagnostics *diagnostics)
{
    const interface_row *interface = hg_tables_find(tables, &interface_table, INTERFACE_ID);
    survey state = {.check = {.tables = tables, .diagnostics = diagnostics},
                    .languages = hg_tables_rows(tables, &strings_table),
                    .language_count = hg_tables_count(tables, &strings_table),
                    .fallback = interface->language};
    for (size_t i = 0; i < state.language_count; i++) {
        const strings_row *language = &state.languages[i];
        for (size_t mod = 0; hg_tables_mod(tables, mod); mod++) {
            check_missing(&state, language, hg_tables_mod(tables, mod));
        }
        check_unknown(&state, language);
        for (size_t j = 0; j < language->text.count; j++) {
            check_placeholders(&state, &language->text.items[j]);
        }
    }
    for (size_t i = 0; i < hg_tables_total(tables); i++) {
        const hg_row *row = hg_tables_row(tables, i);
        if (row->table != &strings_table) {
            visit_values(row, &(value_visitor){HG_FIELD_TEXT, check_words, .user = &state});
        }
    }
}

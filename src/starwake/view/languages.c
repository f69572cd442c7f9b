#include "languages.h"

#include <SDL_locale.h>

#include <stdio.h>
#include <string.h>

enum {
    LONGEST_LOCALE = 64,
    ILLEGIBLE_ONE_IN = 10
};

static int fold(char letter)
{
    return letter == '-' ? '_' : SDL_tolower((unsigned char)letter);
}

/* Whether `name` is the first `length` bytes of the locale. */
static bool names_locale(const char *name, const char *locale, size_t length)
{
    size_t same = 0;
    while (same < length && fold(name[same]) == fold(locale[same])) {
        same++;
    }
    return same == length && name[length] == '\0';
}

/* An id comes before any list, so that a mod's zh_hk takes Hong Kong from zh_hant. */
static const strings_row *find_exactly(const hg_tables *tables, const char *locale, size_t length)
{
    const strings_row *rows = hg_tables_rows(tables, &strings_table);
    const strings_row *listed = NULL;
    for (size_t i = 0; i < hg_tables_count(tables, &strings_table); i++) {
        if (names_locale(rows[i].row.id, locale, length)) {
            return &rows[i];
        }
        for (size_t j = 0; !listed && j < rows[i].locales.count; j++) {
            listed = names_locale(rows[i].locales.items[j], locale, length) ? &rows[i] : NULL;
        }
    }
    return listed;
}

const strings_row *language_of_locale(const hg_tables *tables, const char *locale)
{
    const strings_row *found = NULL;
    for (size_t length = strlen(locale); !found && length > 0; length--) {
        if (locale[length] == '\0' || fold(locale[length]) == '_') {
            found = find_exactly(tables, locale, length);
        }
    }
    return found;
}

const strings_row *language_of_system(const hg_tables *tables)
{
    SDL_Locale *preferred = SDL_GetPreferredLocales();
    const strings_row *found = NULL;
    for (const SDL_Locale *each = preferred; !found && each && each->language; each++) {
        char locale[LONGEST_LOCALE];
        snprintf(locale, sizeof locale, "%s_%s", each->language,
                 each->country ? each->country : "");
        found = language_of_locale(tables, locale);
    }
    SDL_free(preferred);
    return found;
}

static bool can_write(const media *all, const char *text)
{
    return !hg_font_find_missing(media_font(all, FONT_BODY), text) &&
           !hg_font_find_missing(media_font(all, FONT_HEADING), text);
}

bool language_is_legible(const media *all, const strings_row *language)
{
    size_t illegible = 0;
    for (size_t i = 0; i < language->text.count; i++) {
        illegible += !can_write(all, language->text.items[i].value);
    }
    return illegible * ILLEGIBLE_ONE_IN <= language->text.count;
}

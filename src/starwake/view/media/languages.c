#include "languages.h"

#include <SDL_locale.h>

#include <stdio.h>

enum {
    ILLEGIBLE_ONE_IN = 10 /* of a language's strings */
};

/* An id comes before any list, so that a mod's zh_hk takes Hong Kong from zh_hant. */
static const strings_row *language_of_locale(const hg_tables *tables, const char *locale)
{
    const strings_row *rows = hg_tables_rows(tables, &strings_table);
    const strings_row *listed = NULL;
    for (size_t i = 0; i < hg_tables_count(tables, &strings_table); i++) {
        if (SDL_strcasecmp(rows[i].row.id, locale) == 0) {
            return &rows[i];
        }
        for (size_t j = 0; !listed && j < rows[i].locales.count; j++) {
            listed = SDL_strcasecmp(rows[i].locales.items[j], locale) == 0 ? &rows[i] : NULL;
        }
    }
    return listed;
}

const strings_row *language_of_system(const hg_tables *tables)
{
    SDL_Locale *preferred = SDL_GetPreferredLocales();
    const strings_row *found = NULL;
    for (const SDL_Locale *each = preferred; !found && each && each->language; each++) {
        if (each->country) { /* or a script, as in zh_Hant */
            char locale[64];
            snprintf(locale, sizeof locale, "%s_%s", each->language, each->country);
            found = language_of_locale(tables, locale);
        }
        found = found ? found : language_of_locale(tables, each->language);
    }
    SDL_free(preferred);
    return found;
}

static bool can_write(const media *library, const char *text)
{
    return !hg_font_find_missing(media_font(library, FONT_BODY), text) &&
           !hg_font_find_missing(media_font(library, FONT_HEADING), text);
}

bool language_is_legible(const media *library, const strings_row *language)
{
    size_t illegible = 0;
    for (size_t i = 0; i < language->text.count; i++) {
        illegible += !can_write(library, language->text.items[i].value);
    }
    return illegible * ILLEGIBLE_ONE_IN <= language->text.count;
}

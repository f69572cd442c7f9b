#include "languages.h"

#include <SDL_hints.h>
#include <SDL_locale.h>

#include <stdio.h>
#include <string.h>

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

/* Of a name such as zh_Hant_US, zh-TW or ko_KR.UTF-8. A script comes before a region, and so wins.
 */
static const strings_row *language_of_name(const hg_tables *tables, const char *name)
{
    char parts[3][16] = {"", "", ""};
    sscanf(name, "%15[A-Za-z]%*[-_]%15[A-Za-z0-9]%*[-_]%15[A-Za-z0-9]", parts[0], parts[1],
           parts[2]);
    char locale[sizeof parts];
    snprintf(locale, sizeof locale, "%s_%s_%s", parts[0], parts[1], parts[2]);
    const strings_row *found = language_of_locale(tables, locale);
    for (int i = 1; !found && i < 3; i++) {
        snprintf(locale, sizeof locale, "%s_%s", parts[0], parts[i]);
        found = language_of_locale(tables, locale);
    }
    return found ? found : language_of_locale(tables, parts[0]);
}

static const strings_row *language_of_list(const hg_tables *tables, const char *list)
{
    const strings_row *found = NULL;
    while (!found && *list) {
        list += strspn(list, ":, ");
        found = language_of_name(tables, list);
        list += strcspn(list, ":,");
    }
    return found;
}

static const char *environment(const char *name, const char *otherwise)
{
    const char *value = SDL_getenv(name);
    return value && *value ? value : otherwise;
}

/* As Windows and macOS keep them. */
static const strings_row *language_of_desktop(const hg_tables *tables)
{
    SDL_Locale *preferred = SDL_GetPreferredLocales();
    const strings_row *found = NULL;
    for (const SDL_Locale *each = preferred; !found && each && each->language; each++) {
        char name[64];
        snprintf(name, sizeof name, "%s", each->language);
        if (each->country) {
            /* SDL cuts zh_Hant_US up in place, and points only at the first and last parts. */
            const char *second = each->language + strlen(each->language) + 1;
            snprintf(name, sizeof name, "%s_%s_%s", each->language,
                     second < each->country ? second : each->country, each->country);
        }
        found = language_of_name(tables, name);
    }
    SDL_free(preferred);
    return found;
}

/* gettext's order. SDL would put LANG before LANGUAGE, and never look at the other two. */
const strings_row *language_of_system(const hg_tables *tables)
{
    const char *list = environment("LANGUAGE", "");
    const char *locale = environment("LC_ALL", environment("LC_MESSAGES", environment("LANG", "")));
    const char *hint = SDL_GetHint(SDL_HINT_PREFERRED_LOCALES);
    if ((hint && *hint) || (!*list && !*locale)) {
        return language_of_desktop(tables);
    }
    if (strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0) {
        return NULL; /* these ask for no translation, whatever LANGUAGE says */
    }
    const strings_row *found = language_of_list(tables, list);
    return found ? found : language_of_name(tables, locale);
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

/* Which row of `strings` to speak. */
#ifndef STARWAKE_VIEW_MEDIA_LANGUAGES_H
#define STARWAKE_VIEW_MEDIA_LANGUAGES_H

#include "media.h"

/* The first of the user's preferred locales that has a language, or NULL. */
const strings_row *language_of_system(const hg_tables *tables);

/* Whether the fonts that were found can write it. A stray symbol that they lack does not count. */
bool language_is_legible(const media *library, const strings_row *language);

#endif

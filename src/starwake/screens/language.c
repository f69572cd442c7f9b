/* The language that the game speaks: the player's choice, or else the system's. */
#include "screen.h"

#include "starwake/view/media/languages.h"

void app_apply_language(app *self)
{
    const hg_tables *tables = media_tables(self->all);
    const char *id = self->chosen.language;
    /* The choice is kept while its mod is off, and comes back with it. */
    const strings_row *wanted = *id ? hg_tables_find(tables, &strings_table, id) : NULL;
    wanted = wanted ? wanted : language_of_system(tables);
    bool is_legible = !wanted || language_is_legible(self->all, wanted);
    media_set_language(self->all, is_legible ? wanted : NULL);
    if (!is_legible) {
        notice_warn(self, media_fill(self->all, "language_no_font",
                                     PLACEHOLDERS({"language", wanted->row.id})));
    }
}

const char *app_language_name(const app *self, const strings_row *language)
{
    bool has_boxes = hg_font_find_missing(media_font(self->all, FONT_HEADING), language->name) != 0;
    return has_boxes ? language->row.id : language->name;
}

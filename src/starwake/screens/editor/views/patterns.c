/* The Patterns view: the steps, and the bullets that they make, with their trails. */
#include "views.h"

static float length_of(const void *row)
{
    (void)row;
    return 12;
}

static phrase volley_of(const char *bullet)
{
    return phrase_of(
        "{\"fire\": \"%s\", \"count\": 5, \"spread\": 60, \"speed\": 160, \"wait\": 0.8}", bullet);
}

/* It fires what the pattern before it did, or else any bullet. */
static phrase new_pattern(const editor *self, const void *shown, const char *id)
{
    (void)id;
    const pattern_row *model = shown;
    const hg_row *bullet = row_among(self->work.tables, "bullets", 0);
    for (size_t i = 0; model && i < model->steps.count; i++) {
        bullet = model->steps.items[i].fire ? &model->steps.items[i].fire->row : bullet;
    }
    return phrase_of("{\"forever\": true, \"steps\": [\n  %s\n]}",
                     bullet
                         ? volley_of(reference_to(self->work.tables, SHOT_TABLES, bullet).text).text
                         : "{\"wait\": 1}");
}

static void add_volley(editor *self, const char *steps, const char *bullet)
{
    editor_add(self, steps, "", volley_of(bullet).text);
}

static void run_patterns(editor *self, const void *row, hg_rect side, hg_rect middle)
{
    phrase steps = phrase_of("%s/steps", path_of_row(row).text);
    hg_rect strip = cut_top(&side, 30);
    if (editor_button(self, &strip, 2, "add_volley", true) ||
        widget_key(&self->gui, SDLK_a, false)) {
        self->asked = (dialog){DIALOG_ROW, ui_words(self->gui.page, "editor_add_volley"), steps,
                               .targets = SHOT_TABLES, .answer = add_volley};
    }
    if (editor_button(self, &strip, 1, "add_step", true)) {
        editor_add(self, steps.text, "", "{\"wait\": 0.5}");
    }
    steps_run(self, side);
    transport_run(self, cut_bottom(&middle, 32), length_of(row));
    field_open(self, middle, (hg_rect){-8, -8, FIELD_WIDTH + 16, FIELD_HEIGHT + 16});
    widgets_clip(&self->gui, NULL);
}

const editor_view patterns_view = {"patterns", &patterns_table, run_patterns, length_of,
                                   new_pattern};

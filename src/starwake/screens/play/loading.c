/* Stands in for the play screen while a stage's files load, or a reloaded run catches up. */
#include "starwake/screens/screen.h"

/* Long enough to read a new stage's name, and not to be a flicker. */
static const double shortest_seconds = 0.6;

static void update(app *self, screen *shown)
{
    flight *flown = &self->flown;
    hg_clock_advance(&flown->clock, self->page.seconds, 0);
    if (pause_if_needed(self)) {
        return;
    }
    bool is_ready = flight_get_ready(flown, self->page.canvas);
    bool has_lingered = self->page.seconds - shown->opened >= shortest_seconds;
    if (is_ready && (has_lingered || self->desc.watch)) {
        stack_replace(self, &play_screen);
    }
}

static void draw(app *self, screen *shown)
{
    (void)shown;
    const ui *page = &self->page;
    const run_status *status = run_status_of(self->flown.game);
    const mode_row *mode = status->options.mode;
    const stage_row *stage = status->stage;
    const char *mode_name = media_name(self->all, &mode->entity.row, mode->name);
    ui_backdrop(page, NULL);
    ui_shade(page, 0.35F);

    phrase above = app_words(self, stage ? mode_name : "loading_get_ready");
    if (status->stage_count > 1) {
        above =
            media_fill(self->all, "loading_stage",
                       PLACEHOLDERS({"number", media_number(self->all, status->stage_number).text},
                                    {"count", media_number(self->all, status->stage_count).text}));
    }
    hg_text_style small = ui_style(page, FONT_HEADING, 19, page->colours->accent);
    small.spacing = 3;
    ui_line(page, small, HG_ALIGN_CENTRE, (hg_vec2){0, 250}, page->width, above.text);
    ui_line(page, ui_style(page, FONT_HEADING, 48, page->colours->text), HG_ALIGN_CENTRE,
            (hg_vec2){0, 298}, page->width,
            stage ? media_name(self->all, &stage->entity.row, stage->name) : mode_name);
    ui_paragraph(page, ui_style(page, FONT_BODY, 19, page->colours->text), HG_ALIGN_CENTRE,
                 (hg_rect){-260, 340, 520, 56},
                 media_text(self->all, stage ? stage->description : mode->description));

    float progress = self->flown.progress;
    phrase percent =
        media_fill(self->all, "loading_percent",
                   PLACEHOLDERS({"percent", media_number(self->all, (int)(progress * 100)).text}));
    ui_bar(page, (hg_rect){-200, 424, 400, 8}, progress, page->colours->accent);
    ui_line(page, ui_style(page, FONT_BODY, 16, page->colours->dim), HG_ALIGN_CENTRE,
            (hg_vec2){0, 454}, page->width, percent.text);
    app_draw_hints(self, "controls");
}

const screen_kind loading_screen = {.name = "screen_loading", .update = update, .draw = draw};

/* Stands in for the play screen while a stage's files load, or a run catches up. */
#include "rewind.h"

/* Long enough to read a new stage's name, and not to be a flicker. */
static const double shortest_seconds = 0.6;

static void update(screen *self, const ui *page)
{
    current_run *current = self->context;
    live_run *live = &current->live;
    hg_clock_advance(&live->clock, page->seconds, 0);
    if (pause_if_needed(self, page, current, touch_goes_back(page))) {
        return;
    }
    /* The pictures are prepared for the size that the field will have. */
    view_set_touch(live->display, (touch_state){page->frame->is_touch, .is_played = true});
    bool is_ready = live_run_get_ready(live, page->canvas);
    bool has_lingered = page->seconds - self->opened >= shortest_seconds;
    if (is_ready && (has_lingered || current->is_watching_files)) {
        self->request = ASK_CLOSE;
        self->next = SCREEN_PLAY;
    }
}

static void draw(screen *self, const ui *page)
{
    const current_run *current = self->context;
    const run_status *status = run_status_of(current->live.game);
    const mode_row *mode = status->options.mode;
    /* The stages that a resumed run is hurrying through would look like lost progress. */
    const stage_row *stage = current->has_just_resumed ? NULL : status->stage.row;
    const char *mode_name = ui_name(page, &mode->entity.row);
    ui_backdrop(page, NULL);
    ui_shade(page, 0.35F);
    if (page->is_touch) {
        ui_back_button(page);
    }
    float width = fminf(page->width, 520);

    phrase above = ui_words(page, stage ? mode_name : "loading_get_ready");
    if (current->has_just_resumed) {
        above = ui_words(page, "loading_resumed");
    } else if (status->stage_count > 1) {
        above = ui_count(page, "loading_stage", status->stage.number, status->stage_count);
    }
    ui_title(page, 19, 3, page->colours->accent, ui_level(page, 250), page->width, above.text);
    ui_title(page, 48, 0, page->colours->text, ui_level(page, 298), page->width,
             stage ? ui_name(page, &stage->entity.row) : mode_name);
    ui_paragraph(page, ui_style(page, FONT_BODY, 19, page->colours->text), HG_ALIGN_CENTRE,
                 (hg_rect){-width / 2, ui_level(page, 340), width, 56},
                 ui_text(page, stage ? stage->description : mode->description));

    float progress = current->live.progress;
    phrase percent =
        ui_fill(page, "loading_percent", "percent", ui_number(page, (int)(progress * 100)).text);
    ui_bar(page, (hg_rect){-200, ui_level(page, 424), 400, 8}, progress, page->colours->accent);
    ui_centre(page, ui_style(page, FONT_BODY, 16, page->colours->dim), ui_level(page, 454),
              page->width, percent.text);
    rewind_draw_hint(current, page, PAGE_HEIGHT - 60);
    hints_draw(page, "controls");
}

const screen_kind loading_screen = {.update = update, .draw = draw};

#include "demo.h"

#include "starwake/rules/pilot.h"

static const double start_seconds = 5; /* a player who knows where to go never sees it */
static const double alone_seconds = 15, round_seconds = 45, fade_seconds = 0.7;
static const float shade_under_menu = 0.5F;

/* The campaign's stages in turn or, if there is no campaign, the first mode. */
static run_options choose_game(const hg_tables *tables, size_t round)
{
    const mode_row *modes = hg_tables_rows(tables, &modes_table);
    const stage_row *stages = hg_tables_rows(tables, &stages_table);
    size_t stage_count = hg_tables_count(tables, &stages_table);
    run_options options = {.seed = round + 1};
    for (size_t i = 0; i < hg_tables_count(tables, &modes_table); i++) {
        if (modes[i].rules == RULES_CAMPAIGN && stage_count > 0) {
            return (run_options){
                .mode = &modes[i], .stage = &stages[round % stage_count], .seed = options.seed};
        }
        options.mode = modes;
    }
    return options;
}

static void begin_round(demo *shown, app *self)
{
    flight_end(&shown->flown);
    flight_desc desc = {.all = self->all,
                        .options = choose_game(self->loaded.tables, shown->round++),
                        .look = {.silent = true}};
    if (desc.options.mode) {
        flight_begin(&shown->flown, &desc); /* out of memory, there is simply no demo */
    }
}

static double seconds_played(const demo *shown)
{
    return (double)run_status_of(shown->flown.game)->ticks / TICKS_A_SECOND;
}

static bool is_over(const demo *shown)
{
    return !shown->flown.game || seconds_played(shown) >= round_seconds ||
           run_status_of(shown->flown.game)->outcome != OUTCOME_RUNNING;
}

void demo_update(demo *shown, app *self)
{
    const hg_input_frame *frame = self->frame;
    double now = self->page.seconds;
    if (self->depth > 1) {
        demo_stop(shown);
        return;
    }
    if (!shown->is_waiting) {
        shown->is_waiting = true;
        shown->arrived = shown->touched = now;
    }
    if (frame->mouse_moved || frame->wheel != 0 || frame->first_pressed.kind != HG_NO_CONTROL) {
        shown->touched = now;
    }
    if (is_over(shown) && now - shown->arrived >= start_seconds) {
        begin_round(shown, self);
    }
    flight *flown = &shown->flown;
    int due = hg_clock_advance(&flown->clock, now, 1);
    while (!is_over(shown) && flight_get_ready(flown, self->page.canvas) && due-- > 0) {
        flight_tick(flown, pilot_fly(flown->game));
    }
}

void demo_stop(demo *shown)
{
    flight_end(&shown->flown);
    shown->is_waiting = false;
}

/* From 0 to 1 over a fade's time. */
static float faded_in(double seconds)
{
    return (float)fmin(fmax(seconds / fade_seconds, 0), 1);
}

bool demo_draw(demo *shown, app *self)
{
    const ui *page = &self->page;
    flight *flown = &shown->flown;
    if (!flown->game) {
        ui_backdrop(page, NULL);
        ui_shade(page, faded_in(page->seconds - shown->arrived - start_seconds + fade_seconds));
        return true;
    }
    double played = seconds_played(shown);
    float alone = faded_in(page->seconds - shown->touched - alone_seconds);
    float light = faded_in(played) * faded_in(round_seconds - played);
    if (light > 0) {
        view_set_hud(flown->look, alone > 0);
        view_draw(flown->look, flown->game, page->canvas, hg_clock_fraction(&flown->clock));
        ui_reset(page);
        ui_shade(page, 1 - light * (1 - shade_under_menu * (1 - alone)));
    }
    if (alone > 0) {
        ui_hints(page, PAGE_HEIGHT - 26, media_text(self->all, "demo_prompt"));
    }
    return alone <= 0;
}

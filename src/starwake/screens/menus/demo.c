#include "demo.h"

#include "starwake/rules/pilot.h"

static const double idle_seconds = 20, stage_seconds = 40, fade_seconds = 0.7;
static const float shade_under_menu = 0.1F, shade_under_words = 0.55F;

/* NULL if the mods have left none. */
static const mode_row *first_mode_with(const hg_tables *tables, mode_rules rules)
{
    const mode_row *modes = hg_tables_rows(tables, &modes_table);
    for (size_t i = 0; i < hg_tables_count(tables, &modes_table); i++) {
        if (modes[i].rules == rules) {
            return &modes[i];
        }
    }
    return NULL;
}

static run_options next_stage(demo *shown, const hg_tables *tables)
{
    const stage_row *stages = hg_tables_rows(tables, &stages_table);
    size_t count = hg_tables_count(tables, &stages_table);
    for (size_t tries = 0; tries < count; tries++) {
        const stage_row *stage = &stages[shown->stages_shown++ % count];
        if (stage->in_campaign) {
            return (run_options){.mode = first_mode_with(tables, RULES_CAMPAIGN), .stage = stage};
        }
    }
    return (run_options){0};
}

static void begin(demo *shown, app *self, bool is_alone)
{
    const hg_tables *tables = self->loaded.tables;
    run_options options = is_alone ? next_stage(shown, tables)
                                   : (run_options){.mode = first_mode_with(tables, RULES_SURVIVAL)};
    options.seed = shown->stages_shown;
    flight_end(&shown->flown);
    flight_desc desc = {
        .all = self->all, .options = options, .look = {.silent = true, .no_hud = !is_alone}};
    /* With no such mode, or no memory, there is simply no demo. */
    shown->is_alone = options.mode && flight_begin(&shown->flown, &desc) && is_alone;
    shown->is_running = true;
    shown->touched = self->page.seconds;
}

static double seconds_played(const demo *shown)
{
    return (double)run_status_of(shown->flown.game)->ticks / TICKS_A_SECOND;
}

static bool is_over(const demo *shown)
{
    return shown->flown.game && (run_status_of(shown->flown.game)->outcome != OUTCOME_RUNNING ||
                                 (shown->is_alone && seconds_played(shown) >= stage_seconds));
}

void demo_update(demo *shown, app *self)
{
    if (self->depth > 1) {
        demo_stop(shown);
        return;
    }
    const hg_input_frame *frame = self->frame;
    bool is_touched = frame->mouse_moved || frame->first_pressed.kind != HG_NO_CONTROL;
    shown->touched = is_touched ? self->page.seconds : shown->touched;
    if (!shown->is_running || is_over(shown) || (shown->is_alone && is_touched)) {
        begin(shown, self, false);
    } else if (!shown->is_alone && self->page.seconds - shown->touched >= idle_seconds) {
        begin(shown, self, true);
    }
    flight *flown = &shown->flown;
    int due = hg_clock_advance(&flown->clock, self->page.seconds, 1);
    while (flown->game && !is_over(shown) && flight_get_ready(flown, self->page.canvas) &&
           due-- > 0) {
        flight_tick(flown, pilot_fly(flown->game));
    }
}

void demo_stop(demo *shown)
{
    flight_end(&shown->flown);
    shown->is_running = shown->is_alone = false;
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
    float fraction = hg_clock_fraction(&flown->clock);
    if (shown->is_alone && seconds_played(shown) > 0) { /* the menu stays while a stage loads */
        double played = seconds_played(shown);
        view_draw(flown->look, flown->game, page->canvas, fraction);
        ui_reset(page);
        ui_shade(page, 1 - faded_in(played) * faded_in(stage_seconds - played));
        ui_hints(page, PAGE_HEIGHT - 26, media_text(self->all, "demo_prompt"));
        return false;
    }
    ui_backdrop(page, NULL);
    if (flown->game && !shown->is_alone) {
        hg_canvas_set_view(page->canvas, view_of_field(page->canvas));
        view_draw_entities(flown->look, flown->game, page->canvas, fraction);
        ui_reset(page);
    }
    ui_shade(page, shade_under_menu);
    hg_colour dark = page->colours->background; /* the ship flies where the menu has bare words */
    hg_rect foot = {page->window.x, 380, page->window.width, 180};
    hg_draw_gradient(page->canvas, foot, hg_colour_fade(dark, 0),
                     hg_colour_fade(dark, shade_under_words), HG_TOP_TO_BOTTOM);
    foot.y += foot.height;
    foot.height = page->window.height;
    hg_draw_rect(page->canvas, foot, hg_colour_fade(dark, shade_under_words));
    return true;
}

#include "demo.h"

#include "starwake/rules/pilot/pilot.h"
#include "starwake/ui/hints.h"

static const double idle_seconds = 20, stage_seconds = 40, fade_seconds = 0.7;
static const float shade_under_menu = 0.1F, shade_under_words = 0.55F;

/* NULL if the mods have left none. */
static const mode_row *first_mode_with(const hg_tables *tables, mode_rules rules)
{
    const mode_row *modes = hg_tables_rows(tables, &modes_table);
    for (size_t i = 0; i < hg_tables_count(tables, &modes_table); i++) {
        if (modes[i].rules == rules && !modes[i].bosses_only) {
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

static void begin(demo *shown, const ui *page, bool is_alone)
{
    const hg_tables *tables = ui_tables(page);
    run_options options = is_alone ? next_stage(shown, tables)
                                   : (run_options){.mode = first_mode_with(tables, RULES_SURVIVAL)};
    options.seed = shown->stages_shown;
    live_run_end(&shown->live);
    live_run_desc desc = {.library = page->media,
                          .options = options,
                          .display = {.silent = true, .no_hud = !is_alone}};
    /* With no such mode, or no memory, there is simply no demo. */
    shown->is_alone = options.mode && live_run_begin(&shown->live, &desc) && is_alone;
    shown->is_running = true;
    shown->touched = page->seconds;
}

static double seconds_played(const demo *shown)
{
    return (double)run_status_of(shown->live.game)->ticks / TICKS_A_SECOND;
}

static bool is_over(const demo *shown)
{
    return shown->live.game && (run_status_of(shown->live.game)->outcome != OUTCOME_RUNNING ||
                                (shown->is_alone && seconds_played(shown) >= stage_seconds));
}

void demo_update(demo *shown, const ui *page)
{
    const hg_input_frame *frame = page->frame;
    bool is_touched = frame->mouse_moved || frame->first_pressed.kind != HG_NO_CONTROL;
    shown->touched = is_touched ? page->seconds : shown->touched;
    if (!shown->is_running || is_over(shown) || (shown->is_alone && is_touched)) {
        begin(shown, page, false);
    } else if (!shown->is_alone && page->seconds - shown->touched >= idle_seconds) {
        begin(shown, page, true);
    }
    live_run *live = &shown->live;
    int due = hg_clock_advance(&live->clock, page->seconds, 1);
    while (live->game && !is_over(shown) && live_run_get_ready(live, page->canvas) && due-- > 0) {
        live_run_tick(live, (player_input[]){pilot_fly(live->game, 0)});
    }
}

void demo_stop(demo *shown)
{
    live_run_end(&shown->live);
    shown->is_running = shown->is_alone = false;
}

/* From 0 to 1 over a fade's time. */
static float faded_in(double seconds)
{
    return (float)fmin(fmax(seconds / fade_seconds, 0), 1);
}

bool demo_draw(demo *shown, const ui *page)
{
    live_run *live = &shown->live;
    float fraction = hg_clock_fraction(&live->clock);
    if (shown->is_alone && seconds_played(shown) > 0) { /* the menu stays while a stage loads */
        double played = seconds_played(shown);
        view_set_touch(live->display, (touch_state){.is_on = page->is_touch});
        view_draw(live->display, live->game, page->canvas, fraction);
        ui_reset(page);
        ui_shade(page, 1 - faded_in(played) * faded_in(stage_seconds - played));
        ui_hints(page, page->is_touch ? page->height / 2 : PAGE_HEIGHT - 26,
                 hints_prose(page, "demo_prompt"));
        return false;
    }
    ui_backdrop(page, NULL);
    if (live->game && !shown->is_alone) {
        hg_canvas_set_view(page->canvas, view_of_field(page->canvas));
        view_draw_entities(live->display, live->game, page->canvas, fraction);
        ui_reset(page);
    }
    ui_shade(page, shade_under_menu);
    hg_colour dark = page->colours->background; /* the ship flies where the menu has bare words */
    hg_rect foot = {page->window.x, ui_level(page, 380), page->window.width, 180};
    hg_draw_gradient(page->canvas, foot, hg_colour_fade(dark, 0),
                     hg_colour_fade(dark, shade_under_words), HG_TOP_TO_BOTTOM);
    foot.y += foot.height;
    foot.height = page->window.height;
    hg_draw_rect(page->canvas, foot, hg_colour_fade(dark, shade_under_words));
    return true;
}

/* What the two layouts of the HUD share, and the choice between them. */
#include "hud.h"

#include "tally.h"

#include "starwake/rules/components.h"

#include <stdio.h>

enum {
    WARNING_TICKS = 10 * TICKS_A_SECOND,
    SHORT_TIME_TICKS = 10 * TICKS_A_SECOND,
    MAX_TILES = 64 /* each way */
};

static const float narrowest_panel = 176, widest_panel = 290;
static const float compact_height = 62;

static bool is_in_play(const run_status *status)
{
    return status->phase != PHASE_TALLY && status->phase != PHASE_GAME_OVER;
}

bool hull_is_failing(const media *all, const run_status *status)
{
    return is_in_play(status) && status->hp > 0 &&
           share_of(status->hp, status->max_hp) <= media_interface(all)->hud.low_hull;
}

bool time_is_short(const run_status *status)
{
    return is_in_play(status) && status->time_left > 0 && status->time_left <= SHORT_TIME_TICKS;
}

hud_parts hud_parts_of(const run_status *status)
{
    const mode_row *mode = status->options.mode;
    bool is_survival = mode->rules == RULES_SURVIVAL;
    return (hud_parts){.time = is_survival || mode->time_limit > 0,
                       .time_left = mode->time_limit > 0,
                       .pace = is_survival,
                       .stage = status->stage != NULL,
                       .lives = mode->lives > 1 || status->lives > 1,
                       .bombs = mode->bombs > 0 || status->bombs > 0,
                       .weapon = !is_survival && status->weapon,
                       .power = !is_survival && mode->most_power > 1,
                       .chain = mode->scoring.chain_time > 0,
                       .graze = mode->scoring.graze > 0};
}

/* ---- Readings ---- */

phrase hud_score(const frame *now)
{
    return media_number(now->all, now->status->score - tally_uncounted(now->status));
}

phrase hud_time(const frame *now)
{
    const run_status *status = now->status;
    return media_clock(now->all, status->options.mode->time_limit > 0
                                     ? (status->time_left + TICKS_A_SECOND - 1) / TICKS_A_SECOND
                                     : status->ticks / TICKS_A_SECOND);
}

phrase hud_pace(const frame *now)
{
    int64_t pace = (int64_t)(now->status->pace * 100 + 0.5f);
    char hundredths[8];
    snprintf(hundredths, sizeof hundredths, "%02d", (int)(pace % 100));
    return media_fill(now->all, "hud_pace_value",
                      PLACEHOLDERS({"whole", media_number(now->all, pace / 100).text},
                                   {"hundredths", hundredths}));
}

phrase hud_times(const frame *now, int count)
{
    return media_fill(now->all, "hud_times",
                      PLACEHOLDERS({"count", media_number(now->all, count).text}));
}

const char *hud_weapon_name(const frame *now)
{
    const weapon_row *weapon = now->status->weapon;
    return media_name(now->all, &weapon->entity.row, weapon->name);
}

float hud_chain_share(const frame *now)
{
    float seconds = (float)now->status->chain_left * TICK_SECONDS;
    return ramp(seconds, 0, now->status->options.mode->scoring.chain_time);
}

/* ---- Ticking ---- */

/* A gain sweeps in; a loss shows at once, and its trail drains after it. */
static void move_gauge(gauge *level, float share)
{
    level->share = fminf(share, level->share + 2 * TICK_SECONDS);
    level->trail = fmaxf(level->share, level->trail - 0.45f * TICK_SECONDS);
}

void hud_tick(view *look, const run_status *status)
{
    const body *boss = look->field ? hg_get(look->field, status->boss, C_BODY) : NULL;
    move_gauge(&look->boss, boss ? share_of(boss->hp, boss->max_hp) : 0);
    move_gauge(&look->hull, share_of(status->hp, status->max_hp));
    if (status->warnings != look->warnings_seen) {
        look->warnings_seen = status->warnings;
        look->warning_left = status->warnings > 0 ? WARNING_TICKS : 0;
    } else if (look->warning_left > 0) {
        look->warning_left--;
    }
}

/* ---- Drawing ---- */

/* The whole canvas, in the field's units. */
static hg_rect window_of(const frame *now)
{
    hg_view placing = hg_canvas_view(now->canvas);
    hg_rect pixels = hg_canvas_bounds(now->canvas);
    hg_vec2 corner = hg_view_to_units(placing, (hg_vec2){0, 0});
    return (hg_rect){corner.x, corner.y, pixels.width / placing.scale,
                     pixels.height / placing.scale};
}

static void draw_tiles(const frame *now, hg_rect area)
{
    if (area.width <= 0 || area.height <= 0) {
        return;
    }
    hg_canvas_set_clip(now->canvas, &area);
    const sprite_row *tile = media_interface(now->all)->hud.panel;
    hg_vec2 size = media_sprite_size(now->all, tile);
    if (size.x * MAX_TILES < area.width || size.y * MAX_TILES < area.height) {
        hg_draw_rect(now->canvas, area, now->colours->background);
        return;
    }
    for (int row = 0; (float)row * size.y < area.height; row++) {
        for (int column = 0; (float)column * size.x < area.width; column++) {
            hg_vec2 centre = {area.x + ((float)column + 0.5f) * size.x,
                              area.y + ((float)row + 0.5f) * size.y};
            media_draw_sprite(now->all, now->canvas, tile, centre, 1);
        }
    }
}

/* Light that falls from the field onto each side. */
static void draw_spill(const frame *now, hg_colour lit, float reach)
{
    hg_colour unlit = hg_colour_fade(lit, 0);
    hg_draw_gradient(now->canvas, (hg_rect){-reach, 0, reach, FIELD_HEIGHT}, unlit, lit,
                     HG_LEFT_TO_RIGHT);
    hg_draw_gradient(now->canvas, (hg_rect){FIELD_WIDTH, 0, reach, FIELD_HEIGHT}, lit, unlit,
                     HG_LEFT_TO_RIGHT);
}

static void draw_rails(const frame *now, hg_colour bright)
{
    const float rail = 2;
    for (int side = 0; side < 2; side++) {
        hg_rect half = {side ? FIELD_WIDTH : -rail, 0, rail, FIELD_HEIGHT / 2};
        hg_draw_gradient(now->canvas, half, now->colours->line, bright, HG_TOP_TO_BOTTOM);
        half.y = FIELD_HEIGHT / 2;
        hg_draw_gradient(now->canvas, half, bright, now->colours->line, HG_TOP_TO_BOTTOM);
    }
}

void hud_draw_surround(const frame *now, hg_colour glow)
{
    hg_rect window = window_of(now);
    float right = window.x + window.width;
    float bottom = window.y + window.height;
    draw_tiles(now, (hg_rect){window.x, window.y, -window.x, window.height});
    draw_tiles(now, (hg_rect){FIELD_WIDTH, window.y, right - FIELD_WIDTH, window.height});
    draw_tiles(now, (hg_rect){0, window.y, FIELD_WIDTH, -window.y});
    draw_tiles(now, (hg_rect){0, FIELD_HEIGHT, FIELD_WIDTH, bottom - FIELD_HEIGHT});
    hg_canvas_set_clip(now->canvas, NULL);
    draw_spill(now, hg_colour_fade(glow, 0.15f), 330);
    draw_spill(now, hg_colour_fade(glow, 0.14f), 24);
    draw_rails(now, glow);
}

void hud_draw(const frame *now)
{
    float side = -window_of(now).x;
    float gap = clamp((side - narrowest_panel) / 5, 14, 36);
    float width = fminf(side - 2 * gap, widest_panel);
    bool is_wide = width >= narrowest_panel && !now->look->is_hud_compact;
    if (!is_wide) {
        hud_draw_compact(now);
    }
    hud_draw_banners(now, is_wide ? 0 : compact_height);
    hg_canvas_set_clip(now->canvas, NULL);
    if (is_wide) {
        hud_draw_panels(now, width, gap);
    }
}

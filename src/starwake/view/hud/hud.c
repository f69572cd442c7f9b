/* The HUD's state, what lies round the field, and the choice between its layouts. */
#include "hud.h"

#include "gauges.h"

#include "starwake/rules/scene/components.h"

enum {
    WARNING_TICKS = 10 * TICKS_A_SECOND,
    MAX_TILES = 64 /* each way */
};

static const float narrowest_panel = 176, widest_panel = 290;
static const float boss_bar_height = 84;

/* A gain sweeps in; a loss shows at once, and its trail drains after it. */
static void move_gauge(gauge *level, float share)
{
    level->share = fminf(share, level->share + 2 * TICK_SECONDS);
    level->trail = fmaxf(level->share, level->trail - 0.45f * TICK_SECONDS);
}

void hud_tick(hud_state *hud, const run *game)
{
    const run_status *status = run_status_of(game);
    const body *boss = hg_get(run_world(game), featured_boss(&status->stage), C_BODY);
    move_gauge(&hud->boss, boss ? share_of(boss->hp, boss->max_hp) : 0);
    for (size_t i = 0; i < status->player_count; i++) {
        move_gauge(&hud->hulls[i], share_of(status->players[i].hp, status->players[i].max_hp));
    }
    speech_tick(&hud->speech);
    if (status->warnings != hud->warnings_seen) {
        hud->warnings_seen = status->warnings;
        hud->warning_left = status->warnings > 0 ? WARNING_TICKS : 0;
    } else if (hud->warning_left > 0) {
        hud->warning_left--;
    }
}

/* ---- Drawing ---- */

static void draw_tiles(const frame *now, hg_rect area)
{
    if (area.width <= 0 || area.height <= 0) {
        return;
    }
    hg_canvas_set_clip(now->canvas, &area);
    const sprite_row *tile = media_interface(now->media)->hud.panel;
    hg_vec2 size = media_sprite_size(now->media, tile);
    if (size.x * MAX_TILES < area.width || size.y * MAX_TILES < area.height) {
        hg_draw_rect(now->canvas, area, now->colours->background);
        return;
    }
    for (int row = 0; (float)row * size.y < area.height; row++) {
        for (int column = 0; (float)column * size.x < area.width; column++) {
            hg_vec2 centre = {area.x + ((float)column + 0.5f) * size.x,
                              area.y + ((float)row + 0.5f) * size.y};
            media_draw_sprite(now->media, now->canvas, tile, centre, 1);
        }
    }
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
    hg_rect window = rect_of_canvas(now->canvas, hg_canvas_view(now->canvas));
    float right = window.x + window.width;
    float bottom = window.y + window.height;
    draw_tiles(now, (hg_rect){window.x, window.y, -window.x, window.height});
    draw_tiles(now, (hg_rect){FIELD_WIDTH, window.y, right - FIELD_WIDTH, window.height});
    draw_tiles(now, (hg_rect){0, window.y, FIELD_WIDTH, -window.y});
    draw_tiles(now, (hg_rect){0, FIELD_HEIGHT, FIELD_WIDTH, bottom - FIELD_HEIGHT});
    hg_canvas_set_clip(now->canvas, NULL);
    /* Light falls from the field onto each side. */
    draw_mirrored_fade(now, (hg_rect){FIELD_WIDTH, 0, 330, FIELD_HEIGHT}, glow, 0.15f, 0);
    draw_mirrored_fade(now, (hg_rect){FIELD_WIDTH, 0, 24, FIELD_HEIGHT}, glow, 0.14f, 0);
    draw_rails(now, glow);
}

/* These two go by the room at each side of a field that fills the canvas. */
static float panel_gap(float side)
{
    return clamp((side - narrowest_panel) / 5, 14, 36);
}

/* Zero if there is too little. */
static float panel_width(float side)
{
    float width = fminf(side - 2 * panel_gap(side), widest_panel);
    return width >= narrowest_panel ? width : 0;
}

static float room_at_side(const hg_canvas *canvas)
{
    hg_rect pixels = hg_canvas_bounds(canvas);
    return (pixels.width * FIELD_HEIGHT / pixels.height - FIELD_WIDTH) / 2;
}

hg_view hud_place_field(const run_status *status, const hg_canvas *canvas)
{
    bool has_strips = status && panel_width(room_at_side(canvas)) == 0;
    float strips = has_strips ? HUD_HEIGHT_ABOVE + hud_height_below(status) : 0;
    hg_view fitted = hg_view_fit(FIELD_WIDTH, FIELD_HEIGHT + strips, hg_canvas_bounds(canvas));
    fitted.offset.y += has_strips ? HUD_HEIGHT_ABOVE * fitted.scale : 0;
    fitted.offset = (hg_vec2){floorf(fitted.offset.x), floorf(fitted.offset.y)};
    return fitted;
}

bool hud_is_for_touch(const hud_state *hud, const run_status *status)
{
    return hud->touch.is_on && !hud->stays_compact && status->player_count == 1;
}

static float first_free_row(const hud_state *hud)
{
    return hud->stays_compact ? HUD_HEIGHT_ABOVE : 0;
}

void hud_draw_speech(const frame *now, const hud_state *hud)
{
    speech_draw(&hud->speech, now, &hud->controls, first_free_row(hud) + boss_bar_height);
}

static void draw_gauges_on_field(const frame *now)
{
    for (size_t i = 0; i < now->status->player_count; i++) {
        palette colours;
        frame own = frame_for_player(now, i, &colours);
        hg_rect area = hud_share_of_field(now->status, i, boss_bar_height);
        gauges_draw_row(&own, (hg_vec2){area.x, area.y}, area.width);
    }
}

void hud_draw(const frame *now, const hud_state *hud)
{
    float side = room_at_side(now->canvas);
    hud_draw_banners(now, hud, first_free_row(hud));
    hg_canvas_set_clip(now->canvas, NULL);
    if (now->is_touch) {
        touch_layout plan = touch_lay_out(now->status, hud->touch, now->canvas);
        hg_canvas_set_view(now->canvas, plan.hud);
        hud_draw_touch_readings(now, hud, &plan);
        hud_draw_touch_buttons(now, hud->touch, &plan);
    } else if (hud->stays_compact || panel_width(side) == 0) {
        hud_draw_compact(now, hud);
    } else if (!hud_draw_panels(now, hud, panel_width(side), panel_gap(side))) {
        draw_gauges_on_field(now);
    }
}

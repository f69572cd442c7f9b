/* The buttons of a touch screen, each of which shows what pressing it would do. */
#include "gauges.h"
#include "hud.h"

enum {
    RING_STEPS = 48,
    HINT_SECONDS = 6
};

static void put(const frame *now, float size, hg_colour colour, hg_vec2 at, float width,
                const char *text)
{
    draw_fitted_text(now, figure_style(now, size, HG_ALIGN_CENTRE, colour), at, width, text);
}

/* A round face, whose rim is lit clockwise from the top by `share`. */
static void draw_dial(const frame *now, hg_rect area, hg_colour colour, float share, bool is_held)
{
    hg_vec2 centre = rect_middle(area);
    float radius = area.width / 2 - 5;
    hg_draw_disc(now->canvas, centre, radius, now->colours->panel);
    if (is_held || share >= 1) {
        hg_draw_disc(now->canvas, centre, radius, hg_colour_fade(colour, is_held ? 0.45f : 0.12f));
    }
    hg_draw_circle(now->canvas, centre, radius, 3, share >= 1 ? colour : now->colours->line);
    hg_vec2 from = {centre.x, centre.y - radius + 1.5f};
    for (int step = 1; share < 1 && (float)step <= share * RING_STEPS; step++) {
        hg_vec2 to = hg_vec2_add(
            centre, hg_vec2_scale(hg_heading(360.0f * (float)step / RING_STEPS), radius - 1.5f));
        hg_draw_line(now->canvas, from, to, 3, colour);
        from = to;
    }
}

static void draw_bomb(const frame *now, hg_rect area, bool is_held)
{
    const sprite_row *icon = media_interface(now->media)->hud.bomb_icon;
    int count = now->player->bombs;
    hg_colour ink = count > 0 ? now->colours->text : now->colours->dim;
    hg_vec2 centre = rect_middle(area);
    draw_dial(now, area, now->colours->gold, count > 0 ? 1 : 0, is_held);
    hg_sprite sprite = media_sprite(now->media, icon, (hg_vec2){centre.x - 12, centre.y - 8}, 0);
    sprite.tint = hg_colour_fade(sprite.tint, count > 0 ? 1 : 0.3f);
    hg_draw_sprite(now->canvas, &sprite);
    put(now, 22, ink, (hg_vec2){centre.x + (icon ? 13.0f : 0.0f), centre.y - 8}, 24,
        media_number(now->media, count).text);
    put(now, 14, ink, (hg_vec2){centre.x, centre.y + 15}, 54,
        media_text(now->media, "action_bomb"));
}

static void draw_special(const frame *now, hg_rect area, bool is_held)
{
    const gauge_entry *entry = touch_special_gauge(now->status->options.mode);
    float share = entry ? gauges_share(now, entry) : 0;
    hg_colour colour = entry ? gauges_colour(now, entry) : now->colours->accent;
    hg_colour ink = share >= 1 ? now->colours->text : now->colours->dim;
    hg_vec2 centre = rect_middle(area);
    if (share >= 1) {
        hg_draw_circle(now->canvas, centre, area.width / 2, 5,
                       hg_colour_fade(colour, 0.1f + 0.3f * frame_pulse(now, 1.5f)));
    }
    draw_dial(now, area, colour, share, is_held);
    if (entry) {
        put(now, 18, share >= 1 ? colour : ink, (hg_vec2){centre.x, centre.y - 8}, 56,
            media_fill_number(now->media, "options_percent", "percent", (int64_t)(share * 100))
                .text);
    }
    put(now, 14, ink, (hg_vec2){centre.x, centre.y + (entry ? 15.0f : 0.0f)}, 54,
        media_text(now->media, "action_special"));
}

static void draw_key(const frame *now, hg_rect area, hg_colour rim, bool is_held)
{
    hg_rect face = {area.x + 2, area.y + 1, area.width - 4, area.height - 2};
    hg_draw_rounded_rect(now->canvas, face, 7,
                         is_held ? hg_colour_fade(rim, 0.5f) : now->colours->panel);
    hg_draw_rounded_outline(now->canvas, face, 7, 1.5f, rim);
}

static void draw_sign(const frame *now, touch_button button, hg_vec2 centre)
{
    for (int side = -1; side <= 1; side += 2) {
        hg_vec2 at = {centre.x + 6 * (float)side, centre.y};
        float slant = button == TOUCH_REWIND ? 4 : 0;
        for (int end = -1; end <= 1; end += 2) {
            hg_draw_line(now->canvas, (hg_vec2){at.x - slant, at.y},
                         (hg_vec2){at.x + slant, at.y + 8 * (float)end}, 4, now->colours->text);
        }
    }
}

static void draw_button(const frame *now, touch_button button, hg_rect area, bool is_held)
{
    if (button == TOUCH_BOMB) {
        draw_bomb(now, area, is_held);
    } else if (button == TOUCH_SPECIAL) {
        draw_special(now, area, is_held);
    } else if (button == TOUCH_PAUSE || button == TOUCH_REWIND) {
        draw_key(now, area, now->colours->dim, is_held);
        draw_sign(now, button, rect_middle(area));
    } else {
        bool goes_on = button == TOUCH_CONTINUE;
        draw_key(now, area, goes_on ? now->colours->accent : now->colours->dim, is_held);
        put(now, 20, now->colours->text, rect_middle(area), area.width - 20,
            media_text(now->media, goes_on ? "menu_continue_run" : "touch_give_up"));
    }
}

/* At the start of a run, it shows the thumb a place that hides nothing. */
static void draw_invitation(const frame *now, hg_rect area)
{
    float opacity = 1 - ramp(frame_age(now, now->status->ticks), HINT_SECONDS - 1, HINT_SECONDS);
    if (opacity > 0 && area.height > 24) {
        hg_draw_rounded_outline(now->canvas, area, 7, 1.2f,
                                hg_colour_fade(now->colours->line, opacity));
        put(now, 15, hg_colour_fade(now->colours->dim, opacity), rect_middle(area), area.width - 16,
            media_text(now->media, "touch_drag"));
    }
}

void hud_draw_touch_buttons(const frame *now, touch_state touch, const touch_layout *plan)
{
    for (touch_button button = 0; button < TOUCH_NONE; button++) {
        if (plan->buttons[button].width > 0) {
            draw_button(now, button, plan->buttons[button], touch.is_held[button]);
        }
    }
    if (touch.is_played) {
        draw_invitation(now, plan->spare);
    }
}

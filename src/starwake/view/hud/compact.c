/* The HUD of a narrow window, along the field's top and bottom edges. */
#include "hud.h"
#include "tally.h"

static const float margin = 14;
static const float right_edge = FIELD_WIDTH - 14;
static const float label_y = 16, figure_y = 40;

static void put(const frame *now, hg_text_style style, hg_vec2 position, const char *text)
{
    style.fit_width = 170;
    draw_shadowed_text(now, &style, position, text);
}

static void put_label(const frame *now, hg_align align, hg_vec2 position, const char *key)
{
    hg_text_style style = label_style(now, align);
    style.size = 12;
    put(now, style, position, media_text(now->media, key));
}

static void draw_middle(const frame *now, hud_parts parts)
{
    const float x = FIELD_WIDTH / 2;
    const palette *colours = now->colours;
    const run_status *status = now->status;
    if (parts.time) {
        put_label(now, HG_ALIGN_CENTRE, (hg_vec2){x, label_y},
                  parts.time_left ? "hud_time_left" : "hud_time");
        hg_colour colour = time_is_short(status) ? colours->danger : colours->text;
        put(now, figure_style(now, 24, HG_ALIGN_CENTRE, colour), (hg_vec2){x, figure_y},
            hud_time(now).text);
    } else if (parts.stage && status->stage_count > 1) {
        put_label(now, HG_ALIGN_CENTRE, (hg_vec2){x, label_y}, "hud_stage");
        put(now, figure_style(now, 24, HG_ALIGN_CENTRE, colours->text), (hg_vec2){x, figure_y},
            media_number(now->media, status->stage.number).text);
    }
}

static void draw_chain(const frame *now)
{
    const palette *colours = now->colours;
    phrase label = media_fill_number(now->media, "hud_chain_of", "count", now->player->chain);
    put_label(now, HG_ALIGN_RIGHT, (hg_vec2){right_edge, label_y}, label.text);
    hg_colour colour = now->player->multiplier > 1 ? colours->gold : colours->dim;
    put(now, figure_style(now, 26, HG_ALIGN_RIGHT, colour), (hg_vec2){right_edge, figure_y},
        hud_times(now, now->player->multiplier).text);
    draw_gauge(now, (hg_rect){right_edge - 110, figure_y - 2, 56, 5},
               (gauge){hud_chain_share(now), 0}, colours->gold, 1);
}

static void draw_top(const frame *now, hud_parts parts)
{
    const palette *colours = now->colours;
    hg_draw_gradient(now->canvas, (hg_rect){0, 0, FIELD_WIDTH, 76},
                     hg_colour_fade(colours->background, 0.75f),
                     hg_colour_fade(colours->background, 0), HG_TOP_TO_BOTTOM);
    put_label(now, HG_ALIGN_LEFT, (hg_vec2){margin, label_y}, "hud_score");
    put(now, figure_style(now, 28, HG_ALIGN_LEFT, colours->text), (hg_vec2){margin, figure_y},
        tally_score(now).text);
    draw_middle(now, parts);
    if (parts.chain) {
        draw_chain(now);
    } else if (parts.pace) {
        put_label(now, HG_ALIGN_RIGHT, (hg_vec2){right_edge, label_y}, "hud_pace");
        put(now, figure_style(now, 24, HG_ALIGN_RIGHT, colours->text),
            (hg_vec2){right_edge, figure_y}, hud_pace(now).text);
    }
}

/* Nothing shades this edge, where the ship is dodging. */
static void draw_bottom(const frame *now, hud_parts parts, gauge hull)
{
    const float gauge_y = FIELD_HEIGHT - 22, words_y = gauge_y - 12, icons_y = gauge_y - 38;
    const run_status *status = now->status;
    const hud_fields *hud = &media_interface(now->media)->hud;
    put_label(now, HG_ALIGN_LEFT, (hg_vec2){margin, words_y}, "hud_hull");
    draw_gauge(now, (hg_rect){margin, gauge_y, 160, 10}, hull, hull_colour(now), 10);
    if (parts.lives) {
        draw_icons(now, hud->life_icon, now->player->lives, 5, (hg_vec2){margin + 11, icons_y}, 26);
    }
    if (parts.bombs) {
        draw_icons(now, hud->bomb_icon, now->player->bombs, 5, (hg_vec2){right_edge - 11, icons_y},
                   -26);
    }
    if (parts.weapon) {
        put(now, figure_style(now, 14, HG_ALIGN_RIGHT, now->colours->text),
            (hg_vec2){right_edge, words_y}, hud_weapon_name(now));
    }
    if (parts.power) {
        int max_power = status->options.mode->most_power;
        draw_gauge(now, (hg_rect){right_edge - 100, gauge_y, 100, 10},
                   (gauge){hud_power_share(now), 0}, now->colours->accent, max_power);
    }
    if (parts.graze) {
        phrase label =
            media_fill_number(now->media, "hud_graze_of", "count", now->player->total_grazes);
        put_label(now, HG_ALIGN_CENTRE, (hg_vec2){FIELD_WIDTH / 2, gauge_y + 5}, label.text);
    }
}

void hud_draw_compact(const frame *now, gauge hull)
{
    hud_parts parts = hud_parts_of(now->status, now->player);
    draw_top(now, parts);
    draw_bottom(now, parts, hull);
}

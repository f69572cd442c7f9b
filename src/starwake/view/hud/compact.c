/* The HUD of a narrow window: a strip above the field, and one below it. A touch screen has the
 * same readings in other places. */
#include "gauges.h"
#include "hud.h"
#include "tally.h"

static const float margin = 14, middle = FIELD_WIDTH / 2;
static const float label_y = 14, figure_y = 37; /* in the top strip */
static const float ship_height = 48, block_width = 176, icon_step = 24, score_width = 150;

static hg_text_style small_label(const frame *now, hg_align align)
{
    hg_text_style style = label_style(now, align);
    style.size = now->is_touch ? 14 : 12;
    style.spacing = now->is_touch ? 1 : style.spacing;
    return style;
}

/* A label over a figure. `at` is on the strip's top edge. */
static void put_reading(const frame *now, hg_align align, hg_vec2 at, const char *key,
                        const char *figure, hg_colour colour)
{
    draw_fitted_text(now, small_label(now, align), (hg_vec2){at.x, at.y + label_y}, 104,
                     media_text(now->media, key));
    draw_fitted_text(now, figure_style(now, 24, align, colour), (hg_vec2){at.x, at.y + figure_y},
                     104, figure);
}

/* ---- Above ---- */

static void draw_progress(const frame *now, hud_parts parts, hg_vec2 at)
{
    const palette *colours = now->colours;
    const run_status *status = now->status;
    if (parts.time) {
        put_reading(now, HG_ALIGN_CENTRE, at, parts.time_left ? "hud_time_left" : "hud_time",
                    hud_time(now).text, time_is_short(status) ? colours->danger : colours->text);
    } else if (parts.stage && status->stage_count > 1) {
        put_reading(now, HG_ALIGN_CENTRE, at, "hud_stage",
                    media_number(now->media, status->stage.number).text, colours->text);
    }
}

static void draw_score(const frame *now, hg_align align, hg_vec2 at, float width)
{
    hg_text_style label = small_label(now, align);
    label.colour = now->status->player_count > 1 ? now->colours->accent : label.colour;
    draw_fitted_text(now, label, (hg_vec2){at.x, at.y + label_y}, width, hud_score_label(now).text);
    draw_fitted_text(now, figure_style(now, 28, align, now->colours->text),
                     (hg_vec2){at.x, at.y + figure_y}, width, tally_score(now).text);
}

static void draw_chain(const frame *now, hg_rect area)
{
    const palette *colours = now->colours;
    float x = area.x + area.width / 2;
    draw_fitted_text(
        now, small_label(now, HG_ALIGN_CENTRE), (hg_vec2){x, area.y + label_y}, area.width,
        media_fill_number(now->media, "hud_chain_of", "count", now->player->chain).text);
    hg_colour colour = now->player->multiplier > 1 ? colours->gold : colours->dim;
    draw_fitted_text(now, figure_style(now, 22, HG_ALIGN_CENTRE, colour),
                     (hg_vec2){x, area.y + figure_y - 3}, area.width,
                     hud_times(now, now->player->multiplier).text);
    draw_gauge(now, (hg_rect){area.x, area.y + figure_y + 10, area.width, 3},
               (gauge){hud_chain_share(now), 0}, colours->gold, 1);
}

static void draw_above_for_one(const frame *now, hud_parts parts, float top)
{
    const float right = FIELD_WIDTH - margin;
    draw_score(now, HG_ALIGN_LEFT, (hg_vec2){margin, top}, score_width);
    draw_progress(now, parts, (hg_vec2){parts.graze ? 250 : middle, top});
    if (parts.graze) {
        draw_fitted_text(
            now, small_label(now, HG_ALIGN_CENTRE), (hg_vec2){385, top + label_y}, 130,
            media_fill_number(now->media, "hud_graze_of", "count", now->player->total_grazes).text);
    }
    if (parts.chain) {
        draw_chain(now, (hg_rect){right - 104, top, 104, 0});
    } else if (parts.pace) {
        put_reading(now, HG_ALIGN_RIGHT, (hg_vec2){right, top}, "hud_pace", hud_pace(now).text,
                    now->colours->text);
    }
}

static void draw_above_for_two(const frame *now, hud_parts parts, float top)
{
    const float chain_width = 76, from_middle = 52;
    bool is_first = now->player->number == 1;
    draw_score(now, is_first ? HG_ALIGN_LEFT : HG_ALIGN_RIGHT,
               (hg_vec2){is_first ? margin : FIELD_WIDTH - margin, top}, score_width);
    if (parts.chain) {
        float x = is_first ? middle - from_middle - chain_width : middle + from_middle;
        draw_chain(now, (hg_rect){x, top, chain_width, 0});
    }
    if (is_first) {
        draw_progress(now, parts, (hg_vec2){middle, top});
    }
}

/* ---- Below ---- */

/* Words at the left, icons at the right, and room for a bar under both, which it returns. */
static hg_rect draw_block(const frame *now, hg_rect area, const char *words, const sprite_row *icon,
                          int count)
{
    int room = (int)(area.width * 0.56f / icon_step);
    float taken = icon ? icon_step * (float)(count > 0 && count <= room ? count : 2) : 0;
    draw_fitted_text(now, small_label(now, HG_ALIGN_LEFT), (hg_vec2){area.x, area.y + 17},
                     area.width - taken - 4, words);
    if (icon) {
        draw_icons(now, icon, count, room, (hg_vec2){area.x + area.width - 11, area.y + 16},
                   -icon_step);
    }
    return (hg_rect){area.x, area.y + 30, area.width, 10};
}

static void draw_hull(const frame *now, hud_parts parts, gauge hull, hg_rect block)
{
    hg_rect bar = draw_block(now, block, media_text(now->media, "hud_hull"),
                             parts.lives ? media_interface(now->media)->hud.life_icon : NULL,
                             now->player->lives);
    draw_gauge(now, bar, hull, hull_colour(now), 10);
}

static void draw_arms(const frame *now, hud_parts parts, hg_rect block)
{
    bool has_room_for_name = parts.weapon && now->status->player_count == 1;
    const char *words = has_room_for_name ? hud_weapon_name(now)
                        : parts.power     ? media_text(now->media, "hud_power")
                                          : "";
    hg_rect bar = draw_block(now, block, words,
                             parts.bombs ? media_interface(now->media)->hud.bomb_icon : NULL,
                             now->player->bombs);
    if (parts.power) {
        int max_power = now->status->options.mode->most_power;
        draw_gauge(now, bar, (gauge){hud_power_share(now), 0}, now->colours->accent, max_power);
    }
}

static void draw_ship(const frame *now, hud_parts parts, gauge hull, hg_rect area)
{
    hg_rect block = {area.x, area.y, fminf((area.width - margin) / 2, block_width), 0};
    draw_hull(now, parts, hull, block);
    block.x = area.x + area.width - block.width;
    draw_arms(now, parts, block);
}

/* A lone player's one gauge goes between the hull and the power, if it is low enough. */
static const hg_rect between = {204, 10, 192, 30};

static bool gauges_go_between(const run_status *status)
{
    const mode_row *mode = status->options.mode;
    return mode->gauges.count == 0 || (status->player_count == 1 && mode->gauges.count == 1 &&
                                       gauges_row_height(mode, between.width) <= between.height);
}

hg_rect hud_share_of_field(const run_status *status, size_t index, float top)
{
    float width = FIELD_WIDTH / (float)status->player_count;
    return (hg_rect){width * (float)index + margin, top, width - 2 * margin, ship_height};
}

float hud_height_below(const run_status *status)
{
    float width = hud_share_of_field(status, 0, 0).width;
    return ship_height +
           (gauges_go_between(status) ? 0 : gauges_row_height(status->options.mode, width) + 10);
}

static void draw_below(const frame *now, hud_parts parts, gauge hull, float top)
{
    hg_rect area = hud_share_of_field(now->status, now->player->number - 1U, top);
    if (now->status->player_count > 1) {
        hg_draw_rect(now->canvas, (hg_rect){area.x, top, area.width, 2}, now->colours->accent);
    }
    area.height = hud_height_below(now->status);
    if (hud_draw_standing(now, area)) {
        return;
    }
    draw_ship(now, parts, hull, area);
    if (gauges_go_between(now->status)) {
        gauges_draw_row(now, (hg_vec2){between.x, top + between.y - 1}, between.width);
    } else {
        gauges_draw_row(now, (hg_vec2){area.x, top + ship_height}, area.width);
    }
}

void hud_draw_compact(const frame *now, const hud_state *hud)
{
    float below = hud_height_below(now->status);
    float top = hud->stays_compact ? 0 : -HUD_HEIGHT_ABOVE;
    float bottom = hud->stays_compact ? FIELD_HEIGHT - below : FIELD_HEIGHT;
    hg_colour shade = hg_colour_fade(now->colours->background, 0.55f);
    hg_draw_rect(now->canvas, (hg_rect){0, top, FIELD_WIDTH, HUD_HEIGHT_ABOVE}, shade);
    hg_draw_rect(now->canvas, (hg_rect){0, bottom, FIELD_WIDTH, below}, shade);
    hg_draw_rect(now->canvas, (hg_rect){0, top + HUD_HEIGHT_ABOVE - 1, FIELD_WIDTH, 1},
                 now->colours->line);
    hg_draw_rect(now->canvas, (hg_rect){0, bottom, FIELD_WIDTH, 1}, now->colours->line);
    for (size_t i = 0; i < now->status->player_count; i++) {
        palette colours;
        frame own = frame_for_player(now, i, &colours);
        hud_parts parts = hud_parts_of(own.status, own.player);
        (own.status->player_count > 1 ? draw_above_for_two : draw_above_for_one)(&own, parts, top);
        draw_below(&own, parts, hud->hulls[i], bottom);
    }
}

void hud_draw_touch_readings(const frame *now, const hud_state *hud, const touch_layout *plan)
{
    hud_parts parts = hud_parts_of(now->status, now->player);
    for (size_t i = 0; i < sizeof plan->plates / sizeof *plan->plates; i++) {
        draw_card(now, plan->plates[i], 0.8f);
    }
    draw_score(now, HG_ALIGN_LEFT, (hg_vec2){plan->score.x, plan->score.y}, plan->score.width);
    if (plan->progress.width > 0) {
        draw_progress(now, parts,
                      (hg_vec2){plan->progress.x + plan->progress.width / 2, plan->progress.y});
    }
    if (parts.chain) {
        draw_chain(now, plan->chain);
    } else if (parts.pace) {
        put_reading(now, HG_ALIGN_CENTRE,
                    (hg_vec2){plan->chain.x + plan->chain.width / 2, plan->chain.y}, "hud_pace",
                    hud_pace(now).text, now->colours->text);
    }
    parts.bombs = false; /* they are on their button */
    draw_hull(now, parts, hud->hulls[0], plan->hull);
    draw_arms(now, parts, plan->arms);
    if (plan->gauges.height > 0) {
        gauges_draw_row(now, (hg_vec2){plan->gauges.x, plan->gauges.y}, plan->gauges.width);
    }
}

/* The HUD of a wide window: two columns of cards, the run at the top left, and the ship at the
 * bottom right, near where the player is looking. Two players have a column each. */
#include "gauges.h"
#include "hud.h"
#include "tally.h"

#include "starwake/view/field/field.h"

static const float padding = 16, card_gap = 12, margin = 28;
static const float label_drop = 22; /* from a card's top to the middle of its label */

typedef struct column {
    const frame *now;
    float x, y, width;
    bool grows_up;
} column;

/* Draws the next card, and returns the area inside it: `y` is the middle of its label. */
static hg_rect open_card(column *stack, const char *label, float height)
{
    float top = stack->grows_up ? stack->y - height : stack->y;
    draw_card(stack->now, (hg_rect){stack->x, top, stack->width, height}, 1);
    hg_rect inside = {stack->x + padding, top + label_drop, stack->width - 2 * padding, height};
    hg_text_style style = label_style(stack->now, HG_ALIGN_LEFT);
    style.fit_width = inside.width * 0.6f;
    hg_draw_text(stack->now->canvas, &style, (hg_vec2){inside.x, inside.y},
                 media_text(stack->now->media, label));
    stack->y += (height + card_gap) * (stack->grows_up ? -1.0f : 1.0f);
    return inside;
}

/* Text in a card, `drop` below its label, that takes at most `share` of its width. */
static void put(const frame *now, hg_rect inside, float drop, hg_text_style style, float share,
                const char *text)
{
    float x = inside.x + inside.width * (style.align == HG_ALIGN_CENTRE ? 0.5f : 0);
    style.fit_width = inside.width * share;
    hg_draw_text(
        now->canvas, &style,
        (hg_vec2){style.align == HG_ALIGN_RIGHT ? inside.x + inside.width : x, inside.y + drop},
        text);
}

static void put_aside(const frame *now, hg_rect inside, const char *text)
{
    put(now, inside, 0, figure_style(now, 16, HG_ALIGN_RIGHT, now->colours->text), 0.55f, text);
}

static void put_gauge(const frame *now, hg_rect inside, float drop, float share, hg_colour colour)
{
    draw_gauge(now, (hg_rect){inside.x, inside.y + drop, inside.width, 5}, (gauge){share, 0},
               colour, 1);
}

static void figure_card(column *stack, const char *label, const char *text, hg_colour colour)
{
    hg_rect inside = open_card(stack, label, 80);
    put(stack->now, inside, 30, figure_style(stack->now, 34, HG_ALIGN_RIGHT, colour), 1, text);
}

static void count_card(column *stack, const char *label, int count)
{
    const frame *now = stack->now;
    put(now, open_card(stack, label, 44), 0,
        figure_style(now, 22, HG_ALIGN_RIGHT, now->colours->text), 0.38f,
        media_number(now->media, count).text);
}

/* ---- The run ---- */

static void draw_heading(column *stack)
{
    const frame *now = stack->now;
    const sprite_row *logo = media_interface(now->media)->hud.logo;
    hg_vec2 size = media_sprite_size(now->media, logo);
    if (size.x > 0) {
        media_draw_sprite(now->media, now->canvas, logo,
                          (hg_vec2){stack->x + stack->width / 2, stack->y + 32},
                          fminf(stack->width * 0.94f / size.x, 68 / size.y));
    }
    const run_options *options = &now->status->options;
    const char *mode = media_name(now->media, &options->mode->entity.row, options->mode->name);
    const difficulty_row *level = options->difficulty;
    phrase both =
        media_fill(now->media, "hud_mode",
                   PLACEHOLDERS({"mode", mode},
                                {"difficulty", media_name(now->media, &level->row, level->name)}));
    put(now, (hg_rect){stack->x, stack->y, stack->width, 0}, 80,
        prose_style(now, 17, HG_ALIGN_CENTRE, now->colours->dim), 1,
        options->mode->fixed_difficulty ? mode : both.text);
    stack->y += 106;
}

static void put_best(const frame *now, hg_rect inside, float drop, int64_t best)
{
    put(now, inside, drop, label_style(now, HG_ALIGN_LEFT), 0.38f,
        media_text(now->media, "hud_best"));
    put(now, inside, drop, figure_style(now, 18, HG_ALIGN_RIGHT, now->colours->gold), 0.6f,
        media_number(now->media, best).text);
}

static void time_card(column *stack, hud_parts parts)
{
    const frame *now = stack->now;
    figure_card(stack, parts.time_left ? "hud_time_left" : "hud_time", hud_time(now).text,
                time_is_short(now->status) ? now->colours->danger : now->colours->text);
}

static void score_card(column *stack, int64_t best)
{
    const frame *now = stack->now;
    bool is_record = best > 0 && now->player->score > best;
    hg_rect inside = open_card(stack, "hud_score", best > 0 ? 116 : 88);
    put(now, inside, 34,
        figure_style(now, 42, HG_ALIGN_RIGHT, is_record ? now->colours->gold : now->colours->text),
        1, tally_score(now).text);
    if (best > 0) {
        put_best(now, inside, 72, best);
    }
}

static void stage_card(column *stack)
{
    const frame *now = stack->now;
    const run_status *status = now->status;
    const stage_row *stage = status->stage.row;
    hg_rect inside = open_card(stack, "hud_stage", 92);
    if (status->stage_count > 1) {
        put_aside(
            now, inside,
            media_fill(now->media, "hud_stage_of",
                       PLACEHOLDERS({"number", media_number(now->media, status->stage.number).text},
                                    {"count", media_number(now->media, status->stage_count).text}))
                .text);
    }
    put(now, inside, 28, figure_style(now, 22, HG_ALIGN_LEFT, now->colours->text), 1,
        media_name(now->media, &stage->entity.row, stage->name));
    bool is_at_boss = status->stage.phase == PHASE_WARNING || status->stage.phase == PHASE_BOSS;
    put_gauge(now, inside, 49, ramp((float)status->stage.clock * TICK_SECONDS, 0, stage->length),
              is_at_boss ? now->colours->danger : now->colours->accent);
}

static void chain_card(column *stack)
{
    const frame *now = stack->now;
    const palette *colours = now->colours;
    hg_rect inside = open_card(stack, "hud_chain", 96);
    put(now, inside, 30,
        figure_style(now, 26, HG_ALIGN_LEFT, now->player->chain ? colours->text : colours->dim),
        0.45f, media_number(now->media, now->player->chain).text);
    put(now, inside, 22,
        figure_style(now, 44, HG_ALIGN_RIGHT,
                     now->player->multiplier > 1 ? colours->gold : colours->dim),
        0.5f, hud_times(now, now->player->multiplier).text);
    put_gauge(now, inside, 53, hud_chain_share(now), colours->gold);
}

static void draw_run(column *stack, hud_parts parts, int64_t best_score)
{
    const frame *now = stack->now;
    draw_heading(stack);
    score_card(stack, best_score);
    if (parts.time) {
        time_card(stack, parts);
    }
    if (parts.stage) {
        stage_card(stack);
    }
    if (parts.chain) {
        chain_card(stack);
    }
    count_card(stack, "hud_destroyed", now->player->total_kills);
    if (parts.graze) {
        count_card(stack, "hud_graze", now->player->total_grazes);
    }
}

/* ---- The ship ---- */

static void draw_portrait(const frame *now, hg_rect area)
{
    const float scale = 1.2f;
    hg_vec2 centre = rect_middle(area);
    hg_colour faint = hg_colour_fade(now->colours->accent, 0.16f);
    float radius = fminf(area.width, area.height) / 2 - 6;
    hg_draw_circle(now->canvas, centre, radius, 1.2f, faint);
    for (int tick = 0; tick < 24; tick++) {
        hg_vec2 way = hg_heading(15 * (float)tick);
        float inner = radius - (tick % 6 == 0 ? 14.0f : 6.0f);
        hg_draw_line(now->canvas, hg_vec2_add(centre, hg_vec2_scale(way, inner)),
                     hg_vec2_add(centre, hg_vec2_scale(way, radius - 2)), 1.2f, faint);
    }
    hg_canvas_set_clip(now->canvas, &area);
    if (hg_is_shown(now->field, now->player->ship)) {
        field_draw_ship(now, centre, scale);
    } else {
        hg_sprite ghost = media_sprite(now->media, now->player->aircraft->entity.sprite, centre, 0);
        ghost.scale = hg_vec2_scale(ghost.scale, scale);
        ghost.tint = hg_colour_fade(now->colours->danger, 0.35f);
        hg_draw_sprite(now->canvas, &ghost);
    }
    hg_canvas_set_clip(now->canvas, NULL);
}

static void ship_card(column *stack, const hud_state *hud)
{
    float portrait = stack->now->status->player_count == 1 ? 200 : 0;
    const frame *now = stack->now;
    const aircraft_row *ship = now->player->aircraft;
    hg_rect inside = open_card(stack, "hud_ship", 100 + portrait);
    put_aside(now, inside, media_name(now->media, &ship->entity.row, ship->name));
    if (portrait > 0) {
        draw_portrait(now, (hg_rect){stack->x + 2, inside.y + 14, stack->width - 4, portrait});
    }

    inside.y += 28 + portrait;
    put(now, inside, 0, label_style(now, HG_ALIGN_LEFT), 0.4f, media_text(now->media, "hud_hull"));
    put_aside(now, inside,
              media_fill(now->media, "hud_hull_value",
                         PLACEHOLDERS({"hp", media_number(now->media, now->player->hp).text},
                                      {"max", media_number(now->media, now->player->max_hp).text}))
                  .text);
    draw_gauge(now, (hg_rect){inside.x, inside.y + 16, inside.width, 18},
               hud->hulls[now->player->number - 1], hull_colour(now), 10);
}

static void icon_card(column *stack, const char *label, const sprite_row *icon, int count)
{
    const float step = 27;
    hg_rect inside = open_card(stack, label, 44);
    draw_icons(stack->now, icon, count, (int)(inside.width * 0.65f / step),
               (hg_vec2){inside.x + inside.width - 11, inside.y}, -step);
}

static void weapon_card(column *stack, bool with_power)
{
    const frame *now = stack->now;
    hg_rect inside = open_card(stack, "hud_weapon", with_power ? 104 : 74);
    put(now, inside, 28, figure_style(now, 22, HG_ALIGN_LEFT, now->colours->text), 1,
        hud_weapon_name(now));
    if (with_power) {
        int max_power = now->status->options.mode->most_power;
        put(now, inside, 60, label_style(now, HG_ALIGN_LEFT), 0.42f,
            media_text(now->media, "hud_power"));
        hg_rect bar = {inside.x + inside.width * 0.46f, inside.y + 54, inside.width * 0.54f, 12};
        draw_gauge(now, bar, (gauge){hud_power_share(now), 0}, now->colours->accent, max_power);
    }
}

static void draw_ship(column *stack, hud_parts parts, const hud_state *hud)
{
    const frame *now = stack->now;
    const hud_fields *icons = &media_interface(now->media)->hud;
    ship_card(stack, hud);
    if (parts.lives) {
        icon_card(stack, "hud_lives", icons->life_icon, now->player->lives);
    }
    if (parts.bombs) {
        icon_card(stack, "hud_bombs", icons->bomb_icon, now->player->bombs);
    }
    if (parts.weapon) {
        weapon_card(stack, parts.power);
    }
    if (parts.pace) {
        figure_card(stack, "hud_pace", hud_pace(now).text,
                    now->status->stage.pace > 1 ? now->colours->gold : now->colours->text);
    }
}

/* It goes no higher than `limit`. */
static bool gauges_card(const column *stack, float limit)
{
    const float rim = 14;
    float width = stack->width - 2 * padding;
    float height = gauges_column_height(stack->now, width);
    float top = stack->y - height - 2 * rim;
    if (height > 0 && top >= limit) {
        draw_card(stack->now, (hg_rect){stack->x, top, stack->width, height + 2 * rim}, 1);
        gauges_draw_column(stack->now, (hg_vec2){stack->x + padding, top + rim}, width);
    }
    return height == 0 || top >= limit;
}

/* ---- Two players ---- */

static void together_card(column *stack, int64_t best)
{
    const frame *now = stack->now;
    const run_status *status = now->status;
    int64_t score = total_score(status) - tally_uncounted(status, &status->players[0]) -
                    tally_uncounted(status, &status->players[1]);
    hg_rect inside = open_card(stack, "hud_together", 92);
    put(now, inside, best > 0 ? 24 : 34,
        figure_style(now, 30, HG_ALIGN_RIGHT,
                     best > 0 && score > best ? now->colours->gold : now->colours->text),
        1, media_number(now->media, score).text);
    if (best > 0) {
        put_best(now, inside, 53, best);
    }
}

static void player_card(column *stack)
{
    const frame *now = stack->now;
    hg_rect card = {stack->x, stack->y, stack->width, 88};
    hg_rect inside = open_card(stack, "", card.height);
    hg_draw_rounded_rect(now->canvas, card, 7, hg_colour_fade(now->colours->accent, 0.14f));
    hg_draw_rounded_outline(now->canvas, card, 7, 2, now->colours->accent);
    put(now, inside, 0, figure_style(now, 18, HG_ALIGN_LEFT, now->colours->accent), 1,
        hud_score_label(now).text);
    put(now, inside, 36, figure_style(now, 40, HG_ALIGN_RIGHT, now->colours->text), 1,
        tally_score(now).text);
}

/* Under a card about the whole run. Returns whether the gauges have found room. */
static bool draw_one_of_two(const frame *now, const hud_state *hud, size_t index, column top)
{
    palette colours;
    frame own = frame_for_player(now, index, &colours);
    hud_parts parts = hud_parts_of(own.status, own.player);
    if (index == 1) {
        together_card(&top, hud->best_score);
    } else if (parts.time) {
        time_card(&top, parts);
    } else if (parts.stage) {
        stage_card(&top);
    }
    top = (column){&own, top.x, margin + 92 + card_gap, top.width, false};
    player_card(&top);
    hg_rect standing = {top.x, top.y, top.width, 96};
    if (own.player->lives == 0) {
        draw_card(&own, standing, 1);
        return hud_draw_standing(&own, standing);
    }
    if (parts.chain) {
        chain_card(&top);
    }
    column bottom = {&own, top.x, FIELD_HEIGHT - margin, top.width, true};
    parts.pace &= index == 1;
    draw_ship(&bottom, parts, hud);
    return gauges_card(&bottom, top.y - card_gap / 2);
}

bool hud_draw_panels(const frame *now, const hud_state *hud, float width, float gap)
{
    if (now->status->player_count > 1) {
        bool first_fits =
            draw_one_of_two(now, hud, 0, (column){now, -gap - width, margin, width, false});
        return draw_one_of_two(now, hud, 1,
                               (column){now, FIELD_WIDTH + gap, margin, width, false}) &&
               first_fits;
    }
    hud_parts parts = hud_parts_of(now->status, now->player);
    draw_run(&(column){now, -gap - width, margin, width, false}, parts, hud->best_score);
    column right = {now, FIELD_WIDTH + gap, FIELD_HEIGHT - margin, width, true};
    draw_ship(&right, parts, hud);
    return gauges_card(&right, 0);
}

/* What the HUD writes across the field: a stage's title, the boss, and how a run ends. */
#include "hud.h"
#include "tally.h"

static const float middle = FIELD_WIDTH / 2;
static const float title_seconds = 4;

static void put(const frame *now, hg_text_style style, float y, const char *text)
{
    style.fit_width = FIELD_WIDTH - 60;
    draw_shadowed_text(now, &style, (hg_vec2){middle, y}, text);
}

static hg_text_style headline(const frame *now, float size, hg_colour colour, float opacity)
{
    hg_text_style style = figure_style(now, size, HG_ALIGN_CENTRE, hg_colour_fade(colour, opacity));
    style.spacing = size / 9;
    return style;
}

static hg_text_style caption(const frame *now, hg_colour colour, float opacity)
{
    return prose_style(now, 20, HG_ALIGN_CENTRE, hg_colour_fade(colour, opacity));
}

/* A strip that is strongest in the middle, and fades to nothing `reach` to each side. */
static void draw_strip(const frame *now, float y, float height, float reach, hg_colour colour)
{
    draw_mirrored_fade(now, (hg_rect){middle, y, reach, height}, colour, 1, 0);
}

static void draw_band(const frame *now, float y, float height, hg_colour edge, float opacity)
{
    draw_strip(now, y, height, FIELD_WIDTH * 0.7f,
               hg_colour_fade(now->colours->background, 0.72f * opacity));
    float reach = middle * ease_out(opacity);
    draw_strip(now, y, 2, reach, hg_colour_fade(edge, opacity));
    draw_strip(now, y + height - 2, 2, reach, hg_colour_fade(edge, opacity));
}

/* From 0 up to 1 and back, over `length` seconds. */
static float fade_in_and_out(float seconds, float length)
{
    return fminf(ramp(seconds, 0, 0.35f), 1 - ramp(seconds, length - 0.5f, length));
}

static void draw_title(const frame *now)
{
    const run_status *status = now->status;
    const stage_row *stage = status->stage.row;
    float opacity =
        fade_in_and_out(frame_age(now, status->stage.ticks) - 0.3f, title_seconds - 0.3f);
    if (!stage || status->options.pattern || opacity <= 0) {
        return;
    }
    const mode_row *mode = status->options.mode;
    phrase number =
        media_fill_number(now->media, "hud_stage_number", "number", status->stage.number);
    draw_band(now, 220, *stage->description ? 146 : 116, now->colours->accent, opacity);
    put(now, headline(now, 18, now->colours->accent, opacity), 249,
        mode->rules == RULES_CAMPAIGN ? number.text
                                      : media_name(now->media, &mode->entity.row, mode->name));
    put(now, headline(now, 44, now->colours->text, opacity), 292,
        media_name(now->media, &stage->entity.row, stage->name));
    put(now, caption(now, now->colours->dim, opacity), 337,
        media_text(now->media, stage->description));
}

/* ---- The boss ---- */

static void draw_hazard_stripes(const frame *now, float y, float shift, hg_colour colour)
{
    const float step = 24;
    for (int i = -2; (float)i * step < FIELD_WIDTH + step; i++) {
        float x = (float)i * step + fmodf(shift, step);
        hg_draw_line(now->canvas, (hg_vec2){x, y + 5}, (hg_vec2){x + 10, y - 5}, 5, colour);
    }
}

static void draw_boss_warning(const frame *now)
{
    const stage_row *stage = now->status->stage.row;
    const palette *colours = now->colours;
    float seconds = frame_age(now, now->status->stage.phase_ticks);
    float opacity = fade_in_and_out(seconds, stage->warning_time);
    float pulse = frame_pulse(now, 1.5f);
    draw_band(now, 230, 160, colours->danger, opacity);
    draw_strip(now, 230, 160, middle, hg_colour_fade(colours->danger, 0.2f * pulse * opacity));
    draw_hazard_stripes(now, 246, 50 * seconds, hg_colour_fade(colours->danger, 0.8f * opacity));
    draw_hazard_stripes(now, 374, -50 * seconds, hg_colour_fade(colours->danger, 0.8f * opacity));
    put(now, headline(now, 60, colours->danger, opacity * (0.75f + 0.25f * pulse)), 296,
        media_text(now->media, "hud_warning"));
    const char *name = media_name(now->media, &stage->boss->entity.row, stage->boss->name);
    put(now, caption(now, colours->text, opacity), 344,
        media_fill(now->media, "hud_boss_coming", PLACEHOLDERS({"name", name})).text);
}

/* One light for each phase, which goes out when that phase is beaten. */
static void draw_phases(const frame *now, int count, hg_vec2 right)
{
    float step = fminf(16, 200 / (float)count);
    const stage_status *stage = &now->status->stage;
    int beaten = stage->phase == PHASE_BOSS ? stage->boss_phase : stage->midboss_phase;
    for (int i = 0; i < count; i++) {
        hg_vec2 centre = {right.x - 5 - step * (float)i, right.y};
        bool is_left = i < count - beaten;
        hg_draw_disc(now->canvas, centre, 6.5f, now->colours->background);
        hg_draw_disc(now->canvas, centre, 4.5f, is_left ? now->colours->gold : now->colours->line);
    }
}

static void draw_boss_bar(const frame *now, gauge level, float top)
{
    const foe_row *boss = hg_entity_type_data(now->field, featured_boss(&now->status->stage));
    hg_rect bar = {40, top + 32, FIELD_WIDTH - 80, 9};
    hg_draw_rounded_rect(now->canvas,
                         (hg_rect){bar.x - 3, bar.y - 3, bar.width + 6, bar.height + 6}, 3,
                         hg_colour_fade(now->colours->background, 0.8f));
    draw_gauge(now, bar, level, now->colours->danger, 1);
    hg_text_style style = figure_style(now, 17, HG_ALIGN_LEFT, now->colours->text);
    style.spacing = 1;
    style.fit_width = 300;
    draw_shadowed_text(now, &style, (hg_vec2){bar.x, top + 17},
                       media_name(now->media, &boss->entity.row, boss->name));
    if (boss->phases.count > 1) {
        draw_phases(now, (int)boss->phases.count, (hg_vec2){bar.x + bar.width, top + 17});
    }
}

/* ---- Trouble ---- */

static void draw_failing_hull(const frame *now)
{
    const float width = 46;
    draw_mirrored_fade(now, (hg_rect){FIELD_WIDTH - width, 0, width, FIELD_HEIGHT},
                       now->colours->danger, 0, 0.1f + 0.16f * frame_pulse(now, 0.75f));
}

static void dim_field(const frame *now, float amount)
{
    hg_draw_rect(now->canvas, (hg_rect){0, 0, FIELD_WIDTH, FIELD_HEIGHT},
                 hg_colour_fade(now->colours->background, amount));
}

static void draw_continue(const frame *now)
{
    const palette *colours = now->colours;
    uint32_t seconds = (now->player->continue_left + TICKS_A_SECOND - 1) / TICKS_A_SECOND;
    dim_field(now, 0.45f);
    draw_band(now, 230, 290, colours->accent, 1);
    put(now, headline(now, 44, colours->text, 1), 280, media_text(now->media, "hud_continue"));
    put(now, figure_style(now, 104, HG_ALIGN_CENTRE, seconds > 3 ? colours->gold : colours->danger),
        368, media_number(now->media, seconds).text);
    put(now, caption(now, colours->text, 0.7f + 0.3f * frame_pulse(now, 1)), 450,
        media_text(now->media, "hud_continue_how"));
    put(now, caption(now, colours->dim, 1), 484,
        media_fill_number(now->media, "hud_continues_left", "count", now->player->continues).text);
}

static void draw_game_over(const frame *now)
{
    float opacity = ramp(frame_age(now, now->status->stage.phase_ticks), 0.2f, 0.7f);
    dim_field(now, 0.35f * opacity);
    draw_band(now, 310, 110, now->colours->danger, opacity);
    put(now, headline(now, 56, now->colours->text, opacity), 365,
        media_text(now->media, "hud_game_over"));
}

/* The rules' word to a modder, such as which pattern they had to stop. */
static void draw_rules_warning(const frame *now, uint32_t ticks_left, float top)
{
    const float inset = 12;
    float opacity = ramp((float)ticks_left * TICK_SECONDS, 0, 0.5f);
    hg_text_style style = {.font = media_font(now->media, FONT_MONO),
                           .size = 13,
                           .colour = hg_colour_fade(now->colours->gold, opacity),
                           .wrap_width = FIELD_WIDTH - 4 * inset};
    float height = hg_text_measure(now->canvas, &style, now->status->warning).y + 2 * inset;
    hg_rect box = {inset, top, FIELD_WIDTH - 2 * inset, height};
    draw_card(now, box, opacity);
    hg_draw_text(now->canvas, &style, (hg_vec2){box.x + inset, box.y + inset},
                 now->status->warning);
}

void hud_draw_announcements(const frame *now)
{
    if (hull_is_failing(now->media, now->status, now->player)) {
        draw_failing_hull(now);
    }
    if (now->status->stage.phase == PHASE_PLAYING) {
        draw_title(now);
    } else if (now->status->stage.phase == PHASE_WARNING) {
        draw_boss_warning(now);
    }
}

void hud_draw_banners(const frame *now, const hud_state *hud, float top)
{
    const run_status *status = now->status;
    if (hg_is_shown(now->field, featured_boss(&status->stage))) {
        draw_boss_bar(now, hud->boss, top);
    }
    if (now->player->continue_left > 0) {
        draw_continue(now);
    } else if (status->stage.phase == PHASE_TALLY) {
        tally_draw(now);
    } else if (status->stage.phase == PHASE_GAME_OVER) {
        draw_game_over(now);
    }
    if (hud->warning_left > 0) {
        draw_rules_warning(now, hud->warning_left, top + 52); /* under the boss's bar */
    }
}

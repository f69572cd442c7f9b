/* What the HUD writes across the field: a stage's title, and how a run ends. */
#include "bands.h"
#include "hud.h"
#include "tally.h"

static const float title_seconds = 4;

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
    draw_centred(now, headline(now, 18, now->colours->accent, opacity), 249,
                 mode->rules == RULES_CAMPAIGN
                     ? number.text
                     : media_name(now->media, &mode->entity.row, mode->name));
    draw_centred(now, headline(now, 44, now->colours->text, opacity), 292,
                 media_name(now->media, &stage->entity.row, stage->name));
    draw_centred(now, caption(now, now->colours->dim, opacity), 337,
                 media_text(now->media, stage->description));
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
    hg_draw_rect(now->canvas, FIELD_AREA, hg_colour_fade(now->colours->background, amount));
}

static void draw_continue(const frame *now, const player *who)
{
    const palette *colours = now->colours;
    uint32_t seconds = seconds_to_continue(who);
    dim_field(now, 0.45f);
    draw_band(now, 230, 290, colours->accent, 1);
    draw_centred(now, headline(now, 44, colours->text, 1), 280,
                 media_text(now->media, "hud_continue"));
    draw_centred(
        now, figure_style(now, 104, HG_ALIGN_CENTRE, seconds > 3 ? colours->gold : colours->danger),
        368, media_number(now->media, seconds).text);
    if (!now->is_touch) { /* a finger has two buttons for it */
        draw_centred(now, caption(now, colours->text, 0.7f + 0.3f * frame_pulse(now, 1)), 450,
                     media_text(now->media, "hud_continue_how"));
    }
    draw_centred(now, caption(now, colours->dim, 1), 484,
                 media_fill_number(now->media, "hud_continues_left", "count", who->continues).text);
}

static void draw_game_over(const frame *now)
{
    float opacity = ramp(frame_age(now, now->status->stage.phase_ticks), 0.2f, 0.7f);
    dim_field(now, 0.35f * opacity);
    draw_band(now, 310, 110, now->colours->danger, opacity);
    draw_centred(now, headline(now, 56, now->colours->text, opacity), 365,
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
    if (any_hull_is_failing(now->media, now->status)) {
        draw_failing_hull(now);
    }
    if (now->status->stage.phase == PHASE_PLAYING) {
        draw_title(now);
    }
    hud_draw_boss_news(now);
}

void hud_draw_banners(const frame *now, const hud_state *hud, float top)
{
    const run_status *status = now->status;
    if (hg_is_shown(now->field, featured_boss(&status->stage))) {
        hud_draw_boss_bar(now, hud->boss, top);
    }
    /* While another is still flying, the offer keeps off the field. */
    if (player_deciding(status) && status->players[0].lives + status->players[1].lives == 0) {
        draw_continue(now, player_deciding(status));
    } else if (status->stage.phase == PHASE_TALLY) {
        tally_draw(now);
    } else if (status->stage.phase == PHASE_GAME_OVER) {
        draw_game_over(now);
    }
    if (hud->warning_left > 0) {
        draw_rules_warning(now, hud->warning_left, top + 80); /* under the boss's bar */
    }
}

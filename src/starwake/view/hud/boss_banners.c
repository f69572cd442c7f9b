/* What the HUD shows of a boss, over the field: its coming, its phases and its bar. */
#include "bands.h"
#include "hud.h"

#include "starwake/rules/foes/boss.h"

static const float verdict_seconds = 2.2f;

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
    draw_strip(now, 230, 160, FIELD_MIDDLE,
               hg_colour_fade(colours->danger, 0.2f * pulse * opacity));
    draw_hazard_stripes(now, 246, 50 * seconds, hg_colour_fade(colours->danger, 0.8f * opacity));
    draw_hazard_stripes(now, 374, -50 * seconds, hg_colour_fade(colours->danger, 0.8f * opacity));
    draw_centred(now, headline(now, 60, colours->danger, opacity * (0.75f + 0.25f * pulse)), 296,
                 media_text(now->media, "hud_warning"));
    const char *name = media_name(now->media, &stage->boss->entity.row, stage->boss->name);
    draw_centred(now, caption(now, colours->text, opacity), 344,
                 media_fill(now->media, "hud_boss_coming", PLACEHOLDERS({"name", name})).text);
}

static float seconds_in_phase(const frame *now, const phases *own)
{
    return frame_age(now, (uint32_t)(hg_world_tick(now->field) - own->began));
}

static void draw_name_card(const frame *now, hg_entity boss)
{
    const foe_row *row = hg_entity_type_data(now->field, boss);
    const phases *own = hg_get(now->field, boss, C_PHASES);
    if (!own || own->index != 0 || !row->title[0]) {
        return;
    }
    float seconds = seconds_in_phase(now, own);
    float opacity = fade_in_and_out(seconds, fmaxf(row->phases.items[0].pause, 2));
    if (opacity > 0) {
        hg_text_style name = headline(now, 50, now->colours->text, opacity);
        name.spacing += 3 * seconds;
        draw_band(now, 420, 120, now->colours->gold, opacity);
        draw_centred(now, name, 464, media_name(now->media, &row->entity.row, row->name));
        draw_centred(now, caption(now, now->colours->gold, opacity), 513,
                     media_text(now->media, row->title));
    }
}

static void draw_verdict(const frame *now, const phase_verdict *verdict)
{
    float seconds = frame_age(now, now->status->stage.ticks - verdict->at);
    float opacity = fade_in_and_out(seconds, verdict_seconds);
    if (opacity <= 0 || (verdict->is_beaten && verdict->bonus == 0)) {
        return;
    }
    hg_colour colour = verdict->is_beaten ? now->colours->gold : now->colours->danger;
    const char *key = verdict->is_beaten   ? "hud_flawless"
                      : verdict->is_escape ? "hud_escaped"
                                           : "hud_time_up";
    phrase bonus = media_fill_number(now->media, "hud_bonus", "points", verdict->bonus);
    draw_band(now, 400, 92, colour, opacity);
    draw_centred(now, headline(now, 36, colour, opacity), 433, media_text(now->media, key));
    draw_centred(now, caption(now, now->colours->text, opacity), 470,
                 verdict->is_beaten ? bonus.text : media_text(now->media, "hud_no_reward"));
}

void hud_draw_boss_news(const frame *now)
{
    const stage_status *stage = &now->status->stage;
    if (stage->phase == PHASE_WARNING) {
        draw_boss_warning(now);
    } else if (stage->phase == PHASE_BOSS || stage->phase == PHASE_PLAYING) {
        if (hg_is_shown(now->field, featured_boss(stage))) {
            draw_name_card(now, featured_boss(stage));
        }
        if (stage->verdict.phase) {
            draw_verdict(now, &stage->verdict);
        }
    }
}

/* ---- The bar ---- */

/* One light for each phase, which goes out when that phase is beaten. */
static void draw_phases(const frame *now, int count, hg_vec2 right)
{
    float step = fminf(16, 200 / (float)count);
    const phases *own = hg_get(now->field, featured_boss(&now->status->stage), C_PHASES);
    for (int i = 0; i < count; i++) {
        hg_vec2 centre = {right.x - 5 - step * (float)i, right.y};
        bool is_left = i < count - (int)own->index;
        hg_draw_disc(now->canvas, centre, 6.5f, now->colours->background);
        hg_draw_disc(now->canvas, centre, 4.5f, is_left ? now->colours->gold : now->colours->line);
    }
}

static void draw_clock(const frame *now, hg_entity boss, const phase_entry *phase, hg_vec2 right)
{
    uint32_t ticks = boss_time_left(now->field, boss);
    float seconds = fminf((float)ticks * TICK_SECONDS, phase->time_limit);
    bool is_short = seconds <= 10;
    float beat = is_short && ticks != 0 ? ramp(seconds - floorf(seconds), 0.75f, 1) : 0;
    hg_text_style style = figure_style(now, 26 + 7 * beat, HG_ALIGN_RIGHT,
                                       is_short ? now->colours->danger : now->colours->text);
    draw_outlined_text(now, &style, right, media_number(now->media, (int64_t)ceilf(seconds)).text);
}

/* Under the bar: the phase's name, what is at stake, and its clock. */
static void draw_phase(const frame *now, hg_entity boss, hg_rect line)
{
    const foe_row *row = hg_entity_type_data(now->field, boss);
    const phases *own = hg_get(now->field, boss, C_PHASES);
    if (!own || own->fate != BOSS_FIGHTING) {
        return;
    }
    const phase_entry *phase = &row->phases.items[own->index];
    hg_colour shade = hg_colour_fade(now->colours->background, 0.55f);
    if (phase->name[0] || phase->time_limit > 0 || phase->bonus != 0) {
        hg_draw_rounded_rect(now->canvas, (hg_rect){line.x - 3, line.y - 15, line.width + 6, 31}, 3,
                             shade);
    }
    float arrived = ease_out(ramp(seconds_in_phase(now, own), 0, 0.6f));
    hg_text_style name = prose_style(now, now->is_touch ? 22 : 18, HG_ALIGN_LEFT,
                                     hg_colour_fade(now->colours->gold, arrived));
    name.fit_width = 280;
    draw_outlined_text(now, &name, (hg_vec2){line.x + 5 + 60 * (1 - arrived), line.y},
                       media_text(now->media, phase->name));
    if (phase->time_limit > 0) {
        draw_clock(now, boss, phase, (hg_vec2){line.x + line.width - 4, line.y});
    }
    if (phase->bonus != 0) {
        bool is_open = false;
        for (size_t i = 0; i < now->status->player_count; i++) {
            is_open |= boss_offers_bonus(now->field, boss, &now->status->players[i]);
        }
        double points = phase->bonus * (double)now->status->options.difficulty->score;
        hg_text_style stake = figure_style(now, now->is_touch ? 18 : 13, HG_ALIGN_RIGHT,
                                           is_open ? now->colours->gold : now->colours->dim);
        stake.fit_width = 160;
        draw_outlined_text(
            now, &stake, (hg_vec2){line.x + line.width - 56, line.y},
            is_open
                ? media_fill_number(now->media, "hud_bonus", "points", (int64_t)round(points)).text
                : media_text(now->media, "hud_bonus_lost"));
    }
}

void hud_draw_boss_bar(const frame *now, gauge level, float top)
{
    const foe_row *boss = hg_entity_type_data(now->field, featured_boss(&now->status->stage));
    hg_rect bar = {40, top + 32, FIELD_WIDTH - 80, 9};
    hg_draw_rounded_rect(now->canvas, rect_inset(bar, -3), 3,
                         hg_colour_fade(now->colours->background, 0.8f));
    draw_gauge(now, bar, level, now->colours->danger, 1);
    hg_text_style style =
        figure_style(now, now->is_touch ? 21 : 17, HG_ALIGN_LEFT, now->colours->text);
    style.spacing = 1;
    style.fit_width = 300;
    draw_shadowed_text(now, &style, (hg_vec2){bar.x, top + 17},
                       media_name(now->media, &boss->entity.row, boss->name));
    draw_phase(now, featured_boss(&now->status->stage), (hg_rect){bar.x, top + 60, bar.width, 0});
    if (boss->phases.count > 1) {
        draw_phases(now, (int)boss->phases.count, (hg_vec2){bar.x + bar.width, top + 17});
    }
}

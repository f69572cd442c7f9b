#include "speech.h"

#include "widgets.h"

#include <string.h>

static const float margin = 24;
static const float padding = 12, portrait_size = 68, speaker_height = 22;
static const float opening_seconds = 0.2f;

static void hear(hg_world *field, const hg_event *event, void *user)
{
    speech *own = user;
    if (!run_status_in(field)->is_skipping) {
        memcpy(&own->line, event->data.bytes, sizeof own->line);
        own->age = 0;
        own->said_at = run_status_in(field)->ticks;
    }
}

void speech_subscribe(speech *own, hg_world *field)
{
    *own = (speech){0};
    hg_subscribe(field, &(hg_subscriber){.event = EVENT_SAID, .hear = hear, .user = own});
}

void speech_tick(speech *own)
{
    bool is_speaking = own->age < own->line.ticks;
    own->age += is_speaking;
    own->openness =
        clamp(own->openness + (is_speaking ? TICK_SECONDS : -TICK_SECONDS) / opening_seconds, 0, 1);
}

void speech_jump(speech *own, uint64_t tick)
{
    if (tick < own->said_at || tick - own->said_at >= own->line.ticks) {
        *own = (speech){0};
    } else {
        own->age = (uint32_t)(tick - own->said_at) + 1;
        own->openness = clamp((float)own->age * TICK_SECONDS / opening_seconds, 0, 1);
    }
}

static void draw_portrait(const frame *now, const sprite_row *row, hg_rect area, float seconds,
                          float opacity)
{
    const palette *colours = now->colours;
    hg_draw_rounded_rect(now->canvas, area, 5, hg_colour_fade(colours->background, opacity));
    hg_draw_gradient(now->canvas, rect_inset(area, 2), hg_colour_fade(colours->accent, 0),
                     hg_colour_fade(colours->accent, 0.3f * opacity), HG_TOP_TO_BOTTOM);
    hg_vec2 size = media_sprite_size(now->media, row);
    if (size.x > 0) {
        hg_sprite face = media_sprite(now->media, row, rect_middle(area), seconds);
        face.scale = hg_vec2_scale(face.scale, (area.width - 6) / fmaxf(size.x, size.y));
        face.tint = hg_colour_fade(face.tint, opacity);
        hg_draw_sprite(now->canvas, &face);
    }
    hg_draw_rounded_outline(now->canvas, area, 5, 1.2f,
                            hg_colour_fade(colours->accent, 0.7f * opacity));
}

static const char *name_or(const frame *now, const phrase *name, const char *key)
{
    return name->text[0] ? name->text : media_text(now->media, key);
}

static phrase with_controls(const frame *now, const char *key, const control_labels *controls)
{
    return media_fill(
        now->media, key,
        PLACEHOLDERS({"fire", name_or(now, &controls->fire, "action_fire")},
                     {"focus", name_or(now, &controls->focus, "action_focus")},
                     {"bomb", name_or(now, &controls->bomb, "action_bomb")},
                     {"special", name_or(now, &controls->special, "action_special")}));
}

void speech_draw(const speech *own, const frame *now, const control_labels *controls, float top)
{
    if (own->openness <= 0) {
        return;
    }
    const saying_cue *line = &own->line;
    phrase words = with_controls(now, line->words, controls);
    float opacity = ease_out(own->openness);
    float seconds = frame_age(now, own->age);
    hg_rect box = {margin, top, FIELD_WIDTH - 2 * margin, portrait_size + 2 * padding};
    float left = box.x + padding + (line->portrait ? portrait_size + padding : 0) + 4;
    hg_text_style style = {
        .font = media_font(now->media, FONT_BODY),
        .size = now->is_touch ? 24 : 19,
        .colour = hg_colour_fade(now->colours->text, opacity * ramp(seconds, 0, opening_seconds)),
        .wrap_width = box.x + box.width - padding - left};
    float heading = line->speaker[0] ? speaker_height : 0;
    float height = heading + hg_text_measure(now->canvas, &style, words.text).y;
    box.height = fmaxf(height + 2 * padding, line->portrait ? box.height : 0);
    box.y -= 10 * (1 - opacity);

    draw_card(now, box, 0.8f * opacity);
    if (line->portrait) {
        draw_portrait(now, line->portrait,
                      (hg_rect){box.x + padding, box.y + (box.height - portrait_size) / 2,
                                portrait_size, portrait_size},
                      seconds, opacity);
    }
    top = box.y + (box.height - height) / 2;
    hg_text_style name =
        figure_style(now, 16, HG_ALIGN_LEFT, hg_colour_fade(now->colours->accent, opacity));
    name.spacing = 1;
    name.fit_width = style.wrap_width;
    hg_draw_text(now->canvas, &name, (hg_vec2){left, top + 9},
                 media_text(now->media, line->speaker));
    hg_draw_text(now->canvas, &style, (hg_vec2){left, top + heading}, words.text);
}

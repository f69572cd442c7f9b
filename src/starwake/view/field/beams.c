#include "beams.h"

#include "starwake/rules/scene/components.h"

/* In units. A picture is twice as wide as its bright part. */
static const float line_width = 7;

static const float opening_seconds = 0.07f;

/* How it is drawn at one moment. */
typedef struct look {
    float width, opacity; /* of the ray */
    float shadow;         /* the opacity of a second ray, which shows the width that is to come */
    float flare;          /* its size */
} look;

/* The line flickers faster as its time comes. */
static look warning_look(const frame *now, const beam_row *row, float seconds)
{
    float gathered = ramp(seconds, 0, row->warning_time);
    float flicker = frame_pulse(now, gathered < 0.7f ? 3.0f : 9.0f);
    return (look){line_width * ease_out(ramp(seconds, 0, 0.15f)), 0.65f + 0.35f * flicker,
                  0.05f + 0.17f * gathered * gathered,
                  (16 + 1.6f * row->width * gathered) * (0.9f + 0.2f * flicker)};
}

static look burning_look(const frame *now, const beam_row *row, float seconds)
{
    float opened = ease_out(ramp(seconds, -TICK_SECONDS, opening_seconds));
    float burst = 1 - ramp(seconds, opening_seconds, 4 * opening_seconds);
    float throb = frame_pulse(now, 11);
    return (look){2 * row->width * opened * (0.97f + 0.06f * throb + 0.25f * burst), 1, 0,
                  (20 + 2.6f * row->width) * (0.94f + 0.12f * throb + 0.4f * burst)};
}

static look look_of(const frame *now, const beam_row *row, const beam *own)
{
    float seconds = frame_age(now, own->age);
    look at = own->age < own->lights_at
                  ? warning_look(now, row, seconds)
                  : burning_look(now, row, frame_age(now, own->age - own->lights_at + 1));
    float gone = own->age < own->ends_at
                     ? 0
                     : ramp(frame_age(now, own->age - own->ends_at + 1), 0, row->fade_time);
    float left = 1 - ease_out(gone);
    return (look){at.width * left, at.opacity * (1 - gone), at.shadow * left, at.flare * left};
}

/* What one beam's sprites share. */
typedef struct painter {
    const frame *now;
    float seconds, direction;
    uint64_t serial;
} painter;

static void add_stretched(const painter *with, const sprite_row *row, hg_vec2 centre, hg_vec2 size,
                          float opacity)
{
    if (!row || size.x <= 0 || opacity <= 0) {
        return;
    }
    hg_sprite sprite = media_sprite(with->now->media, row, centre, with->seconds);
    hg_asset_info image = hg_asset_describe(sprite.image);
    if (image.width > 0) {
        sprite.scale = (hg_vec2){size.x * (float)sprite.frames / (float)image.width,
                                 size.y / (float)image.height};
        sprite.rotation += with->direction;
        sprite.tint = hg_colour_fade(sprite.tint, opacity);
        draw_list_add(with->now->sprites, &sprite, row->layer, false, with->serial);
    }
}

void beam_gather(const frame *now, hg_entity entity, hg_vec2 start, float direction)
{
    const beam_row *row = hg_entity_type_data(now->field, entity);
    const beam *own = hg_get(now->field, entity, C_BEAM);
    const hud_fields *hud = &media_interface(now->media)->hud;
    beam_pictures pictures = own->camp == CAMP_PLAYER ? hud->player_beam : hud->enemy_beam;
    pictures.flare = row->flare || row->entity.sprite ? row->flare : pictures.flare;
    pictures.sprite = row->entity.sprite ? row->entity.sprite : pictures.sprite;

    look at = look_of(now, row, own);
    painter with = {now, frame_age(now, own->age), direction, hg_entity_serial(now->field, entity)};
    /* What hurts has round ends, which reach half its width further. */
    float length = own->reach + row->width / 2;
    hg_vec2 ahead = hg_heading(direction);
    hg_vec2 middle = hg_vec2_add(start, hg_vec2_scale(ahead, length / 2));
    add_stretched(&with, pictures.sprite, middle, (hg_vec2){2 * row->width, length}, at.shadow);
    add_stretched(&with, pictures.sprite, middle, (hg_vec2){at.width, length}, at.opacity);
    add_stretched(&with, pictures.flare, start, (hg_vec2){at.flare, at.flare}, at.opacity);
    if (own->reach < row->length && own->age >= own->lights_at) {
        add_stretched(&with, pictures.flare, hg_vec2_add(start, hg_vec2_scale(ahead, length)),
                      (hg_vec2){at.flare, at.flare}, at.opacity);
    }
}

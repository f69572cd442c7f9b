#include "field.h"

#include "beams.h"

#include "starwake/rules/scene/components.h"

#include <hangar/query.h>
#include <hangar/tree.h>

typedef struct pose {
    hg_vec2 position;
    float rotation;
    float seconds; /* its age */
} pose;

static pose pose_of(const frame *now, hg_entity entity, const history *before)
{
    pose at = {*(const hg_vec2 *)hg_get(now->field, entity, HG_POSITION),
               *(const float *)hg_get(now->field, entity, HG_ROTATION), 0};
    if (before->age > 0) {
        float back = 1 - now->fraction;
        hg_vec2 step = hg_vec2_subtract(at.position, before->position);
        at.position = hg_vec2_subtract(at.position, hg_vec2_scale(step, back));
        at.rotation -= hg_angle_wrap(at.rotation - before->rotation) * back;
        at.seconds = frame_age(now, before->age);
    }
    return at;
}

hg_vec2 field_position(const frame *now, hg_entity entity)
{
    const history *before = hg_get(now->field, entity, C_HISTORY);
    return before ? pose_of(now, entity, before).position : (hg_vec2){0, 0};
}

/* A ship and its parts flash as one, and are ghostly while nothing can hurt them. */
static void show_condition(const frame *now, hg_entity entity, hg_sprite *sprite)
{
    const player *who = status_player_of(now->status, hg_root(now->field, entity));
    float size = who ? 0 : (float)hg_asset_describe(sprite->image).height * sprite->scale.y;
    float flash = wounds_flash(now->wounds, entity, now->ticks, size);
    if (who) {
        flash = fmaxf(flash, wounds_flash(now->wounds, who->ship, now->ticks, size));
    }
    sprite->flash = flash * media_comfort(now->media).flash;
    if (who && who->is_safe && !now->status->options.empty_field) {
        sprite->tint = hg_colour_fade(sprite->tint, 0.45f + 0.5f * frame_pulse(now, 5));
    }
}

static void show_age(const bullet_row *row, float seconds, hg_sprite *sprite)
{
    if (row->growth > 0) {
        sprite->scale = hg_vec2_scale(sprite->scale, bullet_radius(row, seconds) / row->radius);
    }
    if (row->fade_time > 0) {
        sprite->tint =
            hg_colour_fade(sprite->tint, ramp(row->lifetime - seconds, 0, row->fade_time));
    }
}

static void gather_entity(const frame *now, hg_entity entity)
{
    const history *before = hg_get(now->field, entity, C_HISTORY);
    const entity_row *row = hg_entity_type_data(now->field, entity);
    if (as_beam(row)) {
        pose at = pose_of(now, entity, before);
        beam_gather(now, entity, at.position, at.rotation);
        return;
    }
    if (!before || !row->sprite) {
        return;
    }
    const sprite_row *picture = media_shown_sprite(now->media, row->sprite);
    pose at = pose_of(now, entity, before);
    const hg_asset *image = picture != row->sprite
                                ? media_asset(now->media, &picture->row)
                                : hg_type_asset(now->field, hg_entity_type(now->field, entity));
    image = image ? image : media_asset(now->media, &picture->row); /* a replay's run loads none */
    float seconds = picture->in_step ? frame_age(now, now->ticks) : at.seconds;
    hg_sprite sprite = sprite_of_row(picture, image, at.position, seconds);
    sprite.rotation += picture->upright ? 0 : at.rotation;
    if (row->row.table == &bullets_table) {
        show_age((const bullet_row *)row, at.seconds, &sprite);
    } else {
        show_condition(now, entity, &sprite);
    }
    float lifetime = row->row.table == &modules_table ? ((const module_row *)row)->lifetime : 0;
    if (lifetime > 0 && at.seconds > lifetime - fminf(lifetime / 3, 2)) {
        sprite.tint = hg_colour_fade(sprite.tint, 0.15f + 0.7f * frame_pulse(now, 5));
    }
    draw_list_add(now->sprites, &sprite, picture->layer, false,
                  hg_entity_serial(now->field, entity));
}

void field_gather_entities(const frame *now)
{
    hg_query query = {.filter.required = {C_HISTORY}};
    while (hg_query_next(now->field, &query)) {
        gather_entity(now, query.entity);
    }
}

void field_gather_hitbox(const frame *now)
{
    const run_status *status = now->status;
    const sprite_row *dot = media_interface(now->media)->hud.hitbox;
    hit_point_rule rule = media_comfort(now->media).hit_point;
    bool is_always = !status->options.empty_field &&
                     (rule == HIT_POINT_ALWAYS || (rule == HIT_POINT_BY_DIFFICULTY &&
                                                   status->options.difficulty->shows_hit_point));
    for (size_t i = 0; dot && status->options.mode->core_hits && i < status->player_count; i++) {
        const player *who = &status->players[i];
        if ((who->is_focusing || is_always) && hg_is_shown(now->field, who->ship)) {
            hg_sprite sprite = media_sprite(now->media, dot, field_position(now, who->ship),
                                            frame_age(now, now->ticks));
            draw_list_add(now->sprites, &sprite, dot->layer, true, 0);
        }
    }
}

void field_draw_ship(const frame *now, hg_vec2 centre, float scale)
{
    hg_entity ship = now->player->ship;
    draw_list *list = now->sprites;
    draw_list_clear(list);
    for (hg_entity part = ship; !hg_entity_is_none(part);
         part = hg_next_descendant(now->field, ship, part)) {
        if (!hg_has(now->field, part, C_BEAM)) {
            gather_entity(now, part);
        }
    }
    hg_vec2 origin = field_position(now, ship);
    for (size_t i = 0; i < list->layers.count; i++) {
        hg_sprite *sprite = &list->layers.sprites[i];
        hg_vec2 offset = hg_vec2_subtract(sprite->centre, origin);
        sprite->centre = hg_vec2_add(centre, hg_vec2_scale(offset, scale));
        sprite->scale = hg_vec2_scale(sprite->scale, scale);
    }
    hg_draw_list_draw(&list->layers, now->canvas);
}

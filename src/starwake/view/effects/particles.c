#include "particles.h"

static const float still_picture_life = 0.3f; /* seconds, where neither row gives a length */

static float random_in(hg_random *random, hg_vec2 range)
{
    return hg_random_between(random, range.x, range.y);
}

static float choose_life(hg_random *random, const emitter_entry *emitter)
{
    const sprite_row *sprite = emitter->sprite;
    if (!sprite) {
        return 0;
    }
    float life = random_in(random, emitter->life);
    if (life > 0) {
        return life;
    }
    bool is_animated = sprite->frames > 1 && sprite->fps > 0;
    return is_animated ? fminf((float)sprite->frames / sprite->fps, 10) : still_picture_life;
}

particle particle_make(hg_random *random, const emitter_entry *emitter, const effect_cue *cue)
{
    particle one = {.emitter = emitter};
    one.heading = cue->direction + emitter->direction +
                  emitter->spread * random_in(random, (hg_vec2){-0.5f, 0.5f});
    hg_vec2 way = hg_heading(one.heading);
    float distance = emitter->scatter * sqrtf(random_in(random, (hg_vec2){0, 1}));
    one.origin = hg_vec2_add(cue->position, hg_vec2_scale(way, distance));
    one.velocity = hg_vec2_scale(way, random_in(random, emitter->speed));
    one.scale = random_in(random, emitter->scale);
    one.life = choose_life(random, emitter);
    if (emitter->facing != FACE_UP) {
        one.rotation =
            emitter->facing == FACE_HEADING ? one.heading : random_in(random, (hg_vec2){0, 360});
    }
    if (emitter->sprite && emitter->sprite->loop) {
        one.first_frame = random_in(random, (hg_vec2){0, 1});
    }
    return one;
}

/* False once what it follows has gone. */
static bool find_place(const frame *now, const particle *one, float seconds, hg_vec2 *place)
{
    float drag = one->emitter->drag;
    float travel = drag > 0 ? (1 - expf(-drag * seconds)) / drag : seconds;
    *place = hg_vec2_add(one->origin, hg_vec2_scale(one->velocity, travel));
    if (hg_entity_is_none(one->anchor)) {
        return true;
    }
    *place = hg_vec2_add(*place, field_position(now, one->anchor));
    return hg_is_shown(now->field, one->anchor);
}

static hg_sprite sprite_of(const frame *now, const particle *one, hg_vec2 place, float seconds)
{
    const emitter_entry *emitter = one->emitter;
    float spent = seconds / one->life;
    float size = one->scale * (1 + (emitter->growth - 1) * ease_out(spent));
    hg_sprite sprite = media_sprite(now->media, emitter->sprite, place, one->first_frame + seconds);
    sprite.scale = hg_vec2_scale(sprite.scale, size);
    sprite.rotation += one->rotation;
    sprite.tint = hg_colour_fade(colour_tinted(sprite.tint, emitter->tint),
                                 1 - ramp(spent, 1 - emitter->fade, 1));
    return sprite;
}

void particles_gather(const cosmetic_kind *particles, const frame *now)
{
    hg_query query = {0};
    for (const particle *one; (one = cosmetic_next(particles, &query));) {
        float seconds = frame_age(now, one->age) - one->delay;
        hg_vec2 place;
        if (seconds < 0 || seconds >= one->life || !find_place(now, one, seconds, &place)) {
            continue;
        }
        hg_sprite sprite = sprite_of(now, one, place, seconds);
        int layer = one->emitter->sprite->layer;
        draw_list_add(now->sprites, &sprite,
                      layer < LAYER_ENEMY_BULLETS ? layer : LAYER_ENEMY_BULLETS - 1, true,
                      hg_entity_serial(particles->world, query.entity));
    }
}

/* A particle's flight is a formula of its age, so a tick only counts, and any moment between two
 * ticks can be drawn exactly. */
#include "cosmetics.h"

#include "starwake/view/field/field.h"

enum {
    DEEPEST_EFFECT = 2
};

static const float still_picture_life = 0.3f; /* seconds, where neither row gives a length */

typedef struct particle {
    const emitter_entry *emitter;
    hg_entity anchor; /* in the rules' world; if set, `origin` is measured from it */
    hg_vec2 origin, velocity;
    float heading, rotation, scale;
    float delay, life;
    float first_frame; /* in seconds, so that tumbling debris is out of step */
    uint32_t age;
    int depth;
    bool has_started;
} particle;

static void update(const hg_run *rows)
{
    view *look = rows->user;
    particle *all = rows->columns[0];
    for (size_t i = 0; i < rows->count; i++) {
        particle *one = &all[i];
        float seconds = (float)one->age++ * TICK_SECONDS - one->delay;
        if (seconds >= 0 && !one->has_started) {
            one->has_started = true;
            effect_cue nested = {one->emitter->effect, one->origin, one->heading};
            effect_play(look, &nested, (hg_entity){0}, one->depth + 1);
        }
        if (seconds >= one->life) {
            hg_hide(rows->world, hg_run_entity(rows, i));
        }
    }
}

bool particles_register(view *look)
{
    cosmetic_desc desc = {"particle", media_interface(look->all)->hud.effect_group,
                          sizeof(particle), update};
    return cosmetic_register(look, &look->particles, &desc);
}

static float draw_from(view *look, hg_vec2 range)
{
    return hg_random_between(&look->random, range.x, range.y);
}

static float choose_life(view *look, const emitter_entry *emitter)
{
    const sprite_row *sprite = emitter->sprite;
    if (!sprite) {
        return 0;
    }
    float life = draw_from(look, emitter->life);
    if (life > 0) {
        return life;
    }
    bool is_animated = sprite->frames > 1 && sprite->fps > 0;
    return is_animated ? fminf((float)sprite->frames / sprite->fps, 10) : still_picture_life;
}

static particle make_particle(view *look, const emitter_entry *emitter, const effect_cue *cue)
{
    particle one = {.emitter = emitter};
    one.heading = cue->direction + emitter->direction +
                  emitter->spread * draw_from(look, (hg_vec2){-0.5f, 0.5f});
    hg_vec2 way = hg_heading(one.heading);
    float distance = emitter->scatter * sqrtf(draw_from(look, (hg_vec2){0, 1}));
    one.origin = hg_vec2_add(cue->position, hg_vec2_scale(way, distance));
    one.velocity = hg_vec2_scale(way, draw_from(look, emitter->speed));
    one.scale = draw_from(look, emitter->scale);
    one.life = choose_life(look, emitter);
    if (emitter->facing != FACE_UP) {
        one.rotation =
            emitter->facing == FACE_HEADING ? one.heading : draw_from(look, (hg_vec2){0, 360});
    }
    if (emitter->sprite && emitter->sprite->loop) {
        one.first_frame = draw_from(look, (hg_vec2){0, 1});
    }
    return one;
}

/* Past half of the limit, showers thin out, so that there is still room for each fireball. */
static int affordable_count(const view *look, int count)
{
    float room = clamp(2 - 2 * (float)look->particles.live / MAX_PARTICLES, 0, 1);
    return (int)ceilf((float)count * room);
}

void particles_emit(view *look, const emitter_entry *emitter, const effect_cue *cue,
                    hg_entity source, int depth)
{
    if (depth > DEEPEST_EFFECT) {
        return;
    }
    bool follows = emitter->follow && !emitter->effect && look->field;
    const hg_vec2 *anchor = follows ? hg_get(look->field, source, HG_POSITION) : NULL;
    int count = affordable_count(look, emitter->count);
    for (int i = 0; i < count && look->particles.live < MAX_PARTICLES; i++) {
        particle one = make_particle(look, emitter, cue);
        one.delay = emitter->delay + emitter->duration * (float)i / (float)count;
        one.depth = depth;
        if (anchor) {
            one.anchor = source;
            one.origin = hg_vec2_subtract(one.origin, *anchor);
        }
        cosmetic_show(look, &look->particles, &one);
    }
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

static hg_sprite picture_of(const frame *now, const particle *one, hg_vec2 place, float seconds)
{
    const emitter_entry *emitter = one->emitter;
    float spent = seconds / one->life;
    float size = one->scale * (1 + (emitter->growth - 1) * ease_out(spent));
    hg_sprite sprite = media_sprite(now->all, emitter->sprite, place, one->first_frame + seconds);
    sprite.scale = hg_vec2_scale(sprite.scale, size);
    sprite.rotation += one->rotation;
    sprite.tint = hg_colour_fade(colour_tinted(sprite.tint, emitter->tint),
                                 1 - ramp(spent, 1 - emitter->fade, 1));
    return sprite;
}

void particles_gather(const frame *now, draw_list *list)
{
    const view *look = now->look;
    hg_query query = {0};
    for (const particle *one; (one = cosmetic_next(look, &look->particles, &query));) {
        float seconds = frame_age(now, one->age) - one->delay;
        hg_vec2 place;
        if (seconds < 0 || seconds >= one->life || !find_place(now, one, seconds, &place)) {
            continue;
        }
        hg_sprite sprite = picture_of(now, one, place, seconds);
        int layer = one->emitter->sprite->layer;
        draw_list_add(list, &sprite, layer < LAYER_ENEMY_BULLETS ? layer : LAYER_ENEMY_BULLETS - 1,
                      true, hg_entity_serial(look->world, query.entity));
    }
}

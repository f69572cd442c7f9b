#include "effects.h"

enum {
    MAX_DEPTH = 2 /* of effects that particles set off */
};

static const float shake_decay = 0.87f; /* each tick */
static const float faintest_shake = 0.2f;
static const float flash_seconds = 0.3f;

/* Past half of the limit, showers thin out, so that there is still room for each fireball. */
static int affordable_count(const effect_state *effects, int count)
{
    float room = clamp(2 - 2 * (float)effects->particles.live / MAX_PARTICLES, 0, 1);
    return (int)ceilf((float)count * room);
}

static void emit(effect_state *effects, const emitter_entry *emitter, const effect_cue *cue,
                 const hg_world *field, hg_entity source, int depth)
{
    bool follows = emitter->follow && !emitter->effect && field;
    const hg_vec2 *anchor = follows ? hg_get(field, source, HG_POSITION) : NULL;
    int count = affordable_count(effects, emitter->count);
    for (int i = 0; i < count && effects->particles.live < MAX_PARTICLES; i++) {
        particle one = particle_make(&effects->random, emitter, cue);
        one.delay = emitter->delay + emitter->duration * (float)i / (float)count;
        one.depth = depth;
        if (anchor) {
            one.anchor = source;
            one.origin = hg_vec2_subtract(one.origin, *anchor);
        }
        cosmetic_show(&effects->particles, &one);
    }
}

/* A ring of bullets asks for the same muzzle flash once for each. */
static bool repeats(const effect_cue *cue, const effect_cue *last)
{
    return cue->effect == last->effect && cue->position.x == last->position.x &&
           cue->position.y == last->position.y;
}

static void play(effect_state *effects, const effect_cue *cue, const hg_world *field,
                 hg_entity source, int depth)
{
    const effect_row *effect = cue->effect;
    if (!effect || repeats(cue, &effects->last)) {
        return;
    }
    effects->last = *cue;
    for (size_t i = 0; depth <= MAX_DEPTH && i < effect->emitters.count; i++) {
        emit(effects, &effect->emitters.items[i], cue, field, source, depth);
    }
    soundtrack_play(effects->sounds, effect->sound, cue->position.x);
    effects->shake = fmaxf(effects->shake, effect->shake);
    if ((float)effect->flash.a > (float)effects->flash.a * effects->flash_left) {
        effects->flash = effect->flash;
        effects->flash_left = 1;
    }
}

void effect_play(effect_state *effects, const effect_cue *cue, const hg_world *field,
                 hg_entity source)
{
    play(effects, cue, field, source, 0);
}

static void update_particles(const hg_run *rows)
{
    particle *particles = rows->columns[0];
    for (size_t i = 0; i < rows->count; i++) {
        particle *one = &particles[i];
        float seconds = (float)one->age++ * TICK_SECONDS - one->delay;
        if (seconds >= 0 && !one->has_started) {
            one->has_started = true;
            effect_cue nested = {one->emitter->effect, one->origin, one->heading};
            play(rows->user, &nested, NULL, (hg_entity){0}, one->depth + 1);
        }
        if (seconds >= one->life) {
            hg_hide(rows->world, hg_run_entity(rows, i));
        }
    }
}

bool effects_init(effect_state *effects, hg_world *world, const group_row *group,
                  soundtrack *sounds)
{
    *effects = (effect_state){.sounds = sounds, .random = hg_random_seed(0)};
    cosmetic_desc desc = {"particle", group, sizeof(particle), update_particles, effects};
    return cosmetic_register(&effects->particles, world, &desc);
}

void effects_tick(effect_state *effects)
{
    float angle = hg_random_between(&effects->random, 0, 360);
    effects->shake_offset = hg_vec2_scale(hg_heading(angle), effects->shake);
    effects->shake = effects->shake > faintest_shake ? effects->shake * shake_decay : 0;
    effects->flash_left = fmaxf(effects->flash_left - TICK_SECONDS / flash_seconds, 0);
    effects->last.effect = NULL;
}

void effects_draw_flash(const effect_state *effects, const frame *now)
{
    float strength = effects->flash_left * effects->flash_left * media_comfort(now->media).flash;
    if (strength > 0) {
        hg_draw_rect(now->canvas, FIELD_AREA, hg_colour_fade(colour_of(effects->flash), strength));
    }
}

/* An effect is particles, a sound, a shake and a flash. Shakes and flashes do not add up: the
 * strongest wins, so a crowd of explosions is no worse than its largest. */
#include "cosmetics.h"

#include "soundtrack.h"

static const float shake_decay = 0.87f; /* each tick */
static const float faintest_shake = 0.2f;
static const float flash_seconds = 0.3f;

/* A ring of bullets asks for the same muzzle flash once for each. */
static bool repeats(const effect_cue *cue, const effect_cue *last)
{
    return cue->effect == last->effect && cue->position.x == last->position.x &&
           cue->position.y == last->position.y;
}

void effect_play(view *look, const effect_cue *cue, hg_entity source, int depth)
{
    const effect_row *effect = cue->effect;
    if (!effect || repeats(cue, &look->last_effect)) {
        return;
    }
    look->last_effect = *cue;
    for (size_t i = 0; i < effect->emitters.count; i++) {
        particles_emit(look, &effect->emitters.items[i], cue, source, depth);
    }
    soundtrack_play(look, effect->sound, cue->position.x);
    look->shake = fmaxf(look->shake, effect->shake);
    if ((float)effect->flash.a > (float)look->flash.a * look->flash_left) {
        look->flash = effect->flash;
        look->flash_left = 1;
    }
}

void effects_tick(view *look)
{
    float angle = hg_random_between(&look->random, 0, 360);
    look->shake_offset = hg_vec2_scale(hg_heading(angle), look->shake);
    look->shake = look->shake > faintest_shake ? look->shake * shake_decay : 0;
    look->flash_left = fmaxf(look->flash_left - TICK_SECONDS / flash_seconds, 0);
    look->last_effect.effect = NULL;
}

void effects_draw_flash(const frame *now)
{
    const view *look = now->look;
    float strength = look->flash_left * look->flash_left * media_comfort(now->all).flash;
    if (strength > 0) {
        hg_draw_rect(now->canvas, (hg_rect){0, 0, FIELD_WIDTH, FIELD_HEIGHT},
                     hg_colour_fade(colour_of(look->flash), strength));
    }
}

#include "hits.h"

#include "bullet.h"

#include "starwake/rules/physics/collision.h"
#include "starwake/rules/physics/targetable.h"
#include "starwake/rules/scene/score.h"

static void graze(const scene *all, hg_entity passing, hg_entity ship)
{
    bullet *grazed = hg_get(all->world, passing, C_BULLET);
    if (!grazed->was_grazed) {
        const aircraft_row *row = hg_entity_type_data(all->world, ship);
        hg_vec2 position = position_of(all->world, passing);
        grazed->was_grazed = true;
        scene_effect(all, row->graze_effect, passing, position, 0);
        score_award(all, credit_of(all, ship),
                    (award){SCORE_GRAZE, all->mode->scoring.graze, position, NULL});
    }
}

static void settle(const scene *all, const contact *touch)
{
    const target *other = &all->collision->targets[touch->target];
    const body *struck =
        hg_is_shown(all->world, other->entity) ? hg_get(all->world, other->entity, C_BODY) : NULL;
    /* An earlier contact may have spent the striker, destroyed the target, or made it safe. */
    if (!hg_is_shown(all->world, touch->striker) || !struck ||
        hg_world_tick(all->world) < struck->safe_until) {
        return;
    }
    if (other->is_graze) {
        graze(all, touch->striker, other->entity);
    } else if (hg_has(all->world, touch->striker, C_BULLET)) {
        bullet_strike(all, touch->striker, other->entity, touch->time);
    } else {
        targetable_collide(all, touch->striker, other->entity);
    }
}

static void settle_contacts(hg_world *world, void *user)
{
    (void)user;
    const scene *all = scene_of(world);
    collision *state = all->collision;
    collision_finish_contacts(all);
    for (size_t i = 0; i < state->contact_count; i++) {
        /* A pair is found once for each cell and each circle that it shares. */
        const contact *touch = &state->contacts[i];
        bool is_repeat =
            i > 0 && touch->serial == touch[-1].serial &&
            !state->targets[touch[-1].target].is_graze &&
            state->targets[touch->target].serial == state->targets[touch[-1].target].serial;
        if (!is_repeat) {
            settle(all, touch);
        }
    }
    state->contact_count = 0;
}

const hg_system_desc hits_system = {.name = "hits",
                                    .required = {C_BULLET, HG_POSITION, C_HISTORY},
                                    .phase = HG_PHASE_LATE,
                                    .process = collision_probe_bullets,
                                    .after = settle_contacts};

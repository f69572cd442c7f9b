#include "hits.h"

#include "beam.h"
#include "bullet.h"

#include "starwake/rules/physics/collision.h"
#include "starwake/rules/physics/targetable.h"
#include "starwake/rules/scene/occasion.h"
#include "starwake/rules/scene/score.h"

/* ---- Finding ---- */

static void add_bullet_contact(const scene *all, hg_entity striker, const hg_grid_hit *hit)
{
    hg_contact touch = {.striker = striker,
                        .target = hit->target->entity,
                        .target_part = hit->target->part,
                        .time = hit->time};
    hg_grid_add_contact(all->grid, &touch);
    /* A graze that follows a hit on the same ship is dropped as a repeat, unless the two share
     * several cells. It shows only with a piercing bullet, but recorded games may have one. */
    if (touch.target_part == GRAZE_PART && hit->shared_cells > 1) {
        hg_grid_add_contact(all->grid, &touch);
    }
}

static void find_bullet_contacts(const hg_run *rows)
{
    const scene *all = scene_of(rows->world);
    const bullet_row *row = rows->type_data;
    const bullet *bullets = rows->columns[0];
    const hg_vec2 *position = rows->columns[1];
    const history *past = rows->columns[2];
    for (size_t i = 0; i < rows->count && !row->ghost; i++) {
        hg_shape path = {.from = past[i].position,
                         .to = position[i],
                         .radius = bullet_radius(row, (float)past[i].age * TICK_SECONDS)};
        uint32_t layers =
            victims_of(bullets[i].camp) | (bullets[i].camp == CAMP_ENEMY ? LAYER_CONVERTER : 0);
        const hg_grid_hit *hits;
        size_t count = hg_grid_find(all->grid, &path, layers, &hits);
        for (size_t k = 0; k < count; k++) {
            if (hits[k].target->part != GRAZE_PART || !bullets[i].was_grazed) {
                add_bullet_contact(all, hg_run_entity(rows, i), &hits[k]);
            }
        }
    }
}

/* The older of two bodies is the striker, and meets the others in show order. */
static void find_body_contacts(const scene *all, const hg_grid_target *own)
{
    const body *striker = hg_get(all->world, own->entity, C_BODY);
    const hg_grid_hit *hits;
    size_t count = hg_grid_find(all->grid, &own->shape, victims_of(striker->camp), &hits);
    for (size_t i = 0; i < count; i++) {
        const hg_grid_target *other = hits[i].target;
        if (other->layers & LAYER_SOLID && hg_entity_serial(all->world, other->entity) >
                                               hg_entity_serial(all->world, own->entity)) {
            hg_grid_add_contact(all->grid,
                                &(hg_contact){.striker = own->entity, .target = other->entity});
        }
    }
}

/* ---- Settling ---- */

static void graze(const scene *all, hg_entity passing, hg_entity ship)
{
    bullet *grazed = hg_get(all->world, passing, C_BULLET);
    if (grazed ? grazed->was_grazed : !beam_take_turn(all->world, passing, ship, true)) {
        return;
    }
    if (grazed) {
        grazed->was_grazed = true;
    }
    hg_vec2 position =
        grazed ? position_of(all->world, passing) : beam_point_near(all->world, passing, ship);
    scene_raise(all, ship, (occasion){ON_GRAZED, .other = passing});
    if (all->mode->scoring.graze != 0) {
        const aircraft_row *row = hg_entity_type_data(all->world, ship);
        scene_effect(all, row->graze_effect, passing, position, 0);
        score_award(all, credit_of(all, ship),
                    (award){SCORE_GRAZE, all->mode->scoring.graze, position, NULL});
    }
}

static void settle(const scene *all, const hg_contact *touch)
{
    if (hg_has(all->world, touch->target, C_BULLET)) {
        bullet_convert(all, touch->striker, touch->target);
        return;
    }
    const body *struck =
        hg_is_shown(all->world, touch->target) ? hg_get(all->world, touch->target, C_BODY) : NULL;
    /* An earlier contact may have spent the striker, destroyed the target, or made it safe. */
    if (!hg_is_shown(all->world, touch->striker) || !struck ||
        hg_world_tick(all->world) < struck->safe_until) {
        return;
    }
    if (touch->target_part == GRAZE_PART) {
        graze(all, touch->striker, touch->target);
    } else if (hg_has(all->world, touch->striker, C_BULLET)) {
        bullet_strike(all, touch->striker, touch->target, touch->time);
    } else if (hg_has(all->world, touch->striker, C_BEAM)) {
        beam_strike(all, touch->striker, touch->target);
    } else {
        targetable_collide(all, touch->striker, touch->target);
    }
}

/* A pair is found once for each two of their circles that touch. */
static bool is_repeat(const hg_contact *touch, const hg_contact *last)
{
    return last && last->target_part != GRAZE_PART &&
           hg_entity_equal(touch->striker, last->striker) &&
           hg_entity_equal(touch->target, last->target);
}

static void settle_contacts(hg_world *world, void *user)
{
    (void)user;
    const scene *all = scene_of(world);
    const hg_grid_target *targets;
    for (size_t i = 0, count = hg_grid_targets(all->grid, &targets); i < count; i++) {
        if (targets[i].layers & LAYER_SOLID) {
            find_body_contacts(all, &targets[i]);
        }
    }
    if (hg_grid_sort_contacts(all->grid) == HG_COLLISION_LIMIT) {
        scene_warn(all, &all->mode->entity.row,
                   "the field is too crowded to find what hits what, so for now nothing does");
    }
    const hg_contact *last = NULL;
    for (size_t i = 0; hg_grid_contact_at(all->grid, i); i++) {
        const hg_contact *touch = hg_grid_contact_at(all->grid, i);
        if (!is_repeat(touch, last)) {
            settle(all, touch);
        }
        last = touch;
    }
}

const hg_system_desc hits_system = {.name = "hits",
                                    .required = {C_BULLET, HG_POSITION, C_HISTORY},
                                    .phase = HG_PHASE_LATE,
                                    .process = find_bullet_contacts,
                                    .after = settle_contacts};

#include "pickup.h"

#include "aircraft.h"
#include "module.h"
#include "player.h"
#include "targetable.h"

void pickups_drop(const scene *all, const pickup_row *const *rows, size_t count, hg_vec2 position,
                  float scatter)
{
    for (size_t i = 0; i < count; i++) {
        hg_vec2 way = hg_heading(360 * (float)i / (float)count);
        hg_vec2 place = hg_vec2_add(position, hg_vec2_scale(way, count > 1 ? scatter : 0));
        /* Always where the player can reach it. */
        place.x = clamp(place.x, rows[i]->radius, FIELD_WIDTH - rows[i]->radius);
        place.y = clamp(place.y, 0, FIELD_HEIGHT);
        scene_show(all, &rows[i]->entity,
                   &(hg_show_desc){.values = HG_VALUES({HG_POSITION, &place})});
    }
}

static void give(scene *all, const pickup_row *row)
{
    run_status *status = all->status;
    int power = row->power + (row->weapon && row->weapon == status->weapon);
    status->power = at_most(status->power + power, all->mode->most_power);
    status->bombs = at_most(status->bombs + row->bombs, all->mode->most_bombs);
    player_add_lives(all, row->lives);
    if (row->repair != 0) {
        aircraft_repair(all, row->repair);
    }
    if (row->weapon && row->weapon != status->weapon) {
        aircraft_swap_weapon(all, row->weapon);
    }
    if (row->module) {
        module_give(all, row->module);
    }
}

static void on_update(const hg_call *call)
{
    const pickup_row *row = call->type_data;
    scene *all = scene_of(call->world);
    const aircraft_row *ship = all->status->options.ship;
    hg_vec2 *velocity = hg_get(call->world, call->self, C_VELOCITY);
    *velocity = (hg_vec2){0, row->speed};
    if (!hg_is_shown(call->world, all->status->ship)) {
        return;
    }
    hg_vec2 position = position_of(call->world, call->self);
    hg_vec2 way = hg_vec2_subtract(position_of(call->world, all->status->ship), position);
    float distance = hg_vec2_length(way);
    if (distance <= row->radius + ship->radius) {
        give(all, row);
        scene_effect(all, row->effect, call->self, position, 0);
        send_points(all, all->status->ship, (award){SCORE_PICKUP, row->score, position, row});
        hg_hide(call->world, call->self);
    } else if (row->magnet_speed > 0 &&
               (distance <= ship->magnet_radius || all->status->phase == PHASE_TALLY)) {
        *velocity = hg_vec2_scale(way, clamp(row->magnet_speed / distance, 0, TICKS_A_SECOND));
    }
}

void plan_pickup(blueprint *plan, const void *row)
{
    static const hg_logic logic = {.on_update = on_update};
    plan->logic = &logic;
    blueprint_add_presence(plan);
    blueprint_add(plan, C_VELOCITY, NULL);
    blueprint_add(plan, C_BOUNDS,
                  &(bounds){2 * ((const pickup_row *)row)->radius, .has_entered = true});
}

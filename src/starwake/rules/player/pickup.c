#include "pickup.h"

#include "aircraft.h"
#include "module.h"

#include "starwake/rules/scene/kind.h"
#include "starwake/rules/scene/occasion.h"
#include "starwake/rules/scene/score.h"

void pickups_drop(const scene *all, const pickup_row *const *rows, size_t count, hg_vec2 position,
                  float scatter)
{
    for (size_t i = 0; i < count; i++) {
        hg_vec2 way = hg_heading(360 * (float)i / (float)count);
        hg_vec2 place = hg_vec2_add(position, hg_vec2_scale(way, count > 1 ? scatter : 0));
        /* Always where the player can reach it. */
        place.x = clamp(place.x, rows[i]->radius, FIELD_WIDTH - rows[i]->radius);
        place.y = clamp(place.y, 0, FIELD_HEIGHT);
        scene_show_at(all, &rows[i]->entity, place);
    }
}

/* Saves the power up, and returns how many levels it buys. */
static int buy_levels(const mode_row *mode, player *who, int power)
{
    int levels = 0;
    for (; power > 0; power--) {
        who->best_power =
            who->best_power > who->power + levels ? who->best_power : who->power + levels;
        if (who->power + levels < who->best_power) {
            levels++;
        } else if (++who->power_saved >= mode_power_cost(mode, who->best_power + 1)) {
            who->power_saved = 0;
            who->best_power = at_most(who->best_power + 1, mode->most_power);
            levels++;
        }
    }
    return levels;
}

static void give(const scene *all, player *who, const pickup_row *row)
{
    int power =
        buy_levels(all->mode, who, row->power + (row->weapon && row->weapon == who->weapon));
    who->power = scene_add_up_to(all, who->power, power, all->mode->most_power);
    who->bombs = scene_add_up_to(all, who->bombs, row->bombs, all->mode->most_bombs);
    score_add_lives(all, who, row->lives);
    if (row->repair != 0) {
        aircraft_repair(all, who, row->repair);
    }
    if (row->weapon && row->weapon != who->weapon) {
        aircraft_swap_weapon(all, who, row->weapon);
    }
    if (row->thruster && row->thruster != who->thruster) {
        aircraft_swap_thruster(all, who, row->thruster);
    }
    if (row->module && hg_is_shown(all->world, who->ship)) {
        module_give(all, who, row->module);
    } else if (row->module && who->carried_module_count < MAX_CARRIED_MODULES) {
        who->carried_modules[who->carried_module_count++] = row->module; /* for the next ship */
    }
}

static void collect(const scene *all, player *who, const pickup_row *row, hg_entity pickup,
                    hg_vec2 position)
{
    give(all, who, row);
    scene_effect(all, row->effect, pickup, position, 0);
    score_award(all, credit_of_player(who), (award){SCORE_PICKUP, row->score, position, row});
    scene_raise(all, pickup,
                (occasion){ON_COLLECTED, who->ship, .player = who->number, .row = &row->entity});
}

void pickup_give(const scene *all, player *who, const pickup_row *row)
{
    collect(all, who, row, NOBODY, who->position);
}

static void on_update(const hg_call *call)
{
    const pickup_row *row = call->type_data;
    const scene *all = scene_of(call->world);
    hg_vec2 position = position_of(call->world, call->self);
    player *maker = scene_player_of(all, hg_owner(call->world, call->self));
    maker = maker && hg_is_shown(call->world, maker->ship) ? maker : NULL;
    player *who = maker ? maker : scene_nearest_player(all, position);
    const aircraft_row *ship = who->aircraft;
    hg_vec2 *velocity = hg_get(call->world, call->self, C_VELOCITY);
    *velocity = (hg_vec2){0, row->speed};
    if (!hg_is_shown(call->world, who->ship)) {
        return;
    }
    hg_vec2 way = hg_vec2_subtract(position_of(call->world, who->ship), position);
    float distance = hg_vec2_length(way);
    if (distance <= row->radius + ship->radius) {
        collect(all, who, row, call->self, position);
        hg_hide(call->world, call->self);
    } else if (maker) {
        /* It hangs for a moment, to be seen, and then gathers speed. */
        float age = age_of(call->world, call->self);
        *velocity = hg_vec2_scale(
            way, clamp((row->speed + row->magnet_speed * age * age) / distance, 0, TICKS_A_SECOND));
    } else if (row->magnet_speed > 0 &&
               (distance <= ship->magnet_radius || all->stage->phase == PHASE_TALLY)) {
        *velocity = hg_vec2_scale(way, clamp(row->magnet_speed / distance, 0, TICKS_A_SECOND));
    }
}

static float radius(const void *row, float age)
{
    (void)age;
    return ((const pickup_row *)row)->radius;
}

static void plan_pickup(blueprint *plan, const void *row)
{
    blueprint_add_presence(plan);
    blueprint_add(plan, C_VELOCITY, NULL);
    blueprint_add(plan, HG_OWNER, NULL);
    blueprint_add(plan, C_BOUNDS, &(bounds){2 * radius(row, 0), .has_entered = true});
}

const entity_kind pickup_kind = {
    .tables = {&pickups_table},
    .plan = plan_pickup,
    .logic = {.on_update = on_update},
    .radius = radius,
};

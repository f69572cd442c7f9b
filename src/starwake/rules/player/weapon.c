#include "weapon.h"

#include "starwake/rules/scene/kind.h"
#include "starwake/rules/scene/occasion.h"
#include "starwake/rules/scene/score.h"
#include "starwake/rules/shots/beam.h"
#include "starwake/rules/shots/bullet.h"
#include "starwake/rules/shots/track.h"

static void fire_volley(const hg_call *call, const scene *all, const weapon_level *level,
                        const player *who, const shooter *from)
{
    const weapon_row *row = call->type_data;
    hg_transform muzzle = hg_world_transform(call->world, call->self);
    float ahead = muzzle.rotation + row->direction;
    float spread = level->spread * (who->input.buttons & BUTTON_FOCUS ? row->focus_spread : 1);
    for (int i = 0; i < level->count; i++) {
        float from_middle = (float)i - (float)(level->count - 1) / 2;
        hg_vec2 aside = hg_vec2_scale(hg_heading(ahead + 90), from_middle * level->spacing);
        hg_vec2 position = hg_vec2_add(muzzle.position, aside);
        float direction =
            ahead + (level->count > 1 ? spread * from_middle / (float)(level->count - 1) : 0);
        const beam_row *ray = as_beam(row->bullet);
        if (ray) {
            beam_fire(all, &(beam_shot){ray, call->self, position, direction, ray->sweep,
                                        from->attack, CAMP_PLAYER, from->by, .barrel = i + 1});
        } else {
            bullet_fire(all, &(shot){(const bullet_row *)row->bullet, position, direction,
                                     row->bullet_speed, from->attack, CAMP_PLAYER, .by = from->by});
        }
    }
}

static void fire(const hg_call *call, const scene *all, const weapon_level *level,
                 const player *who)
{
    const weapon_row *row = call->type_data;
    const weapon *own = hg_get(call->world, call->self, C_WEAPON);
    shooter from = {.entity = call->self,
                    .rotation = row->direction,
                    .camp = CAMP_PLAYER,
                    .by = credit_of_player(who),
                    .attack = (int)((float)row->attack * level->attack_scale + 0.5f)};
    const pattern_row *pattern = own->is_focused ? row->focus_pattern : row->pattern;
    bool has_volley = row->bullet && !own->is_focused;
    bool starts_pattern = pattern && !pattern_is_running(call->world, call->self);
    if (has_volley) {
        fire_volley(call, all, level, who, &from);
    }
    if (starts_pattern) {
        pattern_start(all, pattern, &from);
    }
    if (has_volley || starts_pattern) {
        hg_transform muzzle = hg_world_transform(call->world, call->self);
        scene_effect(all, row->fire_effect, call->self, muzzle.position,
                     muzzle.rotation + row->direction);
    }
}

static void follow_focus(const hg_call *call, weapon *own, const player *who)
{
    const weapon_row *row = call->type_data;
    bool is_focused = row->focus_pattern && who->input.buttons & BUTTON_FOCUS;
    if (is_focused != own->is_focused) {
        own->is_focused = is_focused;
        pattern_stop(call->world, call->self);
        beams_put_out(scene_of(call->world), call->self);
    }
}

/* Only for a weapon with a pattern. Whichever of it and the aircraft is updated first, a trigger
 * that is down has been felt within a tick. */
static void on_update(const hg_call *call)
{
    const weapon *own = hg_get(call->world, call->self, C_WEAPON);
    if (hg_world_tick(call->world) > own->held_at + 1) {
        pattern_stop_endless(call->world, call->self);
    }
}

static bool on_message(const hg_call *call, const hg_message *message)
{
    if (message->type != MESSAGE_FIRE) {
        return false;
    }
    const weapon_row *row = call->type_data;
    const scene *all = scene_of(call->world);
    weapon *own = hg_get(call->world, call->self, C_WEAPON);
    const player *who = scene_player_of(all, message->from);
    int64_t now = fine_now(call->world);
    follow_focus(call, own, who);
    bool is_due = now >= own->ready_at;
    if (is_due && !scene_holds(all, row->when, call->self)) {
        return true;
    }
    own->held_at = hg_world_tick(call->world);
    if (is_due) {
        const weapon_level *level =
            &row->levels.items[at_most(who->power, (int)row->levels.count) - 1];
        /* Held fire keeps its exact rate; a gun that has rested has no shots saved up. */
        int64_t start = now - own->ready_at < FINE_TICK ? own->ready_at : now;
        own->ready_at = start + fine_ticks_of(row->interval * level->interval_scale);
        fire(call, all, level, who);
    }
    return true;
}

static void plan_weapon(blueprint *plan, const void *row)
{
    const weapon_row *own = row;
    plan->logic.on_update = own->pattern || own->focus_pattern ? on_update : NULL;
    blueprint_add_presence(plan);
    blueprint_add(plan, C_WEAPON, NULL);
}

const entity_kind weapon_kind = {
    .tables = {&weapons_table},
    .plan = plan_weapon,
    .components = {{C_WEAPON, {.name = "weapon", .size = sizeof(weapon)}}},
    .logic = {.on_message = on_message},
    .is_fitting = true,
};

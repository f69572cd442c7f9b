#include "weapon.h"

#include "starwake/rules/scene/kind.h"
#include "starwake/rules/scene/occasion.h"
#include "starwake/rules/shots/bullet.h"

static void fire_volley(const hg_call *call, const scene *all, const weapon_level *level,
                        const player *who)
{
    const weapon_row *row = call->type_data;
    hg_transform muzzle = hg_world_transform(call->world, call->self);
    float ahead = muzzle.rotation + row->direction;
    float spread = level->spread * (who->input.buttons & BUTTON_FOCUS ? row->focus_spread : 1);
    for (int i = 0; i < level->count; i++) {
        float from_middle = (float)i - (float)(level->count - 1) / 2;
        hg_vec2 aside = hg_vec2_scale(hg_heading(ahead + 90), from_middle * level->spacing);
        bullet_fire(all, &(shot){
                             .row = row->bullet,
                             .position = hg_vec2_add(muzzle.position, aside),
                             .direction = ahead + (level->count > 1 ? spread * from_middle /
                                                                          (float)(level->count - 1)
                                                                    : 0),
                             .speed = row->bullet_speed,
                             .attack = (int)((float)row->attack * level->attack_scale + 0.5f),
                             .camp = CAMP_PLAYER,
                             .by = {who->ship, who->number},
                         });
    }
    scene_effect(all, row->fire_effect, call->self, muzzle.position, ahead);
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
    if (now >= own->ready_at && scene_holds(all, row->when, call->self)) {
        const weapon_level *level =
            &row->levels.items[at_most(who->power, (int)row->levels.count) - 1];
        /* Held fire keeps its exact rate; a gun that has rested has no shots saved up. */
        int64_t start = now - own->ready_at < FINE_TICK ? own->ready_at : now;
        own->ready_at = start + fine_ticks_of(row->interval * level->interval_scale);
        fire_volley(call, all, level, who);
    }
    return true;
}

static void plan_weapon(blueprint *plan, const void *row)
{
    (void)row;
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

#include "weapon.h"

#include "bullet.h"

static void fire_volley(const hg_call *call, const scene *all, const weapon_level *level,
                        hg_entity owner)
{
    const weapon_row *row = call->type_data;
    hg_transform muzzle = hg_world_transform(call->world, call->self);
    float ahead = muzzle.rotation + row->direction;
    float spread = level->spread * (all->input.buttons & BUTTON_FOCUS ? row->focus_spread : 1);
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
                             .owner = owner,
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
    int64_t now = fine_now(call->world);
    if (now >= own->ready_at) {
        const weapon_level *level =
            &row->levels.items[at_most(all->status->power, (int)row->levels.count) - 1];
        /* Held fire keeps its exact rate; a gun that has rested has no shots saved up. */
        int64_t start = now - own->ready_at < FINE_TICK ? own->ready_at : now;
        own->ready_at = start + fine_ticks_of(row->interval * level->interval_scale);
        fire_volley(call, all, level, message->from);
    }
    return true;
}

void plan_weapon(blueprint *plan, const void *row)
{
    (void)row;
    static const hg_logic logic = {.on_message = on_message};
    plan->logic = &logic;
    blueprint_add_presence(plan);
    blueprint_add(plan, C_WEAPON, NULL);
}

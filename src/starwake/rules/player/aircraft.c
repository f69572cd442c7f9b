#include "aircraft.h"

#include "module.h"

#include "starwake/rules/physics/targetable.h"
#include "starwake/rules/scene/occasion.h"
#include "starwake/rules/scene/score.h"
#include "starwake/rules/shots/bullet.h"
#include "starwake/rules/shots/track.h"

float aircraft_hit_radius(const aircraft_row *row, const mode_row *mode)
{
    return mode->core_hits ? row->core_radius : row->radius;
}

/* An aircraft's row has no body of its own: it is the sum of its armour. */
static body_fields body_of(const aircraft_row *row, const mode_row *mode)
{
    body_fields fields = {.radius = aircraft_hit_radius(row, mode),
                          .immune_to = row->immune_to,
                          .health_bar = true,
                          .hit_effect = row->hit_effect,
                          .death_effect = row->death_effect};
    for (size_t i = 0; i < row->armors.count; i++) {
        fields.max_hp += row->armors.items[i]->max_hp;
        fields.defense += row->armors.items[i]->defense;
    }
    return fields;
}

static player *player_of(const hg_call *call)
{
    return ((const aircraft *)hg_get(call->world, call->self, C_AIRCRAFT))->player;
}

hg_entity aircraft_launch(const scene *all, player *who)
{
    const aircraft_row *row = who->aircraft;
    hg_vec2 start = {clamp(who->start.x, row->radius, FIELD_WIDTH - row->radius),
                     clamp(who->start.y, row->radius, FIELD_HEIGHT - row->radius)};
    return scene_show(
        all, &row->entity,
        &(hg_show_desc){
            .values = HG_VALUES({HG_POSITION, &start}, {C_AIRCRAFT, &(aircraft){.player = who}})});
}

/* ---- Parts ---- */

static hg_entity show_part(const scene *all, hg_entity ship, const entity_row *part,
                           const char *point)
{
    return scene_show(all, part, &(hg_show_desc){.parent = ship, .point = point});
}

static void mount_first_weapon(const scene *all, hg_entity ship)
{
    aircraft *own = hg_get(all->world, ship, C_AIRCRAFT);
    const aircraft_row *row = own->player->aircraft;
    const weapon_row *first = own->player->weapon;
    hg_hide(all->world, own->first_weapon);
    if (first) {
        const char *point = row->weapons.count ? row->weapons.items[0]->point : NULL;
        own->first_weapon = show_part(all, ship, &first->entity, point);
    }
}

static void mount_thruster(const scene *all, hg_entity ship)
{
    aircraft *own = hg_get(all->world, ship, C_AIRCRAFT);
    hg_hide(all->world, own->thruster);
    own->thruster = show_part(all, ship, &own->player->thruster->entity,
                              own->player->aircraft->thruster->point);
}

/* The parts are children, so they follow the aircraft and go when it goes. */
static void on_show(const hg_call *call)
{
    const aircraft_row *row = call->type_data;
    const scene *all = scene_of(call->world);
    mount_thruster(all, call->self);
    mount_first_weapon(all, call->self);
    for (size_t i = 1; i < row->weapons.count; i++) {
        show_part(all, call->self, &row->weapons.items[i]->entity, row->weapons.items[i]->point);
    }
    for (size_t i = 0; i < row->armors.count; i++) {
        show_part(all, call->self, &row->armors.items[i]->entity, row->armors.items[i]->point);
    }
}

void aircraft_swap_weapon(const scene *all, player *who, const weapon_row *row)
{
    who->weapon = row;
    if (hg_is_shown(all->world, who->ship)) {
        mount_first_weapon(all, who->ship);
    }
}

void aircraft_swap_thruster(const scene *all, player *who, const thruster_row *row)
{
    who->thruster = row;
    if (hg_is_shown(all->world, who->ship)) {
        mount_thruster(all, who->ship);
    }
}

/* ---- Flying ---- */

static void fly(const hg_call *call, const player *who)
{
    const aircraft_row *row = call->type_data;
    hg_vec2 position = position_of(call->world, call->self);
    hg_vec2 velocity =
        hg_vec2_scale(input_stick(who->input), player_speed(who, who->input.buttons));
    /* No inertia: only the edges of the field slow it. */
    velocity.x = clamp(velocity.x, (row->radius - position.x) * TICKS_A_SECOND,
                       (FIELD_WIDTH - row->radius - position.x) * TICKS_A_SECOND);
    velocity.y = clamp(velocity.y, (row->radius - position.y) * TICKS_A_SECOND,
                       (FIELD_HEIGHT - row->radius - position.y) * TICKS_A_SECOND);
    *(hg_vec2 *)hg_get(call->world, call->self, C_VELOCITY) = velocity;
}

static void strike_with_bomb(hg_world *world, hg_entity entity, void *user)
{
    const scene *all = scene_of(world);
    const player *who = user;
    const body *other = hg_get(world, entity, C_BODY);
    if (other->camp != CAMP_PLAYER && !other->is_secret &&
        is_on_field(position_of(world, entity), 0)) {
        targetable_hit(all, entity, who->aircraft->bomb.attack, credit_of(all, who->ship),
                       who->ship);
    }
}

static void drop_bomb(const hg_call *call, const scene *all, aircraft *own)
{
    const bomb_fields *bomb = &((const aircraft_row *)call->type_data)->bomb;
    own->player->bombs--;
    score_note_bomb(all, own->player);
    own->bomb_ready_at = hg_world_tick(call->world) + ticks_of(bomb->safety);
    aircraft_keep_safe(all, own->player, bomb->safety);
    scene_effect(all, bomb->effect, call->self, position_of(call->world, call->self), 0);
    scene_raise(all, call->self, (occasion){.event = ON_BOMB});
    bullets_clear(all);
    hg_query_each(call->world, &(hg_filter){.required = {C_BODY, C_SHAPE}}, strike_with_bomb,
                  own->player);
    if (bomb->pattern) {
        pattern_start(
            all, bomb->pattern,
            &(shooter){call->self, .camp = CAMP_PLAYER, .by = credit_of(all, call->self)});
    }
}

static void raise_if_changed(const hg_call *call, const aircraft *own, unsigned button,
                             game_event pressed, game_event released)
{
    unsigned held = own->player->input.buttons & button;
    if (held != (own->buttons & button)) {
        scene_raise(scene_of(call->world), call->self,
                    (occasion){.event = held ? pressed : released});
    }
}

static void on_update(const hg_call *call)
{
    const scene *all = scene_of(call->world);
    aircraft *own = hg_get(call->world, call->self, C_AIRCRAFT);
    const player *who = own->player;
    fly(call, who);
    raise_if_changed(call, own, BUTTON_FIRE, ON_FIRE_PRESSED, ON_FIRE_RELEASED);
    raise_if_changed(call, own, BUTTON_SPECIAL, ON_SPECIAL_PRESSED, ON_SPECIAL_RELEASED);
    if (who->input.buttons & BUTTON_FIRE) {
        /* Whatever is attached by now fires: its own guns, and those of its drones. */
        hg_broadcast_tree(call->world, call->self,
                          &(hg_message){.type = MESSAGE_FIRE, .from = call->self});
    }
    bool is_bombing = who->input.buttons & ~own->buttons & BUTTON_BOMB;
    if (is_bombing && who->bombs > 0 && all->stage->phase != PHASE_TALLY &&
        hg_world_tick(call->world) >= own->bomb_ready_at) {
        drop_bomb(call, all, own);
    }
    own->buttons = who->input.buttons;
}

/* ---- Wounds ---- */

void aircraft_keep_safe(const scene *all, const player *who, float seconds)
{
    body *own = hg_get(all->world, who->ship, C_BODY);
    uint64_t until = hg_world_tick(all->world) + ticks_of(seconds);
    if (own && until > own->safe_until) {
        own->safe_until = until;
    }
}

void aircraft_repair(const scene *all, const player *who, int hp)
{
    body *own = hg_get(all->world, who->ship, C_BODY);
    if (!own || own->hp == 0) {
        return;
    }
    hurt_cue cue = {own->hp, scene_add_up_to(all, own->hp, hp, own->max_hp), own->max_hp, true};
    own->hp = cue.hp;
    hg_emit(all->world, EVENT_HURT, who->ship, HG_DATA(cue));
}

static void take_wound(const hg_call *call, const scene *all, blow hit, const body_fields *fields)
{
    hit.damage = hit.is_direct ? hit.damage : (int)((double)hit.damage * all->difficulty->damage);
    if (hit.damage <= 0) {
        targetable_handle(call, &(hg_message){.type = MESSAGE_DAMAGE, .data = HG_DATA(hit)},
                          fields);
        return;
    }
    aircraft_keep_safe(all, player_of(call), all->mode->hit_safety);
    hg_entity shield = hit.is_direct ? NOBODY : module_find_shield(call->world, call->self);
    if (hg_entity_is_none(shield)) {
        score_note_wound(player_of(call));
        scene_raise(all, call->self, (occasion){ON_WOUNDED, hit.striker, .damage = hit.damage});
        targetable_handle(call, &(hg_message){.type = MESSAGE_DAMAGE, .data = HG_DATA(hit)},
                          fields);
    } else {
        hg_send(call->world, shield, &(hg_message){.type = MESSAGE_DESTROY, .data = HG_DATA(hit)});
    }
}

static bool on_message(const hg_call *call, const hg_message *message)
{
    const scene *all = scene_of(call->world);
    body_fields fields = body_of(call->type_data, all->mode);
    if (message->type != MESSAGE_DAMAGE) {
        return targetable_handle(call, message, &fields);
    }
    take_wound(call, all, *(const blow *)message->data.bytes, &fields);
    return true;
}

/* ---- The kinds ---- */

static void plan_aircraft(blueprint *plan, const void *row)
{
    body_fields fields = body_of(row, plan->scene->mode);
    blueprint_add_presence(plan);
    blueprint_add(plan, C_VELOCITY, NULL);
    blueprint_add(plan, C_AIRCRAFT, NULL);
    plan_body(plan, &fields,
              (body){.max_hp = fields.max_hp, .camp = CAMP_PLAYER, .is_solid = true});
}

/* In place of the nearest player's. */
static hg_entity spawn(const scene *all, const void *row, const arrival *how)
{
    player *who = scene_nearest_player(all, how->position);
    hg_query query = {.filter = {.required = {C_AIRCRAFT}, .states = ALIVE_STATES}};
    while (hg_query_next(all->world, &query)) {
        if (((const aircraft *)hg_get(all->world, query.entity, C_AIRCRAFT))->player == who) {
            hg_hide(all->world, query.entity);
        }
    }
    player_choose_aircraft(who, row);
    return aircraft_launch(all, who);
}

const entity_kind aircraft_kind = {
    .tables = {&aircraft_table},
    .plan = plan_aircraft,
    .components = {{C_AIRCRAFT,
                    {HG_COMPONENT(aircraft),
                     .fields = HG_FIELDS({HG_MEMBER(aircraft, first_weapon)})}}},
    .logic = {.on_show = on_show, .on_update = on_update, .on_message = on_message},
    .spawn = spawn,
};

static void plan_plain_part(blueprint *plan, const void *row)
{
    (void)row;
    blueprint_add_presence(plan);
}

const entity_kind plain_part_kind = {
    .tables = {&thrusters_table, &armors_table},
    .plan = plan_plain_part,
    .is_fitting = true,
};

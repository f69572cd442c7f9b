#include "targetable.h"

#include "starwake/rules/scene/occasion.h"
#include "starwake/rules/scene/score.h"

int damage_of(int attack, int defense)
{
    return attack <= 0 ? 0 : (int)((int64_t)attack * attack / ((int64_t)attack + defense));
}

void plan_body(blueprint *plan, const body_fields *fields, body start)
{
    start.hp = start.max_hp;
    start.attack = fields->attack;
    start.defense = fields->defense;
    start.immune_to = fields->immune_to;
    blueprint_add(plan, C_BODY, &start);
    if (fields->radius > 0) {
        blueprint_add(plan, C_SHAPE, &(circle){.radius = fields->radius});
    }
    for (size_t i = 0; i < fields->shapes.count; i++) {
        blueprint_add(plan, C_SHAPE, &fields->shapes.items[i]);
    }
}

bool targetable_is_immune(const hg_world *world, hg_entity victim, hg_entity striker)
{
    word_list tags = ((const body *)hg_get(world, victim, C_BODY))->immune_to;
    const entity_row *row = tags.count != 0 ? hg_entity_type_data(world, striker) : NULL;
    for (size_t i = 0; row && i < tags.count; i++) {
        if (word_list_has(row->tags, tags.items[i])) {
            return true;
        }
    }
    return false;
}

static void raise_blow(const scene *all, hg_entity victim, game_event event, const blow *hit)
{
    const body *own = hg_get(all->world, victim, C_BODY);
    int damage = own->is_armored && !hit->is_direct ? 0 : hit->damage;
    scene_raise(all, victim, (occasion){event, hit->striker, damage, .player = hit->by.player});
}

static void send_damage(const scene *all, hg_entity victim, blow hit)
{
    if (hg_is_shown(all->world, victim)) {
        raise_blow(all, victim, ON_HIT, &hit);
    }
    hg_send(all->world, victim, &(hg_message){.type = MESSAGE_DAMAGE, .data = HG_DATA(hit)});
}

void targetable_hit(const scene *all, hg_entity victim, int attack, credit by, hg_entity striker)
{
    const body *struck = hg_get(all->world, victim, C_BODY);
    bool is_bomb = hg_has(all->world, striker, C_AIRCRAFT); /* which has no tags of its own */
    bool is_immune = !is_bomb && targetable_is_immune(all->world, victim, striker);
    send_damage(all, victim,
                (blow){is_immune ? 0 : damage_of(attack, struck->defense), by, striker, false});
}

void targetable_collide(const scene *all, hg_entity a, hg_entity b)
{
    const body *first = hg_get(all->world, a, C_BODY);
    const body *second = hg_get(all->world, b, C_BODY);
    if (hg_world_tick(all->world) < first->safe_until) {
        return;
    }
    bool spares_first = targetable_is_immune(all->world, a, b);
    bool spares_second = targetable_is_immune(all->world, b, a);
    blow to_first = {spares_first ? 0 : damage_of(second->attack, first->defense),
                     credit_of(all, b), b, false};
    blow to_second = {spares_second ? 0 : damage_of(first->attack, second->defense),
                      credit_of(all, a), a, false};

    /* If both would survive they would grind on for ever, so both lose the smaller remainder. */
    int remainder = at_most(first->hp - to_first.damage, second->hp - to_second.damage);
    bool first_is_ship = scene_player_of(all, a) != NULL;
    bool glances = all->mode->glancing_rams && (first_is_ship || scene_player_of(all, b));
    if (remainder > 0 && !glances && !spares_first && !spares_second && !first->is_armored &&
        !second->is_armored) {
        to_first.damage += remainder;
        to_second.damage += remainder;
    }
    /* The aircraft last, so that it is still there to be given the points. */
    send_damage(all, first_is_ship ? b : a, first_is_ship ? to_second : to_first);
    send_damage(all, first_is_ship ? a : b, first_is_ship ? to_first : to_second);
}

static void take_damage(const hg_call *call, const blow *hit, const body_fields *fields)
{
    body *own = hg_get(call->world, call->self, C_BODY);
    if (hit->damage == 0 || (!hit->is_direct && (own->is_armored || hit->damage < 0))) {
        return;
    }
    int hp = hit->damage > 0 ? own->hp - at_most(hit->damage, own->hp)
                             : at_most(own->hp - hit->damage, own->max_hp);
    hurt_cue cue = {own->hp, hp, own->max_hp, fields->health_bar};
    own->hp = cue.hp;
    hg_emit(call->world, EVENT_HURT, call->self, HG_DATA(cue));
    if (hit->damage < 0) {
        return;
    }
    if (own->hp > 0) {
        scene_effect(scene_of(call->world), fields->hit_effect, call->self,
                     position_of(call->world, call->self), 0);
    } else {
        hg_send(call->world, call->self,
                &(hg_message){.type = MESSAGE_DESTROY, .data = HG_DATA(*hit)});
    }
}

static void explode(const hg_call *call, const blow *hit, const body_fields *fields)
{
    const scene *all = scene_of(call->world);
    const body *own = hg_get(call->world, call->self, C_BODY);
    hg_vec2 position = position_of(call->world, call->self);
    scene_effect(all, fields->death_effect, call->self, position, 0);
    /* What the end of a stage wipes out is nobody's doing. */
    bool is_earned = hit->by.player != 0 || (own->camp == CAMP_NEUTRAL && hit->damage != 0);
    if (own->camp == CAMP_PLAYER || is_earned) {
        raise_blow(all, call->self, ON_DESTROYED, hit);
    }
    if (own->camp != CAMP_PLAYER && fields->score != 0) {
        score_award(
            all, hit->by,
            (award){own->is_secret ? SCORE_SECRET : SCORE_KILL, fields->score, position, NULL});
    }
}

bool targetable_handle(const hg_call *call, const hg_message *message, const body_fields *fields)
{
    switch (message->type) {
    case MESSAGE_DAMAGE:
        take_damage(call, message->data.bytes, fields);
        return true;
    case MESSAGE_DESTROY:
        hg_broadcast_tree(call->world, call->self,
                          &(hg_message){.type = MESSAGE_EXPLODE, .data = message->data});
        hg_hide(call->world, call->self);
        return true;
    case MESSAGE_EXPLODE:
        explode(call, message->data.bytes, fields);
        return true;
    default:
        return false;
    }
}

#include "foe.h"

#include "boss.h"
#include "parts.h"
#include "thief.h"
#include "wave_member.h"

#include "starwake/rules/physics/targetable.h"
#include "starwake/rules/player/pickup.h"
#include "starwake/rules/scene/score.h"
#include "starwake/rules/shots/track.h"

static hg_entity spawn(const scene *all, const void *any_row, const arrival *start)
{
    const foe_row *row = any_row;
    course way = {.path = start->path ? start->path : row->path,
                  .heading = start->is_launched ? start->heading : 180,
                  .speed = start->is_launched ? start->speed : all->stage->scroll,
                  .mirror = start->mirror};
    foe own = {.mirror = start->mirror};
    return scene_show(all, &row->entity,
                      &(hg_show_desc){.values = HG_VALUES({HG_POSITION, &start->position},
                                                          {C_COURSE, &way}, {C_FOE, &own})});
}

static void on_show(const hg_call *call)
{
    const foe_row *row = call->type_data;
    const scene *all = scene_of(call->world);
    all->stage->foes += foe_counts_in_tally(row);
    if (row->phases.count != 0) {
        ((foe *)hg_get(call->world, call->self, C_FOE))->commander = call->self;
    }
    parts_show(all, call->self, row->parts.items, row->parts.count);
    parts_show_chain(all, call->self, &row->chain);
    if (row->phases.count != 0) {
        boss_begin(all, call->self);
    }
}

/* ---- Each tick ---- */

static void follow_course(const hg_call *call, const scene *all, foe *own)
{
    const foe_row *row = call->type_data;
    hg_vec2 position = position_of(call->world, call->self);
    hg_vec2 target = row->steals > 0 ? thief_hunt(all, call->self, own)
                                     : scene_nearest_player(all, position)->position;
    hg_vec2 *velocity = hg_get(call->world, call->self, C_VELOCITY);
    *velocity = course_advance(hg_get(call->world, call->self, C_COURSE), position, target);
}

/* How far it turns in this tick. Foes are drawn pointing down. */
static float turn_of(const hg_call *call, const scene *all, const foe *own)
{
    const foe_row *row = call->type_data;
    hg_transform now = hg_world_transform(call->world, call->self);
    hg_vec2 velocity = *(const hg_vec2 *)hg_get(call->world, call->self, C_VELOCITY);
    if (row->facing == FACING_FIXED) {
        return (own->mirror ? -row->spin : row->spin) * TICK_SECONDS;
    }
    if (row->facing == FACING_PATH && hg_vec2_length(velocity) < 1) {
        return 0;
    }
    float wanted = row->facing == FACING_PATH
                       ? hg_vec2_angle(velocity)
                       : bearing(now.position, scene_nearest_player(all, now.position)->position);
    bool is_new = ((const history *)hg_get(call->world, call->self, C_HISTORY))->age == 0;
    return is_new ? hg_angle_wrap(wanted - 180 - now.rotation)
                  : turn_towards(now.rotation, wanted - 180, row->turn_rate);
}

static shooter shooter_of(const hg_call *call, const foe *own)
{
    const foe_row *row = call->type_data;
    return (shooter){.entity = call->self,
                     .place = row->muzzle,
                     .is_foe = true,
                     .camp = CAMP_ENEMY,
                     .mirror = own->mirror};
}

static void work_guns(const hg_call *call, const scene *all, foe *own, const orders *given)
{
    if (own->phase != given->phase) {
        own->phase = given->phase;
        own->has_opened_fire = false;
        pattern_stop(call->world, call->self);
    }
    if (!own->has_opened_fire && !given->is_pausing &&
        is_on_field(position_of(call->world, call->self), 0)) {
        own->has_opened_fire = true;
        if (given->pattern) {
            shooter from = shooter_of(call, own);
            pattern_start(all, given->pattern, &from);
        }
    }
}

static void on_update(const hg_call *call)
{
    const foe_row *row = call->type_data;
    const scene *all = scene_of(call->world);
    foe *own = hg_get(call->world, call->self, C_FOE);
    if (row->phases.count != 0) {
        boss_watch_clock(all, call->self);
    }
    if (!hg_is_shown(call->world, call->self)) {
        return;
    }
    if (row->entity.row.table == &bosses_table) {
        boss_claim_bar(all, call->self);
    }
    hg_transform *local = hg_local(call->world, call->self);
    if (!local) {
        follow_course(call, all, own);
        float *rotation = hg_get(call->world, call->self, HG_ROTATION);
        *rotation = hg_angle_wrap(*rotation + turn_of(call, all, own));
    } else if (own->link_length > 0) {
        parts_trail(call->world, call->self, own, local);
    } else if (own->joint) {
        parts_turn(call->world, call->self, own, local, turn_of(call, all, own));
    }
    orders given = boss_orders(all, call->self, own);
    body *hull = hg_get(call->world, call->self, C_BODY);
    hull->is_armored = row->armored || given.is_pausing || given.is_guarded;
    hull->safe_until = given.is_spent ? UINT64_MAX : hull->safe_until;
    work_guns(call, all, own, &given);
}

/* ---- Its end ---- */

static void leave_remains(const hg_call *call, const scene *all, const hg_message *message)
{
    const foe_row *row = call->type_data;
    hg_transform now = hg_world_transform(call->world, call->self);
    pickups_drop(all, row->drops.items, row->drops.count, now.position, row->drop_scatter);
    wave_member_report_destroyed(call, message);
    if (row->death_pattern) {
        shooter from = shooter_of(call, hg_get(call->world, call->self, C_FOE));
        from.entity = NOBODY;
        from.place = now.position;
        from.rotation = now.rotation;
        pattern_start(all, row->death_pattern, &from);
    }
}

static bool on_message(const hg_call *call, const hg_message *message)
{
    const foe_row *row = call->type_data;
    const scene *all = scene_of(call->world);
    foe *own = hg_get(call->world, call->self, C_FOE);
    if (message->type == MESSAGE_DAMAGE && !hg_entity_is_none(own->commander)) {
        for (player *who = all->players; who < all->players_end; who++) {
            score_sustain_chain(all, who);
        }
    } else if (message->type == MESSAGE_DESTROY) {
        if (row->phases.count != 0 && boss_end_phase(all, call->self, message->data.bytes)) {
            return true;
        }
        thief_give_back(all, own);
        parts_leave_wreck(all, call->self, row->wreck);
    } else if (message->type == MESSAGE_EXPLODE && all->stage->phase != PHASE_TALLY) {
        leave_remains(call, all, message);
    }
    return targetable_handle(call, message, &row->body);
}

static void wipe_out(hg_world *world, hg_entity entity, void *user)
{
    (void)user;
    const body *own = hg_get(world, entity, C_BODY);
    foe *thief = hg_get(world, entity, C_FOE);
    if (own->camp != CAMP_PLAYER && hg_has(world, entity, C_SHAPE) && !own->is_secret) {
        blow nobodys = {0};
        if (thief) {
            thief_give_back(scene_of(world), thief);
        }
        hg_broadcast_tree(world, entity,
                          &(hg_message){.type = MESSAGE_EXPLODE, .data = HG_DATA(nobodys)});
        hg_hide(world, entity);
    }
}

void foes_wipe_out(const scene *all)
{
    hg_query_each(all->world, &(hg_filter){.required = {C_BODY}}, wipe_out, NULL);
}

static void plan_foe(blueprint *plan, const void *row)
{
    const foe_row *own = row;
    float chain_length = own->chain.link ? (float)(own->chain.count + 1) * own->chain.spacing : 0;
    blueprint_add_presence(plan);
    blueprint_add(plan, C_VELOCITY, NULL);
    blueprint_add(plan, C_BOUNDS, &(bounds){.margin = own->margin + chain_length});
    blueprint_add(plan, C_FOE, NULL);
    blueprint_add(plan, C_COURSE, NULL);
    plan_wave_member(plan);
    if (own->phases.count != 0) {
        blueprint_add(plan, C_PHASES, NULL);
    }
    plan_body(plan, &own->body,
              (body){.max_hp = foe_scaled_hp(plan->scene, own->body.max_hp),
                     .camp = CAMP_ENEMY,
                     .is_solid = own->solid,
                     .is_armored = own->armored,
                     .is_secret = own->secret});
}

const entity_kind foe_kind = {
    .tables = {&enemies_table, &ground_targets_table, &islands_table, &bosses_table, &parts_table},
    .plan = plan_foe,
    .components = {{C_FOE, {HG_COMPONENT(foe), .fields = HG_FIELDS({HG_MEMBER(foe, commander)})}},
                   {C_COURSE, {.name = "course", .size = sizeof(course)}},
                   {C_PHASES, {.name = "phases", .size = sizeof(phases)}}},
    .logic = {.on_show = on_show, .on_update = on_update, .on_message = on_message},
    .spawn = spawn,
};

#include "formation.h"

#include "asteroid.h"
#include "foe.h"
#include "pickup.h"
#include "targetable.h"

/* ---- Members ---- */

static void show_member(const scene *all, const wave_entry *wave, hg_vec2 position, bool mirror,
                        wave_member member)
{
    if (mirror) {
        position.x = FIELD_WIDTH - position.x;
    }
    if (wave->enemy->row.table == &asteroids_table) {
        asteroid_show(all, (const asteroid_row *)wave->enemy, position, 1, member);
    } else {
        foe_show(all, (const foe_row *)wave->enemy,
                 &(foe_start){
                     .position = position, .path = wave->path, .mirror = mirror, .member = member});
    }
}

void wave_begin(const scene *all, const wave_entry *wave, hg_entity script)
{
    if (wave->formation) {
        formation own = {.wave = wave};
        scene_show(all, &wave->formation->entity,
                   &(hg_show_desc){.parent = script, .values = HG_VALUES({C_FORMATION, &own})});
    } else {
        show_member(all, wave, wave->position, wave->mirror, (wave_member){.drop = wave->drop});
    }
}

void wave_member_report_destroyed(const hg_call *call, const hg_message *explosion)
{
    const wave_member *member = hg_get(call->world, call->self, C_WAVE_MEMBER);
    if (hg_entity_is_none(((const blow *)explosion->data.bytes)->credit)) {
        return;
    }
    if (member->drop) {
        pickups_drop(scene_of(call->world), &member->drop, 1, position_of(call->world, call->self),
                     0);
    }
    hg_send(call->world, member->formation,
            &(hg_message){
                .type = MESSAGE_MEMBER_DESTROYED, .from = call->self, .data = explosion->data});
}

void wave_member_report_gone(const hg_call *call)
{
    const wave_member *member = hg_get(call->world, call->self, C_WAVE_MEMBER);
    hg_send(call->world, member->formation,
            &(hg_message){.type = MESSAGE_MEMBER_GONE, .from = call->self});
}

/* ---- The formation ---- */

static void send_next(const hg_call *call, formation *own)
{
    const formation_row *row = call->type_data;
    const scene *all = scene_of(call->world);
    hg_vec2 position = hg_vec2_add(own->wave->position, hg_vec2_scale(row->step, (float)own->sent));
    if (row->offsets.count != 0) {
        position =
            hg_vec2_add(position, row->offsets.items[(size_t)own->sent % row->offsets.count]);
    }
    position.x += hg_random_between(all->random, -row->scatter.x, row->scatter.x);
    position.y += hg_random_between(all->random, -row->scatter.y, row->scatter.y);

    bool mirror = own->wave->mirror != (row->mirror == MIRROR_ALTERNATE && own->sent % 2 == 1);
    show_member(all, own->wave, position, mirror, (wave_member){.formation = call->self});
    if (row->mirror == MIRROR_PAIRS) {
        show_member(all, own->wave, position, !mirror, (wave_member){.formation = call->self});
    }
    own->sent++;
}

static void on_update(const hg_call *call)
{
    const formation_row *row = call->type_data;
    formation *own = hg_get(call->world, call->self, C_FORMATION);
    while (own->sent < row->count && own->sent * fine_ticks_of(row->interval) <= own->clock) {
        send_next(call, own);
    }
    own->clock += FINE_TICK;
}

static bool on_message(const hg_call *call, const hg_message *message)
{
    const formation_row *row = call->type_data;
    const scene *all = scene_of(call->world);
    formation *own = hg_get(call->world, call->self, C_FORMATION);
    int members = row->count * (row->mirror == MIRROR_PAIRS ? 2 : 1);
    if (message->type == MESSAGE_MEMBER_DESTROYED && ++own->destroyed == members) {
        hg_vec2 position = position_of(call->world, message->from);
        if (row->bonus != 0) {
            send_points(all, ((const blow *)message->data.bytes)->credit,
                        (award){SCORE_FORMATION, row->bonus, position, NULL});
        }
        pickups_drop(all, &own->wave->drop, own->wave->drop != NULL, position, 0);
    } else if (message->type == MESSAGE_MEMBER_GONE && ++own->gone == members) {
        hg_hide(call->world, call->self);
    }
    return message->type == MESSAGE_MEMBER_DESTROYED || message->type == MESSAGE_MEMBER_GONE;
}

void plan_formation(blueprint *plan, const void *row)
{
    (void)row;
    static const hg_logic logic = {.on_update = on_update, .on_message = on_message};
    plan->logic = &logic;
    blueprint_add(plan, C_FORMATION, NULL);
}

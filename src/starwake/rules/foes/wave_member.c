#include "wave_member.h"

#include "starwake/rules/player/pickup.h"

void wave_member_report_destroyed(const hg_call *call, const hg_message *explosion)
{
    const wave_member *member = hg_get(call->world, call->self, C_WAVE_MEMBER);
    credit by = ((const blow *)explosion->data.bytes)->by;
    if (hg_entity_is_none(by.entity) && by.player == 0) {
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

static void report_gone(const hg_call *call)
{
    const wave_member *member = hg_get(call->world, call->self, C_WAVE_MEMBER);
    hg_send(call->world, member->formation,
            &(hg_message){.type = MESSAGE_MEMBER_GONE, .from = call->self});
}

void plan_wave_member(blueprint *plan)
{
    blueprint_add(plan, C_WAVE_MEMBER, NULL);
    plan->logic.on_hide = report_gone;
}

#include "stage.h"

#include "foe.h"
#include "mode.h"

static void send_due_waves(const hg_call *call, const scene *all, script *own)
{
    const stage_row *row = call->type_data;
    for (; own->next_wave < row->waves.count; own->next_wave++) {
        const wave_entry *wave = &row->waves.items[own->next_wave];
        if (ticks_of(wave->at) > own->ticks) {
            return;
        }
        if (all->difficulty->rank >= wave->min_rank) {
            wave_begin(all, wave, call->self);
        }
    }
}

static void on_update(const hg_call *call)
{
    const stage_row *row = call->type_data;
    scene *all = scene_of(call->world);
    run_status *status = all->status;
    script *own = hg_get(call->world, call->self, C_SCRIPT);
    send_due_waves(call, all, own);
    status->stage_ticks = ++own->ticks;

    bool is_due = own->ticks > ticks_of(row->length);
    if (status->phase == PHASE_PLAYING && is_due && row->boss) {
        mode_enter_phase(all, PHASE_WARNING);
        scene_notice(all, NOTICE_BOSS_WARNING, row->boss_position);
    } else if (status->phase == PHASE_WARNING &&
               status->phase_ticks >= ticks_of(row->warning_time)) {
        mode_enter_phase(all, PHASE_BOSS);
        status->boss = foe_show(all, row->boss, &(foe_start){.position = row->boss_position});
    } else if (row->boss ? status->phase == PHASE_BOSS && !is_alive(call->world, status->boss)
                         : is_due) {
        hg_post(call->world, hg_parent(call->world, call->self),
                &(hg_message){.type = MESSAGE_STAGE_CLEARED});
    }
}

void plan_stage(blueprint *plan, const void *row)
{
    (void)row;
    static const hg_logic logic = {.on_update = on_update};
    plan->logic = &logic;
    blueprint_add(plan, C_SCRIPT, NULL);
}

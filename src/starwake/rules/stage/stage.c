#include "stage.h"

#include "formation.h"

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
    const scene *all = scene_of(call->world);
    stage_status *stage = all->stage;
    script *own = hg_get(call->world, call->self, C_SCRIPT);
    send_due_waves(call, all, own);
    stage->ticks = ++own->ticks;

    bool is_due = own->ticks > ticks_of(row->length);
    if (stage->phase == PHASE_PLAYING && is_due && row->boss) {
        scene_enter_phase(all, PHASE_WARNING);
        scene_notice(all, NOTICE_BOSS_WARNING, row->boss_position);
    } else if (stage->phase == PHASE_WARNING && stage->phase_ticks >= ticks_of(row->warning_time)) {
        scene_enter_phase(all, PHASE_BOSS);
        stage->boss =
            scene_spawn(all, &row->boss->entity, &(arrival){.position = row->boss_position});
    } else if (row->boss ? stage->phase == PHASE_BOSS && !is_alive(call->world, stage->boss)
                         : is_due) {
        hg_post(call->world, hg_parent(call->world, call->self),
                &(hg_message){.type = MESSAGE_STAGE_CLEARED});
    }
}

hg_entity script_find(const scene *all)
{
    return hg_find_child(all->world, all->root, "script");
}

hg_entity script_start(const scene *all, const void *row, const arrival *how)
{
    (void)how;
    hg_hide(all->world, script_find(all));
    all->stage->phase = PHASE_PLAYING;
    all->stage->row = ((const hg_row *)row)->table == &stages_table ? row : NULL;
    return scene_show(all, row, &(hg_show_desc){.parent = all->root, .name = "script"});
}

void plan_script(blueprint *plan, const void *row)
{
    (void)row;
    blueprint_add(plan, C_SCRIPT, NULL);
}

const entity_kind stage_kind = {
    .tables = {&stages_table},
    .plan = plan_script,
    .components = {{C_SCRIPT, {.name = "script", .size = sizeof(script)}}},
    .logic = {.on_update = on_update},
    .spawn = script_start,
};

#include "stage.h"

#include "formation.h"

#include "starwake/rules/foes/course.h"
#include "starwake/rules/scene/journey.h"
#include "starwake/rules/scene/occasion.h"

static void send_due_waves(const hg_call *call, const scene *all, script *own)
{
    const stage_row *row = call->type_data;
    for (; own->next_wave < row->waves.count; own->next_wave++) {
        const wave_entry *wave = &row->waves.items[own->next_wave];
        if (ticks_of(wave->at) > all->stage->clock) {
            return;
        }
        /* In play, the clock passes a wave that holds it only once that wave has gone. */
        bool is_over = wave->hold && all->status->is_skipping;
        if (!is_over && wave_has_rank(all, wave) && scene_holds(all, wave->when, NOBODY)) {
            wave_begin(all, wave, call->self);
        }
    }
}

/* A foe with no path goes with the ground, and must keep pace with it. */
static void change_scroll(const scene *all)
{
    stage_status *stage = all->stage;
    float before = stage->scroll;
    stage->scroll += (stage->scroll_goal - before) / (float)stage->scroll_ticks;
    stage->scroll = --stage->scroll_ticks == 0 ? stage->scroll_goal : stage->scroll;
    hg_query query = {.filter = {.required = {C_COURSE}, .states = ALIVE_STATES}};
    while (hg_query_next(all->world, &query)) {
        course *way = hg_get(all->world, query.entity, C_COURSE);
        if (!way->path && way->heading == 180 && way->speed == before) {
            way->speed = stage->scroll;
        }
    }
}

static bool is_held(const scene *all, const stage_row *row)
{
    return !all->status->is_skipping &&
           (waves_hold_stage(all) || scene_holds(all, row->hold_when, NOBODY));
}

static void on_update(const hg_call *call)
{
    const stage_row *row = call->type_data;
    const scene *all = scene_of(call->world);
    stage_status *stage = all->stage;
    script *own = hg_get(call->world, call->self, C_SCRIPT);
    if (stage->scroll_ticks != 0) {
        change_scroll(all);
    }
    send_due_waves(call, all, own);
    journey_update(all);
    bool is_running = !is_held(all, row);
    stage->ticks++;
    stage->clock += is_running;

    bool is_due = is_running && stage->clock > ticks_of(row->length);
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

void script_jump(const scene *all, float seconds)
{
    const stage_row *row = all->stage->row;
    script *own = hg_get(all->world, script_find(all), C_SCRIPT);
    if (!own) {
        return;
    }
    all->stage->clock = ticks_of(seconds);
    own->next_wave = 0;
    while (row && own->next_wave < row->waves.count &&
           ticks_of(row->waves.items[own->next_wave].at) < all->stage->clock) {
        own->next_wave++;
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
    all->stage->ticks = all->stage->clock = all->stage->scroll_ticks = 0;
    all->stage->journey = (stage_journey){0};
    all->stage->scroll = all->stage->row ? all->stage->row->scroll_speed : 0;
    scene_raise(all, all->root, (occasion){.event = ON_STAGE_STARTED});
    script start = {0};
    if (all->stage->row && all->stage->row->boss && run_skips_to_bosses(&all->status->options)) {
        all->stage->clock = ticks_of(all->stage->row->length);
        start.next_wave = all->stage->row->waves.count;
    }
    return scene_show(all, row,
                      &(hg_show_desc){.parent = all->root,
                                      .name = "script",
                                      .values = HG_VALUES({C_SCRIPT, &start})});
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

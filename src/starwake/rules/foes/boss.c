#include "boss.h"

#include "parts.h"

#include "starwake/rules/player/pickup.h"
#include "starwake/rules/scene/occasion.h"
#include "starwake/rules/scene/score.h"
#include "starwake/rules/shots/bullet.h"

static const phase_entry *present_phase(const hg_world *world, hg_entity boss)
{
    const foe_row *row = hg_entity_type_data(world, boss);
    return &row->phases.items[((const phases *)hg_get(world, boss, C_PHASES))->index];
}

static uint64_t ticks_in_phase(const hg_world *world, hg_entity boss)
{
    return hg_world_tick(world) - ((const phases *)hg_get(world, boss, C_PHASES))->began;
}

static bool has_a_guard_left(const hg_world *world, hg_entity boss)
{
    for (hg_entity part = boss;
         part = hg_next_descendant(world, boss, part), !hg_entity_is_none(part);) {
        if (hg_has(world, part, C_FOE) && hg_has(world, part, C_SHAPE) &&
            !((const foe_row *)hg_entity_type_data(world, part))->armored) {
            return true;
        }
    }
    return false;
}

orders boss_orders(const scene *all, hg_entity entity, const foe *own)
{
    const foe_row *row = hg_entity_type_data(all->world, entity);
    if (hg_entity_is_none(own->commander)) {
        return (orders){.pattern = row->pattern};
    }
    const phase_entry *phase = present_phase(all->world, own->commander);
    orders given = {.phase = phase,
                    .is_pausing =
                        ticks_in_phase(all->world, own->commander) < ticks_of(phase->pause)};
    if (hg_entity_equal(entity, own->commander)) {
        given.pattern = phase->pattern;
        given.is_guarded = phase->guarded && has_a_guard_left(all->world, entity);
    } else {
        const gun_entry *gun =
            hg_entry_find(phase->guns.items, phase->guns.count, sizeof *gun, row->entity.row.id);
        given.pattern = gun ? gun->pattern : row->pattern;
    }
    return given;
}

void boss_begin_phase(const scene *all, hg_entity boss, size_t index)
{
    *(phases *)hg_get(all->world, boss, C_PHASES) = (phases){index, hg_world_tick(all->world)};
    const phase_entry *phase = present_phase(all->world, boss);
    body *own = hg_get(all->world, boss, C_BODY);
    own->hp = own->max_hp = foe_scaled_hp(all, phase->hp);
    own->is_armored |= phase->pause > 0; /* from the rest of this tick's bullets too */
    if (phase->path) {
        course_set_path(hg_get(all->world, boss, C_COURSE), phase->path);
    }
    parts_show(all, boss, phase->parts.items, phase->parts.count);
    if (hg_entity_equal(boss, all->stage->boss)) {
        all->stage->boss_phase = (int)index;
    }
    scene_raise(all, boss, (occasion){.event = ON_PHASE_STARTED});
}

bool boss_end_phase(const scene *all, hg_entity boss, const blow *last)
{
    const foe_row *row = hg_entity_type_data(all->world, boss);
    const phase_entry *phase = present_phase(all->world, boss);
    hg_vec2 position = position_of(all->world, boss);
    scene_raise(all, boss,
                (occasion){last->damage > 0 ? ON_PHASE_BEATEN : ON_PHASE_EXPIRED, last->striker,
                           last->damage, .player = last->by.player});
    int64_t points = phase->score + (int64_t)bullets_clear(all) * all->mode->scoring.cleared_bullet;
    score_award(
        all, last->by,
        (award){SCORE_PHASE, points < MAX_POINTS ? (int)points : MAX_POINTS, position, NULL});
    pickups_drop(all, phase->drops.items, phase->drops.count, position, row->drop_scatter);
    scene_effect(all, phase->effect, boss, position, 0);

    size_t next = (size_t)(phase - row->phases.items) + 1;
    if (next == row->phases.count) {
        return false;
    }
    scene_notice(all, NOTICE_BOSS_PHASE, position);
    boss_begin_phase(all, boss, next);
    return true;
}

void boss_claim_bar(const scene *all, hg_entity boss)
{
    stage_status *stage = all->stage;
    const foe_row *row = hg_entity_type_data(all->world, boss);
    if (hg_entity_equal(boss, stage->midboss) ||
        !(hg_entity_equal(boss, stage->boss) || hg_is_shown(all->world, stage->midboss))) {
        const phases *own = hg_get(all->world, boss, C_PHASES);
        stage->midboss =
            is_on_field(position_of(all->world, boss), row->body.radius) ? boss : NOBODY;
        stage->midboss_phase = own ? (int)own->index : 0;
    }
}

void boss_watch_clock(const scene *all, hg_entity boss)
{
    const phase_entry *phase = present_phase(all->world, boss);
    if (phase->time_limit > 0 &&
        ticks_in_phase(all->world, boss) >= ticks_of(phase->pause + phase->time_limit)) {
        blow nobodys = {0};
        hg_send(all->world, boss, &(hg_message){.type = MESSAGE_DESTROY, .data = HG_DATA(nobodys)});
    }
}

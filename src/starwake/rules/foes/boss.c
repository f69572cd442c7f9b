#include "boss.h"

#include "parts.h"

#include "starwake/rules/player/pickup.h"
#include "starwake/rules/scene/journey.h"
#include "starwake/rules/scene/occasion.h"
#include "starwake/rules/scene/score.h"
#include "starwake/rules/shots/bullet.h"

enum {
    ESCAPE_TICKS = 3 * TICKS_A_SECOND,
    ESCAPE_ACCELERATION = 320 /* units a second, each second */
};

static int slips_of(const player *who)
{
    return who->total_wounds + who->bombs_used;
}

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
    if (((const phases *)hg_get(all->world, own->commander, C_PHASES))->fate != BOSS_FIGHTING) {
        return (orders){.is_pausing = true, .is_spent = true};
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

static void begin_phase(const scene *all, hg_entity boss, size_t index)
{
    phases fresh = {.index = index, .began = hg_world_tick(all->world)};
    for (const player *who = all->players; who < all->players_end; who++) {
        fresh.slips[who->number - 1] = slips_of(who);
    }
    *(phases *)hg_get(all->world, boss, C_PHASES) = fresh;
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
        all->stage->is_overtime = false;
    }
    journey_follow_boss(all, hg_entity_type_data(all->world, boss), index);
    scene_raise(all, boss, (occasion){.event = ON_PHASE_STARTED});
}

/* As the phases before would have left it: with their parts, but for guards, and on the field. */
static void skip_to_phase(const scene *all, hg_entity boss, const phase_entry *wanted)
{
    const foe_row *row = hg_entity_type_data(all->world, boss);
    course *way = hg_get(all->world, boss, C_COURSE);
    for (const phase_entry *phase = row->phases.items; phase < wanted; phase++) {
        parts_show(all, boss, phase->parts.items, phase->guarded ? 0 : phase->parts.count);
        course_set_path(way, phase->path ? phase->path : way->path);
    }
    begin_phase(all, boss, (size_t)(wanted - row->phases.items));
    bool flies_in = way->path && way->path->steps.items[0].move == MOVE_TO;
    if (wanted != row->phases.items && !flies_in) {
        *(hg_vec2 *)hg_get(all->world, boss, HG_POSITION) = all->mode->pattern_position;
    }
}

void boss_begin(const scene *all, hg_entity boss)
{
    const foe_row *row = hg_entity_type_data(all->world, boss);
    if (all->status->options.phase && row == all->stage->row->boss) {
        skip_to_phase(all, boss, all->status->options.phase);
        all->stage->boss_phase = (int)(all->status->options.phase - row->phases.items);
    } else {
        begin_phase(all, boss, 0);
    }
}

/* ---- The end of a phase ---- */

static bool is_out_of_time(const hg_world *world, hg_entity boss)
{
    return present_phase(world, boss)->time_limit > 0 && boss_time_left(world, boss) == 0;
}

uint32_t boss_time_left(const hg_world *world, hg_entity boss)
{
    const phase_entry *phase = present_phase(world, boss);
    uint32_t end = phase->time_limit > 0 ? ticks_of(phase->pause + phase->time_limit) : 0;
    uint64_t ticks = ticks_in_phase(world, boss);
    return ticks < end ? end - (uint32_t)ticks : 0;
}

bool boss_offers_bonus(const hg_world *world, hg_entity boss, const player *who)
{
    const phases *own = hg_get(world, boss, C_PHASES);
    return present_phase(world, boss)->bonus != 0 && !is_out_of_time(world, boss) &&
           who->lives != 0 && own->slips[who->number - 1] == slips_of(who);
}

static bool is_last_phase(const scene *all, hg_entity boss)
{
    const foe_row *row = hg_entity_type_data(all->world, boss);
    const phase_entry *phase = present_phase(all->world, boss);
    return phase == &row->phases.items[row->phases.count - 1] ||
           phase == all->status->options.phase;
}

static void pay_for_phase(const scene *all, hg_entity boss, const blow *last)
{
    const foe_row *row = hg_entity_type_data(all->world, boss);
    const phase_entry *phase = present_phase(all->world, boss);
    hg_vec2 position = position_of(all->world, boss);
    phase_verdict verdict = {row, phase, all->stage->ticks, .is_beaten = last->damage > 0};
    all->stage->is_overtime &= !hg_entity_equal(boss, all->stage->boss);
    int64_t points = phase->score + (int64_t)bullets_clear(all) * all->mode->scoring.cleared_bullet;
    score_award(
        all, last->by,
        (award){SCORE_PHASE, points < MAX_POINTS ? (int)points : MAX_POINTS, position, NULL});
    for (player *who = all->players; who < all->players_end; who++) {
        if (verdict.is_beaten && boss_offers_bonus(all->world, boss, who)) {
            verdict.bonus += score_pay_bonus(all, who, phase->bonus);
        }
    }
    if (verdict.is_beaten || row->timeout == TIMEOUT_EXPLODE) {
        pickups_drop(all, phase->drops.items, phase->drops.count, position, row->drop_scatter);
        scene_effect(all, phase->effect, boss, position, 0);
    }
    all->stage->verdict = verdict;
    all->stage->boss_time_left = 0;
}

/* It stops, unless it has a path to go by. */
static void meet_fate(const scene *all, hg_entity boss, boss_fate fate, const path_row *path)
{
    course *way = hg_get(all->world, boss, C_COURSE);
    *way = (course){.path = path, .mirror = way->mirror};
    ((phases *)hg_get(all->world, boss, C_PHASES))->fate = fate;
    ((body *)hg_get(all->world, boss, C_BODY))->is_armored = true;
}

bool boss_end_phase(const scene *all, hg_entity boss, const blow *last)
{
    const foe_row *row = hg_entity_type_data(all->world, boss);
    phases *own = hg_get(all->world, boss, C_PHASES);
    if (own->fate != BOSS_FIGHTING) {
        return own->fate != BOSS_DEAD;
    }
    bool is_beaten = last->damage > 0;
    scene_raise(all, boss,
                (occasion){is_beaten ? ON_PHASE_BEATEN : ON_PHASE_EXPIRED, last->striker,
                           last->damage, .player = last->by.player});
    pay_for_phase(all, boss, last);
    if (!is_last_phase(all, boss)) {
        scene_notice(all, NOTICE_BOSS_PHASE, position_of(all->world, boss));
        begin_phase(all, boss, own->index + 1);
    } else if (!is_beaten && row->timeout != TIMEOUT_EXPLODE) {
        all->stage->verdict.is_escape = true;
        all->stage->has_boss_escaped |= hg_entity_equal(boss, all->stage->boss);
        scene_notice(all, NOTICE_BOSS_ESCAPE, position_of(all->world, boss));
        meet_fate(all, boss, BOSS_ESCAPING, row->escape_path);
    } else if (is_beaten && row->death_time > 0) {
        own->killer = last->by;
        meet_fate(all, boss, BOSS_DYING, NULL);
    } else {
        return false;
    }
    return true;
}

/* ---- Each tick ---- */

void boss_claim_bar(const scene *all, hg_entity boss)
{
    stage_status *stage = all->stage;
    const foe_row *row = hg_entity_type_data(all->world, boss);
    if (hg_entity_equal(boss, stage->midboss) ||
        !(hg_entity_equal(boss, stage->boss) || hg_is_shown(all->world, stage->midboss))) {
        stage->midboss =
            is_on_field(position_of(all->world, boss), row->body.radius) ? boss : NOBODY;
    }
}

/* Over its hull and its parts in turn. It is cosmetic, so it takes none of the run's luck. */
static void show_blast(const scene *all, hg_entity boss, uint32_t number)
{
    const foe_row *row = hg_entity_type_data(all->world, boss);
    hg_entity part = boss;
    for (uint32_t steps = number * 7 % 24; steps > 0; steps--) {
        part = hg_next_descendant(all->world, boss, part);
        part = hg_entity_is_none(part) ? boss : part;
    }
    hg_vec2 aside =
        hg_vec2_scale(hg_heading(137.5f * (float)number), (float)(15 + number * 23 % 50));
    scene_effect(all, row->dying_effect, NOBODY, hg_vec2_add(position_of(all->world, part), aside),
                 0);
}

static void die_slowly(const scene *all, hg_entity boss, phases *own)
{
    const foe_row *row = hg_entity_type_data(all->world, boss);
    uint32_t length = ticks_of(row->death_time);
    if (++own->fate_ticks >= length) {
        own->fate = BOSS_DEAD;
        blow last = {.damage = 1, .by = own->killer};
        hg_send(all->world, boss, &(hg_message){.type = MESSAGE_DESTROY, .data = HG_DATA(last)});
    } else if (own->fate_ticks % (4 + 9 * (length - own->fate_ticks) / length) == 0) {
        show_blast(all, boss, own->fate_ticks);
    }
}

static void escape(const scene *all, hg_entity boss, phases *own)
{
    course *way = hg_get(all->world, boss, C_COURSE);
    way->speed += way->path ? 0 : ESCAPE_ACCELERATION * TICK_SECONDS;
    if (++own->fate_ticks >= ESCAPE_TICKS) {
        hg_hide(all->world, boss);
    }
}

void boss_watch_clock(const scene *all, hg_entity boss)
{
    const foe_row *row = hg_entity_type_data(all->world, boss);
    phases *own = hg_get(all->world, boss, C_PHASES);
    if (hg_entity_equal(boss, featured_boss(all->stage))) {
        all->stage->boss_time_left =
            own->fate == BOSS_FIGHTING ? boss_time_left(all->world, boss) : 0;
    }
    if (own->fate != BOSS_FIGHTING) {
        (own->fate == BOSS_ESCAPING ? escape : die_slowly)(all, boss, own);
    } else if (!is_out_of_time(all->world, boss)) {
        return;
    } else if (row->timeout == TIMEOUT_STAY && own->index + 1 == row->phases.count) {
        all->stage->is_overtime |= hg_entity_equal(boss, all->stage->boss);
    } else {
        blow nobodys = {0};
        hg_send(all->world, boss, &(hg_message){.type = MESSAGE_DESTROY, .data = HG_DATA(nobodys)});
    }
}

#include "formation.h"

#include "starwake/rules/player/pickup.h"
#include "starwake/rules/scene/kind.h"
#include "starwake/rules/scene/score.h"
#include "starwake/rules/scene/variables.h"

static hg_entity show_member(const scene *all, const wave_entry *wave, hg_vec2 position,
                             bool mirror, wave_member member)
{
    if (mirror) {
        position.x = FIELD_WIDTH - position.x;
    }
    return scene_spawn(all, wave->enemy,
                       &(arrival){position, wave->path, mirror, .member = member});
}

bool wave_has_rank(const scene *all, const wave_entry *wave)
{
    /* As floats, since `min_rank` is one. A rank below zero still has the waves that ask for none.
     */
    return wave->min_rank == 0 || (float)variables_rank(all->world) >= wave->min_rank;
}

static bool is_holding(const hg_world *world, hg_entity entity, void *user)
{
    (void)user;
    const formation *whole = hg_get(world, entity, C_FORMATION);
    const wave_member *member = hg_get(world, entity, C_WAVE_MEMBER);
    return hg_world_tick(world) < (whole ? whole->holds_until : member->holds_until);
}

bool waves_hold_stage(const scene *all)
{
    const hg_component holders[] = {C_FORMATION, C_WAVE_MEMBER};
    for (size_t i = 0; all->stage->may_be_held && i < sizeof holders / sizeof *holders; i++) {
        hg_query query = {
            .filter = {.required = {holders[i]}, .states = ALIVE_STATES, .predicate = is_holding}};
        if (hg_query_next(all->world, &query)) {
            return true;
        }
    }
    all->stage->may_be_held = false;
    return false;
}

hg_entity wave_begin(const scene *all, const wave_entry *wave, hg_entity script)
{
    uint64_t limit =
        wave->hold_limit > 0 ? hg_world_tick(all->world) + ticks_of(wave->hold_limit) : UINT64_MAX;
    uint64_t holds_until = wave->hold ? limit : 0;
    all->stage->may_be_held |= wave->hold;
    if (!wave->formation) {
        return show_member(all, wave, wave->position, wave->mirror,
                           (wave_member){.drop = wave->drop, .holds_until = holds_until});
    }
    formation own = {.wave = wave, .holds_until = holds_until};
    return scene_show(all, &wave->formation->entity,
                      &(hg_show_desc){.parent = script, .values = HG_VALUES({C_FORMATION, &own})});
}

static void send_next(const hg_call *call, formation *own)
{
    const formation_row *row = call->type_data;
    const scene *all = scene_of(call->world);
    hg_vec2 position = formation_place(row, own->wave->position, own->sent);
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
            score_award(all, ((const blow *)message->data.bytes)->by,
                        (award){SCORE_FORMATION, row->bonus, position, NULL});
        }
        pickups_drop(all, &own->wave->drop, own->wave->drop != NULL, position, 0);
    } else if (message->type == MESSAGE_MEMBER_GONE && ++own->gone == members) {
        hg_hide(call->world, call->self);
    }
    return message->type == MESSAGE_MEMBER_DESTROYED || message->type == MESSAGE_MEMBER_GONE;
}

static void plan_formation(blueprint *plan, const void *row)
{
    (void)row;
    blueprint_add(plan, C_FORMATION, NULL);
}

/* A formation says how, and a wave what and where: this borrows the first wave that uses it. */
static hg_entity spawn(const scene *all, const void *row, const arrival *how)
{
    (void)how;
    const stage_row *stages = hg_tables_rows(all->tables, &stages_table);
    for (size_t i = 0; i < hg_tables_count(all->tables, &stages_table); i++) {
        for (size_t wave = 0; wave < stages[i].waves.count; wave++) {
            if (stages[i].waves.items[wave].formation == row) {
                return wave_begin(all, &stages[i].waves.items[wave], all->root);
            }
        }
    }
    return NOBODY;
}

const entity_kind formation_kind = {
    .tables = {&formations_table},
    .plan = plan_formation,
    .components = {{C_FORMATION,
                    {HG_COMPONENT(formation), .fields = HG_FIELDS({HG_MEMBER(formation, sent)},
                                                                  {HG_MEMBER(formation, destroyed)},
                                                                  {HG_MEMBER(formation, gone)})}}},
    .logic = {.on_update = on_update, .on_message = on_message},
    .spawn = spawn,
};

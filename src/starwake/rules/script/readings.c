#include "readings.h"

#include "drive.h"

#include "starwake/rules/foes/foe_state.h"
#include "starwake/rules/player/aircraft.h"
#include "starwake/rules/scene/variables.h"

static double seconds_of(uint64_t ticks)
{
    return (double)ticks / TICKS_A_SECOND;
}

/* ---- Entities ---- */

static float speed_of(const scene *all, hg_entity entity)
{
    const bullet *shot = hg_get(all->world, entity, C_BULLET);
    const hg_vec2 *velocity = hg_get(all->world, entity, C_VELOCITY);
    const float *speed = motion_of(all->world, entity).speed;
    if (shot && shot->camp == CAMP_ENEMY) {
        return shot->speed / all->difficulty->bullet_speed;
    }
    return speed ? *speed : velocity ? hg_vec2_length(*velocity) : 0;
}

/* Where it is going or, if it goes nowhere by itself, where it points. */
static float direction_of(const hg_world *world, hg_entity entity)
{
    const hg_vec2 *velocity = hg_get(world, entity, C_VELOCITY);
    const float *heading = motion_of(world, entity).heading;
    if (heading) {
        return *heading;
    }
    if (velocity && hg_vec2_length(*velocity) > 0) {
        return hg_vec2_angle(*velocity);
    }
    return hg_world_transform(world, entity).rotation + (hg_has(world, entity, C_FOE) ? 180.0f : 0);
}

/* For one that has C_HISTORY. */
static double entity_fact(const scene *all, hg_entity entity, formula_fact fact)
{
    const body *own = hg_get(all->world, entity, C_BODY);
    switch (fact) {
    case FACT_X:
        return (double)position_of(all->world, entity).x;
    case FACT_Y:
        return (double)position_of(all->world, entity).y;
    case FACT_HP:
        return own ? own->hp : 0;
    case FACT_MAX_HP:
        return own ? own->max_hp : 0;
    case FACT_AGE:
        return seconds_of(((const history *)hg_get(all->world, entity, C_HISTORY))->age);
    case FACT_SPEED:
        return (double)speed_of(all, entity);
    default:
        return fmod((double)hg_angle_wrap(direction_of(all->world, entity)) + 360, 360);
    }
}

void party_remember(const scene *all, party *own)
{
    for (formula_fact fact = 0; fact < FACT_DAMAGE && hg_has(all->world, own->entity, C_HISTORY);
         fact++) {
        own->facts[fact] = (float)entity_fact(all, own->entity, fact);
    }
}

static double party_fact(const scene *all, const party *own, formula_fact fact)
{
    return hg_has(all->world, own->entity, C_HISTORY) ? entity_fact(all, own->entity, fact)
                                                      : (double)own->facts[fact];
}

static double own_fact(const viewpoint *from, formula_fact fact)
{
    const hg_world *world = from->all->world;
    if (fact <= FACT_Y && !hg_entity_is_none(from->track) &&
        !hg_has(world, from->cast->self.entity, C_HISTORY)) {
        hg_vec2 position = position_of(world, from->track);
        return (double)(fact == FACT_X ? position.x : position.y);
    }
    return party_fact(from->all, &from->cast->self, fact);
}

static hg_entity parent_of(const viewpoint *from)
{
    hg_entity self = from->cast->self.entity;
    return hg_is_shown(from->all->world, self) ? hg_parent(from->all->world, self)
                                               : from->cast->parent;
}

hg_entity readings_holder(const viewpoint *from, formula_subject subject)
{
    const hg_world *world = from->all->world;
    hg_entity self = from->cast->self.entity;
    switch (subject) {
    case SUBJECT_PARENT:
        return parent_of(from);
    case SUBJECT_OTHER:
        return from->cast->other.entity;
    case SUBJECT_PLAYER:
        return readings_player(from)->ship;
    default:
        return hg_is_shown(world, self) || hg_entity_is_none(from->track) ? self : from->track;
    }
}

static const entity_row *row_of(const viewpoint *from, formula_subject subject)
{
    if (subject == SUBJECT_PLAYER) {
        return &readings_player(from)->aircraft->entity;
    }
    if (subject == SUBJECT_PARENT) {
        return hg_entity_type_data(from->all->world, parent_of(from));
    }
    const party *own = subject == SUBJECT_SELF ? &from->cast->self : &from->cast->other;
    return own->row ? own->row : hg_entity_type_data(from->all->world, own->entity);
}

/* One that is loading counts, or a step could not wait for the end of what it has just sent. */
static double count_alive(const scene *all, const char *rows)
{
    size_t count = 0;
    for (size_t number = 0, total = hg_tables_total(all->tables); number < total; number++) {
        row_use *use = &all->rows[number];
        if (use->shown == 0 && use->loading == 0) {
            continue;
        }
        if (use->loading != 0) {
            use->loading = hg_query_count(
                all->world, &(hg_filter){.type = use->type, .states = HG_STATE_LOADING});
        }
        const entity_row *row = (const entity_row *)hg_tables_row(all->tables, number);
        if (is_field_table(row->row.table) && row_is(row, rows)) {
            count += use->shown + use->loading;
        }
    }
    return (double)count;
}

/* ---- Players and the run ---- */

uint8_t player_number_of(const hg_world *world, hg_entity entity)
{
    const bullet *shot = hg_get(world, entity, C_BULLET);
    const beam *ray = hg_get(world, entity, C_BEAM);
    const aircraft *ship = hg_get(world, hg_root(world, entity), C_AIRCRAFT);
    return shot ? shot->player : ray ? ray->player : ship ? ship->player->number : 0;
}

player *readings_player(const viewpoint *from)
{
    if (from->cast->player != 0) {
        return &from->all->players[from->cast->player - 1];
    }
    return scene_nearest_player(
        from->all, (hg_vec2){(float)own_fact(from, FACT_X), (float)own_fact(from, FACT_Y)});
}

static double player_fact(const scene *all, const player *who, formula_fact fact)
{
    switch (fact) {
    case FACT_POWER:
        return who->power;
    case FACT_LIVES:
        return who->lives;
    case FACT_BOMBS:
        return who->bombs;
    case FACT_CHAIN:
        return who->chain;
    case FACT_FOCUS:
        return (who->input.buttons & BUTTON_FOCUS) != 0;
    case FACT_FIRING:
        return (who->input.buttons & BUTTON_FIRE) != 0;
    case FACT_SCORE:
        return (double)who->score;
    case FACT_CONTINUES:
        return who->continues_used;
    case FACT_WOUNDS:
        return who->tally.wounds;
    default:
        return party_fact(
            all,
            &(party){who->ship, NULL, {who->position.x, who->position.y, 0, (float)who->max_hp}},
            fact);
    }
}

static double run_fact(const scene *all, formula_fact fact)
{
    if (fact == FACT_LOOP || fact == FACT_TIME) {
        return fact == FACT_LOOP ? all->status->loop : seconds_of(all->stage->clock);
    }
    double sum = 0;
    for (const player *who = all->players; who < all->players_end; who++) {
        sum += player_fact(all, who, fact);
    }
    return sum;
}

/* Of the boss that `self` is or is part of, or else of the one that the HUD shows. */
static double phase_time(const viewpoint *from)
{
    const hg_world *world = from->all->world;
    const foe *own = hg_get(world, from->cast->self.entity, C_FOE);
    hg_entity boss = own && !hg_entity_is_none(own->commander) ? own->commander
                                                               : featured_boss(from->all->stage);
    const phases *present = hg_is_shown(world, boss) ? hg_get(world, boss, C_PHASES) : NULL;
    return present ? seconds_of(hg_world_tick(world) - present->began) : 0;
}

/* ---- Formulas ---- */

static double fact_of(const viewpoint *from, formula_subject subject, formula_fact fact)
{
    const cast *own = from->cast;
    switch (subject) {
    case SUBJECT_SELF:
        return own_fact(from, fact);
    case SUBJECT_PARENT:
        return party_fact(from->all, &(party){.entity = parent_of(from)}, fact);
    case SUBJECT_OTHER:
        return fact == FACT_DAMAGE ? own->damage : party_fact(from->all, &own->other, fact);
    case SUBJECT_PLAYER:
        return player_fact(from->all, readings_player(from), fact);
    case SUBJECT_PHASE:
        return own->ends_phase ? seconds_of(own->phase_ticks) : phase_time(from);
    default:
        return run_fact(from->all, fact);
    }
}

static double answer(const formula_scope *scope, const formula_question *question)
{
    const viewpoint *from = scope->context;
    if (question->kind == QUESTION_FACT) {
        return fact_of(from, question->subject, question->fact);
    }
    if (question->kind == QUESTION_ALIVE) {
        return count_alive(from->all, question->name);
    }
    if (question->kind == QUESTION_IS) {
        const entity_row *row = row_of(from, question->subject);
        return row && is_field_table(row->row.table) && row_is(row, question->name);
    }
    return variable_get(from->all->world,
                        hg_tables_find(from->all->tables, &variables_table, question->name),
                        readings_holder(from, question->subject), readings_player(from));
}

formula_scope readings_scope(const viewpoint *from)
{
    return (formula_scope){.rank = variables_rank(from->all->world),
                           .random = from->all->random,
                           .answer = answer,
                           .context = from};
}

double readings_work_out(const scene *all, const char *formula, hg_entity self)
{
    cast own = {.self.entity = self, .player = player_number_of(all->world, self)};
    viewpoint from = {all, &own, NOBODY};
    formula_scope scope = readings_scope(&from);
    return formula_exact_value(formula, &scope);
}

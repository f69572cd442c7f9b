#include "bullet.h"

#include "beam.h"
#include "piercing.h"
#include "track.h"

#include "starwake/rules/physics/collision.h"
#include "starwake/rules/physics/targetable.h"

/* Far enough out for its picture to have left the field too. */
#define MARGIN 40.0f

static void set_going(const scene *all, hg_entity entity, const shot *fired, uint32_t age)
{
    const bullet_row *row = fired->row;
    if (row->pattern && !fired->has_own_pattern) {
        pattern_start(all, row->pattern,
                      &(shooter){.entity = entity, .camp = fired->camp, .by = fired->by});
    }
    if (row->burst) {
        /* A burst shows bullets, so it cannot be left to a system, whose rows are in no order. */
        uint32_t end = ticks_of(row->lifetime) + 1;
        hg_post_after(all->world, entity, &(hg_message){.type = MESSAGE_EXPIRE},
                      end > age ? end - age : 1);
    }
}

hg_entity bullet_fire(const scene *all, const shot *fired)
{
    const bullet_row *row = fired->row;
    float direction = hg_angle_wrap(fired->direction);
    hg_vec2 velocity = hg_vec2_scale(hg_heading(direction), fired->speed);
    bullet own = {.attack = fired->attack,
                  .speed = fired->speed,
                  .camp = (uint8_t)fired->camp,
                  .player = fired->by.player};
    hg_entity entity = scene_show(
        all, &row->entity,
        &(hg_show_desc){.values = HG_VALUES({HG_POSITION, &fired->position},
                                            {HG_ROTATION, &direction}, {C_VELOCITY, &velocity},
                                            {C_BULLET, &own}, {HG_OWNER, &fired->by.entity})});
    set_going(all, entity, fired, 0);
    return entity;
}

void bullet_take_over(const scene *all, hg_entity entity)
{
    const bullet_row *row = hg_entity_type_data(all->world, entity);
    bullet *own = hg_get(all->world, entity, C_BULLET);
    own->attack = row->attack;
    set_going(all, entity,
              &(shot){row, .camp = own->camp, .by = {hg_owner(all->world, entity), own->player}},
              ((const history *)hg_get(all->world, entity, C_HISTORY))->age);
}

/* ---- In flight ---- */

void bullet_steer(bullet *own, float turn, float speed, uint32_t ticks)
{
    own->steer_ticks = ticks ? ticks : 1;
    own->turn = turn / (float)own->steer_ticks;
    own->speed_gain = (speed - own->speed) / (float)own->steer_ticks;
}

static float homing_turn(const scene *all, const bullet_row *row, const bullet *own,
                         hg_vec2 position, float direction)
{
    hg_vec2 goal = scene_nearest_player(all, position)->position;
    if (own->camp == CAMP_PLAYER) {
        const hg_grid_target *nearest = collision_nearest_foe(all, position);
        if (!nearest) {
            return 0;
        }
        goal = nearest->shape.to;
    }
    return turn_towards(direction, bearing(position, goal), row->homing);
}

static void steer(const hg_run *rows)
{
    const scene *all = scene_of(rows->world);
    const bullet_row *row = rows->type_data;
    bullet *bullets = rows->columns[0];
    const history *past = rows->columns[1];
    float *direction = rows->columns[2];
    hg_vec2 *velocity = rows->columns[3];
    uint32_t homing_ticks = row->homing > 0 ? ticks_of(row->homing_time) : 0;
    uint32_t last_tick = row->burst ? UINT32_MAX : ticks_of(row->lifetime);

    for (size_t i = 0; i < rows->count; i++) {
        bullet *own = &bullets[i];
        if (past[i].age > last_tick) {
            hg_hide(rows->world, hg_run_entity(rows, i));
        } else if (own->steer_ticks != 0 || past[i].age <= homing_ticks) {
            float turn = past[i].age <= homing_ticks
                             ? homing_turn(all, row, own, past[i].position, direction[i])
                             : 0;
            if (own->steer_ticks != 0) {
                own->steer_ticks--;
                own->speed += own->speed_gain;
                turn += own->turn;
            }
            direction[i] = hg_angle_wrap(direction[i] + turn);
            velocity[i] = hg_vec2_scale(hg_heading(direction[i]), own->speed);
        }
    }
}

static const hg_system_desc steering = {.name = "steering",
                                        .required = {C_BULLET, C_HISTORY, HG_ROTATION, C_VELOCITY},
                                        .process = steer};

/* ---- Its end ---- */

static credit credit_of_bullet(const hg_world *world, hg_entity entity)
{
    return (credit){hg_owner(world, entity),
                    ((const bullet *)hg_get(world, entity, C_BULLET))->player};
}

static void burst(const scene *all, hg_entity entity, hg_vec2 position)
{
    const bullet_row *row = hg_entity_type_data(all->world, entity);
    const bullet *own = hg_get(all->world, entity, C_BULLET);
    float direction = *(const float *)hg_get(all->world, entity, HG_ROTATION);
    scene_effect(all, row->hit_effect, entity, position, direction);
    if (row->burst) {
        pattern_start(all, row->burst,
                      &(shooter){.place = position,
                                 .rotation = direction,
                                 .camp = own->camp,
                                 .by = credit_of_bullet(all->world, entity)});
    }
}

void bullet_strike(const scene *all, hg_entity entity, hg_entity victim, float time)
{
    hg_world *world = all->world;
    victims *pierced = hg_entity_logic_state(world, entity);
    if (victims_include(pierced, victim)) {
        return;
    }
    hg_vec2 from = ((const history *)hg_get(world, entity, C_HISTORY))->position;
    hg_vec2 where =
        hg_vec2_add(from, hg_vec2_scale(hg_vec2_subtract(position_of(world, entity), from), time));
    bool is_armored = ((const body *)hg_get(world, victim, C_BODY))->is_armored;
    int attack = ((const bullet *)hg_get(world, entity, C_BULLET))->attack;
    credit by = credit_of_bullet(world, entity);

    burst(all, entity, where);
    if (is_armored) {
        scene_notice(all, NOTICE_DEFLECTED, where);
    }
    if (is_armored || targetable_is_immune(world, victim, entity) ||
        !victims_add(pierced, victim)) {
        hg_hide(world, entity);
    }
    targetable_hit(all, victim, attack, by, entity);
}

static bool on_message(const hg_call *call, const hg_message *message)
{
    if (message->type != MESSAGE_EXPIRE) {
        return false;
    }
    burst(scene_of(call->world), call->self, position_of(call->world, call->self));
    hg_hide(call->world, call->self);
    return true;
}

void bullet_convert(const scene *all, hg_entity entity, hg_entity converter)
{
    if (!hg_is_shown(all->world, entity) || !hg_is_shown(all->world, converter)) {
        return;
    }
    const bullet_row *row = hg_entity_type_data(all->world, entity);
    const pickup_row *prize =
        ((const bullet_row *)hg_entity_type_data(all->world, converter))->converts;
    hg_vec2 position = position_of(all->world, entity);
    scene_effect(all, row->clear_effect, entity, position, 0);
    hg_hide(all->world, entity);
    /* It is its maker's, so that the other player cannot take it. */
    hg_entity maker = hg_owner(all->world, converter);
    scene_show(all, &prize->entity,
               &(hg_show_desc){.values = HG_VALUES({HG_POSITION, &position}, {HG_OWNER, &maker})});
}

int bullets_clear(const scene *all)
{
    beams_put_out(all, NOBODY);
    int count = 0;
    hg_query query = {.filter = {.required = {C_BULLET}, .states = ALIVE_STATES}};
    while (hg_query_next(all->world, &query)) {
        const bullet_row *row = hg_entity_type_data(all->world, query.entity);
        if (((const bullet *)hg_get(all->world, query.entity, C_BULLET))->camp == CAMP_ENEMY) {
            scene_effect(all, row->clear_effect, query.entity,
                         position_of(all->world, query.entity), 0);
            hg_hide(all->world, query.entity);
            count++;
        }
    }
    return count;
}

/* ---- The kind ---- */

static void plan_bullet(blueprint *plan, const void *row)
{
    const bullet_row *own = row;
    blueprint_add_presence(plan);
    blueprint_add(plan, C_VELOCITY, NULL);
    blueprint_add(plan, C_BULLET, NULL);
    blueprint_add(plan, HG_OWNER, NULL);
    blueprint_add(
        plan, C_BOUNDS,
        &(bounds){fminf(bullet_radius(own, own->lifetime), 1000) + MARGIN, .has_entered = true});
    if (own->pierce > 0) {
        plan->logic.state_size = sizeof(victims);
        plan->logic.on_init = victims_make;
        plan->logic.on_recycle = victims_clear;
        plan->logic.on_release = victims_free;
    }
}

/* As a weapon's shot, if any fires it, or else as the enemy's; and slow enough to click on. */
static hg_entity spawn(const scene *all, const void *row, const arrival *how)
{
    shot fired = {
        row, how->position, 180, 120, ((const bullet_row *)row)->attack, .camp = CAMP_ENEMY};
    const weapon_row *weapons = hg_tables_rows(all->tables, &weapons_table);
    for (size_t i = 0; i < hg_tables_count(all->tables, &weapons_table); i++) {
        if (weapons[i].bullet == (const entity_row *)row) {
            fired.direction = 0;
            fired.attack = weapons[i].attack;
            fired.camp = CAMP_PLAYER;
        }
    }
    return bullet_fire(all, &fired);
}

static float radius(const void *row, float age)
{
    return bullet_radius(row, age);
}

const entity_kind bullet_kind = {
    .tables = {&bullets_table},
    .plan = plan_bullet,
    .components = {{C_BULLET, {.name = "bullet", .size = sizeof(bullet)}}},
    .logic = {.on_message = on_message},
    .system = &steering,
    .spawn = spawn,
    .radius = radius,
};

#include "beam.h"

#include "starwake/rules/physics/collision.h"
#include "starwake/rules/physics/targetable.h"

enum {
    MAX_TOUCHES = 32, /* that a beam remembers */
    MAX_POSES = 16    /* in which it is tested in one tick */
};

/* Instance state: what it has lately touched. */
typedef struct touches {
    struct touch {
        hg_entity entity;
        uint32_t until; /* the beam's age */
        bool is_graze;
    } items[MAX_TOUCHES];
} touches;

/* ---- Firing ---- */

static hg_entity burning_from(const hg_world *world, hg_entity weapon, int barrel)
{
    hg_entity child = barrel != 0 ? hg_first_child(world, weapon) : NOBODY;
    for (; !hg_entity_is_none(child); child = hg_next_sibling(world, child)) {
        const beam *own = hg_get(world, child, C_BEAM);
        if (own && own->barrel == barrel && own->age < own->ends_at && is_alive(world, child)) {
            break;
        }
    }
    return child;
}

static void keep_up(hg_world *world, hg_entity entity, const beam_shot *fired, hg_transform local)
{
    beam *own = hg_get(world, entity, C_BEAM);
    own->attack = fired->attack;
    own->ends_at = (own->age > own->lights_at ? own->age : own->lights_at) +
                   ticks_of(fired->row->lifetime) + 1;
    if (own->turn == 0 && hg_local(world, entity)) {
        *hg_local(world, entity) = local;
    }
}

hg_entity beam_fire(const scene *all, const beam_shot *fired)
{
    const beam_row *row = fired->row;
    hg_transform above = hg_world_transform(all->world, fired->shooter);
    hg_transform local = {hg_vec2_turn(hg_vec2_subtract(fired->position, above.position),
                                       hg_heading(-above.rotation)),
                          hg_angle_wrap(fired->direction - above.rotation), 1};
    hg_entity burning = burning_from(all->world, fired->shooter, fired->barrel);
    if (!hg_entity_is_none(burning)) {
        keep_up(all->world, burning, fired, local);
        return burning;
    }
    uint32_t lights_at = 1 + ticks_of(row->warning_time);
    uint32_t ticks = ticks_of(row->lifetime);
    beam own = {fired->attack,
                fired->camp,
                fired->by.player,
                .lights_at = lights_at,
                .ends_at = lights_at + ticks,
                .sweeps_until = lights_at + ticks,
                .turn = fired->sweep / (float)ticks,
                .reach = row->length,
                .barrel = fired->barrel};
    return scene_show(
        all, &row->entity,
        &(hg_show_desc){.parent = fired->shooter,
                        .values = HG_VALUES({HG_POSITION, &local.position},
                                            {HG_ROTATION, &local.rotation}, {C_BEAM, &own},
                                            {HG_OWNER, &fired->by.entity})});
}

static void put_out(beam *own)
{
    own->lights_at = own->age < own->lights_at ? UINT32_MAX : own->lights_at;
    own->ends_at = own->age < own->ends_at ? own->age : own->ends_at;
}

void beams_put_out(const scene *all, hg_entity shooter)
{
    hg_query query = {.filter = {.required = {C_BEAM}, .states = ALIVE_STATES}};
    while (hg_query_next(all->world, &query)) {
        beam *own = hg_get(all->world, query.entity, C_BEAM);
        if (hg_entity_is_none(shooter)
                ? own->camp == CAMP_ENEMY
                : hg_entity_equal(hg_parent(all->world, query.entity), shooter)) {
            put_out(own);
        }
    }
}

/* ---- Its life ---- */

static void on_show(const hg_call *call)
{
    *(touches *)call->state = (touches){0};
}

static void on_update(const hg_call *call)
{
    const beam_row *row = call->type_data;
    beam *own = hg_get(call->world, call->self, C_BEAM);
    own->age++;
    if (own->age == own->lights_at || own->age == 1) {
        hg_transform muzzle = hg_world_transform(call->world, call->self);
        scene_effect(scene_of(call->world),
                     own->age == own->lights_at ? row->fire_effect : row->warning_effect,
                     call->self, muzzle.position, muzzle.rotation);
    }
    if (own->age > own->lights_at && own->age <= own->sweeps_until) {
        hg_transform *local = hg_local(call->world, call->self);
        float *rotation = local ? &local->rotation : hg_get(call->world, call->self, HG_ROTATION);
        *rotation = hg_angle_wrap(*rotation + own->turn);
    }
    if (own->age >= own->ends_at + ticks_of(row->fade_time)) {
        hg_hide(call->world, call->self);
    }
}

/* ---- What it touches ---- */

hg_shape beam_shape(const beam_row *row, const beam *own, hg_vec2 start, float direction)
{
    hg_vec2 end = hg_vec2_add(start, hg_vec2_scale(hg_heading(direction), own->reach));
    return hg_capsule(start, end, row->width / 2);
}

/* How far a circle of its width gets along it, and a little further, so that the beam touches what
 * stops it. */
static float reach_of(const scene *all, const beam_row *row, const beam *own, hg_vec2 start,
                      float direction)
{
    hg_vec2 end = hg_vec2_add(start, hg_vec2_scale(hg_heading(direction), row->length));
    hg_shape ray = {.from = start, .to = end, .radius = row->width / 2};
    const hg_grid_hit *hits;
    for (size_t i = 0, count = hg_grid_find(all->grid, &ray, victims_of(own->camp), &hits);
         i < count; i++) {
        if (hits[i].target->part != GRAZE_PART) {
            const hg_shape *other = &hits[i].target->shape;
            float drift = hg_vec2_length(hg_vec2_subtract(other->to, other->from));
            return clamp(hits[i].time * row->length + 1 + drift, 0, row->length);
        }
    }
    return row->length;
}

static void add_contacts(const scene *all, hg_entity entity, const hg_shape *shape, camp side)
{
    const hg_grid_hit *hits;
    for (size_t i = 0, count = hg_grid_find(all->grid, shape, victims_of(side), &hits); i < count;
         i++) {
        hg_grid_add_contact(all->grid, &(hg_contact){.striker = entity,
                                                     .target = hits[i].target->entity,
                                                     .target_part = hits[i].target->part});
    }
}

static void find_contacts(const hg_run *rows)
{
    const scene *all = scene_of(rows->world);
    const beam_row *row = rows->type_data;
    beam *beams = rows->columns[0];
    const hg_vec2 *position = rows->columns[1];
    const float *direction = rows->columns[2];
    const history *past = rows->columns[3];
    for (size_t i = 0; i < rows->count; i++) {
        beam *own = &beams[i];
        if (!row->pierces) {
            own->reach = reach_of(all, row, own, position[i], direction[i]);
        }
        /* Its far end can sweep right over a ship in a tick, so it is tested on its way there too.
         */
        float turn = own->age > own->lights_at ? hg_angle_wrap(direction[i] - past[i].rotation) : 0;
        float widths = fabsf(turn) * (3.1416f / 180) * own->reach / row->width;
        int poses = beam_is_burning(own) ? at_most(1 + (int)widths, MAX_POSES) : 0;
        for (int pose = 0; pose < poses; pose++) {
            float then = direction[i] - turn * (float)pose / (float)poses;
            hg_shape shape = beam_shape(row, own, position[i], then);
            add_contacts(all, hg_run_entity(rows, i), &shape, own->camp);
        }
    }
}

const hg_system_desc beams_system = {.name = "beams",
                                     .required = {C_BEAM, HG_POSITION, HG_ROTATION, C_HISTORY},
                                     .phase = HG_PHASE_LATE,
                                     .process = find_contacts};

bool beam_take_turn(const hg_world *world, hg_entity entity, hg_entity other, bool is_graze)
{
    const beam_row *row = hg_entity_type_data(world, entity);
    const beam *own = hg_get(world, entity, C_BEAM);
    touches *lately = hg_entity_logic_state(world, entity);
    struct touch *spare = NULL;
    for (struct touch *each = lately->items; each < lately->items + MAX_TOUCHES; each++) {
        if (each->until <= own->age) {
            spare = each;
        } else if (hg_entity_equal(each->entity, other) && each->is_graze == is_graze) {
            return false;
        }
    }
    uint32_t interval = ticks_of(row->interval);
    if (spare) {
        *spare = (struct touch){other, own->age + interval, is_graze};
    }
    /* Those whom it has no room to remember take their turns together. */
    return beam_is_burning(own) && (spare || own->age % interval == 0);
}

hg_vec2 beam_point_near(const hg_world *world, hg_entity entity, hg_entity other)
{
    hg_transform muzzle = hg_world_transform(world, entity);
    hg_vec2 ahead = hg_heading(muzzle.rotation);
    float along = hg_vec2_dot(hg_vec2_subtract(position_of(world, other), muzzle.position), ahead);
    float reach = ((const beam *)hg_get(world, entity, C_BEAM))->reach;
    return hg_vec2_add(muzzle.position, hg_vec2_scale(ahead, clamp(along, 0, reach)));
}

void beam_strike(const scene *all, hg_entity entity, hg_entity victim)
{
    hg_world *world = all->world;
    if (!beam_take_turn(world, entity, victim, false)) {
        return;
    }
    const beam_row *row = hg_entity_type_data(world, entity);
    const beam *own = hg_get(world, entity, C_BEAM);
    hg_vec2 where = beam_point_near(world, entity, victim);
    scene_effect(all, row->hit_effect, entity, where, hg_world_transform(world, entity).rotation);
    if (((const body *)hg_get(world, victim, C_BODY))->is_armored) {
        scene_notice(all, NOTICE_DEFLECTED, where);
    }
    targetable_hit(all, victim, own->attack, (credit){hg_owner(world, entity), own->player},
                   entity);
}

/* ---- The kind ---- */

static void plan_beam(blueprint *plan, const void *row)
{
    (void)row;
    blueprint_add_presence(plan);
    blueprint_add(plan, C_BEAM, NULL);
    blueprint_add(plan, HG_OWNER, NULL);
}

/* As the enemy's, pointing down. */
static hg_entity spawn(const scene *all, const void *any_row, const arrival *how)
{
    const beam_row *row = any_row;
    return beam_fire(all, &(beam_shot){row, NOBODY, how->position, 180, row->sweep, row->attack,
                                       .camp = CAMP_ENEMY});
}

const entity_kind beam_kind = {
    .tables = {&beams_table},
    .plan = plan_beam,
    .components = {{C_BEAM, {.name = "beam", .size = sizeof(beam)}}},
    .logic = {.state_size = sizeof(touches), .on_show = on_show, .on_update = on_update},
    .spawn = spawn,
};

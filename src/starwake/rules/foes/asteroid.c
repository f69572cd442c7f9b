#include "asteroid.h"

#include "wave_member.h"

#include "starwake/rules/physics/targetable.h"

/* Instance state, since on_show always sets it. */
typedef struct asteroid {
    float spin;
} asteroid;

float asteroid_margin(const asteroid_row *row)
{
    return 2 * row->body.radius;
}

hg_entity asteroid_show(const scene *all, const asteroid_row *row, hg_vec2 position, float pace)
{
    hg_vec2 velocity = {0, row->speed * pace};
    return scene_show(
        all, &row->entity,
        &(hg_show_desc){.values = HG_VALUES({HG_POSITION, &position}, {C_VELOCITY, &velocity})});
}

static void on_show(const hg_call *call)
{
    const asteroid_row *row = call->type_data;
    scene *all = scene_of(call->world);
    ((asteroid *)call->state)->spin = hg_random_between(all->random, -row->spin, row->spin);
    all->stage->foes++; /* the tally compares kills with this */
}

static void on_update(const hg_call *call)
{
    float *rotation = hg_get(call->world, call->self, HG_ROTATION);
    *rotation = hg_angle_wrap(*rotation + ((const asteroid *)call->state)->spin * TICK_SECONDS);
}

static bool on_message(const hg_call *call, const hg_message *message)
{
    if (message->type == MESSAGE_EXPLODE) {
        wave_member_report_destroyed(call, message);
    }
    return targetable_handle(call, message, &((const asteroid_row *)call->type_data)->body);
}

static void plan_asteroid(blueprint *plan, const void *row)
{
    const asteroid_row *own = row;
    blueprint_add_presence(plan);
    blueprint_add(plan, C_VELOCITY, NULL);
    blueprint_add(plan, C_BOUNDS, &(bounds){.margin = asteroid_margin(own)});
    plan_wave_member(plan);
    /* Neutral, it hurts and is hurt by both sides; solid, it meets ships as well as bullets. */
    plan_body(plan, &own->body,
              (body){.max_hp = own->body.max_hp, .camp = CAMP_NEUTRAL, .is_solid = true});
}

static hg_entity spawn(const scene *all, const void *row, const arrival *how)
{
    return asteroid_show(all, row, how->position, 1);
}

const entity_kind asteroid_kind = {
    .tables = {&asteroids_table},
    .plan = plan_asteroid,
    .logic = {.state_size = sizeof(asteroid),
              .on_show = on_show,
              .on_update = on_update,
              .on_message = on_message},
    .spawn = spawn,
};

#include "goal.h"

#include "starwake/rules/physics/collision.h"

/* It keeps low, where there is time to see what is coming. */
#define HOME_Y (FIELD_HEIGHT * 0.82f)
#define HIGHEST_Y (FIELD_HEIGHT * 0.4f)

typedef struct candidate {
    hg_vec2 place;
    float cost;
    uint64_t serial; /* breaks ties, since queries find things in no fixed order */
} candidate;

static void consider(candidate *best, candidate other)
{
    if (other.cost < best->cost || (other.cost == best->cost && other.serial < best->serial)) {
        *best = other;
    }
}

static void consider_pickups(const scene *all, const player *who, candidate *best)
{
    hg_query query = {.filter = {.required = {C_BOUNDS}, .excluded = {C_BODY, C_BULLET}}};
    while (hg_query_next(all->world, &query)) {
        const pickup_row *row = hg_entity_type_data(all->world, query.entity);
        if (row->entity.row.table != &pickups_table) {
            continue;
        }
        hg_vec2 place = position_of(all->world, query.entity);
        bool is_useful =
            row->power || row->repair || row->bombs || row->lives || row->weapon || row->module;
        float distance = hg_vec2_length(hg_vec2_subtract(place, who->position));
        if (place.y > HIGHEST_Y) {
            consider(best, (candidate){place, is_useful ? distance / 4 - 200 : distance,
                                       hg_entity_serial(all->world, query.entity)});
        }
    }
}

static bool is_screened(const collision *field, const target *wanted)
{
    for (size_t i = 0; i < field->target_count; i++) {
        const sweep *other = &field->targets[i].path;
        if (field->targets[i].is_armored &&
            other->to.y + other->radius > wanted->path.to.y + wanted->path.radius &&
            fabsf(other->to.x - wanted->path.to.x) < other->radius) {
            return true;
        }
    }
    return false;
}

static void consider_targets(const scene *all, const player *who, candidate *best)
{
    const collision *field = all->collision;
    hg_vec2 own = who->position;
    float shot_speed = (who->weapon ? who->weapon->bullet_speed : MAX_UNITS) * TICK_SECONDS;
    for (size_t i = 0; i < field->target_count; i++) {
        const target *other = &field->targets[i];
        float range = own.y - other->path.to.y;
        if (other->camp == CAMP_PLAYER || other->is_armored || other->is_secret ||
            range < 3 * other->path.radius) {
            continue;
        }
        /* Where it will be when a shot gets there. */
        float lead = (other->path.to.x - other->path.from.x) * range / shot_speed;
        hg_vec2 place = {clamp(other->path.to.x + lead, 0, FIELD_WIDTH), HOME_Y};
        consider(best, (candidate){place,
                                   fabsf(place.x - own.x) + range / 4 +
                                       (is_screened(field, other) ? FIELD_WIDTH : 0),
                                   other->serial});
    }
}

hg_vec2 pilot_goal(const scene *all, const player *who)
{
    candidate best = {{FIELD_WIDTH / 2, HOME_Y}, INFINITY, 0};
    consider_pickups(all, who, &best);
    consider_targets(all, who, &best);
    return best.place;
}

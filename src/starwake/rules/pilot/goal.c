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
        if (row->entity.row.table != &pickups_table ||
            !hg_entity_is_none(hg_owner(all->world, query.entity))) {
            continue;
        }
        hg_vec2 place = position_of(all->world, query.entity);

        float distance = hg_vec2_length(hg_vec2_subtract(place, who->position));
        if (place.y > HIGHEST_Y) {
            consider(best, (candidate){place, pickup_is_useful(row) ? distance / 4 - 200 : distance,
                                       hg_entity_serial(all->world, query.entity)});
        }
    }
}

static bool is_screened(const scene *all, const hg_grid_target *wanted)
{
    const hg_grid_target *targets;
    for (size_t i = 0, count = hg_grid_targets(all->grid, &targets); i < count; i++) {
        const hg_shape *other = &targets[i].shape;
        if (targets[i].layers & LAYER_ARMORED &&
            other->to.y + other->radius > wanted->shape.to.y + wanted->shape.radius &&
            fabsf(other->to.x - wanted->shape.to.x) < other->radius) {
            return true;
        }
    }
    return false;
}

/* Two pilots would otherwise fly to the same place and stay one on top of the other. */
static float trespass(const scene *all, const player *who, hg_vec2 place)
{
    bool is_shared = all->status->player_count > 1 && !all->players[who->number == 1].is_out;
    return is_shared && (place.x < FIELD_WIDTH / 2) != (who->number == 1) ? FIELD_WIDTH / 2 : 0;
}

static void consider_targets(const scene *all, const player *who, candidate *best)
{
    const hg_grid_target *targets;
    hg_vec2 own = who->position;
    float shot_speed = (who->weapon && !(who->weapon->bullet && as_beam(who->weapon->bullet))
                            ? who->weapon->bullet_speed
                            : MAX_UNITS) *
                       TICK_SECONDS;
    for (size_t i = 0, count = hg_grid_targets(all->grid, &targets); i < count; i++) {
        const hg_grid_target *other = &targets[i];
        float range = own.y - other->shape.to.y;
        if (!(other->layers & LAYER_PREY) || range < 3 * other->shape.radius) {
            continue;
        }
        /* Where it will be when a shot gets there. */
        float lead = (other->shape.to.x - other->shape.from.x) * range / shot_speed;
        hg_vec2 place = {clamp(other->shape.to.x + lead, 0, FIELD_WIDTH), HOME_Y};
        consider(best, (candidate){place,
                                   fabsf(place.x - own.x) + range / 4 + trespass(all, who, place) +
                                       (is_screened(all, other) ? FIELD_WIDTH : 0),
                                   hg_entity_serial(all->world, other->entity)});
    }
}

hg_vec2 pilot_goal(const scene *all, const player *who)
{
    float home = all->status->player_count > 1 ? who->start.x : FIELD_WIDTH / 2;
    candidate best = {{home, HOME_Y}, INFINITY, 0};
    consider_pickups(all, who, &best);
    consider_targets(all, who, &best);
    return best.place;
}

int pilot_find_crowd(const scene *all, const player *who, float reach, hg_vec2 *middle)
{
    int count = 0;
    int64_t x = 0, y = 0; /* whole numbers, so that their order cannot matter */
    for (hg_query query = {.filter.required = {C_BULLET}}; hg_query_next(all->world, &query);) {
        hg_vec2 place = position_of(all->world, query.entity);
        if (((const bullet *)hg_get(all->world, query.entity, C_BULLET))->camp == CAMP_ENEMY &&
            hg_vec2_length(hg_vec2_subtract(place, who->position)) < reach) {
            count++;
            x += (int64_t)place.x;
            y += (int64_t)place.y;
        }
    }
    if (count != 0) {
        *middle = (hg_vec2){(float)x / (float)count, fmaxf((float)y / (float)count, HIGHEST_Y)};
    }
    return count;
}

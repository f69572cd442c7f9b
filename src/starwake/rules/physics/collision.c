#include "collision.h"

/* Past either limit nothing hits anything in that tick, so that no table can make a tick endless.
 * The count of tests depends on the cells, and recorded games depend on that. */
const hg_grid_desc field_grid = {.size = {FIELD_WIDTH, FIELD_HEIGHT},
                                 .columns = 12,
                                 .rows = 16,
                                 .target_limit = 4096,
                                 .test_limit = 4000000};

static void forget_targets(hg_world *world, void *user)
{
    (void)user;
    hg_grid_clear(scene_of(world)->grid);
}

static uint32_t layers_of(const body *own)
{
    bool is_prey = own->camp != CAMP_PLAYER && !own->is_armored && !own->is_secret;
    return 1u << own->camp | (own->is_solid ? LAYER_SOLID : 0) |
           (own->is_armored ? LAYER_ARMORED : 0) | (is_prey ? LAYER_PREY : 0);
}

static void add_target(const scene *all, const hg_grid_target *found)
{
    /* What cannot be seen cannot be hit. */
    if (is_on_field(found->shape.to, found->shape.radius)) {
        hg_grid_add(all->grid, found);
    }
}

static void collect_targets(const hg_run *rows)
{
    const scene *all = scene_of(rows->world);
    const body *bodies = rows->columns[0];
    const circle *shapes = rows->columns[1];
    const hg_vec2 *position = rows->columns[2];
    const float *rotation = rows->columns[3];
    const history *past = rows->columns[4];
    for (size_t i = 0; i < rows->count; i++) {
        if (hg_world_tick(rows->world) < bodies[i].safe_until) {
            continue;
        }
        hg_entity entity = hg_run_entity(rows, i);
        hg_grid_target found = {.entity = entity, .layers = layers_of(&bodies[i])};
        hg_vec2 heading = hg_heading(rotation[i]);
        for (size_t count = hg_count(rows->world, entity, C_SHAPE); found.part < count;
             found.part++) {
            const circle *shape = &shapes[i * MAX_SHAPES + found.part];
            hg_vec2 offset = hg_vec2_turn(shape->at, heading);
            found.shape = (hg_shape){.from = hg_vec2_add(past[i].position, offset),
                                     .to = hg_vec2_add(position[i], offset),
                                     .radius = shape->radius};
            add_target(all, &found);
        }
        const player *who = scene_player_of(all, entity);
        if (who && all->finds_grazes) {
            found.shape.radius = who->aircraft->graze_radius;
            found.part = GRAZE_PART;
            found.layers &= ~(uint32_t)LAYER_SOLID;
            add_target(all, &found);
        }
    }
}

static void add_converter(const scene *all, hg_entity entity, const bullet_row *row)
{
    const history *past = hg_get(all->world, entity, C_HISTORY);
    hg_vec2 position = position_of(all->world, entity);
    /* Unlike a system, a query finds what was fired in this tick, which has no past yet. */
    hg_shape path = {.from = past->age != 0 ? past->position : position,
                     .to = position,
                     .radius = bullet_radius(row, (float)past->age * TICK_SECONDS)};
    if (((const bullet *)hg_get(all->world, entity, C_BULLET))->camp == CAMP_PLAYER) {
        add_target(all,
                   &(hg_grid_target){.entity = entity, .shape = path, .layers = LAYER_CONVERTER});
    }
}

static void collect_converters(const scene *all)
{
    const bullet_row *rows = hg_tables_rows(all->tables, &bullets_table);
    for (size_t i = 0, count = hg_tables_count(all->tables, &bullets_table); i < count; i++) {
        const row_use *use = &all->rows[rows[i].entity.row.number];
        hg_query query = {.filter.type = use->type};
        while (rows[i].converts && use->shown != 0 && hg_query_next(all->world, &query)) {
            add_converter(all, query.entity, &rows[i]);
        }
    }
}

static void build_grid(hg_world *world, void *user)
{
    (void)user;
    collect_converters(scene_of(world));
    hg_grid_build(scene_of(world)->grid);
}

const hg_system_desc targets_system = {
    .name = "targets",
    .required = {C_BODY, C_SHAPE, HG_POSITION, HG_ROTATION, C_HISTORY},
    .phase = HG_PHASE_LATE,
    .before = forget_targets,
    .process = collect_targets,
    .after = build_grid};

const hg_grid_target *collision_nearest_foe(const scene *all, hg_vec2 from)
{
    const hg_grid_target *targets;
    const hg_grid_target *nearest = NULL;
    float least = 0;
    for (size_t i = 0, count = hg_grid_targets(all->grid, &targets); i < count; i++) {
        hg_vec2 way = hg_vec2_subtract(targets[i].shape.to, from);
        float distance = hg_vec2_dot(way, way);
        if (targets[i].layers & LAYER_PREY && (!nearest || distance < least)) {
            nearest = &targets[i];
            least = distance;
        }
    }
    return nearest;
}

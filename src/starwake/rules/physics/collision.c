#include "collision.h"

#include <hangar/sort.h>

/* Past either limit, nothing hits anything in that tick: the work grows with the square of the
 * crowd, and no table may make a tick endless. All or nothing, so that the order of rows cannot
 * matter. */
enum {
    MAX_TARGETS = 4096,
    MAX_TESTS = 4000000
};

static void warn_of_crowd(const scene *all)
{
    scene_warn(all, &all->mode->entity.row,
               "the field is too crowded to find what hits what, so for now nothing does");
}

/* A bit for each camp that this one hurts. Only friends do not, and the neutral have none. */
static unsigned victims_of(camp side)
{
    unsigned all = 1u << CAMP_PLAYER | 1u << CAMP_ENEMY | 1u << CAMP_NEUTRAL;
    return side == CAMP_NEUTRAL ? all : all & ~(1u << side);
}

static int compare(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

/* ---- Targets ---- */

static void forget_targets(hg_world *world, void *user)
{
    (void)user;
    scene_of(world)->collision->target_count = 0;
}

static void add_target(const scene *all, target found)
{
    collision *state = all->collision;
    /* What cannot be seen cannot be hit. */
    if (!is_on_field(found.path.to, found.path.radius)) {
        return;
    }
    target *targets = hg_grow(&all->allocator, state->targets, &state->target_capacity,
                              state->target_count + 1, sizeof *targets);
    if (targets) {
        state->targets = targets;
        targets[state->target_count++] = found;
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
        target found = {.entity = entity,
                        .serial = hg_entity_serial(rows->world, entity),
                        .camp = bodies[i].camp,
                        .is_solid = bodies[i].is_solid,
                        .is_armored = bodies[i].is_armored,
                        .is_secret = bodies[i].is_secret};
        hg_vec2 heading = hg_heading(rotation[i]);
        for (size_t count = hg_count(rows->world, entity, C_SHAPE); found.shape < count;
             found.shape++) {
            const circle *shape = &shapes[i * MAX_SHAPES + found.shape];
            hg_vec2 offset = hg_vec2_turn(shape->at, heading);
            found.path = (sweep){hg_vec2_add(past[i].position, offset),
                                 hg_vec2_add(position[i], offset), shape->radius};
            add_target(all, found);
        }
        const player *who = scene_player_of(all, entity);
        if (who && all->mode->scoring.graze != 0) {
            found.path.radius = who->aircraft->graze_radius;
            found.is_graze = true;
            found.is_solid = false;
            add_target(all, found);
        }
    }
}

static int by_serial_then_shape(const void *left, const void *right)
{
    const target *a = left;
    const target *b = right;
    return a->serial != b->serial ? compare(a->serial, b->serial) : compare(a->shape, b->shape);
}

static void build_grid(hg_world *world, void *user)
{
    (void)user;
    const scene *all = scene_of(world);
    collision *state = all->collision;
    if (state->target_count > MAX_TARGETS) {
        warn_of_crowd(all);
        state->target_count = 0;
    }
    hg_sort(state->targets, state->target_count, sizeof *state->targets, by_serial_then_shape);
    grid_build(&state->grid, state->targets, state->target_count, &all->allocator);
}

const hg_system_desc targets_system = {
    .name = "targets",
    .required = {C_BODY, C_SHAPE, HG_POSITION, HG_ROTATION, C_HISTORY},
    .phase = HG_PHASE_LATE,
    .before = forget_targets,
    .process = collect_targets,
    .after = build_grid};

const target *collision_nearest_foe(const collision *state, hg_vec2 from)
{
    const target *nearest = NULL;
    float least = 0;
    for (size_t i = 0; i < state->target_count; i++) {
        const target *other = &state->targets[i];
        hg_vec2 way = hg_vec2_subtract(other->path.to, from);
        float distance = hg_vec2_dot(way, way);
        if (other->camp != CAMP_PLAYER && !other->is_armored && !other->is_secret &&
            (!nearest || distance < least)) {
            nearest = other;
            least = distance;
        }
    }
    return nearest;
}

/* ---- Contacts ---- */

/* A bullet or a body, looking for what it touches. */
typedef struct probe {
    sweep path;
    unsigned victims;
    const target *body; /* NULL for a bullet */
    bool can_graze;
    const hg_run *rows; /* a bullet's, which is asked for its handle only when it hits */
    size_t row;
} probe;

static bool may_touch(const probe *striker, const target *other)
{
    if (!(striker->victims >> other->camp & 1)) {
        return false;
    }
    if (striker->body) {
        return other->is_solid && other->serial > striker->body->serial;
    }
    return !other->is_graze || striker->can_graze;
}

static void add_contact(const scene *all, const probe *striker, uint32_t other, float time)
{
    collision *state = all->collision;
    contact *contacts = hg_grow(&all->allocator, state->contacts, &state->contact_capacity,
                                state->contact_count + 1, sizeof *contacts);
    if (contacts) {
        hg_entity entity =
            striker->body ? striker->body->entity : hg_run_entity(striker->rows, striker->row);
        state->contacts = contacts;
        contacts[state->contact_count++] =
            (contact){entity, hg_entity_serial(all->world, entity), time, other};
    }
}

static inline void find_contacts(const scene *all, const probe *striker)
{
    const grid *cells = &all->collision->grid;
    cell_range range = grid_range(&striker->path);
    for (int y = range.top; y <= range.bottom; y++) {
        for (int cell = y * GRID_COLUMNS + range.left; cell <= y * GRID_COLUMNS + range.right;
             cell++) {
            if (!(cells->camps[cell] & striker->victims)) {
                continue;
            }
            all->collision->tests += cells->starts[cell + 1] - cells->starts[cell];
            if (all->collision->tests > MAX_TESTS) {
                return;
            }
            for (uint32_t entry = cells->starts[cell]; entry < cells->starts[cell + 1]; entry++) {
                const target *other = &all->collision->targets[cells->entries[entry]];
                float time =
                    may_touch(striker, other) ? sweep_contact(&striker->path, &other->path) : -1;
                if (time >= 0) {
                    add_contact(all, striker, cells->entries[entry], striker->body ? 0 : time);
                }
            }
        }
    }
}

void collision_probe_bullets(const hg_run *rows)
{
    const scene *all = scene_of(rows->world);
    const bullet_row *row = rows->type_data;
    const bullet *bullets = rows->columns[0];
    const hg_vec2 *position = rows->columns[1];
    const history *past = rows->columns[2];
    for (size_t i = 0; i < rows->count; i++) {
        find_contacts(all, &(probe){.path = {past[i].position, position[i], row->radius},
                                    .victims = victims_of(bullets[i].camp),
                                    .can_graze = !bullets[i].was_grazed,
                                    .rows = rows,
                                    .row = i});
    }
}

static void probe_bodies(const scene *all)
{
    for (size_t i = 0; i < all->collision->target_count; i++) {
        const target *own = &all->collision->targets[i];
        if (own->is_solid) {
            find_contacts(
                all, &(probe){.path = own->path, .victims = victims_of(own->camp), .body = own});
        }
    }
}

static int by_striker_then_time(const void *left, const void *right)
{
    const contact *a = left;
    const contact *b = right;
    if (a->serial != b->serial) {
        return compare(a->serial, b->serial);
    }
    return a->time != b->time ? (a->time < b->time ? -1 : 1) : compare(a->target, b->target);
}

void collision_finish_contacts(const scene *all)
{
    collision *state = all->collision;
    probe_bodies(all);
    if (state->tests > MAX_TESTS) {
        warn_of_crowd(all);
        state->contact_count = 0;
    }
    state->tests = 0;
    hg_sort(state->contacts, state->contact_count, sizeof *state->contacts, by_striker_then_time);
}

void collision_free(collision *state, const hg_allocator *allocator)
{
    hg_free(allocator, state->targets);
    hg_free(allocator, state->contacts);
    hg_free(allocator, state->grid.entries);
    hg_free(allocator, state);
}

#include "sandbox.h"

#include "starwake/rules/stage/stage.h"

const hg_table *sandbox_table(size_t index)
{
    for (const entity_kind *const *kind = entity_kinds; *kind; kind++) {
        for (size_t i = 0; i < MAX_KIND_TABLES && (*kind)->tables[i]; i++) {
            if ((*kind)->tables[i] != &modes_table && index-- == 0) {
                return (*kind)->tables[i];
            }
        }
    }
    return NULL;
}

static scene *scene_in(const run *game)
{
    return scene_of(run_world(game));
}

void sandbox_tick(run *game, bool is_firing)
{
    scene *all = scene_in(game);
    all->players->has_launched = false; /* so a lost aircraft is neither replaced nor the end */
    all->players->lives = all->mode->lives;
    if (hg_entity_is_none(script_find(all))) {
        all->stage->phase = PHASE_PLAYING;
    }
    run_tick(game, (player_input){.buttons = is_firing ? BUTTON_FIRE : 0});
}

hg_entity sandbox_ship(const run *game)
{
    hg_query query = {.filter = {.required = {C_AIRCRAFT}, .states = ALIVE_STATES}};
    return hg_query_next(run_world(game), &query) ? query.entity : NOBODY;
}

hg_entity sandbox_show(run *game, const entity_row *row, hg_vec2 place)
{
    return scene_spawn(scene_in(game), row, &(arrival){.position = place});
}

bool sandbox_hide(run *game, hg_entity entity)
{
    const scene *all = scene_in(game);
    return !hg_entity_equal(entity, all->root) && hg_hide(all->world, entity) == HG_OK;
}

static void hide_if_stranger(hg_world *world, hg_entity entity, void *game)
{
    if (!hg_has(world, hg_root(world, entity), C_AIRCRAFT)) {
        sandbox_hide(game, entity);
    }
}

void sandbox_hide_all(run *game)
{
    hg_query_each(run_world(game), &(hg_filter){.states = ALIVE_STATES}, hide_if_stranger, game);
}

bool sandbox_is_fitting(const run *game, hg_entity entity)
{
    return is_alive(run_world(game), entity) && kind_of(run_world(game), entity)->is_fitting;
}

/* NULL, its origin, if it has no points. */
static const char *nearest_point(const hg_world *world, hg_entity ship, hg_vec2 place)
{
    const entity_row *row = hg_entity_type_data(world, ship);
    hg_vec2 offset = hg_vec2_subtract(place, position_of(world, ship));
    const char *nearest = NULL;
    float least = 0;
    for (size_t i = 0; i < row->points.count; i++) {
        float distance = hg_vec2_length(hg_vec2_subtract(row->points.items[i].value, offset));
        if (!nearest || distance < least) {
            nearest = row->points.items[i].id;
            least = distance;
        }
    }
    return nearest;
}

bool sandbox_attach(run *game, hg_entity fitting)
{
    hg_world *world = run_world(game);
    hg_entity ship = sandbox_ship(game);
    if (hg_entity_is_none(ship) || !sandbox_is_fitting(game, fitting)) {
        return false;
    }
    const char *point = nearest_point(world, ship, position_of(world, fitting));
    sandbox_move(game, fitting, (hg_vec2){0, 0}); /* a root's position becomes its offset */
    return hg_attach(world, fitting, ship, &(hg_attach_desc){.point = point}) == HG_OK;
}

void sandbox_move(run *game, hg_entity entity, hg_vec2 place)
{
    hg_world *world = run_world(game);
    if (sandbox_is_fitting(game, entity)) {
        hg_detach(world, entity);
    }
    hg_vec2 *position = hg_get(world, hg_root(world, entity), HG_POSITION);
    if (position && is_alive(world, entity)) {
        *position = hg_vec2_add(place, hg_vec2_subtract(*position, position_of(world, entity)));
    }
}

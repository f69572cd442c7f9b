#include "sandbox.h"

#include "asteroid.h"
#include "bullet.h"
#include "foe.h"
#include "module.h"
#include "pattern.h"
#include "pickup.h"
#include "player.h"

/* For a bullet that no weapon fires: a pattern would give it a speed. Slow enough to click on. */
#define LOOSE_BULLET_SPEED 120.0f

const hg_table *const sandbox_tables[] = {&weapons_table,  &bullets_table,        &asteroids_table,
                                          &enemies_table,  &ground_targets_table, &islands_table,
                                          &bosses_table,   &parts_table,          &pickups_table,
                                          &aircraft_table, &thrusters_table,      &armors_table,
                                          &modules_table,  &patterns_table,       &formations_table,
                                          &spawners_table, &stages_table,         NULL};

static scene *scene_in(const run *game)
{
    return scene_of(run_world(game));
}

static hg_entity script_of(const scene *all)
{
    return hg_find_child(all->world, all->root, "script");
}

void sandbox_tick(run *game, bool is_firing)
{
    scene *all = scene_in(game);
    all->has_launched = false; /* so a lost aircraft is neither replaced nor the end */
    all->status->lives = all->mode->lives;
    if (hg_entity_is_none(script_of(all))) {
        all->status->phase = PHASE_PLAYING;
    }
    run_tick(game, (player_input){.buttons = is_firing ? BUTTON_FIRE : 0});
}

hg_entity sandbox_ship(const run *game)
{
    hg_query query = {
        .filter = {.required = {C_AIRCRAFT}, .states = HG_STATE_LOADING | HG_STATE_SHOWN}};
    return hg_query_next(run_world(game), &query) ? query.entity : NOBODY;
}

/* ---- Showing: most kinds need more than their type to start from ---- */

static void show_aircraft(run *game, const aircraft_row *row)
{
    scene *all = scene_in(game);
    hg_hide(all->world, sandbox_ship(game));
    all->status->options.ship = row;
    all->status->weapon = row->weapons.count ? row->weapons.items[0] : NULL;
    player_launch(all);
}

static void show_bullet(const scene *all, const bullet_row *row, hg_vec2 place)
{
    shot fired = {row, place, 180, LOOSE_BULLET_SPEED, row->attack, .camp = CAMP_ENEMY};
    const weapon_row *weapons = hg_tables_rows(all->tables, &weapons_table);
    for (size_t i = 0; i < hg_tables_count(all->tables, &weapons_table); i++) {
        if (weapons[i].bullet == row) {
            fired.direction = 0;
            fired.attack = weapons[i].attack;
            fired.camp = CAMP_PLAYER;
        }
    }
    bullet_fire(all, &fired);
}

/* A formation says how, and a wave what and where: this borrows the first that uses it. */
static void show_formation(const scene *all, const formation_row *row)
{
    const stage_row *stages = hg_tables_rows(all->tables, &stages_table);
    for (size_t i = 0; i < hg_tables_count(all->tables, &stages_table); i++) {
        for (size_t wave = 0; wave < stages[i].waves.count; wave++) {
            if (stages[i].waves.items[wave].formation == row) {
                wave_begin(all, &stages[i].waves.items[wave], all->root);
                return;
            }
        }
    }
}

static void show_script(scene *all, const entity_row *row)
{
    hg_hide(all->world, script_of(all));
    all->status->phase = PHASE_PLAYING;
    all->status->stage = row->row.table == &stages_table ? (const stage_row *)row : NULL;
    scene_show(all, row, &(hg_show_desc){.parent = all->root, .name = "script"});
}

static bool is_fitting(const hg_table *table)
{
    return table == &weapons_table || table == &thrusters_table || table == &armors_table;
}

static void show_row(run *game, const entity_row *row, hg_vec2 place)
{
    scene *all = scene_in(game);
    const hg_table *table = row->row.table;
    const void *own = row;
    if (is_fitting(table)) {
        scene_show(all, row, &(hg_show_desc){.values = HG_VALUES({HG_POSITION, &place})});
    } else if (table == &aircraft_table) {
        show_aircraft(game, own);
    } else if (table == &modules_table) {
        module_give(all, own);
    } else if (table == &bullets_table) {
        show_bullet(all, own, place);
    } else if (table == &pickups_table) {
        pickups_drop(all, &(const pickup_row *){own}, 1, place, 0);
    } else if (table == &asteroids_table) {
        asteroid_show(all, own, place, 1, (wave_member){0});
    } else if (table == &patterns_table) {
        pattern_start(all, own, &(shooter){.place = place, .is_foe = true, .camp = CAMP_ENEMY});
    } else if (table == &formations_table) {
        show_formation(all, own);
    } else if (table == &stages_table || table == &spawners_table) {
        show_script(all, row);
    } else {
        foe_show(all, own, &(foe_start){.position = place});
    }
}

static hg_entity newest_of(const scene *all, const entity_row *row)
{
    hg_entity newest = NOBODY;
    hg_query query = {.filter = {.type = all->types[row->row.number],
                                 .states = HG_STATE_LOADING | HG_STATE_SHOWN}};
    while (hg_query_next(all->world, &query)) {
        if (hg_entity_serial(all->world, query.entity) > hg_entity_serial(all->world, newest)) {
            newest = query.entity;
        }
    }
    return newest;
}

hg_entity sandbox_show(run *game, const entity_row *row, hg_vec2 place)
{
    hg_entity before = newest_of(scene_in(game), row);
    show_row(game, row, place);
    hg_entity after = newest_of(scene_in(game), row);
    return hg_entity_equal(before, after) ? NOBODY : after;
}

/* ---- Hiding and moving ---- */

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
    hg_query_each(run_world(game), &(hg_filter){.states = HG_STATE_LOADING | HG_STATE_SHOWN},
                  hide_if_stranger, game);
}

bool sandbox_is_fitting(const run *game, hg_entity entity)
{
    const hg_row *row = hg_entity_type_data(run_world(game), entity);
    return is_alive(run_world(game), entity) && is_fitting(row->table);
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

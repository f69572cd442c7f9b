/* A whole tick with n live bullets, half of them the player's, and 200 targets. Bullets that hit or
 * leave are replaced within the time measured. */
#include "bench.h"

#include "starwake/commands/common/output.h"
#include "starwake/rules/foes/foe_state.h"
#include "starwake/rules/scene/kind.h"
#include "starwake/rules/shots/bullet.h"

enum {
    TARGETS = 200,
    TARGETS_IN_A_ROW = 20,
    WARM_UP = 300,
    ROUNDS = 20,
    TICKS_IN_A_ROUND = 15,
    SAMPLES = ROUNDS * TICKS_IN_A_ROUND
};

typedef struct crowd {
    size_t n;
    const bullet_row *bullet;
    run *game;
    hg_random random;
    size_t fired;
    double times[SAMPLES];
} crowd;

static const bullet_row *find_plain_bullet(const hg_tables *tables)
{
    const bullet_row *rows = hg_tables_rows(tables, &bullets_table);
    for (size_t i = 0; i < hg_tables_count(tables, &bullets_table); i++) {
        if (!rows[i].pattern && !rows[i].burst && rows[i].homing == 0 && rows[i].pierce == 0) {
            return &rows[i];
        }
    }
    return NULL;
}

static const foe_row *find_plain_enemy(const hg_tables *tables)
{
    const foe_row *rows = hg_tables_rows(tables, &enemies_table);
    for (size_t i = 0; i < hg_tables_count(tables, &enemies_table); i++) {
        if (rows[i].parts.count == 0 && rows[i].phases.count == 0 && !rows[i].chain.link &&
            !rows[i].armored && rows[i].body.radius > 0) {
            return &rows[i];
        }
    }
    return NULL;
}

/* They stand still in the upper half, hold their fire, and are hurt but never destroyed. */
static void place_targets(const scene *all, const foe_row *row)
{
    for (int i = 0; i < TARGETS; i++) {
        int column = i % TARGETS_IN_A_ROW;
        int rank = i / TARGETS_IN_A_ROW;
        hg_entity entity =
            scene_spawn(all, &row->entity,
                        &(arrival){.position = {15 + 30 * (float)column, 20 + 40 * (float)rank}});
        if (!hg_entity_is_none(entity)) {
            *(course *)hg_get(all->world, entity, C_COURSE) = (course){0};
            ((foe *)hg_get(all->world, entity, C_FOE))->has_opened_fire = true;
            ((body *)hg_get(all->world, entity, C_BODY))->hp = INT32_MAX;
        }
    }
}

static void fire_one(crowd *load, const scene *all)
{
    bool is_players = load->fired++ % 2 == 0;
    shot fired = {.row = load->bullet,
                  .attack = is_players ? 100 : 0,
                  .camp = is_players ? CAMP_PLAYER : CAMP_ENEMY,
                  .position.y = is_players ? FIELD_HEIGHT : 0};
    fired.position.x = hg_random_between(&load->random, 0, FIELD_WIDTH);
    fired.direction = hg_random_between(&load->random, -20, 20) + (is_players ? 0.0f : 180.0f);
    fired.speed = hg_random_between(&load->random, 100, 400) * (is_players ? 0.5f : 1);
    bullet_fire(all, &fired);
}

static double time_tick(crowd *load)
{
    const scene *all = scene_of(run_world(load->game));
    double start = processor_milliseconds();
    for (size_t live = population_of(all, &load->bullet->entity); live < load->n; live++) {
        fire_one(load, all);
    }
    run_tick(load->game, (player_input){0});
    return processor_milliseconds() - start;
}

static bool set_up(crowd *load, const hg_tables *tables, const mode_row *mode)
{
    const foe_row *enemy = find_plain_enemy(tables);
    load->bullet = find_plain_bullet(tables);
    if (!enemy || !load->bullet) {
        print_error("bench needs an enemy with no parts, and a bullet that only flies straight");
        return false;
    }
    load->game =
        run_create(&(run_desc){.tables = tables, .options = {.mode = mode, .empty_field = true}});
    if (!load->game) {
        print_out_of_memory();
        return false;
    }
    place_targets(scene_of(run_world(load->game)), enemy);
    for (int i = 0; i < WARM_UP; i++) {
        time_tick(load);
    }
    return true;
}

static bool report(crowd *load, hg_buffer *out)
{
    const scene *all = scene_of(run_world(load->game));
    const hg_grid_target *targets;
    if (hg_grid_targets(all->grid, &targets) < TARGETS ||
        population_of(all, &load->bullet->entity) < load->n * 9 / 10) {
        print_error("bench could not keep %d targets and %zu bullets on the field", TARGETS,
                    load->n);
        return false;
    }
    add_bench_row(out, "tick", "starwake", load->n, percentile_of(load->times, SAMPLES, 50));
    return true;
}

bool bench_tick(const hg_tables *tables, hg_buffer *out)
{
    const mode_row *mode = find_practice_mode(tables);
    crowd loads[] = {{.n = 5000}, {.n = 50000}};
    bool is_ready = mode && set_up(&loads[0], tables, mode) && set_up(&loads[1], tables, mode);
    /* In turns, so that both meet the same machine. */
    for (int turn = 0; is_ready && turn < 2 * ROUNDS; turn++) {
        for (int i = 0; i < TICKS_IN_A_ROUND; i++) {
            loads[turn % 2].times[turn / 2 * TICKS_IN_A_ROUND + i] = time_tick(&loads[turn % 2]);
        }
    }
    bool is_done = is_ready && report(&loads[0], out) && report(&loads[1], out);
    run_destroy(loads[0].game);
    run_destroy(loads[1].game);
    return is_done;
}

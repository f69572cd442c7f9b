/* A whole tick with n live bullets, half of them the player's, and 200 targets. Bullets that hit or
 * leave are replaced within the time measured. A third crowd's targets have reactions. */
#include "bench.h"

#include "starwake/commands/common/output.h"
#include "starwake/rules/foes/foe_state.h"
#include "starwake/rules/scene/kind.h"
#include "starwake/rules/shots/bullet.h"

#include <hangar/table_export.h>

#include <string.h>

enum {
    CROWDS = 3,
    TARGETS = 200,
    TARGETS_IN_A_ROW = 20,
    WARM_UP = 300,
    ROUNDS = 20,
    TICKS_IN_A_ROUND = 15,
    SAMPLES = ROUNDS * TICKS_IN_A_ROUND
};

typedef struct crowd {
    const char *workload;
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

/* Copies the text up to the opening of that table, and returns the rest. */
static const char *open_table(hg_buffer *out, const char *text, const char *opening)
{
    const char *rest = strstr(text, opening) + strlen(opening);
    hg_buffer_add_bytes(out, text, (size_t)(rest - text));
    return rest;
}

/* The same tables with one more enemy, which counts its hits and always waits for its moment. */
static hg_tables *add_reacting_enemy(const hg_tables *tables, const foe_row *plain)
{
    hg_buffer pack = {0};
    hg_buffer text = {0};
    hg_export_pack(tables, NULL, &pack);
    hg_tables *grown = NULL;
    hg_diagnostics unheard = {0};
    if (!pack.failed) {
        /* A group has the name of the table too, and comes before the thrusters. */
        const char *rest = open_table(&text, hg_buffer_text(&pack), "},\"thrusters\":{");
        rest = open_table(&text, rest, "},\"enemies\":{");
        hg_buffer_format(&text,
                         "\"bench_target\": {\"extends\": \"%s\", \"on\": {"
                         "\"count\": {\"event\": \"hit\", \"steps\": [{\"set\": {\"bench_hits\": "
                         "\"bench_hits + 1\"}}]},"
                         "\"watch\": {\"event\": \"shown\", \"steps\": [{\"until\": \"self.hp < 50 "
                         "or self.age > 600\"}]}}},",
                         plain->entity.row.id);
        rest = open_table(&text, rest, "\"variables\":{");
        hg_buffer_format(&text, "\"bench_hits\": {\"scope\": \"entity\"}%s%s",
                         *rest == '}' ? "" : ",", rest);
        grown = hg_tables_load(&(hg_tables_desc){.tables = all_tables(),
                                                 .dump = hg_buffer_text(&text),
                                                 .dump_size = text.length,
                                                 .dump_name = "bench"},
                               &unheard);
    }
    if (!grown) {
        print_error("bench could not add an enemy with reactions to the tables");
    }
    hg_diagnostics_free(&unheard);
    hg_buffer_free(&text);
    hg_buffer_free(&pack);
    return grown;
}

static bool set_up(crowd *load, const hg_tables *tables, const foe_row *enemy)
{
    const mode_row *mode = find_practice_mode(tables);
    if (!mode) {
        return false;
    }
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
    add_bench_row(out, load->workload, "starwake", load->n,
                  percentile_of(load->times, SAMPLES, 50));
    return true;
}

bool bench_tick(const hg_tables *tables, hg_buffer *out)
{
    crowd loads[CROWDS] = {
        {"tick", .n = 5000}, {"tick", .n = 50000}, {"tick_reactions", .n = 50000}};
    const foe_row *plain = find_plain_enemy(tables);
    bool is_ready = set_up(&loads[0], tables, plain) && set_up(&loads[1], tables, plain);
    hg_tables *grown = is_ready ? add_reacting_enemy(tables, plain) : NULL;
    is_ready =
        grown && set_up(&loads[2], grown, hg_tables_find(grown, &enemies_table, "bench_target"));
    /* In turns, so that all meet the same machine. */
    for (int turn = 0; is_ready && turn < CROWDS * ROUNDS; turn++) {
        crowd *load = &loads[turn % CROWDS];
        for (int i = 0; i < TICKS_IN_A_ROUND; i++) {
            load->times[turn / CROWDS * TICKS_IN_A_ROUND + i] = time_tick(load);
        }
    }
    for (int i = 0; i < CROWDS; i++) {
        is_ready = is_ready && report(&loads[i], out);
        run_destroy(loads[i].game);
    }
    hg_tables_destroy(grown);
    return is_ready;
}

/* bullet_hell, as a game would write it with Hangar: plain systems, without `crosses_holes`. */
#include "with_hangar.h"

#include <stdlib.h>

typedef struct hell {
    hg_world *world;
    hg_group bullets;
    hg_type bullet, ship, gun;
    hg_entity ships[HELL_SHIPS];
    size_t frames, bullet_births, ship_births;
    bench_totals totals;
} hell;

static void turn(const hg_run *run)
{
    float *rotation = run->columns[0];
    const float *spin = run->columns[1];
    for (size_t i = 0; i < run->count; i++) {
        rotation[i] += spin[i] * run->seconds;
    }
}

static void age(const hg_run *run)
{
    int32_t *frames_left = run->columns[0];
    for (size_t i = 0; i < run->count; i++) {
        if (--frames_left[i] == 0) {
            hg_hide(run->world, hg_run_entity(run, i));
        }
    }
}

static void show_ship(hell *game)
{
    size_t birth = game->ship_births++;
    hg_vec2 position = bench_position(birth);
    hg_vec2 velocity = bench_velocity(birth);
    hg_entity ship =
        hg_show(game->world, game->ship,
                &(hg_show_desc){.values = HG_VALUES({HG_POSITION, &position}, {VELOCITY, &velocity},
                                                    {SPIN, &(float){bench_spin(birth)}})});
    for (size_t member = 1; member < FAMILY_SIZE; member++) {
        hg_vec2 offset = bench_offset(member);
        hg_show(game->world, game->gun,
                &(hg_show_desc){.parent = ship, .values = HG_VALUES({HG_POSITION, &offset})});
    }
    game->ships[birth % HELL_SHIPS] = ship;
}

static void show_bullet(hell *game)
{
    size_t birth = game->bullet_births++;
    hg_vec2 position = bench_position(birth);
    hg_vec2 velocity = bench_velocity(birth);
    hg_show(game->world, game->bullet,
            &(hg_show_desc){.values = HG_VALUES({HG_POSITION, &position}, {VELOCITY, &velocity},
                                                {LIFETIME, &(int32_t){bench_life(birth)}})});
}

static void *create(size_t n)
{
    (void)n;
    hell *game = bench_allocate(1, sizeof *game);
    hg_world *world = game->world = bench_hangar_world(&game->totals);
    bench_hangar_listen(world, &game->totals);
    game->bullets = hg_group_add(world, &(hg_group_desc){.name = "bullets"});
    hg_group ships = hg_group_add(world, &(hg_group_desc){.name = "ships"});
    game->bullet = hg_type_add(
        world, &(hg_type_desc){.name = "bullet",
                               .group = game->bullets,
                               .components = HG_VALUES({HG_POSITION, NULL}, {VELOCITY, NULL},
                                                       {SPRITE, &(int32_t){BULLET_SPRITE}},
                                                       {DAMAGE, &(int32_t){BULLET_DAMAGE}},
                                                       {LIFETIME, NULL})});
    game->ship = hg_type_add(
        world, &(hg_type_desc){.name = "ship",
                               .group = ships,
                               .components = HG_VALUES({HG_POSITION, NULL}, {VELOCITY, NULL},
                                                       {HG_ROTATION, NULL}, {SPIN, NULL})});
    game->gun = hg_type_add(
        world, &(hg_type_desc){.name = "gun",
                               .group = ships,
                               .components = HG_VALUES({HG_POSITION, NULL}, {HG_ROTATION, NULL})});
    hg_system_add(world,
                  &(hg_system_desc){"move", {HG_POSITION, VELOCITY}, .process = bench_hangar_move});
    hg_system_add(world, &(hg_system_desc){"turn", {HG_ROTATION, SPIN}, .process = turn});
    hg_system_add(world, &(hg_system_desc){"age", {LIFETIME}, .process = age});
    for (size_t i = 0; i < HELL_SHIPS; i++) {
        show_ship(game);
    }
    return game;
}

static void frame(void *state)
{
    hell *game = state;
    if (++game->frames % HELL_CLEAR_EVERY == 0) {
        hg_hide_all(game->world, game->bullets);
    }
    for (size_t i = 0; i < HELL_NEW_SHIPS; i++) {
        hg_hide(game->world, game->ships[game->ship_births % HELL_SHIPS]);
        show_ship(game);
    }
    for (size_t i = 0; i < HELL_NEW_BULLETS; i++) {
        show_bullet(game);
    }
    hg_world_step(game->world);
}

static bench_totals totals(void *state)
{
    const hell *game = state;
    bench_totals all = game->totals;
    for (hg_query query = {0}; hg_query_next(game->world, &query); all.live++) {
        all.checksum += bench_mark(*(hg_vec2 *)hg_get(game->world, query.entity, HG_POSITION));
    }
    return all;
}

static void destroy(void *state)
{
    hg_world_destroy(((hell *)state)->world);
    free(state);
}

const bench_scene *bench_hangar_hell_scenes(void)
{
    static const bench_scene scenes[] = {
        {"bullet_hell", create, frame, NULL, totals, destroy},
        {"bullet_hell_worst", create, frame, NULL, totals, destroy},
        {"bullet_hell_memory", create, frame, NULL, totals, destroy},
        {0},
    };
    return scenes;
}

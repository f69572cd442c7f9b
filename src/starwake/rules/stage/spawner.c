/* Survival's spawner: an invisible child of the mode that sends in random asteroids. */
#include "stage.h"

#include "starwake/rules/foes/asteroid.h"

/* NULL if every weight is zero. */
static const asteroid_row *pick_asteroid(const scene *all)
{
    const asteroid_row *rows = hg_tables_rows(all->tables, &asteroids_table);
    size_t count = hg_tables_count(all->tables, &asteroids_table);
    uint32_t total = 0;
    for (size_t i = 0; i < count; i++) {
        total += (uint32_t)rows[i].weight;
    }
    uint32_t pick = hg_random_below(all->random, total);
    for (size_t i = 0; i < count; i++) {
        if (pick < (uint32_t)rows[i].weight) {
            return &rows[i];
        }
        pick -= (uint32_t)rows[i].weight;
    }
    return NULL;
}

static void send_asteroid(const scene *all, float pace)
{
    const asteroid_row *row = pick_asteroid(all);
    if (row) {
        float edge = clamp(row->body.radius, 0, FIELD_WIDTH / 2);
        hg_vec2 position = {hg_random_between(all->random, edge, FIELD_WIDTH - edge),
                            -asteroid_margin(row)};
        asteroid_show(all, row, position, pace);
    }
}

static void on_update(const hg_call *call)
{
    const spawner_row *row = call->type_data;
    const scene *all = scene_of(call->world);
    script *own = hg_get(call->world, call->self, C_SCRIPT);
    all->stage->ticks++;
    all->stage->clock++;
    float minutes =
        clamp((float)all->stage->clock * TICK_SECONDS - row->calm_time, 0, MAX_SECONDS) / 60;
    all->stage->pace = 1 + row->pace_gain * minutes;

    /* At most one in a tick, however high the pace has risen. */
    int64_t interval = fine_ticks_of(row->interval / all->stage->pace);
    own->waited += FINE_TICK;
    if (own->waited >= interval) {
        own->waited = (own->waited - interval) % FINE_TICK;
        send_asteroid(all, 1 + row->speed_gain * minutes);
    }
}

const entity_kind spawner_kind = {
    .tables = {&spawners_table},
    .plan = plan_script,
    .logic = {.on_update = on_update},
    .spawn = script_start,
};

#include "scene_life.h"

#include "starwake/rules/kinds.h"
#include "starwake/rules/physics/collision.h"
#include "starwake/rules/physics/movement.h"
#include "starwake/rules/player/lives.h"
#include "starwake/rules/scene/kind.h"
#include "starwake/rules/scene/occasion.h"
#include "starwake/rules/script/reactions.h"
#include "starwake/rules/shots/beam.h"
#include "starwake/rules/shots/hits.h"
#include "starwake/rules/stage/route.h"

#include <assert.h>

/* Components describe the fields that the inspector shows. */
static const hg_field body_members[] = {
    {HG_MEMBER(body, hp)},
    {HG_MEMBER(body, max_hp)},
    {HG_MEMBER(body, attack)},
    {HG_MEMBER(body, defense)},
    {HG_FIELD(body, camp, HG_FIELD_KEYWORD), .keywords = camp_names},
    {HG_MEMBER(body, is_armored)},
    {HG_MEMBER(body, is_secret)},
    {0}};

static bool register_components(hg_world *world)
{
    size_t variables = scene_of(world)->status->entity_variable_count;
    hg_component_desc all[COMPONENTS_END] = {
        [C_HISTORY] = {HG_COMPONENT(history),
                       .fields = HG_FIELDS({HG_FIELD(history, age, HG_FIELD_INT)})},
        [C_VELOCITY] = {.name = "velocity",
                        .size = sizeof(hg_vec2),
                        .fields = HG_FIELDS({HG_BARE_FIELD(hg_vec2)})},
        [C_BOUNDS] = {HG_COMPONENT(bounds), .fields = HG_FIELDS({HG_MEMBER(bounds, margin)})},
        [C_BODY] = {HG_COMPONENT(body), .fields = body_members},
        [C_SHAPE] = {.name = "shape",
                     .size = sizeof(circle),
                     .most = MAX_SHAPES,
                     .fields = HG_FIELDS({HG_MEMBER(circle, radius)}, {HG_MEMBER(circle, at)})},
        [C_WAVE_MEMBER] = {.name = "wave member",
                           .size = sizeof(wave_member),
                           .fields = HG_FIELDS({HG_MEMBER(wave_member, formation)})},
        [C_VARIABLES] = {.name = "variables", .size = variables * sizeof(double)},
    };
    for (const entity_kind *const *kind = entity_kinds; *kind; kind++) {
        for (size_t i = 0; i < MAX_KIND_COMPONENTS && (*kind)->components[i].number; i++) {
            all[(*kind)->components[i].number] = (*kind)->components[i].desc;
        }
    }
    for (hg_component number = HG_FIRST_COMPONENT; number < COMPONENTS_END; number++) {
        assert(all[number].name && "no kind lists this component");
        if (hg_component_register(world, &all[number]) != number) {
            return false;
        }
    }
    return true;
}

static bool add_system(hg_world *world, const hg_system_desc *system)
{
    return !system || hg_system_add(world, system) == HG_OK;
}

/* In the order in which they run. Logic has had its on_update by then, and has only set velocities
 * and local transforms, so the first system still sees where the last tick left everything. */
static bool add_systems(hg_world *world)
{
    bool is_whole = add_system(world, &history_system);
    for (const entity_kind *const *kind = entity_kinds; *kind; kind++) {
        is_whole = is_whole && add_system(world, (*kind)->system);
    }
    return is_whole && add_system(world, &movement_system) && add_system(world, &targets_system) &&
           add_system(world, &beams_system) && add_system(world, &hits_system) &&
           add_system(world, &bounds_system);
}

/* Each group, and a type named TABLE.ID for each row of a kind's table. */
static bool add_prefabs(const scene *all)
{
    const hg_table *tables[MAX_TABLES + 1] = {0};
    for (size_t i = 0; kind_of_table(all_tables()[i]); i++) {
        tables[i] = all_tables()[i];
    }
    size_t total = hg_tables_total(all->tables);
    for (size_t number = 0; number < total; number++) {
        all->rows[number].kind = kind_of_table(hg_tables_row(all->tables, number)->table);
    }
    hg_prefabs_desc desc = {.tables = tables,
                            .full_names = true,
                            .adjust = blueprint_fill,
                            .user = &(blueprint){.scene = all}};
    hg_diagnostics unheard = {.allocator = all->allocator}; /* only memory can fail by now */
    bool is_whole = hg_prefabs_add(all->world, all->tables, &desc, &unheard);
    hg_diagnostics_free(&unheard);
    for (size_t number = 0; number < total; number++) {
        all->rows[number].type = hg_prefab_type(all->world, hg_tables_row(all->tables, number));
    }
    return is_whole;
}

bool scene_open(scene *all, hg_loader loader, bool keeps_assets)
{
    all->mode = all->status->options.mode;
    all->difficulty = all->status->options.difficulty;
    all->stage = &all->status->stage;
    all->players = all->status->players;
    all->players_end = all->players + all->status->player_count;
    all->rows = hg_allocate(&all->allocator, hg_tables_total(all->tables), sizeof *all->rows);
    /* Quiet, since the game tells players of a limit or a bad file in its own words. */
    all->world = hg_world_create(&(hg_world_desc){.name = "rules",
                                                  .user = all,
                                                  .allocator = all->allocator,
                                                  .loader = loader,
                                                  .keep_assets = keeps_assets,
                                                  .tick_rate = TICKS_A_SECOND,
                                                  .entity_limit = MAX_ENTITIES,
                                                  .quiet = true});
    all->grid = all->world ? hg_grid_create(all->world, &field_grid) : NULL;
    bool is_whole = all->rows && all->grid && register_components(all->world) &&
                    add_systems(all->world) && add_prefabs(all) && lives_watch(all) &&
                    reactions_open(all);
    if (!is_whole) {
        scene_close(all);
    }
    return is_whole;
}

void scene_close(scene *all)
{
    hg_world_destroy(all->world);
    reactions_close(all);
    hg_grid_destroy(all->grid);
    hg_free(&all->allocator, all->rows);
    *all = (scene){0};
}

/* ---- Each tick ---- */

/* The largest group is the likely cause. What could not be shown is only a victim. */
static void warn_of_full_world(const scene *all)
{
    const group_row *groups = hg_tables_rows(all->tables, &hg_groups_table);
    size_t largest = 0;
    size_t most = 0;
    for (size_t i = 0; i < hg_tables_count(all->tables, &hg_groups_table); i++) {
        hg_group_stats stats = hg_group_get_stats(all->world, (hg_group)i + 1);
        size_t count = stats.loading + stats.shown + stats.hidden; /* each has a handle */
        largest = count > most ? i : largest;
        most = count > most ? count : most;
    }
    scene_warn(all, &groups[largest].row,
               "the stage has met the limit of %d entities, and %zu are in this group; nothing "
               "more appears, not even the player's shots, until some go",
               MAX_ENTITIES, most);
}

/* After the stage's `cleared` reactions, so that what they set can decide it. */
static void choose_route(scene *all)
{
    route_choose(all);
    if (!all->status->route.next) {
        scene_raise(all, all->root, (occasion){.event = ON_CLEARED});
        reactions_run(all);
    }
}

void scene_step(scene *all, const player_input *inputs)
{
    for (player *who = all->players; who < all->players_end; who++) {
        who->input = *inputs++;
    }
    all->pattern_steps_left = PATTERN_STEPS_A_TICK;
    hg_world_step(all->world);
    reactions_run(all);
    if (all->stage->phase == PHASE_TALLY && !all->status->route.is_chosen) {
        choose_route(all);
    }
    if (!all->stage->was_full && hg_world_error(all->world) == HG_ENTITY_LIMIT) {
        all->stage->was_full = true;
        warn_of_full_world(all);
    }
    for (player *who = all->players; who < all->players_end; who++) {
        lives_report(all, who);
    }
}

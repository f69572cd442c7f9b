#include "scene_setup.h"

#include "starwake/rules/kinds.h"
#include "starwake/rules/physics/collision.h"
#include "starwake/rules/physics/movement.h"
#include "starwake/rules/player/lives.h"
#include "starwake/rules/scene/kind.h"
#include "starwake/rules/script/reactions.h"
#include "starwake/rules/shots/beam.h"
#include "starwake/rules/shots/hits.h"

#include <assert.h>

enum {
    MAX_TYPE_TABLES = 64
};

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
    const hg_table *tables[MAX_TYPE_TABLES + 1] = {0};
    size_t count = 0;
    for (const hg_table *const *table = game_tables; *table; table++) {
        assert(count < MAX_TYPE_TABLES);
        tables[count] = kind_of_table(*table) ? *table : NULL;
        count += tables[count] != NULL;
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

#include "entity_types.h"

#include "aircraft.h"
#include "asteroid.h"
#include "bullet.h"
#include "foe.h"
#include "formation.h"
#include "mode.h"
#include "module.h"
#include "pattern.h"
#include "pickup.h"
#include "spawner.h"
#include "stage.h"
#include "weapon.h"

#include <assert.h>
#include <string.h>

static void plan_plain_part(blueprint *plan, const void *row)
{
    (void)row;
    blueprint_add_presence(plan);
}

static const struct {
    const hg_table *table;
    blueprint_maker make;
} kinds[] = {
    {&modes_table, plan_mode},           {&spawners_table, plan_spawner},
    {&stages_table, plan_stage},         {&formations_table, plan_formation},
    {&patterns_table, plan_track},       {&aircraft_table, plan_aircraft},
    {&thrusters_table, plan_plain_part}, {&armors_table, plan_plain_part},
    {&weapons_table, plan_weapon},       {&modules_table, plan_module},
    {&bullets_table, plan_bullet},       {&pickups_table, plan_pickup},
    {&asteroids_table, plan_asteroid},   {&enemies_table, plan_foe},
    {&ground_targets_table, plan_foe},   {&islands_table, plan_foe},
    {&bosses_table, plan_foe},           {&parts_table, plan_foe},
};

void blueprint_add(blueprint *plan, hg_component kind, const void *bytes)
{
    size_t size = hg_component_describe(plan->scene->world, kind)->size;
    assert(plan->value_count < sizeof plan->values / sizeof *plan->values);
    if (bytes) {
        assert(plan->bytes_used + size <= sizeof plan->bytes);
        bytes = memcpy(&plan->bytes[plan->bytes_used], bytes, size);
        plan->bytes_used += size;
    }
    plan->values[plan->value_count++] = (hg_value){kind, bytes};
}

void blueprint_add_presence(blueprint *plan)
{
    blueprint_add(plan, HG_POSITION, NULL);
    blueprint_add(plan, HG_ROTATION, NULL);
    blueprint_add(plan, C_HISTORY, NULL);
}

static bool add_groups(const scene *all)
{
    const group_row *rows = hg_tables_rows(all->tables, &groups_table);
    for (size_t i = 0; i < hg_tables_count(all->tables, &groups_table); i++) {
        hg_group_desc desc = {rows[i].row.id, rows[i].order, (size_t)rows[i].capacity,
                              rows[i].expire_time, rows[i].release_interval};
        if (!hg_group_add(all->world, &desc)) {
            return false;
        }
    }
    return true;
}

static hg_type add_type(const scene *all, const entity_row *row, blueprint_maker make)
{
    blueprint plan = {.scene = all};
    make(&plan, row);
    hg_point points[MAX_NAMED_POINTS];
    for (size_t i = 0; i < row->points.count; i++) {
        points[i] =
            (hg_point){.name = row->points.items[i].id, .position = row->points.items[i].value};
    }
    hg_buffer name = {.allocator = all->allocator};
    hg_buffer_format(&name, "%s.%s", row->row.table->name, row->row.id);
    hg_type_desc desc = {
        .name = hg_buffer_text(&name),
        .group = group_of(row),
        /* Even with no picture it asks the loader, so that a reskin cannot move a show by a tick.
         */
        .asset = row->sprite ? row->sprite->image : "",
        .load_priority = row->load_priority,
        .logic = plan.logic,
        .data = row,
        .components = {plan.values, plan.value_count},
        .points = points,
        .point_count = row->points.count,
        .pool_priority = row->pool_priority,
        .locked = row->locked,
        .prewarm = (uint32_t)row->prewarm,
    };
    hg_type type = name.failed ? 0 : hg_type_add(all->world, &desc);
    hg_buffer_free(&name);
    return type;
}

bool add_entity_types(scene *all)
{
    if (!add_groups(all)) {
        return false;
    }
    for (size_t kind = 0; kind < sizeof kinds / sizeof *kinds; kind++) {
        const hg_table *table = kinds[kind].table;
        const unsigned char *rows = hg_tables_rows(all->tables, table);
        for (size_t i = 0; i < hg_tables_count(all->tables, table); i++) {
            const entity_row *row = (const void *)(rows + i * table->size);
            all->types[row->row.number] = add_type(all, row, kinds[kind].make);
            if (!all->types[row->row.number]) {
                return false;
            }
        }
    }
    return true;
}

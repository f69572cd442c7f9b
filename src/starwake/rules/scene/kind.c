#include "kind.h"

#include <assert.h>
#include <string.h>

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

bool scene_add_type(const scene *all, const entity_kind *kind, const entity_row *row)
{
    blueprint plan = {.scene = all, .logic = kind->logic};
    if (kind->plan) {
        kind->plan(&plan, row);
    }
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
        /* Even with no picture it asks the loader, lest a reskin move a show by a tick. */
        .asset = row->sprite ? row->sprite->image : "",
        .load_priority = row->load_priority,
        .logic = &plan.logic,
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
    all->rows[row->row.number] = (row_use){.kind = kind, .type = type};
    return type != 0;
}

hg_entity scene_spawn(const scene *all, const entity_row *row, const arrival *how)
{
    const entity_kind *kind = all->rows[row->row.number].kind;
    hg_entity entity =
        kind->spawn ? kind->spawn(all, row, how) : scene_show_at(all, row, how->position);
    wave_member *member = hg_get(all->world, entity, C_WAVE_MEMBER);
    if (member) {
        *member = how->member;
    }
    return entity;
}

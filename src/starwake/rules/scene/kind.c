#include "kind.h"

#include <assert.h>
#include <string.h>

const char *const camp_names[] = {"player", "enemy", "neutral", NULL};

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

void blueprint_fill(hg_type_desc *type, void *user)
{
    blueprint *plan = user;
    const entity_row *row = type->data;
    const entity_kind *kind = plan->scene->rows[row->row.number].kind;
    *plan = (blueprint){.scene = plan->scene, .logic = kind->logic};
    if (kind->plan) {
        kind->plan(plan, row);
    }
    /* Even with no picture it asks the loader, lest a reskin move a show by a tick. */
    type->asset = row->sprite ? row->sprite->image : "";
    type->logic = &plan->logic;
    type->components = (hg_values){plan->values, plan->value_count};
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

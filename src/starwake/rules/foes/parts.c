#include "parts.h"

#include "starwake/rules/scene/kind.h"

#include <string.h>

static foe child_of(const hg_world *world, hg_entity parent)
{
    const foe *above = hg_get(world, parent, C_FOE);
    return (foe){.mirror = above->mirror, .commander = above->commander};
}

static float swing_of(const part_entry *joint, uint32_t age)
{
    float swings = (float)age * TICK_SECONDS / joint->swing_period + joint->swing_phase;
    return joint->swing * hg_heading(360 * swings).x;
}

void parts_show(const scene *all, hg_entity parent, const part_entry *parts, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const part_entry *joint = &parts[i];
        foe own = child_of(all->world, parent);
        own.joint = joint;
        own.mirror ^= joint->mirror;
        float rotation = joint->rotation + swing_of(joint, 0);
        scene_show(all, &joint->part->entity,
                   &(hg_show_desc){.parent = parent,
                                   .point = joint->point[0] ? joint->point : NULL,
                                   .name = strlen(joint->id) < HG_DATA_MOST ? joint->id : NULL,
                                   .values = HG_VALUES({HG_POSITION, &joint->at},
                                                       {HG_ROTATION, &rotation}, {C_FOE, &own})});
    }
}

void parts_turn(const hg_world *world, hg_entity part, foe *own, hg_transform *local, float turn)
{
    const history *past = hg_get(world, part, C_HISTORY);
    own->turned = hg_angle_wrap(own->turned + turn + own->joint->spin * TICK_SECONDS);
    local->rotation = own->joint->rotation + own->turned + swing_of(own->joint, past->age + 1);
}

/* Each link is the child of the one before, so cutting the chain takes the rest with it. */
void parts_show_chain(const scene *all, hg_entity head, const chain_fields *chain)
{
    hg_entity parent = head;
    foe own = child_of(all->world, head);
    own.link_length = chain->spacing;
    hg_vec2 behind = {0, -chain->spacing};
    for (int i = 0; chain->link && i <= chain->count && !hg_entity_is_none(parent); i++) {
        const foe_row *row = i < chain->count ? chain->link : chain->tail;
        if (row) {
            parent = scene_show(
                all, &row->entity,
                &(hg_show_desc){.parent = parent,
                                .values = HG_VALUES({HG_POSITION, &behind}, {C_FOE, &own})});
        }
    }
}

/* The tree alone would swing the chain about like a stick. So each link remembers where it was, is
 * dragged from there towards the one ahead, and turns that into a local transform. */
void parts_trail(const hg_world *world, hg_entity link, foe *own, hg_transform *local)
{
    hg_entity parent = hg_parent(world, link);
    const foe *above = hg_get(world, parent, C_FOE);
    hg_transform ahead = hg_world_transform(world, parent);
    if (above->link_length > 0 && above->is_trailing) {
        ahead.position = above->trail;
        ahead.rotation = above->trail_rotation;
    }
    own->trail_rotation =
        own->is_trailing ? bearing(own->trail, ahead.position) - 180 : ahead.rotation;
    own->trail = hg_vec2_add(ahead.position,
                             hg_vec2_scale(hg_heading(own->trail_rotation), own->link_length));
    own->is_trailing = true;
    local->rotation = hg_angle_wrap(own->trail_rotation - ahead.rotation);
    local->position = hg_vec2_scale(hg_heading(local->rotation), own->link_length);
}

void parts_leave_wreck(const scene *all, hg_entity entity, const foe_row *wreck)
{
    hg_entity parent = hg_parent(all->world, entity);
    if (!wreck) {
        return;
    }
    if (hg_entity_is_none(parent)) {
        scene_spawn(all, &wreck->entity, &(arrival){.position = position_of(all->world, entity)});
        return;
    }
    const part_entry *joint = ((const foe *)hg_get(all->world, entity, C_FOE))->joint;
    foe own = child_of(all->world, parent);
    scene_show(
        all, &wreck->entity,
        &(hg_show_desc){.parent = parent,
                        .point = joint && joint->point[0] ? joint->point : NULL,
                        .values = HG_VALUES({HG_POSITION, &hg_local(all->world, entity)->position},
                                            {C_FOE, &own})});
}

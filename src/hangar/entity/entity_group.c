/* A group is a family of types that share one pool of instances, and one turn in a frame. */
#include "callbacks.h"
#include "steps.h"

#include "hangar/storage/blocks.h"

#include <hangar/sort.h>

/* ---- Instances: the objects in a group's pool ---- */

/* NULL if the type needs no hg_logic_record. */
static void **place_for_logic(const hg_world *world, const hg_instance *instance)
{
    const hg_logic *logic = &hg_type_of(world, instance)->logic;
    return logic->state_size != 0 || logic->on_update ? hg_storage_logic(instance) : NULL;
}

hg_result hg_instance_create(hg_world *world, hg_instance *blank)
{
    hg_type_record *type = hg_type_of(world, blank);
    void **logic = place_for_logic(world, blank);
    size_t size = sizeof(hg_logic_record) + type->logic.state_size;
    if (logic && !(*logic = hg_allocate(&world->desc.allocator, 1, size))) {
        return HG_OUT_OF_MEMORY;
    }
    type->holders++;
    hg_pool_add(type->pool, type->pool_kind, &blank->pooled);
    return HG_OK;
}

void hg_instance_init(hg_world *world, hg_instance *instance, hg_data data)
{
    hg_call_back(world, hg_type_of(world, instance)->logic.on_init, instance, HG_NO_ENTITY, data);
    hg_announce(world, HG_EVENT_CREATED, instance, HG_NO_ENTITY, data);
}

/* A loading entity's handle and components are already in the blank, so the rest moves there. */
bool hg_instance_adopt(hg_world *world, hg_instance *blank)
{
    const hg_type_record *type = hg_type_of(world, blank);
    hg_instance *idle = (hg_instance *)hg_pool_take(type->pool, type->pool_kind);
    if (!idle) {
        return false;
    }
    blank->pooled = idle->pooled;
    void **logic = place_for_logic(world, idle);
    if (logic) {
        *hg_storage_logic(blank) = *logic;
        *logic = NULL;
    }
    hg_storage_give_back(&world->storage, idle);
    return true;
}

void hg_instance_release(hg_pooled *object, void *user)
{
    hg_world *world = user;
    hg_instance *instance = (hg_instance *)object;
    hg_type_record *type = hg_type_of(world, instance);
    hg_call_back(world, type->logic.on_release, instance, HG_NO_ENTITY, HG_NO_DATA);
    hg_announce(world, HG_EVENT_RELEASED, instance, HG_NO_ENTITY, HG_NO_DATA);
    void **logic = place_for_logic(world, instance);
    if (logic) {
        hg_free(&world->desc.allocator, *logic);
        *logic = NULL;
    }
    hg_storage_give_back(&world->storage, instance);
    hg_type_release_asset(world, type);
}

void hg_instances_prewarm(hg_world *world, hg_type_record *type)
{
    hg_operation_begin(world);
    while (type->prewarmed < type->desc.prewarm && hg_has_asset(type)) {
        hg_instance *instance = hg_storage_take(&world->storage, &type->layout);
        if (!instance) {
            break; /* only a head start is lost */
        }
        if (hg_instance_create(world, instance) != HG_OK) {
            hg_storage_give_back(&world->storage, instance);
            break;
        }
        type->prewarmed++;
        type->group->prewarmed++;
        instance->entity.generation++; /* a handle for on_init, which is stale from the start */
        hg_instance_init(world, instance, HG_NO_DATA);
        hg_instance_return(world, type->pool, instance);
    }
    hg_operation_end(world);
}

/* ---- A group's turn in the frame ---- */

void hg_updates_join(hg_world *world, const hg_instance *instance)
{
    hg_group_record *group = hg_type_of(world, instance)->group;
    hg_logic_record *own = *hg_storage_logic(instance);
    *own = (hg_logic_record){instance, .previous = group->last_to_update};
    if (own->previous) {
        own->previous->next = own;
    } else {
        group->first_to_update = own;
    }
    group->last_to_update = own;
}

void hg_updates_leave(hg_world *world, const hg_instance *instance)
{
    hg_group_record *group = hg_type_of(world, instance)->group;
    const hg_logic_record *own = *hg_storage_logic(instance);
    hg_logic_record **before = own->previous ? &own->previous->next : &group->first_to_update;
    hg_logic_record **after = own->next ? &own->next->previous : &group->last_to_update;
    *before = own->next;
    *after = own->previous;
}

static int by_order_then_age(const void *left, const void *right)
{
    const hg_group_record *a = *(hg_group_record *const *)left;
    const hg_group_record *b = *(hg_group_record *const *)right;
    bool is_before = a->desc.order != b->desc.order ? a->desc.order < b->desc.order : a->id < b->id;
    return is_before ? -1 : 1;
}

void hg_groups_sweep(hg_world *world)
{
    /* Sorted here and not as each is added, since a callback may add one during these loops. */
    hg_sort(world->groups_in_order, world->group_count, sizeof(void *), by_order_then_age);
    for (size_t i = 0; i < world->group_count; i++) {
        hg_operation_begin(world);
        hg_pool_update(world->groups_in_order[i]->pool, (uint32_t)world->tick);
        hg_operation_end(world);
    }
}

/* An update may hide anything, but nothing leaves the list before the next frame recycles it. */
void hg_groups_update(hg_world *world, uint64_t last_serial)
{
    for (size_t i = 0; i < world->group_count; i++) {
        for (const hg_logic_record *turn = world->groups_in_order[i]->first_to_update;
             turn && turn->instance->serial <= last_serial; turn = turn->next) {
            if (turn->instance->state == HG_STATE_SHOWN) {
                hg_operation_begin(world);
                hg_call_back(world, hg_type_of(world, turn->instance)->logic.on_update,
                             turn->instance, HG_NO_ENTITY, HG_NO_DATA);
                hg_operation_end(world);
            }
        }
    }
}

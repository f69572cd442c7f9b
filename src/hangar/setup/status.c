/* Questions about a world as a whole, and its probe. */
#include "hangar/entity/steps.h"
#include "hangar/messaging/messaging.h"

bool hg_world_is_busy(const hg_world *world)
{
    return world->is_in_frame || world->operations != 0 || world->upper.messaging->sends != 0 ||
           world->storage.list_count != 0;
}

bool hg_world_is_waiting(const hg_world *world)
{
    const hg_loader *loader = &world->desc.loader;
    for (size_t i = 0; i < world->request_count; i++) {
        const hg_instance *blank = hg_request_instance(world, i);
        const hg_type_record *type = blank ? hg_type_of(world, blank) : NULL;
        if (type && type->asset_state == HG_ASSET_LOADING &&
            loader->poll(loader->context, type->ticket).state == HG_LOAD_PENDING) {
            return true;
        }
    }
    return false;
}

hg_result hg_world_error(const hg_world *world)
{
    return world->error;
}

const hg_world_desc *hg_world_describe(const hg_world *world)
{
    return &world->desc;
}

uint64_t hg_world_tick(const hg_world *world)
{
    return world->tick;
}

float hg_world_tick_seconds(const hg_world *world)
{
    return 1 / (float)world->desc.tick_rate;
}

const char *hg_world_name(const hg_world *world)
{
    return world->desc.name;
}

void *hg_world_user(const hg_world *world)
{
    return world->desc.user;
}

void hg_world_set_probe(hg_world *world, const hg_probe *probe)
{
    world->probe = probe ? *probe : (hg_probe){0};
}

size_t hg_list_hidden(const hg_world *world, hg_entity *out, size_t most)
{
    size_t count = 0;
    for (const hg_instance *instance = world->recycle_queue.first; instance; count++) {
        if (count < most) {
            out[count] = instance->entity;
        }
        instance = (const hg_instance *)instance->pooled.next;
    }
    return count;
}

size_t hg_list_loading(const hg_world *world, hg_waiting *out, size_t most)
{
    size_t count = 0;
    for (size_t i = 0; i < world->request_count; i++) {
        const hg_request *request = &world->requests[i];
        const hg_instance *blank = hg_request_instance(world, i);
        if (blank && count < most) {
            const hg_type_record *type = hg_type_of(world, blank);
            float progress = type->asset_state == HG_ASSET_HELD ? 1 : type->load.progress;
            out[count] = (hg_waiting){request->entity, request->priority, progress, request->tick};
        }
        count += blank != NULL;
    }
    return count;
}

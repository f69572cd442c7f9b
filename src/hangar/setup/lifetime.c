/* Making and destroying a world. */
#include "setup.h"

#include "hangar/core/log.h"
#include "hangar/ecs/systems.h"
#include "hangar/entity/steps.h"
#include "hangar/messaging/messaging.h"
#include "hangar/storage/blocks.h"

#include <assert.h>

static uint32_t or_default(uint32_t value, uint32_t otherwise)
{
    return value ? value : otherwise;
}

static void free_world(hg_world *world)
{
    hg_allocator allocator = world->desc.allocator;
    if (world->upper.prefabs) {
        world->upper.prefabs->destroy(world->upper.prefabs);
    }
    hg_storage_destroy(&world->storage);
    hg_arena_free(&world->arena);
    hg_free(&allocator, world->requests);
    hg_free(&allocator, world);
}

hg_world *hg_world_create(const hg_world_desc *desc)
{
    hg_world_desc own = desc ? *desc : (hg_world_desc){0};
    hg_world *world = hg_allocate(&own.allocator, 1, sizeof *world);
    if (!world) {
        return NULL;
    }
    world->arena.allocator = own.allocator;
    own.name = hg_arena_copy(&world->arena, own.name ? own.name : "");
    own.tick_rate = or_default(own.tick_rate, 60);
    own.entity_limit = or_default(own.entity_limit, 1 << 20);
    own.depth_limit = or_default(own.depth_limit, 1024);
    own.delivery_budget = or_default(own.delivery_budget, 1 << 16);
    own.send_depth = or_default(own.send_depth, 64);
    world->desc = own;
    world->types = hg_keep(world, NULL, sizeof *world->types); /* number zero is none */
    world->groups = hg_keep(world, NULL, sizeof *world->groups);
    world->upper.systems = hg_keep(world, NULL, sizeof(hg_systems));
    world->upper.messaging = hg_keep(world, NULL, sizeof(hg_messaging));
    bool has_storage = hg_storage_init(&world->storage, own.allocator);
    hg_log log = {.write = own.log, .context = own.log_context, .is_quiet = own.quiet};
    world->storage.log = hg_keep(world, &log, sizeof log);
    if (!has_storage || hg_keeping_failed(world) ||
        !hg_row_set_add(&world->storage, &world->upper.systems->admitted) ||
        !hg_register_built_in_components(world)) {
        free_world(world);
        return NULL;
    }
    return world;
}

const char *hg_world_keep_text(hg_world *world, const char *text)
{
    char *kept = hg_map_get(&world->texts, text);
    if (!kept && (kept = hg_arena_copy(&world->arena, text))) {
        hg_map_set(&world->texts, &world->arena, kept, kept);
    }
    return hg_keeping_failed(world) ? NULL : kept;
}

/* All of them before any pool is destroyed, since on_release may ask about another group. */
static void release_instances(hg_world *world)
{
    hg_operation_begin(world);
    for (hg_instance *instance; (instance = hg_queue_pop(&world->recycle_queue));) {
        hg_handle_end(&world->storage, instance);
        hg_pool_discard(hg_type_of(world, instance)->group->pool, &instance->pooled);
    }
    for (size_t number = 1; number <= world->type_count; number++) {
        const hg_type_record *type = world->types[number];
        for (hg_pooled *idle; (idle = hg_pool_take(type->group->pool, type->pool_kind));) {
            hg_pool_discard(type->group->pool, idle);
        }
    }
    hg_operation_end(world);
}

void hg_world_destroy(hg_world *world)
{
    if (!world) {
        return;
    }
    assert(!hg_world_is_busy(world) && "a world cannot be destroyed from its own callback");
    if (world->probe.on_destroy) {
        world->probe.on_destroy(world, world->probe.user);
    }
    world->is_shutting_down = true;
    world->is_in_frame = true;
    hg_hide_all(world, 0); /* as the outermost walk, it needs no memory */
    hg_systems_destroy(world);
    release_instances(world);
    for (size_t number = 1; number <= world->group_count; number++) {
        hg_pool_destroy(world->groups[number]->pool);
    }
    for (size_t number = 1; number <= world->type_count; number++) {
        if (world->types[number]->ticket) {
            world->desc.loader.release(world->desc.loader.context, world->types[number]->ticket);
        }
    }
    hg_free(&world->desc.allocator, world->upper.messaging->listeners);
    hg_free(&world->desc.allocator, world->upper.messaging->mailbox.items);
    free_world(world);
}

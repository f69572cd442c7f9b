#include <hangar/worlds.h>

#include <math.h>
#include <string.h>

/* Time scales are kept in whole parts of a tick, so that thirds and tenths add up exactly. */
enum {
    PARTS_IN_A_TICK = 720720,
    HIGHEST_SCALE = 1000
};

typedef struct member {
    hg_world *world;
    uint32_t parts_a_step, parts_owed;
    bool is_paused, is_removed;
} member;

struct hg_worlds {
    hg_allocator allocator;
    member *members;
    size_t count, capacity;
    bool is_busy;
};

hg_worlds *hg_worlds_create(const hg_allocator *allocator)
{
    hg_worlds *worlds = hg_allocate(allocator, 1, sizeof *worlds);
    if (worlds && allocator) {
        worlds->allocator = *allocator;
    }
    return worlds;
}

/* Destroying runs callbacks, which may add and remove worlds, so each time it starts again. */
static void destroy_removed(hg_worlds *worlds)
{
    if (worlds->is_busy) {
        return;
    }
    worlds->is_busy = true;
    for (size_t i = 0; i < worlds->count;) {
        member gone = worlds->members[i++];
        if (gone.is_removed && !hg_world_is_busy(gone.world)) {
            memmove(&worlds->members[i - 1], &worlds->members[i],
                    (worlds->count-- - i) * sizeof gone);
            hg_world_destroy(gone.world);
            i = 0;
        }
    }
    worlds->is_busy = false;
}

void hg_worlds_destroy(hg_worlds *worlds)
{
    if (!worlds) {
        return;
    }
    worlds->is_busy = true;
    while (worlds->count != 0) {
        hg_world_destroy(worlds->members[--worlds->count].world);
    }
    hg_allocator allocator = worlds->allocator;
    hg_free(&allocator, worlds->members);
    hg_free(&allocator, worlds);
}

static member *find_member(const hg_worlds *worlds, const char *name)
{
    for (size_t i = 0; i < worlds->count; i++) {
        member *candidate = &worlds->members[i];
        if (!candidate->is_removed && strcmp(hg_world_name(candidate->world), name) == 0) {
            return candidate;
        }
    }
    return NULL;
}

hg_world *hg_worlds_find(const hg_worlds *worlds, const char *name)
{
    const member *found = find_member(worlds, name);
    return found ? found->world : NULL;
}

hg_world *hg_worlds_at(const hg_worlds *worlds, size_t index)
{
    for (size_t i = 0; i < worlds->count; i++) {
        if (!worlds->members[i].is_removed && index-- == 0) {
            return worlds->members[i].world;
        }
    }
    return NULL;
}

hg_world *hg_worlds_add(hg_worlds *worlds, const hg_world_desc *desc)
{
    if (!desc->name || find_member(worlds, desc->name)) {
        return NULL;
    }
    member *members = hg_grow(&worlds->allocator, worlds->members, &worlds->capacity,
                              worlds->count + 1, sizeof *members);
    if (!members) {
        return NULL;
    }
    worlds->members = members;
    hg_world *world = hg_world_create(desc);
    if (world) {
        members[worlds->count++] = (member){.world = world, .parts_a_step = PARTS_IN_A_TICK};
    }
    return world;
}

hg_result hg_worlds_remove(hg_worlds *worlds, const char *name)
{
    member *found = find_member(worlds, name);
    if (!found) {
        return HG_NOT_FOUND;
    }
    found->is_removed = true;
    destroy_removed(worlds);
    return HG_OK;
}

hg_result hg_worlds_pause(hg_worlds *worlds, const char *name, bool paused)
{
    member *found = find_member(worlds, name);
    if (found) {
        found->is_paused = paused;
    }
    return found ? HG_OK : HG_NOT_FOUND;
}

hg_result hg_worlds_set_time_scale(hg_worlds *worlds, const char *name, float scale)
{
    if (!(scale >= 0 && scale <= HIGHEST_SCALE)) {
        return HG_INVALID_ARGUMENT;
    }
    member *found = find_member(worlds, name);
    if (found) {
        found->parts_a_step = (uint32_t)llround((double)scale * PARTS_IN_A_TICK);
    }
    return found ? HG_OK : HG_NOT_FOUND;
}

static bool is_running(const member *candidate)
{
    return !candidate->is_paused && !candidate->is_removed;
}

/* By index, since a callback that adds a world may move the list. */
static hg_result step_member(hg_worlds *worlds, size_t index)
{
    member *own = &worlds->members[index];
    own->parts_owed += is_running(own) ? own->parts_a_step : 0;
    uint32_t ticks = own->parts_owed / PARTS_IN_A_TICK;
    own->parts_owed %= PARTS_IN_A_TICK;

    hg_result first = HG_OK;
    for (; ticks > 0 && is_running(&worlds->members[index]); ticks--) {
        hg_result result = hg_world_step(worlds->members[index].world);
        first = first == HG_OK ? result : first;
    }
    return first;
}

hg_result hg_worlds_step(hg_worlds *worlds)
{
    if (worlds->is_busy) {
        return HG_BUSY;
    }
    hg_result first = HG_OK;
    worlds->is_busy = true;
    for (size_t i = 0, count = worlds->count; i < count; i++) {
        hg_result result = step_member(worlds, i);
        first = first == HG_OK ? result : first;
    }
    worlds->is_busy = false;
    destroy_removed(worlds);
    return first;
}

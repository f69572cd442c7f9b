#include "scene.h"

#include "aircraft.h"
#include "bullet.h"
#include "entity_types.h"
#include "foe.h"
#include "formation.h"
#include "movement.h"
#include "pattern.h"
#include "stage.h"
#include "weapon.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    MAX_ENTITIES = 200000
};

static bool register_components(hg_world *world)
{
    static const hg_component_desc kinds[] = {
        [C_HISTORY] = {.name = "history", .size = sizeof(history)},
        [C_VELOCITY] = {.name = "velocity", .size = sizeof(hg_vec2)},
        [C_BOUNDS] = {.name = "bounds", .size = sizeof(bounds)},
        [C_BODY] = {.name = "body", .size = sizeof(body)},
        [C_SHAPE] = {.name = "shape", .size = sizeof(circle), .most = MAX_SHAPES},
        [C_BULLET] = {.name = "bullet", .size = sizeof(bullet)},
        [C_PIERCED] = {.name = "pierced", .size = sizeof(pierced)},
        [C_AIRCRAFT] = {.name = "aircraft", .size = sizeof(aircraft)},
        [C_WEAPON] = {.name = "weapon", .size = sizeof(weapon)},
        [C_FOE] = {.name = "foe", .size = sizeof(foe)},
        [C_COURSE] = {.name = "course", .size = sizeof(course)},
        [C_PHASES] = {.name = "phases", .size = sizeof(phases)},
        [C_WAVE_MEMBER] = {.name = "wave member", .size = sizeof(wave_member)},
        [C_TRACK] = {.name = "track", .size = sizeof(track)},
        [C_FORMATION] = {.name = "formation", .size = sizeof(formation)},
        [C_SCRIPT] = {.name = "script", .size = sizeof(script)},
    };
    for (hg_component kind = HG_FIRST_COMPONENT; kind < sizeof kinds / sizeof *kinds; kind++) {
        if (hg_component_register(world, &kinds[kind]) != kind) {
            return false;
        }
    }
    return true;
}

/* In the order in which they run. Logic has had its on_update by then, and has only set velocities
 * and local transforms, so the first system still sees where the last tick left everything. */
static bool add_systems(hg_world *world)
{
    const hg_system_desc *const systems[] = {&history_system, &steering_system, &movement_system,
                                             &targets_system, &hits_system,     &bounds_system};
    for (size_t i = 0; i < sizeof systems / sizeof *systems; i++) {
        if (hg_system_add(world, systems[i]) != HG_OK) {
            return false;
        }
    }
    return true;
}

bool scene_open(scene *all, hg_loader loader)
{
    size_t rows = hg_tables_total(all->tables);
    all->types = hg_allocate(&all->allocator, rows, sizeof *all->types);
    all->has_warned = hg_allocate(&all->allocator, rows, sizeof *all->has_warned);
    all->last_ship_position = all->mode->start;
    /* Keeping assets makes each type cold exactly once, whatever its pool does. */
    all->world = hg_world_create(&(hg_world_desc){.name = "rules",
                                                  .user = all,
                                                  .allocator = all->allocator,
                                                  .loader = loader,
                                                  .keep_assets = !all->is_sandbox,
                                                  .tick_rate = TICKS_A_SECOND,
                                                  .entity_limit = MAX_ENTITIES});
    return all->types && all->has_warned && all->world && register_components(all->world) &&
           add_systems(all->world) && add_entity_types(all);
}

void scene_close(scene *all)
{
    hg_world_destroy(all->world);
    collision_free(&all->collision, &all->allocator);
    hg_free(&all->allocator, all->types);
    hg_free(&all->allocator, all->has_warned);
    *all = (scene){0};
}

void scene_effect(const scene *all, const effect_row *effect, hg_entity source, hg_vec2 position,
                  float direction)
{
    if (effect) {
        effect_cue cue = {effect, position, direction};
        hg_emit(all->world, EVENT_EFFECT, source, HG_DATA(cue));
    }
}

void scene_notice(const scene *all, notice what, hg_vec2 position)
{
    notice_cue cue = {what, position};
    hg_emit(all->world, EVENT_NOTICE, NOBODY, HG_DATA(cue));
}

void scene_warn(scene *all, const hg_row *row, const char *format, ...)
{
    if (all->has_warned[row->number]) {
        return;
    }
    all->has_warned[row->number] = true;
    char reason[160];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    snprintf(all->status->warning, sizeof all->status->warning, "%.24s.%.64s: %s", row->table->name,
             row->id, reason);
    all->status->warnings++;
}

/* The seam: all that this folder tells the layers that are built on it. ../ecs and
 * ../messaging define these functions; none of them is needed to understand an entity's life. */
#ifndef HANGAR_ENTITY_UPPER_LAYERS_H
#define HANGAR_ENTITY_UPPER_LAYERS_H

#include "hangar/storage/storage.h"

#include <hangar/event.h>
#include <hangar/system.h>

typedef struct hg_upper_layers {
    struct hg_systems *systems;
    struct hg_messaging *messaging;
    struct hg_prefabs *prefabs;
    /* These two let a show or a hide that concerns nobody find out in one test. */
    size_t watching_systems;
    uint32_t subscribers[HG_FIRST_EVENT];
} hg_upper_layers;

/* Steps in an entity's life. */
void hg_events_announce(hg_world *world, const hg_instance *instance, hg_event *event);
void hg_components_run_hooks(hg_world *world, const hg_instance *instance);
void hg_systems_drop(hg_world *world, const hg_instance *instance);

/* Slips, which a world names once each. An ordinary answer is passed back in silence. `name` may be
 * NULL. The two that return zero leave `why` for hg_world_error. */
hg_result hg_log_refusal(const hg_world *world, hg_result why, const char *call, const char *name);
uint32_t hg_refuse_call(hg_world *world, hg_result why, const char *call, const char *name);
hg_entity hg_refuse_show(hg_world *world, hg_result why, hg_type type);
hg_result hg_log_unknown_point(const hg_world *world, const hg_instance *parent, const char *point);
void hg_log_failed_load(const hg_world *world, hg_type type, const char *reason);

/* Steps of a frame. */
void hg_begin_part(hg_world *world, const char *part, bool is_system);
void hg_systems_begin_frame(hg_world *world);
void hg_systems_settle(hg_world *world, bool drawing);
void hg_systems_run(hg_world *world, hg_phase phase, float seconds);
hg_result hg_mailbox_deliver(hg_world *world);

#endif

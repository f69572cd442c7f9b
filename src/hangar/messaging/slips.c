/* Telling a program of its slips. entity/upper_layers.h declares most of these. */
#include "hangar/core/log.h"
#include "hangar/entity/world.h"

#include <stdio.h>
#include <string.h>

void hg_world_log(const hg_world *world, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    hg_log_once_list(world->storage.log, format, arguments);
    va_end(arguments);
}

static bool is_ordinary(const hg_world *world, hg_result why)
{
    return why == HG_OK || why == HG_STALE || why == HG_ALREADY_HIDDEN || why == HG_UNHANDLED ||
           why == HG_INTERRUPTED || (why == HG_BUSY && world->is_shutting_down);
}

hg_result hg_log_refusal(const hg_world *world, hg_result why, const char *call, const char *name)
{
    /* hg_log_unknown_point has more to say of an unknown point. */
    if (!is_ordinary(world, why) && why != HG_UNKNOWN_POINT) {
        hg_world_log(world, "%s%s%s%s: %s%s", call, name ? " of \"" : "", name ? name : "",
                     name ? "\"" : "", hg_result_text(why),
                     why == HG_STILL_LOADING ? "; do this in its on_show instead" : "");
    }
    return why;
}

uint32_t hg_refuse_call(hg_world *world, hg_result why, const char *call, const char *name)
{
    world->error = hg_log_refusal(world, why, call, name);
    return 0;
}

hg_entity hg_refuse_show(hg_world *world, hg_result why, hg_type type)
{
    bool is_known = type != 0 && type <= world->type_count;
    hg_refuse_call(world, why, "hg_show", is_known ? world->types[type]->desc.name : NULL);
    return HG_NO_ENTITY;
}

hg_result hg_log_unknown_point(const hg_world *world, const hg_instance *parent, const char *point)
{
    if (!parent) {
        hg_world_log(world, "hg_show: the point \"%s\" is given with no parent", point);
        return HG_UNKNOWN_POINT;
    }
    const hg_type_desc *type = &hg_type_of(world, parent)->desc;
    char names[256] = "";
    for (size_t i = 0; i < type->point_count; i++) {
        size_t length = strlen(names);
        snprintf(names + length, sizeof names - length, "%s\"%s\"", i ? ", " : "",
                 type->points[i].name);
    }
    hg_world_log(world, "the type \"%s\" has no point \"%s\"%s; it has %s", type->name, point,
                 point[0] ? "" : " (for its origin, give NULL)", names[0] ? names : "none");
    return HG_UNKNOWN_POINT;
}

void hg_log_failed_load(const hg_world *world, hg_type type, const char *reason)
{
    if (world->upper.subscribers[HG_EVENT_SHOW_FAILED] == 0) {
        hg_world_log(world, "the type \"%s\" cannot be shown: %s", world->types[type]->desc.name,
                     reason ? reason : "its asset did not load");
    }
}

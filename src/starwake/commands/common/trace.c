#include "trace.h"

#include "output.h"

#include <hangar/event.h>
#include <hangar/tree.h>

#include <errno.h>
#include <inttypes.h>
#include <string.h>

/* NULL for an event that is not traced. */
static const char *const step_names[] = {
    [HG_EVENT_LOADING] = "load",     [HG_EVENT_CREATED] = "init",    [HG_EVENT_SHOWN] = "show",
    [HG_EVENT_ATTACHED] = "attach",  [HG_EVENT_DETACHED] = "detach", [HG_EVENT_HIDDEN] = "hide",
    [HG_EVENT_RECYCLED] = "recycle", [HG_EVENT_RELEASED] = "release"};

static void add_entity(hg_buffer *line, const trace *log, const char *key, hg_entity entity)
{
    hg_buffer_format(line, ", \"%s\": \"%u:%" PRIu32 ":%" PRIu32 "\"", key, log->world_number,
                     entity.index, entity.generation);
}

/* In whole numbers, since a locale may write the point as a comma. */
static void add_coordinate(hg_buffer *line, const char *key, float value)
{
    int64_t hundredths = (int64_t)(fabs((double)value) * 100 + 0.5);
    hg_buffer_format(line, ", \"%s\": %s%" PRId64 ".%02d", key, value < 0 && hundredths ? "-" : "",
                     hundredths / 100, (int)(hundredths % 100));
}

static void add_step(hg_buffer *line, const trace *log, const hg_world *world,
                     const hg_event *event)
{
    hg_buffer_format(line, "{\"tick\": %" PRIu64 ", \"event\": \"%s\"", run_status_in(world)->ticks,
                     step_names[event->event]);
    add_entity(line, log, "entity", event->entity);
    hg_buffer_add(line, ", \"type\": ");
    hg_buffer_add_json(line, hg_type_describe(world, event->type)->name);
    hg_buffer_add(line, ", \"group\": ");
    hg_buffer_add_json(line, hg_group_describe(world, event->group)->name);
    if (event->event == HG_EVENT_ATTACHED || event->event == HG_EVENT_DETACHED) {
        add_entity(line, log, "parent", event->parent);
    } else if (event->event == HG_EVENT_SHOWN) {
        hg_buffer_format(line, ", \"reused\": %s", event->reused ? "true" : "false");
    }
    if (event->event == HG_EVENT_SHOWN || event->event == HG_EVENT_HIDDEN) {
        hg_vec2 place = hg_world_transform(world, event->entity).position;
        add_coordinate(line, "x", place.x);
        add_coordinate(line, "y", place.y);
    }
    hg_buffer_add(line, "}\n");
}

static void hear(hg_world *world, const hg_event *event, void *user)
{
    trace *log = user;
    if (world != log->world || log->error) {
        return;
    }
    hg_buffer line = {0};
    add_step(&line, log, world, event);
    if (line.failed) {
        log->error = ENOMEM;
    } else if (fputs(hg_buffer_text(&line), log->file) == EOF) {
        log->error = errno;
    }
    hg_buffer_free(&line);
}

static void begin_world(hg_world *world, void *user)
{
    trace *log = user;
    log->world = world;
    log->world_number++;
    for (uint32_t event = 0; event < sizeof step_names / sizeof *step_names; event++) {
        hg_subscriber subscriber = {.event = event, .hear = hear, .user = log};
        if (step_names[event] && !hg_subscribe(world, &subscriber)) {
            log->error = ENOMEM;
        }
    }
}

/* What a world hides and releases as it is destroyed is no part of the run. */
static void end_world(hg_world *world, void *user)
{
    trace *log = user;
    if (world == log->world) {
        log->world = NULL;
    }
}

static bool refuse(const trace *log, int error)
{
    print_error("cannot write the trace to %s: %s", log->path, strerror(error));
    return false;
}

bool trace_open(trace *log, const char *path)
{
    *log = (trace){.path = path, .file = path ? fopen(path, "wb") : NULL};
    return !path || log->file || refuse(log, errno);
}

run_observer trace_observer(trace *log)
{
    return log->file
               ? (run_observer){.world_began = begin_world, .world_ending = end_world, .user = log}
               : (run_observer){0};
}

bool trace_close(trace *log)
{
    if (log->file && fclose(log->file) == EOF && !log->error) {
        log->error = errno;
    }
    log->file = NULL;
    return !log->error || refuse(log, log->error);
}

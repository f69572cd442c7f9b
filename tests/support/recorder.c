#include "recorder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- The log ---- */

void clear_log(recorder *r)
{
    r->log[0] = '\0';
    r->log_length = 0;
}

void note(recorder *r, hg_entity self, const char *format, ...)
{
    if (r->is_muted) {
        return;
    }
    char entry[160];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(entry, sizeof entry, format, arguments);
    va_end(arguments);
    assert_true(r->log_length + strlen(entry) + 2 <= sizeof r->log);
    r->log_length += (size_t)sprintf(r->log + r->log_length, r->log_length ? " %s" : "%s", entry);

    for (size_t i = 0; i < sizeof r->triggers / sizeof *r->triggers; i++) {
        if (r->triggers[i].entry && strcmp(r->triggers[i].entry, entry) == 0) {
            r->triggers[i].entry = NULL;
            r->triggers[i].react(r, self);
        }
    }
}

void when(recorder *r, const char *entry, reaction react)
{
    size_t i = 0;
    while (r->triggers[i].entry) {
        i++;
        assert_true(i < sizeof r->triggers / sizeof *r->triggers);
    }
    r->triggers[i] = (trigger){entry, react};
}

void hide_self(recorder *r, hg_entity self)
{
    hg_hide(r->world, self);
}

void hide_target(recorder *r, hg_entity self)
{
    (void)self;
    hg_hide(r->world, r->target);
}

const char *label(const hg_world *world, hg_entity entity)
{
    const char *name = hg_entity_type_data(world, entity);
    return name ? name : "?";
}

hg_data text_data(const char *text)
{
    return (hg_data){text, strlen(text) + 1};
}

typedef struct suffix {
    char text[HG_DATA_MOST + 3];
} suffix;

static suffix enclose(const char *brackets, const char *text)
{
    suffix result = {""};
    if (text) {
        snprintf(result.text, sizeof result.text, "%c%s%c", brackets[0], text, brackets[1]);
    }
    return result;
}

/* ---- The logic ---- */

static void record(const hg_call *call, const char *what)
{
    const char *other = hg_entity_is_none(call->other) ? NULL : label(call->world, call->other);
    note(hg_world_user(call->world), call->self, "%s.%s%s%s%s", (const char *)call->type_data, what,
         enclose("()", other).text, enclose("[]", call->data.bytes).text,
         call->shutdown ? "!" : "");
}

static void on_init(const hg_call *call)
{
    record(call, "init");
}

static void on_show(const hg_call *call)
{
    record(call, "show");
}

static void on_update(const hg_call *call)
{
    record(call, "update");
}

static void on_attached(const hg_call *call)
{
    record(call, "attached");
}

static void on_attach_to(const hg_call *call)
{
    record(call, "attach_to");
}

static void on_detached(const hg_call *call)
{
    record(call, "detached");
}

static void on_detach_from(const hg_call *call)
{
    record(call, "detach_from");
}

static void on_hide(const hg_call *call)
{
    record(call, "hide");
}

static void on_recycle(const hg_call *call)
{
    record(call, "recycle");
}

static void on_release(const hg_call *call)
{
    record(call, "release");
}

static bool on_message(const hg_call *call, const hg_message *message)
{
    char what[32];
    snprintf(what, sizeof what, "message%u", (unsigned)message->type);
    record(call, what);
    return message->type != 0;
}

void record_event(hg_world *world, const hg_event *event, void *user)
{
    static const char *const names[] = {"",        "loading",  "progress", "failed",
                                        "created", "shown",    "attached", "detached",
                                        "hidden",  "recycled", "released"};
    (void)user;
    recorder *r = hg_world_user(world);
    r->last_event = *event;
    suffix data = enclose("[]", event->data.bytes);
    if (event->event >= HG_FIRST_EVENT) {
        note(r, event->entity, "event%u%s", (unsigned)event->event, data.text);
    } else {
        note(r, event->entity, "%s:%s%s%s", names[event->event],
             hg_type_describe(world, event->type)->name, enclose("()", event->reason).text,
             data.text);
    }
}

hg_subscription listen_to(recorder *r, uint32_t event)
{
    return hg_subscribe(r->world, &(hg_subscriber){.event = event, .hear = record_event});
}

/* ---- The world ---- */

hg_type add_type(recorder *r, hg_type_desc desc)
{
    static const hg_logic logic = {sizeof(int), on_init,      on_show,     on_update,
                                   on_attached, on_attach_to, on_detached, on_detach_from,
                                   on_hide,     on_recycle,   on_release,  on_message};
    static const hg_value placed[] = {{HG_POSITION, NULL}, {HG_ROTATION, NULL}, {HG_SCALE, NULL}};
    static const hg_point points[] = {{"nose", {0, -10}, 0}, {"side", {10, 0}, 90}};
    desc.group = desc.group ? desc.group : r->group;
    desc.logic = desc.logic ? desc.logic : &logic;
    desc.components = desc.components.count ? desc.components : (hg_values){placed, 3};
    desc.data = desc.name;
    desc.points = points;
    desc.point_count = 2;
    hg_type type = hg_type_add(r->world, &desc);
    assert_true(type != 0);
    return type;
}

hg_type type_named(recorder *r, const char *name)
{
    hg_type type = hg_type_find(r->world, name);
    return type ? type : add_type(r, (hg_type_desc){.name = name});
}

hg_entity show_under(recorder *r, const char *type, hg_entity parent)
{
    hg_entity entity = hg_show(r->world, type_named(r, type), &(hg_show_desc){.parent = parent});
    assert_ok(refusal(r, entity));
    return entity;
}

hg_entity show(recorder *r, const char *type)
{
    return show_under(r, type, (hg_entity){0});
}

hg_entity show_cold(recorder *r, const char *type)
{
    if (!hg_type_find(r->world, type)) {
        add_type(r, (hg_type_desc){.name = type, .asset = type});
    }
    return show(r, type);
}

void step(recorder *r, int frames)
{
    for (int i = 0; i < frames; i++) {
        assert_ok(hg_world_step(r->world));
    }
}

hg_pool_stats pool_stats(const recorder *r)
{
    return hg_group_get_stats(r->world, r->group).pool;
}

hg_result refusal(const recorder *r, hg_entity shown)
{
    return hg_entity_is_none(shown) ? hg_world_error(r->world) : HG_OK;
}

void close_world(recorder *r)
{
    hg_world_destroy(r->world);
    r->world = NULL;
    assert_int_equal(r->heap.live, 0);
    assert_int_equal(r->loader.releases, r->loader.requests);
}

static void note_slip(void *context, const char *line)
{
    recorder *r = context;
    size_t length = strlen(r->slips);
    snprintf(r->slips + length, sizeof r->slips - length, "%s\n", line);
}

void reopen_world(recorder *r, hg_world_desc desc)
{
    close_world(r);
    desc.user = r;
    desc.log = note_slip;
    desc.log_context = r;
    desc.allocator = test_allocator(&r->heap);
    desc.loader = test_loader_interface(&r->loader);
    r->world = hg_world_create(&desc);
    r->group = hg_group_add(r->world, &(hg_group_desc){.name = "things"});
}

int recorder_setup(void **state)
{
    recorder *r = calloc(1, sizeof *r);
    assert_non_null(r);
    *state = r;
    reopen_world(r, (hg_world_desc){0});
    return 0;
}

int recorder_teardown(void **state)
{
    recorder *r = *state;
    if (r->world && hg_world_is_busy(r->world)) {
        return 0; /* an assertion failed in a callback; aborting here would lose its message */
    }
    r->is_muted = true;
    close_world(r);
    for (size_t i = 0; i < sizeof r->triggers / sizeof *r->triggers; i++) {
        if (r->triggers[i].entry) {
            fail_msg("\"%s\" never happened", r->triggers[i].entry);
        }
    }
    free(r);
    return 0;
}

/* A world that writes down its callbacks, so that a test can state their order in one line.
 *
 *     hg_entity ship = show(r, "ship");
 *     show_under(r, "gun", ship);
 *     assert_log(r, "ship.init ship.show gun.init gun.show ship.attached(gun)
 * gun.attach_to(ship)");
 *
 * An entity goes by its type's name. A callback reads "ship.show", an event "shown:ship", and data
 * follows in square brackets; "!" marks a shutdown. After each test the world is destroyed, and
 * must have given back all its memory and every asset.
 */
#ifndef SUPPORT_RECORDER_H
#define SUPPORT_RECORDER_H

#include "test.h"
#include "test_allocator.h"
#include "test_loader.h"

#include <hangar/component.h>
#include <hangar/event.h>
#include <hangar/message.h>
#include <hangar/system.h>
#include <hangar/tree.h>

typedef struct recorder recorder;
typedef void (*reaction)(recorder *r, hg_entity self);

typedef struct trigger {
    const char *entry;
    reaction react;
} trigger;

struct recorder {
    hg_world *world;
    hg_group group; /* for types that name no other */
    test_heap heap;
    test_loader loader;
    char log[4096];
    size_t log_length;
    char slips[4096]; /* the lines that the world has logged */
    bool is_muted;
    trigger triggers[4];
    hg_event last_event;     /* its pointers are no longer good */
    hg_entity target, other; /* for a test to share with its reactions */
};

int recorder_setup(void **state);
int recorder_teardown(void **state);
#define recorded_test(test) cmocka_unit_test_setup_teardown(test, recorder_setup, recorder_teardown)

#define assert_ok(call) assert_int_equal(call, HG_OK)
#define assert_same(a, b) assert_true(hg_entity_equal(a, b))
#define assert_none(entity) assert_true(hg_entity_is_none(entity))
#define assert_state(r, entity, state) assert_int_equal(hg_entity_state((r)->world, entity), state)
#define assert_refused(r, call, why) assert_int_equal(refusal(r, call), why)

/* Compares all that was written since the last look, and clears it. */
#define assert_log(r, expected)                                                                    \
    do {                                                                                           \
        assert_string_equal((r)->log, expected);                                                   \
        clear_log(r);                                                                              \
    } while (0)

void clear_log(recorder *r);

/* Writes an entry, and runs the reaction that waits for it. */
void note(recorder *r, hg_entity self, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Reacts, once, from inside the callback that writes this entry. The test fails if none does. */
void when(recorder *r, const char *entry, reaction react);
void hide_self(recorder *r, hg_entity self);
void hide_target(recorder *r, hg_entity self);

/* Writes down this event too. */
hg_subscription listen_to(recorder *r, uint32_t event);
void record_event(hg_world *world, const hg_event *event, void *user);

/* Replaces the world with one of these settings. */
void reopen_world(recorder *r, hg_world_desc desc);
void close_world(recorder *r);

/* Adds a recording type. It has a state block of one int, a "nose" point at (0, -10), a "side"
 * point at (10, 0) turned by 90 and, unless it lists components, a position, a rotation and a
 * scale. Its handler understands every message but number zero. */
hg_type add_type(recorder *r, hg_type_desc desc);

/* The type of that name, added if need be. */
hg_type type_named(recorder *r, const char *name);

hg_entity show(recorder *r, const char *type);
hg_entity show_under(recorder *r, const char *type, hg_entity parent);

/* The same, for a type that needs the asset of its own name. */
hg_entity show_cold(recorder *r, const char *type);

void step(recorder *r, int frames);
hg_pool_stats pool_stats(const recorder *r);
hg_data text_data(const char *text);
const char *label(const hg_world *world, hg_entity entity);

/* Why a show gave no entity; HG_OK if it gave one. */
hg_result refusal(const recorder *r, hg_entity shown);

#endif

/* Memory goes back to the allocator, and handles stay safe when it does. */
#include "support/test.h"

#include <hangar/component.h>
#include <hangar/random.h>
#include <hangar/system.h>
#include <hangar/tree.h>

#include <stdlib.h>

enum {
    CROWD = 40000
};

typedef struct scales {
    hg_world *world;
    size_t held, peak, calls;
    uint64_t last_serial;
    size_t count;
} scales;

static void *weigh(void *context, void *memory, size_t size)
{
    scales *own = context;
    max_align_t *block = memory ? (max_align_t *)memory - 1 : NULL;
    own->held += size - (block ? *(size_t *)block : 0);
    own->peak = own->held > own->peak ? own->held : own->peak;
    if (size == 0) {
        free(block);
        return NULL;
    }
    own->calls++;
    max_align_t *resized = realloc(block, sizeof *block + size);
    if (!resized) {
        abort();
    }
    *(size_t *)resized = size;
    return resized + 1;
}

static void do_nothing(const hg_call *call)
{
    (void)call;
}

static void open_world(scales *own)
{
    static const hg_logic logic = {.state_size = 8, .on_update = do_nothing};
    *own = (scales){0};
    own->world = hg_world_create(&(hg_world_desc){.allocator = {weigh, own}});
    hg_group group = hg_group_add(
        own->world, &(hg_group_desc){"all", .expire_time = 0.01f, .release_interval = 1000});
    hg_type_add(own->world,
                &(hg_type_desc){"plain", group, .components = HG_VALUES({HG_POSITION, NULL})});
    hg_type_add(own->world, &(hg_type_desc){"lively", group, .logic = &logic});
}

static hg_entity show_crowd(scales *own, hg_type type, bool in_pairs)
{
    hg_entity last = {0};
    for (size_t i = 0; i < CROWD; i++) {
        hg_show_desc child = {.parent = last, .name = "child"};
        last = hg_show(own->world, type, in_pairs && i % 2 ? &child : NULL);
    }
    return last;
}

static void hide_and_sweep(scales *own)
{
    assert_int_equal(hg_hide_all(own->world, 0), HG_OK);
    hg_world_step(own->world);
    hg_world_step(own->world);
    assert_int_equal(hg_group_sweep(own->world, 1), HG_OK);
}

static void a_sweep_gives_back_nine_tenths_and_takes_nothing_more(void **state)
{
    (void)state;
    for (hg_type variant = 0; variant < 4; variant++) {
        scales own;
        open_world(&own);
        show_crowd(&own, 1 + variant % 2, variant >= 2);
        size_t full = own.peak = own.held;
        hide_and_sweep(&own);
        assert_int_equal(own.peak, full);
        assert_true(own.held < full / 10);
        hg_world_destroy(own.world);
        assert_int_equal(own.held, 0);
    }
}

static void count_rows(const hg_run *run)
{
    ((scales *)run->user)->count += run->count;
}

static void another_type_takes_over_the_rows_but_not_the_handles_or_systems(void **state)
{
    (void)state;
    scales own;
    open_world(&own);
    hg_system_add(own.world,
                  &(hg_system_desc){"count", {HG_POSITION}, .process = count_rows, .user = &own});
    hg_entity old = show_crowd(&own, 1, false);
    hg_world_step(own.world);
    hide_and_sweep(&own);
    assert_null(hg_get(own.world, old, HG_POSITION));
    assert_int_equal(hg_query_count(own.world, &(hg_filter){0}), 0);

    hg_entity last = show_crowd(&own, 2, false);
    bool is_reused = false;
    for (hg_query query = {0}; hg_query_next(own.world, &query);) {
        is_reused |= query.entity.index == old.index;
        assert_true(query.entity.generation > old.generation);
    }
    assert_true(is_reused);
    assert_int_equal(hg_hide(own.world, old), HG_STALE);
    assert_int_equal(hg_add(own.world, last, HG_POSITION, NULL), HG_OK);
    own.count = 0;
    hg_world_step(own.world);
    assert_int_equal(own.count, 1);
    hg_world_destroy(own.world);
}

static void check_order(hg_world *world, hg_entity entity, void *user)
{
    scales *own = user;
    assert_true(hg_entity_serial(world, entity) > own->last_serial);
    own->last_serial = hg_entity_serial(world, entity);
    own->count++;
}

static void a_shuffled_crowd_is_visited_in_show_order_with_no_allocation(void **state)
{
    (void)state;
    scales own;
    open_world(&own);
    show_crowd(&own, 1, false);
    hg_random random = hg_random_seed(1);
    for (int round = 0; round < 3; round++) { /* until the serials span three bytes */
        size_t hidden = 0;
        for (hg_query query = {0}; hg_query_next(own.world, &query);) {
            hidden += hg_random_below(&random, 2) && hg_hide(own.world, query.entity) == HG_OK;
        }
        hg_world_step(own.world);
        for (; hidden > 0; hidden--) {
            hg_show(own.world, 1, NULL);
        }
    }
    size_t calls = own.calls;
    assert_int_equal(hg_query_each(own.world, &(hg_filter){0}, check_order, &own), HG_OK);
    assert_int_equal(own.count, CROWD);
    assert_true(own.last_serial > 1 << 16);
    assert_int_equal(hg_hide_all(own.world, 0), HG_OK);
    assert_int_equal(own.calls, calls);
    hg_world_destroy(own.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sweep_gives_back_nine_tenths_and_takes_nothing_more),
        cmocka_unit_test(another_type_takes_over_the_rows_but_not_the_handles_or_systems),
        cmocka_unit_test(a_shuffled_crowd_is_visited_in_show_order_with_no_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

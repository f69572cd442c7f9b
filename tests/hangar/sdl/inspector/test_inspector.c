/* The inspector on a small world that has nothing of the game, and an offscreen canvas. */
#include "hangar/messaging/messaging.h"
#include "hangar/sdl/fixtures.h"
#include "hangar/sdl/inspector/pen.h"
#include "support/test_allocator.h"
#include "support/test_loader.h"

#include <hangar/collision.h>
#include <hangar/tree.h>

#include <stdlib.h>

typedef struct rig {
    test_heap heap;
    test_loader loader;
    hg_world *world;
    hg_type ball, crate;
    hg_inspector *inspector;
    hg_inspector_desc desc;
    hg_canvas *canvas;
    hg_clock clock;
    double now;
} rig;

static size_t wide_circle(const hg_world *world, hg_entity entity, hg_hit_shape *out, size_t most,
                          void *user)
{
    (void)most, (void)user;
    *out = (hg_hit_shape){hg_world_transform(world, entity).position, 60};
    return 1;
}

static void drift(const hg_run *rows)
{
    (void)rows;
}

static int set_up(void **state)
{
    rig *test = *state = calloc(1, sizeof *test);
    assert_non_null(test);
    hg_world *world = test->world =
        hg_world_create(&(hg_world_desc){.loader = test_loader_interface(&test->loader)});
    hg_group toys = hg_group_add(world, &(hg_group_desc){.name = "toys", .expire_time = 1});
    hg_component odd = hg_component_register(world, &(hg_component_desc){"odd", 40, .most = 2});
    hg_type_desc type = {"ball", toys, .components = HG_VALUES({HG_POSITION, NULL}, {odd, NULL})};
    test->ball = hg_type_add(world, &type);
    type.name = type.asset = "crate";
    test->crate = hg_type_add(world, &type);
    hg_system_add(world, &(hg_system_desc){"drift", {HG_POSITION}, .process = drift});

    const char *file = "B612Mono-Regular.otf";
    hg_allocator allocator = test_allocator(&test->heap);
    test->inspector = hg_inspector_create(&allocator);
    test->canvas = hg_canvas_create(1280, 720, NULL);
    test->desc = (hg_inspector_desc){.worlds = {world},
                                     .font = hg_font_create(&(hg_font_desc){&file, 1, {0}}, NULL),
                                     .view = {{400, 0}, 1},
                                     .field = {400, 0, 480, 720},
                                     .hit_shapes = wide_circle};
    assert_non_null(test->desc.font);
    return 0;
}

static int tear_down(void **state)
{
    rig *test = *state;
    hg_inspector_destroy(test->inspector);
    hg_world_destroy(test->world);
    hg_font_destroy(test->desc.font);
    hg_canvas_destroy(test->canvas);
    int leaks = (int)test->heap.live;
    free(test);
    return leaks;
}

static void press(rig *test, SDL_Scancode key)
{
    hg_inspector_update(test->inspector, &test->desc,
                        &(hg_input_frame){.first_pressed = {HG_KEY, (int)key}});
}

static void draw(rig *test)
{
    hg_canvas_begin(test->canvas, hg_rgb(0));
    hg_inspector_draw(test->inspector, &test->desc, test->canvas);
}

static void click(rig *test, float x, float y)
{
    hg_inspector_update(test->inspector, &test->desc,
                        &(hg_input_frame){.mouse = {x, y}, .left.pressed = true});
    draw(test);
}

/* Frames of three ticks each. Returns how many ticks were played. */
static int pass(rig *test, int frames)
{
    int ticks = 0;
    hg_inspector_advance(test->inspector, &test->clock, test->now, 0);
    for (int i = 0; i < frames; i++) {
        test->now += 3.0 / HG_TICKS_PER_SECOND;
        hg_inspector_update(test->inspector, &test->desc, NULL);
        for (int due = hg_inspector_advance(test->inspector, &test->clock, test->now, 1); due > 0;
             due--, ticks++) {
            hg_world_step(test->world);
        }
    }
    return ticks;
}

static hg_entity show_at(const rig *test, hg_type type, hg_vec2 place)
{
    return hg_show(test->world, type, &(hg_show_desc){.values = HG_VALUES({HG_POSITION, &place})});
}

static bool is_selected(const rig *test, hg_entity entity)
{
    return hg_entity_equal(hg_inspector_get_status(test->inspector).selected, entity);
}

static void closed_it_has_no_hold_on_the_world_and_draws_nothing(void **state)
{
    rig *test = *state;
    press(test, SDL_SCANCODE_F1);
    assert_true(test->world->upper.messaging->listener_count > 0 && test->world->probe.on_part);
    press(test, SDL_SCANCODE_F5);
    press(test, SDL_SCANCODE_F1);
    assert_true(test->world->upper.messaging->listener_count == 0 && !test->world->probe.on_part);

    size_t calls = test->heap.calls;
    press(test, SDL_SCANCODE_F5);
    assert_int_equal(pass(test, 10), 30);
    draw(test);
    assert_true(pixel_is(test->canvas, 200, 5, 0));
    assert_int_equal(test->heap.calls, calls);
}

static void it_pauses_steps_and_slows(void **state)
{
    rig *test = *state;
    press(test, SDL_SCANCODE_F1);
    assert_int_equal(pass(test, 8), 24);
    assert_false(hg_inspector_get_status(test->inspector).holds_time);
    press(test, SDL_SCANCODE_F7);
    press(test, SDL_SCANCODE_F7);
    assert_int_equal(pass(test, 8), 6);
    assert_true(hg_inspector_get_status(test->inspector).holds_time);
    press(test, SDL_SCANCODE_F5);
    assert_int_equal(pass(test, 8), 0);
    press(test, SDL_SCANCODE_F6);
    assert_int_equal(pass(test, 8), 1); /* though the first advance, in pass, played none */
    press(test, SDL_SCANCODE_F8);
    press(test, SDL_SCANCODE_F8);
    assert_int_equal(pass(test, 8), 12);
}

static void it_follows_an_instance_through_the_pool_and_out_again(void **state)
{
    rig *test = *state;
    const hg_history *journey = &test->inspector->record.history;
    press(test, SDL_SCANCODE_F1);
    hg_entity first = show_at(test, test->ball, (hg_vec2){100, 100});
    hg_entity other = show_at(test, test->ball, (hg_vec2){300, 100});
    hg_inspector_select(test->inspector, first);
    hg_hide(test->world, other);
    hg_hide(test->world, first);
    press(test, SDL_SCANCODE_F9);
    assert_int_equal(pass(test, 5), 1);
    assert_true(journey->has_instance && is_selected(test, first));

    hg_entity second = show_at(test, test->ball, (hg_vec2){0, 0});
    show_at(test, test->ball, (hg_vec2){0, 0});
    assert_true(is_selected(test, second) && !hg_entity_equal(first, second));
    const uint32_t steps[] = {HG_EVENT_CREATED, HG_EVENT_SHOWN, HG_EVENT_HIDDEN, HG_EVENT_RECYCLED,
                              HG_EVENT_SHOWN};
    assert_int_equal(journey->step_count, 5);
    for (size_t i = 0; i < 5; i++) {
        assert_int_equal(journey->steps[i].event, steps[i]);
    }

    /* Once it is released, a new instance in its slot is a stranger. */
    hg_hide(test->world, second);
    press(test, SDL_SCANCODE_F5);
    pass(test, 50);
    assert_int_equal(show_at(test, test->ball, (hg_vec2){0, 0}).index, second.index);
    assert_true(!journey->has_instance && is_selected(test, second));
}

static void a_click_chooses_on_the_field_and_in_the_tree(void **state)
{
    rig *test = *state;
    hg_entity parent = show_at(test, test->ball, (hg_vec2){100, 100});
    hg_entity far = show_at(test, test->ball, (hg_vec2){300, 500});
    hg_entity child = hg_show(test->world, test->ball, &(hg_show_desc){.parent = parent});
    press(test, SDL_SCANCODE_F1);
    click(test, 750, 500);
    assert_true(is_selected(test, far));
    click(test, 500, 100);
    assert_true(is_selected(test, parent));
    click(test, 1000, 57); /* the tree's second row */
    assert_true(is_selected(test, child));
    press(test, SDL_SCANCODE_PAGEDOWN);
    assert_true(is_selected(test, far));
    click(test, 770, 500);
    assert_true(is_selected(test, (hg_entity){0, 0}));
}

static void overlays_draw_hit_shapes_until_switched_off(void **state)
{
    rig *test = *state;
    show_at(test, test->ball, (hg_vec2){100, 100});
    press(test, SDL_SCANCODE_F1);
    draw(test);
    assert_true(colour_at(test->canvas, 559, 100).g > 128);
    press(test, SDL_SCANCODE_F4);
    draw(test);
    assert_true(pixel_is(test->canvas, 559, 100, 0));
}

static void without_a_callback_the_hit_shapes_are_the_colliders(void **state)
{
    rig *test = *state;
    test->desc.hit_shapes = NULL;
    hg_component kind = hg_collision_add(test->world, &(hg_collision_desc){.layers = {"toy"}});
    hg_add(test->world, show_at(test, test->ball, (hg_vec2){100, 100}), kind,
           &(hg_collider){.radius = 30, .span = {100, 0}});
    press(test, SDL_SCANCODE_F1);
    draw(test);
    assert_true(colour_at(test->canvas, 470, 100).g > 128);
    assert_true(colour_at(test->canvas, 629, 100).g > 128);
}

static void the_queues_and_each_part_of_a_frame_are_known(void **state)
{
    rig *test = *state;
    press(test, SDL_SCANCODE_F1);
    hg_entity cancelled = hg_show(test->world, test->crate, NULL);
    hg_entity late = hg_show(test->world, test->crate, NULL);
    hg_entity urgent = hg_show(test->world, test->crate, &(hg_show_desc){.load_priority = 5});
    test_loader_progress(&test->loader, "crate", 0.25F);
    pass(test, 1);
    hg_hide(test->world, cancelled);
    hg_waiting waiting[2];
    assert_int_equal(hg_list_loading(test->world, waiting, 1), 2);
    assert_int_equal(hg_list_loading(test->world, waiting, 2), 2);
    assert_true(hg_entity_equal(waiting[0].entity, urgent) && waiting[0].priority == 5);
    assert_true(hg_entity_equal(waiting[1].entity, late) && waiting[1].progress == 0.25F);

    hg_entity older = hg_show(test->world, test->ball, NULL);
    hg_entity newer = hg_show(test->world, test->ball, NULL);
    hg_entity hidden;
    hg_hide(test->world, newer);
    hg_hide(test->world, older);
    assert_int_equal(hg_list_hidden(test->world, &hidden, 1), 2);
    assert_true(hg_entity_equal(hidden, newer));

    const hg_record *record = &test->inspector->record;
    assert_int_equal(record->part_count, 8);
    assert_string_equal(record->parts[5].name, "drift");
    assert_true(record->parts[5].is_system && !record->parts[6].is_system);
}

static void it_outlives_its_world(void **state)
{
    rig *test = *state;
    press(test, SDL_SCANCODE_F1);
    hg_inspector_select(test->inspector, hg_show(test->world, test->ball, NULL));
    pass(test, 4);
    hg_world_destroy(test->world);
    test->world = test->desc.worlds[0] = NULL;
    draw(test);
    press(test, SDL_SCANCODE_PAGEDOWN);
    assert_null(hg_inspector_get_status(test->inspector).world);
    assert_true(is_selected(test, (hg_entity){0, 0}));
}

static void its_close_button_closes_it(void **state)
{
    rig *test = *state;
    press(test, SDL_SCANCODE_F1);
    draw(test);
    click(test, 30, 20);
    assert_false(hg_inspector_get_status(test->inspector).is_open);
}

/* The sanitizers are the judge of most of this. */
static void every_page_draws_in_any_window_and_short_of_memory(void **state)
{
    static const int sizes[][2] = {{64, 64}, {480, 640}, {800, 600}, {1280, 200}};
    rig *test = *state;
    press(test, SDL_SCANCODE_F1);
    hg_entity parent = hg_show(test->world, test->crate, NULL);
    pass(test, 1);
    test_loader_fail(&test->loader, "crate",
                     "a_reason_with_no_space_that_is_longer_than_a_line_\xe6");
    pass(test, 3);
    for (int i = 0; i < 30; i++) {
        parent = hg_show(test->world, test->ball, &(hg_show_desc){.parent = parent});
        hg_show(test->world, test->crate, NULL);
    }
    for (size_t size = 0; size < sizeof sizes / sizeof *sizes; size++) {
        hg_canvas_destroy(test->canvas);
        test->canvas = hg_canvas_create(sizes[size][0], sizes[size][1], NULL);
        unsigned seen = 0;
        for (int turn = 0; turn < 3 * HG_PANE_COUNT && seen != (1U << HG_PANE_COUNT) - 1; turn++) {
            test->heap.fail_at = test->heap.calls + 1 + size;
            press(test, SDL_SCANCODE_PAGEUP);
            hg_inspector_do(test->inspector, HG_INSPECTOR_PREVIOUS_PAGE);
            draw(test);
            seen |= 1U << test->inspector->page;
        }
        assert_int_equal(seen, (1U << HG_PANE_COUNT) - 1);
        hg_rect panel = test->inspector->panels[0];
        assert_true(panel.x >= 0 && panel.x + panel.width <= (float)sizes[size][0]);
    }
}

static void assert_words(const rig *test, hg_component kind, const void *value, const char *words)
{
    hg_buffer text = {0};
    hg_describe_value(&(hg_pen){.desc = &test->desc, .world = test->world}, kind, value, &text);
    assert_string_equal(hg_buffer_text(&text), words);
    hg_buffer_free(&text);
}

static void a_component_is_worded_by_its_fields_or_else_as_bytes(void **state)
{
    rig *test = *state;
    typedef struct engine {
        float speed;
        hg_vec2 thrust;
        hg_entity target;
    } engine;
    const hg_field *fields = HG_FIELDS({HG_MEMBER(engine, speed)}, {HG_MEMBER(engine, thrust)},
                                       {HG_MEMBER(engine, target)});
    hg_component described = hg_component_register(
        test->world, &(hg_component_desc){HG_COMPONENT(engine), .fields = fields});
    hg_component plain =
        hg_component_register(test->world, &(hg_component_desc){.name = "plain", .size = 2});
    assert_words(test, described, &(engine){.speed = 120, .thrust = {0, -3}},
                 "speed 120.0, thrust [0.0, -3.0], target none");
    assert_words(test, HG_POSITION, &(hg_vec2){4, 5}, "4.0, 5.0");
    assert_words(test, plain, (unsigned char[]){1, 254}, "01fe");
}

static void a_prewarmed_instance_is_no_miss(void **state)
{
    hg_world *world = ((rig *)*state)->world;
    hg_group shots = hg_group_add(world, &(hg_group_desc){.name = "shots"});
    hg_type bolt = hg_type_add(world, &(hg_type_desc){"bolt", shots, .prewarm = 3});
    const int percents[] = {-1, 100, 100, 100, 75};
    for (size_t i = 0; i < sizeof percents / sizeof *percents; i++) {
        assert_int_equal(hg_reuse_percent(hg_group_get_stats(world, shots)), percents[i]);
        hg_show(world, bolt, NULL);
    }
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(closed_it_has_no_hold_on_the_world_and_draws_nothing),
        TEST(it_pauses_steps_and_slows),
        TEST(it_follows_an_instance_through_the_pool_and_out_again),
        TEST(a_click_chooses_on_the_field_and_in_the_tree),
        TEST(overlays_draw_hit_shapes_until_switched_off),
        TEST(without_a_callback_the_hit_shapes_are_the_colliders),
        TEST(the_queues_and_each_part_of_a_frame_are_known),
        TEST(a_component_is_worded_by_its_fields_or_else_as_bytes),
        TEST(a_prewarmed_instance_is_no_miss),
        TEST(it_outlives_its_world),
        TEST(its_close_button_closes_it),
        TEST(every_page_draws_in_any_window_and_short_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

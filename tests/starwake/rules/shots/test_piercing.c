#include "starwake/rules/arena.h"
#include "starwake/rules/shots/piercing.h"

static void start_before_a_row_of_targets(arena *a)
{
    rows("bullets", "{'bolt': {'pierce': 2, 'prewarm': 0}}");
    rows("enemies", "{'post': {'group': 'enemies', 'max_hp': 100000, 'radius': 10}}");
    rows("stages", "{'arena': {'in_campaign': false, 'length': 600, 'scroll_speed': 1, 'waves': {"
                   "'a': {'at': 0, 'enemy': 'post', 'position': [300, 500]},"
                   "'b': {'at': 0, 'enemy': 'post', 'position': [300, 400]},"
                   "'c': {'at': 0, 'enemy': 'post', 'position': [300, 300]},"
                   "'d': {'at': 0, 'enemy': 'post', 'position': [300, 200]}}}}");
    start(a);
    wait_for(a, 10);
}

static const victims *fire_one(arena *a)
{
    shoot_for(a, 1);
    wait_for(a, 2);
    const victims *list = hg_entity_logic_state(world_of(a), nth_of(a, "bullets.bolt", 0));
    wait_for(a, 60);
    return list;
}

static void a_reused_bullet_keeps_its_list_and_forgets_its_victims(void **state)
{
    arena *a = *state;
    start_before_a_row_of_targets(a);
    const hg_entity *first_list = fire_one(a)->entities;
    assert_ptr_equal(fire_one(a)->entities, first_list);
    const int left[] = {99800, 99800, 99800, 100000};
    for (size_t i = 0; i < 4; i++) {
        assert_int_equal(hp_of(a, nth_of(a, "enemies.post", i)), left[i]);
    }
}

int main(void)
{
    /* The arena's tear-down fails if a list is not freed. */
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_reused_bullet_keeps_its_list_and_forgets_its_victims),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

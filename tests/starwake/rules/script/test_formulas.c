#include "logic_arena.h"

#include "starwake/rules/scene/variables.h"

static double worth(const arena *a, hg_entity self, const char *formula)
{
    const scene *all = scene_of(world_of(a));
    assert_string_equal(formula_check(formula, &(formula_scope){0}).problem, "");
    return all->work_out(all, formula, self);
}

typedef struct example {
    const char *formula;
    double value;
} example;

static void expect_all(const arena *a, hg_entity self, const example *examples)
{
    for (; examples->formula; examples++) {
        double value = worth(a, self, examples->formula);
        if (value != examples->value) {
            fail_msg("%s is %.17g, and not %.17g", examples->formula, value, examples->value);
        }
    }
}

#define EXPECT(a, self, ...) expect_all(a, self, (const example[]){__VA_ARGS__, {0}})

static void operators_and_functions_give_what_the_manual_says(void **state)
{
    arena *a = *state;
    start(a);
    EXPECT(a, NOBODY, {"1 < 2", 1}, {"2 < 2", 0}, {"2 <= 2", 1}, {"3 <= 2", 0}, {"3 > 2", 1},
           {"2 > 2", 0}, {"2 >= 2", 1}, {"1 >= 2", 0}, {"2 == 2", 1}, {"1 == 2", 0}, {"3 == 2", 0},
           {"2 != 2", 0}, {"1 != 2", 1}, {"5 and 7", 1}, {"5 and -1", 0}, {"0 or 0.5", 1},
           {"0 or -2", 0}, {"not -1", 1}, {"not not 9", 1}, {"1 or 0 and 0", 1}, {"not 1 == 2", 1},
           {"not 0 and 0", 0}, {"1 + 1 == 4 / 2", 1}, {"min(3, 2)", 2}, {"max(1, 5 , 3)", 5},
           {"clamp(9, 0, 4)", 4}, {"clamp(-9, 0, 4)", 0}, {"sqrt(81)", 9}, {"sqrt(-4)", 0},
           {"if(0, 1, 2)", 2}, {"if(3 > 2, 1, 2)", 1}, {"-7 % 3", 2}, {"7 % -3", -2}, {"1 / 0", 0},
           {"1 % 0", 0}, {"sin(360000090)", 1}, {"9007199254740990 + 1", 9007199254740991.0},
           {"123456789012 % 1000", 12}, {"1e30 * 1e30", 0x1p53});
}

static void and_or_and_if_work_out_only_what_they_need(void **state)
{
    arena *a = *state;
    start(a);
    const hg_random *luck = scene_of(world_of(a))->random;
    uint64_t before = luck->state;
    EXPECT(a, NOBODY, {"0 and random", 0}, {"1 or random", 1}, {"if(1, 4, random)", 4},
           {"if(0, random, 4)", 4});
    assert_true(luck->state == before);
    worth(a, NOBODY, "1 and random");
    assert_true(luck->state != before);
}

static void an_old_field_keeps_floats_until_it_uses_a_new_word(void **state)
{
    (void)state;
    hg_random luck = hg_random_seed(1);
    const formula_scope scope = {.parameters = (formula_parameter[]){{"min", 0}, {"not", 0}},
                                 .parameter_count = 2,
                                 .arguments = (double[]){7, 9},
                                 .random = &luck};
    assert_true(formula_value("0.1 + 0.2", &scope) == (double)(0.1f + 0.2f));
    assert_true(formula_value("5.3 % 0.7", &scope) == (double)(5.3f - 7 * 0.7f));
    assert_true(formula_value("2000 * 2000 / 1000", &scope) == 1000);
    assert_true(formula_value("2000 * 2000 / max(1, 1000)", &scope) == 4000);
    assert_true(formula_value("not - min + 2000000", &scope) == 1000000);

    /* Starting again in exact arithmetic draws no second number. */
    hg_random copy = luck;
    assert_true(formula_value("random * max(1, 1)", &scope) ==
                (double)hg_random_between(&copy, 0, 1));
    assert_true(luck.state == copy.state);
}

static void formulas_read_entities_players_and_the_run(void **state)
{
    arena *a = *state;
    rows("parts", "{'fin': {'max_hp': 40, 'radius': 5, 'tags': ['thin']}}");
    rows("enemies", "{'base': {'abstract': true, " POST "}, 'middle': {'extends': 'base'}, 'post': "
                    "{'extends': 'middle', 'parts': {'p': {'part': 'fin', 'at': [10, 0]}}}}");
    waves("{" POST_WAVE ", 'x': {'at': 0, 'enemy': 'middle', 'path': 'sink'}}");
    mode_with("'lives': 4, 'bombs': 2, 'power': 3");
    start_settled(a);
    hg_entity post = nth_of(a, "enemies.post", 0);
    strike(a, post, 300);
    press(a, BUTTON_FOCUS);
    double age = worth(a, post, "self.age");
    double time = worth(a, post, "stage.time");
    EXPECT(a, post, {"self.x", 100}, {"self.y", 200}, {"self.hp", 700}, {"self.max_hp", 1000},
           {"self.shell + shell", 6}, {"parent.hp", 0}, {"is(self, base)", 1},
           {"is(self, thin)", 0}, {"is(player, scout)", 1}, {"alive(post)", 1},
           {"alive(enemies.middle)", 2}, {"alive(base)", 2}, {"alive(enemies)", 2},
           {"is(self, parts)", 0}, {"alive(tags.thin)", 1}, {"alive(parts.post)", 0},
           {"player.x", 300}, {"player.y", 680}, {"player.hp", 1000}, {"player.power", 3},
           {"player.lives", 4}, {"player.bombs", 2}, {"player.chain", 0}, {"player.focus", 1},
           {"player.firing", 0}, {"run.loop", 1}, {"run.continues", 0}, {"stage.wounds", 0},
           {"phase.time", 0});
    EXPECT(a, nth_of(a, "parts.fin", 0), {"self.x - parent.x", 10}, {"parent.hp", 700},
           {"is(parent, post)", 1});
    EXPECT(a, nth_of(a, "enemies.middle", 0), {"self.speed", 600}, {"self.direction", 180});
    wait_for(a, 30);
    assert_true(fabs(worth(a, post, "self.age") - age - 0.5) < 1e-9);
    assert_true(fabs(worth(a, post, "stage.time") - time - 0.5) < 1e-9);
    strike(a, post, 5000);
    strike(a, a->status->players[0].ship, 200);
    EXPECT(a, NOBODY, {"run.score", 100}, {"stage.wounds", 1}, {"alive(thin)", 0});
}

static void a_bullets_speed_is_read_before_the_difficulty_scales_it(void **state)
{
    arena *a = *state;
    rows("difficulties", "{'normal': {'bullet_speed': 2}}");
    rows("bullets", "{'dot': {}}");
    start_with_post(a, "'r': {'event': 'shown', 'steps': ["
                       "{'fire': 'dot', 'speed': 70, 'aim': 'absolute', 'direction': -90}]}");
    EXPECT(a, nth_of(a, "bullets.dot", 0), {"self.speed", 70}, {"self.direction", 270});
}

static void variables_are_clamped_exact_and_part_of_the_state(void **state)
{
    arena *a = *state;
    rows("variables",
         "{'a': {'initial': 123456789012}, 'b': {'scope': 'player', 'min': -1, 'max': 0.1},"
         " 'shell': {'scope': 'entity'}}");
    hg_entity post =
        start_with_post(a, "'r': {'event': 'shown', 'steps': [{'set': {'a': 'a + 1', 'b': 5}}]}");
    assert_value(a, "a", 123456789013.0);
    assert_value(a, "b", 0.1);
    const variable_row *each = hg_tables_rows(a->tables, &variables_table);
    for (size_t i = 0; i < 3; i++) {
        for (int value = -2; value <= 0; value += 2) {
            uint64_t before = run_summarise(a->game).state_hash;
            variable_set(world_of(a), &each[i], post, a->status->players, value);
            assert_true(run_summarise(a->game).state_hash != before);
        }
    }
}

static void a_modes_rank_variable_counts_in_formulas_and_for_waves(void **state)
{
    arena *a = *state;
    rows("difficulties", "{'normal': {'rank': 1}}");
    waves("{'w': {'at': 0, 'enemy': 'post', 'min_rank': 3}, 'x': {'at': 0, 'enemy': 'post', "
          "'min_rank': 3.5}}");
    mode_with("'rank_variable': 'a', 'on': {"
              "'r': {'event': 'started', 'steps': [{'set': {'a': 2}}, "
              "{'set': {'b': 'rank'}}]}}");
    start_settled(a);
    assert_value(a, "b", 3);
    assert_int_equal(count_of(a, "enemies.post"), 1);
}

static void a_mistake_in_a_formula_is_named_with_its_cure(void **state)
{
    static const char *const cases[][2] = {
        {"mni(1, 2)", "\"mni\" is not a function; did you mean \"min\"?"},
        {"min", "expected \"(\" at the end"},
        {"min(1)", "expected a comma and another value at \")\""},
        {"shel", "\"shel\" is not a row of variables; did you mean \"shell\"?"},
        {"lives", "did you mean \"player.lives\"?"},
        {"self.sped", "self has no \"sped\"; did you mean \"speed\"?"},
        {"run.level", "run has no \"level\"; it has score, loop, continues"},
        {"slef.hp", "did you mean \"self\"?"},
        {"self.a", "variables.a has the scope \"run\", so write it without \"self.\""},
        {"other.hp", "there is no \"other\" here"},
        {"a = 1", "at \"= 1\"; compare with \"==\""},
        {"a && b", "write \"and\""},
        {"1 < a < 3", "comparisons cannot be chained"},
        {"alive(pots)", "the id or the tag \"pots\"; did you mean \"post\"?"},
        {"alive(twin)", "\"twin\" is ambiguous; write \"bullets.twin\" or \"pickups.twin\""},
        {"is(run, post)", "expected self, parent, other or player"}};
    rows("bullets", "{'twin': {}}");
    rows("pickups", "{'twin': {}}");
    char text[4096] = "{'post': {'on': {'r': {'event': 'shown', 'steps': [{}";
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        snprintf(text + strlen(text), sizeof text - strlen(text), ", {'when': '%s'}", cases[i][0]);
    }
    snprintf(text + strlen(text), sizeof text - strlen(text), "]}}}}");
    rows("enemies", text);
    arena *a = *state;
    expect_refusal(a, "enemies.post.on.r.steps[1].when: ");
    size_t found = 0;
    for (size_t i = 0; i < a->diagnostics.count; i++) {
        const hg_diagnostic *told = &a->diagnostics.items[i];
        if (told->severity == HG_ERROR && !strstr(told->message, cases[found++][1])) {
            fail_msg("%s gave: %s", cases[found - 1][0], told->message);
        }
    }
    assert_int_equal(found, sizeof cases / sizeof *cases);
}

static void a_variable_needs_a_free_name_and_a_sound_range(void **state)
{
    rows("variables", "{'max': {}, '2nd': {}, 'hp': {'scope': 'entity'}, 'a': {'min': 2, 'max': 1},"
                      " 'b': {'initial': 'a'}}");
    expect_refusal(*state, "variables.max: \"max\" already means something");
    expect_refusal(*state, "variables.hp: \"hp\" already means something");
    expect_refusal(*state, "must start with a letter");
    expect_refusal(*state, "expected at least \"min\"");
    expect_refusal(*state, "expected a number, found \"a\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LOGIC_TEST(operators_and_functions_give_what_the_manual_says),
        LOGIC_TEST(and_or_and_if_work_out_only_what_they_need),
        LOGIC_TEST(an_old_field_keeps_floats_until_it_uses_a_new_word),
        LOGIC_TEST(formulas_read_entities_players_and_the_run),
        LOGIC_TEST(a_bullets_speed_is_read_before_the_difficulty_scales_it),
        LOGIC_TEST(variables_are_clamped_exact_and_part_of_the_state),
        LOGIC_TEST(a_modes_rank_variable_counts_in_formulas_and_for_waves),
        LOGIC_TEST(a_mistake_in_a_formula_is_named_with_its_cure),
        LOGIC_TEST(a_variable_needs_a_free_name_and_a_sound_range)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

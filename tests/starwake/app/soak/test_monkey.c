/* A monkey at the controls, on every screen, under each of several sets of mods.
 *
 *     test_monkey [FIRST_SEED LAST_SEED [PRANKS [TEST]]]
 *
 * PRANKS is how many it plays at random on each screen. With MONKEY_LOG set, it names each one.
 * Every fourth seed has the game's own pictures, and is slower. */
#include "pranks.h"

#include "starwake/screens/replay/replay_viewer.h"

#include <stdlib.h>
#include <string.h>

static const screen_kind *const screens[] = {
    &title_screen,   &stage_select_screen, &ship_select_screen, &how_to_play_screen,
    &loading_screen, &play_screen,         &pause_screen,       &results_screen,
    &name_screen,    &ending_screen,       &scores_screen,      &replays_screen,
    &replay_screen,  &lab_screen,          &options_screen,     &controls_screen,
    &mods_screen,    &about_screen};

typedef struct setting {
    const char *mods[5];
    const char *out_of_reach; /* the names of the screens that these mods leave no way to */
    bool plays_every_prank;   /* on every screen, and not only some at random */
} setting;

#define WITH_NO_MODE                                                                               \
    "screen_stages screen_ships screen_loading screen_play screen_pause screen_results "           \
    "screen_name screen_ending screen_lab "

static uint64_t first_seed = 1, last_seed = 1;
static long random_pranks = 2;

static void start_again_if_quit(monkey *self)
{
    if (self->has_quit) {
        tour_close(&self->trip);
        self->has_quit = self->trip.is_impatient = false;
        self->pad = NULL;
        tour_open(&self->trip);
    }
}

static bool lead_to(monkey *self, const setting *plan, const screen_kind *kind)
{
    if (tour_shows(&self->trip, kind)) {
        return true;
    }
    monkey_calm_down(self);
    start_again_if_quit(self);
    if (!tour_has_mods(&self->trip, plan->mods)) {
        tour_edit(&self->trip, "data/weapons.json", "{}");
        tour_use_mods(&self->trip, plan->mods);
    }
    return tour_go_to(&self->trip, kind);
}

static void play(monkey *self, const prank *chosen)
{
    if (SDL_getenv("MONKEY_LOG")) {
        fprintf(stderr, "%s: %s\n", tour_screen(&self->trip)->kind->name, chosen->name);
    }
    chosen->play(self);
    start_again_if_quit(self);
}

/* It follows the monkey for a little way wherever a prank leads. False if there is no way there. */
static bool pester(monkey *self, const setting *plan, const screen_kind *kind)
{
    long fixed = plan->plays_every_prank ? PRANK_COUNT : 0;
    for (long i = 0; i < fixed + random_pranks; i++) {
        if (!lead_to(self, plan, kind)) {
            return false;
        }
        play(self, i < random_pranks ? any_prank(self) : &pranks[i - random_pranks]);
        for (long more = random_pranks / 4; more > 0 && !tour_shows(&self->trip, kind); more--) {
            play(self, any_prank(self));
        }
    }
    return true;
}

static void let_loose(const setting *plan, uint64_t seed)
{
    static monkey self; /* so that a failure does not look like a leak as well */
    self = (monkey){0};
    tour_prepare(&self.trip, seed, seed % 4 != 0);
    tour_open(&self.trip);
    tour_use_mods(&self.trip, plan->mods);
    hg_buffer missed = {0};
    printf("# seed %llu\n", (unsigned long long)seed);
    fflush(stdout);
    for (size_t i = 0; i < SDL_arraysize(screens); i++) {
        if (!pester(&self, plan, screens[i])) {
            hg_buffer_format(&missed, "%s ", screens[i]->name);
        }
    }
    tour_close(&self.trip);
    printf("# %ld frames of pranks\n", self.frames);
    assert_string_equal(hg_buffer_text(&missed), plan->out_of_reach);
    hg_buffer_free(&missed);
}

static void survives(void **state)
{
    for (uint64_t seed = first_seed; seed <= last_seed; seed++) {
        let_loose(*state, seed);
    }
}

/* Every screen has a name in the strings, so a new one cannot be forgotten here. */
static void the_monkey_knows_every_screen(void **state)
{
    (void)state;
    hg_tables *tables = load_base_game();
    const strings_row *english = hg_tables_find(tables, &strings_table, "en");
    size_t named = 0;
    for (size_t i = 0; i < english->text.count; i++) {
        named += strncmp(english->text.items[i].id, "screen_", strlen("screen_")) == 0;
    }
    hg_tables_destroy(tables);
    assert_int_equal(SDL_arraysize(screens), named);
}

int main(int argc, char **argv)
{
    if (argc > 2) {
        first_seed = strtoull(argv[1], NULL, 10);
        last_seed = strtoull(argv[2], NULL, 10);
        random_pranks = argc > 3 ? strtol(argv[3], NULL, 10) : 60;
    }
    if (argc > 4) {
        cmocka_set_test_filter(argv[4]);
    }
    static setting plain = {{"sprint", "finale"}, "", true};
    static setting examples = {{"rebalance", "stingray", "sprint", "finale"}, "", false};
    static setting conversion = {{"moonpond", "sprint", "finale"}, "", false};
    static setting unarmed = {{"unarmed", "sprint", "finale"}, "", false};
    static setting no_stages = {{"no_stages", "sprint"}, "screen_stages screen_ending ", false};
    static setting no_modes = {{"no_modes"}, WITH_NO_MODE, false};
    static setting no_ships = {{"no_ships"}, WITH_NO_MODE, false};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_monkey_knows_every_screen),
        {"every_screen_survives_every_prank", survives, .initial_state = &plain},
        {"it_survives_with_the_example_mods", survives, .initial_state = &examples},
        {"it_survives_with_a_total_conversion", survives, .initial_state = &conversion},
        {"it_survives_with_no_weapons", survives, .initial_state = &unarmed},
        {"it_survives_with_no_stages", survives, .initial_state = &no_stages},
        {"it_survives_with_no_modes", survives, .initial_state = &no_modes},
        {"it_survives_with_no_ships", survives, .initial_state = &no_ships}};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

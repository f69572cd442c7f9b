/* A monkey at the controls, on every screen, under each of several sets of mods.
 *
 *     test_monkey [FIRST_SEED LAST_SEED [PRANKS [TEST]]]
 *
 * PRANKS is how many it plays at random on each screen. With MONKEY_LOG set, it names each one.
 * Every fourth seed has the game's own pictures, and is slower. */
#include "pranks.h"

#include <stdlib.h>

typedef struct setting {
    const char *mods[5];
    unsigned out_of_reach;  /* the screens that these mods leave no way to */
    bool plays_every_prank; /* on every screen, and not only some at random */
    bool stays_in_editor;
} setting;

#define BIT(id) (1U << (id))
#define WITH_NO_MODE                                                                               \
    (BIT(SCREEN_STAGE_SELECT) | BIT(SCREEN_SHIP_SELECT) | BIT(SCREEN_LOADING) | BIT(SCREEN_PLAY) | \
     BIT(SCREEN_PAUSE) | BIT(SCREEN_RESULTS) | BIT(SCREEN_NAME) | BIT(SCREEN_ENDING) |             \
     BIT(SCREEN_LAB) | BIT(SCREEN_JOIN))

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

static bool lead_to(monkey *self, const setting *plan, screen_id wanted)
{
    if (tour_shows(&self->trip, wanted)) {
        return true;
    }
    monkey_calm_down(self);
    start_again_if_quit(self);
    if (!tour_has_mods(&self->trip, plan->mods)) {
        tour_edit(&self->trip, "data/weapons.json", "{}");
        tour_use_mods(&self->trip, plan->mods);
    }
    return tour_go_to(&self->trip, wanted);
}

static void play(monkey *self, const prank *chosen)
{
    if (SDL_getenv("MONKEY_LOG")) {
        fprintf(stderr, "%s: %s\n", tour_screen(&self->trip)->name, chosen->name);
    }
    chosen->play(self);
    start_again_if_quit(self);
}

/* It follows the monkey for a little way wherever a prank leads. False if there is no way there. */
static bool pester(monkey *self, const setting *plan, screen_id wanted)
{
    long fixed = plan->plays_every_prank ? PRANK_COUNT : 0;
    for (long i = 0; i < fixed + random_pranks; i++) {
        if (!lead_to(self, plan, wanted)) {
            return false;
        }
        play(self, i < random_pranks ? any_prank(self) : &pranks[i - random_pranks]);
        for (long more = random_pranks / 4; more > 0 && !tour_shows(&self->trip, wanted); more--) {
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
    unsigned missed = 0;
    printf("# seed %llu\n", (unsigned long long)seed);
    fflush(stdout);
    for (screen_id id = SCREEN_TITLE; id < SCREEN_COUNT; id++) {
        missed |= pester(&self, plan, plan->stays_in_editor ? SCREEN_EDITOR : id) ? 0 : BIT(id);
    }
    tour_close(&self.trip);
    printf("# %ld frames of pranks\n", self.frames);
    assert_int_equal(missed, plan->out_of_reach);
}

static void survives(void **state)
{
    for (uint64_t seed = first_seed; seed <= last_seed; seed++) {
        let_loose(*state, seed);
    }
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
    static setting plain = {{"sprint", "finale"}, 0, true, false};
    static setting examples = {{"rebalance", "stingray", "sprint", "finale"}, 0, false, false};
    static setting conversion = {{"moonpond", "sprint", "finale"}, 0, false, false};
    static setting unarmed = {{"unarmed", "sprint", "finale"}, 0, false, false};
    static setting no_stages = {
        {"no_stages", "sprint"}, BIT(SCREEN_STAGE_SELECT) | BIT(SCREEN_ENDING), false, false};
    static setting no_modes = {{"no_modes"}, WITH_NO_MODE, false, false};
    static setting no_ships = {{"no_ships"}, WITH_NO_MODE, false, false};
    static setting editing = {{"sprint"}, .stays_in_editor = true};
    const struct CMUnitTest tests[] = {
        {"the_editor_survives", survives, .initial_state = &editing},
        {"every_screen_survives_every_prank", survives, .initial_state = &plain},
        {"it_survives_with_the_example_mods", survives, .initial_state = &examples},
        {"it_survives_with_a_total_conversion", survives, .initial_state = &conversion},
        {"it_survives_with_no_weapons", survives, .initial_state = &unarmed},
        {"it_survives_with_no_stages", survives, .initial_state = &no_stages},
        {"it_survives_with_no_modes", survives, .initial_state = &no_modes},
        {"it_survives_with_no_ships", survives, .initial_state = &no_ships}};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The same round of everything that a player can do, again and again. After each scene it counts
 * the bytes that the whole process holds from malloc, and compares that with the same moment of
 * an early round: those before it fill the caches.
 *
 *     test_soak [MINUTES [TEST]]
 *
 * Each test then plays for that many minutes of game time. With no arguments it is a short form.
 */
#include "tour.h"

#include "starwake/screens/lab/lab.h"
#include <malloc.h>
#include <stdlib.h>

enum {
    OPTIONS_ROW_OF_LANGUAGE = 12
};

static bool is_quick = true;
/* In the short form many sprites share one picture, whose cached sizes settle a round later. */
static int usual_round = 3;
static int rounds = 4;
static double round_seconds = 10;
static long growth_allowed = 32 * 1024;

static const char *const usual_mods[] = {"sprint", NULL};

/* AddressSanitizer has an allocator of its own. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak));

static long heap_in_use(void)
{
    if (__sanitizer_get_current_allocated_bytes) {
        return (long)__sanitizer_get_current_allocated_bytes();
    }
    struct mallinfo2 heap = mallinfo2();
    return (long)(heap.uordblks + heap.hblkhd);
}

static void pass(tour *trip, double seconds)
{
    for (double end = trip->now + seconds; trip->now < end;) {
        assert_true(tour_frame(trip, LONGEST_FRAME));
    }
}

/* Only ticks count, and a run that ends is tried again. */
static void fly(tour *trip, double seconds)
{
    for (long left = lround(ceil(seconds / LONGEST_FRAME)); left > 0; left--) {
        if (!trip->game->current.live.game) {
            app_start_run(trip->game);
        }
        FRAMES_UNTIL(trip, tour_shows(trip, SCREEN_PLAY))
        assert_true(tour_frame(trip, LONGEST_FRAME));
    }
}

static void launch(tour *trip, const char *mode)
{
    assert_non_null(tour_mode(trip, mode));
    tour_launch(trip, (run_options){.mode = tour_mode(trip, mode)});
}

static uint64_t ticks_flown(const tour *trip)
{
    return run_status_of(trip->game->current.live.game)->ticks;
}

/* ---- The scenes ---- */

static void play_campaign(tour *trip, double seconds)
{
    launch(trip, "campaign");
    fly(trip, seconds);
}

static void play_caravan(tour *trip, double seconds)
{
    launch(trip, "caravan");
    fly(trip, seconds);
}

/* As many as there is time for. With time for none, the first stage from its start. */
static void practise_bosses(tour *trip, double seconds)
{
    const stage_row *stages = hg_tables_rows(trip->game->loaded.tables, &stages_table);
    const double each = 15;
    launch(trip, "practice");
    for (size_t i = 0; i < hg_tables_count(trip->game->loaded.tables, &stages_table); i++) {
        if (stages[i].boss && seconds >= each) {
            tour_launch(trip, (run_options){.mode = tour_mode(trip, "practice"),
                                            .stage = &stages[i],
                                            .from = stages[i].length});
            fly(trip, each);
            seconds -= each;
        }
    }
    fly(trip, seconds);
}

static void restart_survival(tour *trip, double seconds)
{
    launch(trip, "survival");
    for (int i = 0; i < 3; i++) {
        fly(trip, seconds / 3);
        tour_tap(trip, SDL_SCANCODE_R);
        tour_tap(trip, SDL_SCANCODE_R);
        assert_int_equal(ticks_flown(trip), 0);
    }
}

static void inspect(tour *trip, double seconds)
{
    launch(trip, "survival");
    fly(trip, LONGEST_FRAME);
    tour_tap(trip, SDL_SCANCODE_F1);
    assert_true(hg_inspector_get_status(trip->game->inspector).is_open);
    for (int page = 0; page < 4; page++) {
        tour_tap(trip, SDL_SCANCODE_F2);
        tour_tap(trip, SDL_SCANCODE_PAGEDOWN);
        fly(trip, seconds / 4);
    }
    tour_tap(trip, SDL_SCANCODE_F1);
}

static void watch_replay(tour *trip, double seconds)
{
    assert_true(tour_go_to(trip, SCREEN_REPLAY));
    const replay_seeker *seeker = &((replay_viewer *)tour_screen(trip)->state)->seeker;
    const SDL_Scancode seeks[] = {SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT};
    for (size_t i = 0; i < SDL_arraysize(seeks); i++) {
        tour_tap(trip, seeks[i]);
        FRAMES_UNTIL(trip, !seeker->is_seeking)
        pass(trip, seconds / 2);
    }
}

static void use_lab(tour *trip, double seconds)
{
    assert_true(tour_go_to(trip, SCREEN_LAB));
    tour_choose(trip, LAB_GUNS);
    for (int table = 0; table < 8; table++) {
        tour_choose(trip, LAB_TABLE);
        tour_choose(trip, LAB_SHOW);
        pass(trip, seconds / 8);
    }
    tour_choose(trip, LAB_RESET);
}

static void switch_languages(tour *trip, double seconds)
{
    size_t count = hg_tables_count(trip->game->loaded.tables, &strings_table) + 1;
    for (size_t i = 0; i < count; i++) {
        assert_true(tour_go_to(trip, SCREEN_OPTIONS));
        tour_choose(trip, OPTIONS_ROW_OF_LANGUAGE);
        assert_int_equal(trip->game->config.settings.language[0] == '\0', i == count - 1);
        tour_tap(trip, SDL_SCANCODE_ESCAPE);
        pass(trip, seconds / (double)count);
    }
}

static void post_score(tour *trip, double seconds)
{
    trip->game->current.pilot = PILOT_HUMAN;
    assert_true(tour_go_to(trip, SCREEN_NAME));
    tour_tap(trip, SDL_SCANCODE_RETURN);
    assert_true(tour_go_to(trip, SCREEN_SCORES));
    assert_true(tour_go_to(trip, SCREEN_TITLE));
    pass(trip, seconds); /* left for long enough, it plays a stage */
    trip->game->current.pilot = PILOT_AUTO;
}

static void switch_mod(tour *trip, const char *name)
{
    assert_true(tour_go_to(trip, SCREEN_MODS));
    size_t row = 0;
    while (SDL_strcmp(trip->game->loaded.mods[row].name, name) != 0) {
        row++;
    }
    tour_choose(trip, row);
}

static void play_with_mod(tour *trip, double seconds)
{
    switch_mod(trip, "moonpond");
    launch(trip, "crossing");
    fly(trip, seconds);
    switch_mod(trip, "moonpond");
    assert_null(tour_mode(trip, "crossing"));
}

static void edit_in_flight(tour *trip, double seconds)
{
    static const char *const edits[] = {"{\"bolt_gun\": {\"attack\": 7}}", "{\"bolt_gun\": ", "{}"};
    launch(trip, "survival");
    for (size_t i = 0; i < SDL_arraysize(edits); i++) {
        fly(trip, seconds / 3);
        uint64_t before = hg_tables_hash(trip->game->loaded.tables);
        tour_edit(trip, "data/weapons.json", edits[i]);
        assert_true(tour_watch(trip));
        assert_int_equal(hg_tables_hash(trip->game->loaded.tables) == before, i == 1);
        FRAMES_UNTIL(trip, !trip->game->current.live.past)
    }
}

static const struct {
    const char *name;
    void (*play)(tour *trip, double seconds);
    double share; /* of a round */
} scenes[] = {{"campaign", play_campaign, 0.32},
              {"caravan", play_caravan, 0.12},
              {"practice", practise_bosses, 0.16},
              {"restarts", restart_survival, 0.08},
              {"inspector", inspect, 0.04},
              {"replay", watch_replay, 0.05},
              {"lab", use_lab, 0.04},
              {"languages", switch_languages, 0.03},
              {"scores", post_score, 0.06},
              {"mod", play_with_mod, 0.05},
              {"reloads", edit_in_flight, 0.05}};

enum {
    SCENE_COUNT = SDL_arraysize(scenes),
    SCENES_THAT_RELOAD = 2 /* the last */
};

static void soak(size_t scene_count)
{
    static tour trip;
    tour_prepare(&trip, 1, is_quick);
    trip.desc.pilot = PILOT_AUTO;
    tour_open(&trip);
    tour_use_mods(&trip, usual_mods);
    long usual[SCENE_COUNT] = {0};
    long most_growth = 0;
    for (int round = 1; round <= rounds; round++) {
        printf("# round %d, KiB:", round);
        for (size_t i = 0; i < scene_count; i++) {
            scenes[i].play(&trip, scenes[i].share * round_seconds);
            assert_true(tour_go_to(&trip, SCREEN_ABOUT));
            pass(&trip, 2 * LONGEST_FRAME);
            long heap = heap_in_use();
            usual[i] = round <= usual_round ? heap : usual[i];
            most_growth = SDL_max(most_growth, heap - usual[i]);
            printf(" %s %ld", scenes[i].name, heap / 1024);
        }
        printf("\n");
        fflush(stdout);
    }
    printf("# %.0f seconds on the clock; the most growth was %ld bytes\n", trip.now, most_growth);
    tour_close(&trip);
    assert_in_range(most_growth, 0, growth_allowed);
}

static void memory_stays_flat(void **state)
{
    (void)state;
    soak(SCENE_COUNT);
}

/* Loading the tables again empties some caches, which would hide their growth. */
static void memory_stays_flat_with_no_reloads(void **state)
{
    (void)state;
    soak(SCENE_COUNT - SCENES_THAT_RELOAD);
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        is_quick = false;
        usual_round = 2;
        rounds = 6;
        growth_allowed = 512 * 1024; /* the clouds that happen to be cached differ in size */
        round_seconds = strtod(argv[1], NULL) * 60 / rounds;
    }
    if (argc != 2) {
        cmocka_set_test_filter(argc > 2 ? argv[2] : "memory_stays_flat");
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test(memory_stays_flat),
                                       cmocka_unit_test(memory_stays_flat_with_no_reloads)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

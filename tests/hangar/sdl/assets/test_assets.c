#include "hangar/sdl/fixtures.h"

#include <hangar/random.h>
#include <hangar/sdl/clock.h>

#include <SDL.h>

#include <stdio.h>
#include <string.h>

/* Longer than any test may run: one that sat through it would time out. */
static const double for_ever = 3600;

typedef struct journal {
    char text[2048];
    int resolved;
    SDL_threadID thread;
} journal;

static void note_name(void *context, const char *name, const char *reason)
{
    journal *notes = context;
    assert_true(mentions(reason, name));
    assert_true(SDL_ThreadID() == notes->thread);
    SDL_strlcat(notes->text, name, sizeof notes->text);
}

static bool resolve_to_one_file(void *context, const char *name, char *out, size_t out_size)
{
    journal *notes = context;
    assert_true(SDL_ThreadID() == notes->thread);
    notes->resolved++;
    bool allowed = strcmp(name, "../secret.png") != 0;
    SDL_strlcpy(out, allowed ? "assets_one.png" : "it is outside the mod", out_size);
    return allowed;
}

static hg_assets *logging_store(journal *notes, hg_assets_desc desc)
{
    *notes = (journal){.thread = SDL_ThreadID()};
    write_image("assets_one.png", 6, 4, pattern_red);
    desc.log = note_name;
    desc.log_context = desc.resolver.context = notes;
    return hg_assets_create(&desc, NULL);
}

static hg_ticket request(hg_assets *assets, const char *name, int priority)
{
    return hg_assets_request(assets, name, HG_ASSET_BY_NAME, priority);
}

static void wait_until_started(hg_assets *assets, hg_ticket ticket)
{
    while (hg_assets_poll(assets, ticket).progress == 0) {
        hg_assets_update(assets, 0);
        SDL_Delay(1);
    }
}

static void an_image_arrives_through_the_loader_interface(void **state)
{
    (void)state;
    journal notes;
    hg_assets *assets = logging_store(&notes, (hg_assets_desc){.delay = for_ever});
    hg_loader loader = hg_assets_loader(assets);
    hg_ticket ticket = loader.request(loader.context, "assets_one.png", 0);
    assert_int_equal(loader.poll(loader.context, ticket).state, HG_LOAD_PENDING);
    hg_assets_set_delay(assets, 0);
    hg_assets_wait(assets);
    hg_load load = loader.poll(loader.context, ticket);
    assert_int_equal(load.state, HG_LOAD_READY);
    assert_int_equal(hg_asset_describe(load.asset).width, 6);
    assert_int_equal(hg_asset_describe(load.asset).height, 4);
    loader.release(loader.context, ticket);
    assert_int_equal(loader.poll(loader.context, ticket).state, HG_LOAD_FAILED);
    hg_assets_destroy(assets);
}

static void the_empty_name_is_ready_at_once_with_no_asset(void **state)
{
    (void)state;
    hg_assets *assets = hg_assets_create(&(hg_assets_desc){.delay = for_ever}, NULL);
    hg_load load = hg_assets_poll(assets, request(assets, "", 0));
    assert_int_equal(load.state, HG_LOAD_READY);
    assert_null(load.asset);
    assert_int_equal(hg_assets_pending(assets), 0);
    hg_assets_destroy(assets);
}

/* The files are missing, so the log gives the order in which the loads ended. */
static void check_order(hg_assets_desc desc)
{
    journal notes;
    desc.delay = for_ever;
    hg_assets *assets = logging_store(&notes, desc);
    wait_until_started(assets, request(assets, "0", -9));
    request(assets, "e", 1);
    request(assets, "a", 0);
    request(assets, "c", 5);
    request(assets, "f", 1);
    hg_assets_release(assets, request(assets, "cancelled", 9));
    request(assets, "d", 5);
    request(assets, "b", 7);
    request(assets, "a", 7);
    hg_pending_load loads[8];
    assert_int_equal(hg_assets_list_pending(assets, loads, 8), 7);
    assert_string_equal(loads[1].name, "a");
    hg_assets_set_delay(assets, 0);
    hg_assets_wait(assets);
    assert_string_equal(notes.text, "0abcdef");
    hg_assets_destroy(assets);
}

static void loads_go_by_priority_and_then_in_request_order(void **state)
{
    (void)state;
    check_order((hg_assets_desc){.threads = 1});
    check_order((hg_assets_desc){.no_threads = true});
}

static void all_who_ask_share_one_decode_until_the_last_lets_go(void **state)
{
    (void)state;
    journal notes;
    hg_assets *assets =
        logging_store(&notes, (hg_assets_desc){.resolver = {resolve_to_one_file, NULL}});
    hg_ticket first = request(assets, "images/ship.png", 0);
    hg_ticket second = request(assets, "images/ship.png", 0);
    hg_assets_wait(assets);
    hg_asset *asset = hg_assets_get(assets, first);
    assert_ptr_equal(hg_assets_get(assets, second), asset);
    hg_assets_release(assets, first);
    hg_ticket third = request(assets, "images/ship.png", 0);
    hg_assets_release(assets, first); /* stale, though `third` has its slot */
    hg_assets_release(assets, second);
    assert_ptr_equal(hg_assets_get(assets, third), asset);
    assert_int_equal(hg_asset_describe(asset).width, 6);
    assert_int_equal(notes.resolved, 1);
    hg_assets_release(assets, third);
    request(assets, "images/ship.png", 0);
    assert_int_equal(notes.resolved, 2);
    hg_assets_destroy(assets);
}

static void a_failure_names_the_file_and_the_cause(void **state)
{
    (void)state;
    journal notes;
    hg_assets *assets =
        logging_store(&notes, (hg_assets_desc){.resolver = {resolve_to_one_file, NULL}});
    hg_ticket ticket = request(assets, "../secret.png", 0);
    hg_assets_wait(assets);
    hg_load load = hg_assets_poll(assets, ticket);
    assert_int_equal(load.state, HG_LOAD_FAILED);
    assert_string_equal(load.reason, "../secret.png: it is outside the mod");
    hg_assets_destroy(assets);
}

static void placeholders_stand_in_for_failures_which_are_logged(void **state)
{
    (void)state;
    journal notes;
    hg_assets *assets = logging_store(&notes, (hg_assets_desc){.placeholders = true});
    hg_asset_info image = hg_asset_describe(load_now(assets, "gone.png", HG_ASSET_BY_NAME));
    hg_asset_info sound = hg_asset_describe(load_now(assets, "gone.WAV", HG_ASSET_BY_NAME));
    hg_asset_info music = hg_asset_describe(load_now(assets, "music/gone.ogg", HG_ASSET_BY_NAME));
    assert_true(image.placeholder && image.kind == HG_ASSET_IMAGE && image.width > 0);
    assert_true(sound.placeholder && sound.kind == HG_ASSET_SOUND && sound.seconds == 0);
    assert_true(music.placeholder && music.kind == HG_ASSET_MUSIC);
    assert_string_equal(notes.text, "gone.pnggone.WAVmusic/gone.ogg");
    hg_assets_destroy(assets);
}

static void with_no_threads_only_an_update_loads_and_progress_counts_it(void **state)
{
    (void)state;
    journal notes;
    hg_assets *assets = logging_store(&notes, (hg_assets_desc){.no_threads = true});
    const char *names[] = {"assets_one.png", "a", "b", "c"};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(hg_assets_poll(assets, request(assets, names[i], 0)).state,
                         HG_LOAD_PENDING);
    }
    assert_float_equal(hg_assets_progress(assets), 0, 0);
    hg_assets_update(assets, 0);
    assert_int_equal(hg_assets_pending(assets), 3);
    assert_float_equal(hg_assets_progress(assets), 0.25F, 0);
    hg_assets_update(assets, for_ever);
    assert_float_equal(hg_assets_progress(assets), 1, 0);
    request(assets, "d", 0);
    assert_float_equal(hg_assets_progress(assets), 0, 0);
    hg_assets_destroy(assets);
}

static void a_delay_holds_each_load_back(void **state)
{
    (void)state;
    for (int no_threads = 0; no_threads < 2; no_threads++) {
        hg_assets_desc desc = {.threads = 1, .no_threads = no_threads, .delay = 0.02};
        hg_assets *assets = hg_assets_create(&desc, NULL);
        double start = hg_seconds();
        request(assets, "a", 0);
        request(assets, "b", 0);
        hg_assets_wait(assets);
        assert_true(hg_seconds() - start >= 0.04);
        hg_assets_destroy(assets);
    }
}

static void neither_cancelling_nor_quitting_waits_for_a_delay(void **state)
{
    (void)state;
    journal notes;
    hg_assets *assets = logging_store(&notes, (hg_assets_desc){.threads = 1, .delay = for_ever});
    hg_ticket first = request(assets, "a", 0);
    hg_ticket second = request(assets, "b", 0);
    wait_until_started(assets, first);
    hg_assets_release(assets, first);
    wait_until_started(assets, second);
    request(assets, "c", 0);
    assert_int_equal(hg_assets_pending(assets), 2);
    hg_assets_destroy(assets);
    assert_string_equal(notes.text, "");
}

static void reloading_swaps_content_in_place_and_a_bad_file_changes_nothing(void **state)
{
    (void)state;
    hg_assets *assets = hg_assets_create(&(hg_assets_desc){0}, NULL);
    hg_asset *image = make_image(assets, "assets_edited.png", 4, 4, pattern_red);
    write_image("assets_edited.png", 9, 4, pattern_red);
    assert_true(hg_assets_reload(assets, "assets_edited.png", NULL));
    assert_int_equal(hg_asset_describe(image).width, 9);
    write_bytes("assets_edited.png", "half saved", 10);
    hg_reason reason;
    assert_false(hg_assets_reload(assets, "assets_edited.png", &reason));
    assert_string_equal(reason.text,
                        "assets_edited.png: it is not a PNG, JPEG, BMP, TGA, GIF or WebP image");
    assert_int_equal(hg_asset_describe(image).width, 9);
    assert_true(hg_assets_reload(assets, "never asked for", NULL));
    hg_assets_destroy(assets);
}

static void a_mended_file_replaces_its_placeholder_or_serves_new_requests(void **state)
{
    (void)state;
    for (int placeholders = 0; placeholders < 2; placeholders++) {
        hg_assets *assets = hg_assets_create(&(hg_assets_desc){.placeholders = placeholders}, NULL);
        write_bytes("assets_mended.png", "?", 1);
        hg_ticket old = request(assets, "assets_mended.png", 0);
        hg_assets_wait(assets);
        write_image("assets_mended.png", 5, 5, pattern_red);
        assert_true(hg_assets_reload(assets, "assets_mended.png", NULL));
        assert_int_equal(hg_asset_describe(hg_assets_get(assets, old)).width, placeholders ? 5 : 0);
        hg_asset *fresh = load_now(assets, "assets_mended.png", HG_ASSET_BY_NAME);
        assert_int_equal(hg_asset_describe(fresh).width, 5);
        hg_assets_destroy(assets);
    }
}

/* Mostly for the sanitizers: requests, cancels, reloads and a shutdown race with the workers. */
static void churn_and_destroying_in_mid_load_are_clean(void **state)
{
    (void)state;
    write_image("assets_big.png", 256, 256, pattern_red);
    write_image("assets_big.jpg", 256, 256, pattern_red);
    write_wav("assets_beep.wav", 9000, 100);
    const char *names[] = {"assets_big.png", "assets_big.jpg", "assets_beep.wav", tone_path(),
                           tone_path()};
    hg_random random = hg_random_seed(1);
    for (int round = 0; round < 4; round++) {
        hg_assets *assets = hg_assets_create(&(hg_assets_desc){.threads = 3}, NULL);
        hg_ticket tickets[5] = {0};
        for (int step = 0; step < 300; step++) {
            uint32_t which = hg_random_below(&random, 5);
            if (tickets[which]) {
                assert_int_not_equal(hg_assets_poll(assets, tickets[which]).state, HG_LOAD_FAILED);
            }
            hg_assets_release(assets, tickets[which]);
            hg_asset_kind kind = which == 4 ? HG_ASSET_MUSIC : HG_ASSET_BY_NAME;
            tickets[which] = hg_assets_request(assets, names[which], kind, step % 3);
            if (step % 10 == 0) {
                assert_true(hg_assets_reload(assets, names[step / 10 % 5], NULL));
                SDL_Delay(1);
            }
        }
        hg_assets_destroy(assets);
    }
    assert_int_equal(SDL_WasInit(0), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_image_arrives_through_the_loader_interface),
        cmocka_unit_test(the_empty_name_is_ready_at_once_with_no_asset),
        cmocka_unit_test(loads_go_by_priority_and_then_in_request_order),
        cmocka_unit_test(all_who_ask_share_one_decode_until_the_last_lets_go),
        cmocka_unit_test(a_failure_names_the_file_and_the_cause),
        cmocka_unit_test(placeholders_stand_in_for_failures_which_are_logged),
        cmocka_unit_test(with_no_threads_only_an_update_loads_and_progress_counts_it),
        cmocka_unit_test(a_delay_holds_each_load_back),
        cmocka_unit_test(neither_cancelling_nor_quitting_waits_for_a_delay),
        cmocka_unit_test(reloading_swaps_content_in_place_and_a_bad_file_changes_nothing),
        cmocka_unit_test(a_mended_file_replaces_its_placeholder_or_serves_new_requests),
        cmocka_unit_test(churn_and_destroying_in_mid_load_are_clean),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

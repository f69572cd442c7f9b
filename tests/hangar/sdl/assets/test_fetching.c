/* The store on a page. The linker sends its calls on the platform to the small server here, for
 * which every file whose name has "far" in it is remote. */
#include "hangar/sdl/fixtures.h"

#include <hangar/sdl/platform.h>

#include <SDL.h>

#include <stdio.h>
#include <string.h>

enum {
    FILE_COUNT = 10
};

static struct remote {
    int claims;
    float received;
} remotes[FILE_COUNT];

static struct remote *remote_at(const char *path)
{
    const char *far = strstr(path, "far");
    return far ? &remotes[far[3] - '0'] : NULL;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker names these
bool __wrap_hg_platform_can(hg_ability ability)
{
    return ability != HG_ABILITY_WAIT;
}

bool __wrap_hg_platform_is_remote(const char *path)
{
    return remote_at(path) && remote_at(path)->received < 1;
}

void __wrap_hg_fetch_begin(const char *path)
{
    if (remote_at(path)) {
        remote_at(path)->claims++;
    }
}

float __wrap_hg_fetch_progress(const char *path)
{
    return remote_at(path) ? remote_at(path)->received : 1;
}

void __wrap_hg_fetch_end(const char *path)
{
    if (remote_at(path) && --remote_at(path)->claims == 0) {
        remote_at(path)->received = 0;
    }
}
// NOLINTEND(bugprone-reserved-identifier)

static const char *far_name(int number)
{
    static char name[32];
    snprintf(name, sizeof name, "fetching_far%d.png", number);
    return name;
}

static hg_ticket request(hg_assets *assets, const char *name, int priority)
{
    return hg_assets_request(assets, name, HG_ASSET_BY_NAME, priority);
}

/* The numbers of the files that are claimed, after a frame. */
static const char *claimed(hg_assets *assets)
{
    static char numbers[FILE_COUNT + 1];
    hg_assets_update(assets, 1);
    char *next = numbers;
    for (int i = 0; i < FILE_COUNT; i++) {
        assert_in_range(remotes[i].claims, 0, 1);
        if (remotes[i].claims) {
            *next++ = (char)('0' + i);
        }
    }
    *next = '\0';
    return numbers;
}

static int open_store(void **state)
{
    write_image("fetching_near.png", 2, 2, pattern_red);
    for (int i = 0; i < FILE_COUNT; i++) {
        write_image(far_name(i), 10 + i, 2, pattern_green);
    }
    *state = hg_assets_create(&(hg_assets_desc){.no_threads = true}, NULL);
    return 0;
}

static int close_store(void **state)
{
    hg_assets_destroy(*state);
    for (int i = 0; i < FILE_COUNT; i++) {
        assert_int_equal(remotes[i].claims, 0);
    }
    return 0;
}

static void six_files_come_at_once_in_order_of_priority(void **state)
{
    hg_assets *assets = *state;
    hg_ticket tickets[FILE_COUNT];
    for (int i = 0; i < FILE_COUNT; i++) {
        tickets[i] = request(assets, far_name(i), i >= 8);
    }
    assert_string_equal(claimed(assets), "012389");
    request(assets, far_name(7), 5);
    remotes[2].received = 1;
    assert_string_equal(claimed(assets), "013789");
    assert_int_equal(hg_asset_describe(hg_assets_get(assets, tickets[2])).width, 12);
    hg_assets_release(assets, tickets[9]);
    assert_string_equal(claimed(assets), "013478");
}

static void a_load_reports_the_bytes_that_have_come(void **state)
{
    hg_ticket ticket = request(*state, far_name(0), 0);
    assert_string_equal(claimed(*state), "0");
    assert_float_equal(hg_assets_poll(*state, ticket).progress, 0, 0);
    remotes[0].received = 0.5F;
    assert_float_equal(hg_assets_poll(*state, ticket).progress, 0.45, 1e-6);
}

static void waiting_finishes_what_is_at_hand_and_leaves_the_rest(void **state)
{
    for (int i = 0; i < FILE_COUNT; i++) {
        request(*state, far_name(i), 9);
    }
    hg_ticket near = request(*state, "fetching_near.png", 0);
    hg_assets_wait(*state);
    assert_non_null(hg_assets_get(*state, near));
    assert_int_equal(hg_assets_pending(*state), FILE_COUNT);
}

static bool resolve_to(void *path, const char *name, char *out, size_t out_size)
{
    (void)name;
    return SDL_strlcpy(out, path, out_size) < out_size;
}

static void a_reload_keeps_the_old_picture_until_the_new_has_come(void **state)
{
    hg_assets *assets = *state;
    hg_ticket ticket = request(assets, "fetching_near.png", 0);
    hg_assets_wait(assets);
    const hg_asset *picture = hg_assets_get(assets, ticket);
    hg_assets_set_resolver(assets, (hg_resolver){resolve_to, "fetching_far3.png"});
    assert_true(hg_assets_reload(assets, "fetching_near.png", NULL));
    assert_string_equal(claimed(assets), "3");
    assert_ptr_equal(hg_assets_get(assets, ticket), picture);
    assert_int_equal(hg_asset_describe(picture).width, 2);
    remotes[3].received = 1;
    assert_string_equal(claimed(assets), "");
    assert_int_equal(hg_asset_describe(picture).width, 13);
}

static void a_remote_file_passes_its_check_unread(void **state)
{
    assert_true(
        hg_assets_check_file(*state, "far0_is_not_on_the_disk.png", HG_ASSET_IMAGE, NULL, NULL));
    assert_false(hg_assets_check_file(*state, "not_on_the_disk.png", HG_ASSET_IMAGE, NULL, NULL));
    assert_string_equal(claimed(*state), "");
}

int main(void)
{
#define TEST(name) cmocka_unit_test_setup_teardown(name, open_store, close_store)
    const struct CMUnitTest tests[] = {TEST(six_files_come_at_once_in_order_of_priority),
                                       TEST(a_load_reports_the_bytes_that_have_come),
                                       TEST(waiting_finishes_what_is_at_hand_and_leaves_the_rest),
                                       TEST(a_reload_keeps_the_old_picture_until_the_new_has_come),
                                       TEST(a_remote_file_passes_its_check_unread)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Mods that are dropped on the window, and what mods/ makes of all that lies in it. */
#include "starwake/rig/driver.h"

#include <string.h>

static struct {
    char folder[64];
    char mods[80];
} me;

static app *open_as_new_player(driver *test, run_request request)
{
    snprintf(me.folder, sizeof me.folder, "user%llu", (unsigned long long)hg_nanoseconds());
    snprintf(me.mods, sizeof me.mods, "%s/mods", me.folder);
    assert_int_equal(hg_folder_make(me.mods), HG_FILE_OK);
    return open_game(test, (app_desc){.user_folder = me.folder, .request = request});
}

static void save_in(const char *folder, const char *name, const char *text)
{
    char *path = hg_path_join(NULL, folder, name);
    hg_folder_make(folder);
    save(path, text);
    hg_free(NULL, path);
}

static void make_wasp(const char *version)
{
    char manifest[64];
    snprintf(manifest, sizeof manifest, "{\"id\": \"wasp\", \"version\": \"%s\"}", version);
    save_in("wasp", "mod.json", manifest);
    hg_diagnostics diagnostics = {0};
    assert_true(hg_mod_pack(NULL, "wasp", "wasp.zip", &diagnostics));
}

static void drop(driver *test, const char *path)
{
    SDL_Event event = {.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
    assert_int_equal(SDL_PushEvent(&event), 1);
    run_frame(test);
}

static void expect_mod(const app *game, size_t index, const char *name, mod_state state)
{
    assert_in_range(index + 1, 1, game->loaded.mod_count);
    assert_string_equal(game->loaded.mods[index].name, name);
    assert_int_equal(game->loaded.mods[index].state, state);
}

static size_t files_in_mods(void)
{
    hg_folder folder;
    assert_int_equal(hg_folder_list(NULL, me.mods, &folder), HG_FILE_OK);
    size_t count = folder.count;
    hg_folder_free(NULL, &folder);
    return count;
}

static void a_dropped_mod_is_switched_on_and_a_new_version_is_kept_beside_it(void **state)
{
    driver *test = *state;
    app *game = open_as_new_player(test, (run_request){0});
    make_wasp("1");
    drop(test, "wasp.zip");
    assert_true(shows(test, SCREEN_MODS));
    expect_mod(game, 0, "wasp.zip", MOD_ON);
    drop(test, "wasp.zip");
    drop(test, "wasp/");
    assert_int_equal(files_in_mods(), 1);

    make_wasp("2");
    drop(test, "wasp");
    expect_mod(game, 0, "wasp-2.zip", MOD_OFF);
    expect_mod(game, 1, "wasp.zip", MOD_ON);
    assert_string_equal(game->loaded.mods[0].manifest->version, "2");
    assert_string_equal(game->loaded.mods[1].manifest->version, "1");
    drop(test, game->loaded.mods[1].folder);
    assert_int_equal(top_screen(test)->list.selected, 1);
    assert_int_equal(files_in_mods(), 2);
}

static void a_drop_during_a_run_is_kept_for_later(void **state)
{
    driver *test = *state;
    app *game = open_as_new_player(test, (run_request){.mode = "survival"});
    WAIT_UNTIL(test, !shows(test, SCREEN_LOADING));
    const hg_tables *tables = game->loaded.tables;
    make_wasp("1");
    drop(test, "wasp.zip");
    assert_false(shows(test, SCREEN_MODS));
    assert_ptr_equal(game->loaded.tables, tables);
    assert_int_equal(files_in_mods(), 1);
    assert_non_null(strstr(game->notice.words.text, "Mods screen"));
}

static void a_dropped_replay_is_listed_under_a_name_that_no_run_takes(void **state)
{
    driver *test = *state;
    app *game = open_as_new_player(test, (run_request){.mode = "survival"});
    WAIT_UNTIL(test, shows(test, SCREEN_PLAY));
    play_ticks(test, 3);
    app_return_to_title(game);
    char path[128];
    snprintf(path, sizeof path, "%s/replays/latest.replay", me.folder);
    assert_int_equal(hg_file_rename(path, "latest.REPLAY"), HG_FILE_OK);
    save("notes.replay", "no replay");
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup("notes.replay")}});
    drop(test, "latest.REPLAY");
    assert_string_equal(game->notice.words.text,
                        "notes.replay cannot be added as a replay: This file is not a Starwake "
                        "replay.\nCopied into your replays as shared-latest.replay.");
    assert_true(shows(test, SCREEN_REPLAYS));
    tap_key(test, SDL_SCANCODE_RETURN);
    assert_true(shows(test, SCREEN_REPLAY));
}

static void what_is_no_mod_is_not_copied_and_is_listed_with_the_reason(void **state)
{
    driver *test = *state;
    app *game = open_as_new_player(test, (run_request){0});
    save("wasp.rar", "Rar!");
    drop(test, "wasp.rar");
    assert_true(shows(test, SCREEN_TITLE));
    assert_non_null(strstr(game->notice.words.text, "RAR archive"));
    assert_int_equal(files_in_mods(), 0);

    save_in(me.mods, "wasp.rar", "Rar!");
    save_in(me.mods, "Thumbs.db", "");
    reload_mods(&game->reloader);
    assert_int_equal(game->loaded.mod_count, 1);
    expect_mod(game, 0, "wasp.rar", MOD_UNUSABLE);
    assert_non_null(strstr(game->loaded.mods[0].faults.diagnostics.items[0].message, "RAR"));
}

static void among_many_mods_only_those_at_fault_are_left_out(void **state)
{
    driver *test = *state;
    app *game = open_as_new_player(test, (run_request){0});
    static const char *const relations[12] = {[0] = "\"requires\": [\"k\"]",
                                              [2] = "\"conflicts\": [\"j\"]",
                                              [3] = "\"requires\": [\"f\"]"};
    static const char *const weapons[12] = {
        [5] = "{\"bolt_gun\": {\"atack\": 1}}", [7] = "{\"bolt_gun\": null}"};
    for (int i = 0; i < 12; i++) {
        char name[] = {(char)('a' + i), '\0'};
        char text[128];
        char folder[128];
        snprintf(folder, sizeof folder, "%s/%s/data", me.mods, name);
        save_in(folder, "weapons.json", weapons[i] ? weapons[i] : "{}");
        snprintf(text, sizeof text, "{\"id\": \"%s\", %s}", name, relations[i] ? relations[i] : "");
        save_in(folder, "../mod.json", text);
        assert_true(settings_switch_mod(&game->config.settings, name, true));
    }
    reload_mods(&game->reloader);
    for (size_t i = 0; i < 12; i++) {
        char name[] = {(char)('a' + i), '\0'};
        bool is_out = strchr("dfhj", name[0]) != NULL;
        expect_mod(game, i, name, is_out ? MOD_LEFT_OUT : MOD_ON);
        assert_int_equal(problems_have_errors(&game->loaded.mods[i].faults), is_out);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_dropped_mod_is_switched_on_and_a_new_version_is_kept_beside_it),
        TEST(a_drop_during_a_run_is_kept_for_later),
        TEST(a_dropped_replay_is_listed_under_a_name_that_no_run_takes),
        TEST(what_is_no_mod_is_not_copied_and_is_listed_with_the_reason),
        TEST(among_many_mods_only_those_at_fault_are_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

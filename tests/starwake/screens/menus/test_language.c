#include "starwake/rig/driver.h"

#include <string.h>

static const char *spoken(const app *game)
{
    return media_language(game->page.media)->row.id;
}

static app *open_with(driver *test, const char *system_locale, const char *strings)
{
    SDL_SetHint(SDL_HINT_PREFERRED_LOCALES, system_locale);
    save("edited/data/strings.json", strings);
    return open_game(test, (app_desc){0});
}

static void it_starts_in_the_first_preferred_locale_that_has_a_language(void **state)
{
    const char *cases[][2] = {{"zh_CN", "zh_hans"},
                              {"zh", "zh_hans"},
                              {"zh_SG", "zh_hans"},
                              {"zh_TW", "zh_hant"},
                              {"zh_HK", "zh_hant"},
                              {"zh_Hant", "zh_hant"},
                              {"zh_Hant_US", "zh_hant"},
                              {"zh_Hans_TW", "zh_hans"},
                              {"zh_Hant_CN", "zh_hant"},
                              {"zh_Latn_TW", "zh_hant"},
                              {"ko_KR", "ko"},
                              {"kok_IN", "en"},
                              {"de_DE,ko,en", "ko"},
                              {"en_GB,ko", "en"},
                              {"fr_CA", "fr"},
                              {"zh_MO", "zh_mo"},
                              {"", "en"}};
    app *game = open_with(*state, "ko_KR",
                          "{\"fr\": {\"name\": \"Français\"},"
                          " \"zh_mo\": {\"extends\": \"zh_hant\"}}");
    assert_string_equal(spoken(game), "ko");
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        SDL_SetHint(SDL_HINT_PREFERRED_LOCALES, cases[i][0]);
        config_apply_language(&game->config);
        assert_string_equal(spoken(game), cases[i][1]);
    }
}

static void the_environment_is_read_in_the_order_of_gettext(void **state)
{
    const char *names[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    const char *cases[][5] = {{"ko", "zh_TW.UTF-8", "zh_CN", "en_US.UTF-8", "ko"},
                              {"", "zh_TW.UTF-8", "zh_CN", "ko_KR", "zh_hant"},
                              {"", "", "zh_CN.GB18030", "ko_KR", "zh_hans"},
                              {"", "", "", "ko_KR@dictionary", "ko"},
                              {"", "de_DE", "", "ko_KR", "en"},
                              {"de::zh-Hant-US:ko", "", "", "en_US", "zh_hant"},
                              {"de:", "", "", "ko_KR", "ko"},
                              {"ko", "", "", "", "ko"},
                              {"ko", "", "", "C.UTF-8", "ko"},
                              {"ko", "C", "", "ko_KR", "en"}};
    app *game = open_with(*state, "", "{}");
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        for (size_t j = 0; j < SDL_arraysize(names); j++) {
            SDL_setenv(names[j], cases[i][j], 1);
        }
        config_apply_language(&game->config);
        assert_string_equal(spoken(game), cases[i][4]);
    }
}

static void a_choice_beats_the_system_unless_its_language_has_gone(void **state)
{
    app *game = open_with(*state, "ko_KR", "{}");
    SDL_strlcpy(game->config.settings.language, "zh_hant", sizeof game->config.settings.language);
    config_apply_language(&game->config);
    run_frame(*state);
    assert_string_equal(game->window_title.text, "Starwake – 標題畫面");
    SDL_strlcpy(game->config.settings.language, "fr", sizeof game->config.settings.language);
    config_apply_language(&game->config);
    assert_string_equal(spoken(game), "ko");
}

static void the_fonts_have_every_character_of_every_language(void **state)
{
    app *game = open_with(*state, "en", "{}");
    const strings_row *rows = hg_tables_rows(game->loaded.tables, &strings_table);
    for (size_t i = 0; i < hg_tables_count(game->loaded.tables, &strings_table); i++) {
        assert_string_equal(config_language_name(&game->config, &rows[i]), rows[i].name);
        for (size_t j = 0; j < rows[i].text.count; j++) {
            const char *text = rows[i].text.items[j].value;
            assert_int_equal(hg_font_find_missing(media_font(game->page.media, FONT_BODY), text),
                             0);
            assert_int_equal(hg_font_find_missing(media_font(game->page.media, FONT_HEADING), text),
                             0);
        }
    }
}

static void a_language_that_no_font_can_write_gives_way_to_english(void **state)
{
    save("edited/data/fonts.json",
         "{\"heading\": {\"files\": [\"Play-Bold.ttf\", \"DejaVuSans.ttf\"]}}");
    app *game = open_with(*state, "zh_CN", "{}");
    hg_file_remove("edited/data/fonts.json");
    assert_string_equal(spoken(game), "en");
    assert_non_null(strstr(game->notice.words.text, "No font"));
    assert_string_equal(config_language_name(&game->config, hg_tables_find(game->loaded.tables,
                                                                           &strings_table, "ko")),
                        "ko");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(it_starts_in_the_first_preferred_locale_that_has_a_language),
        TEST(the_environment_is_read_in_the_order_of_gettext),
        TEST(a_choice_beats_the_system_unless_its_language_has_gone),
        TEST(the_fonts_have_every_character_of_every_language),
        TEST(a_language_that_no_font_can_write_gives_way_to_english),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

import re
from typing import Any

from program import ProgramTest


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"\{\w+\}", text))


class Strings(ProgramTest):
    def warnings(self, **tables: Any) -> list[str]:
        result = self.starwake("check", "--mod", self.make_mod(**tables))
        return [line for line in result.stderr.splitlines() if ": warning: " in line]

    def test_check_names_a_missing_key_in_a_spoken_line_or_a_gauge(self) -> None:
        talk = {"event": "started", "steps": [{"steps": [{"say": "hud_scoer"}]}]}
        mod = self.make_mod(variables={"v": {}}, modes={"campaign": {
            "on": {"talk": talk}, "gauges": {"g": {"variable": "v", "name": "no_such_key"}}}})
        said = self.starwake("check", "--mod", mod).stderr
        self.assertIn('steps[0].say: the key "hud_scoer" is missing', said)
        self.assertIn('gauges.g.name: the key "no_such_key" is missing', said)

    def test_check_names_a_missing_key_of_a_boss_a_phase_or_an_ending(self) -> None:
        boss = {"sprite": "dart", "name": "no_name", "title": "no_title",
                "phases": {"p": {"order": 1, "hp": 1, "name": "no_phase"}}}
        ending = {"heading": "no_heading", "story": "no_story", "remark": "no_remark"}
        said = self.warnings(bosses={"b": boss}, modes={"campaign": {"endings": {"e": ending}}})
        self.assertCountEqual(re.findall(r'the key "no_(\w+)" is missing', "".join(said)),
                              ["name", "title", "phase", "heading", "story", "remark"])

    def test_the_shipped_languages_are_complete(self) -> None:
        languages = self.json_of("dump", "strings")
        self.assertEqual(set(languages), {"en", "ko", "zh_hans", "zh_hant"})
        english = languages["en"]["text"]
        for language, row in languages.items():
            self.assertEqual(set(row["text"]), set(english), language)
            for key, text in row["text"].items():
                self.assertEqual(placeholders(text), placeholders(english[key]), (language, key))
                # Each [key] of a hint is drawn as a key cap, and each line of the story fades in.
                for mark in "[]\n":
                    self.assertEqual(text.count(mark), english[key].count(mark), (language, key))

    def test_a_mod_that_writes_only_english_hears_nothing(self) -> None:
        words = {"ship_ray": "Ray {x}", "menu_quit": "Leave", "control_caps_lock": "Caps"}
        self.assertEqual(self.warnings(strings={"en": {"text": words}},
                                       aircraft={"scout": {"name": "ship_ray"},
                                                 "kestrel": {"name": "Plain words"}}), [])

    def test_a_new_language_gets_one_warning_for_all_that_it_lacks(self) -> None:
        count = len(self.json_of("dump", "strings")["en"]["text"]) - 1
        [warning] = self.warnings(strings={"fr": {"name": "Français",
                                                  "text": {"menu_quit": "Quitter"}}})
        self.assertRegex(warning, rf'trial/data/strings.json:.*"fr" is missing {count} of the '
                                  rf"strings .*: \w+, \w+, .* and {count - 12} more")

    def test_a_mod_that_translates_some_of_its_words_is_told_of_the_rest(self) -> None:
        [warning] = self.warnings(strings={"en": {"text": {"one": "One", "two": "Two"}},
                                           "ko": {"text": {"one": "하나"}}})
        self.assertRegex(warning, r'"ko" is missing 1 of the strings of "trial".*: two$')

    def test_placeholders_that_differ_are_blamed_on_the_mod_alone(self) -> None:
        english, korean = self.warnings(strings={"en": {"text": {"hud_times": "x"}},
                                                 "ko": {"text": {"hud_boss_coming": "{nmae} {"}}})
        self.assertRegex(english, r"trial/.*en.text.hud_times: .* lacks \{count\}$")
        self.assertRegex(korean, r"trial/.*hud_boss_coming: .* \{name\}, has an extra \{nmae\}$")

    def test_a_misspelt_key_is_reported_in_a_translation_and_in_a_name(self) -> None:
        translation, name = self.warnings(strings={"ko": {"text": {"menu_qiut": "끝"}}},
                                          aircraft={"scout": {"name": "ship_scuot"}})
        self.assertRegex(translation, 'missing from strings.en; did you mean "menu_quit"')
        self.assertRegex(name, 'aircraft.scout.name: .*did you mean "ship_scout"')

"""Moonpond, the total conversion, and the page about it."""

import re
import shutil

from program import EXAMPLES, ROOT, ProgramTest

FOLDER = EXAMPLES / "moonpond"
MOD = ("--mod", FOLDER)


class Moonpond(ProgramTest):
    def test_it_is_clean(self) -> None:
        self.assertEqual(self.starwake("check", *MOD).stderr, "")

    def test_it_offers_only_its_own_even_when_the_game_has_grown(self) -> None:
        game = self.scratch / "game"
        for folder in ("data", "assets"):
            shutil.copytree(ROOT / folder, game / folder)
        shutil.copy(ROOT / "mod.json", game)
        (game / "data" / "stages" / "novelty.json").write_text('{"novelty": {"length": 9}}')
        self.env["STARWAKE_DATA"] = str(game)
        self.assertIn("novelty", self.json_of("dump", "stages"))
        tables = self.json_of("dump", *MOD)
        self.assertEqual([sorted(tables[name]) for name in ("aircraft", "modes", "stages")],
                         [["firefly", "luna"], ["crossing", "rehearsal"], ["far_bank"]])

    def test_both_insects_win_and_meet_none_of_the_games_pictures(self) -> None:
        tables = self.json_of("dump", *MOD)
        for ship in tables["aircraft"]:
            summary, steps = self.traced(*MOD, "--ship", ship)
            self.assertEqual(summary["outcome"], "cleared")
            shown = {step["type"] for step in steps if step["event"] == "show"}
            self.assertLessEqual({"enemies.centipede", "ground_targets.snail", "parts.egg_sac",
                                  "bosses.weaver", "patterns.orb_web"}, shown)
            sprites = {tables[table][row].get("sprite")
                       for table, row in (name.split(".") for name in shown)} - {None}
            self.assertEqual({tables["sprites"][sprite]["image"].split("/")[0]
                              for sprite in sprites}, {"moonpond"})

    def test_doing_nothing_loses(self) -> None:
        self.assertEqual(self.json_of("simulate", *MOD, "--pilot", "idle")["outcome"], "game_over")

    def test_a_stage_or_a_pattern_means_its_own_kind_of_practice(self) -> None:
        for words in (("--stage", "far_bank"), ("--pattern", "orb_web"), ("--from", "90")):
            self.assertEqual(self.json_of("simulate", *MOD, "--ticks=5", *words)["mode"],
                             "rehearsal")

    def test_another_mods_ship_can_join_in(self) -> None:
        ships = self.json_of("dump", "aircraft", *MOD, "--mod", EXAMPLES / "stingray")
        self.assertCountEqual(ships, ["firefly", "luna", "stingray"])

    def test_a_module_needs_a_mount_only_once_something_drops_it(self) -> None:
        mod = self.make_mod(enemies={"midge": {"drops": ["drone"]}})
        self.assertIn('needs a point "wing_left"',
                      self.refusal("dump", *MOD, "--mod", mod, status=1))

    def test_the_page_quotes_the_real_files(self) -> None:
        page = (ROOT / "docs" / "conversion.md").read_text(encoding="utf-8")
        quotations = re.findall(r"`([\w/]+\.json)`[^#]*?```json\n(.*?)```", page, re.DOTALL)
        self.assertEqual(len(quotations), page.count("```json"))
        for name, text in quotations:
            self.assertIn("".join(text.split()),
                          "".join((FOLDER / name).read_text(encoding="utf-8").split()))

"""new-mod, the example mods and the modding guide."""

import json
import re
import shlex
from pathlib import Path
from typing import Any

from jsonschema import Draft7Validator

from program import EXAMPLES, ROOT, SURVIVAL, ProgramTest, Word, strict_json


class ModTest(ProgramTest):
    def shots(self, bullet: str, *words: Word) -> int:
        _, steps = self.traced(*SURVIVAL, "--ticks", "1200", *words)
        return sum(step["event"] == "show" and step["type"] == bullet for step in steps)

    def assert_clean(self, *words: Word) -> None:
        self.assertEqual(self.starwake("check", *words).stderr, "")


class NewMod(ModTest):
    def manifest(self, folder: str) -> Any:
        return strict_json((self.scratch / folder / "mod.json").read_text(encoding="utf-8"))

    def test_the_new_mod_is_clean_and_its_change_is_obvious(self) -> None:
        self.starwake("new-mod", "deep/down/first")
        self.assert_clean("--mod", "deep/down/first")
        self.assertGreater(self.shots("bullets.bolt", "--mod", "deep/down/first"),
                           5 * self.shots("bullets.bolt"))

    def test_an_editor_finds_a_schema_for_every_table(self) -> None:
        self.starwake("new-mod", "./first")
        mod = self.scratch / "first"
        self.assertCountEqual([file.stem for file in (mod / "schemas").iterdir()],
                              self.json_of("dump"))
        rows = strict_json((mod / "data" / "weapons.json").read_text())
        schema = strict_json((mod / "data" / rows["$schema"]).read_text())
        self.assertEqual(schema, self.json_of("schema", "weapons"))
        Draft7Validator(schema).validate(rows)

    def test_a_bare_name_goes_to_the_user_folder(self) -> None:
        self.starwake("new-mod", "My First Mod")
        self.assertEqual(self.manifest("share/starwake/mods/My First Mod")["id"], "my_first_mod")
        self.starwake("new-mod", "second", "--user-dir", "elsewhere")
        self.assertEqual(self.manifest("elsewhere/mods/second")["id"], "second")

    def test_any_name_gives_a_mod_of_its_own_and_a_command_that_a_shell_reads(self) -> None:
        mods: list[Word] = []
        for name in ("it's \"$HOME\" & `more`", "星の船", "별", "starwake", "--", "x" * 200):
            words = shlex.split(self.starwake("new-mod", f"./{name}/").stdout.splitlines()[-1])
            self.assertEqual(words, [str(self.program), "--mod", str(self.scratch / name),
                                     "--mode", "survival", "--watch"])
            self.assertEqual(self.manifest(name)["name"], name)
            mods += words[1:3]
        interval = self.json_of("dump", "weapons", *mods[:8])["bolt_gun"]["interval"]
        self.assertAlmostEqual(interval, 0.2 / 2 ** 4)
        self.starwake("dump", "weapons", *mods[8:])

    def test_nothing_is_overwritten(self) -> None:
        mod = self.make_mod(weapons="precious")
        for path in (mod, mod / "data" / "weapons.json", mod / "data" / ".."):
            self.assertIn("trial", self.refusal("new-mod", path, status=1))
        self.assertEqual((mod / "data" / "weapons.json").read_text(), "precious")
        self.assertCountEqual([path.name for path in mod.iterdir()], ["mod.json", "data"])

    def test_an_empty_folder_will_do(self) -> None:
        self.starwake("new-mod", ".")
        self.assertEqual(self.manifest(".")["name"], self.scratch.name)


class Examples(ModTest):
    def test_the_examples_are_clean_and_work_together(self) -> None:
        mods = [f"--mod={manifest.parent}" for manifest in EXAMPLES.glob("*/mod.json")]
        self.assertGreaterEqual(len(mods), 2)
        self.assert_clean(*sorted(mods))
        self.assert_clean(*sorted(mods, reverse=True))

    def test_rebalance_changes_the_gun_and_the_asteroids(self) -> None:
        mod = ("--mod", EXAMPLES / "rebalance")
        tables = self.json_of("dump", *mod)
        self.assertEqual(tables["weapons"]["bolt_gun"]["attack"], 150)
        self.assertEqual(tables["asteroids"]["large"]["max_hp"], 600)
        self.assertGreater(self.shots("bullets.bolt", *mod), 1.2 * self.shots("bullets.bolt"))
        self.assertNotEqual(self.json_of("simulate", "--ticks=1", *mod)["data_hash"],
                            self.json_of("simulate", "--ticks=1")["data_hash"])

    def test_the_stingray_flies_with_its_own_weapon(self) -> None:
        summary, steps = self.traced(*SURVIVAL, "--ticks", "1200", "--ship", "stingray",
                                     "--mod", EXAMPLES / "stingray")
        shown = {step["type"] for step in steps if step["event"] == "show"}
        self.assertLessEqual({"aircraft.stingray", "weapons.ripple_gun", "bullets.ripple"}, shown)
        self.assertFalse({"aircraft.scout", "bullets.bolt"} & shown)
        idle = self.json_of("simulate", *SURVIVAL, "--ticks", "1200", "--pilot", "idle")
        self.assertGreater(summary["score"], idle["score"])

    def test_the_files_in_the_guide_make_a_ship_that_flies(self) -> None:
        guide = (ROOT / "docs" / "modding.md").read_text(encoding="utf-8")
        files = re.findall(r"`(data/\w+\.json)`[^`]*```json\n(.*?)```", guide, re.DOTALL)
        mod = self.make_mod(**{Path(name).stem: text for name, text in files})
        self.add_asset(mod, "images/wasp.png",
                       (EXAMPLES / "stingray" / "assets" / "images" / "stingray.png").read_bytes())
        self.assert_clean("--mod", mod)
        self.assertGreater(self.shots("bullets.sting", "--mod", mod, "--ship", "wasp"), 0)


class OlderMods(ModTest):
    """What release 1.0 let a mod remove, it still can, whatever has come to name it since."""

    def test_boss_rush_goes_with_the_template_that_it_extends(self) -> None:
        mod = self.make_mod(modes=dict.fromkeys(["arcade", "campaign", "caravan", "practice"]))
        self.assert_clean("--mod", mod)
        self.assertEqual(list(self.json_of("dump", "modes", "--mod", mod)), ["survival"])

    def test_ships_that_formulas_name_can_go_and_the_replay_still_verifies(self) -> None:
        mod = self.make_mod(aircraft={"kestrel": None, "bastion": None})
        self.assert_clean("--mod", mod)
        self.starwake("simulate", "--mod", mod, "--ticks", "60", "--record", "run.replay")
        self.starwake("verify", "run.replay")

    def test_a_new_bomb_does_without_the_bullet_that_it_was_built_on(self) -> None:
        mod = self.make_mod(bullets={"homing_shot": None},
                            weapons={"homing_gun": {"bullet": "bolt"}})
        self.assert_clean("--mod", mod)
        ships = self.json_of("dump", "aircraft", "--mod", mod)
        self.assertEqual([ships[name]["bomb"]["pattern"] for name in ("scout", "kestrel")],
                         [None, "bomb_lance"])

    def test_what_always_named_a_row_must_still_be_mended(self) -> None:
        result = self.starwake("check", "--mod", self.make_mod(bullets={"homing_shot": None}),
                               status=1)
        self.assertIn("weapons.homing_gun.bullet: bullets.homing_shot was deleted", result.stderr)

    def test_a_mod_may_replace_a_table_and_keep_only_the_rows_that_it_knew(self) -> None:
        listed = (ROOT / "data" / "original_references.txt").read_text().splitlines()[1:]
        known = [line.split()[0].split(".") for line in listed]
        for table in ("bullets", "parts", "effects"):
            mod = self.scratch / table
            (mod / "data").mkdir(parents=True)
            (mod / "mod.json").write_text(json.dumps({"id": "old", "replaces_tables": [table]}))
            rows: dict[str, Any] = {row: {} for owner, row in known if owner == table}
            (mod / "data" / f"{table}.json").write_text(json.dumps(rows))
            self.assertLessEqual(set(self.json_of("dump", table, "--mod", mod)), set(rows))

"""The starter and the README's program, as built in the tree. tests/packaging builds copies."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
STARTER, HELLO = ROOT / "examples/starter", ROOT / "examples/hello"


class ExampleTest(unittest.TestCase):
    program: str | Path
    folder: Path

    def setUp(self) -> None:
        self.scratch = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.scratch)

    def attempt(self, *words: str | Path) -> subprocess.CompletedProcess[str]:
        return subprocess.run([self.program, *words], cwd=self.folder, capture_output=True,
                              env=os.environ | {"SDL_VIDEODRIVER": "none"}, text=True, timeout=60)

    def picture(self, ticks: int, *words: str | Path) -> bytes:
        file = self.scratch / "picture.png"
        result = self.attempt("--ticks", str(ticks), "--screenshot", file, *words)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return file.read_bytes()

    def mod(self, **types: object) -> tuple[str, Path]:
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        (folder / "data").mkdir()
        (folder / "mod.json").write_text('{"id": "test"}')
        (folder / "data/types.json").write_text(json.dumps(types))
        return "--mod", folder


class Hello(ExampleTest):
    program, folder = os.environ["HELLO"], HELLO

    def test_the_readme_shows_exactly_its_files(self) -> None:
        readme = (ROOT / "README.md").read_text(encoding="utf-8")
        for language, file in (("c", "main.c"), ("json", "data/types.json")):
            self.assertEqual(re.findall(rf"```{language}\n(.*?)```", readme, re.DOTALL),
                             [(HELLO / file).read_text()])

    def test_its_attached_guns_fire_and_their_bolts_end(self) -> None:
        unarmed = self.mod(gun={"logic": None})
        self.assertNotEqual(self.picture(100), self.picture(100, *unarmed))
        self.assertNotEqual(self.picture(100, *unarmed),
                            self.picture(100, *self.mod(ship={"children": None})))
        self.assertEqual(self.picture(100), self.picture(1300))

    def test_a_shipped_program_finds_the_files_beside_it(self) -> None:
        at_home = self.picture(30)
        self.program = shutil.copy(self.program, shutil.copytree(HELLO, self.scratch / "shipped"))
        self.folder = self.scratch
        self.assertEqual(self.picture(30), at_home)


class Starter(ExampleTest):
    program, folder = os.environ["STARTER"], ROOT

    def test_it_is_at_most_150_lines_of_c(self) -> None:
        [source] = STARTER.glob("*.[ch]")
        self.assertLessEqual(len(source.read_text().splitlines()), 150)

    def test_it_plays_itself_the_same_way_each_time_and_a_mod_changes_that(self) -> None:
        plain = self.picture(3000)
        self.assertEqual(self.picture(3000), plain)
        self.assertNotEqual(self.picture(3000, "--mod", STARTER / "mods/overdrive"), plain)

    def test_a_game_ends_and_begins_again(self) -> None:
        deadly = self.mod(
            level={"children": {"stars": None}},
            gun={"components": {"spawner": None}},
            darts={"components": {"spawner": {"wait": 0.1, "every": 99}}},
            dart={"components": {"sprite": None, "collider": {"radius": 2000},
                                 "body": {"damage": 3, "wreck": "spark"}}})
        over = self.picture(62, *deadly)
        self.assertEqual(self.picture(66, *deadly), over)
        self.assertNotEqual(self.picture(72, *deadly), over)
        self.assertEqual(self.picture(132, *deadly), over)

    def test_a_mistake_in_a_mod_is_placed(self) -> None:
        result = self.attempt("--ticks", "1", *self.mod(gun={"components": {"spawner": {
            "type": "blot"}}}))
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, r'types\.json:1:\d+: error: .*did you mean "bolt"')

    def test_a_corrupt_picture_is_named_and_the_game_goes_on(self) -> None:
        flag, folder = self.mod()
        (folder / "assets").mkdir()
        (folder / "assets/dart.png").write_bytes((STARTER / "assets/dart.png").read_bytes()[:99])
        result = self.attempt("--ticks", "200", flag, folder)
        self.assertEqual((result.returncode, result.stderr.count("dart.png")), (0, 1))

    def test_bad_usage_names_its_cause(self) -> None:
        for words, cause in (("--tick 3", '"--tick"'), ("--ticks 0", '"0"'), ("--ticks 5x", '"5x"'),
                             ("--ticks", "needs a value"), ("--mod", "needs a value"),
                             ("--screenshot a.png", "needs --ticks")):
            result = self.attempt(*words.split())
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr.splitlines()[0])
        self.assertIn("--mod DIR", self.attempt("--help").stdout)

    def test_no_display_or_no_place_for_the_picture_is_an_error(self) -> None:
        self.assertEqual(self.attempt().returncode, 1)
        result = self.attempt("--ticks", "1", "--screenshot", self.scratch / "absent/a.png")
        self.assertEqual(result.returncode, 1)
        self.assertIn("absent/a.png", result.stderr)


if __name__ == "__main__":
    unittest.main()

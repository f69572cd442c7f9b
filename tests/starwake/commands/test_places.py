"""The game works wherever it and its user's files are, and in any locale."""

import shutil
import subprocess
from pathlib import Path

from program import PROGRAM, ROOT, SURVIVAL, ProgramTest

AWKWARD = "mes jeux 游戏 게임"


class Places(ProgramTest):
    def copy_game(self, folder: Path) -> Path:
        shutil.copytree(ROOT / "data", folder / "data")
        shutil.copytree(ROOT / "assets", folder / "assets")
        shutil.copy(ROOT / "mod.json", folder)
        return folder

    def move_program(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.program = Path(shutil.copy(PROGRAM, folder))

    def assert_reads(self, folder: Path) -> None:
        self.assertIn(f"(starwake, {folder}/data/",
                      self.starwake("explain", "weapons", "bolt_gun").stdout)

    def test_the_working_directory_is_not_taken_for_the_game(self) -> None:
        (self.scratch / "data").mkdir()
        (self.scratch / "assets").mkdir()
        (self.scratch / "mod.json").write_text('{"id": "other"}')
        self.assert_reads(ROOT)

    def test_with_no_data_near_it_the_program_uses_its_source_folder(self) -> None:
        self.move_program(self.scratch / "bin")
        self.assert_reads(ROOT)

    def test_data_is_found_beside_and_above_the_program(self) -> None:
        game = self.copy_game(self.scratch / AWKWARD)
        for folder in (game, game / "build"):
            self.move_program(folder)
            self.assert_reads(game)

    def test_an_installed_tree_runs_through_a_link_on_the_path(self) -> None:
        expected = self.json_of("simulate", *SURVIVAL, "--ticks", "200")
        game = self.copy_game(self.scratch / AWKWARD / "share" / "starwake")
        self.move_program(self.scratch / AWKWARD / "bin")
        (self.scratch / "links").mkdir()
        (self.scratch / "links" / "shooter").symlink_to(self.program)
        self.env["PATH"] = str(self.scratch / "links")
        self.program = Path("shooter")
        self.assert_reads(game)
        self.assertEqual(self.json_of("simulate", *SURVIVAL, "--ticks", "200"), expected)

    def test_starwake_data_comes_first(self) -> None:
        game = self.copy_game(self.scratch / AWKWARD)
        self.env["STARWAKE_DATA"] = AWKWARD
        self.assert_reads(game)

    def test_a_wrong_starwake_data_is_not_passed_over(self) -> None:
        self.env["STARWAKE_DATA"] = "nowhere"
        self.assertIn('STARWAKE_DATA is "nowhere"', self.refusal("dump", status=1))

    def test_paths_may_have_spaces_and_any_script(self) -> None:
        self.make_mod(AWKWARD, weapons={"bolt_gun": {"attack": 7}})
        self.env["LC_ALL"] = "C"
        weapons = self.json_of("dump", "weapons", "--mod", AWKWARD)
        self.assertEqual(weapons["bolt_gun"]["attack"], 7)
        self.starwake("simulate", *SURVIVAL, "--ticks", "5", "--trace", f"{AWKWARD}/след 1")
        self.assertIn("aircraft.scout", (self.scratch / AWKWARD / "след 1").read_text())

    def enter_german_locale(self) -> None:
        if not shutil.which("localedef") or not Path("/usr/share/i18n/locales/de_DE").exists():
            self.skipTest("there is no German locale to build")
        subprocess.run(["localedef", "-i", "de_DE", "-f", "ISO-8859-1", self.scratch / "de_DE"],
                       check=True)
        self.env.update(LOCPATH=str(self.scratch), LC_ALL="de_DE")
        self.assertEqual(subprocess.check_output(["locale", "decimal_point"], env=self.env), b",\n")

    def test_a_decimal_comma_locale_changes_nothing(self) -> None:
        lines = (["dump"], ["schema", "weapons"],
                 ["simulate", *SURVIVAL, "--ticks", "300", "--load-delay", "0.5"])
        expected = [self.starwake(*words).stdout for words in lines]
        self.enter_german_locale()
        self.assertEqual([self.starwake(*words).stdout for words in lines], expected)

"""The editor in a real window of 1280 by 720, by mouse and keyboard."""

import json
import shutil
import zipfile
from pathlib import Path

from desktop import Game
from window import WindowTest

EXAMPLES = Path(__file__).resolve().parents[4] / "examples/mods"
TABS = (12, 108, 204, 300, 396)  # a place on each, clear of its word
PACK, PROBLEMS = (1150, 20), (1215, 706)
STAGE_BOSS = 11  # its line in a new stage's form


def field(line: int) -> tuple[int, int]:
    return 1100, 93 + 26 * line


def files_of(mod: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in mod.rglob("*") if path.is_file()}


class Editor(WindowTest):
    """Two keys must not fall into one slow frame, so each step waits for its effect."""

    game: Game
    mod: Path

    def open_editor(self, *words: str) -> None:
        self.game = Game(self.desktop, [self.program, "--user-dir", self.user, "edit", "--mod",
                                        self.mod, *words], self.env, self.scratch / "stderr.txt")
        self.addCleanup(self.game.kill)
        self.game.wait_for("Editor")
        self.game.focus()
        self.game.wait_until("the first frame", lambda: self.shows_tab(0) or self.is_asking())

    def shows_tab(self, index: int) -> bool:
        return self.desktop.row(20)[TABS[index]][2] > 120

    def is_asking(self) -> bool:
        """A dialog's box is bluer than the field, and dims the tabs."""
        top = self.desktop.row(20)
        return max(top[x][2] for x in TABS) < 70 and self.desktop.row(360)[366][2] > 28

    def ask(self, key: str = "", click: tuple[int, int] | None = None) -> None:
        self.game.click(*click) if click else self.game.press(key)
        self.game.wait_until("a dialog", self.is_asking)

    def answer(self, words: str = "") -> None:
        self.desktop.xdotool("type", "--delay", 1, words + "\r")
        self.game.wait_until("the dialog to close", lambda: any(map(self.shows_tab, range(5))))

    def tab(self, index: int) -> None:
        self.game.click(TABS[index], 20)
        self.desktop.xdotool("mousemove", 600, 20)
        self.game.wait_until("the tab", lambda: self.shows_tab(index))

    def drag(self, start: tuple[int, int], end: tuple[int, int]) -> None:
        self.desktop.xdotool("mousemove", *start, "mousedown", 1, "mousemove", *end, "mouseup", 1)

    def unsaved(self) -> str:
        try:
            return (self.mod / ".unsaved").read_text(encoding="utf-8")
        except FileNotFoundError:
            return ""

    def expect(self, text: str) -> None:
        self.game.wait_until(f"the edit {text}", lambda: text in self.unsaved())

    def new_row(self, name: str) -> None:
        self.ask("ctrl+n")
        self.answer(name)
        self.expect(f'"{name}"')

    def save(self) -> None:
        self.game.press("ctrl+s")
        self.game.wait_until("the save", lambda: not self.unsaved())

    def test_a_new_mod_is_made_saved_checked_and_played(self) -> None:
        self.mod = self.user / "mods/hive"
        modes = self.make_mod(modes=dict.fromkeys(self.json_of("dump", "modes")))  # a quick title
        self.game = self.open_game("--mod", modes, reach="Title")
        self.open_from_title(self.game, "Mods")
        self.game.press("n", reach="Editor")
        self.answer("hive")

        self.new_row("my_stage")
        self.ask("a")
        self.answer("dart")
        self.expect('"dart": {"at": 0, "enemy": "dart"}')
        self.drag((14, 570), (59, 570))
        self.expect('"at": 2,')
        self.drag((580, 70), (530, 70))
        self.expect('"position": [201, -50]')

        self.tab(1)
        self.new_row("my_path")
        self.game.click(700, 400)
        self.expect('"point": [490, 459]')
        self.game.click(120, 132)
        self.expect('"path": "my_path"')

        self.tab(2)
        self.new_row("my_pattern")
        self.game.click(120, 200)
        self.game.wait_until("the step", lambda: self.desktop.row(200)[8][2] > 90)
        self.drag(field(2), (field(2)[0] + 40, field(2)[1]))
        self.expect('"speed": 200')

        self.tab(3)
        self.new_row("my_boss")
        self.ask("a")
        self.answer("warden_turret")
        self.expect('"at": [0, 70]')
        self.drag((580, 426), (643, 426))
        self.expect('"at": [50, 70]')
        self.game.press("ctrl+z")
        self.expect('"at": [0, 70]')
        self.game.press("ctrl+y")
        self.expect('"at": [50, 70]')
        self.game.click(120, 216)
        self.game.wait_until("the phase", lambda: self.desktop.row(60)[920][2] > 45)
        self.ask(click=field(8))
        self.answer("my_pattern")
        self.expect('"pattern": "my_pattern"')

        self.tab(0)
        self.game.click(80, 60)
        self.game.wait_until("the stage", lambda: self.desktop.row(60)[920][2] < 45)
        self.ask(click=field(STAGE_BOSS))
        self.answer("my_boss")
        self.expect('"boss": "my_boss"')
        self.game.press("F5")
        self.game.wait_until("the flight", lambda: not self.shows_tab(0))
        self.game.press("F5")
        self.game.wait_until("the editor", lambda: self.shows_tab(0))
        self.save()
        self.game.click(*PACK)
        self.game.wait_until("the zip", (self.mod / "hive.zip").exists)
        self.game.press("Escape", reach="Mods")
        self.close_game(self.game)

        self.assertIn("data/bosses.json", zipfile.ZipFile(self.mod / "hive.zip").namelist())
        self.assertEqual(self.starwake("check", "--mod", self.mod).stderr, "")
        _, steps = self.traced("--mod", self.mod / "hive.zip", "--stage", "my_stage",
                               "--pilot", "idle", "--ticks", "3000")
        shown = {step["type"].rpartition(".")[2] for step in steps if step["event"] == "show"}
        self.assertLessEqual({"dart", "my_boss", "warden_turret", "my_pattern"}, shown)

    def test_work_outlasts_a_kill_and_a_clash_and_leaving_asks(self) -> None:
        self.mod = self.make_mod(stages={})
        stages = self.mod / "data/stages.json"
        text = '{ // mine\r\n"one": {"length": 9, "waves": {\r\n"a": {"enemy": "dart", "at": 1}}}}'
        stages.write_bytes(text.encode())
        self.open_editor("--stage", "one")
        self.game.click(120, 190)
        self.game.wait_until("the wave", lambda: self.desktop.row(60)[920][2] > 45)
        self.drag(field(0), (field(0)[0] + 50, field(0)[1]))
        self.expect('"at": 1.5')
        self.game.kill()

        self.open_editor()
        self.game.wait_until("the offer", self.is_asking)
        self.answer()
        stages.write_bytes(text.replace("9", "10").encode())
        self.game.wait_until("the clash", self.is_asking)
        self.game.click(770, 405)
        self.game.wait_until("the editor", lambda: self.shows_tab(0))
        self.game.process.terminate()
        self.game.wait_until("the question", self.is_asking)
        self.game.press("Return")
        self.assertEqual(self.game.exit_status(), 0)
        self.assertEqual(stages.read_bytes(), text.replace(": 1}", ": 1.5}").encode())

    def test_saving_takes_what_is_being_typed(self) -> None:
        self.mod = self.make_mod(stages={"one": {"length": 9, "waves": {
            "a": {"enemy": "dart", "at": 1}}}})
        stages = self.mod / "data/stages.json"
        self.open_editor("--stage", "one")
        self.game.click(120, 190)
        self.game.wait_until("the wave", lambda: self.desktop.row(60)[920][2] > 45)
        self.game.click(*field(0))
        self.game.wait_until("the chosen text", lambda: self.desktop.row(85)[1050][2] > 100)
        self.desktop.xdotool("type", "2.5")
        self.game.press("ctrl+s")
        self.game.wait_until("the save", lambda: '"at": 2.5' in stages.read_text())

    def test_a_name_that_is_no_id_can_be_typed_again(self) -> None:
        self.mod = self.make_mod(stages={})
        self.open_editor()
        self.ask("ctrl+n")
        self.desktop.xdotool("type", "--delay", 1, "Big Hive\r")
        self.game.wait_until("the name to be chosen", lambda: self.desktop.row(353)[390][2] > 100)
        self.answer("big_hive")
        self.expect('"big_hive"')

    def test_a_file_linked_out_of_the_mod_is_named(self) -> None:
        self.mod = self.make_mod(stages={})
        (self.scratch / "shared.json").write_text("{}")
        (self.mod / "data/paths.json").symlink_to(self.scratch / "shared.json")
        game = Game(self.desktop, [self.program, "--user-dir", self.user, "edit", "--mod",
                                   self.mod], self.env, self.scratch / "stderr.txt")
        self.addCleanup(game.kill)
        self.assertEqual(game.exit_status(), 1)
        self.assertIn("data/paths.json: a link leads out of the mod",
                      (self.scratch / "stderr.txt").read_text())

    def test_a_problem_leads_to_its_field(self) -> None:
        self.mod = self.make_mod(paths={"swoop": {"loop": -1}})
        self.open_editor()
        self.ask(click=PROBLEMS)
        self.game.click(600, 140)
        self.game.wait_until("the path", lambda: self.shows_tab(1))
        self.game.click(1262, field(1)[1])
        self.expect("paths.json")
        self.save()
        self.assertEqual(json.loads((self.mod / "data/paths.json").read_text()), {})

    def test_a_stage_with_no_backdrop_is_shown_over_its_modes(self) -> None:
        self.mod = Path(shutil.copytree(EXAMPLES / "moonpond", self.scratch / "moonpond"))
        self.open_editor()
        self.game.wait_until("the pond", lambda: len(set(self.desktop.row(450)[480:720])) > 20)

    def test_opening_and_saving_an_example_changes_no_byte(self) -> None:
        for example in sorted(EXAMPLES.iterdir()):
            self.mod = Path(shutil.copytree(example, self.scratch / example.name))
            before = files_of(self.mod)
            self.open_editor()
            self.game.click(*PACK)  # which saves first
            packed = self.mod / f"{example.name}.zip"
            self.game.wait_until("the zip", packed.exists)
            self.close_game(self.game)
            packed.unlink()
            self.assertEqual(files_of(self.mod), before)

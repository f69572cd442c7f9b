"""Runs that are flown in a window, and the replays that they leave."""

import shutil

from program import EXAMPLES, SURVIVAL, png_size
from replay_file import read_sections, write_sections
from window import WindowTest, types


class RecordingTest(WindowTest):
    def test_a_run_that_is_quit_half_way_verifies_with_no_window(self) -> None:
        file = self.scratch / "run.replay"
        game = self.open_game(*SURVIVAL, "--record", file, "--load-delay", "5", reach="In flight")
        self.desktop.xdotool("keydown", "space", "keydown", "Left")
        game.wait_until("shots and a second of play", lambda: any(
            steps[-1]["tick"] > 70 and any("bullets." in name for name in types(steps, "show"))
            for steps in self.runs()))
        self.close_game(game)
        summary = self.json_of("verify", file)
        self.assertEqual(summary["outcome"], "running")
        self.assertIn(b"\x81\0\1", read_sections(file)[b"INPT"])
        names = ["latest.replay", f"best-survival-normal-{summary['data_hash']}-2.replay"]
        for name in names:
            self.assertEqual((self.user / "replays" / name).read_bytes(), file.read_bytes())

    def test_a_killed_run_is_completed_at_the_next_start(self) -> None:
        game = self.open_game(*SURVIVAL, "--pilot", "auto", reach="In flight")
        game.wait_until("a second of play", lambda: any(
            steps[-1]["tick"] > 70 for steps in self.runs()))
        game.kill()
        played = self.runs()[0][-1]["tick"]
        latest = self.user / "replays" / "latest.replay"
        self.assertFalse(latest.exists())
        game = self.open_game(reach="Title")
        self.close_game(game)
        self.assertIn("A run was cut short", game.said())
        self.assertGreater(self.json_of("verify", latest)["ticks"], played - 61)
        self.assertEqual(list(self.user.glob("replays/best-*")), [])

    def test_resume_plays_on_to_its_tick_and_only_once(self) -> None:
        self.env |= self.desktop.env
        resume = ("resume", "--user-dir", self.user, "--ticks")
        self.user.mkdir()
        suspended = self.user / "suspended.replay"
        self.starwake("simulate", *SURVIVAL, "--ticks", "90", "--record", suspended)
        whole = read_sections(suspended)
        write_sections(suspended, whole | {b"INPT": b"\x7f\x81\0" * 90})
        self.assertIn("does not lead to where it stopped", self.refusal(*resume, "99", status=1))
        write_sections(suspended, whole)
        self.starwake(*resume, "1")
        self.starwake(*resume, "99")
        self.assertEqual(self.json_of("verify", self.user / "replays/latest.replay")["ticks"], 99)
        self.assertIn("no run is suspended", self.refusal(*resume, "99", status=1))

    def test_names_in_the_settings_that_mean_nothing_are_told_of(self) -> None:
        self.env |= self.desktop.env
        self.user.mkdir()
        (self.user / "settings.json").write_text(
            '{"language": "klingon",\n"controls": {"keyboard": {"fire": ["Space"]}},\n'
            '"mods": ["gone"]}')
        said = self.starwake(*SURVIVAL, "--ticks", "1", "--user-dir", self.user).stderr
        self.assertIn('settings.json:1: language: found "klingon"', said)
        self.assertIn('settings.json:2: controls.keyboard.fire: found "Space"', said)
        self.assertIn('settings.json:3: mods: found "gone", which is not in mods/', said)

    def test_a_replay_that_cannot_be_saved_is_told_of(self) -> None:
        self.user.mkdir()
        (self.user / "replays").write_text("in the way")
        self.env |= self.desktop.env
        said = self.starwake(*SURVIVAL, "--ticks", "2", "--user-dir", self.user,
                             "--record", "none/a.replay", status=1).stderr
        self.assertIn("The replay cannot be saved: ", said)
        self.assertIn("none/a.replay cannot be saved: there is no such file", said)

    def test_a_replay_is_shown_without_its_mod_and_with_art_that_came_later(self) -> None:
        mod = shutil.copytree(EXAMPLES / "stingray", self.scratch / "mod")
        file, picture = self.scratch / "run.replay", self.scratch / "last.png"
        self.starwake("simulate", *SURVIVAL, "--ticks", "20", "--mod", mod, "--ship", "stingray",
                      "--record", file)
        shutil.rmtree(mod)
        later = self.make_mod(sprites={"new_icon": {"extends": "icon_life"}},
                              interface={"main": {"hud": {"life_icon": "new_icon"}}})
        self.env |= self.desktop.env
        watch = ("replay", file, "--user-dir", self.user, "--mod", later, "--ticks", "99")
        self.assertIn("stingray.png", self.starwake(*watch, "--screenshot", picture).stderr)
        self.assertEqual(png_size(picture), (1280, 720))

        write_sections(file, read_sections(file) | {b"INPT": b"\x7f\x81\0" * 20})
        self.assertIn("differs from the recording", self.starwake(*watch, status=1).stderr)

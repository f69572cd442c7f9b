"""The game in a real window, by keyboard and mouse."""

import json

from desktop import Game
from program import ProgramTest, png_size
from window import ACCENT, MINE, RANGE, WindowTest, types


class Playing(WindowTest):
    def wait_for_highlight(self, game: Game, y: int) -> None:
        """Of the menu row whose middle is there: only its outline has the pure colour."""
        game.wait_until(f"the row at {y}", lambda: ACCENT in self.desktop.row(y)[1080:1110])

    def test_from_the_title_to_the_results_and_round_again(self) -> None:
        game = self.open_game("--mod", RANGE, reach="Title")
        game.press("Return", reach="Ship select")
        game.press("Escape", reach="Title")

        # By keyboard: the next ship, a pause, and up into the mine with the gun going.
        game.press("Return", reach="Ship select")
        game.click(1085, 446)
        self.desktop.xdotool("mousemove", 800, 515)
        self.wait_for_highlight(game, 515)
        game.press("Return", reach="In flight")
        game.press("p", reach="Paused")
        game.press("Escape", reach="In flight")
        self.desktop.xdotool("keydown", "space", "keydown", "w")
        game.wait_for("Results")
        self.desktop.xdotool("keyup", "space", "keyup", "w")

        # Again, by mouse, after losing the focus.
        game.press("Return", reach="In flight")
        self.desktop.xdotool("windowfocus", self.desktop.xdotool("search", "--maxdepth", 0, ""))
        game.wait_for("Paused")
        game.focus()
        game.click(640, 342, reach="In flight")
        self.desktop.xdotool("mousemove", *MINE, "mousedown", 1)
        game.wait_for("Results")
        self.desktop.xdotool("mouseup", 1, "mousemove", 2, 2)
        game.press("Down", "Return", reach="Title")

        # Once more, left untouched and abandoned.
        game.press("Return", reach="Ship select")
        game.press("Return", reach="In flight")
        game.press("Escape", reach="Paused")
        for key in "Up", "Return", "Down":
            self.move_highlight(game, key)
        game.press("Return", reach="Title")
        game.press("Up", "Return")
        self.assertEqual(game.exit_status(), 0, game.said())

        by_keys, by_mouse, *untouched = self.runs()
        for steps in by_keys, by_mouse:
            self.assertLessEqual({"aircraft.kestrel", "bullets.rapid_shot"}, types(steps, "show"))
            self.assertIn("aircraft.kestrel", types(steps, "hide"))
        for steps in untouched:
            self.assertNotIn("bullets.rapid_shot", types(steps, "show"))

    def test_with_no_sound_and_a_slow_disk_a_window_plays_what_simulate_does(self) -> None:
        words = ("--mode", "survival", "--seed", "7", "--pilot", "auto", "--ticks", "70")
        _, expected = self.traced(*words)
        self.env.update(self.desktop.env, SDL_AUDIODRIVER="none")
        self.starwake(*words, "--load-delay", "5", "--user-dir", self.user, "--trace", self.trace,
                      "--screenshot", "last.png")
        self.assertEqual(self.runs(), [expected])
        self.assertIn("asteroids", {step["group"] for step in expected})
        self.assertEqual(png_size(self.scratch / "last.png"), (1280, 720))

    def test_each_volume_governs_its_own_sounds(self) -> None:
        heard = self.scratch / "heard.raw"
        self.env.update(self.desktop.env, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(heard))
        self.user.mkdir()
        for loud in "nothing", "music", "effects":
            volume = {bus: 100 * (bus == loud) for bus in ("music", "effects", "interface")}
            (self.user / "settings.json").write_text(
                json.dumps({"volume": volume, "window": {"width": 320, "height": 240}}))
            self.starwake("--mode", "survival", "--pilot", "auto", "--ticks", "30",
                          "--user-dir", self.user)
            self.assertEqual(any(heard.read_bytes()), loud != "nothing", loud)

    def test_quitting_in_mid_load_is_clean(self) -> None:
        game = self.open_game("--mode", "survival", "--load-delay", "60000", reach="Loading")
        game.press("Escape", reach="Paused")
        game.press("Escape", reach="Loading")
        self.close_game(game)
        self.assertNotIn("starwake:", game.said())
        self.assertFalse([step for steps in self.runs() for step in steps if step["tick"] > 0])

    def test_a_runaway_pattern_is_reported_on_standard_error(self) -> None:
        mod = self.make_mod(patterns={"flood": {"steps": [
            {"repeat": "900 * rank", "steps": [{"repeat": "900 * rank", "steer": True}]}]}})
        self.env.update(self.desktop.env)
        said = self.starwake("--mod", mod, "--mode", "survival", "--pattern", "flood", "--watch",
                             "--ticks", "20", "--user-dir", self.user).stderr
        self.assertRegex(said, "starwake: warning: .*flood")

    def test_an_unknown_ship_is_bad_usage(self) -> None:
        self.env.update(self.desktop.env)
        said = self.refusal("--ship", "scuot", "--user-dir", self.user, status=2)
        self.assertIn('did you mean "scout"', said)


class WithNoDisplay(ProgramTest):
    def test_it_says_so_and_points_to_simulate(self) -> None:
        said = self.refusal(status=1)
        self.assertIn("no display", said)
        self.assertIn("starwake simulate", said)

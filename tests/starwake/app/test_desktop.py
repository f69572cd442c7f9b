"""The game's window under a window manager, which gives it a frame and can maximise it."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from desktop import HEIGHT, WIDTH, Desktop, Game


class UnderAWindowManager(unittest.TestCase):
    def setUp(self) -> None:
        self.desktop = Desktop()
        self.addCleanup(self.desktop.close)
        self.user = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.env = os.environ | self.desktop.env | {"HOME": str(self.user),
                                                    "SDL_AUDIODRIVER": "dummy"}
        manager = subprocess.Popen(["openbox", "--startup", "echo ready"], env=self.env,
                                   stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(manager.communicate)
        self.addCleanup(manager.terminate)
        assert manager.stdout
        manager.stdout.readline()

    def ask(self, *command: str) -> str:
        return subprocess.check_output(command, env=self.env | {"LC_ALL": "C.UTF-8"},
                                       encoding="utf-8")

    def start(self, *arguments: str, screen: str = "Title") -> Game:
        game = Game(self.desktop, [os.environ["STARWAKE"], "--user-dir", self.user, *arguments],
                    self.env, self.user / "log")
        self.addCleanup(game.kill)
        game.wait_for(screen)
        return game

    def size(self, game: Game) -> tuple[int, int]:
        geometry = self.desktop.xdotool("getwindowgeometry", game.window)
        width, height = geometry.split()[-1].split("x")
        return int(width), int(height)

    def saved(self, *names: str) -> list[object]:
        window = json.loads((self.user / "settings.json").read_text())["window"]
        return [window.get(name) for name in names]

    def test_the_window_fits_with_its_frame_and_its_title_is_whole(self) -> None:
        game = self.start()
        extents = self.ask("xprop", "-id", game.window, "_NET_FRAME_EXTENTS").split("=")[1]
        left, right, top, bottom = map(int, extents.split(","))
        self.assertGreater(top, 0)
        self.assertEqual(self.size(game), (WIDTH - left - right, HEIGHT - top - bottom))
        for name in "WM_NAME", "_NET_WM_NAME":
            self.assertIn('"Starwake – Title"', self.ask("xprop", "-id", game.window, name))

    def test_a_maximised_window_comes_back_so_and_keeps_its_own_size(self) -> None:
        (self.user / "settings.json").write_text('{"window": {"width": 640, "height": 480}}')
        game = self.start()
        self.ask("wmctrl", "-ir", game.window, "-b", "add,maximized_vert,maximized_horz")
        game.wait_until("the change to be saved", lambda: self.saved("maximised") == [True])
        self.assertEqual(game.close(), 0)
        self.assertEqual(self.saved("maximised", "width", "height"), [True, 640, 480])

        game = self.start()
        game.wait_until("a maximised window", lambda: self.size(game)[0] == WIDTH)
        self.ask("wmctrl", "-ir", game.window, "-b", "remove,maximized_vert,maximized_horz")
        game.wait_until("the change to be saved", lambda: self.saved("maximised") == [False])
        self.assertEqual(self.size(game), (640, 480))
        self.assertEqual(self.saved("width", "height"), [640, 480])

    def test_a_minimised_run_goes_on_for_an_automatic_pilot(self) -> None:
        game = self.start("--mode", "survival", "--pilot", "auto", "--ticks", "120",
                          screen="In flight")
        self.desktop.xdotool("windowminimize", game.window)
        self.assertEqual(game.exit_status(), 0)

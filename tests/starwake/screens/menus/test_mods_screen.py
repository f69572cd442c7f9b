"""Mods in the user folder, switched in a real window."""

import json
from pathlib import Path
from typing import Any

from desktop import Game
from window import DANGER, GOLD, WindowTest, plain_png

LOGO = (640, 130)
GREEN = (0, 200, 0)


def row_at(index: int) -> tuple[int, int]:
    return 300, 226 + 44 * index


class ModsScreen(WindowTest):
    def install(self, name: str, manifest: Any = None, **tables: Any) -> Path:
        mod = self.make_mod(f"user/mods/{name}", **tables)
        (mod / "mod.json").write_text(json.dumps(manifest or {"id": name}))
        return mod

    def install_green_logo(self, name: str, manifest: Any = None) -> Path:
        mod = self.install(name, manifest)
        self.add_asset(mod, "images/interface/logo.png", plain_png(GREEN))
        return mod

    def enabled(self) -> Any:
        settings = self.user / "settings.json"
        return json.loads(settings.read_text())["mods"] if settings.exists() else []

    def enable(self, *names: str) -> None:
        (self.user / "settings.json").write_text(json.dumps({"format": 1, "mods": names}))

    def open_mods(self) -> Game:
        """With no modes, the title has only its buttons."""
        modes = self.make_mod(modes=dict.fromkeys(self.json_of("dump", "modes")),
                              interface={"main": {"menu": {"backdrop": None}}})
        game = self.open_game("--mod", modes, reach="Title")
        self.open_from_title(game, "Mods")
        return game

    def says_left_out(self) -> bool:
        return self.shows_text_in(GOLD, range(16, 32))

    def shows_notice(self) -> bool:
        return self.desktop.row(711).count(GOLD) > 200

    def shows_error(self) -> bool:
        return self.shows_text_in(DANGER, range(300, 340))

    def test_a_mod_takes_effect_at_once_and_a_broken_one_shows_its_error(self) -> None:
        self.install("broken", weapons='{"bolt_gun": {"atack": 1}}')
        self.install_green_logo("green")
        game = self.open_mods()
        game.click(*row_at(0))
        game.wait_until("the error", self.shows_error)
        self.assertRegex(game.said(), r'weapons.json:1:15: error: .*did you mean "attack"')
        game.click(*row_at(1))
        game.wait_until("the save", lambda: self.enabled() == ["broken", "green"])
        game.press("Escape", reach="Title")
        self.wait_for_colour(game, LOGO, GREEN)
        self.assertTrue(self.says_left_out())

        game.press("Return", reach="Mods")
        game.click(*row_at(0))
        game.wait_until("the save", lambda: self.enabled() == ["green"])
        game.press("Escape", reach="Title")
        self.wait_for_colour(game, LOGO, GREEN)
        self.assertFalse(self.says_left_out())
        self.close_game(game)

    def test_no_kind_of_broken_mod_keeps_the_title_or_a_sound_mod_away(self) -> None:
        (self.install("manifest") / "mod.json").write_text("{")
        self.install("tables", aircraft="[")
        self.install("deletes", weapons={"bolt_gun": None})
        self.install("no_interface", interface={"main": None})
        self.install("lonely", {"id": "lonely", "requires": ["tables"]})
        fonts = self.install("fonts", fonts={"body": {"files": ["bad.ttf"]}})
        self.add_asset(fonts, "bad.ttf", b"not a font")
        self.add_asset(self.install("image"), "images/ships/scout.png", plain_png(GREEN)[:60])
        self.install_green_logo("green", {"id": "green", "requires": ["library"]})
        self.install("library")
        self.enable("green", "manifest", "tables", "deletes", "no_interface", "lonely", "fonts",
                    "image", "uninstalled", "library")

        game = self.open_game(reach="Title")
        self.wait_for_colour(game, LOGO, GREEN)
        self.assertTrue(self.says_left_out())
        self.close_game(game)
        for cause in ("manifest/mod.json", "tables/data/aircraft.json", '"bolt_gun"', '"main"',
                      "lonely", "bad.ttf", "scout.png"):
            self.assertIn(cause, game.said())

    def test_unreadable_settings_are_set_aside_and_the_player_is_told(self) -> None:
        self.user.mkdir()
        (self.user / "settings.json").write_text('{"mods": [')
        game = self.open_game(reach="Title")
        game.wait_until("the notice", self.shows_notice)
        self.close_game(game)
        self.assertIn("kept as settings.json.unreadable-1", game.said())
        self.assertEqual((self.user / "settings.json.unreadable-1").read_text(), '{"mods": [')

    def test_a_failed_save_is_reported_and_the_mod_still_takes_effect(self) -> None:
        self.install_green_logo("green")
        game = self.open_mods()
        # It can be neither read nor moved out of the way, even by root.
        (self.user / "settings.json").unlink()
        (self.user / "settings.json").mkdir()
        for number in range(1, 1001):
            (self.user / f"settings.json.unreadable-{number}").touch()
        game.press("Return")
        game.wait_until("the notice", self.shows_notice)
        game.press("Escape", reach="Title")
        self.wait_for_colour(game, LOGO, GREEN)
        self.close_game(game)
        self.assertIn("settings.json cannot be saved", game.said())

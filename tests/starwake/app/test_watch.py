"""Saving files under a game that runs with --watch."""

import json
import zipfile
from typing import Any

from desktop import Game
from window import DANGER, MINE, RANGE, WindowTest, plain_png, types

RED, GREEN, BLUE = (200, 0, 0), (0, 200, 0), (0, 0, 200)
LEFT_OF_MINE = (MINE[0] - 180, MINE[1])


class Watch(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.mod = self.make_mod(sprites={"marker": {"image": "marker.png"}},
                                 enemies={"range_mine": {"sprite": "marker"}})
        (self.mod / "mod.json").write_text('{"id": "trial", "requires": ["range"]}')
        self.add_asset(self.mod, "marker.png", plain_png(RED))

    def watch(self, *words: str, reach: str) -> Game:
        return self.open_game("--mod", RANGE, "--mod", self.mod, "--watch", *words, reach=reach)

    def save(self, table: str, rows: Any) -> None:
        text = rows if isinstance(rows, str) else json.dumps(rows)
        (self.mod / "data" / f"{table}.json").write_text(text)

    def shows_trouble(self) -> bool:
        return self.desktop.row(12).count(DANGER) > 800

    def test_an_image_changes_in_place_and_a_table_restarts_the_scene(self) -> None:
        game = self.watch("--mode", "range", reach="In flight")
        self.wait_for_colour(game, MINE, RED)
        self.add_asset(self.mod, "marker.png", plain_png(GREEN))
        self.wait_for_colour(game, MINE, GREEN)

        self.save("stages", {"range": {"waves": {"mine": {"position": [100, 440]}}}})
        self.wait_for_colour(game, LEFT_OF_MINE, GREEN)
        self.assertNotEqual(self.desktop.row(MINE[1])[MINE[0]], GREEN)

        # With the mine laid on the ship, the input so far ends in a wreck.
        self.save("stages", {"range": {"waves": {"mine": {"position": [300, 680]}}}})
        game.wait_for("Results")
        game.wait_until("the words on posting no score",
                        lambda: self.shows_text_in(DANGER, range(270, 310)))
        self.close_game(game)
        wrecks = ["aircraft.scout" in types(steps, "hide") for steps in self.runs()]
        self.assertEqual(wrecks, [False, False, True])

    def test_a_zip_is_read_again_when_it_is_replaced(self) -> None:
        def pack(colour: tuple[int, int, int]) -> None:
            with zipfile.ZipFile(self.scratch / "paint.zip", "w") as archive:
                archive.writestr("paint/mod.json", '{"id": "paint"}')
                archive.writestr("paint/assets/marker.png", plain_png(colour))

        pack(GREEN)
        game = self.watch("--mode", "range", "--mod", self.scratch / "paint.zip", reach="In flight")
        self.wait_for_colour(game, MINE, GREEN)
        pack(BLUE)
        self.wait_for_colour(game, MINE, BLUE)
        self.close_game(game)

    def test_a_bad_edit_shows_until_it_is_mended_and_the_last_good_data_stays(self) -> None:
        game = self.watch("--mode", "range", reach="In flight")
        self.wait_for_colour(game, MINE, RED)
        marker, stages, modes = (self.mod / name for name in
                                 ("assets/marker.png", "data/stages.json", "data/modes.json"))
        for file, bad, good, cause in (
                (stages, b'{"range": {"lenght": 9}}', b"{}", 'did you mean "length"'),
                (modes, b'{"range": null, "range_drill": null, "range_continues": null,'
                        b' "range_campaign": null}', b"{}", 'modes has no row "range"'),
                (marker, b"half a picture", plain_png(BLUE), "marker.png")):
            file.write_bytes(bad)
            game.wait_until("the diagnostic", self.shows_trouble)
            self.assertIn(cause, game.said())
            self.wait_for_colour(game, MINE, RED)
            file.write_bytes(good)
            game.wait_until("it to go", lambda: not self.shows_trouble())
        self.wait_for_colour(game, MINE, BLUE)
        self.close_game(game)

    def test_a_menu_stays_open_and_takes_the_new_values(self) -> None:
        game = self.watch(reach="Title")
        game.press("Return", reach="Ship select")
        self.save("aircraft", {"scout": {"sprite": "marker"}})
        game.wait_until("the preview", lambda: RED in self.desktop.row(490))
        self.save("strings", {"en": {"text": {"screen_ships": "Hangar deck"}}})
        game.wait_for("Hangar deck")
        self.close_game(game)

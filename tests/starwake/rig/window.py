"""What the tests in a real window share."""

import json
import math
import struct
import zlib
from pathlib import Path
from typing import Any

from desktop import Colour, Desktop, Game
from program import ProgramTest, Word

RANGE = Path(__file__).resolve().parent / "range"
MINE = (640, 396)  # where the range's mine is on the screen
ACCENT = (0x35, 0xc8, 0xff)
GOLD, DANGER = (0xff, 0xd1, 0x66), (0xff, 0x4d, 0x6a)


def plain_png(colour: Colour, side: int = 160) -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    pixels = (b"\0" + bytes(colour) * side) * side
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">II5B", side, side, 8, 2, 0, 0, 0))
            + chunk(b"IDAT" + zlib.compress(pixels)) + chunk(b"IEND"))


class WindowTest(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.desktop = Desktop()
        self.addCleanup(self.desktop.close)
        self.user = self.scratch / "user"
        self.trace = self.scratch / "trace.jsonl"

    def open_game(self, *words: Word, reach: str, is_new_player: bool = False) -> Game:
        settings = self.user / "settings.json"
        if not is_new_player and not settings.exists():
            self.user.mkdir(exist_ok=True)
            settings.write_text(json.dumps({"mods": [], "help": {"how_to_play": False}}))
        command = [self.program, "--user-dir", self.user, "--trace", self.trace, *words]
        game = Game(self.desktop, command, self.env, self.scratch / "stderr.txt")
        self.addCleanup(game.kill)
        game.wait_for(reach)
        game.focus()
        return game

    def highlight(self) -> list[tuple[int, int]]:
        """Where the selected row's outline begins, on some lines of a centred menu."""
        lines = ((y, self.desktop.row(y)[320:960]) for y in range(330, 600, 22))
        return [(line.index(ACCENT), y) for y, line in lines if ACCENT in line]

    def move_highlight(self, game: Game, key: str) -> None:
        """Waiting for each key keeps two from falling into one slow frame."""
        game.wait_until("a selected row", self.highlight)
        before = self.highlight()
        game.press(key)
        game.wait_until(f"{key} to move it", lambda: self.highlight() not in ([], before))

    def open_from_title(self, game: Game, screen: str) -> None:
        """Tries each of the title's buttons, leftwards from the last, which quits."""
        self.move_highlight(game, "Escape")
        while True:
            self.move_highlight(game, "Left")
            game.press("Return")
            game.wait_until("another screen", lambda: game.screen() != "Title")
            if game.screen() == screen:
                return
            game.press("Escape", reach="Title")

    def close_game(self, game: Game) -> None:
        self.assertEqual(game.close(), 0, game.said())

    def wait_for_colour(self, game: Game, place: tuple[int, int], colour: Colour) -> None:
        x, y = place
        game.wait_until(f"{colour} at {place}", lambda: self.desktop.row(y)[x] == colour)

    def shows_text_in(self, colour: Colour, rows: range) -> bool:
        """Thin strokes are blended with what is behind them, so the colour is only near."""
        return any(math.dist(pixel, colour) < 25
                   for y in rows for pixel in self.desktop.row(y)[540:900])

    def runs(self) -> list[list[Any]]:
        """The steps of each world that has been played, from the whole lines of the trace."""
        worlds: dict[str, list[Any]] = {}
        for line in self.trace.read_text().split("\n")[:-1]:
            step = json.loads(line)
            worlds.setdefault(step["entity"].partition(":")[0], []).append(step)
        return list(worlds.values())


def types(steps: list[Any], event: str) -> set[str]:
    return {step["type"] for step in steps if step["event"] == event}

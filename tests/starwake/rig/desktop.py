"""A private X display, and the game in a window on it.

As a program, it runs the command that it is given on such a display, in a scratch folder.
"""

import os
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

WIDTH, HEIGHT = 1280, 720  # the game's first size, so that its window fills the screen
PATIENCE = 60  # seconds; only a failing test waits that long
KNOWN_LEAKS = Path(__file__).resolve().with_name("leaks.txt")

Colour = tuple[int, int, int]


class Desktop:
    def __init__(self, width: int = WIDTH, height: int = HEIGHT) -> None:
        self.folder = tempfile.TemporaryDirectory()
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{width}x{height}x24", "-noreset",
             "-nolisten", "tcp", "-nocursor", "-fbdir", self.folder.name],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert self.server.stdout
        number = self.server.stdout.readline().strip()
        assert number, "Xvfb did not start"
        self.env = {"DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11",
                    "HANGAR_RENDERER": "software", "DBUS_SESSION_BUS_ADDRESS": "disabled:",
                    # Or SDL drops a click that comes within 10 ms of the focus.
                    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
                    "LC_ALL": "C",  # the tests read English window titles
                    "LSAN_OPTIONS": f"suppressions='{KNOWN_LEAKS}':print_suppressions=0"}

    def close(self) -> None:
        self.server.terminate()
        self.server.communicate()
        self.folder.cleanup()

    def xdotool(self, *words: object) -> str:
        return subprocess.run(["xdotool", *map(str, words)], env=os.environ | self.env,
                              capture_output=True, encoding="utf-8").stdout.strip()

    def row(self, y: int) -> list[Colour]:
        """One line of the screen, from the server's own memory, which is an XWD image."""
        with open(Path(self.folder.name, "Xvfb_screen0"), "rb") as file:
            header = struct.unpack(">25I", file.read(100))
            header_size, line_size, colour_count = header[0], header[12], header[19]
            file.seek(header_size + 12 * colour_count + y * line_size)
            line = file.read(line_size)
        return list(zip(line[2::4], line[1::4], line[0::4]))


class Game:
    """The program in its window, whose title names the screen that is showing."""

    def __init__(self, desktop: Desktop, command: Sequence[str | Path], env: dict[str, str],
                 log: Path) -> None:
        self.desktop = desktop
        self.log = log
        self.window = ""
        desktop.xdotool("mousemove", 2, 2)
        with log.open("w") as file:
            self.process = subprocess.Popen(command, env=env | desktop.env, stderr=file,
                                            stdin=subprocess.DEVNULL)

    def said(self) -> str:
        return self.log.read_text(encoding="utf-8")

    def screen(self) -> str:
        if not self.window:
            self.window = self.desktop.xdotool("search", "--onlyvisible", "--pid", self.process.pid)
        title = self.window and self.desktop.xdotool("getwindowname", self.window)
        return title.rpartition(" – ")[2]

    def wait_until(self, what: str, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise AssertionError(f"waited in vain for {what}, on the screen '{self.screen()}' "
                                     f"(exit status {self.process.poll()}):\n{self.said()[-3000:]}")
            time.sleep(0.03)

    def wait_for(self, screen: str) -> None:
        self.wait_until(f"the screen '{screen}'", lambda: self.screen() == screen)

    def focus(self) -> None:
        """There is no window manager to do it."""
        self.desktop.xdotool("windowfocus", "--sync", self.window)

    def press(self, *keys: str, reach: str = "") -> None:
        self.desktop.xdotool("key", *keys)
        if reach:
            self.wait_for(reach)

    def click(self, x: int, y: int, reach: str = "") -> None:
        self.desktop.xdotool("mousemove", x, y, "click", 1)
        if reach:
            self.wait_for(reach)

    def exit_status(self) -> int:
        return self.process.wait(PATIENCE)

    def close(self) -> int:
        """SDL takes this signal as it takes the window's close button."""
        self.process.terminate()
        return self.exit_status()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


def main() -> int:
    desktop = Desktop()
    try:
        return subprocess.call(sys.argv[1:], env=os.environ | desktop.env, cwd=desktop.folder.name)
    finally:
        desktop.close()


if __name__ == "__main__":
    sys.exit(main())

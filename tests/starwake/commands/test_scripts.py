"""The scripts in tools/, with stand-ins for the system's programs."""

import json
import shutil
import sys
from pathlib import Path

from program import ROOT, ProgramTest


class Packages(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.program = ROOT / "tools" / "install-packages"
        self.calls = self.scratch / "calls"
        self.calls.touch()
        self.env = {"PATH": str(self.scratch)}
        for name in ("grep", "env"):
            (self.scratch / name).symlink_to(str(shutil.which(name)))
        for name in ("cc", "meson", "ninja", "pkg-config"):
            self.stand_in(name, "true")
        self.stand_in("id", "echo 1000")
        self.stand_in("dpkg-query", "echo install ok installed")

    def stand_in(self, name: str, body: str) -> None:
        (self.scratch / name).write_text(f"#!/bin/sh\n{body}\n")
        (self.scratch / name).chmod(0o755)

    def record(self, name: str) -> None:
        self.stand_in(name, f'echo "{name} $*" >>calls')

    def lack(self, library: str) -> None:
        self.stand_in("pkg-config", f'[ "$2" != {library} ]')

    def test_playing_needs_no_test_package_and_no_sudo(self) -> None:
        self.record("apt-get")
        self.record("sudo")
        self.lack("cmocka")
        self.assertEqual(self.starwake("play").stderr, "")
        self.assertEqual(self.calls.read_text(), "")

    def test_what_is_missing_is_named_and_installed_with_sudo_unless_root(self) -> None:
        self.record("apt-get")
        self.record("sudo")
        self.lack("SDL2_ttf")
        for user, caller in ((1000, "sudo"), (0, "apt-get")):
            self.stand_in("id", f"echo {user}")
            self.assertEqual(self.starwake("play").stderr, "Installing: libsdl2-ttf-dev\n")
            self.assertRegex(self.calls.read_text().splitlines()[-1],
                             f"^{caller} .*install .* libsdl2-ttf-dev$")

    def test_with_no_sudo_it_says_what_to_run(self) -> None:
        self.record("apt-get")
        self.lack("libcjson")
        self.assertIn("apt-get install libcjson-dev\n", self.refusal("play", status=1))

    def test_a_font_that_cannot_be_installed_does_not_stop_the_game(self) -> None:
        self.record("apt-get")
        self.stand_in("dpkg-query", "false")
        self.assertRegex(self.starwake("play").stderr, "Going on without .*fonts-play")

    def test_other_systems_are_told_their_own_names(self) -> None:
        self.lack("SDL2_ttf")
        unknown = self.refusal("play", status=1)
        for advice in ("dnf install SDL2_ttf-devel", "pacman -S --needed sdl2_ttf",
                       "brew install sdl2_ttf", "mingw-w64-ucrt-x86_64-SDL2_ttf"):
            self.assertIn(advice, unknown)
        self.record("dnf")
        self.assertNotIn("brew", self.refusal("play", status=1))
        self.assertEqual(self.calls.read_text(), "")


class Counts(ProgramTest):
    def count(self, *programs: tuple[str, str], status: int) -> str:
        lines = (json.dumps({"result": result, "stdout": text}) for result, text in programs)
        (self.scratch / "log").write_text("\n".join(lines))
        self.program = Path(sys.executable)
        return self.starwake(ROOT / "tools" / "count_tests.py", "log", "--passed", "10",
                             status=status).stdout

    def test_each_case_counts_and_so_does_a_program_with_none(self) -> None:
        self.assertEqual(self.count(("OK", "1..3\nok 1 - a\nok 2 # SKIP\nok 3\n# ok - all"),
                                    ("OK", "no TAP"), status=0), "13 passed, 0 failed, 1 skipped\n")

    def test_a_crash_after_the_last_case_is_a_failure(self) -> None:
        self.assertEqual(self.count(("FAIL", "ok 1\nnot ok 2"), ("ERROR", "ok 1"), ("TIMEOUT", ""),
                                    status=1), "12 passed, 3 failed\n")

    def test_running_no_test_is_a_failure(self) -> None:
        self.assertEqual(self.count(status=1), "10 passed, 1 failed\n")

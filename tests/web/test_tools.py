"""tools/web and tools/play --web, as they are typed in some other folder."""
import json
import os
import shutil
import signal
import statistics
import subprocess
import tempfile
import unittest
from pathlib import Path

from rig import ROOT, SiteTest

PICTURE_ENDINGS = {".bmp", ".gif", ".jpg", ".png", ".tga", ".webp"}


class InScratch:
    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory(suffix=" it's 游戏")))
        super().setUp()

    def tool(self, name, *words):
        return subprocess.run([ROOT / "tools" / name, *words], cwd=self.scratch,
                              capture_output=True, encoding="utf-8")


class Refusals(InScratch, unittest.TestCase):
    def test_a_wrong_command_says_what_is_wrong_and_writes_nothing(self):
        for words, reason in [([], "usage:"), (["a", "b"], "is a --mod missing?"),
                              (["a", "--mod"], "--mod needs a value"),
                              (["a", "--mod=lost"], "lost: there is no such file"),
                              (["a", "--game", "."], "has no meson.build"),
                              (["a", "--fast"], "no option --fast")]:
            done = self.tool("web/build", *words)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn(reason, done.stderr)
        self.assertEqual(list(self.scratch.iterdir()), [])

    def test_what_is_not_an_earlier_site_is_left_alone(self):
        for name in "a/index.html", "b/files/mine", "c/licenses/mine", "d":
            mine = self.scratch / name
            mine.parent.mkdir(parents=True, exist_ok=True)
            mine.write_text("mine")
            before = sorted(self.scratch.rglob("*"))
            done = self.tool("web/build", name[0])
            self.assertEqual(done.returncode, 1)
            self.assertRegex(done.stderr, "is in the way|is not a folder")
            self.assertEqual((sorted(self.scratch.rglob("*")), mine.read_text()), (before, "mine"))

    def test_a_replay_that_does_not_verify_fails_the_check_under_node(self):
        whole = ROOT / "tests/replays/harbor.replay"
        (self.scratch / "cut.replay").write_bytes(whole.read_bytes()[:-20])
        done = self.tool("web/verify", whole, "cut.replay")
        self.assertEqual((done.returncode, done.stdout.splitlines()[-1]), (1, "1 passed, 1 failed"))


class Play(InScratch, SiteTest):
    def write_mod_of_every_format(self):
        """The build checks a mod with the browser's own decoders."""
        mod = self.scratch / "all formats"
        shutil.copytree(ROOT / "tests/hangar/sdl/samples", mod / "assets",
                        ignore=shutil.ignore_patterns("make", "animated.webp"))
        files = {f"sample_{number}": file for number, file in enumerate(mod.glob("assets/*"))}
        self.assertGreater(len(files), 20)
        (mod / "data").mkdir()
        (mod / "mod.json").write_text('{"id": "formats", "name": "Formats", "format": 1}')
        for table, field, is_picture in ("sprites", "image", True), ("sounds", "file", False):
            (mod / f"data/{table}.json").write_text(json.dumps(
                {row: {field: file.name} for row, file in files.items()
                 if (file.suffix in PICTURE_ENDINGS) == is_picture}))
        return mod.name

    def test_it_prints_a_link_into_a_mod_of_every_format_and_ends_at_an_interrupt(self):
        self.allowed.append(r'nothing can reach| {4}.*sample_\d|\^"$')  # with its quotation
        log = self.enterContext(open(self.scratch / "log", "w"))
        server = self.enterContext(subprocess.Popen(
            [ROOT / "tools/play", "--web", "--port", "0", "--mod", self.write_mod_of_every_format(),
             "--mode", "survival"], cwd=self.scratch, stdout=subprocess.PIPE, stderr=log))
        self.addCleanup(server.terminate)
        link = server.stdout.readline().decode().strip()
        self.assertRegex(link, r"^http://127\.0\.0\.1:\d+/\?mode=survival$",
                         Path(log.name).read_text())
        self.browser.driver.get(link)
        self.browser.wait_for_screen("In flight")
        self.assertIn("plain.opus", self.browser.driver.page_source)
        self.browser.driver.get("about:blank")
        server.send_signal(signal.SIGINT)
        self.assertEqual(server.wait(), 0)


class Starter(InScratch, SiteTest):
    def setUp(self):
        super().setUp()
        self.server.folder = self.scratch / "the site"

    def wait_for_ship(self, low, high):
        """Between two shares of the width. Little else down there is so green: its foes are red."""
        def is_there():
            green = self.browser.screenshot().getchannel("G")
            lit = [x for x in range(green.width) for y in range(green.height * 3 // 4, green.height)
                   if green.getpixel((x, y)) > 180]
            return len(lit) > 100 and low < statistics.median(lit) / green.width < high
        self.browser.wait(f"the ship between {low} and {high}", is_there)

    def test_a_copy_builds_with_one_command_and_is_flown_by_keys(self):
        shutil.copytree(ROOT / "examples/starter", self.scratch / "my game")
        done = self.tool("web/build", "the site", "--game", "my game", "-Dwerror=true")
        self.assertEqual(done.returncode, 0, done.stderr)
        site = self.server.folder
        self.assertEqual(sorted(os.listdir(site)), ["files", "index.html", "licenses"])
        self.assertRegex((site / "licenses/SOURCES.txt").read_text(), r"\nlibsndfile=\d")
        self.assertIn("LESSER", (site / "licenses/LGPL-2.1.txt").read_text())
        self.open()
        self.wait_for_ship(0.45, 0.55)
        self.browser.key("ArrowLeft", True)
        self.addCleanup(self.browser.key, "ArrowLeft", False)
        self.wait_for_ship(0, 0.3)

        (self.scratch / "my game/mods/overdrive/data/groups.json").write_text('{"shots": {"x": 1}}')
        page = (site / "index.html").read_bytes()
        done = self.tool("web/build", "the site", "--game=my game", "--mod=my game/mods/overdrive")
        self.assertEqual((done.returncode, (site / "index.html").read_bytes()), (1, page))
        self.assertIn("\nmy game/mods/overdrive/data/groups.json:1:12: error", done.stderr)


if __name__ == "__main__":
    unittest.main()

"""The game on a phone, with nothing but fingers."""
import struct
import sys
import tempfile
from pathlib import Path

from rig import ROOT, SiteTest

sys.path.append(str(ROOT / "tests/starwake/commands"))
from replay_file import read_sections  # noqa: E402

WIDTH, HEIGHT = 390, 844
FIRE, BOMB = 1, 4
# The field is 600 units wide, and the Scout flies 400 a second with the stick at 127.
PIXELS_A_STICK_STEP = WIDTH / 600 * 400 / 60 / 127


class Touch(SiteTest):
    browser_options = {"size": (WIDTH, HEIGHT), "is_phone": True}

    def tap_to(self, screen, x, y):
        self.browser.tap(x, y)
        self.browser.wait_for_screen(screen)

    def download_latest_replay(self):
        """From the pause menu. Returns each tick's stick and buttons."""
        browser = self.browser
        browser.tap(195, 526)  # Title screen
        browser.tap(195, 499)  # Yes
        browser.wait_for_title()
        self.tap_to("Replays", 290, 561)
        with tempfile.TemporaryDirectory() as folder:
            browser.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=folder)
            browser.tap(294, 112)
            path = browser.wait("the replay", lambda: next(Path(folder).glob("*.replay"), None))
            return list(struct.iter_unpack("bbB", read_sections(path)[b"INPT"]))

    def test_taps_start_a_run_in_which_one_finger_drags_while_another_bombs(self):
        browser = self.browser
        browser.resize(WIDTH, HEIGHT, density=3, is_phone=True)
        self.open_title()
        browser.tap(195, 140)  # the logo: on a slow machine, the demo may have begun
        self.tap_to("Ship select", 195, 296)
        self.tap_to("How to play", 195, 722)
        self.tap_to("In flight", 195, 801)
        browser.wait_frames(10)
        browser.touch("Start", (300, 750))
        browser.touch("Move", (270, 720))
        browser.touch("Start", (270, 720), (47, 680))
        browser.touch("Move", (230, 650), (47, 680))
        browser.touch("End")
        browser.wait_frames(45)
        self.tap_to("Paused", 363, 28)

        across, down, buttons = zip(*self.download_latest_replay())
        self.assertAlmostEqual(sum(across) * PIXELS_A_STICK_STEP, -70, delta=1)
        self.assertAlmostEqual(sum(down) * PIXELS_A_STICK_STEP, -100, delta=1)
        self.assertEqual(set(buttons), {0, FIRE, FIRE | BOMB})
        self.assertEqual(buttons.count(FIRE | BOMB), 1)

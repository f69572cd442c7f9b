"""Screenshots, and the options that reach the window."""

import shutil
import subprocess

from program import (EXAMPLES, FULL_DISK, ROOT, SURVIVAL, ProgramTest, Word, needs_full_disk,
                     png_size)

SHORT = (*SURVIVAL, "--ticks", "20")
KNOWN_LEAKS = ROOT / "tests" / "starwake" / "rig" / "leaks.txt"


class Screenshot(ProgramTest):
    def picture(self, *words: Word) -> bytes:
        self.starwake("simulate", *SHORT, "--screenshot", "shot.png", "--size", "300x400", *words)
        self.assertEqual(png_size(self.scratch / "shot.png"), (300, 400))
        return (self.scratch / "shot.png").read_bytes()

    def test_it_needs_no_display_and_leaves_the_run_alone(self) -> None:
        run = (*SURVIVAL, "--ticks", "600")
        self.assertEqual(self.traced(*run, "--screenshot", "снимок 1.png"), self.traced(*run))
        self.assertEqual(png_size(self.scratch / "снимок 1.png"), (1280, 720))

    def test_it_shows_the_last_tick_however_slow_the_loads(self) -> None:
        first = self.picture()
        self.assertEqual(self.picture("--load-delay", "2"), first)
        self.assertNotEqual(self.picture("--ticks", "21"), first)

    def test_it_shows_a_picture_that_a_mod_replaced(self) -> None:
        mod = self.make_mod()
        other = EXAMPLES / "stingray" / "assets" / "images" / "stingray.png"
        self.add_asset(mod, "images/ships/scout.png", other.read_bytes())
        self.assertNotEqual(self.picture("--mod", mod), self.picture())

    def test_the_inspector_is_drawn_and_leaves_the_run_alone(self) -> None:
        self.assertNotEqual(self.picture("--inspect"), self.picture())
        run = (*SURVIVAL, "--ticks", "600")
        self.assertEqual(self.traced(*run, "--inspect", "--screenshot", "shot.png"),
                         self.traced(*run))
        self.assertIn("needs --screenshot", self.refusal("simulate", *run, "--inspect", status=2))

    def test_a_missing_folder_is_an_error(self) -> None:
        self.assertIn("cannot write the screenshot: no/such.png",
                      self.refusal("simulate", *SHORT, "--screenshot", "no/such.png", status=1))

    @needs_full_disk
    def test_a_full_disk_is_an_error(self) -> None:
        self.assertIn("cannot write the screenshot",
                      self.refusal("simulate", *SHORT, "--screenshot", FULL_DISK, status=1))


class Window(ProgramTest):
    def start_display(self) -> None:
        if not shutil.which("Xvfb"):
            self.skipTest("there is no Xvfb")
        server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24"],
                                  stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.addCleanup(server.communicate)
        self.addCleanup(server.terminate)
        assert server.stdout
        self.env.update(DISPLAY=f":{int(server.stdout.readline())}", SDL_VIDEODRIVER="x11",
                        HANGAR_RENDERER="software", DBUS_SESSION_BUS_ADDRESS="disabled:",
                        LSAN_OPTIONS=f"suppressions='{KNOWN_LEAKS}'")

    def test_with_no_display_it_points_to_simulate(self) -> None:
        self.assertRegex(self.refusal(status=1), "(?s)display.*starwake simulate")

    def test_a_loop_that_cannot_work_is_warned_of_in_check_and_in_play(self) -> None:
        mod = self.make_mod(music={"survival": {"file": "late.mp3"}})
        tagged = (ROOT / "tests" / "hangar" / "sdl" / "samples" / "loop.mp3").read_bytes()
        self.add_asset(mod, "late.mp3", tagged.replace(b"2205", b"9:00"))
        warning = "warning: .*late.mp3: the loop .LOOPSTART=9:00.* starts at 540.000 s"
        self.assertRegex(self.starwake("check", "--mod", mod).stderr, warning)
        self.start_display()
        self.assertRegex(self.starwake(*SHORT, "--mod", mod).stderr, warning)

    def test_the_window_plays_the_same_run_as_simulate(self) -> None:
        run = (*SHORT, "--pilot", "auto", "--mod", EXAMPLES / "stingray", "--ship", "stingray")
        self.starwake("simulate", *run, "--trace", "unseen")
        self.start_display()
        self.starwake(*run, "--trace", "seen", "--screenshot", "seen.png", "--watch")
        seen = (self.scratch / "seen").read_text()
        self.assertIn("bullets.ripple", seen)
        self.assertEqual(seen, (self.scratch / "unseen").read_text())
        self.assertGreater(min(png_size(self.scratch / "seen.png")), 300)

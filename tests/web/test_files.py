"""The player's files: saves, two tabs, refused storage, and files that come in and go out.

The desktop's starwake must accept what the page gives out. It is in build/, or STARWAKE_BUILD.
"""
import base64
import json
import os
import subprocess
import tempfile
import zipfile
from pathlib import Path

from rig import ROOT, SiteTest

USER_FOLDER = "/libsdl/starwake/"
# Its caravan is won within a second, and the window's title shows that it is on.
QUICK_MOD = {"mod.json": {"id": "quick", "name": "Quick"},
             "data/stages.json": {"caravan": {"length": 1, "waves": None}},
             "data/modes.json": {"caravan": {"tally_time": 0.1}},
             "data/strings.json": {"en": {"text": {"screen_mods": "Quick mods"}}}}
READ_STORED = """
const done = arguments[0];
const load = (name) => import(new URL(hangar.site.main.replace('main', name), location));
Promise.all([load('database'), load('versions')]).then(async ([{ Database }, { resolve }]) => {
  const database = new Database(`hangar ${hangar.site.id} ${new URL('.', location).pathname}`);
  const files = resolve(await database.read([...(await database.list()).keys]), '');
  done([...files].map(([path, { bytes }]) =>
    [path, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))]));
});"""
# Each tab then saves as if at the same moment as the other.
DEAF = "BroadcastChannel.prototype.postMessage = () => {};"
BLOCKED = """Object.defineProperty(window, 'indexedDB', {
  get() { throw new DOMException('denied', 'SecurityError'); } });"""
FULL = """const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...given) {
  if (window.isFull) throw new DOMException('full', 'QuotaExceededError');
  return put.apply(this, given);
};"""
TITLE_BUTTONS = ["High scores", "Replays", "Lab", "Options", "Mods", "How to play", "About"]


class FilesTest(SiteTest):
    # By a name, as on a LAN, the page is no secure context.
    browser_options = {"size": (640, 360),
                       "flags": ["--host-resolver-rules=MAP lan.test 127.0.0.1"]}

    def setUp(self):
        super().setUp()
        self.server.url = self.server.url.replace("127.0.0.1", "lan.test")
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.warnings = []
        self.first_tab = self.browser.driver.current_window_handle
        self.addCleanup(self.close_tabs)
        self.browser.call("Browser.setDownloadBehavior", behavior="allow",
                          downloadPath=str(self.folder / "downloads"))
        self.new_tab()

    def close_tabs(self):
        for tab in set(self.browser.driver.window_handles) - {self.first_tab}:
            self.browser.driver.switch_to.window(tab)
            self.browser.driver.close()
        self.browser.driver.switch_to.window(self.first_tab)

    def new_tab(self):
        self.browser.driver.switch_to.new_window("tab")
        self.browser.resize(*self.browser_options["size"])
        return self.browser.driver.current_window_handle

    def before_page(self, source):
        self.browser.call("Page.addScriptToEvaluateOnNewDocument", source=source)

    def stored(self):
        return {path.removeprefix(USER_FOLDER): base64.b64decode(data)
                for path, data in self.browser.driver.execute_async_script(READ_STORED)}

    def wait_for_stored(self, name):
        return self.browser.wait(name, lambda: self.stored().get(name))

    def wait_for_warning(self, words):
        """The game repeats each warning on standard error."""
        def find():
            self.warnings += self.browser.console()
            return next((line for line in self.warnings if words in line), None)
        self.allowed.append("starwake: |: error: ")
        line = self.browser.wait(f"the warning {words!r}", find)
        self.warnings.remove(line)
        return line

    def make_mod(self, name):
        with zipfile.ZipFile(self.folder / name, "w") as archive:
            for path, content in QUICK_MOD.items():
                archive.writestr(path, json.dumps(content))
        return self.folder / name

    def drop(self, *paths):
        data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
        for kind in "dragEnter", "dragOver", "drop":
            self.browser.call("Input.dispatchDragEvent", type=kind, x=100, y=100, data=data)

    def download(self, name):
        return self.browser.wait(name, lambda: next((self.folder / "downloads").glob(name), None))

    def starwake(self, *words):
        program = ROOT / os.environ.get("STARWAKE_BUILD", "build") / "starwake"
        done = subprocess.run([program, *words], capture_output=True, text=True,
                              env={**os.environ, "STARWAKE_DATA": str(ROOT)})
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def go_to(self, button):
        """From a title that has not been touched."""
        steps = len(TITLE_BUTTONS) - 1 - TITLE_BUTTONS.index(button)
        self.browser.press("ArrowUp", *["ArrowLeft"] * steps, "Enter")

    def fly(self, mode):
        self.open(f"?mode={mode}")
        self.browser.wait_for_screen("In flight")
        self.browser.wait_frames(5)

    def pause(self):
        self.browser.press("Escape")
        self.browser.wait_for_screen("Paused")

    def suspend(self):
        self.browser.press("ArrowUp", "ArrowUp", "Enter")


class Saves(FilesTest):
    def test_a_dropped_mod_a_score_and_its_replay_outlive_a_reload(self):
        self.open_title()
        self.assertFalse(self.browser.evaluate("isSecureContext"))
        self.drop(self.make_mod("<b>모드 (1).zip"))
        self.browser.wait_for_screen("Quick mods")
        self.open("?mode=caravan")
        self.browser.wait_for_screen("Results")
        self.open_title()
        [entry] = json.loads(self.stored()["scores.json"])["scores"]
        self.assertEqual((entry["score"], entry["mods"]), (60000, "Quick"))

        self.go_to("Replays")
        self.browser.press("g")
        self.starwake("verify", self.download("caravan-normal-60000.replay"))

    def test_a_run_whose_fetch_failed_has_the_hashes_of_one_on_a_desktop(self):
        self.allowed.append("Failed to load resource")
        self.server.faults["images/enemies/"] = "404"
        self.open("?stage=harbor&from=20&seed=7")
        self.browser.wait_for_message("404")
        self.browser.wait_frames(10)
        self.server.faults.clear()
        self.browser.press("Enter")
        self.browser.wait_for_screen("In flight")
        self.browser.wait_frames(70)
        self.pause()
        self.suspend()
        (self.folder / "kept.replay").write_bytes(self.wait_for_stored("suspended.replay"))
        self.starwake("verify", self.folder / "kept.replay")

    def test_a_reload_ends_a_run_and_a_frozen_tab_does_not(self):
        self.fly("survival")
        self.wait_for_stored("running/1.journal")
        self.browser.wait_frames(70)
        self.pause()
        flying = self.browser.driver.current_window_handle
        self.browser.call("Page.setWebLifecycleState", state="frozen")
        self.new_tab()
        self.open_title()
        self.assertEqual(set(self.stored()), {"settings.json", "running/1.journal"})

        self.browser.driver.switch_to.window(flying)
        self.browser.call("Page.setWebLifecycleState", state="active")
        self.open_title()
        self.wait_for_warning("A run was cut short")
        (self.folder / "latest.replay").write_bytes(self.wait_for_stored("replays/latest.replay"))
        self.starwake("verify", self.folder / "latest.replay")
        self.assertNotIn("running/1.journal", self.stored())

    def test_two_tabs_that_save_at_the_same_moment_lose_nothing(self):
        self.open_title()
        self.drop(self.make_mod("quick.zip"))
        self.wait_for_stored("mods/quick.zip")
        tabs = []
        for _ in range(2):
            tabs.append(self.new_tab())
            self.before_page(DEAF)
            self.fly("survival")
            self.pause()
        for number, tab in enumerate(tabs):
            self.browser.driver.switch_to.window(tab)
            self.browser.press("ArrowDown", "ArrowDown", "Enter")
            self.browser.wait_for_screen("Options")
            self.browser.press(*["ArrowDown"] * number, "ArrowLeft", "Escape")  # a volume each
            self.browser.press("ArrowDown", "Enter")  # Suspend
            self.browser.wait_for_title()
            self.browser.press("ArrowDown", "ArrowDown", "Enter")  # Caravan, after Continue
            self.browser.wait("the run", lambda: self.browser.press("Enter") or
                              self.browser.title().endswith(("In flight", "Results")))
            self.browser.wait_for_screen("Results")
        stored = self.stored()
        self.assertEqual(len(json.loads(stored["scores.json"])["scores"]), 2)
        self.assertEqual(json.loads(stored["settings.json"])["volume"],
                         {"music": 90, "effects": 90, "interface": 100})
        self.assertLessEqual({"suspended.replay", "suspended-2.replay", "replays/latest.replay",
                              "replays/latest-2.replay"}, set(stored))

    def test_with_storage_blocked_it_plays_and_says_that_it_cannot_save(self):
        self.before_page(BLOCKED)
        self.fly("survival")
        self.wait_for_warning("cannot save: the browser does not let this site store anything")
        self.pause()
        self.suspend()
        self.wait_for_warning("The run cannot be suspended")
        self.browser.wait_for_screen("Paused")

    def test_a_browser_that_fills_up_keeps_the_run_that_was_suspended_before(self):
        self.before_page(FULL)
        self.fly("survival")
        self.pause()
        self.suspend()
        self.browser.wait_for_title()
        before = self.stored()["suspended.replay"]
        self.fly("caravan")
        self.pause()
        self.browser.evaluate("window.isFull = true")
        self.suspend()
        self.browser.press("ArrowDown", "Enter")  # yes, replace it
        self.wait_for_warning("cannot be suspended: the browser has no more room")
        self.browser.evaluate("window.isFull = false")
        self.browser.press("ArrowDown", "Enter", "ArrowDown", "Enter")  # to the title
        self.browser.wait_for_title()
        self.assertEqual(self.stored()["suspended.replay"], before)

    def test_a_chosen_replay_is_listed_and_can_be_removed_and_wrong_files_are_named(self):
        self.open_title()
        (self.folder / "notes.txt").write_text("no mod")
        with open(self.folder / "film.zip", "wb") as film:
            film.truncate(1 << 32)
        self.drop(self.folder / "notes.txt", self.folder / "film.zip")
        self.wait_for_warning("notes.txt cannot be added as a mod")
        self.wait_for_warning("film.zip is too large")

        self.go_to("Replays")
        self.browser.evaluate("addEventListener('click', (event) => {"
                              "  event.preventDefault(); window.chooser = event.target; })")
        self.browser.press("Enter")
        replay = ROOT / "tests/replays/caravan.replay"
        self.browser.wait("a chooser", lambda: self.browser.evaluate("window.chooser")).send_keys(
            str(replay))
        self.assertEqual(self.wait_for_stored("replays/caravan.replay"), replay.read_bytes())
        self.browser.press("Delete", "ArrowDown", "Enter")
        self.browser.wait("its removal", lambda: "replays/caravan.replay" not in self.stored())

    def test_the_editors_mod_outlives_a_reload_and_its_zip_passes_the_check(self):
        self.browser.resize(960, 540)
        self.open_title()
        self.go_to("Mods")
        self.browser.press("n", *"mine", "Enter")
        self.wait_for_stored("mods/mine/mod.json")
        self.browser.click(830, 206)  # the stage's scroll_speed
        self.browser.press(*"123", "Enter")
        self.browser.click(800, 14)  # Save
        self.open_title()
        self.go_to("Mods")
        self.browser.press("e")
        self.browser.wait_for_screen("Editor")
        self.browser.click(862, 14)  # Pack zip
        packed = self.download("mine.zip")
        self.starwake("check", "--mod", packed)
        with zipfile.ZipFile(packed) as archive:
            [table] = [name for name in archive.namelist() if "data/" in name]
            self.assertEqual(json.loads(archive.read(table)), {"harbor": {"scroll_speed": 123}})

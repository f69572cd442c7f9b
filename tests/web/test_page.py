"""The page: its first download, a run, fetches that fail, and links."""
import json
import re
import tempfile
import unittest
import zipfile
from pathlib import Path

from rig import ROOT, SiteTest

BUDGET = 4_000_000  # bytes, gzipped
LARGE_FONT = "wqy-microhei"
STAGE_LINK = "?stage=harbor&seed=7"
STAGE_MUSIC = r"music/harbor\."
FAILED_REQUEST = "Failed to load resource"  # Chromium's own words


class Starting(SiteTest):
    def bar(self):
        return self.browser.evaluate("document.getElementById('progress').position")

    def test_the_title_comes_within_the_budget_and_waits_for_no_other_file(self):
        others = self.server.hold(r"\.(wav|ogg|ttc)$|images/(?!interface|backdrops|scenery)")
        self.open_title()
        self.assertGreater(len(self.browser.screenshot().getcolors(1 << 24)), 5000)
        self.assertLess(self.server.gzipped_bytes_sent(), BUDGET)
        others.set()
        self.browser.wait("the demo's pictures", lambda: "asteroid" in " ".join(self.server.asked))
        self.assertNotRegex(" ".join(self.server.asked), rf"{LARGE_FONT}|harbor|\.json")
        self.browser.press("ArrowDown")
        self.browser.wait("the title's music", lambda: "music/title" in " ".join(self.server.asked))

    def test_the_bar_counts_bytes_whatever_the_headers_say(self):
        self.server.gzips = True
        self.server.types[".wasm"] = "text/plain"
        release = self.server.hold(r"\.wasm")
        self.open()
        self.browser.wait("a bar that is part full", lambda: 0.4 < self.bar() < 0.9)
        self.assertNotIn("Starwake", self.browser.title())
        release.set()
        self.browser.wait_for_title()
        self.assertEqual(self.bar(), 1)

    def test_a_first_file_that_fails_is_tried_again_by_a_click(self):
        self.allowed.append(FAILED_REQUEST)
        self.server.faults["bundle"] = "404"
        self.open()
        self.assertIn("404", self.browser.wait_for_message("bundle"))
        self.server.faults.clear()
        self.browser.click(*self.browser.middle_of("#messages button"))
        self.browser.wait_for_title()
        self.assertEqual(self.browser.messages(), "")

    def test_opened_as_a_file_or_with_no_webassembly_it_says_what_to_do(self):
        def status():
            return self.browser.evaluate("document.getElementById('status').innerText")

        self.browser.driver.get((self.site / "index.html").as_uri())
        self.assertIn("python3 -m http.server", status())
        script = self.browser.call("Page.addScriptToEvaluateOnNewDocument",
                                   source="delete window.WebAssembly")
        self.open()
        self.browser.call("Page.removeScriptToEvaluateOnNewDocument", **script)
        self.assertIn("needs WebAssembly", status())

    def test_keys_start_a_run_and_fly_the_ship(self):
        def is_ship_at(x):
            place = self.browser.screenshot().crop((x - 35, 380, x + 35, 520))
            return sum(blue > 150 for _, _, blue in place.getdata()) > 200

        self.open("?seed=1")
        self.browser.wait_for_title()
        self.browser.press("ArrowDown", "ArrowDown", "ArrowDown")  # to Survival, whose sky is dark
        for screen in "Ship select", "How to play", "In flight":
            self.browser.press("Enter")
            self.browser.wait_for_screen(screen)
        self.browser.wait("the ship", lambda: is_ship_at(480))
        self.assertFalse(is_ship_at(300))
        self.browser.key("ArrowLeft", True)
        self.browser.wait("the ship at the left", lambda: is_ship_at(300) and not is_ship_at(480))
        self.browser.key("ArrowLeft", False)
        self.browser.press("Escape")
        self.browser.wait_for_screen("Paused")

    def press_pad(self):
        """The browser's own call stands in for a pad, whose first button goes down."""
        self.browser.evaluate("""(navigator.getGamepads = () => [], setTimeout(() => {
            navigator.getGamepads = () => [{buttons: [{pressed: true}], axes: []}];
        }, 100))""")

    def tap_button(self):
        self.browser.resize(960, 540, is_phone=True)
        self.addCleanup(self.browser.resize, 960, 540)
        self.browser.tap(*self.browser.middle_of("#messages button"))

    def test_each_kind_of_failed_fetch_names_the_file_and_can_be_tried_again(self):
        self.allowed += [FAILED_REQUEST]
        self.server.faults[STAGE_MUSIC] = "404"
        self.open(STAGE_LINK)
        for words, next_fault, try_again in [
                ("404", "html", lambda: self.browser.press("Enter")),
                ("something else", "drop", self.press_pad),
                ("connection failed", "short", lambda: self.browser.press("Enter")),
                ("only a part", None, self.tap_button)]:
            self.assertIn("assets/music/harbor.ogg", self.browser.wait_for_message(words))
            self.assertEqual(self.browser.title(), "Starwake – Loading")
            self.server.faults[STAGE_MUSIC] = next_fault
            try_again()
        self.browser.wait_for_screen("In flight")
        self.assertEqual(self.browser.messages(), "")

    def test_a_character_that_no_table_has_is_blank_until_the_large_font_has_come(self):
        def ink():
            line = self.browser.screenshot().crop((300, 434, 660, 460))
            return sum(min(pixel) > 150 for pixel in line.getdata())

        mod = Path(self.enterContext(tempfile.TemporaryDirectory()), "rare.zip")
        with zipfile.ZipFile(mod, "w") as archive:
            archive.writestr("mod.json", json.dumps({"id": "rare", "name": "Rare", "format": 1}))
            archive.writestr("data/strings.json", json.dumps(
                {"en": {"text": {"mode_campaign_about": "饕餮麒麟" * 6}}}))
        release = self.server.hold(LARGE_FONT)
        self.open_title()
        self.browser.drop(mod)
        self.browser.wait_for_screen("Mods")
        self.browser.press("Escape")
        self.browser.wait("the font's request", lambda: LARGE_FONT in " ".join(self.server.asked))
        self.browser.wait("a blank line", lambda: ink() < 50)
        release.set()
        self.browser.wait("the characters", lambda: ink() > 400)

    def test_a_link_opens_the_lab_and_names_no_file(self):
        self.open("?lab&inspect=1&mod=/usr&user-dir=/game&ticks=1&utm_source=x")
        self.browser.wait_for_screen("Lab")
        self.assertEqual(self.browser.messages(), "")
        self.browser.press("Escape")
        self.browser.wait_for_title()

    def test_the_manuals_links_are_right(self):
        links = re.findall(r"^\| `(\?\S+)` ", (ROOT / "docs/web.md").read_text(), re.MULTILINE)
        self.assertGreater(len(links), 3)
        for link in links:
            self.open(link)
            self.browser.wait(link, lambda: "Starwake" in self.browser.title())
            self.assertEqual(self.browser.messages(), "")
            self.assertEqual(self.browser.title() == "Starwake", "language" in link)

    def test_a_wrong_link_gives_the_title_and_names_the_value_as_text(self):
        self.allowed.append("starwake")  # it says why on standard error too
        self.open("?mode=survival")
        self.browser.wait_for_screen("In flight")
        self.browser.wait_frames(90)  # so that the next start has a run to speak of
        for query, words in [("?stage=<b>harbour</b>", '"<b>harbour</b>"'),
                             ("?mode=survival&seed=--help", 'found "--help"'),
                             ("?language=elvish", "language=elvish")]:
            self.open(query)
            self.browser.wait_for_title()
            self.assertIn(words, self.browser.messages())
            self.assertNotIn("cut short", self.browser.messages())
            self.assertIsNone(self.browser.evaluate("document.querySelector('#messages b')"))
            self.browser.press("Enter")
            self.browser.wait_for_screen("Ship select")
            self.assertEqual(self.browser.messages(), "")

    def test_a_links_language_may_be_spelt_as_a_browser_does(self):
        self.open("?lab&language=zh-TW")
        self.browser.wait_for_screen("實驗室")
        self.assertEqual(self.browser.messages(), "")


class InKorean(SiteTest):
    browser_options = {"language": "ko-KR,en"}

    def test_the_game_needs_no_large_font_and_the_page_speaks_korean_too(self):
        self.server.faults[STAGE_MUSIC] = "short"
        self.open(STAGE_LINK)
        self.browser.wait_for_message("assets/music/harbor.ogg 파일을 받지 못했습니다")
        self.assertRegex(self.browser.title(), "^Starwake – [가-힣 ]+$")
        self.assertNotIn(LARGE_FONT, " ".join(self.server.asked))


if __name__ == "__main__":
    unittest.main()

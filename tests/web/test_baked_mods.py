"""Sites that are written with --mod, from the program that tools/web/build last built."""
import json
import os
import re
import shlex
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

from PIL import Image

from rig import ROOT, SiteTest

BUILD = Path(os.environ.get("STARWAKE_WEB_BUILD", ROOT / "build-emscripten")) / "starwake"
MARKUP = '</script><img src=x onerror="console.error(1)"> & {{name}}'


class BakedMods(SiteTest):
    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.site = self.scratch / "site"
        super().setUp()

    def write_site(self, mod):
        return subprocess.run(
            [ROOT / "tools/web/site_starwake.py", "--program", BUILD / "starwake.js", "--command",
             shlex.join(["node", str(BUILD / "starwake-node.js")]), "--mod", mod, self.site],
            capture_output=True, text=True,
            env={**os.environ, "STARWAKE_DATA": str(ROOT), "PYTHONDONTWRITEBYTECODE": "1"})

    def publish(self, mod):
        done = self.write_site(mod)
        self.assertEqual(done.returncode, 0, done.stderr)

    def zipped_mod(self, tables):
        """As a person makes one: in a folder, with a comment, a last comma and other files."""
        path = self.scratch / "a mod.zip"
        manifest = json.dumps({"id": "odd", "name": "Odd", "description": MARKUP, "format": 1})
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("inner/mod.json", f"// Mine.\n{manifest[:-1]},}}")
            archive.writestr("inner/notes.txt", "not for the public")
            for table, rows in tables.items():
                archive.writestr(f"inner/data/{table}.json", json.dumps(rows))
        return path

    def mod_with_a_strip_for_a_logo(self):
        """A red frame and a blue one, in a format that no browser reads."""
        mod = self.zipped_mod({"sprites": {"logo": {"image": "strip.tga", "frames": 2}}})
        strip = Image.new("RGBA", (80, 10), "blue")
        strip.paste("red", (0, 0, 40, 10))
        strip.save(self.scratch / "strip.tga")
        with zipfile.ZipFile(mod, "a") as archive:
            archive.write(self.scratch / "strip.tga", "inner/assets/strip.tga")
        return mod

    def test_a_conversion_has_its_own_name_look_and_saves_and_its_files_come_when_needed(self):
        self.publish(ROOT / "examples/mods/moonpond")
        self.open()
        self.browser.wait_for_title("Moonpond")
        self.assertEqual(self.browser.evaluate("getComputedStyle(document.body).backgroundColor"),
                         "rgb(2, 12, 16)")
        self.assertIn("moonpond/logo", self.browser.evaluate("document.images[0].dataset.src"))
        self.assertIn("hangar moonpond ", str(self.browser.evaluate("indexedDB.databases()")))
        self.assertNotIn("tarantella", " ".join(self.server.asked))

        self.browser.click(379, 353)  # Mods
        self.browser.wait_for_title("Moonpond – Mods")
        self.browser.press("n", *"frog", "Enter")
        self.browser.wait_for_title("Moonpond – Editor")
        self.browser.wait_frames(20)
        self.assertNotIn("harbor", " ".join(self.server.asked), "it edits the game underneath")
        self.server.asked.clear()

        self.open("?mode=crossing")
        self.browser.wait("the boss's music", lambda: "tarantella" in " ".join(self.server.asked))

    def test_a_mods_words_stay_text_and_an_open_page_learns_of_a_new_site(self):
        self.allowed.append("Failed to load resource")
        self.publish(self.zipped_mod(
            {"strings": {"en": {"text": {"window_title": MARKUP + " - {screen}"}}}}))
        self.server.faults["sounds/menu_move"] = "404"
        self.open()
        self.browser.wait_for_title(MARKUP)
        description = self.browser.evaluate("document.getElementById('description').textContent")
        self.assertEqual(description, MARKUP)
        [bundle] = self.site.glob("files/bundle.*")
        self.assertNotIn(b"not for the public", bundle.read_bytes())

        self.browser.wait_for_message("404")
        self.publish(self.mod_with_a_strip_for_a_logo())
        url = re.search('<h1><img src="(.*?)"', (self.site / "index.html").read_text())[1]
        with Image.open(self.site / url) as logo:
            self.assertEqual((logo.format, logo.getcolors()), ("PNG", [(400, (255, 0, 0, 255))]))
        self.assertFalse(bundle.exists())
        self.browser.press("Enter")
        self.browser.wait_for_message("A new version")
        self.server.faults.clear()
        self.browser.press("Enter")
        self.browser.wait_for_title("Starwake")

    def test_a_site_is_not_written_where_it_would_be_published_again(self):
        self.site = self.scratch / "assets/site"
        self.assertIn("which goes into it", self.write_site(self.scratch).stderr)

    def test_a_mod_with_errors_is_not_published(self):
        done = self.write_site(self.zipped_mod({"weapons": {"bolt_gun": {"bulet": "bolt"}}}))
        self.assertEqual(done.returncode, 1)
        self.assertIn("bulet", done.stderr)
        self.assertFalse(self.site.exists())


if __name__ == "__main__":
    unittest.main()

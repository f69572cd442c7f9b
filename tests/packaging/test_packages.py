"""What tools/package writes."""

import json
import re
from pathlib import Path

from release import ROOT, VERSION, ReleaseTest, release, run


def libraries_of(program: Path) -> list[str]:
    libraries = re.findall(r"NEEDED +(\S+)", run("objdump", "-p", program))
    assert "libcjson.so.1" in libraries
    return libraries


class Deb(ReleaseTest):
    def setUp(self) -> None:
        super().setUp()
        run("dpkg-deb", "--raw-extract", release().deb, self.scratch)
        self.program = self.scratch / "usr/bin/starwake"

    def test_it_plays(self) -> None:
        self.assert_plays(self.program, self.scratch / "usr/share/starwake")
        run("md5sum", "--check", "DEBIAN/md5sums", cwd=self.scratch)

    def test_it_has_the_manual_with_no_broken_link(self) -> None:
        self.assert_has_the_manual(self.scratch / "usr/share/doc/starwake")

    def test_it_depends_on_each_library_and_font(self) -> None:
        field = run("dpkg-deb", "--field", release().deb, "Depends")
        packages = [each.split()[0] for each in field.split(",")]
        supplied = {Path(line).name for line in run("dpkg-query", "-L", *packages).splitlines()}
        fonts = json.loads((ROOT / "data/fonts.json").read_text())
        needed = {*libraries_of(self.program), *(row["files"][0] for row in fonts.values())}
        self.assertEqual(needed - supplied, set())

    def test_hangar_is_linked_in_and_not_installed(self) -> None:
        self.assertEqual(list(self.scratch.glob("usr/lib/**/*hangar*")), [])
        self.assertEqual([name for name in libraries_of(self.program) if "hangar" in name], [])

    def test_apt_would_install_it(self) -> None:
        run("apt-get", "install", "--simulate", "--reinstall", release().deb)

    def test_it_knows_nothing_of_where_it_was_built(self) -> None:
        self.assertFalse(bytes(release().sources) in self.program.read_bytes())


class Tarball(ReleaseTest):
    def setUp(self) -> None:
        super().setUp()
        run("tar", "-xf", release().tarball, cwd=self.scratch)
        [self.folder] = self.scratch.iterdir()

    def test_it_plays(self) -> None:
        self.assertIn(VERSION, self.folder.name)
        self.assert_plays(self.folder / "starwake", self.folder)

    def test_it_has_the_manual_with_no_broken_link(self) -> None:
        self.assert_has_the_manual(self.folder)

    def test_it_has_its_fonts_and_their_licences(self) -> None:
        for row in json.loads((ROOT / "data/fonts.json").read_text()).values():
            for name in (row["files"][0], "wqy-microhei.ttc"):
                self.assertTrue((self.folder / "assets" / name).is_file(), name)
        for name, words in {"fonts-play": "open font license", "fonts-b612": "open font license",
                            "fonts-wqy-microhei": "apache", "Apache-2.0": "terms and conditions",
                            "starwake": "mit license"}.items():
            self.assertIn(words, (self.folder / "licenses" / f"{name}.txt").read_text().lower())

    def test_its_readme_names_each_library_that_it_needs(self) -> None:
        for library in libraries_of(self.folder / "starwake"):
            self.assertIn(library, (self.folder / "README.txt").read_text())

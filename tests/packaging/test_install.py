"""What `meson install` leaves, once the sources are gone."""

import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

from release import ROOT, VERSION, ReleaseTest, attempt, release, run


def list_files(folder: Path) -> set[Path]:
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


class Installed(ReleaseTest):
    def setUp(self) -> None:
        super().setUp()
        self.prefix = release().prefix
        self.program = self.prefix / "bin" / "starwake"
        self.data = self.prefix / "share" / "starwake"

    def test_it_plays_and_has_all_of_its_data(self) -> None:
        self.assert_plays(self.program, self.data)
        for name in ("data", "assets"):
            self.assertEqual(list_files(self.data / name), list_files(ROOT / name))

    def test_it_plays_after_being_moved(self) -> None:
        moved = self.prefix.rename(self.scratch / "mes jeux 游戏")
        self.addCleanup(moved.rename, self.prefix)
        self.assert_plays(moved / "bin" / "starwake", moved / "share" / "starwake")

    def test_it_plays_through_a_link(self) -> None:
        (self.scratch / "shooter").symlink_to(self.program)
        self.assert_plays(self.scratch / "shooter", self.data)

    def test_it_plays_from_the_path(self) -> None:
        self.assert_plays("starwake", self.data, PATH=str(self.program.parent))

    def test_it_plays_with_other_folders_for_programs_and_data(self) -> None:
        prefix = release().odd_prefix
        self.assert_plays(prefix / "lib/games/bin/starwake", prefix / "share/games/starwake")

    def test_the_program_alone_says_what_it_lacks(self) -> None:
        result = attempt(shutil.copy(self.program, self.scratch), "check")
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, r"cannot find .*\.\./share/starwake.*set STARWAKE_DATA")

    def test_the_desktop_entry_is_valid_and_its_icon_is_there(self) -> None:
        entry = self.prefix / "share/applications/starwake.desktop"
        self.assertEqual(run("desktop-file-validate", entry), "")
        keys = dict(re.findall(r"^(\w+)=(.*)$", entry.read_text(), re.MULTILINE))
        self.assertTrue((self.prefix / "bin" / keys["Exec"]).is_file())
        icon = self.prefix / f"share/icons/hicolor/256x256/apps/{keys['Icon']}.png"
        self.assertEqual(icon.read_bytes()[16:24], (256).to_bytes(4, "big") * 2)

    def test_the_appstream_metadata_is_valid_and_names_this_release(self) -> None:
        [path] = (self.prefix / "share/metainfo").iterdir()
        run("appstreamcli", "validate", "--no-net", path)
        newest = ElementTree.parse(path).findall("releases/release")[0]
        self.assertEqual(newest.get("version"), VERSION)
        self.assertEqual(run(self.program, "--version"), f"starwake {VERSION}\n")

    def test_the_man_page_says_all_that_the_help_does(self) -> None:
        page = attempt("groff", "-man", "-ww", "-Tascii", "-P-cbou", "-rLL=500n",
                       self.prefix / "share/man/man6/starwake.6")
        self.assertEqual((page.returncode, page.stderr), (0, ""))
        text = " ".join(page.stdout.split())
        commands = re.findall(r"^  ([a-z]\S*)", run(self.program, "--help"), re.MULTILINE)
        self.assertIn("simulate", commands)
        for command in commands:
            for line in run(self.program, command, "--help").splitlines():
                self.assertIn(" ".join(line.removeprefix("Usage:").split()), text)

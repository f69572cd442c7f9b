"""Mods as people share them: zipped, wrapped in a folder, with names in either Unicode form."""

import os
import struct
import unicodedata
import warnings
import zipfile
import zlib
from pathlib import Path

from program import EXAMPLES, ROOT, ProgramTest

Files = dict[str, bytes]

MANIFEST = b'{"id": "trial"}'
STRONG: Files = {"mod.json": MANIFEST, "data/weapons.json": b'{"bolt_gun": {"attack": 150}}'}
PICTURE = (ROOT / "assets" / "images" / "interface" / "logo.png").read_bytes()
COMPOSED = "caf\u00e9.png"
DECOMPOSED = "cafe\u0301.png"


def with_picture(named: str, stored: str) -> Files:
    return {"mod.json": MANIFEST, f"assets/{stored}": PICTURE,
            "data/sprites.json": f'{{"logo": {{"image": "{named}"}}}}'.encode()}


def wrapped(folder: str, files: Files) -> Files:
    return {folder + name: content for name, content in files.items()}


class ZipTest(ProgramTest):
    def make_zip(self, files: Files, method: int = zipfile.ZIP_DEFLATED) -> Path:
        path = self.scratch / "trial.zip"
        with zipfile.ZipFile(path, "w", method) as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        return path

    def make_folder(self, files: Files, name: str = "trial") -> Path:
        for path, content in wrapped(name + "/", files).items():
            (self.scratch / path).parent.mkdir(parents=True, exist_ok=True)
            (self.scratch / path).write_bytes(content)
        return self.scratch / name

    def assert_strong(self, mod: Path) -> None:
        self.assertEqual(self.json_of("dump", "weapons", "--mod", mod)["bolt_gun"]["attack"], 150)

    def assert_refused(self, mod: Path, cause: str) -> None:
        self.assertRegex(self.refusal("dump", "--mod", mod, status=1), cause)


def patch_headings(path: Path, offset: int, value: bytes) -> None:
    """At that offset in each heading of the central directory."""
    parts = path.read_bytes().split(b"PK\1\2")
    start = offset - 4
    patched = [part[:start] + value + part[start + len(value):] for part in parts[1:]]
    path.write_bytes(b"PK\1\2".join(parts[:1] + patched))


class Reading(ZipTest):
    def test_every_usual_layout_is_the_same_mod(self) -> None:
        litter = {"__MACOSX/main/._mod.json": b"\0\5", "__MACOSX/main/data/._weapons.json": b"\0",
                  "main/data/.DS_Store": b"\0", "main/data/._weapons.json": b"\0"}
        layouts = {
            "plain": STRONG,
            "wrapped, by macOS": wrapped("main/", STRONG) | litter,
            "with folders and a note": {"m/": b"", "m/data/": b"", "README": b"", "shots/a": b"",
                                        **wrapped("m/", STRONG)},
            "by PowerShell": {"m\\" + name.replace("/", "\\"): STRONG[name] for name in STRONG},
            "by tar": {"./": b"", **wrapped("./", STRONG)},
        }
        for name, files in layouts.items():
            with self.subTest(name):
                self.assert_strong(self.make_zip(files))
        self.assert_strong(self.make_zip(STRONG, zipfile.ZIP_STORED))
        self.assert_strong(self.make_folder(layouts["wrapped, by macOS"]))

    def test_an_error_names_the_file_inside_the_zip(self) -> None:
        files = wrapped("m/", STRONG | {"data/weapons.json": b'{"bolt_gun": {"atack": 1}}'})
        self.assert_refused(self.make_zip(files), "trial.zip/m/data/weapons.json:1:15: error")

    def test_a_layout_that_is_no_mod_is_told_why(self) -> None:
        for cause, files in {
            "this zip is empty": {},
            "this zip has no file mod.json": {"data/mod.json": MANIFEST},
            'several mods, such as "a" and "b"': wrapped("a/", STRONG) | wrapped("b/", STRONG),
            'mod.json is in "a/b"': wrapped("a/b/", STRONG),
            "leads outside the zip": STRONG | {"data/../../x.json": b"{}"},
            "limit of 1024 bytes": STRONG | {"x" * 1025: b""},
            "the limit is 20000": STRONG | {str(number): b"" for number in range(19999)},
            "limit of 16 MB": STRONG | {"data/weapons.json": b" " * ((16 << 20) + 1)},
        }.items():
            with self.subTest(cause):
                self.assert_refused(self.make_zip(files), cause)

    def test_a_zip_that_cannot_be_read_is_told_why(self) -> None:
        self.assert_refused(self.make_zip(STRONG, zipfile.ZIP_LZMA), "compressed with LZMA")
        for cause, offset, value in [("needs a password", 8, b"\1\0"),
                                     ("compressed with Deflate64", 10, b"\x09\0"),
                                     ("mod.json:.*damaged inside the zip", 16, b"1234"),
                                     ("limit of 512 MB", 24, struct.pack("<I", 300 << 20)),
                                     ("Zip64", 24, b"\xff" * 4),
                                     ("this is a link", 38, struct.pack("<I", 0o120777 << 16))]:
            with self.subTest(cause):
                path = self.make_zip(STRONG)
                patch_headings(path, offset, value)
                self.assert_refused(path, cause)

        path = self.make_zip(STRONG, zipfile.ZIP_STORED)
        whole = path.read_bytes()
        with zipfile.ZipFile(path, "a") as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            archive.writestr("mod.json", MANIFEST)
        self.assert_refused(path, 'holds "mod.json" twice')
        for cause, content in {"damaged or cut short": whole[:-30], "is empty": b"",
                               "weapons.json:.*damaged": whole.replace(b": 150", b": 151"),
                               "a RAR archive": b"Rar!\x1a\7", "is neither": b"<html>"}.items():
            path.write_bytes(content)
            self.assert_refused(path, cause)
        os.truncate(path, (512 << 20) + 1)
        self.assert_refused(path, "the limit for a zip, 512 MB")


class Names(ZipTest):
    def zip_with_name(self, named: str, stored: bytes, extra: bytes = b"") -> Path:
        """With no flag to say what the stored name's encoding is."""
        files = with_picture(named, "")
        stand_in = "?" * len(stored)
        info = zipfile.ZipInfo("assets/" + stand_in)
        info.extra = extra
        picture = files.pop("assets/")
        path = self.make_zip(files)
        with zipfile.ZipFile(path, "a") as archive:
            archive.writestr(info, picture)
        path.write_bytes(path.read_bytes().replace(stand_in.encode(), stored))
        return path

    def assert_found(self, mod: Path, name: str, warning: str = r"\A\Z") -> None:
        self.assertRegex(self.starwake("dump", "modes", "--mod", mod).stderr, warning)
        self.assertEqual(self.json_of("dump", "sprites", "--mod", mod)["logo"]["image"], name)

    def test_a_name_is_found_in_either_unicode_form(self) -> None:
        korean = "별/우주선.png"
        for number, (named, stored) in enumerate([(COMPOSED, DECOMPOSED), (DECOMPOSED, COMPOSED),
                                                  (korean, unicodedata.normalize("NFD", korean))]):
            for mod in (self.make_folder(with_picture(named, stored), str(number)),
                        self.make_zip(with_picture(named, stored))):
                self.assert_found(mod, unicodedata.normalize("NFC", named))

    def test_a_mod_with_a_file_in_both_forms_still_loads(self) -> None:
        files = with_picture(COMPOSED, COMPOSED) | with_picture(COMPOSED, DECOMPOSED)
        self.assert_found(self.make_zip(files), COMPOSED, "warning: .* other Unicode form")

    def test_names_are_read_as_each_system_writes_them(self) -> None:
        self.assert_found(self.zip_with_name(COMPOSED, DECOMPOSED.encode()), COMPOSED)
        self.assert_found(self.zip_with_name(COMPOSED, COMPOSED.encode("cp850")), COMPOSED,
                          "warning: .*code page 437")
        stored = "별.png".encode("cp949")
        self.assert_refused(self.zip_with_name("별.png", stored), "code page 437")
        field = b"\1" + struct.pack("<I", zlib.crc32(b"assets/" + stored)) + "assets/별.png".encode()
        extra = struct.pack("<HH", 0x7075, len(field)) + field
        self.assert_found(self.zip_with_name("별.png", stored, extra), "별.png")


class Pack(ZipTest):
    def test_a_packed_conversion_looks_and_plays_as_its_folder_does(self) -> None:
        self.starwake("pack", EXAMPLES / "moonpond", "pond.zip")
        seen = []
        for mod in (EXAMPLES / "moonpond", self.scratch / "pond.zip"):
            summary = self.json_of("simulate", "--mod", mod, "--seed", "1", "--ticks", "200",
                                   "--screenshot", "shot.png", "--size", "640x360")
            seen.append((summary["data_hash"], (self.scratch / "shot.png").read_bytes()))
        self.assertEqual(seen[0], seen[1])

    def test_the_same_files_give_the_same_bytes_without_litter(self) -> None:
        first = self.make_folder(with_picture(COMPOSED, COMPOSED) | {"README": b""}, "first")
        litter = {".git/HEAD": b"", "data/sprites.json~": b"", "Thumbs.db": b"", "old.zip": b""}
        second = self.make_folder(with_picture(COMPOSED, DECOMPOSED) | litter | {"README": b""})
        os.utime(second / "mod.json", (1e9, 1e9))
        self.starwake("pack", first, "first.zip")
        self.starwake("pack", second, second / "old.zip")
        self.assertEqual((self.scratch / "first.zip").read_bytes(),
                         (second / "old.zip").read_bytes())
        with zipfile.ZipFile(second / "old.zip") as archive:
            self.assertEqual({name: archive.read(name) for name in archive.namelist()},
                             with_picture(COMPOSED, COMPOSED) | {"README": b""})

    def test_a_failure_leaves_the_old_file_alone(self) -> None:
        old = self.make_zip(STRONG).read_bytes()
        broken = self.make_folder(with_picture("a.png", "a.png") | {"assets/a.png": b"text"}, "bad")
        self.assertIn("a.png is not a usable image",
                      self.starwake("pack", broken, "trial.zip", status=1).stderr)
        good = self.make_folder(STRONG)
        self.assertIn("ends in .zip", self.refusal("pack", "trial.zip", good, status=2))
        self.assertIn("cannot write absent/a.zip",
                      self.starwake("pack", good, "absent/a.zip", status=1).stderr)
        self.assertEqual((self.scratch / "trial.zip").read_bytes(), old)
        self.assertEqual([path.name for path in self.scratch.glob("*.*")], ["trial.zip"])

    def test_a_mod_is_checked_with_those_that_it_requires(self) -> None:
        addon = self.make_folder({"mod.json": b'{"id": "addon", "requires": ["trial"]}'}, "addon")
        self.starwake("pack", addon, "addon.zip", "--mod", self.make_zip(STRONG))
        with zipfile.ZipFile(self.scratch / "addon.zip") as archive:
            self.assertEqual(archive.namelist(), ["mod.json"])

#!/usr/bin/python3
"""Writes a static site for a game that is built on Hangar and compiled with Emscripten.

Run as it is, it suits a small game: every file comes before the program starts. A larger one
imports it and says more in its `Site`, as site_starwake.py does.
"""
import argparse
import base64
import hashlib
import html
import io
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any, Callable

from PIL import Image

import site_fonts

PAGE = Path(__file__).resolve().parents[2] / "src/hangar/platform/page"
MARK = '<meta name="generator" content="Hangar">'
COLOURS = {"background": "#05060f", "panel": "#0b1026", "line": "#2a3558", "text": "#f4f8ff",
           "dim": "#8fa0c8", "accent": "#35c8ff", "gold": "#ffd166"}
GAME_FONTS = ["DejaVuSansMono.ttf", "DejaVuSans.ttf", "Play-Regular.ttf"]  # hg_game's, in part


class SiteError(Exception):
    """The user's mistake, in words that say what to mend."""


@dataclass
class Site:
    """A path is one in the program's file system, such as /game/assets/ship.png."""
    id: str = ""  # names the saves
    name: str = ""
    description: str = ""
    translations: dict[str, str] = field(default_factory=dict)  # of that, by language
    colours: dict[str, str] = field(default_factory=lambda: dict(COLOURS))
    logo: str = ""  # a path
    icon: str = ""  # a path
    frames: dict[str, int] = field(default_factory=dict)  # side by side in those two, by path
    files: dict[str, bytes] = field(default_factory=dict)  # by path
    folders: list[str] = field(default_factory=list)  # the game's, and then each mod's
    remote: set[str] = field(default_factory=set)  # the paths that are fetched when asked for
    first: list[str] = field(default_factory=list)  # those of them that the first screen shows
    link: dict[str, str] = field(default_factory=lambda: {"inspect": "flag"})
    languages: list[str] = field(default_factory=list)
    licences: dict[str, bytes] = field(default_factory=dict)

    def add_folder(self, source: Path) -> None:
        """The game first, and then each mod: a folder or a zip."""
        folder = f"/mods/{len(self.folders)}" if self.folders else "/game"
        self.folders.append(folder)
        self.files.update({f"{folder}/{name}": data for name, data in read_mod(source).items()})

    def arguments(self) -> list[str]:
        return [word for folder in self.folders[1:] for word in ("--mod", folder)]

    def manifest(self, folder: str) -> dict[str, Any]:
        """The texts in a mod.json, which may have comments and trailing commas."""
        text = decode(self.files[f"{folder}/mod.json"])
        string = r'"(?:[^"\\]|\\.)*"'
        for litter in r"//[^\n]*|/\*.*?\*/", r",(?=\s*[]}])":
            text = re.sub(f"({string})|{litter}", lambda found: found[1] or "", text, flags=re.S)
        try:
            return dict(json.loads(text, strict=False))
        except ValueError as error:
            raise SiteError(f"{folder}/mod.json cannot be read: {error}") from error

    def name_after(self, folder: str) -> None:
        manifest = self.manifest(folder)
        self.id = manifest.get("id") or "game"
        self.name = manifest.get("name") or self.id
        self.description, self.translations = manifest.get("description", ""), {}

    def find_asset(self, name: str) -> str:
        """The path of the file that a table means, or ""."""
        paths = {path.lower(): path for path in self.files}
        wanted = (f"{folder}/assets/{name}".lower() for folder in reversed(self.folders))
        return next((paths[path] for path in wanted if path in paths), "")

    def add_font(self, name: str) -> bool:
        """Takes the system's, unless a mod has it. False if neither does."""
        installed = None if self.find_asset(name) else site_fonts.find(name)
        if installed:
            self.files[f"/usr/share/fonts/{name}"] = installed.read_bytes()
            self.licences.update(site_fonts.licences_of(installed))
        return bool(installed or self.find_asset(name))


def decode(data: bytes) -> str:
    is_wide = data[:2] in (b"\xff\xfe", b"\xfe\xff")
    return data.decode("utf-16" if is_wide else "utf-8-sig", errors="replace")


def read_mod(source: Path) -> dict[str, bytes]:
    """Its mod.json, data/ and assets/, less hidden files. Nothing else there is published."""
    readers: dict[str, Callable[[], bytes]] = {}
    if source.is_dir():
        tops = [top for top in source.iterdir() if top.name.lower() in ("data", "assets")]
        for path in [*source.iterdir(), *(path for top in tops for path in walk(top))]:
            if path.is_file():
                readers[path.relative_to(source).as_posix()] = path.read_bytes
    elif zipfile.is_zipfile(source):
        archive = zipfile.ZipFile(source)
        readers = {name_in_zip(entry): zipfile.Path(archive, entry.filename).read_bytes
                   for entry in archive.infolist() if not entry.is_dir()}
    readers = {name: read for name, read in readers.items()
               if not re.search(r"(^|/)(\.|__MACOSX/)", name)}
    manifests = [name for name in readers if PurePosixPath(name).name.lower() == "mod.json"]
    if not manifests:
        raise SiteError(f"{source} is no folder or zip with a mod.json")
    manifest = min(manifests, key=len)
    top = manifest[:-len("mod.json")]
    return {"mod.json": readers[manifest](),
            **{name[len(top):]: read() for name, read in sorted(readers.items())
               if name.startswith(top) and re.match("(?i)(data|assets)/", name[len(top):])}}


def walk(folder: Path) -> list[Path]:
    """Unlike rglob, it follows links, as the game does."""
    if not folder.is_dir():
        return [folder]
    return [path for entry in folder.iterdir() for path in walk(entry)]


def name_in_zip(entry: zipfile.ZipInfo) -> str:
    name = entry.filename.replace("\\", "/")
    try:  # many programs write UTF-8 without saying so
        return name if entry.flag_bits & 0x800 else name.encode("cp437").decode()
    except UnicodeError:
        return name


def hash_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]


class Output:
    """The files under files/. Each URL changes with its bytes, so no cache can mix two sites."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, path: str, data: bytes) -> dict[str, Any]:
        plain = PurePosixPath(re.sub(r"[^A-Za-z0-9_./-]|(?<=/)_", "-", path).lstrip("/"))
        url = f"files/{plain.with_suffix('')}.{hash_of(data)}{plain.suffix}"
        self.files[url] = data
        return {"url": url, "size": len(data)}

    def add_modules(self) -> list[str]:
        modules = {path.name: path.read_bytes() for path in sorted(PAGE.glob("*.js"))
                   if path.name != "start.js"}
        folder = f"files/page.{hash_of(b''.join(modules.values()))}"
        self.files.update({f"{folder}/{name}": data for name, data in modules.items()})
        return [f"{folder}/{name}" for name in modules]


def abridge_fonts(site: Site) -> dict[str, bytes]:
    """Short forms of the large fonts, by path, with the characters that the tables use."""
    text = "".join(decode(data) for path, data in site.files.items() if path.endswith(".json"))
    text += "".join(chr(int(code, 16)) for code in re.findall(r"\\u([0-9a-fA-F]{4})", text))
    return {path: site_fonts.abridge(data, text) for path, data in site.files.items()
            if site_fonts.is_large(path, data)}


def open_picture(site: Site, path: str) -> Image.Image:
    try:
        picture = Image.open(io.BytesIO(site.files[path]))
        picture.load()
        return picture
    except OSError as error:
        raise SiteError(f"the page cannot show {path}; save it as a PNG") from error


def first_frame(site: Site, path: str, side_most: int) -> bytes:
    """As a PNG."""
    strip = open_picture(site, path).convert("RGBA")
    frame = strip.crop((0, 0, strip.width // site.frames.get(path, 1), strip.height))
    frame.thumbnail((side_most, side_most))
    written = io.BytesIO()
    frame.save(written, "PNG")
    return written.getvalue()


def add_logo(site: Site, output: Output) -> str:
    """Returns the attribute that gives an <img> its picture."""
    if site.frames.get(site.logo, 1) > 1 or open_picture(site, site.logo).format == "TGA":
        return f'src="{output.add("logo.png", first_frame(site, site.logo, 1040))["url"]}"'
    source = "data-src" if site.logo in site.first else "src"  # cover.js has its bytes anyway
    return f'{source}="{output.add(site.logo, site.files[site.logo])["url"]}"'


def describe(site: Site, program: Path, output: Output) -> dict[str, Any]:
    """The `Site` of page/types.d.ts, less its modules and words."""
    abridged = abridge_fonts(site)
    bundled = {path: abridged.get(path, data) for path, data in site.files.items()
               if path in abridged or path not in site.remote}
    wasm = program.with_suffix(".wasm")
    return {"id": site.id, "name": site.name,
            "script": output.add(program.name, program.read_bytes()),
            "wasm": output.add(wasm.name, wasm.read_bytes()),
            "bundle": output.add("bundle.bin", b"".join(bundled.values())),
            "bundled": [[path, len(data)] for path, data in bundled.items()],
            "remote": {path: output.add(path, site.files[path])
                       for path in sorted(site.remote | set(abridged))},
            "first": site.first,
            "arguments": site.arguments(),
            "link": site.link, "languages": site.languages}


def make_index(site: Site, program: Path, output: Output) -> str:
    words = json.loads((PAGE / "words.json").read_bytes())
    for language, each in words.items():
        each["description"] = site.translations.get(language, site.description)
    modules = output.add_modules()
    baked = {**describe(site, program, output), "words": words,
             "main": next(url for url in modules if url.endswith("/main.js"))}
    icon = site.icon and output.add("icon.png", first_frame(site, site.icon, 64))["url"]
    name = html.escape(site.name)
    colours = {key: site.colours[key] if re.fullmatch("#[0-9a-fA-F]+", site.colours[key]) else usual
               for key, usual in COLOURS.items()}
    variables = "".join(f"--{key}: {colour}; " for key, colour in colours.items())
    values = {
        "name": name,
        "description": html.escape(site.description),
        "heading": f'<img {add_logo(site, output)} alt="{name}">' if site.logo else name,
        "icon": icon or "data:,",
        "background": colours["background"],
        "style": f":root {{ {variables}}}\n" + (PAGE / "page.css").read_text("utf-8"),
        "no_script": "".join(f'<p lang="{key.replace("_", "-")}">{each["needs_script"]}</p>'
                             for key, each in words.items()),
        "site": json.dumps({**baked, "modules": modules}, ensure_ascii=False,
                           separators=(",", ":")).replace("<", "\\u003c"),
        "start": (PAGE / "start.js").read_text("utf-8")}
    template = re.sub("<!--.*?-->\n", "", (PAGE / "index.html").read_text("utf-8"))
    return re.sub(r"{{(\w+)}}", lambda found: values[found[1]], template)


def check_folder(folder: Path) -> None:
    """Refuses one in which a site would replace anything but an earlier site."""
    nearest = next(path for path in [folder, *folder.absolute().parents] if os.path.lexists(path))
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise SiteError(f"{nearest} is not a folder that can be written to")
    index = folder / "index.html"
    taken = [name for name in ("index.html", "files", "licenses") if os.path.lexists(folder / name)]
    if taken and not (index.is_file() and MARK.encode() in index.read_bytes()):
        raise SiteError(f"{folder / taken[0]} is in the way, and is not of an earlier site; "
                        "choose another folder")


def check_apart(folder: Path, sources: list[Path]) -> None:
    """Refuses one that is itself published, where each site would hold all the earlier ones."""
    for inside in (source / part for source in sources for part in ("data", "assets")):
        if folder.resolve().is_relative_to(inside.resolve()):
            raise SiteError(f"the site cannot be in {inside}, which goes into it; "
                            "choose another folder")


def write(site: Site, program: Path, folder: Path) -> None:
    """Replaces an earlier site's index.html, files/ and licenses/, and leaves all else there."""
    check_folder(folder)
    output = Output()
    page = make_index(site, program, output)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "index.html").write_text(page, "utf-8", errors="replace")
    for earlier in "files", "licenses":
        shutil.rmtree(folder / earlier, ignore_errors=True)
    licences = {f"licenses/{name}": text for name, text in site.licences.items()}
    for url, data in {**output.files, **licences}.items():
        (folder / url).parent.mkdir(parents=True, exist_ok=True)
        (folder / url).write_bytes(data)


def run(parser: argparse.ArgumentParser, make: Callable[[argparse.Namespace], Site]) -> None:
    """The whole of a script that writes a site."""
    parser.add_argument("--program", type=Path, required=True,
                        help="the .js that Emscripten wrote, beside its .wasm")
    parser.add_argument("--mod", type=Path, action="append", default=[],
                        help="a folder or a zip to bake in; repeatable")
    parser.add_argument("folder", type=Path, help="where the site goes")
    given = parser.parse_args()
    try:
        check_apart(given.folder, [*given.mod, *filter(None, [vars(given).get("game")])])
        write(make(given), given.program, given.folder)
    except (SiteError, OSError, zipfile.BadZipFile) as error:
        sys.exit(f"error: {error}")


def try_game(site: Site, program: Path, sources: list[Path]) -> None:
    """Starts it with no display, so that its author meets an error before any player does."""
    wasm = program.with_suffix(".wasm")
    if b"--ticks N" not in wasm.read_bytes():  # it is not on hg_game_run, whose usage has that
        return
    files = {path: base64.b64encode(data).decode() for path, data in site.files.items()}
    given = {"script": str(program.resolve()), "wasm": str(wasm), "files": files,
             "words": [*site.arguments(), "--ticks", "1"]}
    done = subprocess.run(["node", Path(__file__).with_name("try-game.js")], capture_output=True,
                          input=json.dumps(given), encoding="utf-8", errors="replace")
    places = dict(zip(site.folders, sources))
    sys.stderr.write(re.sub(r"(?m)^/(game|mods/\d+)(?=[/:])",
                            lambda found: str(places.get(found[0], found[0])), done.stderr))
    if done.returncode != 0:
        hint = "; --font publishes an installed font" * ("no font to use" in done.stderr)
        raise SiteError(f"the game does not start, so no site was written{hint}")


def small_game(given: argparse.Namespace) -> Site:
    site = Site()
    for source in [given.game, *given.mod]:
        site.add_folder(source)
    site.name_after("/game")
    site.logo, site.icon = site.find_asset("logo.png"), site.find_asset("icon.png")
    for name in given.font:
        if not site.add_font(name):
            raise SiteError(f"the font {name} is neither installed nor in assets/")
    if not any([site.add_font(name) for name in GAME_FONTS]) and not given.font:
        raise SiteError("there is no font to publish; install DejaVu, or name one with --font")
    try_game(site, given.program, [given.game, *given.mod])
    return site


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--game", type=Path, required=True,
                         help="the folder with mod.json, data/ and assets/")
    options.add_argument("--font", action="append", default=[],
                         help="the file name of an installed font that the game asks for")
    run(options, small_game)

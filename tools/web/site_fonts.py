"""A site's fonts. A browser lends a program none, so the site brings its own."""
import io
import logging
import subprocess
from pathlib import Path

from fontTools import subset  # type: ignore
from fontTools.ttLib import TTFont  # type: ignore
from fontTools.ttLib.tables.DefaultTable import DefaultTable  # type: ignore

FOLDERS = [Path.home() / ".local/share/fonts", Path("/usr/local/share/fonts"),
           Path("/usr/share/fonts")]
LARGE = 150_000  # bytes
ALWAYS_KEPT = [*range(0x20, 0x100), *range(0x2010, 0x2027), 0xfffd]


def find(name: str) -> Path | None:
    return next((path for folder in FOLDERS for path in sorted(folder.rglob("*"))
                 if path.name.lower() == name.lower() and path.is_file()), None)


def licences_of(font: Path) -> dict[str, bytes]:
    """Debian's notice for it, and the common licences that that only points at."""
    owner = subprocess.run(["dpkg-query", "-S", font], capture_output=True, text=True).stdout
    package = owner.partition(":")[0]
    notice = Path("/usr/share/doc", package, "copyright")
    if not package or not notice.is_file():
        return {}
    text = notice.read_bytes()
    return {f"{package}.txt": text,
            **{f"{path.name}.txt": path.read_bytes()
               for path in Path("/usr/share/common-licenses").iterdir() if bytes(path) in text}}


def is_large(path: str, data: bytes) -> bool:
    return len(data) > LARGE and path.lower().endswith((".ttf", ".otf", ".ttc"))


def abridge(data: bytes, text: str) -> bytes:
    """The font with no outlines but those of the text and of Latin-1. It still lists every
    character and its width, so that text is laid out as it will be when the whole has come."""
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    font = TTFont(io.BytesIO(data), fontNumber=0, recalcBBoxes=False, recalcTimestamp=False)
    whole = {tag: font.reader[tag] for tag in ("cmap", "hhea", "hmtx", "kern") if tag in font}
    cutter = subset.Subsetter(subset.Options(
        retain_gids=True, notdef_outline=True, layout_features=[], name_IDs=["*"],
        drop_tables=["GSUB", "GPOS", "GDEF", "kern", "vhea", "vmtx"]))
    cutter.populate(unicodes=ALWAYS_KEPT, text=text, gids=[font["maxp"].numGlyphs - 1])
    cutter.subset(font)
    cut = io.BytesIO()
    font.save(cut)
    font = TTFont(cut, recalcTimestamp=False)
    for tag, table in whole.items():
        font[tag] = DefaultTable(tag)
        font[tag].data = table
    abridged = io.BytesIO()
    font.save(abridged)
    return abridged.getvalue()

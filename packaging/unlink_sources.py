"""Run by `meson install`: a link from an installed page to what is not installed becomes its path.

Arguments: the prefix, and the folder of documents, which is laid out as the sources are.
"""

import os
import re
import sys
from pathlib import Path


def unlink_sources(page: Path, documents: Path) -> None:
    def mended(link: re.Match[str]) -> str:
        words, target = link[1], page.parent / link[2]
        if target.exists():
            return link[0]
        path = Path(os.path.relpath(target, documents)).as_posix()
        return f"`{path}`" if words == target.name else f"{words} (`{path}`)"

    text = page.read_text(encoding="utf-8")
    page.write_text(re.sub(r"\[([^]]*)\]\((\.\./[^)#]*)[^)]*\)", mended, text), encoding="utf-8")


def main() -> None:
    prefix, folder = sys.argv[1:]
    documents = Path(os.environ["MESON_INSTALL_DESTDIR_PREFIX"], os.path.relpath(folder, prefix))
    for page in documents.rglob("*.md"):
        unlink_sources(page, documents)


if __name__ == "__main__":
    main()

"""Prints a linker's version script that exports what the headers in a folder declare, and no more.

Usage: list_exports.py FOLDER
"""
import re
import sys
from pathlib import Path

# A declaration starts in the first column, and its name comes before the first bracket.
FUNCTION = re.compile(r"^(?!typedef|static)(?:\w[\w *]*)?\b(hg_\w+)\((?!\*)", re.MULTILINE)
VARIABLE = re.compile(r"^extern [\w *]*\b(hg_\w+)[;[]", re.MULTILINE)

if __name__ == "__main__":
    names = {name for header in Path(sys.argv[1]).glob("*.h") for kind in (FUNCTION, VARIABLE)
             for name in kind.findall(header.read_text(encoding="utf-8"))}
    print("{ global:", *(f"{name};" for name in sorted(names)), "local: *; };", sep="\n")

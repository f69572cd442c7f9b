"""Runs a lesson, and fails with the differences unless it prints exactly what is expected.

Usage: compare.py PROGRAM EXPECTED_FILE [ARGUMENT ...]
"""
import difflib
import subprocess
import sys
from pathlib import Path


def main(program: str, expected_file: str, *arguments: str) -> int:
    printed = subprocess.run([program, *arguments], check=True, stdout=subprocess.PIPE,
                             text=True).stdout
    expected = Path(expected_file).read_text(encoding="utf-8")
    sys.stdout.writelines(difflib.unified_diff(
        expected.splitlines(keepends=True), printed.splitlines(keepends=True),
        expected_file, "printed"))
    return 0 if printed == expected else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

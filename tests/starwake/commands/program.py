"""Runs the built program as a user would: in a scratch folder, with no display and no sound."""

import json
import os
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[3]
PROGRAM = Path(os.environ["STARWAKE"]).resolve()
EXAMPLES = ROOT / "examples" / "mods"
SURVIVAL = ("--mode", "survival", "--seed", "1")
FULL_DISK = Path("/dev/full")

Word = str | Path
Result = subprocess.CompletedProcess[str]

needs_full_disk = unittest.skipUnless(FULL_DISK.exists(), "there is no /dev/full")


def strict_json(text: str) -> Any:
    """Python's own reader lets duplicate keys and NaN through."""
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(dict(pairs)) != len(pairs):
            raise ValueError(f"a duplicate among {[key for key, _ in pairs]}")
        return dict(pairs)

    def refuse(word: str) -> None:
        raise ValueError(f"{word} is not JSON")

    return json.loads(text, object_pairs_hook=unique, parse_constant=refuse)


def png_size(path: Path) -> tuple[int, int]:
    signature, width, height = struct.unpack(">8s8xII", path.read_bytes()[:24])
    assert signature == b"\x89PNG\r\n\x1a\n"
    return width, height


class ProgramTest(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name).resolve()
        self.program = PROGRAM
        self.env = dict(os.environ, XDG_DATA_HOME=str(self.scratch / "share"), STARWAKE_DATA="",
                        DISPLAY="", SDL_VIDEODRIVER="offscreen", SDL_AUDIODRIVER="dummy")
        # A sanitizer's own exit status is 1, which would pass for the program's.
        for name in ("ASAN_OPTIONS", "UBSAN_OPTIONS"):
            self.env[name] = self.env.get(name, "") + ":exitcode=99"

    def starwake(self, *words: Word, status: int = 0, stdout: Any = subprocess.PIPE) -> Result:
        result = subprocess.run([self.program, *words], cwd=self.scratch, env=self.env,
                                stdin=subprocess.DEVNULL, stdout=stdout, stderr=subprocess.PIPE,
                                encoding="utf-8", timeout=120)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def refusal(self, *words: Word, status: int) -> str:
        """What it says when it fails with no result."""
        result = self.starwake(*words, status=status)
        self.assertEqual(result.stdout, "")
        return result.stderr

    def json_of(self, *words: Word) -> Any:
        return strict_json(self.starwake(*words).stdout)

    def traced(self, *words: Word) -> tuple[Any, list[Any]]:
        """The summary and the trace of a simulation."""
        path = self.scratch / "trace.jsonl"
        summary = self.json_of("simulate", *words, "--trace", path)
        return summary, [strict_json(line) for line in path.read_text().splitlines()]

    def make_mod(self, name: str = "trial", **tables: Any) -> Path:
        """A mod with these tables, each given as rows or as a file's text."""
        folder = self.scratch / name
        (folder / "data").mkdir(parents=True)
        (folder / "mod.json").write_text(json.dumps({"id": name if name.isalpha() else "trial"}))
        for table, rows in tables.items():
            text = rows if isinstance(rows, str) else json.dumps(rows, indent=2)
            (folder / "data" / f"{table}.json").write_text(text, encoding="utf-8")
        return folder

    def add_asset(self, mod: Path, path: str, content: bytes) -> None:
        file = mod / "assets" / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)

#!/usr/bin/env python3
"""Takes numeric fields to the ends of their ranges, and plays. Whatever the game accepts must not
crash or hang; run this on a build with the sanitizers to find undefined behaviour too.

    extremes.py PROGRAM --each [TEXT]   each field alone, or those whose name holds TEXT
    extremes.py PROGRAM --mixes N       N seeded mixtures, each of a tenth of all fields

A field is set wherever it occurs: in every row, and in every table that has one of that name.
Some fields are played in a window, so it needs a display.
"""

import argparse
import json
import os
import random
import re
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sampler import sampler_tables

FORMULA_MOST = 1e6
LOW, HIGH = 0, 1
Ends = dict[str, int]  # from a field's path to LOW or HIGH


class Failure(Exception):
    pass


def limit_processor_time() -> None:
    """A hang is told by the work done, since the machine may be busy."""
    resource.setrlimit(resource.RLIMIT_CPU, (120, 120))


def alternatives(schema: Any, root: Any) -> Iterator[Any]:
    if "$ref" in schema:
        name = schema["$ref"].split("/")[-1]
        if name.startswith("object"):
            yield root["definitions"][name]
    elif "anyOf" in schema:
        for choice in schema["anyOf"]:
            yield from alternatives(choice, root)
    else:
        yield schema


def push(value: Any, schema: Any, root: Any, path: str, ends: Ends, seen: set[str]) -> Any:
    """The value with the chosen fields at their ends. Notes each numeric field that it passes."""
    for form in alternatives(schema, root):
        kind = form.get("type")
        if kind in ("number", "integer", ["number", "string"]):
            seen.add(path)
            limits = form.get("minimum", -FORMULA_MOST), form.get("maximum", FORMULA_MOST)
            return limits[ends[path]] if path in ends else value
        if kind == "array" and isinstance(value, list):
            return [push(item, form["items"], root, path, ends, seen) for item in value]
        if kind == "object" and isinstance(value, dict):
            entry = next(iter(form.get("patternProperties", {}).values()), None)
            return {key: push(item, entry or form["properties"][key], root,
                              path if entry else f"{path}.{key}".lstrip("."), ends, seen)
                    for key, item in value.items()}
    return value


class Trials:
    def __init__(self, program: str, scratch: Path) -> None:
        self.program, self.scratch = program, scratch
        (scratch / "user").mkdir()
        (scratch / "user" / "settings.json").write_text(
            json.dumps({"format": 1, "window": {"width": 480, "height": 360}}))
        self.mods = ["--user-dir", str(scratch / "user")]
        self.mods += self.write_mod("sampler", sampler_tables(self.json_of("dump")))
        self.tables = self.json_of("dump")
        self.schemas = {table: self.json_of("schema", table) for table in self.tables}
        self.fields: set[str] = set()
        self.patches({})

    def run(self, *words: str) -> subprocess.CompletedProcess[str]:
        env = dict(os.environ, SDL_AUDIODRIVER="dummy", ASAN_OPTIONS="exitcode=99",
                   UBSAN_OPTIONS="halt_on_error=1:exitcode=99")
        try:
            result = subprocess.run([self.program, *self.mods, *words], env=env, timeout=900,
                                    preexec_fn=limit_processor_time,
                                    capture_output=True, encoding="utf-8", errors="replace")
        except subprocess.TimeoutExpired:
            raise Failure(f"{' '.join(words)}: it never ended") from None
        if result.returncode not in (0, 1):
            raise Failure(f"{' '.join(words)}: status {result.returncode}\n{result.stderr[-3000:]}")
        return result

    def json_of(self, *words: str) -> Any:
        result = self.run(*words)
        if result.returncode != 0:
            raise Failure(result.stderr)
        return json.loads(result.stdout)

    def write_mod(self, name: str, tables: dict[str, Any]) -> list[str]:
        data = self.scratch / name / "data"
        data.mkdir(parents=True, exist_ok=True)
        after = [] if name == "sampler" else ["sampler"]
        (data.parent / "mod.json").write_text(json.dumps({"id": name, "after": after}))
        for table, rows in tables.items():
            (data / f"{table}.json").write_text(json.dumps(rows, indent=1))
        return ["--mod", str(data.parent)]

    def patches(self, ends: Ends) -> dict[str, Any]:
        patches = {}
        for table, rows in self.tables.items():
            pushed = push(rows, self.schemas[table], self.schemas[table], "", ends, self.fields)
            changes = {row: {key: value for key, value in pushed[row].items()
                             if value != rows[row][key]} for row in rows}
            patches[table] = {row: change for row, change in changes.items() if change}
        return patches

    def accepted(self, patches: dict[str, Any]) -> list[str]:
        """Leaves out the rows that the game refuses, as when one field must exceed another."""
        while True:
            mod = self.write_mod("extreme", patches)
            result = self.run(*mod, "dump", "groups")
            if result.returncode == 0:
                return mod
            refused = re.findall(r": error: (\w+)\.(\w+)", result.stderr)
            if not [patches[table].pop(row) for table, row in refused if row in patches[table]]:
                for table in {table for table, _ in refused if patches[table]} or patches:
                    patches[table] = {}

    def play(self, ends: Ends) -> int:
        """Returns how many rows were changed."""
        patches = self.patches(ends)
        mod = self.accepted(patches)
        picture = ["--screenshot", str(self.scratch / "last.png"), "--size", "400x300"]
        runs = [["simulate", "--mode", "campaign", "--ticks", "780", *picture],
                ["simulate", "--mode", "survival", "--ticks", "900"]]
        if any(patches[table] for table in ("sounds", "music", "interface", "fonts", "effects")):
            runs.append(["--mode", "campaign", "--pilot", "auto", "--ticks", "150"])
        for words in runs:
            result = self.run(*mod, *words)
            if result.returncode != 0:
                raise Failure(f"{' '.join(words)}: accepted, and then\n{result.stderr[-3000:]}")
        return sum(map(len, patches.values()))


def mixture(fields: list[str], seed: int) -> Ends:
    chance = random.Random(seed)
    return {field: chance.choice((LOW, HIGH)) for field in chance.sample(fields, len(fields) // 10)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("--each", nargs="?", const="", metavar="TEXT")
    parser.add_argument("--mixes", type=int, default=0, metavar="N")
    given = parser.parse_args()
    failures = 0
    with tempfile.TemporaryDirectory() as scratch:
        trials = Trials(given.program, Path(scratch))
        fields = sorted(trials.fields)
        cases = {f"mixture {seed}": mixture(fields, seed) for seed in range(given.mixes)}
        cases |= {f"{field} {('low', 'high')[end]}": {field: end} for field in fields
                  for end in (LOW, HIGH) if given.each is not None and given.each in field}
        print(f"1..{len(cases)}")
        for number, (name, ends) in enumerate(cases.items(), 1):
            try:
                print(f"ok {number} - {name}, in {trials.play(ends)} rows", flush=True)
            except Failure as failure:
                failures += 1
                print(f"not ok {number} - {name}", *f"{ends}\n{failure}".splitlines(), sep="\n# ",
                      flush=True)
    return 1 if failures or not cases else 0


if __name__ == "__main__":
    sys.exit(main())

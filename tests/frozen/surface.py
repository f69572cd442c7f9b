#!/usr/bin/env python3
"""Prints what a release promises to keep, one name a line: surface.py PROGRAM"""

import hashlib
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]


def ask(program: str, *words: str) -> str:
    return subprocess.run([program, *words], check=True, stdout=subprocess.PIPE,
                          encoding="utf-8").stdout


def in_the_tree() -> Iterator[str]:
    for header in (ROOT / "include").rglob("*.h"):
        yield f"header {header.relative_to(ROOT / 'include').as_posix()}"
        code = re.sub(r"/\*.*?\*/", "", header.read_text(encoding="utf-8"), flags=re.DOTALL)
        yield from (f"name {name}" for name in re.findall(r"\b(?:hg|HG)_\w+", code))
    for file in (ROOT / "assets").rglob("*.*"):
        yield f"asset {file.relative_to(ROOT / 'assets').as_posix()}"
    for file in (ROOT / "data").rglob("*.json"):
        table = Path(file.relative_to(ROOT / "data").parts[0]).stem
        rows = json.loads(file.read_text(encoding="utf-8"))
        yield from (f"row {table}.{row}" for row in rows if not row.startswith("$"))
    for file in (ROOT / "tests" / "replays").glob("*.replay"):
        yield f"recording {file.name} {hashlib.sha256(file.read_bytes()).hexdigest()[:16]}"


def on_the_command_line(program: str) -> Iterator[str]:
    commands = re.findall(r"^  ([a-z][a-z-]*) ", ask(program, "--help"), re.MULTILINE)
    for words in [[], *([command] for command in commands)]:
        for flag in re.findall(r"^  (--[a-z-]+)", ask(program, *words, "--help"), re.MULTILINE):
            yield " ".join(["command starwake", *words, flag])
    with tempfile.TemporaryDirectory() as scratch:
        trace = Path(scratch, "trace")
        summary = ask(program, "simulate", "--ticks", "200", "--trace", str(trace))
        yield from (f"summary {key}" for key in json.loads(summary))
        for step in map(json.loads, trace.read_text().splitlines()):
            yield from (f"trace {step['event']} {key}" for key in step)


def in_a_browser() -> Iterator[str]:
    """Read from the sources, since these tests run where the site's tools are not installed."""
    def find(pattern: str, path: str) -> list[str]:
        return re.findall(pattern, (ROOT / path).read_text(encoding="utf-8"), re.MULTILINE)

    page = "src/hangar/platform/page"
    for names in find(r"fromkeys\(\[([^]]*)\]", "tools/web/site_starwake.py"):
        yield from (f"link {name}" for name in re.findall(r"[\w-]+", names))
    for kind, pattern, path in [
            ("link", r"given\.get\('(\w+)'\)", f"{page}/link.js"),
            ("command tools/web/build", r"^  (--[a-z-]+|-D)", "tools/web/build"),
            ("command tools/play --web", r'add_argument\("(--[a-z-]+)', "tools/web/play.py"),
            ("variable", r"\$\{(STARWAKE_WEB_\w+)", "tools/web/common.sh"),
            ("database name", r"const name = `([^$]*) \$", f"{page}/storage.js"),
            ("database root", r"ROOT = '(.*)'", f"{page}/storage.js"),
            ("database piece", r"PIECE_SIZE = (\d+)", f"{page}/database.js"),
            ("database member", r"@property \S+ \[?(\w+)", f"{page}/versions.js")]:
        yield from (f"{kind} {name}" for name in find(pattern, path))
    for names in find(r"STORES = (.*)", f"{page}/database.js"):
        yield from (f"database store {name}" for name in re.findall(r"\w+", names))


def fields(schema: Any, root: Any, path: str, inside: tuple[str, ...] = ()) -> Iterator[str]:
    name = schema.get("$ref", "").split("/")[-1]
    if name.startswith("object") and name not in inside:
        yield from fields(root["definitions"][name], root, path, (*inside, name))
    if "default" in schema:
        yield f"default {path} {json.dumps(schema['default'])}"
    yield from (f"{limit} {path} {schema[limit]}" for limit in
                ("minimum", "maximum", "minItems", "maxItems") if limit in schema)
    yield from (f"keyword {path} {word}" for word in schema.get("enum", []))
    for part in (*schema.get("anyOf", []), *schema.get("patternProperties", {}).values()):
        yield from fields(part, root, path, inside)
    if "items" in schema:
        yield from fields(schema["items"], root, f"{path}[]", inside)
    for key, part in schema.get("properties", {}).items():
        if not key.startswith("$"):
            yield f"field {path}.{key}"
            yield from fields(part, root, f"{path}.{key}", inside)


def surface(program: str) -> set[str]:
    lines = {*in_the_tree(), *on_the_command_line(program), *in_a_browser()}
    for table in json.loads(ask(program, "dump")):
        schema = json.loads(ask(program, "schema", table))
        lines.update(fields(schema, schema, table))
    return lines


def broken_promises(promised: list[str], present: set[str]) -> list[str]:
    """Every line must still hold, but a range may have widened."""
    limits = {tuple(line.split()[:2]): float(line.split()[2]) for line in present
              if line.startswith(("min", "max"))}

    def holds(line: str) -> bool:
        if not line.startswith(("min", "max")):
            return line in present
        limit, path, then = line.split()
        now = limits.get((limit, path), float(then))
        return now <= float(then) if limit.startswith("min") else now >= float(then)

    return [line for line in promised if not holds(line)]


if __name__ == "__main__":
    print(*sorted(surface(sys.argv[1])), sep="\n")

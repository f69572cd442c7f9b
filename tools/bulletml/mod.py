"""Writes patterns into a mod, without losing any that it has."""

import hashlib
import json
import re
from pathlib import Path
from typing import Any

from .document import Problem
from .translate import MAX_ID, Pattern, Step, id_of

GAME = Path(__file__).resolve().parents[2]
DEMO = "_demo"


def name_of(source: Path) -> str:
    name = id_of(f"{source.parent.name}_{re.sub(r'(?i)[.]xml$', '', source.name)}")
    if len(name + DEMO) > MAX_ID:
        raise Problem(0, f"its folder and name come to more than {MAX_ID - len(DEMO)} characters")
    return name


def steps_text(steps: list[Step], indent: str) -> str:
    """One step on each line, as in the game's own files."""
    inner = indent + "  "
    return "[\n" + ",\n".join(inner + object_text(step, inner) for step in steps) + f"\n{indent}]"


def object_text(fields: dict[str, Any], indent: str) -> str:
    members = [f'"{key}": {json.dumps(value)}' for key, value in fields.items() if key != "steps"]
    if "steps" in fields:
        members.append(f'"steps": {steps_text(fields["steps"], indent)}')
    return "{" + ", ".join(members) + "}"


def file_text(note: str, rows: dict[str, Any]) -> str:
    lines = [f'  "$comment": {json.dumps(note)}']
    lines += [f'  "{name}": {object_text(row, "  ")}' for name, row in rows.items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def read_text(file: Path) -> str:
    content = file.read_bytes()
    is_wide = content[:2] in (b"\xff\xfe", b"\xfe\xff")
    return content.decode("utf-16" if is_wide else "utf-8", "replace")


def ids_in(file: Path) -> set[str]:
    """The outermost keys. The game also reads comments and trailing commas, which json does not."""
    found, depth = set(), 0
    for match in re.finditer(r'//.*|/\*(?s:.*?)\*/|"((?:\\.|[^"\\])*)"(\s*:)?|[{}]',
                             read_text(file)):
        depth += (match[0] == "{") - (match[0] == "}")
        if depth == 1 and match[2]:
            found.add(match[1])
    return found


class Mod:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.files: dict[tuple[str, str], Path] = {}  # by table and row: where the row is
        for root in (folder, GAME):
            for table in ("patterns", "enemies", "paths", "stages"):
                data = root / "data"
                for file in [*data.glob(f"{table}.json"), *data.glob(f"{table}/**/*.json")]:
                    self.files |= {(table, name): file for name in ids_in(file)}

    def add(self, source: Path, name: str, patterns: dict[str, Pattern]) -> None:
        """With a stage in which a foe fires it once, so that it can be tried, and is in use."""
        demo = name + DEMO
        tables: dict[str, dict[str, Any]] = {
            "patterns": patterns,
            "paths": {demo: {"steps": [{"move": "hold"}]}},
            "enemies": {demo: {"sprite": "lancer", "radius": 0, "margin": 2000, "path": demo,
                               "pattern": name}},
            "stages": {demo: {"in_campaign": False, "length": 30, "waves": {
                "shooter": {"at": 0, "enemy": demo, "position": [300, 220]}}}}}
        # Two folders may share a name, so a mark tells the files apart without telling the path.
        mark = "source " + hashlib.sha256(bytes(source)).hexdigest()[:8]
        note = f"Imported from {source.parent.name}/{source.name} ({mark})."
        targets = {table: self.folder / "data" / table / f"{name}.json" for table in tables}
        for table, rows in tables.items():
            target = targets[table]
            others = [(row, self.files[table, row]) for row in rows
                      if self.files.get((table, row), target) != target]
            if target.exists() and mark not in read_text(target):
                others.append((name, target))
            if others:
                raise Problem(0, f"{table}.{others[0][0]} is in {others[0][1]} already, and did "
                              "not come from this file; rename the file or its folder")
        self.write_manifest()
        for table, rows in tables.items():
            targets[table].parent.mkdir(parents=True, exist_ok=True)
            draft = targets[table].with_suffix(".part")
            draft.write_text(file_text(note, rows), encoding="utf-8")
            draft.replace(targets[table])
            self.files |= {(table, row): targets[table] for row in rows}

    def write_manifest(self) -> None:
        manifest = self.folder / "mod.json"
        if not manifest.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            name = id_of(self.folder.resolve().name)[:MAX_ID]
            manifest.write_text(json.dumps({"id": name, "format": 1}, indent=2) + "\n")

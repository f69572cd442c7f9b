"""Checks that need another program: a JSON Schema validator, or a locale compiler.

Usage: test_sample_tool.py TABLE_SAMPLE CASE. Exits with 77 if that other program is missing.
"""

import importlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

SKIPPED = 77

GOOD: list[tuple[str, object]] = [
    ("weapons", {"$schema": "x", "$comment": "y", "gone": None}),
    ("weapons", {"a": {"extends": "b", "abstract": True, "attack": None, "$comment": "z"}}),
    ("weapons", {"a": {"attack": {"$multiply": 1.5}, "interval": {"$add": -1}}}),
    ("weapons", {"a": {"levels": {"$append": [1], "$remove": [2]}, "muzzle": [1, 2.5]}}),
    ("weapons", {"a": {"steps": [{"steps": [{"fire": {"speed": 1}}]}], "camp": "enemy"}}),
    ("stages", {"s": {"waves": {"a": None, "b": {"at": {"$add": 1}, "spawn": "ships.x"}}}}),
    ("stages", {"s": {"routes": {"r": {"$append": [[1, 2]]}}}}),
    ("sprites", {"p": {"image": "a.png", "tint": "#AABBCC80"}}),
]

BAD: list[tuple[str, object]] = [
    ("weapons", {"Bad Id": {}}),
    ("weapons", {"a": {"atack": 1}}),
    ("weapons", {"a": {"attack": 1.5}}),
    ("weapons", {"a": {"attack": 10000}}),
    ("weapons", {"a": {"attack": {"$append": [1]}}}),
    ("weapons", {"a": {"attack": {"$add": 1, "$multiply": 2}}}),
    ("weapons", {"a": {"camp": "friend"}}),
    ("weapons", {"a": {"muzzle": [1, 2, 3]}}),
    ("weapons", {"a": {"levels": [1, 2, 3, 4, 5, 6]}}),
    ("weapons", {"a": {"steps": [{"steps": [{"fire": {"sped": 1}}]}]}}),
    ("stages", {"s": {"waves": {"a": {"extends": "b"}}}}),
    ("sprites", {"p": {"tint": "red"}}),
]


def run(*command: str, env: dict[str, str] | None = None) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, env=env).stdout


def write_mod(folder: Path) -> str:
    (folder / "data").mkdir()
    (folder / "mod.json").write_text('{"id": "base"}')
    (folder / "data/weapons.json").write_text(
        '{"a": {"interval": 0.25, "muzzle": [1.5, 0], "steps": [{"wait": 1.5e-7}]}}'
    )
    return str(folder)


def schemas_accept_patches_and_refuse_mistakes(tool: str, folder: Path) -> None:
    try:
        validator = importlib.import_module("jsonschema").Draft7Validator
    except ImportError:
        sys.exit(SKIPPED)
    dump = json.loads(run(tool, "dump", write_mod(folder)))
    schemas = {table: json.loads(run(tool, "schema", table)) for table in dump}
    for schema in schemas.values():
        validator.check_schema(schema)
    for table, document in GOOD + list(dump.items()):
        validator(schemas[table]).validate(document)
    for table, document in BAD:
        assert not validator(schemas[table]).is_valid(document), document


def a_decimal_comma_locale_changes_nothing(tool: str, folder: Path) -> None:
    if not shutil.which("localedef") or not Path("/usr/share/i18n/locales/de_DE").exists():
        sys.exit(SKIPPED)
    run("localedef", "-i", "de_DE", "-f", "ISO-8859-1", str(folder / "comma"))
    env = dict(os.environ, LOCPATH=str(folder), LC_ALL="comma")
    assert run("locale", "decimal_point", env=env) == ",\n"
    row = json.loads(run(tool, "dump", write_mod(folder), env=env))["weapons"]["a"]
    assert (row["interval"], row["muzzle"], row["steps"][0]["wait"]) == (0.25, [1.5, 0], 1.5e-7)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        globals()[sys.argv[2]](sys.argv[1], Path(scratch))

"""A programmer's mistakes either do not compile, or are named on standard error.

Usage: test_mistakes.py MISTAKES_PROGRAM INCLUDE_FOLDER COMPILER...
"""
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM, INCLUDE, *COMPILER = sys.argv[1:]
TYPES = """
#include <hangar/fields.h>
typedef struct gun { hg_row row; int shots; double range; } gun;
typedef struct rowless { int shots; } rowless;
typedef struct late { int shots; hg_row row; } late;
"""


def compiles(declaration: str) -> bool:
    return subprocess.run([*COMPILER, "-std=c11", "-I", INCLUDE, "-fsyntax-only", "-xc", "-"],
                          input=TYPES + declaration, text=True, capture_output=True).returncode == 0


def errors_of(mistake: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "bad.png").write_bytes(b"\x89PNG\r\n\x1a\n and no more")
        return subprocess.run([Path(PROGRAM).resolve(), mistake], cwd=folder, text=True,
                              capture_output=True).stderr


class Mistakes(unittest.TestCase):
    def test_a_c_type_that_no_field_can_be_does_not_compile(self) -> None:
        self.assertTrue(compiles("hg_field f[] = {{HG_MEMBER(gun, shots)}, {HG_BARE_FIELD(int)}};"))
        self.assertFalse(compiles("hg_field f[] = {{HG_MEMBER(gun, range)}};"))
        self.assertFalse(compiles("hg_field f[] = {{HG_BARE_FIELD(short)}};"))

    def test_a_table_that_does_not_begin_with_its_row_does_not_compile(self) -> None:
        self.assertTrue(compiles('hg_table t = {HG_TABLE("guns", gun)};'))
        self.assertFalse(compiles('hg_table t = {HG_TABLE("guns", rowless)};'))
        self.assertFalse(compiles('hg_table t = {HG_TABLE("guns", late)};'))

    def test_an_int_described_as_a_float_is_named(self) -> None:
        self.assertIn('"shots" has a type that does not fit its member', errors_of("int_as_float"))

    def test_a_row_struct_without_its_row_is_named(self) -> None:
        self.assertIn('"shots" overlaps the hg_row', errors_of("no_row"))

    def test_an_asset_with_no_loader_is_named(self) -> None:
        self.assertEqual(errors_of("no_loader"),
                         'hangar: the type "ship" has the asset "bad.png", but nothing will load '
                         "it; set hg_world_desc.loader\n")

    def test_a_corrupt_picture_is_named_once_whoever_asks_for_it(self) -> None:
        for mistake in ["show", "placeholder", "request"]:
            self.assertRegex(errors_of(mistake), r"\Ahangar: .*bad\.png.*\n\Z", mistake)
        self.assertEqual(errors_of("quiet_request"), "")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])

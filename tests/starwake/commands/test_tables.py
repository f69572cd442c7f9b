"""dump, explain, schema and reference, and the shipped files against them."""

from pathlib import Path

from jsonschema import Draft7Validator

from program import EXAMPLES, ROOT, ProgramTest, strict_json


class Tables(ProgramTest):
    def test_dump_resolves_inheritance_and_leaves_out_templates(self) -> None:
        mod = self.make_mod(weapons={
            "template": {"extends": "bolt_gun", "abstract": True, "interval": 0.4},
            "heavy_gun": {"extends": "template", "attack": {"$multiply": 3}}})
        everything = self.json_of("dump", "--mod", mod)
        weapons = self.json_of("dump", "weapons", "--mod", mod)
        self.assertEqual(everything["weapons"], weapons)
        self.assertNotIn("template", weapons)
        self.assertEqual(weapons["heavy_gun"],
                         weapons["bolt_gun"] | {"attack": 300, "interval": 0.4})

    def test_mods_apply_in_the_order_given(self) -> None:
        add = self.make_mod("add", weapons={"bolt_gun": {"attack": {"$add": 10}}})
        double = self.make_mod("double", weapons={"bolt_gun": {"attack": {"$multiply": 2}}})
        for first, second, attack in ((add, double, 220), (double, add, 210)):
            weapons = self.json_of("dump", "weapons", "--mod", first, "--mod", second)
            self.assertEqual(weapons["bolt_gun"]["attack"], attack)

    def test_bad_data_gives_its_place_and_no_result(self) -> None:
        self.make_mod(weapons='{\n  "bolt_gun": {"attack": 1.5}\n}')
        for words in (["dump"], ["explain", "weapons", "bolt_gun"], ["simulate"], []):
            self.assertIn("trial/data/weapons.json:2:26: error: weapons.bolt_gun.attack",
                          self.refusal(*words, "--mod", "trial", status=1))

    def test_a_missing_mod_is_named(self) -> None:
        self.assertIn("nowhere", self.refusal("dump", "--mod", "nowhere", status=1))

    def test_explain_gives_the_mod_file_and_line(self) -> None:
        self.make_mod(weapons={"bolt_gun": {"attack": {"$add": 5}}})
        text = self.starwake("explain", "weapons", "bolt_gun", "--mod", "trial").stdout
        self.assertRegex(text, r"attack = 105  \(trial, trial/data/weapons.json:\d\)")
        self.assertRegex(text, r"interval = 0.2  \(starwake, .*data/weapons.*:\d+\)")

    def test_a_schema_refuses_what_the_game_refuses(self) -> None:
        schema = self.json_of("schema", "weapons")
        Draft7Validator.check_schema(schema)
        validator = Draft7Validator(schema)
        self.assertTrue(validator.is_valid({"gun": {"attack": {"$add": 1}}}))
        for row in ({"atack": 1}, {"attack": -1}, {"attack": 1.5}):
            self.assertFalse(validator.is_valid({"gun": row}), row)

    def test_shipped_files_are_strict_json_and_fit_their_schemas(self) -> None:
        validators = {table: Draft7Validator(self.json_of("schema", table))
                      for table in self.json_of("dump")}
        for mod in (ROOT, *(manifest.parent for manifest in EXAMPLES.glob("*/mod.json"))):
            self.assertIn("id", strict_json((mod / "mod.json").read_text(encoding="utf-8")))
            files = sorted((mod / "data").rglob("*.json"))
            self.assertTrue(files, mod)
            for file in files:
                with self.subTest(str(file)):
                    table = Path(file.relative_to(mod / "data").parts[0]).stem
                    rows = strict_json(file.read_text(encoding="utf-8"))
                    self.assertEqual([error.message for error in
                                      validators[table].iter_errors(rows)], [])

    def test_the_table_reference_is_current(self) -> None:
        written = (ROOT / "docs" / "tables.md").read_text(encoding="utf-8")
        self.assertTrue(written == self.starwake("reference").stdout, "run tools/update-docs")

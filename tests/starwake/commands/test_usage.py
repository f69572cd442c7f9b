import re

from program import FULL_DISK, ROOT, SURVIVAL, ProgramTest, needs_full_disk


class Usage(ProgramTest):
    def commands(self) -> list[str]:
        names = re.findall(r"^  ([a-z-]+) ", self.starwake("--help").stdout, re.MULTILINE)
        return [name for name in names if not name.startswith("-")]

    def test_every_command_has_help_with_the_common_options(self) -> None:
        names = self.commands()
        self.assertLessEqual({"simulate", "check", "dump", "explain", "schema", "new-mod"},
                             set(names))
        for name in names:
            text = self.starwake(name, "--help").stdout
            self.assertTrue(text.startswith(f"Usage: starwake {name} "), text)
            self.assertIn("--mod DIR", text)
            self.assertIn("--user-dir DIR", text)
            self.assertEqual(self.starwake("help", name).stdout, text)

    def test_the_manual_has_every_command_and_option(self) -> None:
        manual = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
        helps = self.starwake("--help").stdout
        for name in self.commands():
            self.assertIn(f"`starwake {name}", manual)
            helps += self.starwake(name, "--help").stdout
        for option in set(re.findall(r"^  (--[a-z-]+)", helps, re.MULTILINE)):
            self.assertRegex(manual, f"`{option}[ `]")

    def test_the_version_is_printed(self) -> None:
        self.assertRegex(self.starwake("--version").stdout, r"\Astarwake \d+\.\d+\.\d+\n\Z")

    def test_a_misspelling_gets_a_suggestion(self) -> None:
        for line, meant in {"simulat": "simulate", "simulate --sede 1": "--seed",
                            "simulate --tick=5": "--ticks", "simulate -seed 1": "--seed",
                            "simulate --pilot atuo": "auto", "simulate --mode survivl": "survival",
                            "simulate --ship scuot": "scout", "dump weapon": "weapons",
                            "schema wepons": "weapons",
                            "explain weapons bolt_gnu": "bolt_gun"}.items():
            with self.subTest(line):
                self.assertIn(f'did you mean "{meant}"?', self.refusal(*line.split(), status=2))

    def test_bad_usage_names_the_cause(self) -> None:
        for line, cause in {"simulate --seed": "--seed needs a value",
                            "simulate --seed=": "--seed needs a value",
                            "simulate --trace --seed 1": "--trace needs a value",
                            "simulate --seed -1": 'whole number .* found "-1"',
                            "simulate --seed 18446744073709551616": "whole number",
                            "simulate --ticks 1.5": 'whole number .* found "1.5"',
                            "simulate --from 1,5": "decimal point",
                            "simulate --from nan": "expected a number",
                            "simulate --load-delay 60001": "from 0 to 60000",
                            "simulate --size 1280": "such as 1280x720",
                            "simulate --size 9000x720": "such as 1280x720",
                            "simulate --size 640x480": "needs --screenshot",
                            "simulate --pilot human": "needs the window",
                            "simulate --watch": "--watch is not an option of simulate",
                            "--watch=yes": "--watch takes no value",
                            "--ticks 0": "at least 1",
                            "check --seed 1": "--seed is not an option of check",
                            "check .": "put --mod before it",
                            "check wasp.zip": "put --mod before it",
                            "check WASP.ZIP": "put --mod before it",
                            "dump weapons armors": '"armors" follows',
                            "explain weapons": "needs TABLE ID",
                            "new-mod": "needs NAME_OR_DIR"}.items():
            with self.subTest(line):
                self.assertRegex(self.refusal(*line.split(), status=2), cause)

    def test_no_control_character_is_echoed(self) -> None:
        for words in (["\x1b[2J"], ["--\x1b[2J"], ["dump", "\x1b[2J"],
                      ["simulate", "--mode", "\x1b[2J"]):
            self.assertNotIn("\x1b", self.refusal(*words, status=2))

    def test_options_may_use_an_equals_sign_and_come_first(self) -> None:
        self.assertEqual(self.json_of("--mode=survival", "--seed=7", "simulate", "--ticks=90"),
                         self.json_of("simulate", "--mode", "survival", "--seed", "7",
                                      "--ticks", "90"))

    @needs_full_disk
    def test_a_result_that_cannot_be_written_is_an_error(self) -> None:
        for words in (["--help"], ["--version"], ["dump"], ["schema", "weapons"], ["reference"],
                      ["explain", "weapons", "bolt_gun"], ["new-mod", "./made"],
                      ["simulate", *SURVIVAL, "--ticks", "1"]):
            with self.subTest(words), FULL_DISK.open("w") as full:
                self.assertIn("cannot write to standard output: No space left",
                              self.starwake(*words, status=1, stdout=full).stderr)

"""--record and verify, with sound replays and with those that a stranger has been at."""

import json
import shutil
import struct
from pathlib import Path
from typing import Any

from program import EXAMPLES, ROOT, SURVIVAL, ProgramTest, Word
from replay_file import Sections, read_sections, write_sections


class ReplayTest(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.file = self.scratch / "run.replay"

    def record(self, *words: Word) -> Any:
        return self.json_of("simulate", *words, "--record", self.file)

    def sections(self) -> Sections:
        self.record(*SURVIVAL, "--ticks", "400")
        return read_sections(self.file)

    def forged(self, sections: Sections, version: int = 1) -> Path:
        return write_sections(self.scratch / "forged.replay", sections, version)

    def objection(self, sections: Sections, version: int = 1) -> str:
        said = self.refusal("verify", self.forged(sections, version), status=1)
        self.assertNotRegex(said, r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
        return said

    def test_verify_prints_the_summary_that_simulate_did(self) -> None:
        for words in (("--mode", "caravan", "--ship", "kestrel", "--ticks", "601"),
                      ("--stage", "corona", "--from", "20.5", "--ticks", "120"),
                      ("--seed", str(2**64 - 1), "--mode", "survival", "--pilot", "idle"),
                      ("--mode", "campaign", "--from", "5", "--ticks", "0")):
            self.assertEqual(self.record(*words), self.json_of("verify", self.file), words)

    def test_a_replay_keeps_reactions_and_which_rows_extend_a_template(self) -> None:
        count = {"event": "destroyed", "of": "small_fry", "steps": [{"set": {"k": "k + 0.5"}}]}
        mod = self.make_mod(variables={"k": {}}, modes={"campaign": {"on": {"count": count}}})
        summary = self.record("--mod", mod, "--mode", "campaign", "--ticks", "600")
        self.assertGreater(summary["variables"]["k"], 1)
        self.assertEqual(self.json_of("verify", self.file), summary)

    def test_a_replay_outlives_its_mod_and_ignores_a_rebalance(self) -> None:
        mod = shutil.copytree(EXAMPLES / "stingray", self.scratch / "mod")
        summary = self.record(*SURVIVAL, "--ticks", "600", "--mod", mod, "--ship", "stingray")
        shutil.rmtree(mod)
        result = self.starwake("verify", self.file, "--mod", EXAMPLES / "rebalance")
        self.assertEqual((json.loads(result.stdout), result.stderr), (summary, ""))

    def test_a_mismatch_says_in_which_second(self) -> None:
        sections = self.sections()
        inputs = bytearray(sections[b"INPT"])
        inputs[3 * 238:3 * 240] = b"\x81\x81\0" * 2
        self.assertIn("differs from the recording between tick 180 (0:03) and tick 240 (0:04)",
                      self.objection(sections | {b"INPT": bytes(inputs)}))
        result = sections[b"RSLT"]
        boast = result[:5] + struct.pack("<q", 999999) + result[13:]
        self.assertIn("between tick 360 (0:06) and tick 400 (0:06)",
                      self.objection(sections | {b"RSLT": boast}))

    def test_two_players_are_recorded_with_the_count_that_release_1_0_refuses(self) -> None:
        summary = self.record(*SURVIVAL, "--ship2", "kestrel", "--ticks", "900")
        self.assertEqual(self.json_of("verify", self.file), summary)
        self.assertEqual([each["ship"] for each in summary["players"]], ["scout", "kestrel"])
        self.assertEqual(sum(each["score"] for each in summary["players"]), summary["score"])
        sections = read_sections(self.file)
        self.assertIn(b"\2\5scout\7kestrel", sections[b"OPTS"])
        self.assertEqual(len(sections[b"INPT"]), 900 * 2 * 3)
        self.assertIn("INPT makes no sense",
                      self.objection(sections | {b"INPT": sections[b"INPT"][:900 * 3]}))

    def test_what_a_later_release_may_add_is_skipped_or_named(self) -> None:
        sections = self.sections()
        summary = self.json_of("verify", self.file)
        grown = {b"note": b"hello"} | sections | {b"RSLT": sections[b"RSLT"] + b"more"}
        self.assertEqual(self.json_of("verify", self.forged(grown)), summary)
        newer = "needs a newer Starwake: "
        self.assertIn(newer + "its format is 2", self.objection(sections, version=2))
        self.assertIn(newer + "it has an unknown section, COOP",
                      self.objection(sections | {b"COOP": b""}))
        self.assertIn(newer + "its rules are of level 513",
                      self.objection(sections | {b"LEVL": b"\1\2"}))
        self.assertIn(newer + "tick 1 has an unknown button",
                      self.objection(sections | {b"INPT": b"\0\0\x80" * 400}))
        trio = sections[b"OPTS"].replace(b"\1\5scout", b"\3" + b"\5scout" * 3)
        self.assertIn(newer + "it has 3 players", self.objection(sections | {b"OPTS": trio}))
        tables = sections[b"TBLS"].replace(b'"bolt_gun":{', b'"bolt_gun":{"recoil":1,')
        said = self.objection(sections | {b"TBLS": tables, b"vers": b"\x039.1"})
        self.assertIn("recoil", said)
        self.assertIn("recorded by Starwake 9.1", said)

    def test_a_replay_with_no_level_is_played_by_the_first_rules(self) -> None:
        wave = {"at": 0, "position": [300, 100]}
        mod = self.make_mod(
            bullets={"death": {"attack": 1000000, "radius": 200}},
            enemies={"prize": {"max_hp": 1, "radius": 200, "score": 5000, "solid": False,
                               "path": "stay"},
                     "killer": {"max_hp": 1000000, "radius": 0, "pattern": "kill", "path": "stay"}},
            modes={"practice": {"spawn_safety": 0, "respawn_time": 10, "bombs": 0}},
            paths={"stay": {"steps": [{"move": "hold"}]}},
            patterns={"kill": {"steps": [{"wait": 0.5}, {"fire": "death", "speed": 1}]}},
            weapons={"bolt_gun": {"bullet_speed": 200}},
            stages={"probe": {"length": 20, "in_campaign": False, "waves": {
                "prize": wave | {"enemy": "prize"},
                "killer": wave | {"enemy": "killer", "position": [300, 700]}}}})
        summary = self.record("--mod", mod, "--stage", "probe", "--ticks", "400")
        self.assertEqual((summary["score"], summary["rules_level"]), (5000, 2))
        sections = read_sections(self.file)
        self.assertEqual(sections.pop(b"LEVL"), b"\2\0")
        self.assertIn("differs from the recording", self.objection(sections))

    def test_its_rows_pass_the_checks_of_a_mod(self) -> None:
        sections = self.sections()
        for table, row, field, value, expected in (
                ("weapons", "bolt_gun", "attack", -5, "weapons.bolt_gun.attack: expected"),
                ("aircraft", "scout", "thruster", "gone", "aircraft.scout.thruster: "),
                ("sprites", "scout", "image", "../../mod.json", "sprites.scout.image: "),
                ("sprites", "scout", "image", "/etc/hostname", "sprites.scout.image: "),
                ("weapons", "bolt_gun", "\x1b[2J\x9b", 1, "weapons.bolt_gun"),
                ("weapons", "bolt_gun", "attack", 101, "do not match its data_hash")):
            tables = json.loads(sections[b"TBLS"])
            tables[table][row][field] = value
            self.assertIn(expected,
                          self.objection(sections | {b"TBLS": json.dumps(tables).encode()}))

    def test_a_damaged_file_is_refused_with_the_reason(self) -> None:
        sections = self.sections()
        options, result = sections[b"OPTS"], sections[b"RSLT"]
        for tag, content in ((b"OPTS", options.replace(b"scout", b"\x1b[2Jx")),
                             (b"OPTS", options[:8] + b"\xff" * 4 + options[12:]),
                             (b"OPTS", options[:-1]), (b"RSLT", b"\xff" * 4 + result[4:]),
                             (b"LEVL", b"\0\0"), (b"LEVL", b""),
                             (b"INPT", b""), (b"HASH", bytes(7)), (b"vers", b"\1\7")):
            self.assertIn(f"is damaged: its section {tag.decode()} makes no sense",
                          self.objection(sections | {tag: content}))
        self.assertIn('aircraft has no row "scoot"',
                      self.objection(sections | {b"OPTS": options.replace(b"scout", b"scoot")}))
        del sections[b"HASH"]
        self.assertIn("it has no section HASH", self.objection(sections))

    def test_both_commands_name_a_file_that_is_no_replay(self) -> None:
        self.record(*SURVIVAL, "--ticks", "1")
        self.file.write_bytes(self.file.read_bytes()[:5000])
        for command in ("verify", "replay"):
            for path, reason in ((self.file, "cut short, at 5000 bytes"),
                                 (ROOT / "mod.json", "not a Starwake replay"),
                                 (self.scratch / "none", "no such file")):
                said = self.refusal(command, path, status=1)
                self.assertIn(f"{path}: ", said)
                self.assertIn(reason, said)
            self.refusal(command, status=2)

    def test_a_replay_that_cannot_be_written_is_a_failure(self) -> None:
        said = self.refusal("simulate", "--ticks", "1", "--record", "none/a.replay", status=1)
        self.assertIn("cannot write the replay none/a.replay: there is no such", said)

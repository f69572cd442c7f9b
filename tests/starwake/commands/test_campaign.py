"""The shipped campaign can be won, can be lost, and uses all that it has."""

import subprocess
import sys
from typing import Any

from program import ROOT, ProgramTest


class Campaign(ProgramTest):
    def stages(self) -> dict[str, Any]:
        return {name: row for name, row in self.json_of("dump", "stages").items()
                if row["in_campaign"]}

    def test_the_pilot_clears_it_on_easy_and_meets_every_foe_and_pickup(self) -> None:
        easy = ("--mode", "campaign", "--difficulty", "easy")
        first, steps = self.traced(*easy, "--seed", "1")
        self.assertEqual(first["outcome"], "cleared")

        self.assertTrue(1 / 4 < first["score_by"]["wake"] / first["score"] < 2 / 3)

        steps += self.traced("--mode", "caravan")[1]
        steps += self.traced("--stage", "gallery", "--ticks", "60")[1]
        tables = self.json_of("dump")
        rows = {f"{table}.{row}" for table in ("enemies", "ground_targets", "bosses", "pickups")
                for row in tables[table]}
        self.assertEqual(rows - {step["type"] for step in steps if step["event"] == "show"}, set())

    def test_a_practised_phase_replays_and_a_misspelt_one_is_named(self) -> None:
        run = self.json_of("simulate", "--phase", "searchlights", "--players", "2",
                           "--record", "phase.replay")
        self.assertEqual((run["stage"], run["outcome"]), ("harbor", "cleared"))
        self.assertEqual(sum(run["score_by"].values()), run["score"])
        self.starwake("verify", "phase.replay")
        self.assertIn('did you mean "salute"',
                      self.refusal("simulate", "--phase", "salut", status=2))

    def test_starting_after_a_midboss_leaves_it_out(self) -> None:
        due = self.stages()["harbor"]["waves"]["bailiff"]["at"]
        for start, is_met in ((due - 1, True), (due, True), (due + 1, False)):
            steps = self.traced("--stage", "harbor", "--from", str(start), "--ticks", "90")[1]
            self.assertEqual(any(step["type"] == "bosses.bailiff" for step in steps), is_met, start)

    def test_a_scout_is_offered_its_gun_whatever_the_other_player_holds(self) -> None:
        for ship2, first, second, is_offered in (("scout", "beam", "bolt_pickup", True),
                                                 ("kestrel", "beam", "bolt_pickup", True),
                                                 ("scout", "bolt_pickup", "beam", True),
                                                 ("kestrel", "bolt_pickup", "beam", False)):
            arm = {"event": "shown", "of": "aircraft", "steps": [
                {"when": "self.x < 300", "give": first}, {"when": "self.x > 300", "give": second}]}
            mod = self.make_mod(ship2 + first, modes={"practice": {"on": {"arm": arm}}},
                                bosses={"warden": {"phases": {"salute": {"hp": 1}}}})
            steps = self.traced("--phase", "salute", "--ship2", ship2, "--mod", mod)[1]
            self.assertEqual(any(step["type"] == "pickups.bolt_pickup" and step["tick"] > 60
                                 for step in steps), is_offered, (ship2, first))

    def test_the_balance_report_counts_a_pilots_wounds_by_stage(self) -> None:
        run = ("--difficulty", "insane", "--pilot", "idle", "--ticks", "1800")
        report = subprocess.run(
            [sys.executable, ROOT / "tools" / "balance-report", "--seeds", "1", *run], check=True,
            env=self.env | {"STARWAKE": str(self.program)}, capture_output=True, text=True).stdout
        summary = self.json_of("simulate", "--mode", "campaign", *run)
        self.assertIn(f"cleared: 0 of 1\n  wounds a minute: "
                      f"{summary['wounds'] * 3600 / summary['ticks']:.2f} (harbor ", report)
        self.assertNotIn("harbor 0.00", report)

    def test_the_pacifist_never_clears_boss_rush(self) -> None:
        run = self.json_of("simulate", "--mode", "boss_rush", "--stage", "citadel", "--difficulty",
                           "easy", "--pilot", "pacifist", "--ticks", "24000")
        self.assertNotEqual(run["outcome"], "cleared")

    def test_doing_nothing_loses_every_stage_on_normal(self) -> None:
        outcomes = [self.json_of("simulate", "--stage", stage, "--difficulty", "normal",
                                 "--pilot", "idle")["outcome"] for stage in self.stages()]
        self.assertEqual(outcomes, ["game_over"] * 6)

    def test_each_stage_has_its_own_sky_music_and_boss_of_three_phases(self) -> None:
        stages = self.stages().values()
        for field in ("backdrop", "music", "boss"):
            self.assertEqual(len({stage[field] for stage in stages}), 6, field)
        bosses = self.json_of("dump", "bosses")
        for stage in stages:
            self.assertGreaterEqual(len(bosses[stage["boss"]]["phases"]), 3)

    def test_enemies_are_many_and_look_different(self) -> None:
        tables = self.json_of("dump")
        for table, least in (("enemies", 20), ("ground_targets", 6)):
            images = {tables["sprites"][row["sprite"]]["image"] for row in tables[table].values()
                      if row["sprite"]}
            self.assertGreaterEqual(len(images), least, table)

"""Backdrops that travel, by comparing screenshots of runs that differ in nothing else; and
tools/stage-report."""

import subprocess
import sys
from typing import Any

from program import ROOT, ProgramTest

BACKDROPS = {
    "red": {"sky": "nebula", "tint": "#ff0000", "glow": "#ff0000"},
    "blue": {"sky": "nebula", "tint": "#0000ff", "glow": "#0000ff"},
    "marked": {"extends": "blue", "scenery": {
        "mark": {"sprites": ["moon"], "once": True, "y": -300, "x": [150, 150], "speed": 5}}}}
BOSS = {"sprite": "moon", "path": "still", "phases": {
    "first": {"order": 1, "hp": 99, "pause": 0, "time_limit": 1},
    "second": {"order": 2, "hp": 99, "pause": 0, "time_limit": 3, "pattern": "ten"}}}
TABLES = {
    "backdrops": BACKDROPS,
    "paths": {"still": {"steps": [{"move": "hold", "time": 60}]}},
    "patterns": {"ten": {"steps": [{"fire": "orb", "count": 10, "speed": 1}]}}}
FIGHT = {"length": 1, "warning_time": 0, "boss": "statue", "boss_position": [100, 200]}


class JourneyTest(ProgramTest):
    def trip(self, statue: Any = BOSS, **stage: Any) -> list[Any]:
        row = {"in_campaign": False, "length": 60, "backdrop": "red"} | stage
        mod = self.make_mod(f"trip{len(list(self.scratch.iterdir()))}", stages={"trip": row},
                            bosses={"statue": statue}, **TABLES)
        return ["--mod", mod, "--stage", "trip", "--pilot", "idle"]

    def picture(self, ticks: int, run: list[Any], *more: str) -> bytes:
        file = self.scratch / "shot.png"
        self.starwake("simulate", *run, *more, "--ticks", str(ticks), "--size", "160x90",
                      "--screenshot", file)
        return file.read_bytes()

    def test_a_place_fades_in_at_its_time(self) -> None:
        trip = self.trip(places={"next": {"at": 1, "backdrop": "blue", "fade_time": 1}})
        red, blue = self.trip(), self.trip(backdrop="blue")
        self.assertEqual(self.picture(59, trip), self.picture(59, red))
        self.assertNotIn(self.picture(90, trip), [self.picture(90, red), self.picture(90, blue)])
        self.assertEqual(self.picture(125, trip), self.picture(125, blue))

    def test_a_hold_delays_the_next_place_but_not_a_fade(self) -> None:
        hold = {"hold_when": "stage.time > 1.2"}
        trip = self.trip(**hold, places={"next": {"at": 1, "backdrop": "blue", "fade_time": 1},
                                         "last": {"at": 2, "backdrop": "red"}})
        self.assertEqual(self.picture(200, trip),
                         self.picture(200, self.trip(**hold, backdrop="blue")))

    def test_a_landmark_passes_once_and_skipping_finds_it_under_way(self) -> None:
        trip = self.trip(places={"next": {"at": 10, "backdrop": "marked", "fade_time": 0}})
        blue = self.trip(backdrop="blue")
        for start, is_seen in (("10", False), ("12", True), ("17", False)):
            self.assertEqual(self.picture(2, trip, "--from", start)
                             != self.picture(2, blue, "--from", start), is_seen, start)

    def test_a_phase_brings_its_backdrop_and_the_next_keeps_it(self) -> None:
        boss: Any = {**BOSS, "phases": {"first": {"order": 1, "hp": 99, "time_limit": 1},
                                        "second": {"order": 2, "hp": 99}}}
        blue = self.picture(200, self.trip(boss, **FIGHT, backdrop="blue"))
        boss["phases"]["first"]["backdrop"] = "blue"
        self.assertEqual(self.picture(200, self.trip(boss, **FIGHT)), blue)

    def test_a_stage_keeps_the_sky_that_a_mod_gave_it(self) -> None:
        def late_in_harbor(name: str, stage: Any, **tables: Any) -> bytes:
            mod = self.make_mod(name, backdrops=BACKDROPS, stages={"harbor": stage}, **tables)
            return self.picture(120, ["--mod", mod, "--phase", "last_stand"])

        kept = late_in_harbor("old", {"backdrop": "red"})
        places = {"yards": None, "wheel": None, "anchorage": None}
        phases = {"last_stand": {"backdrop": None}}
        self.assertEqual(kept, late_in_harbor("bare", {"backdrop": "red", "places": places},
                                              bosses={"warden": {"phases": phases}}))
        own = {"own": {"at": 1, "backdrop": "blue"}}
        self.assertNotEqual(kept, late_in_harbor("new", {"backdrop": "red", "places": own}))

    def test_places_leave_the_run_and_its_hashes_as_they_were(self) -> None:
        plain, placed = (self.json_of("simulate", *run, "--ticks", "99") for run in (
            self.trip(), self.trip(places={"next": {"at": 1, "backdrop": "blue"}})))
        self.assertEqual(plain, placed)

    def test_the_stage_report_counts_bullets_by_phase(self) -> None:
        report = subprocess.run(
            [sys.executable, ROOT / "tools" / "stage-report", *self.trip(**FIGHT)], check=True,
            env=self.env | {"STARWAKE": str(self.program)}, capture_output=True, text=True).stdout
        self.assertIn("0.0 before the boss, peak 10,", report)
        self.assertRegex(report, r"1\.\d s  statue\.first: mean 0\.0\n +2\.\d s  statue\.second")

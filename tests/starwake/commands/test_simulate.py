import time
from collections import Counter

from program import FULL_DISK, SURVIVAL, ProgramTest, needs_full_disk

MINUTE = (*SURVIVAL, "--ticks", "3600")
COUNTS = {"instances_created": None, "instances_reused": None}


class Summary(ProgramTest):
    def test_the_summary_has_its_fields(self) -> None:
        summary = self.json_of("simulate", *SURVIVAL, "--ticks", "600")
        self.assertEqual([summary[key] for key in ("mode", "seed", "ticks", "outcome", "stage")],
                         ["survival", 1, 600, "running", None])
        for key in ("state_hash", "data_hash"):
            self.assertRegex(summary[key], r"\A[0-9a-f]{16}\Z")
        for key in ("score", "lives", *COUNTS):
            self.assertGreater(summary[key], 0)

    def test_the_same_inputs_give_the_same_summary_and_trace(self) -> None:
        self.assertEqual(self.traced(*MINUTE), self.traced(*MINUTE))

    def test_slow_loads_change_nothing(self) -> None:
        self.assertEqual(self.traced(*MINUTE, "--load-delay", "50"), self.traced(*MINUTE))

    def test_a_load_delay_is_waited_for(self) -> None:
        start = time.monotonic()
        self.starwake("simulate", *SURVIVAL, "--ticks", "3", "--load-delay", "400")
        self.assertGreaterEqual(time.monotonic() - start, 0.4)

    def test_pool_settings_change_only_the_instance_counts(self) -> None:
        tiny = {"capacity": 1, "expire_time": 0.05, "release_interval": 0.05}
        mod = self.make_mod(groups=dict.fromkeys(self.json_of("dump", "groups"), tiny))
        plain = self.json_of("simulate", *MINUTE)
        starved, steps = self.traced(*MINUTE, "--mod", mod)
        self.assertEqual(starved | COUNTS, plain | COUNTS)
        self.assertGreater(starved["instances_created"], plain["instances_created"])
        self.assertIn("release", {step["event"] for step in steps})

    def test_a_full_stage_names_the_group_that_filled_it_while_loading(self) -> None:
        wave = {"at": 0, "enemy": "mote", "formation": "swarm"}
        mod = self.make_mod(
            enemies={"mote": {"sprite": "scout", "radius": 0}},
            formations={"swarm": {"count": 100, "mirror": "pairs"}},
            stages={"crowd": {"length": 9, "waves": {f"w{i}": wave for i in range(1000)}}})
        result = self.starwake("simulate", "--mod", mod, "--stage", "crowd", "--ticks", "6")
        self.assertRegex(result.stderr, r"groups.enemies: .* 200000 entities, and 19\d{4} are in")

    def test_another_seed_is_another_run_of_the_same_data(self) -> None:
        first = self.json_of("simulate", *MINUTE)
        other = self.json_of("simulate", *MINUTE, "--seed", str(2 ** 64 - 1))
        self.assertEqual(other["seed"], 2 ** 64 - 1)
        self.assertNotEqual(other["state_hash"], first["state_hash"])
        self.assertEqual(other["data_hash"], first["data_hash"])

    def test_it_stops_at_the_outcome(self) -> None:
        idle = self.json_of("simulate", *SURVIVAL, "--pilot", "idle")
        self.assertEqual(idle["outcome"], "game_over")
        self.assertLess(idle["ticks"], 60 * 3600)
        mod = self.make_mod(modes={"survival": {"time_limit": 2}})
        self.assertEqual(self.json_of("simulate", *SURVIVAL, "--mod", mod)["outcome"], "cleared")

    def test_a_broken_picture_is_named_and_changes_nothing(self) -> None:
        mod = self.make_mod()
        self.add_asset(mod, "images/ships/scout.png", b"not a picture")
        broken = self.starwake("simulate", *MINUTE, "--mod", mod)
        self.assertIn("trial/assets/images/ships/scout.png", broken.stderr)
        self.assertEqual(broken.stdout, self.starwake("simulate", *MINUTE).stdout)

    def test_it_leaves_no_file_behind(self) -> None:
        self.starwake("simulate", *SURVIVAL, "--ticks", "10")
        self.assertEqual(list(self.scratch.iterdir()), [])


class Stages(ProgramTest):
    def campaign_stages(self) -> list[str]:
        stages = self.json_of("dump", "stages")
        return sorted((name for name in stages if stages[name]["in_campaign"]),
                      key=lambda name: (stages[name]["order"], name))

    def test_a_stage_a_moment_or_a_pattern_means_practice(self) -> None:
        stage = self.campaign_stages()[-1]
        pattern = min(self.json_of("dump", "patterns"))
        runs = [self.json_of("simulate", "--ticks", "120", *words) for words in
                (["--stage", stage], ["--stage", stage, "--from", "20.5"], ["--pattern", pattern],
                 ["--from", "5"], ["--stage", stage, "--difficulty", "insane", "--from", "20.5"])]
        self.assertEqual({run["mode"] for run in runs}, {"practice"})
        self.assertEqual(runs[0]["stage"], stage)
        self.assertEqual(len({run["state_hash"] for run in runs}), len(runs))

    def test_a_stopped_pattern_is_reported_once(self) -> None:
        mod = self.make_mod(patterns={"runaway": {"steps": [{"repeat": "1000 * 1000"}]}})
        result = self.starwake("simulate", "--pattern", "runaway", "--ticks", "300", "--mod", mod)
        self.assertEqual(result.stderr.count("patterns.runaway: stopped"), 1, result.stderr)

    def test_entities_are_unique_across_stages(self) -> None:
        first = self.campaign_stages()[0]
        mod = self.make_mod(stages={"encore": {"extends": first, "order": -1}},
                            modes={"campaign": {"time_limit": 1, "tally_time": 0}})
        summary, steps = self.traced("--mode", "campaign", "--ticks", "150", "--mod", mod)
        self.assertGreater(summary["stage_number"], 1)
        shows = [step for step in steps if step["event"] == "show"]
        self.assertGreater(sum(step["type"].startswith("aircraft.") for step in shows), 1)
        self.assertEqual(len({step["entity"] for step in shows}), len(shows))


class Trace(ProgramTest):
    def test_each_step_has_the_fields_of_its_event(self) -> None:
        tables = self.json_of("dump")
        extra = {"attach": {"parent"}, "detach": {"parent"}, "show": {"reused", "x", "y"},
                 "hide": {"x", "y"}}
        _, steps = self.traced(*SURVIVAL, "--pilot", "idle")
        self.assertLessEqual({"load", "init", "show", "attach", "detach", "hide", "recycle"},
                             {step["event"] for step in steps})
        self.assertEqual(steps, sorted(steps, key=lambda step: step["tick"]))
        for step in steps:
            self.assertEqual(set(step), {"tick", "event", "entity", "type", "group"}
                             | extra.get(step["event"], set()))
            table, row = step["type"].split(".")
            self.assertEqual(tables[table][row]["group"], step["group"])

    def test_a_cold_show_completes_one_tick_after_its_load(self) -> None:
        _, steps = self.traced(*MINUTE)
        shown = {step["entity"]: step["tick"] for step in steps if step["event"] == "show"}
        loads = [step for step in steps if step["event"] == "load"]
        self.assertLessEqual({"aircraft.scout", "bullets.bolt", "asteroids.large"},
                             {step["type"] for step in loads})
        for step in loads:
            self.assertEqual(shown[step["entity"]], step["tick"] + 1, step)

    def test_parts_attach_to_the_ship_and_go_with_it(self) -> None:
        _, steps = self.traced(*SURVIVAL, "--pilot", "idle")
        ship, = {step["entity"] for step in steps if step["type"] == "aircraft.scout"}
        parts = {step["entity"]: step["type"] for step in steps
                 if step["event"] == "attach" and step["parent"] == ship}
        self.assertCountEqual(parts.values(), ["thrusters.standard_thruster", "weapons.bolt_gun",
                                               "armors.standard_armor"])
        hidden = {step["entity"]: step["tick"] for step in steps if step["event"] == "hide"}
        self.assertEqual({hidden[part] for part in parts}, {hidden[ship]})

    def test_each_hide_is_recycled_on_the_next_tick(self) -> None:
        summary, steps = self.traced(*MINUTE)
        hides = [(step["entity"], step["tick"] + 1) for step in steps
                 if step["event"] == "hide" and step["tick"] < summary["ticks"]]
        self.assertGreater(len(hides), 100)
        self.assertCountEqual(hides, [(step["entity"], step["tick"]) for step in steps
                                      if step["event"] == "recycle"])

    def test_far_more_instances_are_reused_than_created(self) -> None:
        summary, steps = self.traced(*MINUTE)
        self.assertEqual(summary["instances_created"],
                         Counter(step["event"] for step in steps)["init"])
        self.assertEqual(summary["instances_reused"], sum(step.get("reused", 0) for step in steps))
        self.assertGreater(summary["instances_reused"], 5 * summary["instances_created"])

    def test_a_show_and_a_hide_say_where(self) -> None:
        mod = self.make_mod(
            bullets={"spark": {"extends": "orb", "lifetime": 1}},
            patterns={"one": {"steps": [{"fire": "spark", "aim": "absolute", "direction": 270,
                                         "speed": 60, "offset": [0.25, 0], "wait": 9}]}})
        _, steps = self.traced("--mod", mod, "--pattern", "one", "--ticks", "90")
        show, hide = [step for step in steps if step["type"] == "bullets.spark" and "x" in step]
        self.assertEqual((show["x"], show["y"], hide["y"]), (300.25, 220, 220))
        self.assertAlmostEqual(hide["x"], 240, delta=1.5)

    def test_destroying_the_world_is_not_traced(self) -> None:
        _, steps = self.traced(*SURVIVAL, "--ticks", "10")
        self.assertEqual([step["event"] for step in steps if step["type"] == "aircraft.scout"],
                         ["load", "init", "show"])

    def test_bad_usage_leaves_an_old_trace_alone(self) -> None:
        old = self.scratch / "old.jsonl"
        old.write_text("kept")
        self.refusal("simulate", "--mode", "nonsense", "--trace", old, status=2)
        self.assertEqual(old.read_text(), "kept")

    def test_a_trace_that_cannot_be_opened_is_an_error(self) -> None:
        self.assertIn("cannot write the trace to no/such.jsonl: No such file",
                      self.refusal("simulate", *MINUTE, "--trace", "no/such.jsonl", status=1))

    @needs_full_disk
    def test_a_full_disk_is_an_error_however_short_the_trace(self) -> None:
        for ticks in ("1", "3600"):
            self.assertIn("No space left", self.refusal("simulate", *SURVIVAL, "--ticks", ticks,
                                                        "--trace", FULL_DISK, status=1))

"""Each test makes one mod with a row for each slip, and a sound twin that must pass in silence."""

import re
from typing import Any

from program import ProgramTest

FOE = {"sprite": "dart"}
HOLD = {"steps": [{"move": "hold"}]}
ENTER = {"steps": [{"move": "to", "point": [300, 200], "time": 1}, {"move": "hold"}]}


def stage(*foes: str, **fields: Any) -> dict[str, Any]:
    return {"length": 30, "in_campaign": False,
            "waves": {foe: {"at": 0, "enemy": foe} for foe in foes}} | fields


class Warnings(ProgramTest):
    def expect(self, expected: dict[str, str], **tables: Any) -> None:
        """Exactly these fields are warned of, with a file and a line, in words that match."""
        result = self.starwake("check", "--mod", self.make_mod(**tables))
        found = dict(re.findall(r"\.json:\d+:\d+: warning: (\S+): (.*)", result.stderr))
        self.assertEqual(sorted(found), sorted(expected), result.stderr)
        for field, words in expected.items():
            self.assertRegex(found[field], words)

    def test_a_pickup_that_is_given_needs_no_sprite(self) -> None:
        steps = [{"give": "gift"}, {"drop": "litter"}]
        self.expect({"pickups.litter": "sprite"}, pickups={"gift": {}, "litter": {}},
                    enemies={"dart": {"on": {"r": {"event": "hit", "steps": steps}}}})

    def test_a_slip_in_a_template_is_told_once_and_not_for_each_heir(self) -> None:
        mod = self.make_mod(enemies={"small_fry": {"immune_to": ["nothing", "nobody"]}})
        self.assertEqual(self.starwake("check", "--mod", mod).stderr.count("warning:"), 2)

    def test_a_field_that_its_step_does_not_read(self) -> None:
        slips = [({"fire": "orb", "count": 5, "direction": "n * 20"}, "direction", "always 0"),
                 ({"fire": "orb", "speed": "100 + i"}, "speed", "always 0"),
                 ({"count": 3}, "count", 'without "fire"'),
                 ({"fire": "orb", "spread": 30}, "spread", '"count" above 1'),
                 ({"fire": "orb", "time": 2}, "time", 'a pause is "wait"'),
                 ({"launch": "dart", "turn": 9}, "turn", 'without "fire"'),
                 ({"fire": "ray", "speed": 9}, "speed", "on a beam"),
                 ({"turn_to": 9, "direction": 9}, "direction", "the direction itself"),
                 ({"steer": True}, "steer", "no bullet runs it"),
                 ({"wait": "1 / (2 - 2)"}, "wait", "divides by zero"),
                 ({"wait": "1 / rank"}, "wait", "divides by zero")]
        sound = [{"fire": "orb", "count": 5, "speed": "100 + n + i", "repeat": 2, "turn": 9,
                  "time": 2}, {"wait": "1 / rank", "when": "rank"}, {"wait": "1 / (1 + rank)"},
                 {"wait": "if(rank > 0, 1 / rank, 1)"}, {"speed_to": 9}]
        self.expect({f"patterns.p.steps[{index}].{field}": words
                     for index, (_, field, words) in enumerate(slips)},
                    patterns={"p": {"steps": [step for step, _, _ in slips] + sound}},
                    beams={"ray": {}}, enemies={"dart": {"pattern": "p"}})

    def test_a_steer_that_does_less_or_more_than_it_says(self) -> None:
        self.expect({"patterns.p.steps[0].turn": 'on a "steer"',
                     "patterns.p.steps[1].steer": "also turns the bullet",
                     "patterns.q.steps[0].speed_to": "none runs it"},
                    bullets={"orb": {"pattern": "p", "burst": "q"}},
                    patterns={"q": {"steps": [{"speed_to": 9}]}, "p": {"steps": [
                        {"steer": True, "turn": 90}, {"steer": True, "final_speed": 9},
                        {"steer": True, "final_speed": 9, "aim": "relative"}]}})

    def test_a_step_that_never_runs(self) -> None:
        loop, shot = {"wait": 1, "forever": True}, {"fire": "orb"}
        patterns = {"after": [loop, shot], "called": [{"call": "after"}, shot],
                    "gone": [{"vanish": True}, shot],
                    "sound": [loop | {"parallel": True}, loop | {"when": "rank"}, shot]}
        patterns["all"] = [{"call": name, "parallel": True} for name in patterns]
        self.expect({"patterns.after.steps[1]": "never ends",
                     "patterns.called.steps[1]": "never ends",
                     "patterns.gone.steps[1]": "vanished"},
                    patterns={name: {"steps": steps} for name, steps in patterns.items()},
                    enemies={"dart": {"pattern": "all"}})

    def test_fields_of_paths_and_foes_and_what_cannot_be_seen(self) -> None:
        self.expect({"paths.odd.steps[0].point": '"to" or "by"',
                     "parts.walker.path": "on a part", "bosses.big.pattern": "with phases",
                     "bosses.big.phases.b.order": '"a" has this order', "enemies.ghost": "sprite"},
                    paths={"odd": {"steps": [{"point": [9, 9]}]}},
                    parts={"walker": FOE | {"path": "odd"}},
                    enemies={"ghost": {}, "marker": {"radius": 0}, "rider": {"extends": "dart"}},
                    bosses={"big": FOE | {
                        "pattern": "nova_burst",
                        "phases": dict.fromkeys("ab", {"order": 1, "hp": 1}),
                        "parts": {"a": {"part": "walker"}, "b": {"part": "rider"}}}},
                    stages={"s": stage("ghost", "marker", "big")})

    def test_a_boss_that_escapes_has_a_use_for_its_escape_path(self) -> None:
        boss = FOE | {"escape_path": "hold", "path": "enter",
                      "phases": {"a": {"order": 1, "hp": 1, "time_limit": 9}}}
        self.expect({"bosses.stays.escape_path": 'without "steals"'},
                    paths={"hold": HOLD, "enter": ENTER},
                    bosses={"stays": boss, "flees": boss | {"timeout": "escape"}},
                    stages={"s": stage("stays", "flees")})

    def test_an_idle_speaker_or_hold_limit_is_told_once(self) -> None:
        talk = {"event": "started", "steps": [{"speaker": "Me"}]}
        mod = self.make_mod(stages={"s": stage(
            on={"talk": talk},
            waves={"w": {"at": 0, "enemy": "asteroids.small", "hold_limit": 1}})})
        said = self.starwake("check", "--mod", mod).stderr
        self.assertEqual(re.findall(r"warning: \S+\.(\w+): ", said), ["hold_limit", "speaker"])

    def test_a_wave_that_is_never_met_or_is_cut_off(self) -> None:
        self.expect({"stages.s.waves.aside.position": "never comes onto the field",
                     "stages.s.waves.above.position": "never comes onto the field",
                     "stages.s.waves.rock.position": "never comes onto the field",
                     "stages.s.waves.wide.formation": "2 of its 4",
                     "stages.s.waves.late.at": "due at 31 seconds"},
                    paths={"hold": HOLD, "enter": ENTER}, enemies={"foe": FOE},
                    formations={"four": {"count": 4, "interval": 1, "step": [200, 0]}},
                    stages={"s": stage(waves={
                        name: {"at": 0, "enemy": "foe"} | wave for name, wave in {
                            "aside": {"position": [1500, -50]}, "above": {"path": "hold"},
                            "rock": {"enemy": "asteroids.small", "position": [-300, -50]},
                            "wide": {"formation": "four"},
                            "late": {"formation": "four", "at": 28, "path": "enter"},
                            "sound": {"position": [1500, -50], "path": "enter"}}.items()})})

    def test_a_boss_that_cannot_be_fought(self) -> None:
        timed = {"a": {"order": 1, "hp": 1, "time_limit": 9}}
        bosses = {"far": {"path": "hold"}, "thin": {"path": "enter", "radius": 0}, "adrift": {},
                  "hard": {"path": "enter", "armored": True}, "sound": {"path": "enter"},
                  "timed": {"path": "enter", "radius": 0, "phases": timed}}
        self.expect({"stages.far.boss": "never comes onto", "stages.thin.boss": 'no "radius"',
                     "stages.adrift.boss": 'no "path"', "stages.hard.boss": '"armored"'},
                    paths={"hold": HOLD, "enter": ENTER},
                    bosses={name: FOE | boss for name, boss in bosses.items()},
                    stages={name: stage(boss=name) for name in bosses})

    def test_the_pattern_that_is_shown_is_not_called_unused(self) -> None:
        mod = self.make_mod(bullets={"mine": {"extends": "orb"}}, patterns={
            name: {"steps": [{"fire": "mine"}]} for name in ("shown", "spare")})
        said = self.starwake("simulate", "--mod", mod, "--pattern", "shown", "--ticks", "1").stderr
        self.assertEqual(re.findall(r"warning: (\S+): nothing can reach", said), ["patterns.spare"])

    def test_a_patch_to_a_misspelt_wave_is_told_of_the_name(self) -> None:
        wave = max(self.json_of("dump", "stages")["harbor"]["waves"], key=len)
        mod = self.make_mod(stages={"harbor": {"waves": {wave[:-1] + "q": {"mirror": True}}}})
        result = self.starwake("check", "--mod", mod, status=1)
        self.assertRegex(result.stderr, f'no earlier mod has a "{wave[:-1]}q" .* mean "{wave[:-1]}')
        self.assertRegex(result.stdout, r"\A1 error")

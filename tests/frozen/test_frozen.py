"""What was written against a release still works. Never edit a release's folder to make it pass."""

from dataclasses import dataclass
from pathlib import Path

from program import ProgramTest
from surface import broken_promises, surface


@dataclass
class Expected:
    mods: list[str]  # the forms that its mod comes in
    run: list[str]  # the options that play the mod
    types: set[str]  # that come into play then
    variables: dict[str, int]  # at the end
    replays: dict[str, tuple[int, str]]  # the score and the state hash of each


EXPECTED = {
    "1.0": Expected(
        mods=["mod"], run=["--stage", "keepsake_stage", "--ship", "keepsake_ship"],
        types={"bullets.keepsake_shot", "enemies.keepsake_foe", "bosses.keepsake_boss"},
        variables={},
        replays={"best-campaign-normal-fa8ebffdfebb2177": (1760, "cfc110ba9da67a3c"),
                 "modded": (135110, "86a64ea1b85f48fa")}),
    "1.1": Expected(
        mods=["mod", "mod.zip"], run=["--mode", "heirloom", "--pilot", "idle"],
        types={"beams.heirloom_ray", "enemies.heirloom_bloom", "stages.heirloom_vault"},
        variables={"heirloom_burnt": 1, "heirloom_heard": 2, "heirloom_prize": 45},
        replays={"best-survival-insane-302ca34d7bbac928-2-two": (1600, "51b51a0e4b80bf99"),
                 "latest": (0, "54f528e49f9a6379"),
                 "suspended": (18770, "4a6e2ee47c576519"),
                 "modded": (0, "71e5ee3fd2799445")}),
}
RELEASES = sorted(Path(__file__).resolve().parent.glob("[0-9]*"))


class Releases(ProgramTest):
    def test_every_release_is_there(self) -> None:
        self.assertEqual({release.name for release in RELEASES}, set(EXPECTED))

    def test_no_name_has_gone_and_no_default_or_range_is_lost(self) -> None:
        present = surface(str(self.program))
        for release in RELEASES:
            with self.subTest(release.name):
                promised = (release / "surface.txt").read_text(encoding="utf-8").splitlines()
                self.assertGreater(len(promised), 3000)
                self.assertEqual(broken_promises(promised, present), [])

    def test_a_broken_promise_would_be_seen(self) -> None:
        promised = ["row a.b", "default a.x 1", "minimum a.x 0", "maximum a.x 5", "maximum a.y 5"]
        present = {"default a.x 2", "minimum a.x 1", "maximum a.x 4", "maximum a.y 6"}
        self.assertEqual(broken_promises(promised, present), promised[:4])

    def test_each_mod_is_clean_and_plays(self) -> None:
        for release in RELEASES:
            expected = EXPECTED[release.name]
            for mod in (release / name for name in expected.mods):
                with self.subTest(mod):
                    self.assertEqual(self.starwake("check", "--mod", mod).stderr, "")
                    summary, steps = self.traced("--mod", mod, *expected.run)
                    self.assertEqual(summary["outcome"], "cleared")
                    self.assertLessEqual(expected.types, {step["type"] for step in steps})
                    self.assertLessEqual(expected.variables.items(), summary["variables"].items())

    def test_the_replays_verify(self) -> None:
        for release in RELEASES:
            with self.subTest(release.name):
                summaries = {file.stem: self.json_of("verify", file)
                             for file in release.rglob("*.replay")}
                self.assertEqual({name: (each["score"], each["state_hash"])
                                  for name, each in summaries.items()},
                                 EXPECTED[release.name].replays)

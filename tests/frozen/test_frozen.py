"""What was written against a release still works. Never edit a release's folder to make it pass."""

from pathlib import Path

from program import ProgramTest
from surface import broken_promises, surface

FIRST = Path(__file__).resolve().with_name("1.0")


class Release1(ProgramTest):
    def test_no_name_has_gone_and_no_default_or_range_is_lost(self) -> None:
        promised = (FIRST / "surface.txt").read_text(encoding="utf-8").splitlines()
        self.assertEqual(broken_promises(promised, surface(str(self.program))), [])

    def test_a_broken_promise_would_be_seen(self) -> None:
        promised = ["row a.b", "default a.x 1", "minimum a.x 0", "maximum a.x 5", "maximum a.y 5"]
        present = {"default a.x 2", "minimum a.x 1", "maximum a.x 4", "maximum a.y 6"}
        self.assertEqual(broken_promises(promised, present), promised[:4])

    def test_the_mod_is_clean_and_plays(self) -> None:
        mod = ("--mod", FIRST / "mod")
        self.assertEqual(self.starwake("check", *mod).stderr, "")
        summary, steps = self.traced(*mod, "--stage", "keepsake_stage", "--ship", "keepsake_ship")
        self.assertEqual(summary["outcome"], "cleared")
        self.assertLessEqual({"bullets.keepsake_shot", "enemies.keepsake_foe",
                              "bosses.keepsake_boss"}, {step["type"] for step in steps})

    def test_the_replays_verify(self) -> None:
        from_a_window, = (FIRST / "user" / "replays").glob("*.replay")
        summaries = [self.json_of("verify", file) for file in
                     (from_a_window, FIRST / "modded.replay")]
        self.assertEqual([(each["score"], each["state_hash"]) for each in summaries],
                         [(1760, "cfc110ba9da67a3c"), (135110, "86a64ea1b85f48fa")])

"""What the campaign's end asks for: a kill, no continue, and few ships lost."""

from typing import Any

from program import ProgramTest

AT_THE_THRONE = ("--mode", "campaign", "--stage", "citadel", "--from", "104")


class Finale(ProgramTest):
    def short_way(self, **tables: Any) -> tuple[str, ...]:
        """From the Sovereign on, against foes of a tenth the hit points."""
        weak = {"enemy_hp": 0.1}
        mod = self.make_mod(difficulties={"easy": weak, "normal": weak}, **tables)
        return (*AT_THE_THRONE, "--mod", mod, "--ticks", "7000")

    def test_the_sovereign_cannot_be_waited_out(self) -> None:
        mod = self.make_mod(modes={"campaign": {"lives": 1, "continues": 0}})
        run = self.json_of("simulate", *AT_THE_THRONE, "--mod", mod, "--difficulty", "easy",
                           "--pilot", "pacifist")
        self.assertEqual((run["outcome"], run["stage"]), ("game_over", "citadel"))

    def test_on_easy_the_lodestar_is_the_end(self) -> None:
        run = self.json_of("simulate", *self.short_way(), "--difficulty", "easy")
        self.assertEqual((run["outcome"], run["stage"]), ("cleared", "lodestar"))

    def test_after_a_continue_the_sovereign_is_the_end(self) -> None:
        fall = {"event": "shown", "of": "aircraft", "when": "run.continues == 0",
                "steps": [{"hurt": 9999}]}
        way = self.short_way(modes={"campaign": {"on": {"fall": fall}}})
        run = self.json_of("simulate", *way, "--pilot", "novice")  # which takes its continues
        self.assertEqual((run["outcome"], run["stage"]), ("cleared", "citadel"))
        self.assertEqual(run["variables"]["ships_lost"], 3)

    def test_a_fourth_lost_ship_forfeits_the_second_loop(self) -> None:
        run = self.json_of("simulate", *self.short_way(variables={"ships_lost": {"initial": 4}}))
        self.assertEqual((run["outcome"], run["stage"]), ("cleared", "lodestar"))

    def test_the_second_loop_has_more_rank_and_foes_that_fire_as_they_die(self) -> None:
        run, steps = self.traced(*self.short_way(variables={"ships_lost": {"initial": 3}}))
        self.assertEqual((run["stage"], run["variables"]["loop_rank"]), ("harbor", 1))
        shown = [step["type"] for step in steps if step["event"] == "show"]
        self.assertGreater(shown.index("bullets.revenge_shot"), shown.index("stages.harbor"))

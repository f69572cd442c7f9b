"""The form of the benchmark's rows. What they measure is not for a test to judge."""

from program import ProgramTest, strict_json


class Bench(ProgramTest):
    def test_it_prints_a_row_for_each_workload(self) -> None:
        mod = self.make_mod(
            bosses={"warden": {"phases": {
                "salute": {"time_limit": 0.5}, "searchlights": None, "last_stand": None}}},
            modes={"campaign": {"stages": ["harbor"]}})
        rows = [strict_json(line) for line in
                self.starwake("bench", "--stage", "harbor", "--size", "3840x2160",
                              "--mod", mod).stdout.splitlines()]
        self.assertEqual([(row["workload"], row["impl"]) for row in rows],
                         [("tick", "starwake"), ("tick", "starwake"),
                          ("tick_reactions", "starwake"), ("sprites", "starwake"),
                          ("sprites", "naive"), ("frame", "starwake"), ("seek", "starwake")])
        self.assertEqual([row["n"] for row in rows[:5]], [5000, 50000, 50000, 2000, 2000])
        for row in rows:
            self.assertEqual(row["unit"], "ms")
            self.assertGreater(row["value"], 0)

"""A mod whose first stage meets every foe, formation, path, phase and pickup in a few seconds."""

from itertools import cycle
from typing import Any

FOES = ("enemies", "ground_targets", "islands", "bosses", "asteroids")


def sampler_tables(base: dict[str, Any]) -> dict[str, Any]:
    foes = [f"{table}.{row}" for table in FOES for row in base[table]]
    waves = {f"foe_{n}": {"at": n / 40, "enemy": foe, "position": [60 + n * 53 % 480, n * 37 % 300]}
             for n, foe in enumerate(foes)}
    for n, (path, formation, pickup) in enumerate(
            zip(base["paths"], cycle(base["formations"]), cycle(base["pickups"]))):
        waves[f"path_{n}"] = {"at": n / 20, "enemy": "gift", "path": path, "drop": pickup,
                              "position": [300, 400], "formation": None if n % 3 else formation}
    waves["lancer"] = {"at": 0, "enemy": "ray_bearer", "position": [300, 100]}
    hurried = {"time_limit": 2.5, "pause": 0.2}
    return {
        "stages": {"sampler": {"extends": "harbor", "order": -1, "length": 4, "warning_time": 0.5,
                               "waves": dict.fromkeys(base["stages"]["harbor"]["waves"]) | waves}},
        "enemies": {"gift": {"extends": "courier", "max_hp": 1, "attack": 0,
                             "drops": list(base["pickups"])[::2]},
                    "ray_bearer": {"extends": "courier", "max_hp": 9999, "pattern": "rays"}},
        "beams": {"ray": {"warning_time": 0.3, "sweep": 40}, "stub": {"pierces": False}},
        "patterns": {"rays": {"forever": True, "steps": [
            {"fire": "ray", "count": 2, "wait": 1}, {"fire": "stub", "wait": 1},
            {"turn_to": 90, "speed_to": 40, "accelerate": {"x": 9, "y": 9}}]}},
        "bosses": {row: {"phases": dict.fromkeys(boss["phases"], hurried)}
                   for row, boss in base["bosses"].items()},
        "aircraft": {row: {"magnet_radius": 1000} for row in base["aircraft"]},
        "modes": {"campaign": {"lives": 9, "tally_time": 0.5}},
    }

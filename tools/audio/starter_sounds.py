"""The sounds of examples/starter, from the game's own recipes."""

from pathlib import Path

from .effects import explosions, rewards, weapons
from .files import write_wav
from .sounds import finish

RECIPES = {"shot": weapons.bolt_shot, "orb": weapons.enemy_shot, "hit": weapons.hit,
           "blast": explosions.explosion_small, "pickup": rewards.pickup_power}


def build(assets: Path) -> None:
    """Write into the example, not among the game's own sounds."""
    for name, recipe in RECIPES.items():
        write_wav(assets.parent / "examples" / "starter" / "assets" / f"{name}.wav",
                  finish(recipe()))

"""The pictures of examples/starter and examples/hello, from the game's own drawings."""

from pathlib import Path

from PIL import Image

from . import bullets, deep_space, effects, explosions, guns, pickups, ships, shots, thrusters
from .foes import harbor
from .foes.sheet import Sprite, render
from .palette import CYAN, SPACE
from .raster import bell, centred, indexed, noise, paint, picture, step
from .sky import stars, wisps
from .svg import Canvas, save, smooth, strip, symmetric

FIELD = (800, 600)


def sky() -> Image.Image:
    """One still picture that fills the field: a band of gas, and a planet in a corner."""
    x, y = centred(FIELD)
    along = y + 0.55 * x + 0.12 * noise(FIELD, 400, 2, 2.4)
    blue = bell(along, 0.75) * (0.62 + 0.17 * wisps(FIELD, 300, 4))
    rose = bell(along - 0.55, 0.45) * (0.5 + 0.19 * wisps(FIELD, 260, 7)) * step(-1.2, 0.6, x)
    colour = paint((SPACE[0], SPACE[1], "#111c4a", "#14386b", "#1f6486"), blue)
    colour = colour + paint(("#000000", "#150824", "#34103c", "#5c2048"), rose)
    image = picture(0.85 * colour + stars(FIELD, 1800, 5)).convert("RGBA")
    image.alpha_composite(deep_space.planet_ringed().reduce(2), (60, 90))
    return indexed(image)


def ship() -> Image.Image:
    """The hull with its armour on."""
    hull, armor = ships.scout().render(), ships.standard_armor().render()
    hull.alpha_composite(armor, ((hull.width - armor.width) // 2,
                                 (hull.height - armor.height) // 2))
    return hull


def build(images: Path) -> None:
    """Write into the examples, not among the game's own pictures."""
    examples = images.parents[1] / "examples"
    bolt = smooth(symmetric([(0, -14), (4.4, -8), (3, 3), (0, 16)]), 2)
    pictures = {
        "ship": ship(),
        "gun": guns.bolt_gun().render(),
        "bolt": shots.energy(Canvas(14, 32), bolt, CYAN, -7),
        "flame": thrusters.thruster(thrusters.BANKS["standard"], 2),
        "drone": guns.drone().render(),
        "pickup": pickups.gleaming(pickups.drone, 40),
        "dart": render(Sprite("dart", harbor.dart, 4)),
        "gunship": render(Sprite("gunship", harbor.gunship, 4)),
        "orb": strip([bullets.orb(8, bullets.USUAL.orange, frame / 6) for frame in range(6)]),
        "spark": strip([effects.impact(frame / 6) for frame in range(6)]),
        "blast": indexed(strip([explosions.fireball(160, 16, 5, frame / 15.5)
                                for frame in range(16)])),
        "star": deep_space.star_streak(),
        "sky": sky(),
    }
    for name, image in pictures.items():
        save(image, examples / "starter" / "assets" / f"{name}.png")
    for name in ("ship", "gun", "bolt"):
        save(pictures[name], examples / "hello" / "assets" / f"{name}.png")

"""The campaign's end: the Gatekeeper, the Lodestar and its skies, and the endings' freighter."""

from pathlib import Path

import numpy as np
from PIL import Image

from .foes import gatekeeper, lodestar
from .foes.brush import Brush
from .foes.colours import GOLD, OLIVE, RUST
from .foes.shapes import polar
from .foes.sheet import Sprite, render
from .palette import CYAN, STEEL, Ramp
from .raster import indexed, paint, picture
from .sky import stars, wisps
from .svg import Canvas, box, ellipse, save

INK = "#7c8cc8"
NIGHT: Ramp = ("#020208", "#060818", "#121a40")
DAWN: Ramp = ("#080c26", "#1a1c48", "#42284e", "#7c4444", "#a06c44")


def sky(ramp: Ramp, seed: int) -> Image.Image:
    size = (600, 800)
    return indexed(picture(paint(ramp, 0.36 + 0.19 * wisps(size, 300, seed))
                           + stars(size, 1100, seed)), 80)


def chart() -> Image.Image:
    """A navigator's chart: rings, degrees and rhumb lines."""
    canvas = Canvas(640, 640)
    for radius in (120, 200, 208, 290, 312):
        ring = ellipse((0, 0), radius, radius, 120)
        canvas.line([*ring, ring[0]], INK, 1.2, 0.6)
    for degrees in range(0, 360, 3):
        tip = polar(299 if degrees % 15 else 312, degrees)
        canvas.line([polar(290, degrees), tip], INK, 1, 0.6)
    for degrees in range(0, 360, 30):
        canvas.line([polar(290, degrees), polar(290, degrees + 150)], INK, 0.8, 0.35)
    opacity = np.asarray(canvas.render(1).getchannel("A")) / 255
    return indexed(picture(paint((INK, INK), opacity), opacity), 8)


def freighter(b: Brush) -> None:
    """Pointing up, as the player's ships do."""
    for side in b.pair():
        b.blaze("6,26 10,26 8,46", CYAN, 1.6)
        b.rod("8,16 8,28", 3.6, STEEL, 0.4)
        for hold in range(3):
            paint_of_hold = (RUST, OLIVE, GOLD)[(hold + side) % 3]
            b.plate(box(3, -18 + 12 * hold, 14, -7 + 12 * hold, 1), paint_of_hold, 0.55)
    b.plate("0,-24 3.5,-24 3.5,16 10,18 8,24 0,25|", STEEL, 0.55)
    b.facet("0,-40 7,-34 10,-21 0,-19|", "0,-33 0,-24", STEEL, 0.65)
    b.neon("-4,-30 0,-33 4,-30", CYAN, 1.2)


def build(images: Path) -> None:
    for sprite in (*gatekeeper.SPRITES, *lodestar.SPRITES):
        save(indexed(render(sprite)), images / "bosses" / f"{sprite.name}.png")
    save(render(Sprite("freighter", freighter)), images / "ships" / "freighter.png")
    save(sky(NIGHT, 21), images / "backdrops" / "lodestar_night.png")
    save(sky(DAWN, 22), images / "backdrops" / "lodestar_dawn.png")
    save(chart(), images / "scenery" / "lodestar_chart.png")

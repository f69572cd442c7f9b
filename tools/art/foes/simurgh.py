"""The Corona's midboss: the mother of its phoenixes, dark and violet against the star."""

from ..palette import OUTLINE
from ..svg import ellipse
from .brush import Brush
from .colours import GOLD, LASER, OBSIDIAN, PLASMA, ROYAL
from .fittings import eye, joint
from .shapes import ribbon
from .sheet import Sprite, handed


def feather(b: Brush, length: float) -> None:
    """It points up from the origin, and has a peacock's eye."""
    vane = f"0,{-length} 7.5,{14 - length} 5,{-length * 0.3} 0,2|"
    b.fill(vane, OUTLINE, 0.7, 2.5)
    b.facet(vane, [(0, 6 - length), (0, 0)], ROYAL, 0.3)
    b.line([(0, 0), (0, 20 - length)], GOLD[2], 0.8)
    b.plate(ellipse((0, 15 - length), 4.6, 7, 4), GOLD, 0.7, 0.5, 0)
    b.lamp((0, 15 - length), 1.6, PLASMA)


def simurgh(b: Brush) -> None:
    with b.at(0, -22):
        for degrees, length in ((-36, 52), (36, 52), (-18, 66), (18, 66), (0, 78)):
            with b.at(degrees=degrees * (1 + 0.08 * b.wave())):
                feather(b, length)
    body = "0,-38 ~16,-30 ~34,6 9,32 0,36|"
    b.fill(body, OUTLINE, 0.8, 4)
    b.swell(body, OBSIDIAN, 0.6, 5)
    for y in (-28, -21, -14):
        b.line([(-13 - y / 4, y), (0, y + 6), (13 + y / 4, y)], GOLD[2], 1.4)
    b.plate(ellipse((0, 6), 14, 16, 6), GOLD, 0.6, 1.4)
    eye(b, (0, 6), 8 + 0.6 * b.wave(), PLASMA)
    for _ in b.pair():
        b.swell(ribbon("6,38 ~20,34 25,18", 3.5, 0.3), GOLD, 0.6, 1)
    b.swell("0,25 ~13,26 11,42 5,52 0,54|", OBSIDIAN, 0.68, 2.5)
    b.facet("0,42 6,48 0,70|", "0,47 0,62", GOLD, 0.7)
    for _ in b.pair():
        b.lamp((6, 41), 1.7, LASER)


def wing(b: Brush) -> None:
    for index in reversed(range(8)):
        with b.at(8 + index * 10, 4 + index * 1.6, 4 + index * 12):
            feather(b, 44 + index * 2.5)
    arm = "-4,-12 ~24,0 52,0 96,20 56,22 ~24,24 -4,12"
    b.fill(arm, OUTLINE, 0.7, 3)
    b.plate(arm, OBSIDIAN, 0.6, 2)
    b.line("2,11 ~25,21 56,20 90,19", GOLD[2], 1.6)
    b.plate(ellipse((52, 11), 11, 11, 6), GOLD, 0.6, 1.2)
    eye(b, (52, 11), 6, PLASMA)
    joint(b, (0, 0), 8, GOLD)


SPRITES = [Sprite("simurgh", simurgh, 4), *handed("simurgh_wing", wing)]

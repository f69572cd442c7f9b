"""The trench's defences: beam pylons, the inner gate, and the Gatekeeper, who is its seal."""

from ..palette import OUTLINE, Ramp
from ..svg import box, ellipse
from .brush import Brush
from .colours import GOLD, LASER, OBSIDIAN, PLASMA, ROYAL
from .fittings import eye, hazard, hull, joint, rivets, socket, vent
from .shapes import arc, cog
from .sheet import Sprite, handed

SLATE: Ramp = ("#101618", "#2e393b", "#566462", "#96a39a")


def citadel_pylon(b: Brush) -> None:
    b.plate(box(-25, -25, 25, 25, 9), SLATE, 0.6, 2, 3)
    for _ in b.around(2, 90):
        b.rod("0,8 0,29", 6, GOLD, 0.6, 3.5)
    for _ in b.around(4, 45):
        b.facet("0,10 8,16 0,32|", "0,17", ROYAL, 0.7)
    b.disc((0, 0), 14, GOLD, 0.6, 1.2)
    eye(b, (0, 0), 9.5, LASER)


def leaf(b: Brush) -> None:
    """The right half of the gate. Its left edge is the middle of the field."""
    hull(b, box(-150, -70, 156, 70), SLATE, 0.42, 4)
    for y in (-70, 56):
        hazard(b, box(-150, y, 156, y + 14), 16, (GOLD[0], GOLD[0], GOLD[1]))
    for y in (-34, 34):
        b.rod([(-140, y), (156, y)], 7, SLATE, 0.55)
    for x in (-62, 88, 140):
        b.plate(box(x - 11, -76, x + 11, 76, 5), SLATE, 0.55, 2.5, 3)
        rivets(b, [(x, -64), (x, 64)], 7, 2)
    vent(b, 104, -16, 124, 16)
    b.plate(box(-150, -78, -132, 78, 3), SLATE, 0.62, 2.5, 3)
    socket(b, (15, 10), 30, LASER)


def gatekeeper_lock(b: Brush) -> None:
    b.plate(cog(25, 32, 10), GOLD, 0.56, 1.4, 3)
    b.disc((0, 0), 21, ROYAL, 0.55, 1.6)
    for _ in b.around(4):
        b.facet("0,9 5,14 0,25|", "0,14", GOLD, 0.66)
    eye(b, (0, 0), 9, PLASMA)


def gatekeeper_mask(b: Brush) -> None:
    """A lion's face, with a keyhole for a mouth."""
    for tier, ramp, light in ((0, ROYAL, 0.5), (1, GOLD, 0.52)):
        for _ in b.around(14, tier * 180 / 14):
            b.facet(f"0,30 14,{58 - 8 * tier} 0,{88 - 14 * tier}|", "0,40 0,58", ramp, light, 2.5)
    b.disc((0, 0), 49, OBSIDIAN, 0.45, 2)
    b.neon(arc(46), PLASMA, 0.9)
    for _ in b.pair():
        joint(b, (32, -34), 10, GOLD)
        b.facet("0,-44 24,-40 42,-14 36,16 20,44 0,52", "14,-20 20,8", ROYAL, 0.66, 2.4)
        b.fill("7,-8 32,-22 30,-7 14,-1", OUTLINE)
        b.blaze("10,-7 29,-18 27,-9 15,-4", PLASMA, 1.6 + 0.6 * b.wave(0.25))
        b.facet("2,-12 10,-27 40,-32 32,-21", "14,-22", GOLD, 0.64)
        b.facet("9,24 17,22 13,48", "13,27", GOLD, 0.8)
        b.facet("0,6 14,5 25,15 20,27 8,25 0,17", "13,15", GOLD, 0.6)
    b.facet("0,-52 8,-34 5,-10 10,4 0,14|", "0,-34 0,4", GOLD, 0.66, 2)
    b.blaze(ellipse((0, 29), 5, 5), PLASMA, 1.5, 0.7)
    b.blaze("0,29 2,29 4.5,45 0,45|", PLASMA, 1.5, 0.7)


SPRITES = [Sprite("citadel_pylon", citadel_pylon), Sprite("gatekeeper_lock", gatekeeper_lock),
           Sprite("gatekeeper_mask", gatekeeper_mask, 2), *handed("citadel_gate", leaf)]

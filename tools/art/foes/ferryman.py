"""The Wrecks' midboss: a hooded giant on a barge of bones, with a lantern to each side."""

from ..palette import OUTLINE
from ..svg import ellipse
from .brush import Brush
from .colours import BONE, IRON, LIME, RUST
from .fittings import cable, eye, joint, rivets, scrap
from .shapes import ribbon
from .sheet import Sprite
from .wrecks import SHROUD


def skull(b: Brush) -> None:
    b.swell("0,-15 ~16,-15 15,4 12,10 8,12 7,23 0,25|", BONE, 0.75, 3)
    for _ in b.pair():
        b.fill("2,4 12.5,-4 12,6 5,9.5", OUTLINE)
        b.lamp((7.6, 4), 2.2 + 0.5 * b.wave(), LIME)
        for x in (1.4, 4.2):
            b.line([(x, 17), (x, 23.5)], OUTLINE, 0.7)
    b.fill("0,9 2.2,14.5 -2.2,14.5", OUTLINE)
    b.seam("-3,-14 -1,-9 -4,-6 -2,-2")


def ferryman(b: Brush) -> None:
    with b.faded(0.7):
        for lag, x in enumerate((-40, 40, -22, 22, 0)):
            sway = 7 * b.wave(lag * 0.3)
            path = f"{x},-20 ~{x + sway},-45 ~{x - sway},-62 {x * 1.2 + sway},{abs(x) * 0.5 - 92}"
            b.blaze(ribbon(path, 11, 0.1), SHROUD[1:], 2)
    scrap(b, "0,-52 22,-46 ~42,0 24,44 8,68 0,84|", RUST, 0.5, 1.8)
    b.plate("0,-42 16,-38 ~32,0 18,40 0,64|", IRON, 0.1, -1.5)
    b.blaze(ellipse((0, 38), 9, 19), LIME, 3)
    for _ in b.pair():
        for y, span in ((24, 30), (34, 26), (44, 21), (54, 14)):
            rib = f"0,{y + 4} ~{span * 0.8},{y + 5} {span},{y - 8}"
            b.swell(ribbon(rib, 2.6, 1.2), BONE, 0.65, 1)
        b.swell("10,-40 34,-36 44,-48 47,-30 66,-34 ~76,0 52,42 50,16 41,28 37,8 26,20 12,8",
                SHROUD, 0.42, 4)
        b.neon("66,-28 ~71,0 55,32", LIME, 0.8)
        b.seam("34,-30 37,6", "47,-26 50,14")
        scrap(b, "20,-30 40,-28 56,-12 46,-2 22,-8", IRON, 0.6, 1.3)
        rivets(b, "26,-25 42,-22", 4, 0.8)
    b.facet("0,16 3.5,22 3.5,66 0,88|", "0,20 0,76", BONE, 0.7)
    b.swell("0,-54 ~24,-34 ~32,8 0,26|", IRON, 0.5, 5)
    b.fill("0,-34 ~17,-24 ~23,6 0,21|", OUTLINE)
    with b.at(0, -7):
        skull(b)


def ferryman_pole(b: Brush) -> None:
    b.swell(ribbon("0,0 ~5,30 0,62", 3.6, 2.2), BONE, 0.6, 1.2)
    for y in (20, 26, 44):
        cable(b, [(-2, y), (6, y + 2)], 1.4, RUST)
    joint(b, (0, 0), 8, RUST)


def ferryman_lantern(b: Brush) -> None:
    b.plate(ellipse((0, 0), 19, 22, 6), IRON, 0.55, 1.6)
    eye(b, (0, 0), 12 + 0.8 * b.wave(), LIME)
    for _ in b.pair():
        cable(b, "0,-20 ~14,0 0,20", 1.3, IRON, 0.6)
        b.facet("15,-6 25,0 15,6", "18,0", BONE, 0.7)
    for degrees in (0, 180):
        with b.at(degrees=degrees):
            b.facet("0,14 9,15 0,29|", "0,18", RUST, 0.65)


SPRITES = [Sprite("ferryman", ferryman, 4), Sprite("ferryman_pole", ferryman_pole),
           Sprite("ferryman_lantern", ferryman_lantern, 4)]

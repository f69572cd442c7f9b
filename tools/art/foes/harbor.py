"""The crimson navy: clean armour, bone-coloured flashes and amber glass."""

from ..svg import box, ellipse
from .brush import Brush
from .colours import BONE, FIRE, GOLD, IRON, LASER, LIME, NAVY
from .fittings import barrel, engine, eye, hull, vent
from .sheet import Sprite


def dart(b: Brush) -> None:
    engine(b, 0, -13, 2.8)
    for _ in b.pair():
        barrel(b, 8.5, 0, 11, 0.9)
        b.plate("2,-9 7,-18 9,-17 7,-8", NAVY, 0.4, 0.6)
        b.plate("3,-9 11,-11 18,-4 17,13 12,2 3,5", NAVY, 0.52)
        b.plate("12,-8.5 14.5,-6 15,4 12,-1", BONE, 0.75, 0.4, 0)
        b.seam("9,-9 9,2")
    b.facet("0,-12 4,-11 5.5,-2 3.5,10 0,20|", "0,-8 0,14", NAVY, 0.58)
    b.dome("0,-2 ~3.6,0 ~2,8 0,10|", FIRE, 0.6)


def skimmer(b: Brush) -> None:
    for _ in b.pair():
        engine(b, 8, -13, 2)
    b.plate("0,-9 ~16,-10 ~24,0 21,15 ~16,4 0,5|", IRON, 0.4)
    for _ in b.pair():
        b.neon("7,3 ~15,4 19,11", FIRE, 1 + 0.2 * b.wave())
        b.swell("2,-13 ~19,-14 ~30,1 22,20 ~22,4 ~12,-1 2,0", NAVY, 0.5, 2.4)
        b.plate("19.5,-8 ~30,3 22,20 ~22,6 16.5,1.5", BONE, 0.7, 0.8, 0)
        b.seam("13,-11.5 11,-0.5")
    b.facet("0,-15 5,-12 7,-3 4,7 0,11|", "0,-10 0,5", NAVY, 0.55)
    eye(b, (0, -2), 3.3, FIRE)


def lancer(b: Brush) -> None:
    for _ in b.pair():
        engine(b, 7.5, -25, 3.4)
        b.plate("9,-10 12,-22 19,-30 17,-13 12,-4", BONE, 0.62)
        b.rod("7.5,-21 7.5,-4", 4.4, NAVY, 0.45)
        b.rod("7.5,-18 7.5,-15.5", 4.7, IRON)
    b.facet("0,4 3.2,5 2.2,21 5,20 0,38|", "0,6 0,21 0,34", GOLD, 0.66)
    b.facet("0,-22 4,-19 5,-6 0,-4|", "0,-18 0,-8", IRON, 0.6)
    b.facet("0,-6 13,-11 12,-3 5,7 0,13|", "0,-3 0,8", NAVY, 0.58)
    b.neon("-6.5,-3 0,2.5 6.5,-3", FIRE, 1.3)
    b.lamp((0, 24), 1.2 + 0.4 * b.wave(), LASER)


def gunship(b: Brush) -> None:
    for _ in b.pair():
        engine(b, 8, -42, 4.6)
        engine(b, 25, -34, 3.4)
        for y in (-16, -1, 14):
            with b.at(30, y, -90):
                barrel(b, 0, 0, 20, 2, BONE)
        barrel(b, 11, 26, 46, 1.7)
        b.plate("12,-28 30,-30 38,-22 38,20 28,30 12,24", IRON, 0.42)
        for y in (-16, -1, 14):
            with b.at(31, y):
                b.plate("-7,-6 5,-6 9,-3 9,3 5,6 -7,6", NAVY, 0.52)
                b.line("5,-3 5,3", BONE[2], 1.4)
        hull(b, "3,-38 16,-38 25,-26 25,18 17,36 3,30", NAVY, 0.47, 1.4)
        vent(b, 14, -24, 21, -11, FIRE)
        b.plate("13,10 23,5 23,11 13,16", BONE, 0.72, 0.4, 0)
    b.facet("0,-34 8,-31 11,-8 9,30 0,48|", "0,-27 0,38", NAVY, 0.55, 2)
    b.plate("0,-22 5,-21 10,-12 8,2 3,12 0,14|", BONE, 0.6, 1.2, 2)
    b.dome("0,-7 5,-6 3.6,3 0,9|", FIRE, 0.55)
    b.line("0,-7 0,9", IRON[0], 0.6)
    vent(b, -4, -17, 4, -10)
    b.lamp((0, 22), 1.5 + 0.3 * b.wave(), FIRE)


def courier(b: Brush) -> None:
    for _ in b.pair():
        b.plate("2,-10 9,-23 10,-8", GOLD, 0.5)
        b.plate(box(8, -4, 19, 3), IRON, 0.6)
        engine(b, 20, -11, 2.6)
        b.swell("20,-11 ~26,-11 ~26,6 20,14 ~14,6 ~14,-11 19.9,-11", GOLD, 0.66, 2)
        b.line("16,-3 24,-3", NAVY[1], 1.8)
        b.lamp((20, 5), 1 + 0.4 * b.wave(), LIME)
    b.swell("0,-15 ~14,-15 ~15,10 0,21|", GOLD, 0.68, 3)
    b.disc((0, -1), 9, IRON, 0.2, -1)
    b.blaze(ellipse((0, -1), 7.4, 7.4), LIME, 1.8 + 0.6 * b.wave())
    b.facet(ellipse((0, -1), 4.8, 6, 4), "0,-1", GOLD, 0.7, 0)
    b.dome("0,11 4,10 0,17|", NAVY, 0.4)


SPRITES = [Sprite(draw.__name__, draw, 4) for draw in (dart, skimmer, lancer, gunship, courier)]

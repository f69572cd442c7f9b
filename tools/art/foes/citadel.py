"""The fortress's elite: pale violet blades, gold edges and magenta light."""

from ..svg import box, ellipse
from .brush import Brush
from .colours import GOLD, OBSIDIAN, PLASMA, ROYAL
from .fittings import barrel, engine, eye, hull, vent
from .shapes import arc, sector
from .sheet import Sprite


def seeker(b: Brush) -> None:
    engine(b, 0, -13, 2.8, PLASMA)
    for _ in b.pair():
        with b.at(7, -5, 7 * b.wave()):
            b.facet("-2,-3 11,-15 8,-2 3,5", "4,-3 8,-9", ROYAL, 0.72)
        b.facet("8,2 14,3 11,13 3,20 7,11", "11,5 9,12", GOLD, 0.62)
    b.ball((0, 0), 12, ROYAL, 0.68)
    b.disc((0, 1.5), 8.2, GOLD, 0.6, -0.8)
    eye(b, (0, 1.5), 6.5, PLASMA, 0.26 + 0.1 * b.wave())


def sentinel(b: Brush) -> None:
    for _ in b.pair():
        engine(b, 7, -19, 2.6, PLASMA)
        barrel(b, 17, 2, 22, 1.6, GOLD)
        b.facet("9,-10 15,-17 27,-24 24,-10 26,2 18,11 10,7", "17,-9 22,-16 18,2", ROYAL, 0.68)
        b.neon("21,-9 22,0 18,5", PLASMA, 0.7)
    b.plate(ellipse((0, 0), 16, 19, 6), GOLD, 0.58, 1.2)
    b.facet(ellipse((0, 0), 13, 16, 6), ellipse((0, 0), 7, 9, 6), ROYAL, 0.55)
    b.plate("0,-4 10,-6 9,1 3,4 2.5,12 0,13|", OBSIDIAN, 0.1, -0.4)
    b.neon("-7,-2.5 0,1 7,-2.5", PLASMA, 1.4 + 0.3 * b.wave())
    b.neon("0,1 0,10", PLASMA, 1.2)
    b.facet("0,-24 3,-13 0,-5|", "0,-13", GOLD, 0.68)


def sentinel_shield(b: Brush) -> None:
    """Curved about a point 34 units above its pivot, where the sentinel is."""
    with b.at(0, -34):
        b.neon(arc(40.5, -40, 40), PLASMA, 1.2 + 0.3 * b.wave())
        b.plate(sector(29, 38, 42), GOLD, 0.55)
        for degrees in (-28, 28, 0):
            with b.at(degrees=degrees):
                b.plate(sector(30.5, 37, 12.5), ROYAL, 0.72, 1, 0)
        for _ in b.pair():
            with b.at(degrees=-42):
                b.facet("-1,28 9,30 -1,40", "1,33", ROYAL, 0.75)
    b.facet("0,-8 6,-1 0,9|", "0,-1", GOLD, 0.62)
    b.lamp((0, -0.5), 1.7, PLASMA)


def carrier(b: Brush) -> None:
    for _ in b.pair():
        engine(b, 11, -39, 4.2, PLASMA)
        engine(b, 31, -32, 3.4, PLASMA)
        b.facet("36,-18 53,-35 50,-4 41,16", "44,-10 49,-23", ROYAL, 0.72)
        b.plate("6,-35 18,-35 26,-20 26,12 6,20", OBSIDIAN, 0.6)
        hull(b, "23,-29 38,-29 44,-14 44,26 39,47 35,34 23,34 19,44 16,24 18,-14", ROYAL, 0.62, 1.4)
        b.plate(box(23.5, -6, 36.5, 34), OBSIDIAN, 0.15, -0.8)
        b.blaze(box(25, -5, 35, 0), PLASMA, 1.5)
        for step in range(4):
            y = 3 + (step + b.phase) * 6.8
            b.neon([(26.5, y), (30, y + 3), (33.5, y)], PLASMA, 0.7)
        b.plate("21,-13 39,-13 39,-4 36,-6 24,-6 21,-4", GOLD, 0.62, 0.7)
        vent(b, 26, -25, 35, -17)
        b.line("41,0 41,26 39,37", GOLD[2], 1)
    b.facet("0,-44 6,-32 14,-22 14,6 7,22 0,33|", "0,-30 0,20", ROYAL, 0.62, 2.2)
    b.plate(ellipse((0, -6), 9.5, 14, 4), GOLD, 0.6)
    eye(b, (0, -6), 4.8, PLASMA)
    b.neon("-5,13 0,18 5,13", PLASMA)


SPRITES = [Sprite(draw.__name__, draw, 4) for draw in (seeker, sentinel, sentinel_shield, carrier)]

"""The crimson navy: clean armour, bone-coloured flashes and amber glass."""

from ..svg import box, ellipse
from .brush import Brush
from .colours import BONE, FIRE, GOLD, IRON, LASER, LIME, NAVY
from .fittings import barrel, cable, engine, eye, hazard, hull, joint, rivets, socket, truss, vent
from .islands import SLATE
from .sheet import Sprite, handed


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


def harbor_boom(b: Brush) -> None:
    """A gantry across the whole channel, with a row of nozzles."""
    truss(b, "-310,-6 310,-6", 12, SLATE, 0.6)
    for x in range(-288, 289, 64):
        b.rod([(x, 0), (x, 20)], 5, SLATE, 0.6, 7)
        b.plate(box(x - 13, -21, x + 13, 9, 4), SLATE, 0.55, 1.6)
        b.disc((x, -6), 7, IRON, 0.15, -1)
        b.lamp((x, -6), 2.2, LASER)


def harbor_gate(b: Brush) -> None:
    """The right leaf, which closes towards the left."""
    hull(b, box(-212, -21, 228, 21, 3), IRON, 0.5)
    for x in range(-150, 200, 76):
        b.plate(box(x, -15, x + 66, 8, 3), NAVY, 0.45, 1.4)
        for step in (20, 32, 44):
            b.line([(x + step + 4, -10), (x + step - 3, -3.5), (x + step + 4, 3)], BONE[2], 2.4)
    hazard(b, box(-200, 13, 226, 22), 14)
    for y in (-14, 0, 14):
        b.facet(box(-229, y - 5, -205, y + 5, 3), [(-224, y), (-208, y)], BONE, 0.6)
    hazard(b, box(-214, -24, -192, 24, 3), 10)
    joint(b, (-172, -3), 13, BONE)
    b.lamp((-172, -3), 4, LASER)


def harbor_lock(b: Brush) -> None:
    for _ in b.pair():
        hazard(b, "10,-20 46,-16 52,-6 52,6 46,16 10,20", 9)
        joint(b, (40, 0), 7, BONE)
    b.plate(ellipse((0, 0), 31, 31, 8), NAVY, 0.52, 3, 3)
    b.disc((0, 0), 21, IRON, 0.2, -1.5)
    eye(b, (0, 0), 14 + 1.5 * b.wave(), LIME)


def bailiff(b: Brush) -> None:
    """A broad tug, with fenders round its bow and a winch on each beam."""
    for _ in b.pair():
        engine(b, 13, -56, 6.5)
        engine(b, 38, -44, 5)
        truss(b, "30,-6 66,-6", 8, IRON, 0.7)
        socket(b, (66, -6), 11)
    hull(b, "0,-46 30,-46 48,-32 50,18 34,48 0,60|", IRON, 0.42)
    for _ in b.pair():
        cable(b, "49,14 ~42,52 0,59", 7, IRON, 0.55)
        b.facet("14,48 28,42 27,68 18,76", "21,50 22,68", BONE, 0.62)
        hull(b, "12,-42 28,-42 43,-28 44,14 30,38 12,46", NAVY, 0.48, 2.2)
        vent(b, 26, -26, 37, -8, FIRE)
        b.plate("18,18 40,6 40,13 18,26", BONE, 0.72, 0.5, 0)
        rivets(b, "20,36 33,24", 4, 0.9)
    hazard(b, box(-13, 42, 13, 53, 2))
    b.facet("0,-50 11,-46 17,-20 15,26 0,42|", "0,-38 0,28", NAVY, 0.56, 3)
    b.plate("0,-28 10,-26 19,-10 17,10 8,20 0,21|", BONE, 0.62, 2, 3)
    b.dome("0,2 13,0 11,9 5,15 0,16|", FIRE, 0.55)
    b.line("-4,2 -4,15", IRON[0], 0.8)
    b.line("4,2 4,15", IRON[0], 0.8)
    for side in b.pair():
        b.disc((7, -13), 5, IRON, 0.2, -0.7)
        b.lamp((7, -13), 3 + 1.6 * side * b.wave(0.1), LASER if side > 0 else FIRE)


def bailiff_winch(b: Brush) -> None:
    barrel(b, 0, 8, 36, 3.4, GOLD)
    b.plate(box(-19, -17, 19, 17, 6), NAVY, 0.5, 2, 2)
    b.rod("-13,0 13,0", 10, GOLD, 0.5)
    for x in range(-9, 10, 3):
        b.line([(x, -9.5), (x + 1, 9.5)], IRON[0], 0.8)
    for _ in b.pair():
        b.rod("12,0 16,0", 13, BONE, 0.6)


def warden_lamp(b: Brush) -> None:
    b.rod("0,-8 0,22", 10, BONE, 0.55, 16)
    b.rod("0,18 0,23", 17, NAVY, 0.55)
    b.blaze(ellipse((0, 24), 14, 5), FIRE, 2.5, 0.7)
    joint(b, (0, -2), 10, NAVY)


SPRITES = [*(Sprite(draw.__name__, draw, 4)
             for draw in (dart, skimmer, lancer, gunship, courier, harbor_lock, bailiff)),
           *(Sprite(draw.__name__, draw) for draw in (harbor_boom, bailiff_winch, warden_lamp)),
           *handed("harbor_gate", harbor_gate)]

"""Things that stand on islands. Guns and dishes are separate, pivoted where they turn."""

from ..palette import OUTLINE, ROCK
from ..svg import box, ellipse
from .brush import Brush
from .colours import BONE, CORAL, FIRE, GOLD, IRON, LASER, LIME, NAVY, ORANGE, ORCHID, PLASMA
from .fittings import barrel, cable, eye, hazard, socket, stone, vent
from .shapes import arc, cog, lump, polar, ribbon, sector
from .sheet import Sprite


def turret_base(b: Brush) -> None:
    for _ in b.around(4, 45):
        b.plate("0,8 6,8 5,20 3,23 0,23|", NAVY, 0.5)
        b.ball((0, 19.5), 1.3, BONE)
    b.plate(cog(15, 16.5, 12), IRON, 0.68)
    socket(b, (0, 0), 12)


def turret_gun(b: Brush) -> None:
    barrel(b, 0, 4, 25, 2.4, BONE)
    b.plate(box(-5, -14, 5, -6, 1.5), IRON, 0.65)
    b.plate("0,-10 7,-10 11,-4 10,5 5,10 0,10|", NAVY, 0.58, 2)
    b.plate("0,-6 3,-6 3,11 0,12|", BONE, 0.7, 0.7)
    eye(b, (0, -1), 2.4, FIRE)


def flak(b: Brush) -> None:
    for _ in b.pair():
        barrel(b, 10, 3, 23, 1.6, BONE)
        barrel(b, 3.6, 3, 27, 1.6, BONE)
        b.rod("11,-5 22,-5", 8, GOLD, 0.5)
        b.rod("17,-5 19.5,-5", 8.5, IRON)
    b.plate("0,-17 8,-17 14,-9 15,9 0,11|", ORANGE, 0.5, 2)
    hazard(b, "0,6 15,4 15,9 0,11|", 4)
    vent(b, -5, -14, 5, -9)
    eye(b, (0, -2), 3.6, LASER)


def silo(b: Brush) -> None:
    """Shut in the first frame and wide open halfway through the loop."""
    gap = 5.5 - 5.5 * b.wave(-0.25)
    hazard(b, box(-23, -23, 23, 23, 9), 7)
    b.plate(box(-18.5, -18.5, 18.5, 18.5, 7), IRON, 0.6, 1.2)
    b.disc((0, 0), 15, IRON, 0, -1.5)
    b.lamp((0, 0), 6, FIRE)
    for _ in b.around(4, 45):
        b.plate("0,0 1.4,0 1,11 0,11|", BONE, 0.6, 0.4)
    b.ball((0, 0), 6.5, BONE, 0.7)
    b.ball((0, 0), 3.6, NAVY, 0.6)
    with b.inside(ellipse((0, 0), 14.5, 14.5)):
        for side in b.pair():
            with b.at(gap, 0):
                b.plate([(0, -16), (16, -16), (16, 16), (0, 16), (0, 6), (-3 * side, 3),
                         (-3 * side, -3), (0, -6)], NAVY, 0.52)
                b.line("7,-6 10.5,0 7,6", BONE[2], 1.6)
    b.hoop(15, 1.8, IRON, 0.75)


def radar(b: Brush) -> None:
    for leg in b.around(3, 180):
        b.plate("0,5 8,5 5,19 7,20 7,25 0,25|", BONE, 0.5)
        b.lamp((0, 21.5), 1.4 + 0.5 * b.wave(leg / 3), LIME)
    b.plate(ellipse((0, 0), 16, 16, 6), NAVY, 0.45, 1.8)
    socket(b, (0, 0), 9, LIME)


def radar_dish(b: Brush) -> None:
    b.plate(box(-4, -12, 4, 0, 1.5), IRON, 0.65)
    b.swell("0,-7 ~17,-7 23,6 ~12,10 0,10|", BONE, 0.6, 2)
    b.plate("0,-2 ~14,-2 21,6 ~12,9 0,9|", BONE, 0.5, -1.6)
    for _ in b.pair():
        b.seam("3,-1 7,8.5", "9,-0.5 15,7")
        cable(b, "15,6 0,17", 0.8, IRON, 0.8)
    b.rod("0,2 0,16", 1.2, NAVY)
    eye(b, (0, 17), 2, LASER)


def fuel_tank(b: Brush) -> None:
    b.plate(box(-21, -15, 21, 15, 3), IRON, 0.5)
    cable(b, "-10,14 -10,23 10,23 10,14", 2.4, BONE)
    for _ in b.pair():
        b.swell("10,-21 ~18.5,-21 18.5,-12 18.5,11 ~18.5,20 ~1.5,20 1.5,11 1.5,-12 ~1.5,-21 "
                "9.9,-21", ORANGE, 0.52, 4)
        for y in (-12, 9):
            b.rod([(10, y), (10, y + 2.6)], 8.8, IRON, 0.6)
        b.plate(ellipse((10, 0), 5.6, 6, 4), BONE, 0.85, 0.4, 0)
        b.fill("10,-3.6 ~14,2.8 ~6,2.8 9.9,-3.6", NAVY[2])
    b.ball((0, 23), 2.8, NAVY)


def tank_hull(b: Brush) -> None:
    for _ in b.pair():
        b.plate(box(10, -22, 19, 22, 2.5), IRON, 0.2)
        with b.inside(box(10, -22, 19, 22, 2.5)):
            for link in range(-1, 12):
                y = -22 + (link + b.phase) * 4
                b.line([(11, y), (18.2, y)], IRON[3], 1.2)
        b.plate("10,-12 20,-9 20,7 10,11", NAVY, 0.45)
    b.plate("0,-19 11,-19 12,13 7,21 0,21|", BONE, 0.52, 1.6)
    vent(b, -7, -17, 7, -11, FIRE)
    socket(b, (0, 0), 8.5)
    for _ in b.pair():
        b.lamp((6, 17), 1.1, FIRE)


def tank_gun(b: Brush) -> None:
    for _ in b.pair():
        barrel(b, 2.7, 4, 27, 1.4)
    b.facet("0,-11 7,-11 10,-2 6,10 0,10|", "-4,-7 4,-7 3,4 -3,4 -4,-7", NAVY, 0.56)
    b.disc((-1.5, -3), 2.8, BONE, 0.65, 0.6)
    b.neon("-3,6.5 3,6.5", FIRE, 0.8)


def spore_vent(b: Brush) -> None:
    for _ in b.around(7):
        b.swell(ribbon("0,10 ~-5,21 4,25", 5, 0.5), ORCHID, 0.45, 2)
    b.swell(ellipse((0, 0), 17, 17), CORAL, 0.42, 4)
    b.blaze(ellipse((0, 0), 10, 10), LIME, 2, 0.8)
    for _ in b.around(6):
        with b.at(0, 1.5 * b.wave()):
            b.swell("0,4 ~9,11 ~5,17 0,17|", CORAL, 0.62, 2)
            b.ball((0, 12.5), 1.5, LIME)


def reactor(b: Brush) -> None:
    b.plate(box(-25, -25, 25, 25, 13), IRON, 0.55, 1.8)
    for _ in b.around(4):
        b.plate(box(-9, 17, 9, 29, 2), BONE, 0.55)
        vent(b, -6, 21, 6, 27, PLASMA)
    b.disc((0, 0), 18, GOLD, 0.52, 1.3)
    b.disc((0, 0), 14.5, IRON, 0, -1)
    for _ in b.around(3, b.phase * 120):
        b.blaze(sector(9.5, 12.5, 38), PLASMA, 1)
    eye(b, (0, 0), 7 + 0.6 * b.wave(), PLASMA)
    for _ in b.around(4, 45):
        b.plate("0,12 2,12 4,24 0,26|", NAVY, 0.55)


def beacon(b: Brush) -> None:
    with b.faded(0.5 + 0.2 * b.wave()):
        for _ in b.around(4, 45):
            b.neon(arc(13, -28, 28), GOLD, 0.7)
            b.lamp(polar(13, 45), 0.8, GOLD)
        b.neon("0,-9 ~1,-1 9,0 ~1,1 0,9 ~-1,1 -9,0 ~-1,-1 0,-9", GOLD, 0.8)
        b.lamp((0, 0), 1.6, GOLD)


def crater(b: Brush) -> None:
    b.fill(cog(15, 23, 9), OUTLINE, 0.8, 2)
    b.plate(lump((0, 0), 16, b.dice, 13), ROCK, 0.2, 2.2, 0)
    b.plate(lump((0, 0), 11.5, b.dice, 11), IRON, 0.02, -2.5)
    for _ in b.around(7):
        stone(b, (b.dice.uniform(-4, 4), b.dice.uniform(13, 19)), b.dice.uniform(1.6, 3.4), IRON)
    with b.faded(0.6 + 0.2 * b.wave()):
        for _ in b.around(4, 20):
            b.neon([(0, 1), (b.dice.uniform(-3, 3), 4), (0, b.dice.uniform(6, 9))], FIRE, 0.4)


SPRITES = [
    *(Sprite(draw.__name__, draw)
      for draw in (turret_base, turret_gun, flak, radar_dish, fuel_tank, tank_gun)),
    *(Sprite(draw.__name__, draw, 4) for draw in (radar, tank_hull, spore_vent, reactor, crater)),
    Sprite("silo", silo, 6),
    Sprite("beacon", beacon, 6),
]

"""The Quarry, a mining rig: body > turning hub > arms > saws, drills and guns."""

from ..palette import ROCK
from ..svg import box, ellipse
from .brush import Brush
from .colours import BONE, FIRE, GOLD, IRON, LASER, LIME, ORANGE, RUST
from .fittings import (auger, barrel, cable, engine, eye, hazard, hull, joint, rivets, socket,
                       stone, truss, vent)
from .shapes import arc, cog, polar, sector
from .sheet import Sprite


def _ore_bin(b: Brush) -> None:
    hull(b, "48,-44 92,-44 106,-28 106,26 92,42 48,42", RUST, 0.4, 2.6)
    b.plate(box(66, -35, 99, 33, 8), IRON, 0.08, -1.6)
    for index in range(10):
        centre = (76 + index % 2 * 13 + b.dice.uniform(-2, 2), -24 + index * 5.4)
        stone(b, centre, b.dice.uniform(7, 10), LIME if index % 4 == 1 else ROCK, 0.55)
    hazard(b, box(103, -22, 110, 20, 1.5), 7)


def _crusher(b: Brush) -> None:
    b.plate(box(-36, 60, 36, 98, 4), IRON, 0.1)
    b.blaze(box(-30, 78, 30, 94, 3), FIRE, 3)
    for tooth in range(-3, 4):
        with b.at(tooth * 9, 78 + 2 * b.wave(tooth / 2)):
            b.facet("0,-6 4,-6 4,7 0,16|", "0,-4 0,9", BONE, 0.55)
    for _ in b.pair():
        b.facet("30,58 56,52 60,84 46,112 32,118 38,94 30,86", "44,66 48,86 41,108", IRON, 0.62)
        b.lamp((46, 78), 2, LIME)


def _smelter(b: Brush) -> None:
    for x, top in ((-18, -112), (-3, -122), (13, -106)):
        b.rod([(x, top), (x, -84)], 5.5, IRON, 0.6, 6.5)
        b.rod([(x, top + 6), (x, top + 10)], 6.2, ORANGE)
        b.blaze(ellipse((x, top), 5, 2.2), FIRE, 1.6 + 0.6 * b.wave(x / 40), 0.8)
    hull(b, "0,-94 24,-94 32,-84 30,-66 20,-56 0,-56|", RUST, 0.42, 2.4)
    vent(b, -24, -87, -6, -66, FIRE)
    b.plate(box(0, -89, 26, -63, 5), BONE, 0.5, 1.4)
    b.dome(box(4, -80, 22, -67, 3), LIME, 0.45)
    b.line("13,-80 13,-67", IRON[0], 1)


def quarry_body(b: Brush) -> None:
    for _ in b.pair():
        engine(b, 46, -92, 7)
        engine(b, 84, -58, 6)
        b.rod("46,-80 46,-50", 11, RUST, 0.4)
        b.rod("46,-75 46,-70", 11.6, IRON)
        _ore_bin(b)
        cable(b, "88,42 ~86,68 56,66", 5, IRON, 0.6)
        cable(b, "76,42 ~76,58 56,57", 3, GOLD, 0.4)
    _crusher(b)
    hull(b, box(-68, -70, 68, 70, 30), IRON, 0.45, 3)
    hazard(b, box(-36, 66, 36, 75, 2), 8)
    for _ in b.around(4, 45):
        hull(b, "0,52 24,50 22,72 14,80 0,80|", RUST, 0.36)
        vent(b, -10, 62, 10, 73, FIRE)
    _smelter(b)
    b.plate(cog(52, 56, 36), BONE, 0.35, 0.8)
    socket(b, (0, 0), 49)


def quarry_hub(b: Brush) -> None:
    b.plate(cog(42, 49, 16), GOLD, 0.5, 1.4, 2.4)
    b.disc((0, 0), 38, IRON, 0.25, -1.4)
    for _ in b.around(4, 45):
        b.blaze(sector(27, 35, 22), FIRE, 1.6)
        for degrees in (-12, 0, 12):
            b.line([polar(27, degrees), polar(35, degrees)], IRON[0], 1.8)
    for _ in b.around(4):
        b.plate("0,16 9,16 13,42 8,50 0,50|", ORANGE, 0.5, 1.6, 2)
        socket(b, (0, 39), 8)
    b.plate(ellipse((0, 0), 27, 27, 8), ORANGE, 0.55, 2.2, 2.4)
    b.disc((0, 0), 20, IRON, 0.2, -1.2)
    eye(b, (0, 0), 15.5 + 0.7 * b.wave(), FIRE)
    for _ in b.around(8, 22.5):
        b.facet("0,11 3,21 0,22|", "0,19", IRON, 0.5, 0.6)


def quarry_arm(b: Brush) -> None:
    truss(b, "0,44 0,108", 9, GOLD, 0.55)
    for _ in b.pair():
        b.rod("14,40 13,88", 1.8, BONE, 0.8)
        b.rod("14,22 14,58", 3.4, IRON, 0.6)
        b.plate("6,84 17,84 17,91 6,96", ORANGE)
    hull(b, "0,0 9,0 14,16 13,50 8,60 0,60|", ORANGE, 0.56)
    hazard(b, box(-12, 42, 12, 50), 6)
    vent(b, -6, 19, 6, 36)
    for _ in b.pair():
        rivets(b, "9.5,18 9.5,37", 4)
    joint(b, (0, 0), 11, BONE)
    b.disc((0, 110), 13, ORANGE, 0.5, 1.4)
    socket(b, (0, 110), 9)


def quarry_saw(b: Brush) -> None:
    for _ in b.around(14):
        b.facet("8,26 ~7,36 -6,41 -3,33 -8,27", "3,30 -1,36", BONE, 0.66, 0)
    b.disc((0, 0), 31, BONE, 0.55, 1.2)
    for _ in b.around(2):
        b.fill(sector(16, 30, 14), BONE[3], 0.5, 1.5)
    for radius in (22, 25, 28):
        b.line(arc(radius), IRON[1], 0.3, 0.5)
    for _ in b.around(7):
        b.line("0,19 ~-1,25 -6,27", IRON[0], 2)
    hazard(b, ellipse((0, 0), 16, 16), 7)
    joint(b, (0, 0), 10.5, ORANGE)


def quarry_drill(b: Brush) -> None:
    auger(b, 15, 56, 15)
    for _ in b.pair():
        b.rod("15,-8 15,10", 4, IRON, 0.65)
    b.plate("0,-15 8,-15 14,-7 14,12 0,12|", ORANGE, 0.55, 1.8)
    b.rod("0,11 0,17", 17, IRON, 0.6)
    joint(b, (0, -1), 8, BONE)


def quarry_gun(b: Brush) -> None:
    for x, muzzle in ((-6, 31), (6, 31), (0, 35)):
        barrel(b, x, 6, muzzle, 2.1, GOLD)
    b.rod("0,20 0,23", 9.5, ORANGE)
    for _ in b.pair():
        b.rod("10,-2 20,-2", 8, IRON, 0.65)
    b.plate("0,-16 8,-16 14,-8 14,7 9,14 0,14|", ORANGE, 0.56, 2.2)
    b.disc((0, -1), 8.5, IRON, 0.3, -0.8)
    eye(b, (0, -1), 5.5, LASER)


SPRITES = [
    *(Sprite(draw.__name__, draw, 4) for draw in (quarry_body, quarry_hub, quarry_drill)),
    *(Sprite(draw.__name__, draw) for draw in (quarry_arm, quarry_saw, quarry_gun)),
]

"""The Scavenger, a crab of wreckage: body > upper arm > forearm > claw > pincer."""

from ..palette import OUTLINE
from ..svg import box, ellipse
from .brush import Brush
from .colours import BONE, IRON, LASER, LIME, NAVY, OLIVE, ROYAL, RUST
from .fittings import (barrel, cable, engine, eye, hazard, joint, panels, rivets, scrap, socket,
                       truss, vent)
from .sheet import Sprite, handed


def _underside(b: Brush) -> None:
    engine(b, 22, -78, 6.5, LIME)
    for x, y, degrees in ((48, -58, -150), (72, -44, -128), (88, -22, -104), (56, 46, -28)):
        with b.at(x, y, degrees):
            b.facet("0,-6 7,-4 4,10 0,22|", "0,0 0,14", BONE, 0.55)
    b.plate("0,-68 44,-64 80,-40 92,-6 84,30 46,56 0,60", IRON, 0.35, 2)
    socket(b, (78, 22), 13, LIME)
    for x, turn in ((9, 3), (24, 7)):
        with b.at(x, 58 - x * 0.2, turn * b.wave(x / 40)):
            b.facet("-5,-6 6,-6 9,10 3,22 -5,28 -1,13", "1,-2 4,10 1,20", BONE, 0.62)
    cable(b, "38,52 ~50,72 68,40", 2.6, NAVY, 0.4)


def _shell(b: Brush) -> None:
    """Plates taken from other fleets, so no two sides match."""
    plates = (("0,-64 42,-60 76,-38 90,-8 68,10 56,36 26,48 0,44|", RUST),
              ("44,-56 76,-38 92,-6 70,8 52,-18", OLIVE),
              ("-46,-54 -78,-36 -93,-4 -68,10 -56,-16", BONE),
              ("-62,8 -30,4 -24,42 -54,38", NAVY), ("30,8 64,10 56,36 30,42", BONE),
              ("-38,-62 -12,-68 -14,-44 -34,-42", OLIVE), ("14,-68 38,-62 34,-44 16,-46", ROYAL))
    for outline, ramp in plates:
        scrap(b, outline, ramp, 0.44, 1.9)
        panels(b, outline, 24, 0.7)
    hazard(b, "-86,-12 -76,-30 -68,-25 -76,-6", 6)
    vent(b, 68, -24, 79, -7, LIME)
    vent(b, 38, 16, 53, 30)
    b.line("-52,18 -42,28 -33,16", BONE[2], 3, 0.8)
    for ends in ("-58,12 -32,8", "33,12 59,14", "48,-51 73,-35", "-49,-49 -72,-35"):
        rivets(b, ends, 5, 0.9)


def scavenger_body(b: Brush) -> None:
    for _ in b.pair():
        _underside(b)
    b.blaze(ellipse((0, 56), 12, 7), LIME, 2)
    _shell(b)
    for _ in b.pair():
        cable(b, "12,-14 ~26,-4 40,-22", 3, IRON, 0.65)
        socket(b, (42, -24), 15, LIME)
    for y in (-60, -48, -36):
        with b.at(0, y):
            scrap(b, "0,-12 9,-6 14,10 0,14|", BONE, 0.5, 1.3)
    joint(b, (0, -4), 24, OLIVE)
    eye(b, (0, -4), 15, LIME)
    for x in (-8, 0, 8):
        b.rod([(x, -20), (x, 12)], 1.2, IRON, 0.5)
    b.plate("0,30 30,26 30,40 14,52 0,50|", IRON, 0.1)
    for _ in b.pair():
        eye(b, (17, 39), 6.2, LASER)
        eye(b, (6, 45), 2.6, LASER)
        scrap(b, "0,24 32,19 36,30 24,32 0,42", RUST, 0.58, 1.3)
        b.lamp((17, 40), 2.2 + 0.7 * b.wave(), LASER)


def leg(b: Brush) -> None:
    truss(b, "0,0 40,-12", 4.5, IRON, 0.75)
    scrap(b, "6,-8 30,-17 34,-6 10,4", RUST, 0.5, 1.1)
    b.facet("37,-19 58,-16 76,0 86,28 68,7 54,-2 39,-5", "44,-12 58,-9 72,3", BONE, 0.5)
    scrap(b, "40,-20 59,-18 66,-9 57,0 40,-4", OLIVE, 0.5, 1.1)
    joint(b, (40, -12), 6.5, RUST)
    joint(b, (0, 0), 7, IRON)


def scavenger_upper_arm(b: Brush) -> None:
    truss(b, "0,4 0,56", 8, IRON, 0.75)
    for _ in b.pair():
        b.rod("12,10 10,52", 1.6, BONE, 0.8)
        b.rod("12,8 11,32", 3, IRON, 0.6)
    scrap(b, "0,-16 12,-13 18,0 13,20 8,38 0,42|", RUST, 0.55, 1.7)
    hazard(b, "0,20 12,20 10,27 0,27|")
    joint(b, (0, 0), 10.5, BONE)
    socket(b, (0, 58), 10, LIME)


def forearm(b: Brush) -> None:
    cable(b, "-8,4 ~-26,26 -7,50", 2.4, NAVY, 0.45)
    b.rod("0,0 0,54", 7, IRON, 0.6)
    for y in (10, 24, 38):
        b.facet([(12, y - 6), (29, y - 8), (13, y + 6)], [(17, y - 2)], BONE, 0.62)
    scrap(b, "-11,6 13,2 18,22 13,46 -9,46 -14,26", OLIVE, 0.55, 1.7)
    vent(b, -5, 19, 8, 37, LIME)
    rivets(b, "13,16 11,41", 5, 0.8)
    joint(b, (0, 0), 12, RUST)
    socket(b, (0, 56), 9, LIME)


def claw(b: Brush) -> None:
    barrel(b, 0, 24, 50, 2.8, OLIVE)
    for x, y in ((12, 46), (13, 56), (10, 66)):
        b.facet([(x + 4, y - 5), (x + 4, y + 5), (x - 8, y + 3)], [(x, y + 1)], BONE, 0.78)
    b.facet("10,30 28,26 32,50 24,74 0,92 12,68 14,50", "21,34 23,52 18,71", BONE, 0.58)
    palm = "-10,-4 14,-6 28,10 33,36 26,50 12,38 -6,38 -20,30 -20,10"
    scrap(b, palm, RUST, 0.55, 2.2)
    scrap(b, "8,8 23,12 28,34 14,31", NAVY, 0.45, 1)
    rivets(b, "12,12 17,28", 4, 0.8)
    b.seam("-16,14 4,14 8,34")
    eye(b, (-2, 23), 3.6, LIME)
    joint(b, (0, 0), 10.5, BONE)


def pincer(b: Brush) -> None:
    for x, y in ((0, 16), (1, 26), (5, 35)):
        b.facet([(x - 3, y - 4), (x + 9, y + 1), (x - 1, y + 5)], [(x + 1, y)], BONE, 0.78)
    b.facet("-7,-3 6,-2 1,18 4,35 13,54 -5,40 -12,20", "-2,3 -5,19 -1,37", BONE, 0.58)
    scrap(b, "-8,-4 6,-2 2,13 -12,18", OLIVE, 0.55)
    joint(b, (0, 0), 6, RUST)


def scavenger_gun(b: Brush) -> None:
    barrel(b, -5, 6, 37, 2.8, RUST)
    barrel(b, 5.5, 6, 30, 2, OLIVE)
    b.rod("10,-3 21,-3", 7, NAVY, 0.45)
    scrap(b, "-9,-16 8,-15 14,-5 12,12 -11,14 -16,-2", BONE, 0.62, 1.7)
    hazard(b, "-11,7 12,6 12,12 -11,14", 5)
    b.line("-10,-9 -5,-12", OUTLINE, 0.7)
    b.plate(box(-7, -9, 6, 3, 3), IRON, 0.3, -0.7)
    eye(b, (-0.5, -3), 3.8, LASER)


SPRITES = [
    Sprite("scavenger_body", scavenger_body, 4),
    *(Sprite(draw.__name__, draw) for draw in (scavenger_upper_arm, scavenger_gun)),
    *handed("scavenger_leg", leg), *handed("scavenger_forearm", forearm),
    *handed("scavenger_claw", claw), *handed("scavenger_pincer", pincer),
]

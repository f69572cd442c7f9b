"""Pirates of the graveyard: mismatched plates, rust and sickly green lights."""

from ..palette import OUTLINE, Ramp
from ..svg import box
from .brush import Brush
from .colours import BONE, IRON, LASER, LIME, NAVY, OLIVE, RUST
from .fittings import barrel, cable, engine, eye, hazard, joint, rivets, scrap, truss, vent
from .shapes import ribbon
from .sheet import Sprite

SHROUD: Ramp = ("#1f2b22", "#4f7346", "#a5c97a", "#effcc6")


def magpie(b: Brush) -> None:
    engine(b, 0, -19, 3, LIME)
    for side in b.pair():
        cable(b, "6,2 14,12 11,19", 2.4, IRON, 0.7)
        with b.at(11, 18, -12 * b.wave()):
            b.facet("-2,-1 3,-2 7,7 3,15 -5,18 1,11 1,6", "2,2 4,7 2,13", BONE, 0.7)
        b.ball((11, 18), 2.6, RUST)
        for feather in range(4):
            with b.at(10 + feather * 2.5, 1, -152 + feather * 19 + 3 * b.wave()):
                scrap(b, f"0,-2 3.6,2 3.6,17 0,{20 + feather} -3,17 -3,2",
                      BONE if (feather + side // 2) % 2 else RUST, 0.65, 0.7)
        scrap(b, "4,-8 15,-5 24,2 16,6 4,6", IRON, 0.6)
        rivets(b, "10,-2 19,2", 3)
    scrap(b, "0,-17 5,-16 9,-4 6,8 0,11|", RUST, 0.6, 1.3)
    vent(b, -3, -13, 3, -6)
    b.facet("0,4 4,6 0,19|", "0,6 0,14", BONE, 0.75)
    for _ in b.pair():
        eye(b, (4, 2), 2.1, LIME)


def sniper(b: Brush) -> None:
    engine(b, -2, -26, 3.2, LIME)
    truss(b, "-4,-12 -20,-12", 3, IRON, 0.7)
    scrap(b, "-17,-28 -22,-23 -25,-4 -19,8 -16,-4", BONE, 0.65)
    b.line("-22,-14 -17.5,-17", NAVY[1], 2.4)
    barrel(b, 0, -2, 44, 1.8, RUST)
    for y in (19, 24, 29):
        b.rod([(0, y), (0, y + 2)], 3, LIME, 0.5 + 0.25 * b.wave(y / 15))
    scrap(b, "5,-22 18,-27 15,-15 6,-9", OLIVE, 0.65)
    scrap(b, "-8,-23 5,-23 9,-15 7,2 3,10 -4,10 -10,-4", RUST, 0.6, 1.3)
    vent(b, -6, -19, 1, -10)
    rivets(b, "-6,-4 -2,6", 4)
    b.rod("10,-13 10,2", 3, IRON, 0.65, 4)
    eye(b, (10, 3), 3.8, LASER)
    b.lamp((10, 3), 1.6 + 0.7 * b.wave(), LASER)


def minelayer(b: Brush) -> None:
    for side in b.pair():
        engine(b, 31, -20, 3.8, LIME)
        truss(b, "10,2 30,2", 5, IRON, 0.7)
        scrap(b, "26,-16 36,-16 40,-6 38,16 31,27 24,14 23,-6", OLIVE if side > 0 else RUST, 0.62)
        vent(b, 28, -10, 35, 0)
        b.plate("26,7 37,7 36.5,11 26,11", BONE, 0.7, 0.4, 0)
    b.plate(box(-18, -31, 18, 0, 3), IRON, 0.35)
    for _ in b.pair():
        for y in (-24, -12):
            with b.at(8.5, y):
                for _ in b.around(6):
                    b.rod("0,3 0,6.6", 1, BONE, 0.7, 0.3)
                b.ball((0, 0), 4.6, RUST, 0.65)
                b.lamp((0, 0), 1.3 + 0.4 * b.wave(y / 24), LASER)
        hazard(b, box(16, -33, 20, -4))
    scrap(b, "0,-4 20,-7 21,4 12,12 9,26 0,36|", RUST, 0.58, 1.4)
    scrap(b, "-19,-3 -10,-2 -9,8 -18,4", BONE, 0.6, 0.6)
    joint(b, (14, 1), 4, OLIVE)
    b.facet("0,-3 6,0 6,20 0,30|", "0,2 0,24", IRON, 0.62)
    b.dome("0,8 3.8,10 3,19 0,23|", LIME, 0.55)
    b.line("-3.4,14 3.4,14", OUTLINE, 0.7)


def wraith(b: Brush) -> None:
    with b.faded(0.7):
        for lag, x in enumerate((-16, 16, -8, 8, 0)):
            sway = 4 * b.wave(lag * 0.3)
            path = f"{x},0 ~{x + sway},-13 ~{x - sway},-22 {x * 1.1 + sway},{abs(x) * 0.5 - 35}"
            b.blaze(ribbon(path, 5, 0.1), SHROUD[1:], 1.6)
    for _ in b.pair():
        b.swell("4,-12 13,-8 17,-14 19,-6 27,-10 ~33,10 17,28 ~23,10 ~15,5 6,9", SHROUD, 0.5, 2)
        b.neon("27,-5 ~29,10 19,24", LIME, 0.6)
        b.seam("13,-6 12,5", "20,-4 18,6")
    b.swell("0,-20 ~13,-12 ~14,10 0,21|", IRON, 0.45, 3)
    b.swell("0,-9 ~9,-9 8.5,3 4.5,8 4,15 0,16|", BONE, 0.75, 2)
    for _ in b.pair():
        b.fill("1.2,3 7,-2 6.4,4 2.6,6", OUTLINE)
        b.lamp((4.3, 2.8), 1.2 + 0.3 * b.wave(), LIME)
        b.line("1.3,11 1.3,15.5", OUTLINE, 0.6)
    b.fill("0,6 1.3,9 -1.3,9", OUTLINE)


SPRITES = [*(Sprite(draw.__name__, draw, 4) for draw in (magpie, sniper, minelayer)),
           Sprite("wraith", wraith, 6)]

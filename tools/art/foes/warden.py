"""The Warden, a battle carrier: hull > wings > turrets, and a cannon between its prows."""

from ..svg import box, ellipse
from .brush import Brush
from .colours import BONE, FIRE, GOLD, IRON, LASER, NAVY
from .fittings import barrel, engine, eye, hazard, hull, joint, rivets, socket, truss, vent
from .sheet import Sprite, handed


def _flank(b: Brush) -> None:
    engine(b, 43, -88, 7)
    engine(b, 16, -101, 9)
    hull(b, "0,-86 52,-78 66,-48 70,-6 58,30 44,84 0,70", IRON, 0.42)
    socket(b, (58, -20), 13)
    barrel(b, 52, 30, 66, 2.4, BONE)
    hull(b, "20,8 46,-2 58,24 50,44 48,88 30,128 23,104 23,52", NAVY, 0.48, 2.6)
    b.facet("30,74 41,68 41,88 30,120 28,102", "34,80 32,104", BONE, 0.66)
    b.neon("21,62 21,100", FIRE, 1.1 + 0.2 * b.wave())
    vent(b, 31, 28, 44, 48, FIRE)
    rivets(b, "29,56 43,56", 4, 0.8)
    hull(b, "4,-88 28,-88 32,-78 52,-76 60,-52 44,-36 42,-4 20,14 4,14", NAVY, 0.44, 2.6)
    b.plate("34,-71 48,-70 53,-55 41,-44 34,-44", BONE, 0.62, 1.2)
    b.line("37,-64 49,-64", NAVY[2], 2.4)
    b.line("37,-58 50,-58", NAVY[2], 2.4)
    for y in (-33, -25, -17, -9):
        b.disc((34, y), 3, IRON, 0.1, -0.6)
        b.ball((34, y), 1.8, LASER)
    vent(b, 13, -83, 25, -66, FIRE)


def warden_hull(b: Brush) -> None:
    for _ in b.pair():
        _flank(b)
    b.plate("0,14 20,14 20,62 12,72 0,72|", IRON, 0.25, -1.4)
    hazard(b, box(-15, 64, 15, 70))
    socket(b, (0, 40), 17)
    b.facet("0,-94 8,-84 12,-62 25,-46 25,-10 12,14 0,20|", "0,-80 0,-40 0,8", NAVY, 0.55, 3.5)
    b.plate("0,-68 7,-66 12,-54 21,-46 21,-26 9,-12 6,2 0,10|", BONE, 0.58, 2, 3)
    b.blaze("0,-13 3.5,-13 2.5,0 0,4|", FIRE, 1, 0.6)
    vent(b, -4.5, -63, 4.5, -56)
    b.plate(ellipse((0, -36), 17, 18, 6), IRON, 0.45, 1.5)
    eye(b, (0, -36), 10 + 0.5 * b.wave(), FIRE)
    with b.at(0, -36):
        for _ in b.around(3, 60):
            b.facet("0,6 3.5,15 0,18|", "0,14", NAVY, 0.55)


def _flight_deck(b: Brush) -> None:
    b.plate("66,-46 88,-42 88,62 77,72 66,62", BONE, 0.5, 1.4, 2)
    b.plate(box(69.5, -24, 84.5, 60, 1), IRON, 0.22, -0.8)
    b.blaze(box(71, -23, 83, -18), FIRE, 1.5)
    for step in range(6):
        y = -13 + (step + b.phase) * 11.5
        b.neon([(73.5, y), (77, y + 3.5), (80.5, y)], FIRE, 0.7)
    hazard(b, box(68, -31, 86, -25), 4.5)
    vent(b, 71, -41, 83, -34)


def wing(b: Brush) -> None:
    engine(b, 42, -46, 5.5)
    engine(b, 104, -32, 4.5)
    truss(b, "0,0 30,0", 11, IRON, 0.7)
    hull(b, "18,-30 60,-38 124,-18 128,44 96,52 20,36", IRON, 0.4)
    for x in (28, 37, 46, 55):
        b.rod([(x, 26), (x, 43 + x * 0.1)], 2.6, BONE, 0.65)
        b.rod([(x, 43 + x * 0.1), (x, 50 + x * 0.1)], 2.6, NAVY, 0.6, 0.3)
    hull(b, "14,-22 30,-38 68,-34 68,38 30,34 14,18", NAVY, 0.48, 2.4)
    hull(b, "86,-30 116,-22 128,-4 128,34 110,56 86,44", NAVY, 0.48, 2.4)
    b.plate("26,-28 62,-27 62,-21 21,-21", BONE, 0.68, 0.6, 0)
    b.plate("92,-21 113,-15 118,-7 92,-14", BONE, 0.68, 0.6, 0)
    _flight_deck(b)
    b.facet("122,-20 134,-52 141,-6 139,46 124,94 125,40", "133,-20 132,50", NAVY, 0.56, 2)
    b.facet("127,48 137,46 124,94", "130,54", BONE, 0.7, 0)
    b.lamp((133, 0), 1.8 + 0.6 * b.wave(), LASER)
    socket(b, (42, 4), 15)
    socket(b, (106, 18), 15)
    joint(b, (0, 0), 12, BONE)


def warden_turret(b: Brush) -> None:
    for _ in b.pair():
        barrel(b, 5, 6, 33, 2.3, GOLD)
    b.disc((0, 0), 15.5, IRON, 0.55)
    b.plate("0,-15 8,-15 14,-5 12,9 8,14 0,14|", BONE, 0.62, 2.4, 2)
    b.plate("0,-12 4,-12 5,6 0,12|", NAVY, 0.55)
    eye(b, (0, -1), 3, FIRE)


def warden_cannon(b: Brush) -> None:
    b.rod("0,10 0,68", 6, IRON, 0.5)
    for coil in range(5):
        y = 28 + coil * 7
        b.blaze(box(-6, y, 6, y + 3, 1), FIRE, 1.2 + 0.7 * b.wave(coil / 5))
    for _ in b.pair():
        b.plate("6,12 13,12 11,56 14,60 12,76 6,82 5,60", BONE, 0.6, 1.2)
    b.lamp((0, 71), 3.6 + 0.7 * b.wave(), FIRE)
    b.plate("0,-19 11,-19 19,-8 19,10 10,24 0,24|", NAVY, 0.54, 2.6, 2.4)
    b.disc((0, 0), 11, GOLD, 0.55, 1.2)
    eye(b, (0, 0), 7, LASER)
    vent(b, -6, 14, 6, 20)


SPRITES = [Sprite("warden_hull", warden_hull, 4), *handed("warden_wing", wing, 4),
           Sprite("warden_turret", warden_turret), Sprite("warden_cannon", warden_cannon, 4)]

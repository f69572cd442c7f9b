"""Mining machines: orange paint, warning stripes and heavy iron."""

from ..palette import ROCK
from ..svg import box, ellipse
from .brush import Brush
from .colours import BONE, IRON, LASER, LIME, ORANGE
from .fittings import auger, cable, engine, eye, hazard, hull, joint, socket, stone, truss, vent
from .shapes import cog, sector
from .sheet import Sprite


def borer(b: Brush) -> None:
    for _ in b.pair():
        engine(b, 6, -21, 2.8)
        b.plate(box(10, -19, 19, 3, 2), IRON, 0.3)
        with b.inside(box(10, -19, 19, 3, 2)):
            for link in range(-1, 6):
                y = -19 + (link + b.phase) * 4
                b.line([(11, y), (18.4, y)], IRON[3], 1.3)
    auger(b, 3, 31, 11)
    b.plate("0,-19 9,-19 13,-13 13,1 0,1|", ORANGE, 0.52, 1.4)
    hazard(b, box(-14, -1, 14, 4.5, 1))
    vent(b, -6, -17, 6, -12)
    b.blaze("0,-9 7,-9 5,-4.5 0,-4.5|", LIME, 0.8, 0.7)


def hauler(b: Brush) -> None:
    for _ in b.pair():
        engine(b, 9, -42, 3.6)
        engine(b, 34, -32, 4.2)
        truss(b, "18,-15 34,-15", 6, IRON, 0.7)
        b.rod("34,-25 34,-2", 6.5, ORANGE, 0.5)
        b.rod("34,-2 34,8", 6.5, IRON, 0.6, 2.5)
        b.rod("34,-19 34,-15", 7, IRON)
        cable(b, "33,5 ~30,17 16,18", 2, IRON, 0.7)
        b.facet("13,25 24,22 28,37 17,52 19,39 12,36", "22,29 23,38", BONE, 0.55)
    hull(b, "0,-2 13,-2 21,12 21,27 10,42 0,44|", ORANGE, 0.5)
    b.plate("0,-39 16,-39 26,-29 26,-9 17,1 0,1|", ORANGE, 0.45, 1.6)
    b.plate("0,-35 14,-35 22,-27 22,-11 15,-4 0,-4|", IRON, 0.1, -1.2)
    load = ((-10, -28, 7), (9, -28, 8), (16, -17, 6), (-15, -17, 7), (-8, -10, 6), (8, -11, 7),
            (-1, -21, 10))
    for index, (x, y, radius) in enumerate(load):
        stone(b, (x, y), radius, LIME if index % 4 == 1 else ROCK, 0.58)
    hazard(b, box(-16, -2, 16, 3))
    socket(b, (0, 18), 12.5)
    for _ in b.pair():
        b.lamp((34, -7), 1.4 + 0.4 * b.wave(), LASER)
    b.blaze("0,35 9,33 7,38 0,40|", LIME, 0.8, 0.7)


def spinner(b: Brush) -> None:
    for _ in b.around(8, b.phase * 45):
        b.facet("7,13 ~8,21 -6,26 -3,20 -7,14", "3,17 0,22", BONE, 0.62, 0)
    b.disc((0, 0), 17, IRON, 0.45)
    for _ in b.around(8, b.phase * 45):
        b.plate(sector(9.5, 16, 17), ORANGE, 0.55, 0.7, 0)
    b.disc((0, 0), 8.5, IRON, 0.6)
    eye(b, (0, 0), 4.8, LASER)


def mine(b: Brush) -> None:
    for _ in b.around(6, 30):
        b.rod("0,8 0,16", 2.4, BONE, 0.6, 0.9)
        b.ball((0, 16), 1.7, LASER, 0.55 + 0.35 * b.wave())
    b.ball((0, 0), 11, IRON, 0.55)
    for _ in b.around(3):
        b.swell(sector(6, 11.2, 42), ORANGE, 0.55, 1.4, 0.6)
        cable(b, "0,7 0,10", 1, IRON)
    b.dome(ellipse((0, 0), 4, 4), LASER, 0.3)
    b.lamp((0, 0), 2.6 + 1.3 * b.wave(), LASER)


def foreman(b: Brush) -> None:
    """A six-sided survey rig round one great lens."""
    for _ in b.around(6, 30):
        truss(b, "0,30 0,58", 6, IRON, 0.7)
        b.plate("0,52 10,52 13,64 7,64 5,58 0,58|", BONE, 0.62)
        b.lamp((0, 63), 2 + 0.7 * b.wave(), LIME)
    b.plate(ellipse((0, 0), 49, 49, 6), IRON, 0.45, 2, 3)
    for side in b.around(6, 30):
        b.plate("0,24 12,24 21,40 0,40|", ORANGE, 0.52, 1.4)
        if side % 2:
            hazard(b, "0,34 16,34 19,39 0,39|")
        else:
            vent(b, -7, 28, 7, 37, LIME)
    with b.at(degrees=b.phase * 30):
        b.plate(cog(20, 25, 12), BONE, 0.55, 1, 2)
    b.disc((0, 0), 17, IRON, 0.2, -1.2)
    eye(b, (0, 0), 12, LIME)


def grinder(b: Brush) -> None:
    """A tunnelling shield as wide as the field. It alone faces up: it comes from behind."""
    hull(b, box(-310, -8, 310, 190), IRON, 0.35)
    for x in range(-250, 251, 100):
        with b.at(x):
            hull(b, "0,14 34,14 46,28 46,120 36,132 0,132|", ORANGE, 0.42, 2.4)
            hazard(b, box(-32, 40, 32, 50), 9)
            vent(b, -26, 62, 26, 88, ORANGE)
            joint(b, (0, 110), 13, BONE)
            cable(b, "-20,136 ~-20,170 0,172 ~20,170 20,136", 5, IRON, 0.7)
    for x in range(-300, 301, 100):
        b.rod([(x, 10), (x, 180)], 4, BONE, 0.5)
        b.disc((x, 26), 9, IRON, 0.3)
        eye(b, (x, 26), 5.5, LASER)


SPRITES = [*(Sprite(draw.__name__, draw, 4) for draw in (borer, hauler, spinner, mine, foreman)),
           Sprite("grinder", grinder)]

"""A dead battleship, in sections that join end to end, each 440 units long."""

from ..palette import OUTLINE
from ..svg import Point, box, ellipse
from .brush import Brush
from .colours import BONE, IRON, LIME, RUST
from .fittings import barrel, cable, eye, hazard, panels, scrap, truss, vent
from .islands import DERELICT, OCHRE, pad
from .shapes import Outline, lump
from .sheet import Sprite


def deck(b: Brush, outline: Outline, light: float) -> None:
    b.plate(outline, DERELICT, light, 4, 6)
    panels(b, outline, 34, 0.9)
    b.stain(outline, "#5e2f1c", 46, 0.3, 0.42)


def wound(b: Brush, centre: Point, radius: float) -> None:
    """A shell hole, with the ship's last fires behind its frames."""
    x, y = centre
    hole = lump(centre, radius, b.dice, 13)
    b.fill(lump(centre, radius * 1.3, b.dice, 9), OUTLINE, 0.6, 6)
    b.plate(hole, IRON, 0, -2.5)
    with b.inside(hole):
        b.fill(ellipse(centre, radius / 2, radius / 2), LIME[0], 0.9, radius / 4)
        for row in range(-4, 5):
            b.rod([(x - 60, y + row * 12), (x + 60, y + row * 12)], 2, OCHRE, 0.25)


def keel(b: Brush, top: float, bottom: float) -> None:
    """The trench down the middle, its pipes and its lights."""
    b.plate(box(-24, top, 24, bottom), DERELICT, 0.05, -3)
    for _ in b.pair():
        b.rod([(7, top), (7, bottom)], 4, OCHRE, 0.35)
        for y in range(int(top) + 20, int(bottom), 44):
            b.plate(box(0, y, 22, y + 6, 1), DERELICT, 0.5)
            b.fill(box(29, y, 32, y + 7), LIME[1], 0.5)


def bulkhead(b: Brush) -> None:
    """It covers the joint with the section astern."""
    deck(b, box(-186, 196, 186, 232, 12), 0.55)
    for _ in b.pair():
        hazard(b, box(60, 208, 160, 220), 14, OCHRE)


def dreadnought_stern(b: Brush) -> None:
    for _ in b.pair():
        deck(b, "150,-150 236,-30 246,130 214,96 150,70", 0.25)
    for x in (-120, 0, 120):
        b.rod([(x, 110), (x, 196)], 30, DERELICT, 0.35, 46)
        for y in (150, 170):
            b.line([(x - 36, y), (x + 36, y)], OUTLINE, 1.2, 0.6)
        b.plate(ellipse((x, 196), 46, 12), IRON, 0.08, -3)
    deck(b, "0,-224 176,-224 186,-60 186,96 160,132 0,132|", 0.4)
    deck(b, "0,-224 84,-224 96,-110 70,-20 0,-20|", 0.55)
    keel(b, -224, -40)
    for x in (-120, 0, 120):
        b.rod([(x, 6), (x, 116)], 30, DERELICT, 0.42)
        for y in (14, 100):
            b.rod([(x, y), (x, y + 7)], 32, OCHRE, 0.4)
        vent(b, x - 14, 34, x + 14, 86)
    for _ in b.pair():
        pad(b, (136, -90), DERELICT)
    wound(b, (-128, -172), 30)


def dreadnought_waist(b: Brush) -> None:
    for _ in b.pair():
        truss(b, "196,-190 196,190", 9, DERELICT, 0.35)
        for y in (-110, 110):
            deck(b, box(150, y - 48, 236, y + 48, 22), 0.3)
    deck(b, box(-176, -224, 176, 220), 0.4)
    deck(b, "0,-224 84,-224 84,-80 116,-44 116,44 84,80 84,220 0,220|", 0.55)
    keel(b, -224, 200)
    for _ in b.pair():
        for y in (-110, 110):
            pad(b, (190, y), DERELICT)
        pad(b, (72, 0), DERELICT)
        cable(b, "104,-200 104,-90 136,-54 136,54 104,90 104,196", 5, OCHRE, 0.35)
        for y in (-190, -150, 130):
            vent(b, 42, y, 70, y + 26)
    wound(b, (128, -176), 36)
    wound(b, (-112, 136), 42)
    bulkhead(b)


def dreadnought_bow(b: Brush) -> None:
    for _ in b.pair():
        deck(b, "30,-120 44,-270 84,-170 120,-60", 0.3)
    deck(b, "0,-180 56,-170 130,-60 176,80 176,220 0,220|", 0.4)
    deck(b, "0,-150 36,-140 88,-40 96,60 84,220 0,220|", 0.55)
    keel(b, 0, 200)
    for _ in b.pair():
        pad(b, (126, 130), DERELICT)
        for x in (40, 54):
            cable(b, [(x, 196), (x, 30), (x - 20, -20)], 4, OCHRE, 0.4)
    with b.at(0, -50):
        b.disc((0, 0), 60, DERELICT, 0.6, 3)
        b.disc((0, 0), 50, IRON, 0.1, -3)
        for _ in b.around(12):
            b.fill(box(-3, 38, 3, 46), LIME[1], 0.55)
        pad(b, (0, 0), DERELICT, 12)
    wound(b, (118, 30), 24)
    bulkhead(b)


def dreadnought_battery(b: Brush) -> None:
    for x in (-10, 0, 10):
        barrel(b, x, 4, 42 - abs(x) / 2, 2.6, BONE)
    scrap(b, "0,-22 15,-22 23,-10 21,12 14,18 0,18|", RUST, 0.62, 1.8)
    scrap(b, box(-12, -16, 12, 2, 4), BONE, 0.65)
    eye(b, (0, 9), 4, LIME)


def dreadnought_burner(b: Brush) -> None:
    b.rod("0,-22 0,16", 15, RUST, 0.6, 24)
    for y in (-16, -6):
        b.rod([(0, y), (0, y + 4)], 21 + y / 4, BONE, 0.65)
    b.plate(ellipse((0, 16), 25, 9), IRON, 0.5, 1.5)
    b.blaze(ellipse((0, 16), 18 + b.wave(), 5.5), LIME, 2.5)


SECTIONS = [Sprite(draw.__name__, draw)
            for draw in (dreadnought_stern, dreadnought_waist, dreadnought_bow)]
GUNS = [Sprite("dreadnought_battery", dreadnought_battery),
        Sprite("dreadnought_burner", dreadnought_burner, 4)]

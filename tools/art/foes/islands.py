"""Floating islands. They are duller than the targets that stand on their pads."""

from ..palette import OUTLINE, ROCK, Ramp, shade
from ..svg import Point, box, ellipse, moved, smooth
from .brush import Brush
from .colours import FIRE, IRON, PLASMA
from .fittings import cable, hazard, hull, rivets, scrap, stone, truss, vent
from .shapes import Outline, lump, polar, ragged, ribbon, sector, trace
from .sheet import Sprite

SLATE: Ramp = ("#161a2c", "#2c3450", "#4a5676", "#7886a6")
OCHRE: Ramp = ("#33241a", "#65492a", "#9a7a42")
MOSS: Ramp = ("#0e2226", "#1c4640", "#35705a", "#6ba580")
HEATHER: Ramp = ("#271a35", "#54315a", "#8a567c", "#b8879c")
DERELICT: Ramp = ("#15212a", "#2e444b", "#526d6e", "#8aa09a")
SOLAR_CELL: Ramp = ("#140f26", "#292250", "#51407e")
BASALT: Ramp = ("#151027", "#2d2450", "#4e417c", "#8272b3")


def pad(b: Brush, centre: Point, ramp: Ramp, sides: int = 8) -> None:
    """Level ground for a target, 58 units across."""
    with b.at(*centre, 180 / sides):
        b.plate(ellipse((0, 0), 31, 31, sides), ramp, 0.52, 1.5, 1.8)
        b.plate(ellipse((0, 0), 26.5, 26.5, sides), ramp, 0.3, -0.9)
        for _ in b.around(8):
            b.line("-3,20 3,20", shade(ramp, 0.7), 1, 0.7)
        b.seam("-5,0 5,0", "0,-5 0,5")


def cliff(b: Brush, outline: Outline, ramp: Ramp, drop: float) -> None:
    """A plateau, with crags hanging below it."""
    top = ragged(outline, 3, b.dice)
    for x, y in sorted(top, key=lambda corner: corner[1]):
        depth = drop * b.dice.uniform(0.7, 1.5)
        with b.at(x * 0.9, y * 0.94):
            b.facet(ragged([(-13, -6), (13, -6), (8, depth * 0.6), (0, depth), (-9, depth / 2)], 2,
                           b.dice), [(0, -6), (1, depth * 0.6)], ramp, 0.2)
    b.plate(top, ramp, 0.42, 3.5, 3)
    b.stain(top, ramp[0], 16, 0.22)
    b.stain(top, ramp[2], 3, 0.16, 0.4)
    b.stain(top, ramp[0], 1.4, 0.3, 0.38)
    for x, y in top[::3]:
        b.seam([(x * k + b.dice.uniform(-3, 3), y * k + b.dice.uniform(-3, 3))
                for k in (0.96, 0.88, 0.8, 0.72)])
    for x, y in top[::2]:
        stone(b, (x * 0.9, y * 0.9), b.dice.uniform(2, 6.5), ramp, 0.42)


def pit(b: Brush, centre: Point, radius: float) -> None:
    b.plate(smooth(lump(centre, radius * 1.35, b.dice, 9), 1), ROCK, 0.45, 1.6, 0.8)
    b.plate(smooth(lump(centre, radius, b.dice, 9), 1), ROCK, 0.15, -radius / 3)


def island_dock(b: Brush) -> None:
    for _ in b.pair():
        truss(b, "78,-72 78,92", 7, SLATE)
        truss(b, "40,52 80,52", 6, SLATE)
        b.plate(box(68, 84, 88, 96, 3), SLATE)
        b.lamp((78, 90), 1.4, FIRE)
        for y in (-48, -30, -12):
            b.rod([(100, y), (122, y)], 7, SLATE, 0.45)
            b.rod([(113, y), (116, y)], 7.5, OCHRE, 0.45)
        b.rod("20,-92 20,-60", 3, SLATE, 0.5)
    hull(b, "0,-76 36,-76 46,-68 96,-68 108,-56 108,-2 96,10 58,10 44,24 44,78 30,92 0,92|",
         SLATE, 0.45, 3)
    hull(b, box(-24, -66, 24, -22, 7), SLATE, 0.6)
    for _ in b.pair():
        pad(b, (68, -29), SLATE)
        hazard(b, box(56, 4, 96, 9), 7, OCHRE)
        vent(b, 4, -60, 17, -46)
        for x in (4, 11, 18):
            b.fill(box(x - 2, -31, x + 2, -28), FIRE[1], 0.7)
        for row in range(3):
            b.plate(box(3, -15 + row * 9, 24 - row % 2 * 6, -8 + row * 9), OCHRE, 0.3 + row * 0.1)
    pad(b, (0, 50), SLATE)


def island_rock(b: Brush) -> None:
    cliff(b, "-116,-6 -98,-44 -54,-56 -22,-82 40,-88 74,-62 84,-24 114,8 104,54 58,76 8,60 "
          "-40,64 -92,44", ROCK, 28)
    cable(b, "-66,2 -8,14 62,28", 4, OCHRE)
    cable(b, "-8,14 -6,-12 22,-44", 4, OCHRE)
    hull(b, box(-22, 0, 8, 28, 4), OCHRE, 0.45)
    vent(b, -16, 6, 2, 20)
    pit(b, (-32, -40), 10)
    pit(b, (64, -18), 5)
    for x, y, radius in ((-28, 44, 11), (-10, 46, 6), (14, 44, 8), (-72, -36, 7)):
        stone(b, (x, y), radius, ROCK, 0.45)
    for centre in ((-66, 2), (22, -44), (62, 28)):
        pad(b, centre, IRON)


def island_rock_small(b: Brush) -> None:
    cliff(b, "-80,-22 -54,-56 -8,-54 24,-32 66,-22 80,20 54,54 8,50 -22,26 -66,20", ROCK, 22)
    truss(b, "-36,-16 38,12", 5, OCHRE)
    pit(b, (10, -28), 6)
    stone(b, (-12, 21), 8, ROCK, 0.45)
    for centre in ((-38, -16), (38, 14)):
        pad(b, centre, IRON)


def coral_branch(b: Brush, forks: int) -> None:
    if forks:
        for degrees in (-32, 28):
            with b.at(0, 11, degrees + b.dice.uniform(-10, 10), 0.72):
                coral_branch(b, forks - 1)
    cable(b, "0,0 ~2,6 0,11", 4.2, HEATHER, 0.5)


def _shelf(b: Brush, centre: Point, radius: float) -> None:
    """Stacked, ribbed plates of table coral."""
    with b.at(*centre):
        for share, ramp, light in ((1, HEATHER, 0.55), (0.88, HEATHER, 0.36), (0.72, MOSS, 0.65)):
            rim = smooth([polar(radius * share * b.dice.uniform(0.9, 1.08), degrees)
                          for degrees in range(0, 360, 12)], 2)
            b.swell(rim, ramp, light, 2, 2.4)
            for x, y in rim[::2]:
                b.line([(x * 0.88, y * 0.88), (x * 0.98, y * 0.98)], ramp[0], 0.5, 0.4)
        b.stain(rim, MOSS[0], 2, 0.25, 0.4)


def _sponges(b: Brush, x: float, y: float) -> None:
    for across, down, size in ((-7, -5, 4), (4, -7, 5.5), (9, 3, 3.5), (-2, 4, 6.5), (-10, 7, 3)):
        b.swell(ellipse((x + across, y + down), size, size), OCHRE, 0.65, 1.5)
        b.fill(ellipse((x + across - 0.4, y + down - 0.6), size / 2, size / 2), MOSS[0])


def island_coral(b: Brush) -> None:
    for x in range(-50, 71, 15):
        end = 104 + x / 4 - b.dice.uniform(0, 22)
        b.swell(ribbon(f"{x},30 ~{x + 12},70 ~{x - 10},82 {x},{end}", 5, 0.4), MOSS, 0.25, 1.5)
    for x, y, degrees in ((-88, -22, 100), (-72, -52, 145), (-8, -52, 170), (52, -74, 200),
                          (84, -40, 255), (80, 20, 270), (66, 62, 320), (-68, 30, 60),
                          (-24, 58, 25)):
        with b.at(x, y, degrees, b.dice.uniform(1.1, 1.4)):
            coral_branch(b, 3)
    for centre, radius in (((-48, 30), 30), ((66, 4), 28), ((-8, -34), 30), ((-12, 40), 32),
                           ((0, 0), 34)):
        _shelf(b, centre, radius)
    for centre in ((42, -42), (-54, -14), (32, 40)):
        _shelf(b, centre, 46)
        b.plate(ellipse(centre, 26, 26), MOSS, 0.42, -1.2)
    for x, y in ((-6, -12), (-26, 38), (76, 2)):
        _sponges(b, x, y)


def island_hulk(b: Brush) -> None:
    for x, end in ((-34, 116), (-8, 132), (26, 122)):
        truss(b, [(x, 60), (x + 5, end)], 5, DERELICT, 0.35)
    for y in (88, 102):
        cable(b, f"-52,{y - 8} ~0,{y + 14} 52,{y - 8}", 4, OCHRE, 0.3)
    fin = "-50,-10 -88,22 -92,66 -78,54 -72,64 -50,48"
    scrap(b, fin, DERELICT, 0.3, 2)
    scrap(b, "50,-30 76,-10 70,4 80,14 50,28", DERELICT, 0.3, 2)
    body = ("0,-134 24,-122 50,-66 60,-20 60,72 48,92 36,74 22,94 6,80 -14,98 -26,78 -44,88 "
            "-60,62 -60,-20 -50,-66 -24,-122")
    hull(b, body, DERELICT, 0.45, 4)
    b.stain(body, "#5e2f1c", 20, 0.35)
    b.stain(body, "#7a4022", 2.5, 0.35, 0.38)
    for wound in (lump((34, -18), 20, b.dice, 11), lump((-34, 50), 18, b.dice, 11)):
        b.plate(wound, IRON, 0, -1.5)
        with b.inside(wound):
            for y in range(-40, 70, 9):
                b.rod([(-60, y), (60, y)], 1.5, OCHRE, 0.3)
    for _ in b.pair():
        rivets(b, "21,-116 45,-64", 8, 0.8)
        vent(b, 3, -120, 12, -108)
    for centre in ((0, -72), (-22, -4), (20, 44)):
        pad(b, centre, DERELICT)


def solar_wing(b: Brush) -> None:
    """A collector that reaches down from the origin."""
    frame = "0,0 15,0 27,16 27,62 18,72 0,72|"
    b.plate(frame, OCHRE, 0.55, 1.2)
    cells = moved(trace(frame), 0, 3.5, 0.9)
    b.plate(cells, SOLAR_CELL, 0.5, -0.6)
    with b.inside(cells):
        b.fill("-30,50 30,14 30,30 -30,66", "#c8683c", 0.25, 4)
        for step in range(9):
            b.line([(-30, step * 8), (30, step * 8)], OUTLINE, 0.6, 0.8)
            b.line([(step * 8 - 32, 0), (step * 8 - 32, 72)], OUTLINE, 0.6, 0.8)
    b.rod("0,-8 0,76", 1.8, OCHRE)


def island_solar(b: Brush) -> None:
    for _ in b.pair():
        for y, degrees in ((-44, -112), (44, -68)):
            with b.at(40, y, degrees):
                solar_wing(b)
        b.rod("20,0 58,0", 6, IRON, 0.4, 3)
        b.rod("10,-98 10,98", 2, OCHRE, 0.45)
    hull(b, "0,-88 22,-88 42,-66 42,-26 28,-10 28,10 42,26 42,66 22,88 0,88|", IRON, 0.42, 3)
    vent(b, -16, -8, 16, 8, OCHRE)
    for y in (-46, 46):
        pad(b, (0, y), OCHRE, 12)


def island_fort(b: Brush) -> None:
    for _ in b.around(4):
        b.facet("0,60 34,60 18,100 0,122|", "0,60 0,104", BASALT, 0.52)
    b.plate(box(-89, -89, 89, 89, 21), OCHRE, 0.65, 1.2, 3)
    hull(b, box(-86, -86, 86, 86, 20), BASALT, 0.58, 4)
    b.plate(box(-66, -66, 66, 66, 12), BASALT, 0.22, -3)
    for _ in b.around(4):
        with b.faded(0.55):
            b.neon("0,26 0,62", PLASMA, 1)
        for x in (-14, 0, 14):
            b.plate(box(x - 4.5, 70, x + 4.5, 82, 1), BASALT, 0.58)
    for _ in b.around(4, 45):
        b.facet("0,44 26,52 42,88 26,118 0,136|", "0,60 22,88 0,116 -22,88 0,60", BASALT, 0.62, 3)
        b.plate(sector(28, 35, 34), OCHRE, 0.6)
    b.facet(ellipse((0, 0), 24, 24, 8), "0,0", BASALT, 0.48, 3)
    for centre in ((-62, -62), (62, -62), (-62, 62), (62, 62)):
        pad(b, centre, BASALT)


SPRITES = [Sprite(draw.__name__, draw) for draw in (
    island_dock, island_rock, island_rock_small, island_coral, island_hulk, island_solar,
    island_fort)]

"""The player's hulls and their armour, which is a separate sprite on the same pivot.

Every hull takes a gun 50 units ahead of its centre and a thruster 30 behind.
"""

from pathlib import Path

from .fittings import LIVERY, canopy, decal, lights, pair, seams, vent
from .palette import CYAN, GUNMETAL, OUTLINE, STEEL, WARM
from .svg import Canvas, both, box, ellipse, moved, save, symmetric


def scout() -> Canvas:
    """The all-rounder: swept wings with blades at their tips."""
    canvas = Canvas(68, 80)
    pair(canvas, [(6, -2), (28, 14), (28, 23), (17, 25), (6, 26)], GUNMETAL, 0.55)
    pair(canvas, [(3, -29), (13.5, -18), (14, -13), (4, -16)], LIVERY, 0.55)
    pair(canvas, [(7, -12), (17, -1), (29, 9), (29, 20), (18, 18), (7, 21)], STEEL, 0.66)
    seams(canvas, [(19, 1.5), (19, 17.5)], [(19, 14), (28, 16)], [(20, 21), (20, 24)],
          [(23.5, 21), (23.5, 23.5)])
    pair(canvas, [(28.6, -9), (31.4, 6), (32, 24), (29.6, 33), (26.8, 23), (26.4, 6)],
         STEEL, 0.74, 1.2, 1)
    decal(canvas, [(27, 17), (31.5, 20), (31.6, 23.5), (27.1, 20.5)], CYAN[0])
    lights(canvas, [(29, 4), (29.2, 13)])
    pair(canvas, [(15, 19), (19, 24), (22, 38), (18.4, 35), (15, 28)], LIVERY, 0.5)
    nacelle = symmetric([(2.8, -8), (4.3, -3), (4.5, 20), (3.6, 27)])
    for x in (-12.5, 12.5):
        canvas.tube(moved(nacelle, x), STEEL, 0.45)
        canvas.fill(box(x - 2.3, -7.4, x + 2.3, -4.4, 0.6), OUTLINE)
        canvas.neon([(x - 1.2, -5.6), (x + 1.2, -5.6)], CYAN)
        vent(canvas, x, 19, 2.6, 4)
    seams(canvas, [(8.4, 4), (16.8, 4)], [(8.4, 13), (16.8, 13)])
    body = symmetric([(2.4, -38), (4.6, -30), (7, -16), (8.2, -2), (8.6, 12), (7, 23), (4.5, 27)])
    canvas.plate(body, STEEL, 0.76, 2.2, 0.7, 1.4)
    canvas.fill(symmetric([(0.8, -37), (1.9, -25), (0, -26.5)]), CYAN[0])
    seams(canvas, [(2, -29), (4.6, -28)], [(4.6, -8), (7.6, -6)], [(4, 17), (7.6, 19)])
    canopy(canvas, symmetric([(1.2, -25), (4, -14), (4.2, -5), (1.8, -1)]))
    canvas.plate(symmetric([(2.6, 2), (3.8, 6), (3.4, 21), (2, 25)]), GUNMETAL, 0.6, 0.7, 0.4)
    vent(canvas, 0, 15.5, 2.3, 5)
    canvas.lamp((0, 8.5), 1.7, CYAN)
    return canvas


def standard_armor() -> Canvas:
    """Blue wing shields, white shoulders and a collar round the reactor."""
    canvas = Canvas(56, 44)
    pair(canvas, [(16, -1), (25.5, 6.8), (25.5, 14.5), (16, 10.5)], LIVERY, 0.55, 0.9, 1)
    decal(canvas, [(19, 5), (24, 8.6), (24, 10.4), (19, 6.9)], STEEL[4])
    pair(canvas, [(7, -4), (12, -2.5), (17, 2), (17.4, 13), (14, 17.5), (8.6, 14)],
         STEEL, 0.8, 1.2, 1.2)
    decal(canvas, [(13.6, 12.2), (15.8, 10.4), (15.8, 12.4), (13.6, 14.6)], WARM[1])
    lights(canvas, [(11, 1.5), (13, 4), (13, 8.5)], width=0.7)
    pair(canvas, [(5.6, -16), (8.4, -11), (9.4, 2), (7.2, 13), (3, 15), (5.2, 8), (5.6, 0)],
         LIVERY, 0.55, 0.7, 0.8)
    return canvas


def kestrel() -> Canvas:
    """The racer: a needle with thin wings swept forwards."""
    canvas = Canvas(56, 82)
    pair(canvas, [(6, 16), (13, 24), (17, 39), (12.5, 35), (6, 27)], STEEL, 0.7)
    decal(canvas, [(11.4, 29), (14.2, 30.5), (15.2, 34), (13, 33)], CYAN[0])
    pair(canvas, [(5, 9), (19, 2), (20, 9), (11, 22), (5, 24)], GUNMETAL, 0.6)
    pair(canvas, [(5, 3), (14, 0), (22, -11), (23.4, -1), (17, 10), (5, 19)], STEEL, 0.72, 1)
    seams(canvas, [(14, 0.5), (16.5, 10)], [(13, 14.5), (14.6, 16)])
    pair(canvas, [(22.4, -27), (24.6, -10), (24.4, 1), (22.4, 8), (20.6, -1), (20.6, -11)],
         LIVERY, 0.62, 1, 0.8)
    lights(canvas, [(22.6, -11), (22.6, -2)], width=0.6)
    pair(canvas, [(2, -27), (9, -20), (9.4, -16.5), (3, -18)], STEEL, 0.6, 0.6)
    for x in (-4.6, 4.6):
        canvas.tube(moved(symmetric([(1.8, -3), (3.8, 5), (4, 22), (3.4, 26)]), x), STEEL, 0.45)
        vent(canvas, x * 1.15, 18.5, 1.9, 4)
    body = symmetric([(1.8, -39), (3.4, -28), (5.2, -10), (5.4, 2), (3.4, 16), (0, 33)])
    canvas.plate(body, STEEL, 0.8, 1.9, 0.7, 1.2)
    canvas.fill(symmetric([(0.6, -38), (1.3, -22), (0, -23)]), CYAN[0])
    canopy(canvas, symmetric([(0.8, -22), (3, -10), (3, -1), (1, 3)]))
    lights(canvas, [(0, 8), (0, 19)], width=0.7)
    return canvas


def kestrel_armor() -> Canvas:
    """Light strakes along the wings and the cockpit."""
    canvas = Canvas(44, 40)
    pair(canvas, [(7.5, 5), (15, 2.2), (19.6, -4), (16, 6.6), (7.5, 13)], LIVERY, 0.6, 0.7, 0.8)
    pair(canvas, [(4.6, -15), (7.4, -5), (8.6, 9), (5.4, 16), (3.6, 8), (4.8, -2)],
         STEEL, 0.82, 0.9, 1)
    decal(canvas, [(5, 7), (7.6, 5.4), (7.8, 7.4), (5.4, 9.2)], WARM[1])
    return canvas


def bastion() -> Canvas:
    """The gunship: a broad wedge between two armoured sponsons."""
    canvas = Canvas(86, 80)
    pair(canvas, [(26, -4), (38, 3), (41, 12), (41, 27), (36, 22), (26, 22)], LIVERY, 0.5, 1)
    decal(canvas, [(35, 11), (40, 14), (40, 16.5), (35, 13.5)], STEEL[4])
    canvas.plate(symmetric([(9, -18), (24, -6), (27, 24), (12, 27)]), GUNMETAL, 0.55)
    for x in (-26.5, -21.5, 21.5, 26.5):
        canvas.tube(box(x - 1.4, -29, x + 1.4, -14, 0.4), GUNMETAL, 0.75, 0.5)
    sponson = [(18.5, -20), (29, -23), (33.5, -13), (34, 17), (28, 28), (15, 27), (15.5, -10)]
    pair(canvas, sponson, STEEL, 0.6, 1.8, 1.4)
    seams(canvas, [(17, -9), (33, -9)], [(16, 15), (33, 15)], [(24.5, -9), (24.5, 15)])
    lights(canvas, [(21, -16), (28, -18)], width=1)
    body = symmetric([(4.4, -38), (8.4, -31), (12, -14), (13.4, 8), (12, 22), (8, 27)])
    canvas.plate(body, STEEL, 0.72, 2.4, 0.7, 1.6)
    decal(canvas, [(1.2, -35.5), (3.2, -35.5), (4.6, -26), (1.2, -27)], CYAN[0])
    canopy(canvas, symmetric([(3, -24), (5.8, -19), (6.2, -9), (4, -6)]))
    canvas.plate(ellipse((0, 6), 6.4, 6.4, 8), GUNMETAL, 0.55, -1, 0.4)
    canvas.lamp((0, 6), 2.6, CYAN)
    for x in (-23, 23, -4.4, 4.4):
        vent(canvas, x, 17.5, 4.2 if abs(x) > 9 else 3, 4)
    return canvas


def bastion_armor() -> Canvas:
    """Overlapping slabs down each sponson, and cheeks beside the cockpit."""
    canvas = Canvas(76, 48)
    slab = [(17, -3), (31.5, -6), (35, -2), (35, 5), (25, 8.5), (17, 6)]
    for y, ramp, light in ((8, STEEL, 0.78), (0, LIVERY, 0.52), (-8, STEEL, 0.82)):
        pair(canvas, moved(slab, y=y), ramp, light, 1.2, 1.2)
    decal(canvas, [(28, -11.6), (31, -12.2), (31, -3.4), (28, -2.4)], WARM[1])
    for side in both([(20, -8), (20, -4.6), (24.5, -8.8), (24.5, -3.4)]):
        for rivet in side:
            canvas.dome(ellipse(rivet, 0.6, 0.6), STEEL, 0.4, 0.2)
    pair(canvas, [(8, -21), (12.4, -17), (15.4, -2), (15, 12), (10, 16), (8.4, 8), (8.6, -6)],
         LIVERY, 0.55, 1, 1)
    lights(canvas, [(11.8, -3), (11.8, 8)], width=0.7)
    return canvas


def build(images: Path) -> None:
    """Write each hull and its armour."""
    for draw in (scout, standard_armor, kestrel, kestrel_armor, bastion, bastion_armor):
        save(draw().render(), images / "ships" / f"{draw.__name__}.png")

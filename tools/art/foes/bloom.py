"""The Bloom, a flower of the nebula: heart > turning ring > petals and leaves > seed pods."""

import math

from ..palette import OUTLINE
from ..svg import ellipse
from .brush import Brush
from .colours import BONE, CORAL, GOLD, LEAF, LIME, ORCHID, ROYAL
from .fittings import eye
from .shapes import polar, ribbon
from .sheet import Sprite


def bloom_heart(b: Brush) -> None:
    for stamen in b.around(12, 15):
        tip = (3 * b.wave(stamen / 4), 59)
        b.swell(ribbon(f"0,36 ~-3,50 {tip[0]},{tip[1]}", 2.2, 0.9), GOLD, 0.65, 1)
        b.ball(tip, 3.2, GOLD, 0.75)
    for reach, start, ramp, light in ((1, 0, ROYAL, 0.45), (0.84, 15, CORAL, 0.5)):
        for _ in b.around(12, start):
            with b.at(scale=reach):
                b.swell("0,24 ~18,36 ~8,50 0,57|", ramp, light, 3, 2)
                b.line("0,38 0,52", ramp[-1], 0.7, 0.6)
    b.swell(ellipse((0, 0), 35, 35), ORCHID, 0.4, 4, 2.5)
    b.fill(ellipse((0, 0), 29, 29), OUTLINE)
    eye(b, (0, 0), 22 + 0.6 * b.wave(), LIME, 0.22 + 0.07 * b.wave())
    for _ in b.around(14):
        b.swell(f"3.8,31 ~4,24 -1,{19 + 1.5 * b.wave()} ~-1,25 -3.8,31", BONE, 0.78, 1.1)
        b.ball(polar(32.5, 13), 2, CORAL, 0.6)


def bloom_ring(b: Brush) -> None:
    for _ in b.around(6, 30):
        b.swell(ribbon("0,36 ~12,52 0,70", 5, 3), LEAF, 0.4, 2)
    for _ in b.around(24, 7):
        b.swell(ribbon("0,72 ~0,81 5,87", 3, 0.2), BONE, 0.65, 1)
    for lag, light in ((math.pi, 0.42), (0, 0.62)):
        for _ in b.around(6):
            vine = [polar(70 + 5 * math.sin(math.radians(angle * 12) + lag), angle)
                    for angle in range(0, 61, 2)]
            b.swell(ribbon(vine, 4.2, 4.2), LEAF, light, 2.2)
    for _ in b.around(6):
        b.swell(ellipse((0, 70), 11, 10), LEAF, 0.55, 3)
        b.ball((0, 70), 5.5, CORAL, 0.5)
        eye(b, polar(70, 30), 4.2, LIME)


def bloom_petal(b: Brush) -> None:
    blade = "0,-4 ~14,2 ~38,30 41,54 37,57 ~41,72 28,88 25,86 ~20,102 ~5,108 0,122|"
    b.swell(blade, ORCHID, 0.58, 6, 2.5)
    with b.inside(blade):
        b.fill(ellipse((0, 124), 40, 34), CORAL[3], 0.8, 10)
        b.fill(ellipse((0, 4), 30, 36), ROYAL[0], 0.85, 9)
        for _ in b.pair():
            for vein in range(6):
                x, y = 38 - vein * vein * 1.15, 46 + vein * 12
                b.fill(ribbon(f"0,{vein * 5} ~{x * 0.7},{y * 0.5} {x},{y}", 1.1, 0.1), ORCHID[0],
                       0.55)
    inner = "0,4 ~10,12 ~30,52 ~14,80 0,98|"
    b.swell(inner, CORAL, 0.58, 4, 1.6)
    with b.inside(inner):
        b.fill(ellipse((0, 14), 18, 30), GOLD[3], 0.85, 8)
    b.swell(ribbon("0,0 ~0,40 0,90", 2.6, 0.3), CORAL, 0.4, 1.2, 0.6)
    for _ in b.pair():
        for x, y, radius in ((29, 52, 2.3), (28, 65, 2), (22, 77, 1.7), (15, 89, 1.4)):
            b.ball((x, y), radius, GOLD, 0.85)
    b.swell(ellipse((0, 58), 10, 11), ORCHID, 0.3, 2.5)
    b.lamp((0, 58), 2.6, LIME)
    for degrees in (-42, 42, 0):
        with b.at(0, -4, degrees):
            b.swell("0,-2 ~11,8 0,25|", LEAF, 0.55, 2)


def bloom_leaf(b: Brush) -> None:
    b.swell(ribbon("0,92 ~-4,116 ~14,128 ~20,114 11,113", 2.6, 0.6), LIME, 0.4, 1.2)
    blade = "0,0 5,22 17,38 14,40 24,58 19,58 24,78 17,75 16,94 10,90 0,112|"
    b.swell(blade, LEAF, 0.55, 4)
    for _ in b.pair():
        for x, y in ((14, 39), (21, 57), (21, 75), (14, 90)):
            b.line(f"0,{y - 20} ~{x * 0.7},{y - 12} {x},{y}", LIME[1], 0.8, 0.75)
    b.neon("0,8 0,104", LIME, 1)


def bloom_pod(b: Brush) -> None:
    b.rod("0,8 0,21", 4, LEAF, 0.6, 5.5)
    b.blaze(ellipse((0, 21), 4.6, 2), LIME, 1.2, 0.6)
    b.swell(ellipse((0, -1), 13, 15), LEAF, 0.2, 3, 2.5)
    b.blaze(ellipse((0, -1), 9, 13), LIME, 2 + b.wave())
    for y, radius in ((-8, 2.8), (-1, 3.8), (6.5, 2.8)):
        b.ball((0, y), radius, ORCHID, 0.4)
    for _ in b.pair():
        gap = 7 + 1.5 * b.wave()
        b.swell(f"0,-19 ~18,-17 ~19,7 3,16 ~{gap + 3},2 ~{gap},-10 0,-16", LEAF, 0.55, 2.4)
        for y in (-9, -1, 7):
            b.facet([(13, y - 2), (20 - abs(y) / 3, y - 3), (13.5, y + 2)], [(15, y)], BONE, 0.7, 0)


SPRITES = [*(Sprite(draw.__name__, draw, 4) for draw in (bloom_heart, bloom_pod)),
           *(Sprite(draw.__name__, draw) for draw in (bloom_ring, bloom_petal, bloom_leaf))]

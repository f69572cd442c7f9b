"""Creatures of the living nebula, in warm colours that stand out against its green."""

from ..palette import OUTLINE
from ..svg import ellipse
from .brush import Brush
from .colours import BONE, CORAL, FIRE, LEAF, LIME, ORCHID, ROYAL
from .fittings import eye
from .islands import HEATHER, MOSS
from .shapes import polar, ribbon
from .sheet import Sprite


def serpent_head(b: Brush) -> None:
    for _ in b.pair():
        for degrees in (-145, -118, -90):
            with b.at(7, -3, degrees + 5 * b.wave(degrees / 200)):
                b.swell("0,0 ~8,12 0,24|", ORCHID, 0.62, 1.6)
                b.line("0,6 0,20", ORCHID[3], 0.5)
        with b.at(9, 12, -7 * b.wave()):
            b.swell("-3,0 3,-3 ~10,10 -5,21 ~1,9 -3,1", BONE, 0.75, 1.4)
    b.swell("0,-18 ~12,-18 16,-3 ~15,8 8,14 ~6,24 0,24|", CORAL, 0.5, 4)
    for _ in b.pair():
        b.blaze("4.5,10 ~5,2 13,0 ~12,9 4.6,10", LIME, 1, 0.8)
        b.line("8.6,3.5 8.6,7.5", OUTLINE, 1.1)
        b.swell(ribbon("4,5 ~12,-4 12,-22", 3, 0.2), BONE, 0.7, 1.2)
        b.line("2.5,18 3,20", OUTLINE, 1)
    for y in (4, -3, -10):
        with b.at(0, y):
            b.facet("0,-5 4.5,-3 0,7|", "0,-3 0,3", ORCHID, 0.45)


def serpent_segment(b: Brush) -> None:
    for _ in b.pair():
        with b.at(10, 2, -120 + 10 * b.wave()):
            b.swell("0,-2 ~8,6 0,16|", ORCHID, 0.62, 1.5)
            b.line("0,3 0,13", ORCHID[3], 0.5)
    b.swell(ellipse((0, 0), 12.5, 16), ORCHID, 0.3, 3)
    for y in (-7, 3):
        with b.at(0, y):
            b.swell("0,-9 ~7,-4 14,-5 ~15,9 0,12|", CORAL, 0.52, 3)
    b.facet("0,-8 4,4 0,9|", "0,-3 0,5", BONE, 0.7)
    for _ in b.pair():
        b.neon("11,1 ~10.5,7 6,10", LIME, 0.9 + 0.2 * b.wave())


def serpent_tail(b: Brush) -> None:
    with b.at(0, -10, 9 * b.wave()):
        for degrees in (138, 222, 180):
            with b.at(degrees=degrees):
                b.swell("0,0 ~9,13 0,24|", ORCHID, 0.62, 1.8)
                b.line("0,4 0,20", ORCHID[3], 0.5)
    for y, scale in ((-12, 0.45), (-5, 0.65), (4, 0.85)):
        with b.at(0, y, scale=scale):
            b.swell("0,-10 ~7,-5 14,-6 ~15,10 0,14|", CORAL, 0.52, 3)
    b.facet("0,0 3,8 0,12|", "0,4 0,9", BONE, 0.7)


def spore(b: Brush) -> None:
    for _ in b.around(11):
        b.swell(ribbon("0,13 ~0,20 3,25", 3, 0.2), BONE, 0.65, 1, 0)
    b.swell(ellipse((0, 0), 18, 18), ORCHID, 0.42, 5)
    for lobe in b.around(3):
        radius = 8 + 0.7 * b.wave(lobe / 3)
        b.swell(ellipse((0, 10), radius + 2, radius + 2), ORCHID, 0.6, 2)
        b.ball((0, 10), radius - 0.8, LIME, 0.55)
        b.ball((0, 10.5), 2.4, CORAL, 0.3)
        b.ball(polar(14, 60), 1.8, CORAL, 0.8)
    b.lamp((0, 0), 1.8, FIRE)


def sporeling(b: Brush) -> None:
    for lag, x in enumerate((-5, 0, 5)):
        sway = 4 * b.wave(lag / 3)
        path = f"{x},-2 ~{x * 1.8 + sway},-10 {x * 2.2 - sway / 2},-17"
        b.swell(ribbon(path, 2.4, 0.3), ORCHID, 0.7, 1, 0)
    b.ball((0, 2), 8.5, LIME, 0.6)
    for _ in b.pair():
        b.swell("0,-8 ~13,-7 ~13,7 4,14 ~8,4 ~5,-2 0,-3", ORCHID, 0.58, 1.5)
    b.ball((0, 4), 2.6, CORAL, 0.3)


def manta(b: Brush) -> None:
    flap = b.wave()
    b.swell(ribbon(f"0,-12 ~{5 * flap},-27 ~{-5 * flap},-34 {-flap},-42", 3, 0.3), CORAL, 0.6, 1)
    tip = f"{42 - 4 * flap * flap},{-9 + 8 * flap}"
    wing = f"0,-19 ~9,-18 ~15,-5 ~28,{-6 + 2 * flap} {tip} ~32,{13 + 3 * flap} ~16,18 0,19"
    for _ in b.pair():
        b.swell(ribbon("7,14 ~12,24 5,30", 3, 0.5), CORAL, 0.65, 1.2)
        b.swell(wing, ORCHID, 0.52, 4)
        with b.inside(wing):
            b.line(f"{tip} ~32,{13 + 3 * flap} ~16,18 0,19", CORAL[2], 3.6, 0.9)
            for rib in range(4):
                b.line(f"7,{10 - rib * 2} ~{17 + rib * 4},{8 - rib} {14 + rib * 8},-10",
                       ORCHID[0], 0.6, 0.55)
        for spot in range(4):
            b.lamp((15 + spot * 5.5, 8 - spot * (2.4 - 1.3 * flap)), 1.7 - spot * 0.25, LIME)
    b.swell("0,-20 ~7,-14 ~14,16 0,21|", ROYAL, 0.45, 3.4)
    for y in (-10, -4, 2):
        with b.at(0, y):
            b.facet("0,-4 3,2 0,4|", "0,0", BONE, 0.7, 0.6)
    for _ in b.pair():
        eye(b, (5, 13), 2, LIME)


def jelly(b: Brush) -> None:
    for lag, x in enumerate((-13, 13, -7, 7, 0)):
        sway = 4.5 * b.wave(lag * 0.37)
        length = 34 - abs(x) * 0.7
        path = f"{x},0 ~{x + sway},12 ~{x * 1.2 - sway},22 {x * 1.3 + sway},{length}"
        b.swell(ribbon(path, 2.8 - abs(x) * 0.09, 0.4), CORAL, 0.72, 1, 0)
        b.lamp((x * 1.3 + sway, length), 1.1, LIME)
    width = 21 + 2 * b.wave()
    for frill in range(-3, 4):
        b.ball((frill * width / 3.7, 5 - abs(frill) * 0.8), 3.8, ORCHID, 0.7)
    bell = f"0,{-23 + b.wave()} ~{width},-22 {width},1 ~{width / 2},5 0,5|"
    b.swell(bell, ROYAL, 0.58, 5)
    for _ in b.pair():
        for share in (0.45, 0.8):
            b.line(f"0,-21 ~{width * share},-18 {width * share},2", ROYAL[4], 0.6, 0.55)
    with b.at(0, -8):
        for _ in b.around(4, 45):
            b.blaze(ellipse((0, 4.2), 3, 3.6), LIME, 1.6)
            b.fill(ellipse((0, 4.4), 1.1, 1.5), LEAF[1], 0.8)
    b.glint((-2, -7), 18)


def angler(b: Brush) -> None:
    """Mostly mouth. Its lure is a separate part."""
    with b.at(0, -48, 10 * b.wave()):
        for degrees in (140, 220, 160, 200, 180):
            with b.at(degrees=degrees):
                b.swell("0,0 ~14,26 0,46|", ORCHID, 0.55, 2.5)
                b.line("0,8 0,40", ORCHID[3], 0.6)
    for _ in b.pair():
        for degrees in (-135, -112, -89, -66):
            with b.at(42, -8, degrees + 7 * b.wave(degrees / 300)):
                b.swell("0,0 ~13,26 0,48|", ORCHID, 0.55, 2.5)
                b.line("0,8 0,42", ORCHID[3], 0.6)
    b.swell("0,-10 54,-4 ~62,62 0,68|", CORAL, 0.42, 5)
    b.fill("0,0 47,4 ~52,54 0,59|", "#1c0618")
    for degrees in range(-75, 76, 15):
        with b.at(0, 12, degrees):
            b.facet("0,29 3.6,50 0,52|", "0,34 0,49", BONE, 0.8, 0)
    b.swell("0,-60 ~24,-58 ~58,-22 54,14 ~30,26 0,28|", ROYAL, 0.38, 9, 3)
    for _ in b.pair():
        for x, y in ((7, 27), (20, 25), (33, 21)):
            b.facet([(x - 3, y - 1), (x + 3, y - 2), (x - 1, y + 13)], [(x, y + 2)], BONE, 0.8, 0)
        for index, (x, y) in enumerate(((12, -46), (22, -38), (31, -29), (39, -19))):
            b.lamp((x, y), 1.9 + 0.7 * b.wave(index / 4), LIME)
        b.swell(ellipse((31, 2), 13, 13), ROYAL, 0.5, 3)
        eye(b, (31, 3), 9, LIME, 0.25)
    for y in (-46, -34, -22, -10):
        with b.at(0, y):
            b.facet("0,-8 6,-3 0,10|", "0,-4 0,5", CORAL, 0.55)


def angler_lure(b: Brush) -> None:
    b.swell(ribbon("0,0 ~9,40 0,92", 4, 1.6), CORAL, 0.6, 1.5)
    with b.at(0, 102):
        for _ in b.around(7):
            b.swell(ribbon("0,9 ~0,16 4,21", 2.6, 0.2), ORCHID, 0.7, 1, 0)
        b.blaze(ellipse((0, 0), 12, 12), LIME, 3 + b.wave(), 0.8)


def tendril(b: Brush) -> None:
    """One joint, from its pivot to the next, 40 units down."""
    for _ in b.pair():
        for y in (10, 26):
            b.swell(ribbon(f"8,{y} ~18,{y} 21,{y + 9}", 3, 0.2), BONE, 0.7, 1, 0)
    b.swell("0,-12 ~15,-10 ~15,26 ~9,48 0,48|", LEAF, 0.55, 4)
    for y in (6, 24):
        b.ball((0, y), 5.5, LIME, 0.55)
        b.ball((0, y), 2.2, LEAF, 0.2)


def _jaw(b: Brush) -> None:
    lip = "0,40 ~190,40 ~290,130 320,230"
    b.fill(f"{lip} 320,300 ~220,150 0,150|", "#14040f", 0.85, 4)
    for _ in b.pair():
        for x, y, size in ((22, 36, 0.8), (66, 39, 1.3), (112, 45, 0.8), (156, 56, 1),
                           (200, 76, 1.6), (240, 106, 0.9), (274, 146, 1.1), (300, 194, 0.8)):
            with b.at(x, y, x / 5, size):
                b.swell("-15,-6 15,-6 ~14,36 -4,66 ~-6,30 -15,-5", BONE, 0.42, 5, 3)
    b.swell("0,-230 ~200,-230 330,-120 330,230 320,230 ~290,130 ~190,40 0,40|", MOSS, 0.4, 18, 6)
    for _ in b.pair():
        b.swell(ribbon(lip, 11, 13), HEATHER, 0.45, 5)
        for row in range(5):
            for column in range(7):
                x = column * 48 + row % 2 * 24
                with b.at(x, x * x / 900 - 14 - row * 44):
                    b.swell("0,-30 24,-26 ~24,10 0,22|", MOSS, 0.5 - row * 0.06, 4, 2)
        b.swell("130,-20 ~170,-92 270,-50 ~240,26 131,-19", HEATHER, 0.35, 7, 4)
        eye(b, (200, -34), 29, FIRE, 0.2)


def leviathan(b: Brush) -> None:
    """The upper jaw and brow of a beast wider than the field, at 0.6 of its size to save bytes."""
    with b.at(scale=0.6):
        _jaw(b)


def bloom_bud(b: Brush) -> None:
    for size, ramp, start in ((1.4, LEAF, 30), (1.3, LEAF, 0), (0.85, LEAF, 30), (0.5, ORCHID, 0)):
        for _ in b.around(6, start):
            with b.at(scale=size):
                b.swell("0,-6 ~44,20 ~34,64 0,88|", ramp, 0.5, 7, 3)
                b.line("0,10 0,76", ramp[-1], 1, 0.6)
    b.lamp((0, 0), 5, LIME)


SPRITES = [
    *(Sprite(draw.__name__, draw, 4)
      for draw in (serpent_head, serpent_segment, serpent_tail, spore, sporeling)),
    Sprite("manta", manta, 6),
    Sprite("jelly", jelly, 6),
]
SPRITES += [Sprite("angler", angler, 4), Sprite("angler_lure", angler_lure, 4),
            *(Sprite(draw.__name__, draw) for draw in (tendril, leviathan, bloom_bud))]

"""The Sovereign, the throne ship: body > wings > blades > cannons, halo > orbs, and an eye."""

from ..palette import OUTLINE
from ..svg import ellipse, inset
from .brush import Brush
from .colours import GOLD, OBSIDIAN, PLASMA, ROYAL
from .fittings import barrel, engine, eye, hull, joint, panels, socket, vent
from .shapes import Outline, arc, sector, trace
from .sheet import Sprite, handed


def _gilded(b: Brush, outline: Outline, light: float = 0.5) -> None:
    """Violet armour in a gold frame."""
    b.plate(outline, GOLD, 0.56, 1, 2.6)
    face = inset(trace(outline), 2.4)
    b.plate(face, ROYAL, light, 1.6, 0)
    panels(b, face, 20, 0.55)


def _gem(b: Brush, x: float, y: float, size: float) -> None:
    b.plate(ellipse((x, y), size + 2, size * 1.7 + 3, 4), GOLD, 0.6, 0.7)
    b.blaze(ellipse((x, y), size, size * 1.7, 4), PLASMA, 1.4 + 0.5 * b.wave(y / 90), 0.5)


def _side(b: Brush) -> None:
    engine(b, 44, -60, 5.5, PLASMA)
    b.facet("22,-50 34,-104 38,-62 34,-40", "31,-58", GOLD, 0.58)
    b.facet("8,-56 18,-118 25,-66 22,-44", "17,-66", ROYAL, 0.68)
    hull(b, "0,-60 46,-52 62,-26 58,14 44,40 34,84 0,100", OBSIDIAN, 0.5)
    socket(b, (50, -22), 11, PLASMA)
    barrel(b, 27, 70, 106, 2.2, GOLD)
    b.facet("36,6 60,4 66,40 52,92 48,54 34,44", "52,16 56,44", ROYAL, 0.62, 2)
    b.neon("58,14 61,40 54,70", PLASMA, 0.8)
    _gilded(b, "6,52 38,36 42,62 24,94 6,104", 0.4)
    _gilded(b, "6,26 40,2 48,26 30,56 6,70", 0.52)
    _gilded(b, "6,-62 30,-58 46,-44 40,-30 40,-2 24,18 6,18", 0.48)
    vent(b, 17, -52, 29, -40, PLASMA)
    b.neon("37,18 39,26 27,46", PLASMA)


def sovereign_body(b: Brush) -> None:
    for _ in b.pair():
        _side(b)
    b.facet("0,20 14,26 11,74 15,92 0,142|", "0,30 0,92 0,120", ROYAL, 0.66, 3)
    b.facet("0,96 8,92 0,142|", "0,102", GOLD, 0.64, 0)
    b.facet("0,-134 6,-96 12,-78 9,-60 15,-34 0,-28|", "0,-110 0,-78 0,-40", GOLD, 0.6, 3)
    _gem(b, 0, -74, 4.5)
    _gem(b, 0, 48, 4.5)
    _gem(b, 0, 76, 3.2)
    with b.at(0, -6):
        for _ in b.around(8, 22.5):
            b.facet("0,24 8,28 0,41|", "0,30", GOLD, 0.6)
        b.disc((0, 0), 31, GOLD, 0.55, 1.6)
        socket(b, (0, 0), 27, PLASMA)


def wing(b: Brush) -> None:
    feathers = ((36, -8, -4, 62), (56, -22, -14, 78), (76, -36, -26, 84), (94, -50, -38, 78),
                (106, -62, -54, 48))
    for x, y, degrees, length in feathers:
        with b.at(x, y, degrees):
            b.blaze(f"0,20 8,{length * 0.62} 0,{length + 13}|", PLASMA, 2)
            b.facet(f"0,-6 9,0 13,{length * 0.58} 0,{length}|", f"0,0 0,{length * 0.62}", ROYAL,
                    0.56, 2.4)
            b.neon([(0, length * 0.35), (0, length * 0.7)], PLASMA, 0.7)
    hull(b, "0,-10 24,-30 78,-60 118,-70 112,-36 90,-8 60,12 20,20 0,12", OBSIDIAN, 0.55)
    b.facet("66,-56 74,-88 86,-62", "76,-64", GOLD, 0.6)
    b.facet("34,-36 38,-68 54,-46", "42,-46", GOLD, 0.6)
    _gilded(b, "4,-16 22,-38 76,-66 112,-74 152,-108 132,-62 106,-46 76,-38 40,-14 14,2", 0.6)
    b.neon("24,-22 76,-52 110,-60 132,-80", PLASMA, 1.1)
    socket(b, (44, 2), 10, PLASMA)
    socket(b, (92, -24), 10, PLASMA)
    joint(b, (0, 0), 13, GOLD)
    eye(b, (0, 0), 5, PLASMA)


def blade(b: Brush) -> None:
    b.neon("19,34 ~26,84 -6,128", PLASMA, 1.6)
    b.facet("-7,0 9,0 19,34 ~24,84 -6,128 ~4,96 -4,76 -14,82 -10,56 -15,34",
            "1,10 ~14,70 3,108", ROYAL, 0.76, 2.4)
    b.plate("0,-12 9,-8 11,10 20,20 12,24 13,54 0,76|", GOLD, 0.58, 1.2, 2)
    b.plate("0,12 7,16 9,52 0,68|", OBSIDIAN, 0.45, -0.8)
    socket(b, (0, 42), 8, PLASMA)
    joint(b, (0, 0), 8, ROYAL)


def sovereign_cannon(b: Brush) -> None:
    b.neon("0,8 0,27", PLASMA, 2)
    for _ in b.pair():
        b.facet("2.5,4 10,2 8,20 3,33", "6,8 5,20", OBSIDIAN, 0.7)
        b.line("10,4 8,20 3,33", GOLD[2], 1)
    b.plate("0,-17 5,-11 13,-9 12,4 5,12 0,12|", GOLD, 0.62, 1.4, 2)
    b.disc((0, -1), 7.5, OBSIDIAN, 0.3, -0.7)
    eye(b, (0, -1), 5, PLASMA)


def sovereign_halo(b: Brush) -> None:
    b.neon(arc(71), PLASMA, 1.6)
    for ray in b.around(24):
        b.facet(f"0,80 4,85 0,{96 if ray % 2 else 106}|", "0,86", GOLD, 0.62, 0)
    b.hoop(80, 10, GOLD, 0.6)
    for _ in b.around(6, 30):
        b.plate(sector(77.5, 82.5, 20), OBSIDIAN, 0.4, -0.5)
        b.neon(arc(80, -17, 17), PLASMA, 0.7)
    for _ in b.around(6):
        socket(b, (0, 80), 8, PLASMA)


def sovereign_orb(b: Brush) -> None:
    b.ball((0, 0), 12, OBSIDIAN, 0.6)
    eye(b, (0, 0), 8 + 0.6 * b.wave(), PLASMA)
    b.hoop(12, 2, GOLD, 0.65)
    for _ in b.around(4, b.phase * 90):
        b.facet("0,6 3.6,12 0,18|", "0,12", GOLD, 0.66, 0.6)


def sovereign_eye(b: Brush) -> None:
    b.ball((0, 0), 25, OBSIDIAN, 0.5)
    opening = "0,-19 ~17,-19 25,0 ~17,19 0,19|"
    b.blaze(opening, PLASMA, 3)
    with b.inside(opening):
        b.fill(ellipse((0, 0), 17.5, 17.5), OUTLINE)
        eye(b, (0, 0), 15.5, GOLD[1:], 0.24 + 0.08 * b.wave())
    for _ in b.around(2):
        b.plate("0,-27 ~21,-26 29,0 ~16,-17 0,-17|", ROYAL, 0.62, 1.1)
        b.line("-28,0 ~-16,-17 0,-17 ~16,-17 28,0", GOLD[2], 1.2)


SPRITES = [
    *(Sprite(draw.__name__, draw, 4) for draw in (sovereign_body, sovereign_orb, sovereign_eye)),
    *(Sprite(draw.__name__, draw) for draw in (sovereign_cannon, sovereign_halo)),
    *handed("sovereign_wing", wing), *handed("sovereign_blade", blade),
]

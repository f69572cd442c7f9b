"""The Orrery, a captive sun: core > two counter-turning rings > lenses and planets > moons."""

from ..palette import OUTLINE, ROCK
from ..svg import ellipse
from .brush import Brush
from .colours import BONE, CORAL, FIRE, GOLD, LASER, LEAF, OBSIDIAN, ROYAL
from .fittings import eye, joint, socket
from .shapes import arc, cog, polar, ribbon, sector
from .sheet import Sprite


def _mask(b: Brush) -> None:
    """The stern face that the sun wears."""
    for _ in b.pair():
        b.facet("0,-15 12,-21 29,-18 26,-4 19,6 15,20 6,28 0,33", "4,-8 16,-10 8,14", OBSIDIAN,
                0.55)
        b.line("12,-21 29,-18 26,-4 19,6 15,20 6,28 0,33", GOLD[2], 1)
        b.blaze("4,-1 22,-11 19,-2 9,2", FIRE, 1.4 + 0.4 * b.wave())
        b.line("13,3 11,16", GOLD[2], 0.9)
    b.facet("0,-31 5,-17 2,-6 3.5,10 0,13|", "0,-18 0,9", GOLD, 0.62)
    b.neon("-5,20 0,18.5 5,20", FIRE, 0.9)


def orrery_core(b: Brush) -> None:
    b.fill(ellipse((0, 0), 58, 58), FIRE[0], 0.6, 6)
    for ray in b.around(12, 15):
        sway = 5 * b.wave(ray / 3)
        b.blaze(ribbon(f"0,42 ~{sway},54 ~{-sway},63 {sway / 2},74", 8, 0.2), FIRE, 2)
    for ray in b.around(12):
        b.facet(f"0,40 7,50 0,{68 if ray % 2 else 79}|", "0,51", GOLD, 0.6)
    b.disc((0, 0), 50, OBSIDIAN, 0.5, 1.5)
    b.hoop(49, 3, GOLD, 0.58)
    for _ in b.around(24):
        b.lamp((0, 44), 0.9, FIRE)
    sun = ellipse((0, 0), 39, 39, 64)
    b.blaze(sun, FIRE, 2)
    b.fill(ellipse((0, 0), 30, 30), FIRE[2], 0.85 + 0.15 * b.wave(), 4)
    b.stain(sun, FIRE[1], 4, 0.35, 0.44)
    b.hoop(40, 2, GOLD, 0.65)
    _mask(b)


def _dial(b: Brush, radius: float, width: float, marks: int) -> None:
    b.hoop(radius, width, GOLD, 0.56)
    b.hoop(radius, width - 6, OBSIDIAN, 0.35)
    for mark in b.around(marks):
        reach = width / 2 - 4.5
        if mark % 4:
            b.line([(0, radius - reach / 2), (0, radius + reach / 2)], GOLD[2], 0.6, 0.8)
        else:
            b.fill(ellipse((0, radius), reach * 0.7, reach, 4), FIRE[2])


def orrery_ring_inner(b: Brush) -> None:
    for _ in b.around(40):
        b.plate("0,96 3.6,96 2.2,106 0,106|", GOLD, 0.5, 0.7, 0)
    _dial(b, 94, 14, 64)
    for _ in b.around(4):
        b.plate(sector(84, 105, 11), GOLD, 0.55, 1.2)
        socket(b, (0, 94), 8.5)


def orrery_ring_outer(b: Brush) -> None:
    for _ in b.around(3, 60):
        b.plate(sector(133, 136, 34), GOLD, 0.5, 0.7, 0)
        for degrees in (-32, -16, 16, 32):
            b.rod([polar(134, degrees), polar(150, degrees)], 1.4, GOLD)
        for _ in b.pair():
            with b.at(degrees=26):
                b.facet("0,150 6,158 0,173|", "0,159", GOLD, 0.58)
    _dial(b, 152, 16, 120)
    for _ in b.around(3):
        b.plate(sector(140, 164, 8), GOLD, 0.55, 1.2)
        socket(b, (0, 152), 10)
    for _ in b.around(3, 60):
        b.facet("0,120 8,140 20,152 8,162 0,176|", "0,138 0,160", GOLD, 0.58)
        b.plate(ellipse((0, 152), 10, 12, 4), OBSIDIAN, 0.4, -0.8)
        eye(b, (0, 152), 4.6, LASER)


def orrery_lens(b: Brush) -> None:
    b.facet("0,10 5,16 0,28|", "0,16", CORAL, 0.7)
    for _ in b.pair():
        b.facet("8,-14 19,-10 21,6 14,20 7,29 10,14", "16,-6 15,10", OBSIDIAN, 0.65)
        b.line("19,-10 21,6 14,20 7,29", GOLD[2], 1.1)
    b.plate(cog(14, 16.5, 12), GOLD, 0.62)
    eye(b, (0, 0), 10.5, LASER)
    b.line(arc(5.5 + 1.5 * b.wave()), LASER[0], 0.7, 0.8)
    b.lamp((0, 0), 2.6, LASER)


def _night_side(b: Brush, radius: float) -> None:
    with b.inside(ellipse((0, 0), radius, radius)):
        with b.at(degrees=-38):
            b.fill(sector(radius * 0.72, radius * 1.4, 80), OUTLINE, 0.55, radius / 6)


def orrery_planet_banded(b: Brush) -> None:
    with b.at(degrees=-22):
        b.line([*ellipse((0, 0), 32, 10), (0, -10)], GOLD[1], 4)
    b.ball((0, 0), 22, ROYAL, 0.58)
    with b.inside(ellipse((0, 0), 22, 22)), b.at(degrees=-22):
        for y, width in ((-15, 2), (-9, 4), (-2, 2), (11, 3.5)):
            b.line(f"-24,{y} ~0,{y + 8} 24,{y}", CORAL[3], width, 0.4)
    _night_side(b, 22)
    with b.at(degrees=-22):
        for colour, width in ((OUTLINE, 5), (GOLD[2], 4), (GOLD[0], 0.6)):
            b.line(ellipse((0, 0), 32, 10)[9:32], colour, width)


def orrery_planet_molten(b: Brush) -> None:
    globe = ellipse((0, 0), 21, 21)
    b.blaze(globe, FIRE, 2.5)
    b.ball((0, 0), 21, FIRE, 0.65)
    b.stain(globe, FIRE[0], 4, 0.7, 0.52)
    b.stain(globe, CORAL[0], 7, 0.9, 0.47)
    _night_side(b, 20)
    b.glint((0, 0), 17)
    for _ in b.around(3):
        b.facet("0,16 5,22 0,28|", "0,22", GOLD, 0.62)


def orrery_planet_jade(b: Brush) -> None:
    b.ball((0, 0), 20, LEAF, 0.58)
    b.stain(ellipse((0, 0), 20, 20), BONE[2], 8, 0.8, 0.45)
    _night_side(b, 20)
    b.hoop(23.5, 2.6, GOLD, 0.62)
    for _ in b.around(2, 25):
        joint(b, (0, 23), 4, GOLD)


def orrery_moon(b: Brush) -> None:
    b.ball((0, 0), 8.5, BONE, 0.6)
    for centre, radius in (((-3, 2), 2), ((3, -3), 1.4), ((3, 4), 1.1)):
        b.fill(ellipse(centre, radius, radius), ROCK[1], 0.6)
    b.hoop(9.5, 1.6, GOLD, 0.65)


SPRITES = [
    Sprite("orrery_core", orrery_core, 6),
    Sprite("orrery_lens", orrery_lens, 4),
    *(Sprite(draw.__name__, draw) for draw in (
        orrery_ring_inner, orrery_ring_outer, orrery_planet_banded, orrery_planet_molten,
        orrery_planet_jade, orrery_moon)),
]

"""Guardians of the star, in gold and obsidian."""

from ..palette import OUTLINE, Ramp
from ..svg import ellipse
from .brush import Brush
from .colours import FIRE, GOLD, LASER, OBSIDIAN
from .fittings import eye
from .shapes import Outline, ribbon
from .sheet import Sprite

TOPAZ: Ramp = ("#8c2a4a", "#f0742e", "#ffd166", "#fffbe6")


def plume(b: Brush, x: float, length: float, width: float, lag: float) -> None:
    """A tongue of fire that streams upwards from (x, 0)."""
    sway = width * 0.6 * b.wave(lag)
    path = f"{x},0 ~{x + sway},{-length * 0.4} ~{x - sway},{-length * 0.7} {x + sway},{-length}"
    b.blaze(ribbon(path, width, 0.1), FIRE, 1.5)


def soot(b: Brush, outline: Outline) -> None:
    """A dark halo, without which gold would be lost against the star."""
    b.fill(outline, OUTLINE, 0.85, 3)


def ember(b: Brush) -> None:
    soot(b, "0,-27 19,-14 18,6 0,22|")
    for lag, (x, length) in enumerate(((-7, 21), (7, 23), (0, 33))):
        plume(b, x, length, 6.5, lag / 3)
    b.blaze(ellipse((0, 1), 12.5, 13), FIRE, 2)
    for _ in b.pair():
        b.facet("7,7 9,-3 17,-11 15,3 9,12", "12,0", GOLD, 0.62)
    b.facet("0,-9 8,-6 11,3 6,12 0,17|", "-3,-2 3,-2 0,8", OBSIDIAN, 0.55)
    b.neon("-7,-4 -3,0 0,3 4,-1 6,-6", FIRE, 0.7)
    b.neon("0,3 0,13", FIRE, 0.7)
    eye(b, (0, 3), 3.2, FIRE)


def prism(b: Brush) -> None:
    soot(b, "0,-33 27,-12 27,12 0,33|")
    for _ in b.pair():
        with b.at(20 + 1.2 * b.wave(), 0):
            b.facet("0,-13 5,0 0,13 -3,0", "0.5,0", TOPAZ, 0.55)
        b.plate("3,-23 13,-14 18,0 13,14 3,23 10,10 12,0 10,-10", OBSIDIAN, 0.6)
        b.line("5,-21.5 13,-14 18,0 13,14 5,21.5", GOLD[2], 1)
    crystal = "0,-29 10,-10 10,10 0,29|"
    b.fill(crystal, FIRE[1], 0.7, 2.2)
    b.facet(crystal, "-4,-8 4,-8 4,8 -4,8 -4,-8", TOPAZ, 0.55, 0)
    with b.inside(crystal):
        with b.at(0, -32 + 64 * b.phase):
            b.fill("-12,4 12,-8 12,-2 -12,10", TOPAZ[3], 0.6)
    b.blaze(ellipse((0, 0), 3.2, 6.5, 4), LASER, 1.5, 0.5)


def phoenix(b: Brush) -> None:
    soot(b, "0,-42 16,-32 14,-18 40,-14 54,8 14,19 0,36|")
    with b.at(0, -12):
        for degrees, length in ((-24, 26), (24, 26), (0, 35)):
            with b.at(degrees=degrees):
                plume(b, 0, length, 5, degrees / 70)
                b.facet("0,-18 3,-11 0,2|", "0,-11", GOLD, 0.6)
    for _ in b.pair():
        with b.at(6, 3, 7 * b.wave()):
            for feather in range(6):
                with b.at(4 + feather * 4.4, feather * 1.1, 8 + feather * 13):
                    plume(b, 0, 22 - feather * 0.2, 4, feather / 4)
                    b.facet(f"0,{-15 - feather} 3.4,-8 2,2 0,2|", "0,-10 0,0", GOLD, 0.6)
            b.plate("-2,-6 ~10,2 22,0 38,7 24,11 ~10,12 -2,6", OBSIDIAN, 0.6)
            b.line("1,6 ~11,11 24,10 36,7", GOLD[2], 1.1)
            b.lamp((22, 5), 1.4, FIRE)
    b.swell("0,-17 ~7,-12 ~12,6 0,18|", OBSIDIAN, 0.6, 2.5)
    for y in (-10, -5):
        b.line([(-4, y), (0, y + 3), (4, y)], GOLD[2], 1)
    eye(b, (0, 4), 3.8, FIRE)
    b.facet("0,13 7,8 5.5,19 2.5,23 0,31|", "0,16 0,25", GOLD, 0.66)
    for _ in b.pair():
        b.lamp((3, 18.5), 1, LASER)


SPRITES = [Sprite(draw.__name__, draw, 6) for draw in (ember, prism, phoenix)]

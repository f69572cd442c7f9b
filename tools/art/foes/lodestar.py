"""The Lodestar, a star in irons: a compass rose and six wings of stained glass about a dark sun."""

from ..palette import OUTLINE, WHITE, Ramp, shade
from ..svg import box, ellipse, inset
from .brush import Brush
from .colours import BONE, FIRE, GOLD, IRON, OBSIDIAN
from .fittings import eye, joint
from .shapes import arc, polar, sector, trace
from .sheet import Sprite, handed

# Deep colours, so that its shots, which are bright, show against its wings.
GLASS: Ramp = ("#d88a28", "#b03a34", "#70226c", "#2c2c8c", "#14607c")
STARLIGHT: Ramp = ("#ff9a2b", "#ffe9a0", "#fffbe8")


def _feather(b: Brush, length: float, width: float) -> None:
    """Panes in a gold frame, warm at the root and cold at the tip."""
    outline = f"0,0 ~{width * 0.6},{length * 0.25} {width},{length * 0.68} 0,{length}|"
    b.plate(outline, GOLD, 0.62, 0.8, 2.2)
    glass = inset(trace(outline), 1.5)
    with b.inside(glass):
        for pane in range(7):
            top, bottom = length * pane / 6, length * (pane + 1) / 6
            for side in b.pair():
                shape = [(0, top), (width, top - width * 1.5), (width, bottom - width * 1.5),
                         (0, bottom)]
                b.fill(shape, shade(GLASS, pane / 6 + b.dice.uniform(-0.06, 0.06)))
                b.fill(shape, WHITE if side < 0 else OUTLINE, b.dice.uniform(0.04, 0.24))
                b.line(shape[:2], OUTLINE, 0.9)
    b.line([(0, 2), (0, length - 3)], OUTLINE, 1.6)
    b.line([(0, 2), (0, length - 3)], GOLD[2], 0.7)


def wing(b: Brush) -> None:
    """It reaches to the right from the middle of the star."""
    for x, y, degrees, length in ((62, 0, -40, 48), (76, -5, -50, 62), (92, -10, -60, 76),
                                  (108, -15, -71, 90), (122, -20, -83, 102), (130, -24, -96, 110)):
        with b.at(x, y, degrees):
            _feather(b, length, 7 + length / 18)
    b.facet("36,-7 ~80,-26 128,-32 176,-46 140,-19 ~90,-6 40,9", "44,0 90,-15 134,-25", BONE,
            0.72, 2.6)
    b.line("52,-3 ~90,-17 134,-25", GOLD[1], 1.2)
    joint(b, (112, -19), 10, GOLD)
    eye(b, (112, -19), 5.5, STARLIGHT)


def lodestar_rose(b: Brush) -> None:
    b.hoop(76, 7, GOLD, 0.55)
    for mark in b.around(48):
        b.line([(0, 73.5), (0, 76 if mark % 3 else 79)], OUTLINE, 0.8)
    tiers = ((8, 22.5, 70, OBSIDIAN), (4, 45, 94, GOLD), (4, 0, 122, BONE))
    for count, start, reach, ramp in tiers:
        for _ in b.around(count, start):
            b.facet(f"0,10 {reach / 7},42 0,{reach}|", f"0,20 0,42 0,{reach - 6}", ramp, 0.66, 2.6)
    for _ in b.around(4):
        b.plate(ellipse((0, 76), 6, 10, 4), GOLD, 0.6, 0.7)
        b.blaze(ellipse((0, 76), 3.6, 7, 4), FIRE, 1.4, 0.5)


def lodestar_core(b: Brush) -> None:
    """An eclipse: the shell is cracked, and the star shows through."""
    b.hoop(45, 6, GOLD, 0.62)
    b.blaze(ellipse((0, 0), 41, 41), STARLIGHT, 3 + b.wave())
    b.ball((0, 0), 37, OBSIDIAN, 0.3)
    for crack in b.around(7, 12):
        bend = b.dice.uniform(3, 6) * (-1) ** crack
        b.neon([(0, 9), (bend, 18), (-bend / 2, 26), (bend / 2, 36)], FIRE,
               0.9 + 0.35 * b.wave(crack / 7))
    b.blaze([polar(6 if point % 2 else 21 + 2 * b.wave(), 45 * point) for point in range(8)],
            STARLIGHT, 3)


def lodestar_heart(b: Brush) -> None:
    """The star with its shell gone."""
    for ray in b.around(16):
        reach = (66 if ray % 2 else 92) + 7 * b.wave(ray * 3 / 8)
        b.blaze(f"0,20 7,40 0,{reach}|", FIRE if ray % 2 else STARLIGHT, 2)
    b.blaze(ellipse((0, 0), 43, 43), STARLIGHT, 3)
    b.neon(arc(33), (GOLD[2], GOLD[3], WHITE), 1.5)


def lodestar_fetter(b: Brush) -> None:
    """A clamp, and the chain that runs up from it to the star."""
    for link in range(7):
        y = -22 - 12 * link
        if link % 2:
            b.rod([(0, y - 9), (0, y + 9)], 2.2, IRON, 0.8)
        else:
            with b.at(0, y):
                b.hoop(6, 2.8, IRON, 0.75)
    with b.at(0, -60):
        b.plate(sector(50, 72, 26), IRON, 0.7, 2, 3)
        b.plate(sector(57, 65, 22), GOLD, 0.55, 0.8)
    b.facet("0,8 9,12 0,34|", "0,14", IRON, 0.8)
    b.plate(box(-14, -15, 14, 15, 6), IRON, 0.6, 1.8, 2)
    eye(b, (0, 0), 8, FIRE)


SPRITES = [
    *(Sprite(draw.__name__, draw, 4) for draw in (lodestar_core, lodestar_heart)),
    *(Sprite(draw.__name__, draw) for draw in (lodestar_rose, lodestar_fetter)),
    *handed("lodestar_wing", wing),
]

"""Stage 6: the armoured surface of a violet fortress, split by a trench."""

import random
from pathlib import Path

import numpy as np
from PIL import Image

from .palette import OUTLINE, VIOLET, Ramp
from .raster import Field, colours, haze, noise
from .sky import BACKDROP, save_stage
from .structures import distant, plated, truss
from .svg import Canvas, both, box, ellipse, moved, symmetric

AIR = "#100a24"
ARMOUR: Ramp = ("#120d26", "#2c2150", "#54438a", "#9a86d0")
SECTION = 400  # the height after which the trench's outline repeats

Area = tuple[float, float, float, float]  # left, top, right, bottom


def fitting(canvas: Canvas, area: Area, light: float, chance: random.Random) -> None:
    """One deck plate, with a grille, a hatch, pipes, a block or windows on it."""
    left, top, right, bottom = area
    canvas.plate(box(*area), ARMOUR, light + chance.uniform(-0.07, 0.07), 1.1, 0.5)
    x, y, kind = (left + right) / 2, (top + bottom) / 2, chance.randrange(9)
    reach = min(right - left, bottom - top) * 0.34
    if kind == 0:
        for slat in range(int(top) + 7, int(bottom) - 5, 4):
            canvas.line([(left + 6, slat), (right - 6, slat)], OUTLINE, 1.8, 0.7)
    elif kind == 1:
        canvas.plate(ellipse((x, y), reach, reach, 8), ARMOUR, light - 0.15, -1.5, 0.4)
        canvas.plate(ellipse((x, y), reach / 2, reach / 2, 8), ARMOUR, light, 1, 0.4)
    elif kind == 2:
        for pipe in (x - 6, x, x + 6):
            canvas.tube(box(pipe - 2.2, top + 3, pipe + 2.2, bottom - 3, 1), ARMOUR, light)
    elif kind in (3, 4):
        block = box(left + 5, top + 5, right - 5, bottom - 5, 3)
        canvas.fill(moved(block, 3, 4), OUTLINE, 0.5)
        canvas.plate(block, ARMOUR, light + 0.08, 2)
    elif kind == 5:
        for window in range(int(left) + 6, int(right) - 6, 5):
            canvas.fill(box(window, y - 1, window + 2.5, y + 1), VIOLET[2], chance.random())


def deck(canvas: Canvas, area: Area, light: float, grain: float, chance: random.Random) -> None:
    """Split an area again and again into plates about `grain` across."""
    left, top, right, bottom = area
    share = chance.uniform(0.36, 0.64)
    if max(right - left, bottom - top) < grain * chance.uniform(1, 1.7):
        fitting(canvas, area, light, chance)
    elif right - left > bottom - top:
        cut = left + (right - left) * share
        deck(canvas, (left, top, cut, bottom), light, grain, chance)
        deck(canvas, (cut, top, right, bottom), light, grain, chance)
    else:
        cut = top + (bottom - top) * share
        deck(canvas, (left, top, right, cut), light, grain, chance)
        deck(canvas, (left, cut, right, bottom), light, grain, chance)


def trench(canvas: Canvas, chance: random.Random) -> None:
    """The deep floor, and the conduits along it."""
    deck(canvas, (-170, -200, 170, 200), 0.12, 34, chance)
    for x in (-62, -52, 52, 62):
        canvas.tube(box(x - 4, -210, x + 4, 210), ARMOUR, 0.2)
    canvas.plate(box(-13, -210, 13, 210), ARMOUR, 0.05, -3)
    canvas.line([(0, -260), (0, 260)], VIOLET[1], 20, 0.16)
    canvas.line([(0, -260), (0, 260)], VIOLET[1], 3, 0.9)
    for y in (-150, -50, 50, 150):
        canvas.plate(box(-72, y - 5, 72, y + 5, 3), ARMOUR, 0.2, 1.5)


def section(index: int) -> Image.Image:
    """A length of trench and the decks on both sides. All are alike where they meet."""
    canvas = Canvas(BACKDROP[0], SECTION + 80)
    chance = random.Random(index)
    trench(canvas, chance)
    bay = (150, 84, 165, 120)[index]
    lip = [(104, -260), (104, -150), (bay, -104), (bay, 104), (104, 150), (104, 260)]
    for side, edge in zip((1, -1), both(lip)):
        upper = [*edge, (side * 320, 260), (side * 320, -260)]
        canvas.fill(moved(upper, 26 if side < 0 else -8), OUTLINE, 0.7, canvas.blur(5))
        canvas.add(f"<g {canvas.clip(upper)}>")
        deck(canvas, (side * 190 - 112, -200, side * 190 + 112, 200), 0.4, 52, chance)
        canvas.add("</g>")
        wall = [*edge, *moved(edge[::-1], side * 15)]
        canvas.plate(wall, ARMOUR, 0.46, 4, 0.8)
        canvas.neon(moved(edge[1:5], side * 7.5), (VIOLET[0], VIOLET[1], VIOLET[1]), 1.6)
        for y in (-200, 200):
            canvas.plate(box(side * 200 - 108, y - 11, side * 200 + 108, y + 11, 6), ARMOUR, 0.45,
                         3, 0.8, 3)
    return canvas.render(1).crop((0, 40, BACKDROP[0], SECTION + 40))


def backdrop() -> Field:
    """Four sections end to end, with grime."""
    sections = [colours(haze(section(index), AIR, 0.5)) for index in range(4)]
    grime = 0.94 + 0.07 * noise(BACKDROP, 300, 2)
    return np.asarray(np.vstack(sections)[..., :3] * grime[..., None])


def spire() -> Image.Image:
    """A tower seen from above: stepped tiers between buttresses."""
    canvas = Canvas(170, 170)
    canvas.glow(ellipse((5, 7), 58, 58, 8), OUTLINE, 6, 0.7)
    for degrees in range(45, 360, 90):
        buttress = symmetric([(0, -98), (13, -66), (10, -30)])
        canvas.plate(moved(buttress, degrees=degrees), ARMOUR, 0.45, 5, shadow=3)
    for radius, light in ((58, 0.36), (43, 0.46), (28, 0.56)):
        tier = moved(ellipse((0, 0), radius, radius, 8), degrees=22.5)
        canvas.plate(tier, ARMOUR, light, 4, shadow=5)
        for degrees in range(0, 360, 45):
            slit = [(-radius / 6, -radius * 0.79), (radius / 6, -radius * 0.79)]
            canvas.neon(moved(slit, degrees=degrees), VIOLET)
    canvas.plate(ellipse((0, 0), 16, 16, 4), ARMOUR, 0.6, 11, shadow=4)
    return distant(canvas, AIR, 0.3)


def bridge() -> Image.Image:
    """A span wide enough to cross the trench."""
    canvas = Canvas(360, 100)
    canvas.glow(box(-160, -8, 164, 30), OUTLINE, 5, 0.6)
    for y in (-19, 19):
        truss(canvas, (-150, y), (150, y), 11, ARMOUR)
    canvas.plate(box(-150, -12, 150, 12), ARMOUR, 0.42, 2.5, shadow=2)
    for x in range(-120, 120, 20):
        canvas.neon([(x + 5, 0), (x + 15, 0)], VIOLET)
    for pier in both([(128, -24), (146, -40), (172, -34), (172, 34), (146, 40), (128, 24)]):
        canvas.plate(pier, ARMOUR, 0.45, 4, shadow=3)
    for x in (-152, 0, 152):
        tower = ellipse((x, 0), 15 if x else 30, 22 if x else 32, 6)
        canvas.plate(tower, ARMOUR, 0.52, 6, shadow=3)
    return distant(canvas, AIR, 0.3)


def reactor() -> Image.Image:
    """A well of light under a turbine."""
    canvas = Canvas(180, 180)
    canvas.glow(ellipse((3, 4), 74, 74), OUTLINE, 4, 0.7)
    canvas.plate(ellipse((0, 0), 76, 76, 12), ARMOUR, 0.42, 5)
    canvas.plate(ellipse((0, 0), 58, 58), ARMOUR, 0.25, -4)
    canvas.fill(ellipse((0, 0), 53, 53), canvas.radial([(0.3, VIOLET[2], 1), (1, VIOLET[0], 1)]))
    for degrees in range(0, 360, 24):
        blade = [(-2, -14), (6, -52), (20, -49), (3, -14)]
        canvas.plate(moved(blade, degrees=degrees), ARMOUR, 0.3, 1)
    for degrees in range(0, 360, 60):
        canvas.plate(moved(box(-8, -83, 8, -52, 3), degrees=degrees), ARMOUR, 0.52, 2, shadow=3)
    canvas.plate(ellipse((0, 0), 19, 19, 6), ARMOUR, 0.5, 6, shadow=3)
    return distant(canvas, AIR, 0.34)


def monolith() -> Image.Image:
    """A long slab that hovers over the decks."""
    canvas = Canvas(100, 290)
    slab = symmetric([(0, -134), (22, -104), (22, -50), (34, -34), (34, 60), (18, 84), (0, 130)])
    canvas.glow(moved(slab, 5, 4), OUTLINE, 4, 0.7)
    plated(canvas, slab, ARMOUR, 0.42, 2)
    canvas.plate(symmetric([(0, -112), (11, -92), (14, 50), (0, 96)]), ARMOUR, 0.52, 5, shadow=3)
    canvas.neon([(0, -84), (0, 56)], VIOLET, 1.4)
    for rune in both([(27, -26), (22, -12), (22, 34), (27, 50)]):
        canvas.neon(rune, VIOLET)
    return distant(canvas, AIR, 0.3)


def build(images: Path) -> None:
    """Write the stage's backdrop and scenery."""
    save_stage(images, "citadel", backdrop(),
               {draw.__name__: draw() for draw in (spire, bridge, reactor, monolith)})

"""Stage 6: the fortress's trench, its reactor well and its throne hall.

All is graphite, jade and amber, so that its violet guards and their shots stand out.
"""

import random
from pathlib import Path

import numpy as np
from PIL import Image

from .palette import OUTLINE, Ramp, shade
from .raster import Field, bell, centred, colours, haze, indexed, noise, paint, picture, tint
from .sky import BACKDROP, save_stage, stars, wisps
from .structures import distant, plated, truss
from .svg import Canvas, both, box, ellipse, moved, save, symmetric

AIR = "#090e10"
ARMOUR: Ramp = ("#0d1214", "#2a3436", "#566462", "#a3b0a4")
AMBER: Ramp = ("#4a2c0c", "#b87820", "#ffd488")
JADE: Ramp = ("#030d0d", "#0a2623", "#14483e", "#2c8468")
BRASS: Ramp = ("#1c160b", "#4a3c1c", "#86703a", "#c4ac6c")
BANNER: Ramp = ("#180709", "#401016", "#701c22")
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
            canvas.fill(box(window, y - 1, window + 2.5, y + 1), AMBER[2], chance.random())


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
    canvas.line([(0, -260), (0, 260)], AMBER[1], 20, 0.16)
    canvas.line([(0, -260), (0, 260)], AMBER[1], 3, 0.9)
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
        canvas.neon(moved(edge[1:5], side * 7.5), (AMBER[0], AMBER[1], AMBER[1]), 1.6)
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
            canvas.neon(moved(slit, degrees=degrees), AMBER)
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
        canvas.neon([(x + 5, 0), (x + 15, 0)], AMBER)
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
    canvas.fill(ellipse((0, 0), 53, 53), canvas.radial([(0.3, AMBER[2], 1), (1, AMBER[0], 1)]))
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
    canvas.neon([(0, -84), (0, 56)], AMBER, 1.4)
    for rune in both([(27, -26), (22, -12), (22, 34), (27, 50)]):
        canvas.neon(rune, AMBER)
    return distant(canvas, AIR, 0.3)


def rampart() -> Image.Image:
    """The outer wall: a row of bastions as wide as the field, with a channel between them."""
    canvas = Canvas(620, 250)
    chance = random.Random(6)
    wall = [(70, -70), (96, -96), (320, -96), (320, 40), (270, 40), (236, 108), (202, 40),
            (160, 40), (116, 122), (70, 30)]
    for y in (-50, 0):
        truss(canvas, (-80, y), (80, y), 14, ARMOUR)
    for side, half in zip((1, -1), both(wall)):
        canvas.plate(half, ARMOUR, 0.42, 7)
        deck(canvas, (side * 204 - 108, -84, side * 204 + 108, 22), 0.4, 36, chance)
        canvas.neon([(side * 84, -62), (side * 84, 26), (side * 116, 94)], AMBER, 1.4)
        for x in (116, 236):
            canvas.plate(ellipse((side * x, 44), 19, 24, 6), ARMOUR, 0.55, 6, shadow=4)
            canvas.lamp((side * x, 44), 3, AMBER)
    return distant(canvas, AIR, 0.35)


def overlaid(ground: Field, canvas: Canvas, mist: float) -> Image.Image:
    """A sky that repeats: the drawing over the ground."""
    result = picture(ground).convert("RGBA")
    result.alpha_composite(haze(canvas.render(1), AIR, mist))
    return indexed(result.convert("RGB"), 64)


def well() -> Image.Image:
    """A shaft with green fire at the bottom, seen between galleries."""
    size = (600, 600)
    x, _ = centred(size)
    fire = bell(x, 0.55) * (0.62 + 0.14 * wisps(size, 170, 4))
    canvas = Canvas(*size)
    for reach, light, pitch in ((120, 0.0, 50), (180, 0.14, 100), (245, 0.32, 150)):
        for side in (1, -1):
            left, right = sorted((side * reach, side * 320))
            canvas.plate(box(left, -340, right, 340), ARMOUR, light, 0)
            canvas.line([(side * reach, -340), (side * reach, 340)], JADE[3], 2, 0.9)
            for y in range(-300, 301, pitch):
                rib = [(reach - pitch / 4, y), (reach, y - pitch / 9), (320, y - pitch / 9),
                       (320, y + pitch / 9), (reach, y + pitch / 9)]
                canvas.plate(both(rib)[side < 0], ARMOUR, light + 0.1, pitch / 40, shadow=3)
                canvas.lamp((side * (reach + 8), y), pitch / 70, AMBER)
    for y in (-200, 100):
        truss(canvas, (-120, y), (120, y), 12, JADE[:2])
    return overlaid(paint(JADE, fire), canvas, 0.35)


def hall() -> Image.Image:
    """Black marble, inlaid with brass, and a red carpet between two rows of columns."""
    size = (600, 400)
    veins = bell(wisps(size, 150, 8), 0.12)
    marble = paint(ARMOUR, 0.07 + 0.025 * noise(size, 120, 5)) + tint(JADE[1], 0.4 + 0.5 * veins)
    canvas = Canvas(*size)
    for x in range(-300, 301, 100):
        for y in range(-200, 201, 100):
            tile = ellipse((x, y), 50, 50, 4)
            canvas.fill(tile, OUTLINE, 0.55)
            canvas.line([*tile, tile[0]], BRASS[1], 1)
    canvas.plate(box(-84, -240, 84, 240), BRASS, 0.36, 0)
    canvas.fill(box(-78, -240, 78, 240), shade(BANNER, 0.3))
    for side in (1, -1):
        canvas.line([(side * 68, -240), (side * 68, 240)], BRASS[1], 1.5)
    for y in (-200, 0, 200):
        for degrees in range(0, 360, 45):
            ray = symmetric([(0, 14), (7, 24), (0, 38 if degrees % 90 else 54)])
            canvas.fill(moved(ray, 0, y, degrees=degrees), BRASS[1], 0.7)
    return overlaid(marble, canvas, 0.2)


def column() -> Image.Image:
    """A column of the hall, with a brazier on it and a banner behind."""
    canvas = Canvas(130, 250)
    canvas.glow(ellipse((6, 8), 44, 44), OUTLINE, 5, 0.8)
    canvas.plate(symmetric([(0, 20), (24, 20), (24, 118), (0, 98)]), BANNER, 0.7, 1.5, shadow=4)
    canvas.plate(ellipse((0, 72), 9, 15, 4), BRASS, 0.7, 2)
    canvas.plate(box(-44, -44, 44, 44, 12), ARMOUR, 0.36, 4)
    for degrees in range(0, 360, 30):
        canvas.dome(moved(ellipse((0, 29), 7, 7), degrees=degrees), ARMOUR, 0.45)
    canvas.plate(ellipse((0, 0), 28, 28), BRASS, 0.55, 3, shadow=3)
    canvas.plate(ellipse((0, 0), 19, 19), ARMOUR, 0.1, -3)
    canvas.glow(ellipse((0, 0), 12, 12), AMBER[1], 5, 0.8)
    return distant(canvas, AIR, 0.3)


def approach() -> Image.Image:
    """Open space, with the fortress's smoke across it."""
    size = (600, 800)
    smoke = paint(("#04070a", "#0a1418", "#1c2c2c"), 0.35 + 0.2 * wisps(size, 260, 3))
    return indexed(picture(smoke + stars(size, 900, 6)), 40)


def build(images: Path) -> None:
    """Write the stage's backdrops and scenery."""
    scenery = (spire, bridge, reactor, monolith, rampart, column)
    save_stage(images, "citadel", backdrop(), {draw.__name__: draw() for draw in scenery})
    for sky in (approach, well, hall):
        save(sky(), images / "backdrops" / f"citadel_{sky.__name__}.png")

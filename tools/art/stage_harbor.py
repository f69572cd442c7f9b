"""Stage 1: a shipyard in high orbit over a blue planet."""

import random
from pathlib import Path

import numpy as np
from PIL import Image

from .fittings import LIVERY
from .palette import CYAN, GUNMETAL, OUTLINE, SPACE, STEEL, WARM
from .raster import (Field, bell, blur, haze, indexed, noise, over, paint, pixels, relief, rgb,
                     sample, step, swirl, tint)
from .sky import BACKDROP, cloud, save_stage, stars
from .structures import distant, panel, plated, truss
from .svg import Canvas, both, box, ellipse, moved, save, symmetric

AIR = "#0b1836"
HORIZON = 535  # the column where the planet ends
MAP = (1000, 1600)


def surface() -> tuple[Field, Field]:
    """Maps of the planet's colour by day, and of its cities' lights."""
    height = swirl(noise(MAP, 520, 11, 1.75), 12, 300, 3) - 0.5
    land = step(0, 0.05, height)
    sea = paint(("#081c48", "#0a2556", "#0c2f66", "#135078"), step(-1.9, 0.25, height) ** 2)
    ground = paint(("#173f42", "#25493f", "#434c45"), 0.45 * height + 0.15 * noise(MAP, 160, 4))
    ground = ground * (1 + 1.7 * relief(height) * step(0, 1, height))[..., None]
    weather = swirl(noise(MAP, 300, 7, 1.6), 34, 420, 9) + 0.22 * noise(MAP, 12, 8)
    cover = step(0.25, 1.9, weather)
    day = over(sea, ground, land) * (1 - 0.6 * np.roll(blur(cover, 2), (7, 6), (0, 1)))[..., None]
    day = over(day, paint(("#2f4776", "#506994"), 0.5 + 0.5 * relief(blur(weather, 1), 2)), cover)
    cities = step(1.5, 3.4, noise(MAP, 3, 5) + 0.7 * noise(MAP, 60, 6)) * land * bell(height, 0.6)
    return day, cities * (1 - cover)


def backdrop() -> Field:
    """The planet curving away from night on the left to a bright horizon on the right."""
    x, y = pixels(BACKDROP)
    around = 620 * np.arcsin(np.clip((x + 85) / (HORIZON + 85), 0, 1))
    day, cities = surface()
    colour = np.dstack([sample(day[..., channel], around, y) for channel in range(3)])
    colour = colour * (0.36 + 0.56 * step(-40, 380, x))[..., None]
    colour = colour + tint("#7d6030", sample(cities, around, y) * step(330, 60, x))
    colour = over(colour, rgb("#2a5fa8"), np.exp(np.minimum(x - HORIZON, 0) / 26) * 0.9)
    space = rgb(SPACE[0]) + stars(BACKDROP, 3000, 2)
    space = over(space, rgb("#2458a8"), np.exp(np.minimum(HORIZON - x, 0) / 13))
    return over(colour, space, step(HORIZON - 2, HORIZON + 2, x))


def girder() -> Image.Image:
    """A length of gantry with a crane and cargo."""
    canvas = Canvas(130, 350)
    truss(canvas, (-24, -166), (-24, 166), 24, STEEL)
    truss(canvas, (-56, -62), (58, -62), 11, WARM)
    truss(canvas, (-24, 66), (44, 66), 9, STEEL)
    for y in (-162, -62, 66, 162):
        canvas.plate(box(-42, y - 10, -6, y + 10, 4), STEEL, 0.5, 2, shadow=2)
        canvas.plate(box(-33, y - 4, -15, y + 4, 1), GUNMETAL, 0.3, -1, 0)
        canvas.lamp((-38, y), 1.3, WARM)
    for index, ramp in enumerate((LIVERY, WARM, STEEL, STEEL, LIVERY)):
        crate = moved(box(0, 0, 13, 26), 2 + index % 3 * 15, 73 - index // 3 * 40)
        panel(canvas, crate[1:] + crate[:1], ramp, 0.3, 7)
    canvas.plate(box(34, -71, 50, -53, 3), STEEL, 0.5, 1.5, shadow=2)
    return distant(canvas, AIR, 0.63)


def drydock() -> Image.Image:
    """A cruiser on the stocks, its stern plated and its bow still bare ribs."""
    canvas = Canvas(190, 340)
    for y in (-120, -40, 40, 120):
        truss(canvas, (-74, y), (74, y), 10, GUNMETAL)
    for index in range(9):
        half, y = 10 + index * 3.2, -138 + index * 13
        rib = symmetric([(0, y), (half * 0.7, y + 2), (half, y + 9), (half * 0.6, y + 5.5)])
        canvas.plate(rib, STEEL, 0.5, 0.8)
    canvas.plate(symmetric([(0, -156), (3.4, -140), (4, 0)]), STEEL, 0.5)
    for x in (-24, 0, 24):
        canvas.tube(box(x - 10, 116, x + 10, 152, 4), GUNMETAL, 0.6)
    plated(canvas, symmetric([(0, -34), (22, -34), (22, -20), (39, -20), (46, 90), (38, 134)]),
           STEEL, 0.5, 1)
    plated(canvas, symmetric([(7, 14), (17, 40), (17, 106), (10, 116)]), STEEL, 0.62, 2)
    canvas.plate(symmetric([(8, 62), (12, 70), (0, 68)]), LIVERY, 0.7, 0.5)
    for x in (-76, 76):
        truss(canvas, (x, -160), (x, 160), 18, STEEL)
        for y in (-120, -40, 40, 120):
            canvas.plate(box(x - 14, y - 11, x + 14, y + 11, 4), STEEL, 0.5, 2, shadow=2)
            canvas.plate(box(x - 7, y - 3, x + 7, y + 3), WARM, 0.4, 0.6, 0.4)
    return distant(canvas, AIR, 0.63)


def satellite() -> Image.Image:
    """A relay with a dish and two wings."""
    canvas = Canvas(130, 90)
    canvas.plate(moved(box(-56, -1, 56, 1), degrees=-24), STEEL, 0.5, 0.5)
    for wing in both(box(16, -10, 60, 10)):
        panel(canvas, moved(wing, degrees=-24), LIVERY, 0.42, 6)
    canvas.plate(moved(box(-9, -15, 9, 20, 3), degrees=-24), STEEL, 0.55, 2, shadow=2)
    canvas.plate(moved(box(-5, 6, 5, 15), degrees=-24), WARM, 0.6, 0.8)
    canvas.plate(ellipse((-4, -10), 13, 13), STEEL, 0.65, -4, shadow=2)
    canvas.dome(ellipse((-4, -10), 2.5, 2.5), GUNMETAL)
    return distant(canvas, AIR, 0.62)


def berth(canvas: Canvas, x: float, y: float, chance: random.Random) -> None:
    """A bay of the quay, stacked with cargo or holding fuel tanks."""
    canvas.plate(box(x - 52, y - 88, x + 52, y + 88, 8), GUNMETAL, 0.38, -3)
    if chance.random() < 0.35:
        for down in (-42, 42):
            canvas.plate(ellipse((x, y + down), 39, 39, 8), STEEL, 0.3, 2, shadow=4)
            canvas.dome(ellipse((x, y + down), 31, 31), STEEL, 0.4)
            canvas.plate(ellipse((x, y + down), 7, 7), GUNMETAL, 0.5, 1.5)
        return
    for left in range(-44, 40, 18):
        for top in range(-80, 60, 41):
            if chance.random() < 0.72:
                crate = moved(box(0, 0, 16, 37), x + left, y + top)
                canvas.fill(moved(crate, 3, 4), OUTLINE, 0.6)
                panel(canvas, crate[1:] + crate[:1], chance.choice((LIVERY, WARM, STEEL, STEEL)),
                      chance.uniform(0.1, 0.4), 9)


def dock() -> Image.Image:
    """The launch channel between two quays. It joins top to bottom."""
    canvas = Canvas(600, 800)
    chance = random.Random(4)
    for left in range(-300, 300, 50):
        for top in range(-400, 400, 100):
            canvas.plate(box(left, top, left + 50, top + 100), GUNMETAL,
                         chance.uniform(0.2, 0.32), 1, 0.5)
    for top in range(-400, 400, 200):
        for y in (40, 66, 92):
            arrow = symmetric([(0, top + y), (46, top + y + 30), (46, top + y + 42),
                               (0, top + y + 12)])
            canvas.fill(arrow, STEEL[2], 0.22)
        canvas.plate(box(-70, top + 160, 70, top + 184, 3), GUNMETAL, 0.02, -1.5)
        for x in range(-64, 68, 8):
            canvas.line([(x, top + 163), (x, top + 181)], GUNMETAL[2], 1.6)
    for side in (-1, 1):
        canvas.plate(box(side * 104 - 7, -420, side * 104 + 7, 420), GUNMETAL, 0.05, -1.5)
        canvas.tube(box(side * 104 - 2.5, -420, side * 104 + 2.5, 420), STEEL, 0.35)
        canvas.plate(box(side * 245 - 80, -440, side * 245 + 80, 440), STEEL, 0.22, 4, shadow=14)
        for x in (174, 182):
            canvas.tube(box(side * x - 3, -420, side * x + 3, 420), STEEL, 0.35)
        for y in range(-300, 400, 200):
            berth(canvas, side * 246, y, chance)
        for y in range(-400, 401, 200):
            canvas.plate(box(side * 176 - 24, y - 11, side * 176 + 24, y + 11, 4), STEEL, 0.4, 2,
                         shadow=4)
            canvas.lamp((side * 162, y), 3, WARM)
        for y in range(-375, 400, 50):
            canvas.glow(box(side * 132 - 1.5, y - 9, side * 132 + 1.5, y + 9), CYAN[0], 4)
            canvas.fill(box(side * 132 - 1.5, y - 9, side * 132 + 1.5, y + 9), CYAN[1])
    return haze(canvas.render(1), "#070d20", 0.45)


def wheel() -> Image.Image:
    """The harbor's great wheel, wider than the field."""
    canvas = Canvas(720, 720)
    for degrees in range(15, 360, 60):
        start, end = moved([(0, -60), (0, -290)], degrees=degrees)
        truss(canvas, start, end, 20, STEEL)
        for wing in both(box(15, -230, 52, -130)):
            corners = moved(wing, degrees=degrees)
            panel(canvas, corners[1:] + corners[:1], LIVERY, 0.35, 8)
    for index in range(48):
        raised, angle = 12 if index % 4 == 2 else 0, index * 7.5
        segment = symmetric([(22.5, -338 - raised), (18.7, raised - 284)])
        canvas.plate(moved(segment, degrees=angle), STEEL, 0.36 + raised * 0.012, 3, shadow=2)
        canvas.plate(moved(box(-16, -320, 16, -302, 2), degrees=angle), GUNMETAL, 0.2, -1.5)
        for window in moved([(x, -311) for x in (-10, 0, 10)], degrees=angle)[index % 3:]:
            canvas.lamp(window, 2.2, WARM)
    canvas.plate(ellipse((0, 0), 84, 84, 12), STEEL, 0.4, 8, shadow=6)
    canvas.plate(ellipse((0, 0), 58, 58, 12), GUNMETAL, 0.35, -4)
    canvas.dome(ellipse((0, 0), 36, 36), LIVERY, 0.4)
    return haze(canvas.render(1), AIR, 0.6)


def cruiser() -> Image.Image:
    """A ship of the line at anchor."""
    canvas = Canvas(110, 300)
    for x in (-22, 0, 22):
        canvas.glow(ellipse((x, 128), 5, 9), CYAN[1], 3)
        canvas.tube(box(x - 9, 92, x + 9, 124, 4), GUNMETAL, 0.6)
    for fin in both([(30, 10), (50, 50), (50, 104), (30, 90)]):
        canvas.plate(fin, LIVERY, 0.35, 2)
    plated(canvas, symmetric([(5, -144), (20, -90), (24, -30), (36, -16), (38, 80), (32, 108)]),
           STEEL, 0.45, 3)
    plated(canvas, symmetric([(6, 0), (15, 24), (15, 84), (9, 94)]), STEEL, 0.6, 4)
    canvas.plate(symmetric([(7, 36), (11, 44), (0, 42)]), LIVERY, 0.7, 0.5)
    for y in (-90, -58, -26):
        for x in (-3, 3):
            canvas.tube(box(x - 1.2, y - 20, x + 1.2, y), GUNMETAL, 0.7)
        canvas.plate(ellipse((0, y), 9, 9, 6), STEEL, 0.55, 1.5, shadow=2)
    return distant(canvas, AIR, 0.6)


def build_places(images: Path) -> None:
    """Write the dock where the stage begins, and the anchorage where it ends."""
    save(indexed(dock(), 128), images / "backdrops" / "harbor_dock.png")
    for draw in (wheel, cruiser):
        save(indexed(draw(), 128), images / "scenery" / f"harbor_{draw.__name__}.png")


def build(images: Path) -> None:
    """Write the stage's backdrop and scenery."""
    veil = cloud((360, 260), ("#1c3568", "#46639a", "#7590bd"), 0.42, 31)
    save_stage(images, "harbor", backdrop(),
               {"girder": girder(), "drydock": drydock(), "satellite": satellite(), "cloud": veil})
    build_places(images)

"""Stage 1: a shipyard in high orbit over a blue planet."""

from pathlib import Path

import numpy as np
from PIL import Image

from .fittings import LIVERY
from .palette import GUNMETAL, SPACE, STEEL, WARM
from .raster import (Field, bell, blur, noise, over, paint, pixels, relief, rgb, sample, step,
                     swirl, tint)
from .sky import BACKDROP, cloud, save_stage, stars
from .structures import distant, panel, plated, truss
from .svg import Canvas, both, box, ellipse, moved, symmetric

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


def build(images: Path) -> None:
    """Write the stage's backdrop and scenery."""
    veil = cloud((360, 260), ("#1c3568", "#46639a", "#7590bd"), 0.42, 31)
    save_stage(images, "harbor", backdrop(),
               {"girder": girder(), "drydock": drydock(), "satellite": satellite(), "cloud": veil})

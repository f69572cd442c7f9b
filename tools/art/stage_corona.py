"""Stage 5: skimming a dark red star, among the machines that harvest it."""

import math
import random
from pathlib import Path

import numpy as np
from PIL import Image

from .palette import WARM, Ramp
from .raster import (Field, bell, blur, centred, noise, over, paint, picture, pixels, sample, step,
                     swirl)
from .sky import BACKDROP, cells, save_stage, winding
from .structures import distant, panel, truss
from .svg import Canvas, box, ellipse, moved

AIR = "#1e080b"
EMBER: Ramp = ("#0c0307", "#26060b", "#470c0e", "#6b1a10", "#8c3214")
BRONZE: Ramp = ("#170d14", "#43292b", "#8a5a42", "#e0a868")
MIRROR: Ramp = ("#140a1c", "#43203a", "#a8482e", "#ffb45a")


def sunspot(heat: Field, centre: tuple[int, int], radius: float) -> Field:
    """The heat with a cold pit in it, ringed by combed filaments."""
    x, y = pixels(BACKDROP)
    x, y = x - centre[0], y - centre[1]
    distance = np.hypot(x, y * 0.85) / radius + 0.09 * noise(BACKDROP, 130, centre[0], 2.6)
    combed = sample(noise((400, 64), 7, centre[1]), np.arctan2(y, x) / math.tau * 400, distance * 5)
    pit = (0.3 + 0.08 * combed) * step(0.3, 0.62, distance + 0.035 * combed) + 0.03
    heat = heat + 0.16 * bell(distance - 1.2, 0.3)
    return np.asarray(heat + (pit - heat) * step(1.15, 0.85, distance + 0.05 * combed))


def backdrop() -> Field:
    """Boiling granules and sunspots under a racing stream of plasma."""
    granules = blur(step(0, 0.5, swirl(cells(BACKDROP, 20, 2), 3, 40, 6)), 1.5)
    swell = swirl(noise(BACKDROP, 420, 3, 1.9, 1.6), 20, 300, 2)
    heat = 0.29 + 0.085 * swell + granules * (0.17 + 0.04 * swell)
    for centre, radius in (((440, 400), 100), ((150, 1130), 112), ((120, 1340), 40)):
        heat = sunspot(heat, centre, radius)
    stream = winding(3, 1, 150)
    _, y = pixels(BACKDROP)
    strands = sample(noise(BACKDROP, 60, 8, 1.7, 16), stream, y)
    plasma = paint(EMBER, 0.6 + 0.14 * strands + 0.05 * swell)
    return 0.74 * over(paint(EMBER, heat), plasma, bell(stream, 95) * step(-2.4, 0.8, strands))


def collector() -> Image.Image:
    """A flower of mirrors round a furnace."""
    canvas = Canvas(240, 240)
    for index in range(12):
        degrees = index * 30 + 8
        light = 0.4 + 0.25 * math.cos(math.radians(degrees - 135))
        canvas.plate(moved(box(-1.5, -118, 1.5, 0), degrees=degrees + 15), BRONZE, 0.5, 0.7)
        for inner, outer in ((36, 70), (73, 108)):
            petal = [(-inner * 0.22, -inner), (-outer * 0.22, -outer), (outer * 0.22, -outer),
                     (inner * 0.22, -inner)]
            panel(canvas, moved(petal, degrees=degrees), MIRROR, light, 4)
    canvas.plate(ellipse((0, 0), 29, 29, 12), BRONZE, 0.5, 3.5, shadow=4)
    canvas.plate(ellipse((0, 0), 18, 18), BRONZE, 0.2, -2.5)
    for degrees in range(0, 180, 60):
        canvas.neon(moved([(0, -13), (0, 13)], degrees=degrees), WARM, 1.6)
    canvas.plate(ellipse((0, 0), 7, 7, 6), BRONZE, 0.5, 1.5)
    return distant(canvas, AIR, 0.55)


def array() -> Image.Image:
    """Swept mirrors along a spine that carries their heat away."""
    canvas = Canvas(150, 340)
    for row in range(6):
        for side in (-1, 1):
            y, span = row * 46 - 148, 52 + 18 * math.sin(row * 0.63)
            wing = [(side * 9, y), (side * span, y + 20), (side * span, y + 58), (side * 9, y + 38)]
            panel(canvas, wing, MIRROR, 0.4 + side * 0.12 + 0.1 * math.sin(row * 1.3), 5)
    truss(canvas, (0, -160), (0, 160), 13, BRONZE)
    canvas.neon([(0, -156), (0, 156)], WARM, 1.5)
    for y in (-154, -38, 54, 152):
        canvas.tube(box(-11, y - 13, 11, y + 13, 5), BRONZE, 0.5)
        canvas.seam([(-11, y), (11, y)], 1)
    return distant(canvas, AIR, 0.55)


def prominence() -> Image.Image:
    """An arch of plasma that follows the star's magnetic field."""
    x, y = centred((360, 260))
    height = 0.66 - y
    rough = noise((360, 260), 110, 4, 2.3)
    radius = np.hypot(x / (0.62 + 0.2 * height), height - 0.2) + 0.022 * rough
    strands = sample(noise((256, 256), 26, 6, 1.6, 7), radius * 130, np.arctan2(x, height) * 45)
    heat = bell(radius - 0.86, 0.1 + 0.07 * abs(height)) * (0.72 + 0.24 * strands)
    heat = heat * step(-0.05, 0.3, height) * step(1, 0.9, abs(x)) * step(-0.72, -0.6, y)
    return picture(paint((*EMBER[2:], "#b0501c"), heat), step(0, 0.9, heat) * 0.7)


def streaks() -> Image.Image:
    """Faint lines of solar wind, to sell the speed."""
    canvas = Canvas(120, 340)
    chance = random.Random(2)
    for x in range(-52, 53, 17):
        wind = canvas.linear([(0, WARM[0], 0), (0.8, WARM[0], 0.42), (1, WARM[1], 0.1)])
        centre = (x + chance.uniform(-5, 5), chance.uniform(-70, 70))
        canvas.fill(ellipse(centre, chance.uniform(0.6, 1.4), chance.uniform(50, 98)), wind)
    return canvas.render(1)


def build(images: Path) -> None:
    """Write the stage's backdrop and scenery."""
    save_stage(images, "corona", backdrop(),
               {draw.__name__: draw() for draw in (collector, array, prominence, streaks)})

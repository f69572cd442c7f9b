"""Stage 5: skimming a blazing star, among the machines that harvest it."""

import math
import random
from pathlib import Path

import numpy as np
from PIL import Image

from .foes import simurgh
from .foes.sheet import write
from .palette import WARM, Ramp
from .raster import (Field, Size, bell, blur, centred, indexed, noise, over, paint, picture, pixels,
                     rgb, sample, step, swirl)
from .sky import BACKDROP, cells, save_stage, winding
from .structures import distant, panel, truss
from .svg import Canvas, box, ellipse, moved, save, strip

AIR = "#7c1c10"
SKY: Size = (600, 800)
BLAZE: Ramp = ("#14040e", "#4c0a16", "#8e1812", "#c8380c", "#ec6a10", "#fca22c", "#ffe28a")
BRONZE: Ramp = ("#170d14", "#43292b", "#8a5a42", "#e0a868")
MIRROR: Ramp = ("#140a1c", "#43203a", "#a8482e", "#ffb45a")


def backdrop() -> Field:
    """The star's face: boiling granules, and a river of plasma. It leaves white to the bullets."""
    granules = blur(step(0, 0.55, swirl(cells(BACKDROP, 40, 2), 6, 60, 6)), 3)
    swell = swirl(noise(BACKDROP, 420, 3, 2.2, 1.6), 20, 300, 2)
    heat = 0.43 + 0.06 * swell + granules * (0.15 + 0.025 * swell)
    stream = winding(3, 1, 150)
    _, y = pixels(BACKDROP)
    strands = sample(noise(BACKDROP, 60, 8, 2, 16), stream, y)
    plasma = paint(BLAZE, 0.68 + 0.06 * strands + 0.03 * swell)
    return over(paint(BLAZE, heat), plasma, bell(stream, 85) * step(-2.4, 0.8, strands))


def limb() -> Field:
    """The star's edge down the left of the sky, throwing fire into space."""
    x, y = pixels(SKY)
    height = x - 130 + 5 * noise(SKY, 70, 2, 2.2)
    tongues = swirl(noise(SKY, 260, 5, 1.9, 0.14), 16, 200, 3)
    air = 0.16 + 0.62 * np.exp(-np.maximum(height, 0) / (230 + 48 * np.clip(tongues, -3, 3)))
    granules = blur(step(0, 0.5, sample(cells(SKY, 25, 4), 900 * np.exp((x - 130) / 260), y)), 1.5)
    ground = 0.6 + 0.12 * granules + 0.3 * bell(height, 26)
    return over(paint(BLAZE, air - x / 5000), paint(BLAZE, ground), step(8, -4, height))


def torrent() -> Field:
    """Down among the flares, where the plasma races between white-hot banks."""
    x, _ = pixels(SKY)
    strands = swirl(noise(SKY, 110, 11, 1.9, 9), 20, 330, 7)
    banks = step(150, 330, np.abs(x - 300) + 22 * strands)
    return paint(BLAZE, 0.43 + 0.07 * strands + 0.36 * banks)


def sunspot() -> Image.Image:
    """A cold pit, ringed by combed filaments."""
    size = (420, 420)
    x, y = centred(size)
    distance = np.hypot(x, y) / 0.8 + 0.05 * noise(size, 130, 4, 2.6)
    combed = sample(noise((400, 64), 7, 9), np.arctan2(y, x) / math.tau * 400, distance * 5)
    heat = (0.27 + 0.06 * combed) * step(0.3, 0.62, distance + 0.035 * combed) + 0.02
    return picture(paint(BLAZE, heat + 0.3 * step(0.8, 1.15, distance)),
                   step(1.12, 0.85, distance + 0.04 * combed))


def flare(time: float) -> Image.Image:
    """A beam of fire. Its middle half hurts, and a dark edge parts that from the star."""
    size = (64, 256)
    x, y = pixels(size)
    across, along = np.abs(x - 31.5) / 32, 1 - y / 255
    licks = sample(noise(size, 46, 3, 2.2, 3), x, y + 256 * time)
    width = np.sqrt(step(1, 0.9, along)) * (0.3 + 0.7 * step(0, 0.1, along)) + 0.001
    edge = across / width + 0.045 * licks
    colour = paint(("#ffffff", "#fff6d8", "#ffb4f0", "#c030d8", "#1c0630", "#1c0630"), edge / 0.76)
    return picture(colour, step(0.92, 0.58, edge))


def vent() -> Image.Image:
    """The whirl that a flare springs from."""
    x, y = centred((150, 150))
    radius = np.hypot(x, y)
    arms = np.sin(4 * np.arctan2(y, x) + 11 * radius)
    light = 1.2 * bell(radius, 0.26) + 0.42 * step(0, 1, arms) * step(0.9, 0.3, radius)
    return picture(paint(("#1c0630", "#7a1c9c", "#ff8ae8", "#ffffff"), light),
                   step(0.98, 0.66, radius - 0.05 * arms) * step(1, 0.9, radius))


def shadow() -> Image.Image:
    """The moon of the Orrery's eclipse, with a rim of light."""
    x, y = centred((300, 300))
    radius = np.hypot(x, y)
    rock = paint(("#05040a", "#2a2038"), 0.3 + 0.12 * noise((300, 300), 60, 2) - 0.3 * (x + y))
    return picture(over(rock, rgb("#fff0d0"), step(0.74, 0.79, radius)),
                   step(1, 0.76, radius) ** 3)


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
    return picture(paint(BLAZE[3:], heat), step(0, 0.9, heat) * 0.8)


def streaks() -> Image.Image:
    """Faint lines of solar wind, to sell the speed."""
    canvas = Canvas(120, 340)
    chance = random.Random(2)
    for x in range(-52, 53, 17):
        wind = canvas.linear([(0, WARM[2], 0), (0.8, WARM[2], 0.42), (1, WARM[1], 0.1)])
        centre = (x + chance.uniform(-5, 5), chance.uniform(-70, 70))
        canvas.fill(ellipse(centre, chance.uniform(0.6, 1.4), chance.uniform(50, 98)), wind)
    return canvas.render(1)


def build(images: Path) -> None:
    """Write the stage's skies, scenery, flares and midboss."""
    scenery = (collector, array, prominence, streaks, sunspot, vent, shadow)
    save_stage(images, "corona", backdrop(), {draw.__name__: draw() for draw in scenery})
    for sky in (limb, torrent):
        save(indexed(picture(sky()), 64), images / "backdrops" / f"corona_{sky.__name__}.png")
    save(strip([flare(frame / 8) for frame in range(8)]), images / "beams" / "solar_flare.png")
    write(simurgh.SPRITES, images / "bosses")

"""The water, and what swims in it, floats on it and leans over it."""

import math
import random

import numpy as np
from PIL import Image

from ..palette import OUTLINE, shade
from ..raster import Size, bell, haze, indexed, noise, paint, picture, step, swirl, tint
from ..svg import Canvas, Point, ellipse, moved, smooth, symmetric
from .anatomy import AMBER, IVORY, LEAF, MOON, SCARLET, WATER, halo, petal


def water(size: Size, brightness: float = 1) -> Image.Image:
    """Dark depths under a net of moonlight. It tiles."""
    depth = noise(size, 500, 3, 2.8)
    net = np.maximum(*(bell(swirl(noise(size, 130, seed, 4.5, 0.55), 6, 90, seed + 1), 0.13)
                       for seed in (11, 21)))
    moonlit = step(-0.8, 1.8, depth)
    colour = paint(WATER, 0.34 + 0.08 * depth) + tint(WATER[4], net * (0.03 + 0.17 * moonlit))
    return indexed(picture(colour * brightness), 48)


def lily_pad(canvas: Canvas, centre: Point, radius: float, degrees: float, light: float) -> None:
    rim = [(radius * (1 + 0.018 * math.sin(turn * 0.17)) * math.sin(math.radians(turn)),
            -radius * (1 + 0.018 * math.sin(turn * 0.17)) * math.cos(math.radians(turn)))
           for turn in range(10, 351, 4)]
    pad = moved([(0, -radius * 0.08), *rim], *centre, 1, degrees)
    canvas.fill(moved(pad, 4, 6), OUTLINE, 0.55, canvas.blur(3))
    canvas.plate(pad, LEAF, light, 1.6, 0.6)
    for turn in range(30, 331, 25):
        for fork in (-0.09, 0.09):
            vein = [(0, 0), (0, -0.6), (fork, -0.9)]
            canvas.line(moved(vein, *centre, radius, degrees + turn), shade(LEAF, light + 0.25),
                        0.7, 0.4)
    for x, y, size in ((0.4, 0.3, 0.06), (0.52, 0.16, 0.035), (-0.45, -0.3, 0.045)):
        [at] = moved([(x, y)], *centre, radius, degrees)
        canvas.dome(ellipse(at, size * radius, size * radius), LEAF, light + 0.25, 0.2)


def lotus(canvas: Canvas, centre: Point, radius: float) -> None:
    ramp = ("#3c3468", "#8c7cb8", "#dcd0ec", "#ffffff")
    halo(canvas, centre, radius * 1.6, ramp[2], 0.3)
    for ring, (scale, count) in enumerate(((1, 10), (0.78, 8), (0.52, 6))):
        for index in range(count):
            shape = petal(centre, radius * scale, radius * scale * 0.46,
                          360 * (index + ring / 2) / count)
            canvas.outline(shape, 0.4, ramp[0])
            canvas.dome(shape, ramp, 0.5 + 0.16 * ring, 0)
    canvas.dome(ellipse(centre, radius * 0.16, radius * 0.16), AMBER, 0.8, 0.3)


def lilies(flower: bool) -> Canvas:
    canvas = Canvas(220, 220)
    turn = 130 if flower else 0
    for x, y, radius in ((-28, -22, 56), (48, 26, 40), (-20, 62, 28), (52, -52, 20)):
        lily_pad(canvas, moved([(x, y)], degrees=turn)[0], radius, x * 7 + turn, 0.42)
    if flower:
        lotus(canvas, (4, 0), 38)
    return canvas


def raft() -> Canvas:
    """Brighter than the scenery, since it carries a target."""
    canvas = Canvas(150, 150)
    lily_pad(canvas, (0, 0), 60, 40, 0.58)
    return canvas


def koi() -> Canvas:
    canvas = Canvas(110, 190)

    def bent(shape: list[Point]) -> list[Point]:
        return [(x + 12 * math.sin(y / 42), y) for x, y in shape]

    for root, length, degrees in (((10, -38), 36, 118), ((6, 8), 20, 140), ((0, 48), 42, 160)):
        for side in (1, -1):
            canvas.fill(bent(petal((root[0] * side, root[1]), length, length / 2, degrees * side)),
                        IVORY[2], 0.5)
    fish = bent(smooth(symmetric([(7, -78), (19, -48), (16, -5), (7, 35), (2, 60)])))
    canvas.tube(fish, IVORY, 0.7, 0)
    for x, y, radius in ((0, -60, 10), (-8, -28, 15), (8, -12, 12), (-2, 22, 10)):
        canvas.fill(bent(ellipse((x, y), radius, radius * 1.2)), SCARLET[2], 0.9, canvas.clip(fish))
    return canvas


def reeds() -> Canvas:
    canvas = Canvas(280, 280)
    chance = random.Random(4)
    for index in range(24):
        length, curl = chance.uniform(75, 130), chance.uniform(-26, 26)
        blade = [(x + curl * (y / length) ** 2, y) for x, y in petal((0, 0), length, 11)]
        canvas.plate(moved(blade, degrees=index * 137.5), LEAF, 0.12 + index / 110, 1.4, 0.5, 3)
    return canvas


def mist() -> Image.Image:
    canvas = Canvas(400, 240)
    for centre, radius in (((-70, 10), 105), ((20, -10), 108), ((100, 14), 92)):
        halo(canvas, centre, radius, MOON[1], 0.12)
    return canvas.render(0.5)


def pictures() -> dict[str, Image.Image]:
    return {"water": water((600, 1000)), "raft": indexed(raft().render(), 64), "mist": mist(),
            "lilies": indexed(lilies(False).render(1.5), 96),
            "lotus": indexed(lilies(True).render(1.5), 160),
            "koi": indexed(haze(koi().render(1), WATER[2], 0.5), 96),
            "reeds": indexed(reeds().render(1), 64)}

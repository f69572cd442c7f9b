"""Rings, flares, sparks, debris and shields."""

import math
import random
from pathlib import Path

import numpy as np
from PIL import Image

from .palette import CYAN, ROCK, STEEL, WARM, WHITE, Ramp
from .raster import Field, bell, centred, indexed, noise, paint, picture, sample, sphere, step
from .svg import Canvas, Shape, ellipse, moved, save, strip, symmetric

COOL: Ramp = (*CYAN, WHITE)
HOT: Ramp = (WARM[1], WARM[2], WHITE)


def light(ramp: Ramp, amount: Field) -> Image.Image:
    """Light that whitens where it is strongest."""
    return picture(paint(ramp, amount), np.clip(amount * 1.3, 0, 1))


def flare(side: int, core: float, ray: float) -> Field:
    """A round glow with four long rays and four short ones."""
    x, y = centred((side, side))
    radius = np.hypot(x, y)
    reach = np.clip(1 - radius, 0, 1)
    long = bell(np.minimum(abs(x), abs(y)) / (reach + 0.05), ray) * reach
    short = bell((abs(x) - abs(y)) / (reach + 0.05), ray) * reach ** 3.5
    return np.asarray(bell(radius, core) + 0.5 * reach ** 3 + 0.9 * long + 0.5 * short)


def shock_ring() -> Image.Image:
    """A sharp front with a faint wake inside it."""
    radius = np.hypot(*centred((256, 256)))
    wake = 0.3 * step(0.66, 0.96, radius) ** 2 * step(0.97, 0.94, radius)
    return light(("#6f8fe0", "#cfe2ff", WHITE), 0.85 * bell(radius - 0.95, 0.016) + wake)


def bomb_wave() -> Image.Image:
    """A wall of light with streamers trailing inwards."""
    x, y = centred((512, 512))
    radius = np.hypot(x, y)
    rays = sample(noise((512, 64), 12, 5), np.arctan2(y, x) / math.tau * 512, radius * 14)
    wake = step(0.58, 0.98, radius + 0.035 * rays) ** 2.5 * step(0.97, 0.94, radius)
    fronts = 0.7 * bell(radius - 0.95, 0.016) + 0.25 * bell(radius - 0.87, 0.006)
    return light(COOL, 0.55 * wake + fronts)


def shield_bubble(phase: float) -> Image.Image:
    """A honeycomb ball, clear in the middle so that the ship shows."""
    x, y = centred((224, 224))
    x, y = x / 0.94, y / 0.94
    radius = np.hypot(x, y)
    z, lit = sphere(x, y)
    u, v = 6.5 * x / (1 + z), 6.5 * y / (1 + z)
    walls = np.zeros_like(x) + 9
    for shift in (0, 0.5):
        across = abs((u + shift) % 1 - 0.5)
        down = abs((v / math.sqrt(3) + shift) % 1 - 0.5) * math.sqrt(3)
        walls = np.minimum(walls, np.maximum(across, across / 2 + down * math.sqrt(3) / 2))
    shimmer = 0.6 + 0.4 * np.sin(y * 4 + phase)
    skin = (1 - z) ** 1.6 * (0.34 + 0.65 * step(0.42, 0.5, walls) * shimmer)
    glint = 0.45 * bell(radius - 0.88, 0.035) * step(0.8, 0.97, lit - 0.3 * z + 0.1)
    return light(COOL, (skin + glint) * step(1.01, 0.99, radius) + 0.4 * bell(radius - 1, 0.022))


def spark() -> Image.Image:
    """A streak with its head at the top."""
    x, y = centred((10, 32))
    return light(HOT, 1.2 * bell(x, 0.45) * step(-3.2, -2.2, y) * step(3.4, -2.2, y))


def muzzle_flash(age: float) -> Image.Image:
    """A tongue of light that starts at the pivot and points up."""
    canvas = Canvas(28, 40)
    tongue = symmetric([(0, -18), (2.6, -9), (4.6, -2.5), (12, 0), (4, 2), (0, 4.5)])
    for colour, scale, softness in ((CYAN[0], 1, 1.2), (CYAN[1], 0.9, 0.3), (WHITE, 0.55, 0.3)):
        canvas.fill(moved(tongue, scale=scale * (1 - 0.6 * age)), colour, 1 - 0.7 * age,
                    canvas.blur(softness))
    return canvas.render()


def impact(age: float) -> Image.Image:
    """A hot point that bursts into splinters."""
    canvas = Canvas(36, 36)
    chance = random.Random(4)
    ring = ellipse((0, 0), 4 + 9 * age, 4 + 9 * age)
    canvas.line([*ring, ring[0]], CYAN[1], 1.8 * (1 - age), 0.8 * (1 - age), canvas.blur(0.4))
    for index in range(9):
        reach = chance.uniform(11, 17) * (0.55 + 0.45 * age ** 0.6)
        splinter = symmetric([(0, -reach), (1.1 - 0.7 * age, -reach * 0.8), (0, -reach * age)])
        canvas.fill(moved(splinter, degrees=index * 40 + chance.uniform(-14, 14)),
                    CYAN[2] if index % 3 else WARM[2], 1 - 0.6 * age)
    canvas.lamp((0, 0), 5.5 * (1 - age) ** 2, CYAN)
    return canvas.render()


def chip(shape: Shape, ramp: Ramp, age: float) -> Image.Image:
    """A fragment that spins and rolls, catching the light as it goes."""
    canvas = Canvas(12, 12)
    roll = math.cos(age * math.tau * 2)
    flattened = [(x * (0.8 + 0.2 * roll), y) for x, y in shape]
    canvas.plate(moved(flattened, degrees=360 * age), ramp, 0.55 + 0.12 * roll, 1.2, 0.45)
    return canvas.render()


def build(images: Path) -> None:
    """Write every effect but the explosions."""
    stone = [(-1, -4.4), (3, -3), (4.2, 1), (1.2, 4.2), (-3, 3), (-4, -1.2)]
    scrap = [(-2.4, -4.4), (2.8, -3.2), (1.6, -0.4), (3.2, 3.6), (-0.6, 4.6), (-2.8, 1.4)]
    pictures = {
        "shock_ring": shock_ring(),
        "bomb_wave": indexed(bomb_wave()),
        "flash": light(HOT, flare(128, 0.22, 0.07)),
        "graze_spark": light(COOL, flare(32, 0.2, 0.16)),
        "spark": spark(),
        "shield_bubble": indexed(strip([shield_bubble(math.tau * n / 8) for n in range(8)])),
        "muzzle_flash": strip([muzzle_flash(frame / 4) for frame in range(4)]),
        "impact": strip([impact(frame / 6) for frame in range(6)]),
        "debris_rock": strip([chip(stone, ROCK, frame / 12) for frame in range(12)]),
        "debris_metal": strip([chip(scrap, STEEL, frame / 12) for frame in range(12)]),
    }
    for name, image in pictures.items():
        save(image, images / "effects" / f"{name}.png")

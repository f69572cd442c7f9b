"""Fireballs: a flash, billows that cool from the outside in, then smoke that thins away."""

import math
from pathlib import Path

import numpy as np
from PIL import Image

from .palette import WARM, WHITE, Ramp
from .raster import (Field, bell, blur, centred, indexed, noise, over, paint, picture, relief,
                     sample, step)
from .svg import save, strip

FRAMES = 16
FIRE: Ramp = ("#3a1418", "#7d2016", WARM[0], "#f2661c", "#ff9f30", WARM[2], "#fff3c4", WHITE)
SMOKE: Ramp = ("#1d1924", "#463d49", "#85767a")


def billows(x: Field, y: Field, count: int, seed: int) -> Field:
    """The height of a heap of balls that fills the unit circle."""
    random = np.random.default_rng(seed)
    height = np.zeros_like(x)
    for index in range(count):
        out = 0.7 * math.sqrt(index / count) * random.uniform(0.85, 1.12)
        angle = index * 2.4 + random.uniform(-0.4, 0.4)
        radius = random.uniform(0.3, 0.42) - 0.2 * out
        distance = np.hypot(x - out * math.cos(angle), y - out * math.sin(angle))
        cap = np.sqrt(np.clip(radius ** 2 - distance ** 2, 0, 1))
        height = np.maximum(height, 1.6 * cap + (0.72 - out) * 0.6 * step(0, 0.16, cap))
    return height


def embers(x: Field, y: Field, age: float, seed: int) -> Field:
    """Streaks thrown clear of the fire."""
    random = np.random.default_rng(seed)
    light = np.zeros_like(x)
    for angle, speed in random.uniform((0, 0.6), (math.tau, 0.95), (18, 2)):
        along = x * math.cos(angle) + y * math.sin(angle) - speed * (1 - (1 - age) ** 4)
        across = y * math.cos(angle) - x * math.sin(angle)
        light += bell(along, 0.015 + 0.09 * (1 - age) ** 3) * bell(across, 0.012)
    return np.clip(light * 1.6 * (1 - age), 0, 1)


def fireball(side: int, count: int, seed: int, age: float) -> Image.Image:
    """One frame; `age` runs from 0 to 1."""
    x, y = centred((side, side))
    radius = np.hypot(x, y)
    spread = 0.2 + 0.62 * (1 - (1 - age) ** 5) + 0.1 * age
    u, v = x / spread, y / spread
    rough, drift = (sample(noise((256, 256), 50, seed + index, 2.1), u * 70 + 25 * age, v * 70)
                    for index in range(2))
    churn = 0.02 + 0.05 * age
    height = billows(u + churn * rough, v + churn * drift, count, seed)
    lit = relief(blur(height, 1)) * side * spread * 0.09
    heat = 0.95 * height + 0.82 - 1.95 * age + 0.07 * rough + 0.16 * lit
    colour = over(paint(SMOKE, 0.42 + 0.7 * lit + 0.06 * drift), paint(FIRE, heat),
                  step(-0.05, 0.2, heat))
    hollow = max(0.0, age - 0.45) * (0.7 + 1.3 * bell(radius, 0.45) + 0.25 * drift)
    opacity = step(0, 0.16 + 0.3 * age, height - hollow) * min(1, 2.6 * (1.02 - age))
    halo = bell(radius, 0.3 + 0.4 * spread) * max(0.0, 1 - 2.4 * age) * step(1, 0.6, radius)
    rays = bell(x * y, 0.006) * step(1, 0, radius) * max(0.0, 1 - 6 * age)
    light = np.clip(halo + rays + embers(x, y, age, seed), 0, 1) * (1 - opacity)
    total = light + opacity * (1 - light)
    colour = over(colour, paint(FIRE, 0.5 + 0.45 * light), light / np.maximum(total, 1e-6))
    return picture(colour, total * step(1, 0.95, radius))


def build(images: Path) -> None:
    """Write the two sizes of explosion."""
    for name, side, count, seed in (("small", 128, 13, 3), ("large", 256, 30, 8)):
        frames = [fireball(side, count, seed, frame / (FRAMES - 0.5)) for frame in range(FRAMES)]
        save(indexed(strip(frames)), images / "effects" / f"explosion_{name}.png")

"""Beams: a ray, which the game stretches to any length and width, and the flare at its ends."""

import math
from pathlib import Path

import numpy as np
from PIL import Image

from .bullets import COLOUR_BLIND, USUAL
from .palette import CYAN, OUTLINE, WHITE, Ramp
from .raster import bell, centred, over, paint, picture, rgb, step
from .svg import save, strip

RAY = (64, 512)
FLARE = (128, 128)
FRAMES = 6


def ray(ramp: Ramp, time: float, outline: float) -> Image.Image:
    """The middle half of its width is what hurts. A dark line marks that edge, as on a bullet."""
    x, y = centred(RAY)
    y = y * RAY[0] / RAY[1]
    tip = np.sqrt(1 - (1 - np.clip((y + 1) / 0.07, 0, 1)) ** 2)
    root = 0.55 + 0.45 * step(1, 0.95, y)
    across = np.abs(x) / (tip * root + 0.001)
    # Swells run outwards along the core, and two strands wind round it.
    phase = math.tau * (y * 5 + time)
    core = 0.15 + 0.03 * np.sin(phase) + 0.015 * np.sin(2 * phase + 3 * math.tau * y)
    strands = bell(across - 0.36 * np.abs(np.sin(phase / 2)), 0.05)
    heat = np.clip(0.62 * step(0.56, 0.14, across) + 0.25 * strands
                   + 0.5 * step(0.07, -0.07, across - core), 0, 1)
    edge = outline * bell(across - 0.54, 0.04)
    colour = over(paint((*ramp, WHITE), heat), rgb(OUTLINE), edge)
    glow = 0.62 * step(1.02, 0.35, across) ** 1.5
    opacity = np.maximum(np.maximum(step(0.55, 0.47, across), glow), edge)
    return picture(colour, opacity * step(-1, -0.97, y) * step(1, 0.99, y))


def flare(ramp: Ramp, time: float) -> Image.Image:
    """A ball of light, with spikes that shimmer."""
    x, y = centred(FLARE)
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    spikes = (np.cos(3 * angle) ** 8 * (0.8 + 0.2 * math.sin(math.tau * time))
              + np.sin(3 * angle) ** 8 * (0.45 - 0.2 * math.sin(math.tau * time)))
    light = 1.25 * bell(radius, 0.4) + 0.55 * spikes * bell(radius, 0.62)
    opacity = np.clip(1.5 * light, 0, 1) * step(1, 0.7, radius)
    return picture(paint((*ramp, WHITE), np.clip(light, 0, 1)), opacity)


def build(images: Path) -> None:
    """Write the enemy's in both schemes, and the player's, which is quieter."""
    times = [frame / FRAMES for frame in range(FRAMES)]
    for name, ramp, outline in (("enemy", USUAL.pink.ramp, 0.7), ("player", CYAN, 0),
                                ("colour_blind", COLOUR_BLIND.pink.ramp, 1)):
        save(strip([ray(ramp, time, outline) for time in times]), images / "beams" / f"{name}.png")
        save(strip([flare(ramp, time) for time in times]), images / "beams" / f"{name}_flare.png")

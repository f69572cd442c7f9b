"""The player's shots: cool, soft-edged and without the dark outline that marks a danger."""

import math
from pathlib import Path

import numpy as np
from PIL import Image

from .fittings import LIVERY
from .palette import CYAN, GREEN, STEEL, WHITE, Ramp
from .raster import bell, centred, paint, picture, step
from .svg import Canvas, Shape, ellipse, moved, save, smooth, strip, symmetric
from .thrusters import plume

AQUA: Ramp = ("#127fa8", "#3ee0ee", "#d2fcff")
PLASMA: Ramp = (CYAN[0], CYAN[0], CYAN[1], CYAN[2], WHITE)


def energy(canvas: Canvas, shape: Shape, ramp: Ramp, head: float) -> Image.Image:
    """The shape in light that fades towards its tail, hottest round the point `head`."""
    layers = ((ramp[0], 1.1, 1.0), (ramp[1], 1.0, 0), (ramp[2], 0.66, 0.2), (WHITE, 0.4, 0.2))
    for colour, scale, softness in layers:
        fade = canvas.linear([(0, colour, 1), (0.5, colour, 0.95), (1, colour, 0.05)])
        canvas.fill(moved(shape, y=head * (1 - scale), scale=scale), fade,
                    extra=canvas.blur(softness))
    return canvas.render()


def homing_shot(phase: float) -> Image.Image:
    """A small white missile with a green seeker."""
    canvas = Canvas(12, 32)
    for colour, radius, length in ((CYAN[1], 2.2, 11), (WHITE, 1.1, 6)):
        exhaust = plume(radius, length * (0.9 + 0.1 * math.sin(phase)), phase)
        canvas.fill(moved(exhaust, y=4.5), colour, 0.85, canvas.blur(0.4))
    canvas.plate(symmetric([(1.5, -1), (4.6, 4), (4.6, 6.4), (1.5, 4.4)]), LIVERY, 0.7, 0.5, 0)
    canvas.tube(symmetric([(1.9, -6), (1.9, 4), (1.3, 5.2)]), STEEL, 0.72, 0)
    canvas.tube(symmetric([(0, -11), (1.4, -8.6), (1.9, -6)]), GREEN, 0.7, 0)
    return canvas.render()


def beam_shot(phase: float) -> Image.Image:
    """60 units of beam. The strands repeat along it, so that segments join without a mark."""
    x, y = centred((36, 120))
    twist = 0.5 * np.sin(y * math.tau * 36 / 120 + phase)
    heat = 0.95 * bell(x, 0.24) + 0.36 * bell(x, 0.62)
    heat = heat + 0.3 * (bell(x - twist, 0.08) + bell(x + twist, 0.08))
    return picture(paint(PLASMA, heat * 0.68), step(0.02, 0.75, heat) * 0.95)


def nova_shot(phase: float) -> Image.Image:
    """A ball of plasma with turning arms."""
    x, y = centred((72, 72))
    radius = np.hypot(x, y)
    arms = (0.5 + 0.5 * np.sin(3 * np.arctan2(y, x) + radius * 9 - phase)) ** 2
    heat = 1.1 * bell(radius, 0.38) + 0.6 * arms * bell(radius - 0.52, 0.27)
    heat = (heat + 0.22 * bell(radius, 0.8)) * step(1, 0.8, radius)
    return picture(paint(PLASMA, heat), step(0, 0.6, heat) * 0.92)


def build(images: Path) -> None:
    """Write every shot."""
    folder = images / "shots"
    bolt = smooth(symmetric([(0, -17), (5.2, -10), (3.6, 4), (0, 19)]), 2)
    dart = symmetric([(0, -11), (2.2, -6), (0.8, 12)])
    wave = symmetric([(0, -7.5), (4, -4.6), (6.4, 1), (6, 7), (3, 2), (0, 9)])
    shard = symmetric([(0, -7.5), (3.2, -2), (0, 9)])
    pellet = smooth(symmetric([(0, -8), (2.8, -4), (0, 10)]), 2)
    save(energy(Canvas(16, 38), bolt, CYAN, -9), folder / "bolt.png")
    save(energy(Canvas(10, 28), dart, CYAN, -7), folder / "rapid_shot.png")
    save(energy(Canvas(18, 22), wave, AQUA, -5), folder / "spread_shot.png")
    save(energy(Canvas(12, 20), shard, CYAN, -3), folder / "nova_shard.png")
    save(energy(Canvas(10, 20), pellet, AQUA, -4), folder / "drone_shot.png")
    for draw, count in ((homing_shot, 4), (beam_shot, 6), (nova_shot, 8)):
        frames = [draw(math.tau * frame / count) for frame in range(count)]
        save(strip(frames), folder / f"{draw.__name__}.png")
    canvas = Canvas(14, 14)
    canvas.glow(ellipse((0, 0), 4.2, 4.2), CYAN[1], 0.9)
    canvas.outline(ellipse((0, 0), 3.6, 3.6), 1)
    canvas.outline(ellipse((0, 0), 2.7, 2.7), 0.9, CYAN[1])
    canvas.fill(ellipse((0, 0), 2.7, 2.7), WHITE)
    save(canvas.render(), folder / "hitbox_dot.png")

"""Engine nozzles with looping flames. Each nozzle is centred on its ship's thruster point."""

import math
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from .palette import CYAN, GUNMETAL, STEEL, WHITE
from .svg import PIXELS_PER_UNIT, Canvas, Point, box, ellipse, moved, save, strip, symmetric

FRAMES = 8
MOUTH = 6  # how far behind the thruster point a flame starts

Engine = tuple[float, float, float]  # x, radius, flame length

BANKS: dict[str, list[Engine]] = {
    "standard": [(-12.5, 2.2, 17), (12.5, 2.2, 17), (0, 4.6, 34)],
    "kestrel": [(-4.4, 2.7, 42), (4.4, 2.7, 42)],
    "bastion": [(-20, 3.4, 20), (20, 3.4, 20), (-6.6, 4.4, 27), (6.6, 4.4, 27)],
}


def plume(radius: float, length: float, phase: float) -> list[Point]:
    """A flame's outline from (0, 0) downwards, with a ripple that travels along it."""
    places = [index / 16 for index in range(17)]
    return symmetric([(radius * (1 - t) ** 0.85 * (1 + 0.9 * t + 0.12 * math.sin(t * 14 - phase)),
                       t * length) for t in places])


def flame(canvas: Canvas, engine: Engine, phase: float) -> None:
    """Nested plumes from blue to white, and the shock diamonds in them."""
    x, radius, length = engine
    length *= 0.9 + 0.06 * math.sin(phase) + 0.04 * math.sin(3 * phase + x)
    layers = ((CYAN[0], 1.25, 1.0, 1.2), (CYAN[1], 0.95, 0.88, 0.4), (CYAN[2], 0.66, 0.6, 0.3),
              (WHITE, 0.45, 0.36, 0.3))
    for colour, girth, reach, softness in layers:
        fade = canvas.linear([(0, colour, 1), (0.55, colour, 0.85), (1, colour, 0.1)])
        shape = moved(plume(radius * girth, length * reach, phase), x, MOUTH - 1)
        canvas.fill(shape, fade, extra=canvas.blur(softness))
    for index in range(3):
        along = (index + phase / math.tau) / 3
        diamond = ellipse((x, MOUTH + length * (0.2 + 0.6 * along)), radius * 0.3, 2.4, 4)
        canvas.fill(diamond, WHITE, 0.9 * (1 - along), canvas.blur(0.25))


def nozzle(canvas: Canvas, x: float, radius: float) -> None:
    """A petalled exhaust cone under a bright collar."""
    cone = symmetric([(radius + 1.4, -1), (radius + 1.2, 2.5), (radius, MOUTH)])
    canvas.tube(moved(cone, x), GUNMETAL, 0.65)
    for offset in (-0.6, 0, 0.6):
        canvas.seam([(x + offset * (radius + 1), 1), (x + offset * radius, MOUTH)])
    canvas.tube(box(x - radius - 1.8, -8, x + radius + 1.8, 0.6, 1), STEEL, 0.55)
    canvas.neon([(x - radius + 0.6, MOUTH + 0.4), (x + radius - 0.6, MOUTH + 0.4)], CYAN, 1)


def thruster(engines: Sequence[Engine], pixels_per_unit: float = PIXELS_PER_UNIT) -> Image.Image:
    """The looping strip of a bank of engines."""
    width = 2 * math.ceil(max(x + radius for x, radius, _ in engines) + 5)
    height = 2 * math.ceil(MOUTH + max(length for _, _, length in engines))
    frames = []
    for frame in range(FRAMES):
        canvas = Canvas(width, height)
        for engine in engines:
            flame(canvas, engine, math.tau * frame / FRAMES)
        for x, radius, _ in engines:
            nozzle(canvas, x, radius)
        frames.append(canvas.render(pixels_per_unit))
    return strip(frames)


def build(images: Path) -> None:
    """Write one thruster for each ship."""
    for name, engines in BANKS.items():
        save(thruster(engines), images / "ships" / f"{name}_thruster.png")

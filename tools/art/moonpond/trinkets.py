"""Shots, pickups and particles."""

from PIL import Image

from ..palette import OUTLINE, WHITE, Ramp
from ..svg import Canvas, Shape, ellipse, moved, smooth, symmetric
from .anatomy import AMBER, IVORY, JADE, LIGHT, MOON, ROSE, halo, petal

HAZARDS: dict[str, tuple[Shape, float, Ramp]] = {
    "venom": (ellipse((0, 0), 6.5, 6.5), 26, ROSE),
    "thorn": (petal((0, 11), 22, 8), 34, ("#701808", "#f04818", "#ffa040")),
    "silk": (smooth(ellipse((0, 0), 15, 15, 6), 1), 42, ("#301070", "#8838f0", "#c898ff")),
}


def glimmer() -> Canvas:
    canvas = Canvas(18, 40)
    tail = canvas.linear([(0, LIGHT[2], 0.9), (1, LIGHT[1], 0)])
    canvas.fill(petal((0, 19), 35, 8), tail)
    canvas.lamp((0, -9), 3.4, LIGHT)
    return canvas


def moonbeam() -> Canvas:
    canvas = Canvas(26, 26)
    arc = smooth(symmetric([(0, -10), (8, -5), (11, 9), (6, -1), (0, -3)]), 2)
    canvas.glow(arc, JADE[1], 1, 0.7)
    canvas.fill(arc, canvas.linear([(0, WHITE, 0.95), (1, JADE[2], 0.6)]))
    return canvas


def hazard(shape: Shape, size: float, ramp: Ramp, has_rim: bool) -> Canvas:
    """An enemy's shot: a bright core in a dark outline. A rim marks it out without colour."""
    canvas = Canvas(size, size)
    canvas.glow(shape, ramp[1], 1.6, 0.7)
    if has_rim:
        canvas.outline(shape, 3.2, WHITE)
    canvas.outline(shape, 1.9 if has_rim else 1.2)
    canvas.fill(shape, canvas.radial([(0.35, WHITE, 1), (0.65, ramp[2], 1), (1, ramp[1], 1)]))
    return canvas


def bubble() -> Canvas:
    """What marks a pickup as good to touch."""
    canvas = Canvas(44, 44)
    halo(canvas, (0, 0), 22, MOON[2], 0.6)
    rim = [(0, OUTLINE, 0.8), (0.75, MOON[0], 0.7), (0.93, MOON[2], 0.9), (1, WHITE, 1)]
    canvas.fill(ellipse((0, 0), 16, 16), canvas.radial(rim))
    return canvas


def nectar() -> Canvas:
    canvas = bubble()
    for degrees in range(0, 360, 60):
        canvas.dome(petal((0, 0), 13, 7.5, degrees), LIGHT, 0.8, 0.4)
    canvas.dome(ellipse((0, 0), 3.6, 3.6), AMBER, 0.7, 0.4)
    return canvas


def dew() -> Canvas:
    canvas = bubble()
    drop = smooth(symmetric([(0, -15), (2, -8), (10, 3), (6, 11)]))
    canvas.dome(drop, ("#0c3c88", "#2890e8", "#90e0ff", WHITE), 0.65)
    return canvas


def dandelion(canvas: Canvas) -> Canvas:
    for degrees in range(0, 360, 30):
        canvas.line(moved([(0, 0), (0, -9)], degrees=degrees), IVORY[2], 0.6)
        canvas.line(moved([(-2, -12), (0, -9), (0, -12.5), (0, -9), (2, -12)], degrees=degrees),
                    WHITE, 0.7)
    canvas.dome(ellipse((0, 0), 2.8, 2.8), AMBER, 0.7, 0.3)
    return canvas


def pollen() -> Canvas:
    canvas = Canvas(24, 24)
    halo(canvas, (0, 0), 12, LIGHT[2], 0.6)
    for degrees in range(0, 360, 90):
        canvas.fill(petal((0, 0), 9, 3.6, degrees), LIGHT[3])
    return canvas


def mote() -> Canvas:
    canvas = Canvas(32, 32)
    halo(canvas, (0, 0), 16, WHITE, 0.6)
    halo(canvas, (0, 0), 5, WHITE, 1)
    return canvas


def flake() -> Canvas:
    """White, for an emitter to tint: a scrap of wing or of flower."""
    canvas = Canvas(10, 16)
    canvas.dome(petal((0, 7), 14, 7), ("#808080", WHITE), 0.8, 0.3)
    return canvas


def water_ring() -> Canvas:
    canvas = Canvas(128, 128)
    for radius, width, opacity in ((60, 2, 0.9), (51, 1.4, 0.5), (40, 1, 0.25)):
        ring = ellipse((0, 0), radius, radius, 72)
        canvas.line([*ring, ring[0]], WHITE, width, opacity, canvas.blur(0.7))
    return canvas


def pictures() -> dict[str, Image.Image]:
    drawn = {draw.__name__: draw()
             for draw in (glimmer, moonbeam, nectar, dew, pollen, mote, flake, water_ring)}
    drawn |= {"dandelion": dandelion(bubble()), "dandelion_icon": dandelion(Canvas(26, 26))}
    for name, (shape, size, ramp) in HAZARDS.items():
        drawn[name] = hazard(shape, size, ramp, False)
        drawn[f"{name}_rimmed"] = hazard(shape, size, ramp, True)
    return {name: canvas.render() for name, canvas in drawn.items()}

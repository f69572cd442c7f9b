"""Moonpond's colours, and the parts that its creatures and plants are made of."""

import math
from collections.abc import Callable

from PIL import Image

from ..palette import OUTLINE, WHITE, Ramp, shade
from ..raster import indexed
from ..svg import Canvas, Point, Shape, both, ellipse, moved, smooth, strip, symmetric

WATER: Ramp = ("#020c12", "#05202a", "#0a3940", "#17605c", "#4a9c8c")
LEAF: Ramp = ("#06201a", "#0f4430", "#20744a", "#5aac68", "#c4eca0")
LIGHT: Ramp = ("#5c7a10", "#a8d828", "#e4ff6a", "#fbffd0")
MOON: Ramp = ("#3c5a78", "#86b0cc", "#d4eef4", "#ffffff")
JADE: Ramp = ("#14584c", "#3aa684", "#8ce8b8", "#e4fff0")
AMBER: Ramp = ("#4a2008", "#a85a10", "#f0a428", "#ffe49a")
SCARLET: Ramp = ("#3a0612", "#921626", "#e8403a", "#ffb090")
VIOLET: Ramp = ("#160a28", "#38205c", "#6c44a0", "#c0a0ec")
ROSE: Ramp = ("#70103c", "#e02878", "#ff7ab0", "#ffe0ee")
CHITIN: Ramp = ("#0c0a14", "#262238", "#504a6c", "#a8a4c8")
IVORY: Ramp = ("#5c4c48", "#b09c88", "#ece0c8", "#fffcf0")


def petal(root: Point, length: float, width: float, degrees: float = 0) -> list[Point]:
    """A pointed oval that grows from `root`; at 0 degrees, upwards."""
    half = [(width / 2 * math.sin(math.pi * (step / 14) ** 1.25), -length * step / 14)
            for step in range(14, -1, -1)]
    return moved(symmetric([(0, -length), *half[1:-1], (0, 0)]), *root, 1, degrees)


def limb(canvas: Canvas, joints: Shape, ramp: Ramp, width: float) -> None:
    """A leg or a feeler, thinner after each joint."""
    bones = [(joints[at:at + 2], width * 0.74 ** at) for at in range(len(joints) - 1)]
    for bone, girth in bones:
        canvas.line(bone, OUTLINE, girth + 1.1)
    for bone, girth in bones:
        canvas.line(bone, shade(ramp, 0.55), girth)
        canvas.line(moved(bone, -girth / 6, -girth / 5), shade(ramp, 0.95), girth / 3)


def limbs(canvas: Canvas, joints: Shape, ramp: Ramp, width: float) -> None:
    for side in both(joints):
        limb(canvas, side, ramp, width)


def wings(canvas: Canvas, root: Point, length: float, degrees: float, ramp: Ramp = MOON) -> None:
    """A clear, veined pair, with the blur of their beat behind them."""
    for side in (1, -1):
        at, angle = (root[0] * side, root[1]), degrees * side
        outline = moved(smooth([(0, 2), (-0.2 * length, -0.6 * length), (-0.1 * length, -length),
                                (0.12 * length, -1.04 * length), (0.2 * length, -0.55 * length)]),
                        *at, 1, angle)
        canvas.fill(petal(at, length, length * 0.7, angle), ramp[1], 0.2, canvas.blur(1.2))
        canvas.fill(outline, canvas.linear([(0, ramp[3], 0.7), (1, ramp[1], 0.35)], end=(1, 1)))
        for lean in (-0.1, 0, 0.11):
            vein = [(0, 0), (lean * length, -0.55 * length), (lean * length / 2, -0.93 * length)]
            canvas.line(moved(vein, *at, 1, angle), ramp[3], 0.3, 0.7)
        canvas.line([*outline, outline[0]], ramp[2], 0.5, 0.9)


def gloss(canvas: Canvas, shape: Shape) -> None:
    """Round off whatever has been painted on a shell, and put the moon in it."""
    stops = [(0, WHITE, 0.75), (0.14, WHITE, 0.2), (0.45, WHITE, 0), (0.6, OUTLINE, 0),
             (1, OUTLINE, 0.6)]
    canvas.fill(shape, canvas.radial(stops, (0.32, 0.24)))


def eyes(canvas: Canvas, centre: Point, radius: float, ramp: Ramp) -> None:
    for side in (1, -1):
        canvas.dome(ellipse((centre[0] * side, centre[1]), radius, radius * 1.15), ramp, 0.65, 0.4)


def halo(canvas: Canvas, centre: Point, radius: float, colour: str, opacity: float) -> None:
    stops = [(0, colour, opacity), (0.4, colour, opacity * 0.4), (1, colour, 0)]
    canvas.fill(ellipse(centre, radius, radius), canvas.radial(stops))


def animated(draw: Callable[[float], Canvas], frames: int = 4) -> Image.Image:
    """One beat of a wing or a leg. `draw` is given how far it has swung, from -1 to 1."""
    swings = [math.sin(math.tau * frame / frames) for frame in range(frames)]
    return indexed(strip([draw(swing).render() for swing in swings]))

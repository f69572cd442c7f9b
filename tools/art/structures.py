"""Parts of large far-off machines: trusses, solar panels and plated hulls."""

import math
import random

from PIL import Image

from .palette import OUTLINE, Ramp, shade
from .raster import haze
from .sky import SCENERY_PIXELS_PER_UNIT
from .svg import Canvas, Point, Shape, box, moved


def distant(canvas: Canvas, air: str, amount: float) -> Image.Image:
    """The drawing as scenery, seen through `amount` of coloured air."""
    return haze(canvas.render(SCENERY_PIXELS_PER_UNIT), air, amount)


def along(start: Point, end: Point, shape: Shape) -> list[Point]:
    """The shape with its x axis laid from `start` towards `end`."""
    heading = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return moved(shape, *start, degrees=heading)


def truss(canvas: Canvas, start: Point, end: Point, width: float, ramp: Ramp) -> None:
    """Two beams with cross braces between them."""
    length, half = math.dist(start, end), width / 2
    bays = max(1, round(length / width))
    for side, light in ((-1, 0.25), (1, 0.55)):
        zigzag = [(length * bay / bays, side * half * (-1) ** bay) for bay in range(bays + 1)]
        canvas.line(along(start, end, zigzag), OUTLINE, width * 0.1 + 0.8)
        canvas.line(along(start, end, zigzag), shade(ramp, light), width * 0.1)
    for y in (-half, half):
        beam = box(0, y - width * 0.09, length, y + width * 0.09)
        canvas.plate(along(start, end, beam), ramp, 0.55, width * 0.05, 0.5)


def panel(canvas: Canvas, corners: Shape, ramp: Ramp, light: float, cells: int) -> None:
    """A four-cornered solar panel, ruled into cells."""
    canvas.plate(corners, ramp, light, 0.8, 0.6)
    a, b, c, d = corners
    for count, sides in ((cells, ((a, b), (d, c))), (2, ((a, d), (b, c)))):
        for t in (cell / count for cell in range(1, count)):
            rule = [(p[0] + (q[0] - p[0]) * t, p[1] + (q[1] - p[1]) * t) for p, q in sides]
            canvas.line(rule, OUTLINE, 0.5, 0.7)


def plated(canvas: Canvas, shape: Shape, ramp: Ramp, light: float, seed: int) -> None:
    """A hull covered in rows of uneven plates."""
    chance = random.Random(seed)
    canvas.plate(shape, ramp, light, 3, 0.8, 3)
    xs, ys = [x for x, _ in shape], [y for _, y in shape]
    canvas.add(f'<g {canvas.clip(shape)} opacity="0.55">')
    for left in range(int(min(xs)), int(max(xs)), 10):
        top = min(ys) - chance.uniform(0, 20)
        while top < max(ys):
            bottom = top + chance.uniform(8, 30)
            tone = light + chance.uniform(-0.16, 0.16) - 0.006 * left
            canvas.plate(box(left, top, left + 10, bottom), ramp, tone, 0.6, 0.4)
            top = bottom
    canvas.add("</g>")

"""The logo, the icons and the tile behind the side panels."""

import math

from PIL import Image

from ..palette import OUTLINE
from ..raster import indexed
from ..svg import Canvas, Point, ellipse, moved
from .anatomy import JADE, LIGHT, MOON, WATER, halo
from .fliers import firefly
from .pond import lily_pad, lotus, water


def arch(left: float, radius: float) -> list[Point]:
    """The hump of an m or an n, and the leg that it comes down on."""
    turns = (math.pi * step / 16 for step in range(17))
    return [*((left + radius - radius * math.cos(turn), radius - 21 - radius * math.sin(turn))
              for turn in turns), (left + 2 * radius, 21)]


def bowl(left: float) -> list[Point]:
    ring = ellipse((left + 21, 0), 21, 21)
    return [*ring, ring[0]]


def stem(x: float, top: float = -21, bottom: float = 21) -> list[Point]:
    return [(x, top), (x, bottom)]


def logo() -> Image.Image:
    """The name in round strokes. Its second o is the moon, and its third a lily."""
    canvas = Canvas(520, 130)
    strokes = [stem(-232), arch(-232, 15), arch(-202, 15), bowl(-154), stem(-32), arch(-32, 18),
               stem(23, bottom=48), bowl(23), stem(138), arch(138, 18), bowl(192), stem(234, -50)]
    for stroke in strokes:
        canvas.line(stroke, JADE[1], 15, 0.7, canvas.blur(5))
    for stroke in strokes:
        canvas.line(moved(stroke, 0.6, 1.4), OUTLINE, 14.5)
    for colour, width, shift in ((JADE[1], 11, 0), (JADE[2], 8.4, -0.9), (JADE[3], 3.6, -2)):
        for stroke in strokes:
            canvas.line(moved(stroke, shift * 0.7, shift), colour, width)
    halo(canvas, (-72, 0), 62, "#fff4c0", 0.8)
    canvas.dome(ellipse((-72, 0), 27, 27), ("#a89868", "#eee0a8", "#fffce8"), 0.8, 1.2)
    for x, y, radius in ((-81, -8, 6), (-63, 6, 7.5), (-77, 14, 4), (-65, -14, 3.4)):
        canvas.fill(ellipse((x, y), radius, radius), "#a89868", 0.35, canvas.blur(0.6))
    lily_pad(canvas, (101, 0), 28, 30, 0.7)
    lotus(canvas, (101, 0), 21)
    for y, half in ((38, 30), (45, 19), (52, 9)):
        canvas.line([(-72 - half, y), (-72 + half, y)], MOON[3], 2, 1.6 - y / 42, canvas.blur(0.6))
    for x, y, radius in ((-214, -44, 2.6), (-150, 44, 2), (0, -46, 2.2), (160, -42, 3),
                         (196, 46, 2)):
        canvas.lamp((x, y), radius, LIGHT)
    return indexed(canvas.render())


def icon() -> Image.Image:
    canvas = Canvas(100, 100)
    canvas.dome(ellipse((0, 0), 48, 48), WATER, 0.4, 1)
    badge = canvas.render(1)
    badge.alpha_composite(firefly(0).render(1), (6, 6))
    return badge


def pictures() -> dict[str, Image.Image]:
    return {"logo": logo(), "icon": icon(), "firefly_icon": firefly(0).render(0.64),
            "bank": water((512, 512), 0.45)}

"""The pictures of examples/mods/stingray: a ship, its gun and its shot."""

import math
from pathlib import Path

from PIL import Image

from .fittings import canopy, decal, lights, pair, seams, vent
from .palette import GREEN, GUNMETAL, STEEL, WHITE, Ramp
from .svg import Canvas, Point, box, ellipse, moved, save, strip, symmetric

JADE: Ramp = ("#07262b", "#0d4d4a", "#17897a", "#4fd6b0", "#d2ffee")
GOLD: Ramp = ("#5a3a14", "#b07a24", "#f0c05a", "#fff0bd")


def curve(start: Point, pull: Point, end: Point, steps: int = 10) -> list[Point]:
    """A curve from `start` to `end` that leans towards `pull`."""
    weights = (((1 - t) ** 2, 2 * t * (1 - t), t * t) for t in
               (step / steps for step in range(steps + 1)))
    return [(a * start[0] + b * pull[0] + c * end[0], a * start[1] + b * pull[1] + c * end[1])
            for a, b, c in weights]


def wings(canvas: Canvas) -> None:
    """Three layers each side: dark flaps, a jade skin and a white leading edge."""
    tip = (44, 13)
    leading = curve((7, -21), (33, -13), tip)
    pair(canvas, [(6, 0), (38, 8), *curve((39.5, 16), (22, 11), (9, 27))], GUNMETAL, 0.6)
    seams(canvas, [(16, 14), (18, 18.6)], [(23, 11), (24.6, 15.6)], [(30, 10), (31.4, 14.4)])
    pair(canvas, leading + curve(tip, (21, 3), (7, 22))[1:], JADE, 0.56, 1.2, 1.2)
    for root, pull, end in (((13, -12), (17, 0), (15, 13)), ((21, -9), (25, 0), (24, 8.4)),
                            ((29, -3), (32, 2), (32.6, 8.6))):
        seams(canvas, curve(root, pull, end))
    lights(canvas, curve((13, -8), (25, -5), (33, 4)), GREEN, 0.8)
    pair(canvas, leading + curve(tip, (30, -8), (7, -14))[1:], STEEL, 0.78, 0.9, 1)
    pair(canvas, [(38, -1), (42, 5), (45, 14), (44.4, 24), (41.4, 13), (38.4, 7)], GOLD, 0.6, 0.8,
         0.6)


def stingray() -> Canvas:
    """A ray: one broad curved wing, with horns either side of the gun."""
    canvas = Canvas(94, 80)
    fin = curve((12, 14), (16, 24), (14, 38)) + curve((14, 38), (11, 27), (6, 22))[1:]
    pair(canvas, fin, GOLD, 0.5, 0.7)
    wings(canvas)
    horn = curve((13.5, -14), (16, -28), (9, -38)) + curve((9, -38), (10, -27), (5, -21))[1:]
    pair(canvas, horn, GOLD, 0.62, 0.9, 0.9)
    half = curve((3, -28), (11.5, -22), (11, -4), 6) + curve((11, -4), (10.6, 16), (5, 28), 6)[1:]
    canvas.plate(symmetric(half), STEEL, 0.76, 2.4, 0.7, 1.6)
    seams(canvas, [(5, -3), (10.6, -1)], [(4.6, 16), (8.6, 17)])
    for y in (2, 5.6, 9.2):
        decal(canvas, [(6, y), (9.6 - y / 12, y + 1.6), (9.5 - y / 12, y + 3), (6, y + 1.4)],
              JADE[1])
    canopy(canvas, symmetric([(1.6, -23), (5.4, -16), (4.8, -6), (1.6, -2)]))
    canvas.plate(symmetric([(2.4, 1), (4.4, 6), (3.6, 21), (2, 27)]), JADE, 0.5, 0.8, 0.4, 0.6)
    vent(canvas, 0, 15, 2.2, 5)
    canvas.plate(ellipse((0, 8), 3.4, 3.4, 6), GOLD, 0.6, -0.8, 0.4)
    canvas.lamp((0, 8), 1.7, GREEN)
    return canvas


def ripple_gun() -> Canvas:
    """A tuning fork with a spark between its tines."""
    canvas = Canvas(18, 28)
    canvas.tube(box(-2.4, 2, 2.4, 13, 0.6), GUNMETAL, 0.75, 0.5)
    pair(canvas, [(3.4, -11), (5.4, -3), (4.6, 5), (1.4, 8), (1.2, 3), (3, -1)], STEEL, 0.8, 0.7)
    canvas.lamp((0, -3), 1.8, GREEN)
    return canvas


def ripple(phase: float) -> Image.Image:
    """A crescent of light, with two fainter ones in its wake."""
    canvas = Canvas(44, 36)
    arc = curve((-17, 4), (0, -16), (17, 4)) + curve((17, 4), (0, -6), (-17, 4))[1:-1]
    for y, scale, opacity in ((11, 0.5, 0.3), (6, 0.75, 0.55)):
        canvas.fill(moved(arc, y=y + math.sin(phase), scale=scale), JADE[3], opacity,
                    canvas.blur(0.4))
    canvas.glow(arc, GREEN[1], 1.6, 0.75 + 0.15 * math.cos(phase))
    canvas.fill(arc, JADE[3])
    canvas.fill(moved(arc, y=-1.6, scale=0.68), WHITE, 0.9, canvas.blur(0.4))
    return canvas.render()


def build(images: Path) -> None:
    """Write into the mod, not among the game's own pictures."""
    folder = images.parents[1] / "examples" / "mods" / "stingray" / "assets" / "images"
    save(stingray().render(), folder / "stingray.png")
    save(ripple_gun().render(), folder / "ripple_gun.png")
    save(strip([ripple(math.tau * frame / 4) for frame in range(4)]), folder / "ripple.png")

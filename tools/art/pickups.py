"""Pickups and HUD icons.

A pickup is a metal-rimmed badge with a white symbol, in colours that no enemy bullet has.
Each has an outline of its own, so that colour is never the only clue.
"""

from collections.abc import Callable
from pathlib import Path

from PIL import Image

from .fittings import LIVERY, pair
from .palette import CYAN, GREEN, OUTLINE, STEEL, WARM, WHITE, Ramp, shade
from .svg import (Canvas, Shape, box, edges, ellipse, inset, moved, normals, save, smooth, strip,
                  symmetric)

FRAMES = 10
GOLD: Ramp = ("#5e4008", "#c99612", "#ffe066", "#fff8d0")
TEAL: Ramp = ("#08414d", "#12a0a6", "#8ff5e6")
LIME: Ramp = ("#27490d", "#69b01c", "#dcff8a")

JET = symmetric([(0, -9), (2, -4), (2.4, -1), (7.6, 3.4), (7.6, 6), (2.6, 4.6), (3.4, 8), (0, 6.4)])


def symbol(canvas: Canvas, *shapes: Shape) -> None:
    """White shapes that share one dark outline."""
    for shape in shapes:
        canvas.outline(shape, 0.7)
    for shape in shapes:
        canvas.fill(shape, canvas.linear([(0.4, WHITE, 1), (1, STEEL[3], 1)]))


def badge(canvas: Canvas, shape: Shape, ramp: Ramp) -> Shape:
    """An enamel face in a bright rim. Returns the shape."""
    canvas.glow(shape, shade(ramp, 0.7), 1.4, 0.75)
    canvas.plate(shape, STEEL, 0.8, 1.1, 0.9)
    canvas.plate(inset(shape, 2.3), ramp, 0.42, -0.7, 0.35)
    return shape


def star(tips: int, outer: float, inner: float) -> Shape:
    """A star with a tip at the top."""
    return [moved([(0, -inner if corner % 2 else -outer)], degrees=180 * corner / tips)[0]
            for corner in range(2 * tips)]


def arrow(length: float, head: float) -> Shape:
    """An arrow from the origin, pointing up."""
    return symmetric([(0, -length), (head, head * 1.4 - length), (1, head * 1.4 - length), (1, 0)])


def power(canvas: Canvas) -> Shape:
    """Chevrons on a badge that points up."""
    shape = badge(canvas, symmetric([(0, -16), (13.5, -4), (13.5, 14), (0, 10.5)]), GOLD)
    chevron = symmetric([(0, -9.5), (7.6, -2.8), (7.6, 1.6), (0, -5)])
    symbol(canvas, chevron, moved(chevron, y=7))
    return shape


def bolt(canvas: Canvas) -> Shape:
    """Twin bolts on a wedge."""
    shape = badge(canvas, symmetric([(0, -15), (8, -15), (15.5, 13), (0, 13)]), LIVERY)
    dart = symmetric([(0, -10), (2.6, -4), (1.6, 4), (0, 9)])
    symbol(canvas, moved(dart, x=-3.8), moved(dart, x=3.8))
    return shape


def rapid(canvas: Canvas) -> Shape:
    """Lightning on a slanted badge."""
    shape = badge(canvas, [(-7, -14), (15.5, -14), (7, 14), (-15.5, 14)], LIVERY)
    symbol(canvas, [(0, -9.5), (6.4, -9.5), (2, -2.4), (6, -2.4), (-5.4, 10), (-1.6, 1.4),
                    (-5.4, 1.4)])
    return shape


def spread(canvas: Canvas) -> Shape:
    """Three arrows on a fan."""
    fan = symmetric([(0, -14.5), (9, -12.6), (16.4, -6.5), (13, 3), (3.4, 15)])
    shape = badge(canvas, fan, TEAL)
    symbol(canvas, *(moved(arrow(length, 2.9), y=8, degrees=degrees)
                     for length, degrees in ((17, -35), (18, 0), (17, 35))))
    return shape


def homing(canvas: Canvas) -> Shape:
    """Crosshairs on a lozenge."""
    corners = [point for turn in range(4)
               for point in moved([(-2.4, -16), (2.4, -16)], degrees=90 * turn)]
    shape = badge(canvas, corners, GREEN)
    symbol(canvas, ellipse((0, 0), 6.6, 6.6), box(-1, -10.4, 1, 10.4), box(-10.4, -1, 10.4, 1))
    canvas.fill(ellipse((0, 0), 4.6, 4.6), GREEN[0])
    symbol(canvas, ellipse((0, 0), 1.9, 1.9))
    return shape


def beam(canvas: Canvas) -> Shape:
    """A lance on a tall cell."""
    shape = badge(canvas, box(-10, -16, 10, 16, 4.5), (LIVERY[1], *CYAN))
    symbol(canvas, symmetric([(0, -12.6), (2, -9), (2, 4), (6, 7), (2, 8.6), (0, 12)]),
           box(-5.4, -7, -4.2, 2), box(4.2, -7, 5.4, 2))
    return shape


def nova(canvas: Canvas) -> Shape:
    """A burst on a hexagon."""
    shape = badge(canvas, ellipse((0, 0), 16, 16, 6), ("#0e1650", "#2c45c8", "#8fb0ff"))
    symbol(canvas, star(8, 10.4, 4.6))
    canvas.dome(ellipse((0, 0), 2.6, 2.6), CYAN, 0.4, 0.4)
    return shape


def shield(canvas: Canvas) -> Shape:
    """A quartered shield."""
    half = [(0, -15.5), (6, -12.6), (13, -12), (13, 0), (11, 6.4), (6.6, 12), (0, 16)]
    shape = badge(canvas, symmetric(half), LIVERY)
    symbol(canvas, moved(shape, scale=0.58))
    canvas.fill(moved([*half[:4], (0, 0)], scale=0.58), CYAN[1])
    canvas.fill([(-x * 0.58, y * 0.58) for x, y in [(0, 0), *half[3:]]], CYAN[1])
    return shape


def repair(canvas: Canvas) -> Shape:
    """A plus on a cross."""
    cross = [point for turn in range(4)
             for point in moved([(-7, -7), (-7, -15), (7, -15)], degrees=90 * turn)]
    shape = badge(canvas, cross, GREEN)
    symbol(canvas, box(-2.3, -9.4, 2.3, 9.4), box(-9.4, -2.3, 9.4, 2.3))
    return shape


def warhead(canvas: Canvas) -> None:
    """A round bomb with a lit fuse."""
    symbol(canvas, ellipse((-1, 2), 7, 7), moved(box(-2.2, -9.4, 2.2, 0), -1, 2, degrees=38))
    canvas.dome(ellipse((-1, 2), 5.7, 5.7), STEEL[:3], 0.15, 0)
    symbol(canvas, moved(star(4, 3.8, 1.3), 6.2, -7))
    canvas.lamp((6.2, -7), 1.2, WARM)


def bomb(canvas: Canvas) -> Shape:
    """A bomb on a crate."""
    shape = badge(canvas, box(-14, -14, 14, 14, 2.5), GOLD)
    warhead(canvas)
    return shape


def life(canvas: Canvas) -> Shape:
    """A ship on a heart."""
    half = [(0, -9), (0.4, -9.4), (5, -15), (14, -14), (17.4, -3), (9, 8.6), (0, 17)]
    shape = badge(canvas, smooth(symmetric(half), 2), LIME)
    symbol(canvas, moved(JET, y=0.4, scale=0.85))
    return shape


def drone(canvas: Canvas) -> Shape:
    """A drone between wings."""
    pair(canvas, [(6, -6), (17, -12), (16.4, -3), (13, -1), (14.4, 3), (10.6, 4), (11, 9), (5, 7)],
         STEEL, 0.85)
    shape = badge(canvas, ellipse((0, 0), 10, 12, 8), TEAL)
    symbol(canvas, ellipse((0, 1.4), 4.6, 4.6), box(-1.2, -7.4, 1.2, 0))
    canvas.dome(ellipse((0, 1.4), 2.4, 2.4), CYAN, 0.3, 0.5)
    return shape


def dock(canvas: Canvas) -> Shape:
    """A nose entering a clamp, on a wedge."""
    shape = badge(canvas, symmetric([(8.5, -13), (16.4, 8), (13, 13)]), LIME)
    clamp = symmetric([(5, -8.6), (9.6, 3), (6.2, 3), (2.8, -4.8)])
    symbol(canvas, clamp, symmetric([(0, -2), (4.6, 9), (0, 7)]))
    return shape


def gem(canvas: Canvas) -> Shape:
    """A cut emerald."""
    shape = symmetric([(3.8, -6), (7, -2), (0, 7)])
    canvas.outline(shape, 1.6)
    canvas.outline(shape, 0.9, STEEL[4])
    table = moved(shape, y=-1, scale=0.45)
    for (a, b), (c, d), (x, y) in zip(edges(shape), edges(table), normals(shape)):
        canvas.fill([a, b, d, c], shade(GREEN, 0.58 - 0.3 * x - 0.35 * y))
    canvas.fill(table, shade(GREEN, 0.85))
    return shape


def relic(canvas: Canvas) -> Shape:
    """A golden crown set with jewels."""
    shape = symmetric([(0, -15), (5.4, -3.4), (15, -10), (11, 8), (0, 8)])
    canvas.glow(shape, GOLD[2], 1.5)
    canvas.plate(shape, GOLD, 0.62, 1.6, 0.9)
    canvas.plate(box(-12, 7.5, 12, 13, 1.4), GOLD, 0.6, 1.1, 0.8)
    canvas.dome(ellipse((0, 0), 3.4, 5.4, 4), TEAL, 0.7, 0.5)
    for x, y in ((-14.4, -10), (0, -14.4), (14.4, -10)):
        canvas.dome(ellipse((x, y), 1.9, 1.9), STEEL, 0.9, 0.5)
        canvas.dome(ellipse((x / 2, 10.2), 1.3, 1.3), GREEN, 0.5, 0.3)
    return shape


def gleaming(draw: Callable[[Canvas], Shape], side: int) -> Image.Image:
    """A loop in which a glint crosses the pickup, then rests."""
    frames = []
    for frame in range(FRAMES):
        canvas = Canvas(side, side)
        shape = draw(canvas)
        along = side * (frame - 6.5) / 7
        glint = moved(box(along - side / 14, -side, along + side / 14, side), degrees=35)
        canvas.fill(glint, WHITE, 0.5, canvas.clip(shape))
        frames.append(canvas.render())
    return strip(frames)


def build(images: Path) -> None:
    """Write the pickups and the two HUD icons."""
    folder = images / "pickups"
    for draw in (power, bolt, rapid, spread, homing, beam, nova, shield, repair, bomb, life, drone,
                 dock, gem, relic):
        save(gleaming(draw, 18 if draw is gem else 40), folder / f"pickup_{draw.__name__}.png")
    canvas = Canvas(24, 24)
    canvas.plate(moved(JET, y=0.4, scale=1.12), STEEL, 0.85, 0.8)
    canvas.outline(ellipse((0, -0.6), 1.1, 3), 0.3, OUTLINE)
    canvas.dome(ellipse((0, -0.6), 1.1, 3), CYAN, 0.4, 0)
    save(canvas.render(), folder / "icon_life.png")
    canvas = Canvas(24, 24)
    warhead(canvas)
    canvas.dome(ellipse((-1, 2), 5.9, 5.9), GOLD, 0.55, 0)
    save(canvas.render(), folder / "icon_bomb.png")

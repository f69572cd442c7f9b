"""Outlines, and a short notation for them.

"0,-9 6,0 0,9" lists corners. A point marked "~" is not passed through but pulls a curve towards
itself. A final "|" mirrors a right half, given from top to bottom, into a whole.
"""

import math
import random

from ..svg import Point, Shape, symmetric

Outline = str | Shape


def trace(outline: Outline) -> list[Point]:
    """The outline's points. The notation must begin and end with a corner."""
    if not isinstance(outline, str):
        return list(outline)
    result: list[Point] = []
    pulls: list[Point] = []
    for word in outline.rstrip("|").split():
        x, y = map(float, word.lstrip("~").split(","))
        if word.startswith("~"):
            pulls.append((x, y))
        else:
            result += _curve(result[-1], pulls, (x, y)) if pulls else [(x, y)]
            pulls = []
    return symmetric(result) if outline.endswith("|") else result


def _curve(start: Point, pulls: list[Point], end: Point) -> list[Point]:
    """Quadratic curves that meet halfway between one pull and the next."""
    joins = [start, *(between(a, b, 0.5) for a, b in zip(pulls, pulls[1:])), end]
    return [between(between(a, pull, step / 8), between(pull, b, step / 8), step / 8)
            for a, pull, b in zip(joins, pulls, joins[1:]) for step in range(1, 9)]


def between(a: Point, b: Point, amount: float) -> Point:
    return a[0] + (b[0] - a[0]) * amount, a[1] + (b[1] - a[1]) * amount


def polar(radius: float, degrees: float) -> Point:
    """The point `degrees` clockwise from straight down."""
    return -radius * math.sin(math.radians(degrees)), radius * math.cos(math.radians(degrees))


def bounds(shape: Shape) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    xs, ys = zip(*shape)
    return min(xs), min(ys), max(xs), max(ys)


def arc(radius: float, start: float = 0, end: float = 360) -> list[Point]:
    steps = max(3, round(abs(end - start) / 5))
    return [polar(radius, start + (end - start) * step / steps) for step in range(steps + 1)]


def sector(inner: float, outer: float, half_angle: float) -> list[Point]:
    """A piece of a ring, centred on straight down."""
    return arc(outer, -half_angle, half_angle) + arc(inner, half_angle, -half_angle)


def cog(inner: float, outer: float, teeth: int) -> list[Point]:
    profile = ((inner, -0.32), (outer, -0.18), (outer, 0.18), (inner, 0.32))
    return [polar(radius, (tooth + offset) * 360 / teeth)
            for tooth in range(teeth) for radius, offset in profile]


def ribbon(path: Outline, first: float, last: float) -> list[Point]:
    """A band along a path, tapering from one half-width to the other: tails, vines, horns."""
    spine = trace(path)
    left, right = [], []
    for index, (x, y) in enumerate(spine):
        a, b = spine[max(index - 1, 0)], spine[min(index + 1, len(spine) - 1)]
        scale = (first + (last - first) * index / (len(spine) - 1)) / math.dist(a, b)
        left.append((x + (b[1] - a[1]) * scale, y - (b[0] - a[0]) * scale))
        right.append((x - (b[1] - a[1]) * scale, y + (b[0] - a[0]) * scale))
    return left + right[::-1]


def lump(centre: Point, radius: float, dice: random.Random, sides: int = 7) -> list[Point]:
    """An irregular stone."""
    corners = (polar(radius * dice.uniform(0.78, 1.1), (side + dice.random() * 0.6) * 360 / sides)
               for side in range(sides))
    return [(centre[0] + x, centre[1] + y) for x, y in corners]


def ragged(outline: Outline, amount: float, dice: random.Random) -> list[Point]:
    """The outline with every side broken into uneven pieces."""
    shape = trace(outline)
    result = []
    for a, b in zip(shape, [*shape[1:], shape[0]]):
        pieces = max(1, round(math.dist(a, b) / (amount * 4)))
        for piece in range(pieces):
            x, y = between(a, b, piece / pieces)
            result.append((x + dice.uniform(-amount, amount), y + dice.uniform(-amount, amount)))
    return result

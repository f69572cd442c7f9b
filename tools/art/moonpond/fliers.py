"""The player's two insects, pointing up."""

from PIL import Image

from ..palette import OUTLINE, Ramp
from ..svg import Canvas, Point, both, ellipse, moved, smooth, symmetric
from .anatomy import (AMBER, CHITIN, IVORY, JADE, LIGHT, MOON, VIOLET, animated, eyes, gloss, halo,
                      limbs, petal, wings)

TEAL: Ramp = ("#06222e", "#0e5468", "#22a0a8", "#b0f4e4")


def firefly(swing: float) -> Canvas:
    canvas = Canvas(88, 92)
    halo(canvas, (0, 19), 27, LIGHT[2], 0.75 + 0.15 * swing)
    limbs(canvas, [(4, -12), (12, -19), (13, -26)], AMBER, 1.5)
    limbs(canvas, [(4, 2), (13, 13), (14, 23)], AMBER, 1.5)
    wings(canvas, (3, -7), 39, 122 + 11 * swing)
    canvas.dome(smooth(symmetric([(6, -10), (10, 6), (9, 24), (2, 35)])), LIGHT, 0.85)
    canvas.dome(smooth(symmetric([(7, -12), (9.5, 0), (9, 9), (0, 7)])), CHITIN, 0.6)
    for y, half in ((13, 8.4), (19, 7.6), (25, 5.6)):
        canvas.line([(-half, y), (0, y + 1.6), (half, y)], LIGHT[0], 0.6, 0.7)
    halo(canvas, (0, 20), 12, LIGHT[3], 0.9)
    for side in (1, -1):
        root, angle = (3 * side, -12), (97 + 3 * swing) * side
        case = petal(root, 33, 13, angle)
        canvas.outline(case, 0.7)
        canvas.fill(case, AMBER[2])
        canvas.dome(petal(root, 31, 10.4, angle), TEAL, 0.62, 0)
        canvas.seam(moved([(0, -6), (0, -28)], *root, 1, angle))
    limbs(canvas, [(2, -26), (5, -34), (10, -39), (16, -40)], IVORY, 1.3)
    canvas.dome(ellipse((0, -24), 5.5, 5), CHITIN, 0.7)
    eyes(canvas, (4, -25.5), 2.6, LIGHT)
    collar = smooth(symmetric([(5, -23), (10, -16), (10, -7), (0, -8)]))
    canvas.dome(collar, AMBER, 0.72)
    canvas.fill(petal((0, -9), 12, 5), CHITIN[1], 0.9)
    gloss(canvas, collar)
    return canvas


def moth_wing(canvas: Canvas, outline: list[Point], spot: Point, spread: float) -> None:
    """A pair of jade wings with a plum edge and an eye spot."""
    shape = smooth([(x * spread, y) for x, y in outline])
    for side, wing in zip((1, -1), both(shape)):
        canvas.outline(wing, 0.7)
        stops = [(0, JADE[3], 1.0), (0.5, JADE[2], 1.0), (1, JADE[1], 1.0)]
        canvas.fill(wing, canvas.linear(stops, (0.5 - side / 2, 0), (0.5 + side / 2, 1)))
        inside = canvas.clip(wing)
        for point in wing[::5]:
            canvas.line([(3 * side, -8), point], JADE[0], 0.35, 0.45, inside)
        canvas.line([*wing, wing[0]], VIOLET[2], 2.4, 0.9, inside)
        centre = (spot[0] * spread * side, spot[1])
        canvas.fill(ellipse(centre, 3.6 * spread, 4), VIOLET[1])
        canvas.fill(ellipse(centre, 2.5 * spread, 2.9), AMBER[2])
        canvas.fill(ellipse(centre, 1.1 * spread, 1.6), OUTLINE)


def luna(swing: float) -> Canvas:
    canvas = Canvas(100, 96)
    spread = 0.9 + 0.1 * swing
    halo(canvas, (0, 0), 44, MOON[1], 0.3)
    moth_wing(canvas, [(2, -6), (24, -4), (35, 9), (24, 21), (17, 28), (23, 46), (15, 47), (9, 27),
                       (2, 14)], (18, 11), spread)
    moth_wing(canvas, [(1, -17), (22, -27), (50, -29), (47, -17), (35, 4), (14, 2), (1, -3)],
              (27, -13), spread)
    for side in (1, -1):
        canvas.dome(petal((1.5 * side, -21), 17, 5.4, 24 * side), AMBER, 0.8, 0.4)
        canvas.line(moved([(0, 0), (0, -16)], 1.5 * side, -21, 1, 24 * side), AMBER[0], 0.5)
    canvas.dome(petal((0, 21), 36, 10), IVORY, 0.85)
    for y in (2, 6, 10, 14):
        canvas.line([(-4 + y / 7, y), (0, y + 1), (4 - y / 7, y)], IVORY[0], 0.5, 0.6)
    canvas.dome(ellipse((0, -10), 6.4, 8.4), IVORY, 0.95)
    canvas.dome(ellipse((0, -19), 4.4, 3.8), IVORY, 0.9)
    eyes(canvas, (3.2, -20), 1.8, VIOLET)
    return canvas


def pictures() -> dict[str, Image.Image]:
    return {"firefly": animated(firefly), "luna": animated(luna, 6)}

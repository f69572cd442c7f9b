"""The boss, a spider, in pieces. Each leg piece hangs down from a joint at its picture's centre."""

from PIL import Image

from ..palette import OUTLINE, Ramp
from ..raster import indexed
from ..svg import Canvas, ellipse, moved, smooth, symmetric
from .anatomy import AMBER, CHITIN, IVORY, MOON, ROSE, VIOLET, eyes, gloss, halo, limbs, petal


def body() -> Canvas:
    canvas = Canvas(96, 124)
    limbs(canvas, [(15, 26), (26, 39), (25, 52)], VIOLET, 6)
    for side in (1, -1):
        canvas.dome(petal((10 * side, 38), 22, 6, 180 + 14 * side), IVORY, 0.85)
        canvas.dome(ellipse((9 * side, 36), 7.5, 10), VIOLET, 0.6)
    shell = smooth(symmetric([(18, -38), (38, -18), (35, 14), (18, 39)]))
    canvas.dome(shell, VIOLET, 0.58, 1)
    for degrees in range(-120, 121, 40):
        canvas.fill(petal((0, -8), 29, 4.5, degrees), CHITIN[0], 0.55)
    gloss(canvas, shell)
    for x, y, radius in ((7, 22, 4.8), (17, 16, 3.2), (6, 10, 2.4), (21, 7, 2.2)):
        eyes(canvas, (x, y), radius, ROSE)
        for side in (1, -1):
            canvas.lamp((x * side, y), radius * 0.6, ROSE)
    return canvas


def abdomen() -> Canvas:
    canvas = Canvas(116, 128)
    shell = smooth(symmetric([(10, -63), (46, -44), (60, 2), (42, 46), (14, 60)]), 4)
    canvas.dome(shell, VIOLET, 0.5, 1.1)
    inside = canvas.clip(shell)
    for y in (-42, -22, -2, 18, 38):
        for side in (1, -1):
            stripe = petal((60 * side, y - 8), 39 + abs(y) / 4, 10, -104 * side)
            canvas.fill(stripe, OUTLINE, 0.8, f'{inside} stroke="{OUTLINE}" stroke-width="3"')
            canvas.fill(stripe, AMBER[2], 1, inside)
    gloss(canvas, shell)
    halo(canvas, (0, 2), 30, ROSE[1], 0.7)
    hourglass = smooth(symmetric([(0, -30), (17, -22), (0.5, 2), (17, 26), (0, 34)]), 2)
    canvas.outline(hourglass, 1.2)
    canvas.fill(hourglass, canvas.radial([(0, ROSE[3], 1), (0.5, ROSE[2], 1), (1, ROSE[1], 1)]))
    for y in (-50, -40, 44):
        canvas.dome(ellipse((0, y), 3, 3), IVORY, 0.9)
    return canvas


def leg(length: float, girth: float, tip: float, band: Ramp) -> Canvas:
    canvas = Canvas(28, 2 * length + 16)
    for y in range(10, int(length) - 8, 7):
        limbs(canvas, [(0, y), (girth + 3.5 - y / 16, y + 8)], CHITIN, 0.5)
    bone = smooth(symmetric([(girth * 0.7, -5), (girth * 1.1, length * 0.25),
                             (tip, length - 4), (tip, length + 4)]), 2)
    canvas.tube(bone, VIOLET, 0.55, 0.8)
    for share in (0.42, 0.74):
        canvas.line(moved([(-9, 0), (0, 2), (9, 0)], y=length * share), band[2], 5, 0.9,
                    canvas.clip(bone))
    canvas.dome(ellipse((0, 0), girth, girth), band, 0.6, 0.8)
    return canvas


def egg_sac() -> Canvas:
    canvas = Canvas(60, 60)
    halo(canvas, (0, 0), 30, ROSE[2], 0.5)
    ball = ellipse((0, 0), 19, 21)
    canvas.dome(ball, IVORY, 0.7, 0.8)
    for x, y in ((-7, -7), (6, -9), (0, 2), (-9, 7), (9, 5), (1, 13)):
        canvas.lamp((x, y), 3, ROSE)
    for degrees in range(0, 180, 26):
        thread = moved(ellipse((0, 0), 11, 22), degrees=degrees)
        canvas.line(thread, MOON[3], 0.6, 0.6, canvas.clip(ball))
    gloss(canvas, ball)
    return canvas


def pictures() -> dict[str, Image.Image]:
    pieces = {"weaver": body(), "weaver_abdomen": abdomen(), "egg_sac": egg_sac(),
              "weaver_thigh": leg(74, 7, 4.4, AMBER), "weaver_shin": leg(88, 5.6, 0.7, IVORY)}
    return {name: indexed(canvas.render()) for name, canvas in pieces.items()}

"""The enemies, pointing down."""

import math

from PIL import Image

from ..palette import OUTLINE
from ..svg import Canvas, box, ellipse, smooth, symmetric
from .anatomy import (AMBER, CHITIN, IVORY, ROSE, SCARLET, VIOLET, animated, eyes, gloss, limbs,
                      petal, wings)


def midge(swing: float) -> Canvas:
    canvas = Canvas(58, 56)
    limbs(canvas, [(2, 3), (11, 10), (13, 20)], VIOLET, 1.3)
    limbs(canvas, [(2, -1), (9, -11), (10, -23)], VIOLET, 1.3)
    wings(canvas, (2, 1), 26, 68 + 14 * swing)
    belly = petal((0, 0), 24, 10)
    canvas.dome(belly, VIOLET, 0.85)
    for y in (-6, -11, -16):
        canvas.line([(-6, y), (0, y - 1.4), (6, y)], ROSE[2], 1.6, 1, canvas.clip(belly))
    canvas.dome(petal((0, 10), 15, 2, 180), IVORY, 0.8, 0.5)
    canvas.dome(ellipse((0, 2.5), 6, 6.5), VIOLET, 0.8)
    eyes(canvas, (3, 10), 3.2, SCARLET)
    return canvas


def hornet(swing: float) -> Canvas:
    canvas = Canvas(84, 78)
    limbs(canvas, [(4, 10), (14, 15), (16, 24)], AMBER, 2)
    limbs(canvas, [(4, 2), (15, -8), (16, -21)], AMBER, 2)
    canvas.dome(petal((0, -27), 11, 3), IVORY, 0.8)
    belly = smooth(symmetric([(2, -33), (11, -21), (12, -6), (3, 1)]))
    canvas.dome(belly, AMBER, 0.85)
    for y in (-6, -14, -22):
        canvas.line([(-12, y + 1), (-4, y - 1), (0, y - 3), (4, y - 1), (12, y + 1)], CHITIN[0],
                    3.4, 1, canvas.clip(belly))
    gloss(canvas, belly)
    wings(canvas, (4, 5), 26, 52 + 10 * swing, IVORY)
    wings(canvas, (4, 7), 37, 76 + 12 * swing, IVORY)
    canvas.dome(ellipse((0, 7), 8, 8.5), CHITIN, 0.65)
    eyes(canvas, (3.4, 6), 1.8, AMBER)
    limbs(canvas, [(2, 22), (5, 30), (11, 35)], CHITIN, 1.6)
    canvas.dome(smooth(symmetric([(8, 13), (9, 21), (2, 28)])), AMBER, 0.8)
    eyes(canvas, (5.2, 19.5), 3.2, SCARLET)
    return canvas


def ladybird(swing: float) -> Canvas:
    canvas = Canvas(112, 88)
    for y, reach in ((14, 16), (2, 4), (-10, -12)):
        limbs(canvas, [(16, y), (30, y + reach / 2), (34, y + reach)], CHITIN, 2.8)
    wings(canvas, (8, 8), 47, 72 + 9 * swing)
    limbs(canvas, [(4, 30), (8, 37), (13, 39)], CHITIN, 1.8)
    canvas.dome(ellipse((0, 28), 9, 7), CHITIN, 0.6)
    eyes(canvas, (5.4, 31), 2.4, ROSE)
    canvas.dome(ellipse((0, 19), 18, 10), CHITIN, 0.55)
    eyes(canvas, (11.5, 22), 3.4, IVORY)
    shell = ellipse((0, -6), 26, 27)
    canvas.dome(shell, SCARLET, 0.72, 0.9)
    for x, y, radius in ((0, 15, 5), (15, 6, 4.4), (9, -8, 5.4), (21, -10, 3.4), (11, -23, 4)):
        for side in (1, -1):
            canvas.fill(ellipse((x * side, y), radius, radius), CHITIN[0], 1, canvas.clip(shell))
    canvas.line([(0, -33), (0, 21)], OUTLINE, 1)
    gloss(canvas, shell)
    return canvas


def centipede_link(swing: float) -> Canvas:
    canvas = Canvas(58, 34)
    for y, step in ((-4, swing), (5, -swing)):
        limbs(canvas, [(8, y), (19, y + 2 * step), (26, y - 4 + 5 * step)], AMBER, 2.4)
    plate = smooth(box(-13, -12, 13, 12, 4), 2)
    canvas.dome(plate, SCARLET, 0.55, 0.8)
    canvas.line([(-13, -8), (0, -10), (13, -8)], AMBER[2], 2.4, 1, canvas.clip(plate))
    canvas.fill(petal((0, 9), 15, 6), CHITIN[0], 0.8)
    gloss(canvas, plate)
    return canvas


def centipede(swing: float) -> Canvas:
    canvas = Canvas(64, 72)
    limbs(canvas, [(5, 9), (16, 16), (23 + swing, 25), (28 + 2 * swing, 33)], AMBER, 2)
    limbs(canvas, [(9, 6), (13 + swing, 17), (8 + 2 * swing, 25), (3 + 2 * swing, 27)], IVORY, 4.4)
    head = smooth(symmetric([(12, -15), (18, 0), (9, 17)]))
    canvas.dome(head, SCARLET, 0.7, 0.8)
    canvas.fill(petal((0, 8), 20, 7), CHITIN[0], 0.8)
    gloss(canvas, head)
    eyes(canvas, (8, 6), 3.2, AMBER)
    return canvas


def snail() -> Canvas:
    canvas = Canvas(48, 68)
    limbs(canvas, [(3, 19), (7, 26), (9, 29)], IVORY, 2.4)
    canvas.dome(smooth(symmetric([(1, -31), (11, -10), (9, 14), (6, 25)])), IVORY, 0.6)
    eyes(canvas, (9, 29), 2.4, ROSE)
    shell = ellipse((0, -2), 17, 17)
    canvas.dome(shell, AMBER, 0.68, 0.9)
    coil = [(17 * (step / 90) ** 1.3 * math.sin(step / 5),
             17 * (step / 90) ** 1.3 * math.cos(step / 5) - 2) for step in range(91)]
    canvas.line([(x * 0.84, y * 0.84) for x, y in coil], VIOLET[1], 2, 0.8)
    canvas.seam(coil, 1)
    gloss(canvas, shell)
    return canvas


def pictures() -> dict[str, Image.Image]:
    moving = (midge, hornet, ladybird, centipede, centipede_link)
    return {draw.__name__: animated(draw) for draw in moving} | {"snail": snail().render()}

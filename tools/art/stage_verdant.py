"""Stage 3: a living nebula of membranes, coral and drifting creatures."""

import math
import random
from pathlib import Path

import numpy as np
from PIL import Image

from .palette import GREEN, Ramp, shade
from .raster import (Field, bell, blur, haze, indexed, noise, over, paint, picture, pixels, relief,
                     step, swirl, tint)
from .sky import BACKDROP, cells, posed, save_stage, scatter, stars, winding, wisps
from .structures import distant
from .svg import Canvas, Point, ellipse, moved, save, smooth, symmetric

AIR = "#06201c"
CORAL: Ramp = ("#0a2f30", "#17705c", "#5fc98a", "#d5f7a0")
TILE = (600, 900)


def backdrop(growths: list[Image.Image]) -> Field:
    """A glowing channel that winds between two banks of spongy reef."""
    channel = winding(2, 2, 75)
    gas = wisps(BACKDROP, 300, 17)
    glow = bell(channel, 230) * (0.5 + 0.15 * gas)
    colour = paint(("#030b0e", "#06201f", "#0b3a30", "#17573a", "#35703c"), glow)
    veins = bell(swirl(cells(BACKDROP, 100, 3), 14, 200, 4), 0.05)
    colour = colour + tint("#0b2a1c", (0.4 * veins + blur(veins, 5)) * glow)
    colour = colour + stars(BACKDROP, 2400, 9) * (0.6, 0.9, 0.5)
    far = [haze(posed(growths[n % 2], 0.3 + n % 3 * 0.08, n * 97), AIR, 0.45) for n in range(14)]
    colour = scatter(colour, far, 3)
    for spacing, gap, light in ((25, 165, 0.2), (50, 235, 0.3)):
        bank = abs(channel) - gap + 30 * noise(BACKDROP, 190, spacing, 2.6)
        pores = blur(swirl(cells(BACKDROP, spacing, spacing), spacing / 10, 90, 8), spacing / 16)
        flesh = step(-30, 25, bank) * 1.25 - 0.75 - 1.15 * (pores - 0.2)
        height = step(0, 0.7, flesh) + 0.012 * noise(BACKDROP, 7, 1)
        colour = colour * (1 - 0.6 * blur(step(-0.4, 0.2, flesh), 7))[..., None]
        slope = relief(height, 2)
        slope[:, :2] = 0  # the backdrop does not wrap sideways
        lit = light + 0.16 * height + slope * spacing / 55
        colour = over(colour, paint(("#030f13", "#0a2c2c", "#19543f", "#3f7a4c"), lit),
                      step(0, 0.07, flesh))
    return colour


def limbs(start: Point, heading: float, depth: int,
          chance: random.Random) -> list[tuple[int, list[Point]]]:
    """A bent branch and all that grows from it, each with the forks left beyond it."""
    path = [start]
    for _ in range(3):
        heading += chance.uniform(-14, 14)
        path += moved([(0, -(2.4 + 1.5 * depth) * chance.uniform(0.7, 1.2))], *path[-1], 1, heading)
    found = [(depth, path)]
    for side in (-1, 1) if depth else ():
        found += limbs(path[-1], heading + side * chance.uniform(16, 36), depth - 1, chance)
    return found


def coral() -> Image.Image:
    """A round colony of branches with pale tips."""
    canvas = Canvas(210, 210)
    chance = random.Random(3)
    branches = [limb for heading in range(0, 360, 60) for limb in limbs((0, 0), heading, 4, chance)]
    for gain, girth, shift in ((-0.45, 1.25, 0.4), (0, 1, 0), (0.25, 0.35, -0.22)):
        for depth, path in branches:
            width = 2.2 + 1.5 * depth
            canvas.line(moved(path, shift * width / 2, shift * width / 2),
                        shade(CORAL, 0.62 - 0.1 * depth + gain), width * girth)
    for depth, path in branches:
        if depth == 0:
            canvas.dome(ellipse(path[-1], 2.1, 2.1), CORAL, 0.75, 0)
    return distant(canvas, AIR, 0.5)


def frond() -> Image.Image:
    """A fern that curls at its tip."""
    canvas = Canvas(176, 312)
    stem: list[Point] = [(-22, 138)]
    for index in range(44):
        heading = -16 + 0.4 * index + 0.0036 * index ** 3
        reach = 46 * math.sin(math.pi * (index + 4) / 48) * (1 - index / 62)
        leaf = smooth(symmetric([(0, -reach * 1.15), (reach * 0.13, -reach * 0.6), (0, 2)]), 2)
        if index > 1:
            side = 62 if index % 2 else -62
            canvas.plate(moved(leaf, *stem[-1], 1.2, heading + side), CORAL, 0.3 + index / 110, 1.4,
                         0.4)
        stem += moved([(0, index * 0.15 - 10.6)], *stem[-1], degrees=heading)
    canvas.line(stem, CORAL[0], 3.6)
    canvas.line(stem, CORAL[2], 1.6)
    return distant(canvas, AIR, 0.5)


def jelly() -> Image.Image:
    """A translucent drifter trailing its tentacles."""
    canvas = Canvas(110, 220)
    for index in range(11):
        trail = [((index - 5) * (6.4 - n * 0.06) + n * 0.22 * math.sin(n * 0.24 + index * 1.7),
                  -50 + n * (3.7 - abs(index - 5) * 0.25)) for n in range(42)]
        fade = canvas.linear([(0, CORAL[2], 0.8), (1, CORAL[1], 0)])
        canvas.line(trail, fade, 3.2 if index in (4, 5, 6) else 1)
    hood = smooth(symmetric([(20, -104), (44, -78), (46, -42), (24, -50), (12, -42), (0, -48)]))
    canvas.glow(hood, GREEN[0], 3, 0.5)
    canvas.fill(hood, canvas.radial([(0.3, CORAL[1], 0.3), (1, CORAL[2], 0.85)], (0.55, 0.7)))
    for x in (-32, -18, -6, 6, 18, 32):
        rib = [(x * math.sin(n / 6), -102 + 54 * (1 - math.cos(n / 6))) for n in range(10)]
        canvas.line(rib, CORAL[3], 0.7, 0.5)
    canvas.glow(ellipse((0, -70), 12, 8), CORAL[3], 4, 0.6)
    return distant(canvas, AIR, 0.5)


def spores() -> Image.Image:
    """Tufted seeds on the wind."""
    canvas = Canvas(200, 200)
    chance = random.Random(8)
    for index in range(16):
        x, y = moved([(0, -21 * math.sqrt(index))], degrees=index * 137 + chance.uniform(-9, 9))[0]
        scale, lean = chance.uniform(0.45, 1.1), chance.uniform(-10, 50)
        for degrees in range(-75, 76, 15):
            canvas.line(moved([(0, 0), (0, -10)], x, y, scale, lean + degrees), CORAL[3], 0.4, 0.7)
        canvas.line(moved([(0, 0), (0, 10)], x, y, scale, lean), CORAL[2], 0.6)
        canvas.fill(moved(ellipse((0, 12), 1.3, 3), x, y, scale, lean), CORAL[2])
    return distant(canvas, AIR, 0.48)


def abyss() -> Field:
    """Black water, with ribbons of living light."""
    gas = wisps(TILE, 300, 21)
    ribbons = bell(swirl(noise(TILE, 420, 22, 2.8, 2), 14, 160, 23), 0.05)
    ribbons = ribbons * step(-0.6, 1.4, noise(TILE, 400, 24, 3))
    colour = paint(("#010409", "#03101f", "#062238"), 0.4 + 0.2 * gas)
    colour = colour + tint("#0a3c4c", 0.6 * ribbons + 1.6 * blur(ribbons, 9))
    return np.asarray(colour + stars(TILE, 1500, 25) * (0.25, 0.9, 0.9))


def gullet() -> Field:
    """The leviathan from within: arches of gristle over veined flesh."""
    x, y = pixels(TILE)
    out = abs(x - 300 + 5 * noise(TILE, 200, 31, 2.8)) / 300
    arches = np.cos((y - 130 * out ** 2 + 4 * noise(TILE, 160, 32, 2.8)) * math.tau / 150)
    ribs = np.sqrt(np.clip(arches - 0.45 + 0.6 * out, 0, 2) + 0.02)
    lining = blur(swirl(cells(TILE, 25, 33), 3, 80, 34), 2)
    height = ribs * (8 + 14 * out) + 5 * lining * step(0.6, 0.1, ribs) + 5 * bell(out, 0.07)
    slope = relief(height, 2)
    slope[:, :2] = 0  # it does not wrap sideways
    lit = 0.17 + 0.12 * out + 0.2 * ribs * out + 0.075 * slope
    colour = paint(("#09040b", "#220b1c", "#3f1630", "#5e2c40", "#7c5254"), lit)
    veins = bell(swirl(cells(TILE, 150, 35), 12, 120, 36), 0.022) * step(0.7, 0.2, ribs)
    return colour + tint("#0c3020", 0.7 * veins + 1.5 * blur(veins, 4))


def lily() -> Image.Image:
    """A floating leaf with a pale flower on it."""
    canvas = Canvas(200, 200)
    leaf = [(0.0, -8.0), *ellipse((0, 0), 90, 90)[1:-1]]
    canvas.plate(moved(leaf, degrees=50), CORAL, 0.3, 3, 0.8, 3)
    for degrees in range(74, 390, 22):
        canvas.line(moved([(0, -8), (3, -50), (0, -84)], degrees=degrees), CORAL[2], 1, 0.35)
    for size in (1, 0.75, 0.48):
        for degrees in range(0, 360, 40):
            petal = smooth(symmetric([(0, -60), (15, -28), (0, 4)]), 2)
            canvas.plate(moved(petal, -12, 10, size, degrees + size * 80),
                         ("#3b1048", "#96437f", "#e8b0d0"), 1.1 - 0.7 * size, 1.5, 0.4, 2)
    canvas.dome(ellipse((-12, 10), 7, 7), CORAL, 0.9)
    return distant(canvas, AIR, 0.62)


def build_places(images: Path) -> None:
    """Write the abyss, the leviathan's gullet, and the garden beyond."""
    for sky in (abyss, gullet):
        save(indexed(picture(sky()), 40), images / "backdrops" / f"verdant_{sky.__name__}.png")
    save(indexed(lily(), 96), images / "scenery" / "verdant_lily.png")


def build(images: Path) -> None:
    """Write the stage's backdrop and scenery."""
    scenery = {draw.__name__: draw() for draw in (coral, frond, jelly, spores)}
    save_stage(images, "verdant", backdrop([scenery["coral"], scenery["frond"]]), scenery)
    build_places(images)

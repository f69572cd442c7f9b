"""Stage 4: a graveyard of rusting hulls in cold fog."""

import random
from pathlib import Path

import numpy as np
from PIL import Image

from .foes import dreadnought, ferryman
from .foes.sheet import render, write
from .palette import OUTLINE, Ramp
from .raster import (Field, bell, colours, haze, indexed, noise, over, paint, picture, pixels, rgb,
                     sample, step, tint)
from .sky import (BACKDROP, SCENERY_PIXELS_PER_UNIT, cells, cloud, posed, save_stage, scatter,
                  stars, wisps)
from .structures import plated, truss
from .svg import Canvas, Point, both, box, ellipse, moved, save, smooth, symmetric

AIR = "#0b2028"
IRON: Ramp = ("#101c24", "#2c4650", "#5d828a", "#a9c8c8")


def weathered(canvas: Canvas, seed: int) -> Image.Image:
    """The drawing with rust and soot on it."""
    image = canvas.render(SCENERY_PIXELS_PER_UNIT)
    values = colours(image)
    rust = values[..., 1:2] * np.array([1.45, 0.72, 0.38])
    colour = over(values[..., :3], rust, step(0.1, 1, noise(image.size, 90, seed, 1.4, 2)) * 0.9)
    soot = 1 - 0.55 * step(0.4, 1.6, noise(image.size, 110, seed + 1, 1.7))
    return picture(colour * soot[..., None], values[..., 3])


def tear(left: float, right: float, y: float, seed: int) -> list[Point]:
    """A ragged edge."""
    chance = random.Random(seed)
    return [(left + (right - left) * n / 11, y + chance.uniform(0, 15) * (-1) ** n + n * 1.5)
            for n in range(12)]


def breach(canvas: Canvas, centre: Point, radius: float) -> None:
    """A hole with frames showing through it."""
    chance = random.Random(radius)
    hole = [moved([(0, -radius * chance.uniform(0.6, 1.2))], *centre, degrees=degrees)[0]
            for degrees in range(0, 360, 24)]
    canvas.plate(hole, (OUTLINE, OUTLINE, IRON[2]), 0.3, -1.2, 0.4)
    for y in range(-20, 21, 6):
        canvas.line(moved([(-24, y), (24, y)], *centre), IRON[1], 1.3, extra=canvas.clip(hole))


def hull() -> Image.Image:
    """The bow of a battleship, torn off amidships."""
    canvas = Canvas(120, 320)
    for x, end in ((-30, 138), (-4, 156), (28, 128)):
        truss(canvas, (x, 70), (x * 1.15, end), 8, IRON)
    for side in both([(34, -20), (55, 4), (56, 58), (40, 74)]):
        plated(canvas, side, IRON, 0.35, 3)
    bow = [(-45, -10), (-30, -96), (-12, -156), (-5, -132), (5, -132), (12, -156), (30, -96),
           (45, -10)]
    plated(canvas, bow + tear(46, -46, 88, 2), IRON, 0.48, 4)
    plated(canvas, symmetric([(8, -112), (21, -40), (21, 50), (12, 66)]), IRON, 0.6, 5)
    for y, degrees in ((-72, -24), (-24, 38)):
        for barrel in both(box(2, -32, 5, 0)):
            canvas.plate(moved(barrel, 0, y, degrees=degrees), IRON, 0.55, 0.8, shadow=2)
        canvas.plate(moved(box(-10, -10, 10, 12, 5), 0, y, degrees=degrees), IRON, 0.6, 2, shadow=3)
    breach(canvas, (14, 32), 20)
    breach(canvas, (-27, -34), 11)
    return weathered(canvas, 1)


def ribs() -> Image.Image:
    """A freighter stripped to its keel."""
    canvas = Canvas(130, 310)
    chance = random.Random(6)
    for x in (-22, 22):
        canvas.plate(box(x - 1.5, -90 + x, x + 1.5, 100), IRON, 0.3, 0.6)
    for index in range(11):
        span, y = 28 + 32 * float(np.sin(index / 4.2)), -124 + index * 20
        for side in (-1, 1):
            tip = side * span * (1 if chance.random() < 0.72 else 0.5)
            rib = [(0, y), (0, y), (tip * 0.75, y), (tip, y - 20), (tip, y - 20), (tip, y + 5),
                   (0, y + 8), (0, y + 8)]
            canvas.plate(smooth(rib, 2), IRON, 0.5, 1.2, shadow=2)
    truss(canvas, (0, -150), (0, 100), 11, IRON)
    plated(canvas, [*tear(-46, 46, 82, 4), (40, 136), (24, 148), (-24, 148), (-40, 136)], IRON,
           0.48, 7)
    breach(canvas, (-10, 122), 13)
    return weathered(canvas, 3)


def engine() -> Image.Image:
    """A stern with three cold nozzles."""
    canvas = Canvas(140, 180)
    for x, end in ((-22, -84), (16, -74)):
        truss(canvas, (x, -20), (x * 1.3, end), 8, IRON)
    for x, length in ((-38, 34), (38, 20), (0, 44)):
        bell = symmetric([(9, 34), (15, 34 + length * 0.4), (18, 34 + length)])
        canvas.tube(moved(bell, x), IRON, 0.45)
        canvas.plate(ellipse((x, 34 + length), 18, 5), IRON, 0.1, -1.4)
    plated(canvas, [*tear(-48, 48, -52, 9), (62, 0), (56, 38), (-56, 38), (-62, 0)], IRON, 0.48, 8)
    for x in (-38, 0, 38):
        canvas.tube(box(x - 9, -6, x + 9, 42, 5), IRON, 0.5)
        for y in (4, 10, 30):
            canvas.seam([(x - 9, y), (x + 9, y)], 1)
    breach(canvas, (-16, -20), 14)
    return weathered(canvas, 5)


def backdrop(hulks: list[Image.Image]) -> Field:
    """Rank behind rank of wrecks, each nearer one darker against the fog."""
    x, y = pixels(BACKDROP)
    mist = noise(BACKDROP, 520, 14, 2.2, 0.45)
    colour = paint(("#061219", "#0d2932", "#18434b", "#285c61"), 0.5 + 0.17 * mist - x / 5000)
    chance = random.Random(7)
    ranks = ((70, 0.11, "#123640", 0.9), (24, 0.26, "#0c262f", 0.86), (8, 0.55, "#07161e", 0.8))
    for count, scale, air, amount in ranks:
        far = [haze(image, air, amount) for image in hulks]
        colour = scatter(colour, [posed(far[n % 3], scale * chance.uniform(0.6, 1.25),
                                        chance.uniform(0, 360)) for n in range(count)], count)
        colour = over(colour, rgb("#1b444c"), 0.42 * step(-0.3, 2, wisps(BACKDROP, 380, count)))
    shafts = sample(noise((8, 1600), 300, 5, 2), 0 * x, y - 1.25 * x)
    return 0.8 * colour + tint("#0c1c1c", step(0, 2, shafts) * step(750, -100, x))


def shoal(hulks: list[Image.Image]) -> Field:
    """Out of the fog: a planet's ring, made of ground-up ships."""
    size = (600, 1000)
    x, y = pixels(size)
    lanes = sample(noise((600, 8), 90, 3, 1.3), x, 0 * y)
    dust = bell(x - 330, 210) * (0.62 + 0.15 * lanes) * (1 - 0.8 * bell(x - 400, 14))
    colour = paint(("#070812", "#231620", "#4a2c22", "#75502e"), dust)
    colour += stars(size, 500, 4) * 0.6
    chance = random.Random(3)
    for count, scale, air in ((110, 0.05, "#6a4a30"), (16, 0.2, "#150e14")):
        far = [haze(image, air, 0.8) for image in hulks]
        colour = scatter(colour, [posed(far[n % 3], scale * chance.uniform(0.5, 1.3),
                                        chance.uniform(0, 360)) for n in range(count)], count)
    return colour


def midden(hulks: list[Image.Image]) -> Field:
    """The Scavenger's nest: picked hulls on slag, with green fire in its cracks."""
    size = (600, 800)
    cracks = bell(cells(size, 100, 5) + 0.035 * noise(size, 50, 2), 0.09)
    fire = step(-1.2, 1.6, noise(size, 400, 9, 2.6))
    colour = paint(("#070b09", "#141f12", "#2a4016", "#4c6c1c"), fire * (0.36 + 0.6 * cracks))
    chance = random.Random(4)
    picked = [haze(image, "#0a120c", 0.78) for image in hulks]
    return scatter(colour, [posed(picked[n % 3], chance.uniform(0.25, 0.5), chance.uniform(0, 360))
                            for n in range(18)], 2)


def build(images: Path) -> None:
    """Write the stage's skies, scenery, dreadnought and midboss."""
    hulks = {"hull": (hull(), 24), "ribs": (ribs(), -20), "engine": (engine(), 38)}
    scenery = {}
    for name, (image, degrees) in hulks.items():
        adrift = posed(image, 1, degrees)
        scenery[name] = haze(adrift.crop(adrift.getchannel("A").getbbox()), AIR, 0.44)
    scenery["fog"] = cloud((360, 250), ("#123038", "#2c5a60", "#4d7c80"), 0.5, 35)
    whole = [image for image, _ in hulks.values()]
    save_stage(images, "wrecks", backdrop(whole), scenery)
    for sky in (shoal, midden):
        save(indexed(picture(sky(whole)), 40), images / "backdrops" / f"wrecks_{sky.__name__}.png")
    for section in dreadnought.SECTIONS:
        save(indexed(posed(render(section), 0.625, 0), 48),
             images / "ground" / f"{section.name}.png")
    write(dreadnought.GUNS, images / "ground")
    write(ferryman.SPRITES, images / "bosses")

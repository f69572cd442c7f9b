"""What several backdrops share: their size, far stars, gas clouds and cratered ground."""

import itertools
import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from .palette import Ramp
from .raster import (Field, Size, bell, blur, centred, colours, indexed, noise, paint, picture,
                     pixels, relief, step, swirl)
from .svg import save

BACKDROP: Size = (600, 1600)
SCENERY_PIXELS_PER_UNIT = 1.5


def stars(size: Size, count: int, seed: int) -> Field:
    """Light from many faint stars and a few brighter ones, to add to a colour field."""
    random = np.random.default_rng(seed)
    light = np.zeros((size[1], size[0], 3))
    for number, width, strength in ((count, 0.5, 0.7), (count // 14, 0.8, 2.2)):
        points = np.zeros_like(light)
        hue = paint(("#8fb0ff", "#e4ecff", "#ffd9b0"), random.random(number))
        rows, columns = random.integers(0, size[1], number), random.integers(0, size[0], number)
        points[rows, columns] = hue * strength * (0.12 + random.random((number, 1)) ** 3)
        light += np.dstack([blur(points[..., channel], width) for channel in range(3)])
    return light


def winding(seed: int, turns: int, sway: float) -> Field:
    """Each backdrop pixel's distance to the right of a line that snakes up it."""
    x, y = pixels(BACKDROP)
    middle = BACKDROP[0] / 2 + sway * np.sin(math.tau * turns * y / BACKDROP[1] + seed)
    return np.asarray(x - middle + 32 * noise(BACKDROP, 420, seed, 2.4))


def wisps(size: Size, scale: float, seed: int) -> Field:
    """Noise that curls like gas."""
    return swirl(noise(size, scale, seed, 1.9), scale * 0.055, scale * 0.8, seed + 50)


def cloud(size: Size, ramp: Ramp, opacity: float, seed: int) -> Image.Image:
    """A lone translucent cloud that fades out before the picture's edges."""
    x, y = centred(size)
    radius = np.hypot(x, y * size[0] / size[1])
    density = 0.9 - radius + 0.17 * wisps(size, 150, seed)
    lit = 0.25 + 0.55 * density + 2.2 * relief(blur(density, 2), 3)
    return picture(paint(ramp, lit), step(0.05, 0.85, density) * step(1, 0.7, radius) * opacity)


def cratered(size: Size, count: int, widest: float, seed: int) -> Field:
    """The height, in pixels, of rough ground pocked with craters."""
    random = np.random.default_rng(seed)
    x, y = pixels(size)
    height = 1.3 * noise(size, 70, seed)
    for index in range(count):
        width = widest / (1 + index) ** 0.5
        distance = np.hypot(x - random.uniform(0, size[0]), y - random.uniform(0, size[1])) / width
        height = height + width * (0.09 * bell(distance - 1, 0.2) - 0.26 * step(1, 0.4, distance))
    return height


def cells(size: Size, spacing: int, seed: int) -> Field:
    """Tiling cells: 0 on the walls, rising towards 1 in their middles.

    `spacing` must divide both sides.
    """
    columns, rows = size[0] // spacing, size[1] // spacing
    jitter = np.random.default_rng(seed).uniform(0.05, 0.95, (2, rows, columns))
    x, y = (axis / spacing for axis in pixels(size))
    distances = []
    for across, down in itertools.product((-1, 0, 1), repeat=2):
        column, row = x.astype(int) + across, y.astype(int) + down
        offset = jitter[:, row % rows, column % columns]
        distances.append(np.hypot(column + offset[0] - x, row + offset[1] - y))
    nearest = np.sort(distances, axis=0)
    return np.asarray(nearest[1] - nearest[0])


def scatter(colour: Field, pieces: Sequence[Image.Image], seed: int) -> Field:
    """A backdrop with the pieces spread up it, wrapping from bottom to top."""
    random = np.random.default_rng(seed)
    result = picture(colour)
    for index, piece in enumerate(pieces):
        x = int(random.uniform(0, result.width)) - piece.width // 2
        y = int((index + random.random()) / len(pieces) * result.height)
        for top in (y, y - result.height):
            result.paste(piece, (x, top), piece)
    return colours(result)[..., :3]


def posed(image: Image.Image, scale: float, degrees: float) -> Image.Image:
    """The picture resized and turned clockwise."""
    size = (max(2, round(image.width * scale)), max(2, round(image.height * scale)))
    smaller = image.resize(size, Image.Resampling.LANCZOS)
    return smaller.rotate(-degrees, Image.Resampling.BICUBIC, expand=True)


def save_stage(images: Path, stage: str, backdrop: Field, scenery: dict[str, Image.Image]) -> None:
    """Write a stage's backdrop and its named scenery."""
    save(indexed(picture(backdrop), 112), images / "backdrops" / f"backdrop_{stage}.png")
    for name, image in scenery.items():
        save(indexed(image), images / "scenery" / f"{stage}_{name}.png")

"""Cratered rocks, modelled in three dimensions so that they tumble under a fixed light."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter

from .palette import OUTLINE, ROCK, Ramp
from .raster import TO_LIGHT, Field, bell, indexed, paint, picture, step, tint
from .svg import PIXELS_PER_UNIT, save, strip

FRAMES = 24


@dataclass(frozen=True)
class Rock:
    """A cloud of surface points about 1 from the centre, each with a normal and a lightness."""

    points: Field
    normals: Field
    lightness: Field


def unit(vectors: Field) -> Field:
    """The vectors at length 1."""
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


def ripples(directions: Field, frequency: float, random: np.random.Generator) -> Field:
    """Noise over a sphere, as a sum of plane waves."""
    waves = unit(random.standard_normal((3, 14)).T).T * frequency * random.uniform(0.7, 1.4, 14)
    return np.asarray(np.sin(directions @ waves + random.uniform(0, 7, 14)).sum(-1) / 2.6)


def craters(directions: Field, count: int, random: np.random.Generator) -> Field:
    """The height of bowls with raised rims: a few wide, most small."""
    height = np.zeros(directions.shape[:-1])
    for index in range(count):
        width = 0.42 / (1 + index) ** 0.42
        cosine = directions @ unit(random.standard_normal(3))
        distance = np.sqrt(np.clip(2 - 2 * cosine, 0, 4)) / width
        height += width * (0.085 * bell(distance - 1, 0.2) - 0.26 * step(1, 0.35, distance))
    return height


def model(seed: int, crater_count: int, cuts: int, rows: int) -> Rock:
    """A lumpy ball, sliced by `cuts` planes and then cratered.

    It is the same after half a turn about its axis, so a loop's frames lie twice as close.
    """
    random = np.random.default_rng(seed)
    around, down = np.meshgrid(np.linspace(0, math.tau, 2 * rows, endpoint=False),
                               np.linspace(0.004, math.pi - 0.004, rows))
    directions = np.dstack([np.sin(down) * np.cos(around), np.sin(down) * np.sin(around),
                            np.cos(down)])
    radius = 1.1 + 0.07 * ripples(directions, 2.6, random)
    for _ in range(cuts):
        facing = np.maximum(directions @ unit(random.standard_normal(3)), 0.01)
        radius = np.minimum(radius, random.uniform(0.84, 1.0) / facing)
    radius = np.minimum(radius, np.roll(radius, rows, 1))
    detail = craters(directions, crater_count, random)
    for frequency in (7, 16, 34):
        detail += 0.045 / frequency * ripples(directions, frequency, random)
    detail = detail + np.roll(detail, rows, 1)
    points = directions * ((radius + detail) / np.mean(radius + detail))[..., None]
    eastward = np.roll(points, -1, 1) - np.roll(points, 1, 1)
    normals = unit(np.cross(np.gradient(points, axis=0), eastward))
    lightness = np.clip(1.0 + 3 * detail, 0.58, 1.15)
    return Rock(points.reshape(-1, 3), normals.reshape(-1, 3), lightness.ravel())


def turn(axis: int, angle: float) -> Field:
    """The matrix that turns about the x, y or z axis: 0, 1 or 2."""
    cos, sin = math.cos(angle), math.sin(angle)
    return np.roll(np.array([[1, 0, 0], [0, cos, -sin], [0, sin, cos]]), (axis, axis), (0, 1))


def view(rock: Rock, pose: Field, radius: float, ramp: Ramp) -> Image.Image:
    """The rock, `radius` pixels from centre to surface, lit and outlined."""
    reach = 1.02 * float(np.linalg.norm(rock.points, axis=-1).max())
    side = 4 * math.ceil(radius * reach + 1.5)
    points = rock.points @ pose.T
    order = np.argsort(points[:, 2], kind="stable")
    column, row = (points[order, :2] * radius * 2 + side / 2).astype(int).T
    nearest = np.full((side, side), -1)
    nearest[row, column] = order  # the last write to a pixel is the point closest to the eye
    normals = rock.normals[nearest] @ pose.T
    light = 0.12 + 0.06 * normals[..., 2] + 0.8 * np.clip(normals @ TO_LIGHT, 0, 1) ** 1.7
    rim = np.clip(normals @ np.array([0.7, 0.62, -0.2]), 0, 1) ** 2
    colour = paint(ramp, light * rock.lightness[nearest]) + tint("#35507f", rim)
    body = picture(colour, (nearest >= 0) * 1.0).filter(ImageFilter.MedianFilter(3))
    outlined = Image.new("RGBA", body.size, OUTLINE)
    outlined.putalpha(body.getchannel("A").filter(ImageFilter.MaxFilter(5)))
    return Image.alpha_composite(outlined, body).reduce(2)


def tumble(radius: int, seed: int, crater_count: int, cuts: int, ramp: Ramp) -> Image.Image:
    """The looping strip of one rock, `radius` units in size."""
    rock = model(seed, crater_count, cuts, radius * 20)
    lean = turn(2, seed) @ turn(0, 1.05)
    return strip([view(rock, lean @ turn(2, math.pi * frame / FRAMES), radius * PIXELS_PER_UNIT,
                       ramp) for frame in range(FRAMES)])


def build(images: Path) -> None:
    """Write a dusty boulder, a rusty one and a faceted grey chip."""
    dusty: Ramp = (*ROCK, "#f5e8d0")
    rusty: Ramp = ("#33222a", "#69443c", "#ab7753", "#e0b381", "#fbe6c0")
    slate: Ramp = ("#2b2833", "#58525c", "#958b8c", "#cfc5b8", "#f5eee0")
    rocks = {"large": (31, 4, 22, 12, dusty), "medium": (25, 7, 16, 16, rusty),
             "small": (20, 12, 7, 20, slate)}
    for name, recipe in rocks.items():
        save(indexed(tumble(*recipe)), images / "asteroids" / f"asteroid_{name}.png")

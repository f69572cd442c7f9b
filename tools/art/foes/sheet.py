"""Turns drawings into trimmed animation strips on disk."""

import math
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from ..svg import save, strip
from .brush import Brush

Drawing = Callable[[Brush], None]
FAINTEST_KEPT = 6  # alpha; trimming anything fainter leaves no visible edge


class Sprite(NamedTuple):
    name: str
    draw: Drawing
    frames: int = 1


def handed(name: str, draw_right: Drawing, frames: int = 1) -> list[Sprite]:
    """A part for each side of the screen. Both are lit from the upper left."""
    def draw_left(b: Brush) -> None:
        with b.at(flip=True):
            draw_right(b)
    return [Sprite(f"{name}_left", draw_left, frames), Sprite(f"{name}_right", draw_right, frames)]


def _reach(frame: Image.Image) -> tuple[float, float]:
    """How far the visible pixels lie from the centre, across and down."""
    visible = frame.getchannel("A").point(lambda alpha: alpha >= FAINTEST_KEPT).getbbox()
    assert visible, "the drawing is empty"
    left, top, right, bottom = visible
    x, y = frame.width / 2, frame.height / 2
    return max(x - left, right - x), max(y - top, bottom - y)


def render(sprite: Sprite) -> Image.Image:
    """The sprite's strip, each frame as small as it can be with the pivot at its centre."""
    frames = []
    for index in range(sprite.frames):
        brush = Brush(index / sprite.frames)
        sprite.draw(brush)
        frames.append(brush.render())
    x, y = (math.ceil(max(reaches)) + 1 for reaches in zip(*map(_reach, frames)))
    return strip([f.crop((f.width // 2 - x, f.height // 2 - y, f.width // 2 + x, f.height // 2 + y))
                  for f in frames])


def write(sprites: Iterable[Sprite], folder: Path) -> None:
    for sprite in sprites:
        save(render(sprite), folder / f"{sprite.name}.png")

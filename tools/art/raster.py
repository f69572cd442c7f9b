"""A small kit for pictures computed pixel by pixel: noise, colour ramps and relief lighting.

A field is a two-dimensional array of numbers; a colour field has a third axis of red, green and
blue from 0 to 1.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .palette import Ramp, channels

Field = NDArray[Any]
Size = tuple[int, int]  # width, height

TO_LIGHT = np.array([-0.52, -0.62, 0.59])
UNSEEN_ERROR = 3.5 / 255  # root mean square, over the pixels that show


def rgb(colour: str) -> Field:
    """A "#rrggbb" colour as three numbers."""
    return np.array(channels(colour)) / 255


def pixels(size: Size) -> tuple[Field, Field]:
    """The column and the row of every pixel."""
    x, y = np.meshgrid(np.arange(size[0], dtype=float), np.arange(size[1], dtype=float))
    return x, y


def centred(size: Size) -> tuple[Field, Field]:
    """The x and y of every pixel, where the left and right edges are at -1 and 1."""
    x, y = pixels(size)
    return (2 * x + 1 - size[0]) / size[0], (2 * y + 1 - size[1]) / size[0]


def step(start: float, end: float, value: Field) -> Field:
    """Ease from 0 where `value` is `start` to 1 where it is `end`."""
    amount = np.clip((value - start) / (end - start), 0, 1)
    return np.asarray(amount * amount * (3 - 2 * amount))


def bell(value: Field, width: float | Field) -> Field:
    """1 where `value` is 0, falling away over `width`."""
    return np.asarray(np.exp(-(value / width) ** 2))


def _frequencies(width: int, height: int, stretch: float = 1) -> Field:
    across, down = np.fft.rfftfreq(width, 1.0), np.fft.fftfreq(height, 1.0)
    return np.asarray(np.hypot(across, down[:, None] * stretch))


def noise(size: Size, scale: float, seed: int, falloff: float = 2.0, stretch: float = 1) -> Field:
    """Tiling fractal noise of mean 0 and deviation 1, with features up to `scale` pixels.

    A higher `falloff` is smoother. `stretch` draws the features out vertically.
    """
    white = np.random.default_rng(seed).standard_normal(size[::-1])
    gain = (1 + (_frequencies(*size, stretch) * scale) ** 2) ** (-falloff / 2)
    field = np.fft.irfft2(np.fft.rfft2(white) * gain, white.shape)
    return np.asarray((field - field.mean()) / field.std())


def blur(field: Field, radius: float) -> Field:
    """A Gaussian blur that wraps round the edges."""
    gain = np.exp(-2 * (np.pi * radius * _frequencies(field.shape[1], field.shape[0])) ** 2)
    return np.asarray(np.fft.irfft2(np.fft.rfft2(field) * gain, field.shape))


def sample(field: Field, x: Field, y: Field) -> Field:
    """The field's value between pixels, wrapping round the edges."""
    height, width = field.shape
    column, row = np.floor(x).astype(int), np.floor(y).astype(int)
    across, down = x - column, y - row
    upper, lower = (field[line % height, column % width] * (1 - across)
                    + field[line % height, (column + 1) % width] * across
                    for line in (row, row + 1))
    return np.asarray(upper * (1 - down) + lower * down)


def swirl(field: Field, reach: float, scale: float, seed: int) -> Field:
    """The field pushed about by smooth noise, which turns blobs into wisps."""
    size = (field.shape[1], field.shape[0])
    x, y = pixels(size)
    return sample(field, x + reach * noise(size, scale, seed, 2.7),
                  y + reach * noise(size, scale, seed + 1, 2.7))


def relief(height: Field, distance: int = 1) -> Field:
    """How much a height field slopes towards the light; negative in shade."""
    return np.asarray(height - np.roll(height, (distance, distance), (0, 1)))


def sphere(x: Field, y: Field) -> tuple[Field, Field]:
    """The height of a unit ball over each point, and how squarely it faces the light there."""
    z = np.sqrt(np.clip(1 - x * x - y * y, 0, 1))
    return z, x * TO_LIGHT[0] + y * TO_LIGHT[1] + z * TO_LIGHT[2]


def paint(ramp: Ramp, value: Field) -> Field:
    """The ramp's colour for each value from 0 to 1."""
    stops = np.array([rgb(colour) for colour in ramp])
    places = np.linspace(0, 1, len(ramp))
    return np.stack([np.interp(value, places, stops[:, channel]) for channel in range(3)], -1)


def tint(colour: str, amount: Field) -> Field:
    """Light of one colour, to add to a colour field."""
    return np.asarray(amount[..., None] * rgb(colour))


def over(below: Field, above: Field, opacity: Field) -> Field:
    """One colour field laid over another."""
    return np.asarray(below + (above - below) * opacity[..., None])


def picture(colour: Field, opacity: Field | None = None) -> Image.Image:
    """A colour field as a picture: opaque, or with straight alpha."""
    if opacity is not None:
        visible = (opacity > 0.5 / 255)[..., None]
        colour = np.dstack([colour * visible, opacity])
    return Image.fromarray(np.round(np.clip(colour, 0, 1) * 255).astype(np.uint8))


def colours(image: Image.Image) -> Field:
    """A picture's red, green, blue and alpha as numbers."""
    return np.asarray(np.asarray(image.convert("RGBA")) / 255)


def haze(image: Image.Image, colour: str, amount: float) -> Image.Image:
    """The picture faded towards a colour, so that it seems far off."""
    values = colours(image)
    return picture(values[..., :3] * (1 - amount) + rgb(colour) * amount, values[..., 3])


def indexed(image: Image.Image, count: int = 256) -> Image.Image:
    """The picture in `count` colours, which is plenty for a dim one and a third of the bytes."""
    return image.quantize(count, Image.LIBIMAGEQUANT)


def _premultiplied(values: Field) -> Field:
    return np.concatenate([values[..., :3] * values[..., 3:], values[..., 3:]], axis=-1)


def compact(image: Image.Image) -> Image.Image:
    """The picture with a palette, or as it is if it has one or would look the worse for it."""
    if image.mode not in ("RGB", "RGBA"):
        return image
    quantized = indexed(image.convert("RGBA"), 255)
    choices = np.array(quantized)
    # What is clear gets an entry of its own, or a faint box could show round a sprite.
    palette = [*(quantized.getpalette("RGBA") or [])[:4 * (int(choices.max()) + 1)], 0, 0, 0, 0]
    entries, wanted = (_premultiplied(values)
                       for values in (np.reshape(palette, (-1, 4)) / 255, colours(image)))
    choices[wanted[..., 3] == 0] = len(entries) - 1
    # The quantizer gives a few pixels a wildly wrong entry.
    for y, x in np.argwhere(np.abs(entries[choices] - wanted).max(axis=-1) > 0.08):
        choices[y, x] = np.sum((entries - wanted[y, x]) ** 2, axis=-1).argmin()
    squares = np.sum((entries[choices] - wanted) ** 2)
    if squares > UNSEEN_ERROR ** 2 * 4 * np.count_nonzero(wanted[..., 3]):
        return image
    small = Image.fromarray(choices)
    small.putpalette(palette, "RGBA")
    return small

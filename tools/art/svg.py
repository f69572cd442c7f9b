"""A small kit for shaded vector sprites, lit from the upper left.

Coordinates are field units, y down, with the sprite's pivot at (0, 0):

    canvas = Canvas(40, 40)
    canvas.plate(symmetric([(0, -18), (14, 10), (0, 16)]), STEEL)
    canvas.lamp((0, 0), 2, CYAN)
    save(canvas.render(), images / "ships" / "dart.png")

Mirror the points and not the drawing, so that both halves share one light.
"""

import io
import math
import subprocess
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from .palette import OUTLINE, WHITE, Ramp, shade
from .raster import compact

Point = tuple[float, float]
Shape = Sequence[Point]
Stop = tuple[float, str, float]  # offset, colour, opacity

PIXELS_PER_UNIT = 2
TO_LIGHT: Point = (-0.6, -0.8)


def mirror(shape: Shape) -> list[Point]:
    """The shape on the other side of the vertical axis."""
    return [(-x, y) for x, y in shape]


def both(shape: Shape) -> list[list[Point]]:
    """The shape and its mirror image, for wings and other pairs."""
    return [list(shape), mirror(shape)]


def symmetric(half: Shape) -> list[Point]:
    """A whole outline from its right half, given from top to bottom."""
    return list(half) + [(-x, y) for x, y in reversed(half) if x != 0]


def moved(shape: Shape, x: float = 0, y: float = 0, scale: float = 1,
          degrees: float = 0) -> list[Point]:
    """The shape scaled, turned clockwise about the origin, then shifted."""
    cos = math.cos(math.radians(degrees)) * scale
    sin = math.sin(math.radians(degrees)) * scale
    return [(x + u * cos - v * sin, y + u * sin + v * cos) for u, v in shape]


def ellipse(centre: Point, rx: float, ry: float, sides: int = 40) -> list[Point]:
    """An ellipse or, with few sides, a regular polygon with a corner at the top."""
    angles = (math.tau * side / sides for side in range(sides))
    return [(centre[0] + rx * math.sin(a), centre[1] - ry * math.cos(a)) for a in angles]


def box(left: float, top: float, right: float, bottom: float, cut: float = 0) -> list[Point]:
    """A rectangle with `cut` taken off each corner."""
    if cut == 0:
        return [(left, top), (right, top), (right, bottom), (left, bottom)]
    return [(left + cut, top), (right - cut, top), (right, top + cut), (right, bottom - cut),
            (right - cut, bottom), (left + cut, bottom), (left, bottom - cut), (left, top + cut)]


def edges(shape: Shape) -> list[tuple[Point, Point]]:
    """Each side of a closed shape."""
    return list(zip(shape, [*shape[1:], shape[0]]))


def smooth(shape: Shape, rounds: int = 3) -> list[Point]:
    """A closed curve made by cutting the shape's corners again and again."""
    for _ in range(rounds):
        shape = [(a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t)
                 for a, b in edges(shape) for t in (0.25, 0.75)]
    return list(shape)


def normals(shape: Shape) -> list[Point]:
    """The outward unit normal of each side, whichever way the shape winds."""
    winding = math.copysign(1, sum(a[0] * b[1] - b[0] * a[1] for a, b in edges(shape)))
    scales = [winding / (math.dist(a, b) or 1) for a, b in edges(shape)]
    return [((b[1] - a[1]) * s, (a[0] - b[0]) * s) for (a, b), s in zip(edges(shape), scales)]


def inset(shape: Shape, distance: float) -> list[Point]:
    """The shape with every side moved inwards. Sharp corners move a limited way."""
    outward = normals(shape)
    result = []
    for (x, y), before, after in zip(shape, [outward[-1], *outward], outward):
        reach = distance / max(1 + before[0] * after[0] + before[1] * after[1], 0.12)
        result.append((x - (before[0] + after[0]) * reach, y - (before[1] + after[1]) * reach))
    return result


def points(shape: Shape) -> str:
    """The shape as an SVG `points` attribute."""
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in shape)


class Canvas:
    """A drawing `width` by `height` units, painted from back to front."""

    def __init__(self, width: float, height: float) -> None:
        self.width = width
        self.height = height
        self._definitions: list[str] = []
        self._elements: list[str] = []

    def add(self, markup: str) -> None:
        """Paint raw SVG."""
        self._elements.append(markup)

    def define(self, tag: str, attributes: str, content: str) -> str:
        """Add a gradient, filter or clip path, and return its `url(#...)`."""
        name = f"d{len(self._definitions)}"
        self._definitions.append(f'<{tag} id="{name}" {attributes}>{content}</{tag}>')
        return f"url(#{name})"

    def linear(self, stops: Sequence[Stop], start: Point = (0, 0), end: Point = (0, 1)) -> str:
        """A gradient between two points of the painted shape's bounding box."""
        span = f'x1="{start[0]}" y1="{start[1]}" x2="{end[0]}" y2="{end[1]}"'
        return self.define("linearGradient", span, _stops(stops))

    def radial(self, stops: Sequence[Stop], focus: Point = (0.5, 0.5)) -> str:
        """A round gradient that fills the painted shape's bounding box."""
        return self.define("radialGradient", f'fx="{focus[0]}" fy="{focus[1]}"', _stops(stops))

    def blur(self, radius: float) -> str:
        """An attribute that blurs an element; empty for a radius of 0."""
        if radius == 0:
            return ""
        region = ('filterUnits="userSpaceOnUse" color-interpolation-filters="sRGB" '
                  f'x="{-self.width / 2}" y="{-self.height / 2}" '
                  f'width="{self.width}" height="{self.height}"')
        effect = f'<feGaussianBlur stdDeviation="{radius}"/>'
        return f'filter="{self.define("filter", region, effect)}"'

    def clip(self, shape: Shape) -> str:
        """An attribute that keeps an element inside the shape."""
        outline = f'<polygon points="{points(shape)}"/>'
        return f'clip-path="{self.define("clipPath", "", outline)}"'

    def fill(self, shape: Shape, paint: str, opacity: float = 1, extra: str = "") -> None:
        """Paint a flat colour or a gradient. `extra` takes `blur` and `clip`."""
        self.add(f'<polygon points="{points(shape)}" fill="{paint}" opacity="{opacity}" {extra}/>')

    def line(self, path: Shape, colour: str = OUTLINE, width: float = 0.5, opacity: float = 1,
             extra: str = "") -> None:
        """Stroke an open path."""
        self.add(f'<polyline points="{points(path)}" fill="none" stroke="{colour}" '
                 f'stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round" '
                 f'opacity="{opacity}" {extra}/>')

    def outline(self, shape: Shape, width: float, colour: str = OUTLINE) -> None:
        """Paint the shape grown by `width`, to go under the shape itself."""
        self.fill(shape, colour, extra=f'stroke="{colour}" stroke-width="{width * 2}" '
                                       'stroke-linejoin="round"')

    def plate(self, shape: Shape, ramp: Ramp, light: float = 0.6, bevel: float = 1.0,
              outline: float = 0.6, shadow: float = 0.0) -> None:
        """A raised plate: cast shadow, dark outline, graded face and lit bevels.

        `light` places the face on the ramp. A negative `bevel` sinks the plate.
        """
        if shadow:
            self.fill(moved(shape, shadow * 0.7, shadow), OUTLINE, 0.5, self.blur(shadow / 2))
        if outline:
            self.outline(shape, outline)
        face = [(0.0, shade(ramp, light + 0.17), 1.0), (1.0, shade(ramp, light - 0.2), 1.0)]
        self.fill(shape, self.linear(face, (0.15, 0), (0.85, 1)))
        self.add(f"<g {self.clip(shape)}>")
        inner = edges(inset(shape, abs(bevel)))
        for (a, b), (c, d), normal in zip(edges(shape), inner, normals(shape)):
            facing = (normal[0] * TO_LIGHT[0] + normal[1] * TO_LIGHT[1]) * math.copysign(1, bevel)
            colour = shade(ramp, light + 0.5 * facing)
            self.fill([a, b, d, c], colour, extra=f'stroke="{colour}" stroke-width="0.15"')
        self.add("</g>")

    def tube(self, shape: Shape, ramp: Ramp, light: float = 0.6, outline: float = 0.6) -> None:
        """A shape shaded as an upright cylinder: barrels, nozzles, nacelles."""
        if outline:
            self.outline(shape, outline)
        profile = ((0, -0.1), (0.28, 0.42), (0.5, 0.05), (0.85, -0.45), (1, -0.25))
        stops = [(at, shade(ramp, light + gain), 1.0) for at, gain in profile]
        self.fill(shape, self.linear(stops, (0, 0), (1, 0)))

    def dome(self, shape: Shape, ramp: Ramp, light: float = 0.6, outline: float = 0.6) -> None:
        """A shape shaded as a glossy bulge: canopies, eyes, tanks."""
        if outline:
            self.outline(shape, outline)
        profile = ((0, 1.0), (0.16, 0.45), (0.55, 0), (0.9, -0.6), (1, -0.5))
        stops = [(at, shade(ramp, light + gain), 1.0) for at, gain in profile]
        self.fill(shape, self.radial(stops, (0.33, 0.27)))

    def seam(self, path: Shape, opacity: float = 0.6) -> None:
        """A panel line: a dark groove whose far lip catches the light."""
        self.line(moved(path, 0.3, 0.35), WHITE, 0.35, opacity * 0.45)
        self.line(path, OUTLINE, 0.4, opacity)

    def glow(self, shape: Shape, colour: str, radius: float = 1.5, opacity: float = 0.9) -> None:
        """A soft halo round a shape. Leave 2.5 radii between it and the canvas's edge."""
        self.fill(shape, colour, opacity,
                  f'stroke="{colour}" stroke-width="{radius}" {self.blur(radius)}')

    def neon(self, path: Shape, ramp: Ramp, width: float = 0.9) -> None:
        """A glowing line."""
        self.line(path, shade(ramp, 0.5), width * 2, 0.8, self.blur(width))
        self.line(path, shade(ramp, 0.6), width)
        self.line(path, shade(ramp, 1.4), width * 0.45)

    def lamp(self, centre: Point, radius: float, ramp: Ramp) -> None:
        """A round light with a white-hot middle and a halo."""
        stops = [(0.0, WHITE, 1.0), (0.2, shade(ramp, 1.1), 1.0), (0.4, shade(ramp, 0.6), 0.9),
                 (0.55, shade(ramp, 0.5), 0.35), (1.0, shade(ramp, 0.3), 0.0)]
        self.fill(ellipse(centre, radius * 2.4, radius * 2.4), self.radial(stops))

    def markup(self) -> str:
        """The whole SVG document."""
        view = f"{-self.width / 2} {-self.height / 2} {self.width} {self.height}"
        return (f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">'
                f'<defs>{"".join(self._definitions)}</defs>{"".join(self._elements)}</svg>')

    def render(self, pixels_per_unit: float = PIXELS_PER_UNIT) -> Image.Image:
        """The drawing as a straight-alpha picture."""
        return rasterise(self.markup(), round(self.width * pixels_per_unit),
                         round(self.height * pixels_per_unit))


def _stops(stops: Sequence[Stop]) -> str:
    return "".join(f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{opacity}"/>'
                   for at, colour, opacity in stops)


def rasterise(markup: str, width: int, height: int) -> Image.Image:
    """Render an SVG document, at twice the size and then reduced to hide seams between shapes."""
    command = ["rsvg-convert", "--width", str(width * 2), "--height", str(height * 2)]
    result = subprocess.run(command, input=markup.encode(), stdout=subprocess.PIPE, check=True)
    return Image.open(io.BytesIO(result.stdout)).convert("RGBA").reduce(2)


def strip(frames: Sequence[Image.Image]) -> Image.Image:
    """Equal frames side by side: an animation."""
    width, height = frames[0].size
    assert all(frame.size == (width, height) for frame in frames)
    sheet = Image.new("RGBA", (width * len(frames), height))
    for index, frame in enumerate(frames):
        sheet.paste(frame, (index * width, 0))
    return sheet


def save(picture: Image.Image, path: Path, exact: bool = False) -> None:
    """Write a PNG, making its folder. Unless `exact`, it gets a palette if that would not show."""
    assert max(picture.size) <= 4096, f"{path} is too large for some graphics cards"
    path.parent.mkdir(parents=True, exist_ok=True)
    (picture if exact else compact(picture)).save(path, optimize=True)

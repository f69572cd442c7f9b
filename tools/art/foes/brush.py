"""A brush that can be moved, turned and mirrored over a canvas while the light stays put."""

import math
import random
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image

from ..palette import OUTLINE, WHITE, Ramp, channels, shade
from ..svg import TO_LIGHT, Canvas, Point, Shape, edges, ellipse, mirror, moved, normals, points
from .shapes import Outline, bounds, ribbon, trace

MARGIN = 10  # room for glows and shadows; what stays empty is trimmed later


class Brush:
    """Paints one frame, back to front. `phase` runs from 0 to 1 through an animation's loop."""

    def __init__(self, phase: float = 0) -> None:
        self.phase = phase
        self.dice = random.Random(1)
        self.canvas = Canvas(0, 0)
        self._places: list[tuple[float, float, float, float, bool]] = []
        self._scale = 1.0

    def wave(self, lag: float = 0) -> float:
        """Swings between -1 and 1 once a loop."""
        return math.sin(math.tau * (self.phase - lag))

    @contextmanager
    def at(self, x: float = 0, y: float = 0, degrees: float = 0, scale: float = 1,
           flip: bool = False) -> Iterator[None]:
        """Draw about another origin."""
        self._places.append((x, y, scale, degrees, flip))
        self._scale *= scale
        yield
        self._scale /= scale
        self._places.pop()

    def pair(self) -> Iterator[int]:
        """Run a loop's body for the right side (1), then mirrored for the left (-1)."""
        for side in (1, -1):
            with self.at(flip=side < 0):
                yield side

    def around(self, count: int, start: float = 0) -> Iterator[int]:
        """Run a loop's body turned evenly about the origin."""
        for index in range(count):
            with self.at(degrees=start + index * 360 / count):
                yield index

    def place(self, outline: Outline) -> list[Point]:
        """The outline on the canvas, which grows to hold it."""
        shape = trace(outline)
        for x, y, scale, degrees, flip in reversed(self._places):
            shape = moved(mirror(shape) if flip else shape, x, y, scale, degrees)
        left, top, right, bottom = bounds(shape)
        self.canvas.width = max(self.canvas.width, 2 * math.ceil(max(-left, right) + MARGIN))
        self.canvas.height = max(self.canvas.height, 2 * math.ceil(max(-top, bottom) + MARGIN))
        return shape

    def render(self) -> Image.Image:
        return self.canvas.render()

    @contextmanager
    def inside(self, outline: Outline) -> Iterator[None]:
        """Keep paint within the outline."""
        self.canvas.add(f"<g {self.canvas.clip(self.place(outline))}>")
        size = self.canvas.width, self.canvas.height
        yield
        self.canvas.width, self.canvas.height = size
        self.canvas.add("</g>")

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        self.canvas.add(f'<g opacity="{opacity}">')
        yield
        self.canvas.add("</g>")

    def _filter(self, shape: Shape, reach: float, effect: str) -> str:
        """A filter confined to the shape's surroundings: whole-canvas ones are slow on a boss."""
        left, top, right, bottom = bounds(shape)
        region = ('filterUnits="userSpaceOnUse" color-interpolation-filters="sRGB" '
                  f'x="{left - reach}" y="{top - reach}" '
                  f'width="{right - left + 2 * reach}" height="{bottom - top + 2 * reach}"')
        return f'filter="{self.canvas.define("filter", region, effect)}"'

    def _blur(self, shape: Shape, radius: float) -> str:
        return self._filter(shape, radius * 4 + 1, f'<feGaussianBlur stdDeviation="{radius}"/>')

    def _shadow(self, shape: Shape, lift: float) -> None:
        if lift:
            cast = moved(shape, lift * 0.6, lift * 0.9)
            self.canvas.fill(cast, OUTLINE, 0.62, self._blur(cast, lift * 0.55))

    def _edge(self, shape: Shape, colour: str, width: float, opacity: float, blur: float) -> None:
        self.canvas.line([*shape, shape[0]], colour, width, opacity, self._blur(shape, blur))

    def fill(self, outline: Outline, colour: str, opacity: float = 1, blur: float = 0) -> None:
        shape = self.place(outline)
        self.canvas.fill(shape, colour, opacity, self._blur(shape, blur) if blur else "")

    def line(self, path: Outline, colour: str = OUTLINE, width: float = 0.5,
             opacity: float = 1) -> None:
        self.canvas.line(self.place(path), colour, width * self._scale, opacity)

    def seam(self, *paths: Outline) -> None:
        for path in paths:
            self.canvas.seam(self.place(path), 0.7)

    def plate(self, outline: Outline, ramp: Ramp, light: float = 0.5, bevel: float = 0.9,
              lift: float = 1.2) -> None:
        """Flat armour, `lift` above what it covers. A negative `bevel` sinks it."""
        shape = self.place(outline)
        self._shadow(shape, lift if bevel > 0 else 0)
        self.canvas.plate(shape, ramp, light, bevel)

    def facet(self, outline: Outline, ridge: Outline, ramp: Ramp, light: float = 0.5,
              lift: float = 1.2) -> None:
        """A solid whose sides slope up to the nearest points of a ridge: prows, blades, gems."""
        shape, crest = self.place(outline), self.place(ridge)
        self._shadow(shape, lift)
        self.canvas.outline(shape, 0.6)
        self.canvas.fill(shape, shade(ramp, light + 0.1))
        for (a, b), normal in zip(edges(shape), normals(shape)):
            tops = [min(crest, key=lambda top: math.dist(top, end)) for end in (b, a)]
            lit = light + 0.36 * (normal[0] * TO_LIGHT[0] + normal[1] * TO_LIGHT[1])
            paint = shade(ramp, lit)
            self.canvas.fill([a, b, *tops], paint, extra=f'stroke="{paint}" stroke-width="0.2"')
        sheen = [(0.0, shade(ramp, 1), 0.3), (0.45, shade(ramp, 0.6), 0.0), (1.0, ramp[0], 0.4)]
        self.canvas.fill(shape, self.canvas.linear(sheen, (0.1, 0), (0.9, 1)))
        self.canvas.line(crest, shade(ramp, light + 0.5), 0.45, 0.9)

    def swell(self, outline: Outline, ramp: Ramp, light: float = 0.55, depth: float = 2.5,
              lift: float = 1.2) -> None:
        """A rounded body of any outline, curving away over its last `depth` units."""
        shape = self.place(outline)
        depth *= self._scale
        self._shadow(shape, lift)
        self.canvas.outline(shape, 0.6)
        face = [(0.0, shade(ramp, light + 0.15), 1.0), (1.0, shade(ramp, light - 0.12), 1.0)]
        self.canvas.fill(shape, self.canvas.linear(face, (0.15, 0), (0.85, 1)))
        self.canvas.add(f"<g {self.canvas.clip(shape)}>")
        self._crescent(shape, depth, shade(ramp, light + 0.4), depth * 0.45)
        self._crescent(shape, -depth, shade(ramp, light - 0.5), depth * 0.5)
        self._edge(shape, shade(ramp, light - 0.35), depth * 0.5, 0.6, depth * 0.2)
        self._crescent(shape, 0.55, shade(ramp, light + 0.5), 0.15)
        self.canvas.add("</g>")

    def _crescent(self, shape: Shape, reach: float, colour: str, blur: float) -> None:
        """Paint what the shape uncovers by sliding `reach` away from the light."""
        slid = moved(shape, -TO_LIGHT[0] * reach, -TO_LIGHT[1] * reach)
        left, top, right, bottom = bounds(shape)
        frame = f"M{left - 20},{top - 20}H{right + 20}V{bottom + 20}H{left - 20}Z"
        self.canvas.add(f'<path d="{frame}M{points(slid)}Z" fill-rule="evenodd" fill="{colour}" '
                        f'opacity="0.85" {self._blur(shape, blur)}/>')

    def rod(self, ends: Outline, radius: float, ramp: Ramp, light: float = 0.55,
            tip: float | None = None) -> None:
        """A cylinder between two points, or a cone if `tip` gives the second radius."""
        shape = self.place(ribbon(ends, radius, radius if tip is None else tip))
        wide = self.place(ribbon(ends, max(radius, tip or 0), 0))
        a, b = sorted((wide[0], wide[-1]), key=lambda p: -p[0] * TO_LIGHT[0] - p[1] * TO_LIGHT[1])
        profile = ((0, -0.1), (0.27, 0.45), (0.5, 0.03), (0.85, -0.45), (1, -0.25))
        stops = "".join(f'<stop offset="{at}" stop-color="{shade(ramp, light + gain)}"/>'
                        for at, gain in profile)
        span = f'gradientUnits="userSpaceOnUse" x1="{a[0]}" y1="{a[1]}" x2="{b[0]}" y2="{b[1]}"'
        self.canvas.outline(shape, 0.55)
        self.canvas.fill(shape, self.canvas.define("linearGradient", span, stops))

    def disc(self, centre: Point, radius: float, ramp: Ramp, light: float = 0.5,
             bevel: float = 0.9) -> None:
        self.plate(ellipse(centre, radius, radius, 48), ramp, light, bevel)

    def ball(self, centre: Point, radius: float, ramp: Ramp, light: float = 0.55) -> None:
        self.dome(ellipse(centre, radius, radius), ramp, light)

    def dome(self, outline: Outline, ramp: Ramp, light: float = 0.55) -> None:
        shape = self.place(outline)
        left, _, right, _ = bounds(shape)
        self.canvas.dome(shape, ramp, light, min(0.6, (right - left) / 7))

    def hoop(self, radius: float, width: float, ramp: Ramp, light: float = 0.5) -> None:
        """An open, bevelled ring about the origin."""
        bands = ((radius, width + 1.2, -2.0, -2.0), (radius, width, light + 0.2, light - 0.2),
                 (radius + width / 2 - 0.4, 0.8, light + 0.6, light - 0.5),
                 (radius - width / 2 + 0.4, 0.8, light - 0.5, light + 0.5))
        for middle, thickness, near, far in bands:
            stops = [(0.0, shade(ramp, near), 1.0), (1.0, shade(ramp, far), 1.0)]
            paint = self.canvas.linear(stops, (0.2, 0.1), (0.8, 0.9))
            self.canvas.fill(self.place(ellipse((0, 0), middle, middle, 120)), "none",
                             extra=f'stroke="{paint}" stroke-width="{thickness * self._scale}"')

    def neon(self, path: Outline, ramp: Ramp, width: float = 0.9) -> None:
        shape = self.place(path)
        self.canvas.line(shape, shade(ramp, 0.45), width * 2.2, 0.8, self._blur(shape, width))
        self.canvas.line(shape, shade(ramp, 0.55), width)
        self.canvas.line(shape, shade(ramp, 1.1), width * 0.45)

    def lamp(self, centre: Point, radius: float, ramp: Ramp) -> None:
        self.place(ellipse(centre, radius * 2, radius * 2, 8))
        self.canvas.lamp(self.place([centre])[0], radius * self._scale, ramp)

    def blaze(self, outline: Outline, ramp: Ramp, halo: float = 1.5, edge: float = 0) -> None:
        """A shape that gives off light, hottest in its middle, with an optional dark `edge`."""
        shape = self.place(outline)
        if edge:
            self.canvas.outline(shape, edge)
        self.canvas.fill(shape, shade(ramp, 0.4), 0.9, self._blur(shape, halo))
        stops = [(0.0, shade(ramp, 1.5), 1.0), (0.4, shade(ramp, 0.85), 1.0),
                 (1.0, shade(ramp, 0.3), 1.0)]
        self.canvas.fill(shape, self.canvas.radial(stops))

    def glint(self, centre: Point, radius: float) -> None:
        """The light's reflection on a glassy ball of that radius."""
        x, y = self.place([centre])[0]
        size = radius * self._scale
        spot = moved(ellipse((0, -0.62), 0.3, 0.14), x, y, size, -38)
        self.canvas.fill(spot, WHITE, 0.8)

    def stain(self, outline: Outline, colour: str, size: float, opacity: float = 0.6,
              cover: float = 0.45) -> None:
        """Blotches about `size` across: rust, soot, moss."""
        shape = self.place(outline)
        red, green, blue = (channel / 255 for channel in channels(colour))
        effect = (f'<feTurbulence type="fractalNoise" baseFrequency="{0.6 / size}" numOctaves="3" '
                  f'seed="{self.dice.randrange(999)}"/><feColorMatrix values="0 0 0 0 {red} '
                  f'0 0 0 0 {green} 0 0 0 0 {blue} 14 0 0 0 {14 * (cover - 1)}"/>'
                  '<feComposite in2="SourceGraphic" operator="in"/>')
        self.canvas.fill(shape, colour, opacity, self._filter(shape, 1, effect))

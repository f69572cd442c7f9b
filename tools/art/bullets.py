"""Enemy bullets. Each has a white core and a dark outline, so that it reads on any backdrop."""

import math
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from .palette import CRIMSON, OUTLINE, WARM, WHITE, Ramp, shade
from .svg import Canvas, Shape, box, both, ellipse, moved, save, smooth, strip, symmetric
from .thrusters import plume

EDGE = 1.3  # the dark outline's width


class Ink(NamedTuple):
    """One family's colours. A rim is a white line outside the dark one, in place of the glow."""

    ramp: Ramp
    has_rim: bool = False


class Scheme(NamedTuple):
    """The three families, named for their usual colours, and the missile's casing."""

    pink: Ink
    orange: Ink
    purple: Ink
    casing: Ramp


USUAL = Scheme(Ink(("#d4145f", "#ff4d9a", "#ffc2de")), Ink(("#e8500f", "#ff9a2b", "#ffe6a0")),
               Ink(("#8a35f0", "#c07bff", "#efd9ff")), CRIMSON)

# Yellow, red and indigo differ in lightness as well as hue, from each other and from the player's
# cyan shots. Nothing but a bullet has the rim, which needs no colour vision at all.
COLOUR_BLIND = Scheme(Ink(("#ffe000", "#fff200", "#ffff70"), True),
                      Ink(("#d81800", "#f02808", "#ff5a30"), True),
                      Ink(("#4a1cf0", "#5c30ff", "#7a58ff"), True),
                      ("#5c4a00", "#b89c00", "#ffe000"))


def edge(canvas: Canvas, shape: Shape, ink: Ink) -> None:
    """What goes under a bullet's shape, to part it from the backdrop."""
    if ink.has_rim:
        canvas.outline(shape, EDGE + 0.8, WHITE)
    else:
        canvas.glow(shape, ink.ramp[0], 1.3, 0.9)
    canvas.outline(shape, EDGE)


def body(canvas: Canvas, shape: Shape, ink: Ink, core: float, centre: float = 0) -> None:
    """Bands of colour that close on a white core, `core` times the shape's size."""
    edge(canvas, shape, ink)
    for index, colour in enumerate((*ink.ramp, WHITE)):
        scale = 1 - (1 - core) * index / 3
        canvas.fill(moved(shape, y=centre * (1 - scale), scale=scale), colour,
                    extra=canvas.blur(0.25 if index else 0))


def solid(width: float, height: float, shape: Shape, ink: Ink, centre: float = 0) -> Image.Image:
    """A bullet that does not move within itself."""
    canvas = Canvas(width, height)
    body(canvas, shape, ink, 0.48, centre)
    return canvas.render()


def orb(radius: float, ink: Ink, time: float) -> Image.Image:
    """A ball whose core throbs."""
    canvas = Canvas(2 * radius + 8, 2 * radius + 8)
    body(canvas, ellipse((0, 0), radius, radius), ink, 0.52 + 0.06 * math.sin(time * math.tau))
    return canvas.render()


def orb_large(inks: Scheme, time: float) -> Image.Image:
    """A ball with a storm turning round its core."""
    canvas = Canvas(38, 38)
    body(canvas, ellipse((0, 0), 15, 15), inks.purple, 0.44)
    for arm in range(3):
        curl = [moved([(0, -7 - 0.65 * n)], degrees=120 * (arm + time) - 9 * n)[0]
                for n in range(11)]
        canvas.line(curl, WHITE, 1.1, 0.85)
    return canvas.render()


def star_shot(inks: Scheme, time: float) -> Image.Image:
    """A throwing star with hooked blades, which no one will take for a prize."""
    blades = [point for blade in range(4) for point in
              moved([(-3.4, -4.6), (-1, -9), (4, -11), (2.6, -6.6)], degrees=90 * (blade + time))]
    return solid(30, 30, blades, inks.pink)


def ring_shot(inks: Scheme, time: float) -> Image.Image:
    """A hoop with a dark middle."""
    canvas = Canvas(28, 28)
    hoop = ellipse((0, 0), 7.4, 7.4)
    edge(canvas, ellipse((0, 0), 10, 10), inks.pink)
    core = 1.6 + 0.4 * math.sin(time * math.tau)
    for colour, width in ((inks.pink.ramp[0], 5.2), (inks.pink.ramp[1], 3.8), (WHITE, core)):
        canvas.line([*hoop, hoop[0]], colour, width)
    return canvas.render()


def flame_shot(inks: Scheme, time: float) -> Image.Image:
    """A fireball with three licking tails."""
    canvas = Canvas(22, 44)
    left, middle, right = (math.sin(math.tau * (time + part / 3)) for part in range(3))
    fire = smooth([(-3.6, -7), (3.6, -7), (7.6, -1), (6.6, 5), (5.6, 12 + 3 * right), (2.6, 5),
                   (1.6 * left, 20 + 2 * middle), (-2.6, 5), (-5.6, 12 + 3 * left), (-6.6, 5),
                   (-7.6, -1)], 2)
    body(canvas, fire, inks.orange, 0.45, -2)
    return canvas.render()


def missile(inks: Scheme, time: float) -> Image.Image:
    """A finned rocket with a glowing warhead."""
    canvas = Canvas(20, 44)
    for colour, radius, length in ((WARM[1], 3, 13), (WHITE, 1.5, 7)):
        exhaust = plume(radius, length * (0.9 + 0.1 * math.sin(time * math.tau)), time * math.tau)
        canvas.fill(moved(exhaust, y=8), colour, extra=canvas.blur(0.4))
    for fin in both([(3, 0), (7.4, 6), (7.4, 10.5), (3, 7.5)]):
        canvas.plate(fin, inks.pink.ramp, 0.4, 0.6, 1.1)
    canvas.tube(box(-3.3, -6, 3.3, 8.4, 1), (*inks.casing, inks.pink.ramp[2]), 0.62, EDGE)
    canvas.line([(-3, 3), (3, 3)], OUTLINE, 0.7)
    canvas.line([(0, -2), (0, 1)], shade(inks.pink.ramp, 1.5), 1.2)
    body(canvas, smooth(symmetric([(0, -16), (4.2, -8), (4, -3)]), 2), inks.pink, 0.55, -8)
    return canvas.render()


def write(inks: Scheme, folder: Path) -> None:
    """Write every enemy bullet in one scheme."""
    times = [frame / 6 for frame in range(6)]
    seed = smooth(symmetric([(0, -13), (0.6, -11), (6.6, 1), (4, 7.6)]), 2)
    pictures = {
        "orb_small": strip([orb(5, inks.pink, time) for time in times]),
        "orb": strip([orb(8, inks.orange, time) for time in times]),
        "needle": solid(14, 36, symmetric([(0, -14), (3, -6), (2.4, 5), (0, 14)]),
                        inks.pink, -3),
        "diamond": solid(22, 28, ellipse((0, 0), 7, 10.5, 4), inks.purple),
        "seed": solid(20, 30, seed, inks.orange, 1),
    }
    for draw in (orb_large, star_shot, ring_shot, flame_shot, missile):
        pictures[draw.__name__] = strip([draw(inks, time) for time in times])
    for name, image in pictures.items():
        save(image, folder / f"{name}.png")


def build(images: Path) -> None:
    """Write both schemes."""
    write(USUAL, images / "bullets")
    write(COLOUR_BLIND, images / "bullets" / "colour_blind")
